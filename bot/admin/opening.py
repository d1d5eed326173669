"""Opening an installation's database, so that none is lost by a slip or by an upgrade."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.admin import BAD_SETTINGS, CommandError
from bot.admin.backup_folder import BackupFolder
from bot.settings import Settings
from bot.store import erasure_files, installation
from bot.store.database import connect
from bot.store.driver import Driver, StoreError
from bot.store.migrate import latest_version, migrate, schema_version

log = logging.getLogger(__name__)

_SCRUBBED_NOTE = "scrubbed"


@asynccontextmanager
async def opened_database(settings: Settings) -> AsyncIterator[Driver]:
    """The database at the latest schema. A SQLite file is backed up before it is migrated."""
    if loss := lost_database(settings):
        raise CommandError(loss, BAD_SETTINGS)
    database = await connect(settings.database)
    try:
        version = await schema_version(database)
        if version == 0:
            log.info("Creating a new, empty database: %s", database.name)
        elif version < latest_version() and settings.sqlite_file and settings.backup_folder:
            folder = BackupFolder(settings.backup_folder, settings.sqlite_file)
            await _back_up_before_upgrade(database, version, folder)
        await migrate(database)
        if settings.sqlite_file:
            await _scrub_once(database)
        yield database
    finally:
        await database.close()


def lost_database(settings: Settings) -> str | None:
    """What to tell the admin if the SQLite file is missing or empty, although there has been one."""
    file = settings.sqlite_file
    if not file or not settings.backup_folder or (os.path.exists(file) and os.path.getsize(file)):
        return None
    leftovers = [settings.erasures_file, Path(f"{file}-wal"), *file.parent.glob(f"{file.stem}-replaced-*.db")]
    leftovers += [backup.path for backup in BackupFolder(file.parent, file).own()]
    traces = [path for path in leftovers if os.path.exists(path)]
    if settings.backup_folder != file.parent and BackupFolder(settings.backup_folder, file).own():
        traces.insert(0, settings.backup_folder)
    if not traces:
        return None
    return (
        f"The database {file} is missing or empty, but there has been one. If it has moved, correct "
        "HARP_DATABASE. To bring it back from a backup, run `harp-bot restore`. To start afresh, move away: "
        + ", ".join(map(str, traces))
    )


async def _scrub_once(database: Driver) -> None:
    """Rewrite a SQLite file in which rows were deleted without being wiped, as some builds do by default."""
    if await installation.noted(database, _SCRUBBED_NOTE):
        return
    try:
        await database.execute("VACUUM")
        await installation.note(database, _SCRUBBED_NOTE, "yes")
        await database.drop_old_versions()
    except StoreError as error:
        log.warning("Deleted data may be left in the database's file until the next start. %s", error)


async def _back_up_before_upgrade(database: Driver, schema: int, folder: BackupFolder) -> None:
    await installation.secret(database)  # which tells whose the backups are
    try:
        out = await asyncio.to_thread(folder.add_before_upgrade, schema, datetime.now(UTC))
    except StoreError as error:
        raise StoreError(
            f"The database needs an upgrade, but the backup before it failed, so nothing was changed. "
            f"{error} HARP_BACKUPS can name another folder.",
            error.trouble,
        ) from error
    await erasure_files.note_backup_folder(database, folder.path)
    log.info("Backed up to %s before the upgrade.", out)
