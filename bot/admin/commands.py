"""The settings as commands get them, and `backup`, `restore` and `copy-to-postgres`."""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

from bot.admin import BAD_SETTINGS, CommandError, progress
from bot.admin.backup_folder import BackupFolder, take_backup
from bot.play.calendar import Calendar, system_clock
from bot.play.erasures import ErasureLog
from bot.play.privacy import Privacy
from bot.settings import Settings, SettingsError, load_settings
from bot.store import backups, days_off, erasure_files, servers
from bot.store.database import StoreError, connect, is_postgres
from bot.store.driver import Driver
from bot.store.installation import secret
from bot.store.migrate import latest_version, schema_version
from bot.store.transfer import copy_to_postgres

_SCHEMA_WITH_POST_TIMES = 12


def version() -> str:
    try:
        return metadata.version("harp-bot")
    except metadata.PackageNotFoundError:
        return "(not installed)"


@contextmanager
def configured() -> Iterator[Settings]:
    """The settings. A fault in them or in the database ends the command with its message."""
    try:
        settings = load_settings()
        for warning in settings.warnings:
            print(f"harp-bot: {warning}", file=sys.stderr)
        yield settings
    except SettingsError as error:
        raise CommandError(str(error), BAD_SETTINGS) from None
    except StoreError as error:
        raise CommandError(str(error)) from None


def backup(args: Namespace) -> int:
    with configured() as settings, progress("Copying pages") as show:
        database = _sqlite_file(settings, "pg_dump")
        served = backups.has_been_served(database)
        if settings.database_is_default and not served:
            raise CommandError(
                f"No bot has ever run on {database}, so it was not backed up. Run this in the folder that "
                "has the bot's .env, or name the file to copy in HARP_DATABASE."
            )
        out = Path(args.out)
        if out.is_dir() or not out.suffix or args.out.endswith(("/", os.sep)):
            out /= f"{database.stem}-{backups.timestamp()}.db"
        take_backup(database, out, show)
        asyncio.run(_note_folder(database, out.parent))
    print(f"Backed up {database} to {out} ({out.stat().st_size:,} bytes), and checked the copy.")
    if not served:
        print("No bot has run on that database yet.")
    return 0


async def _note_folder(file: Path, folder: Path) -> None:
    """Have the bot lay each later mark of /forget beside the backups in this folder."""
    try:
        database = await connect(str(file))
        try:
            await erasure_files.note_backup_folder(database, folder)
        finally:
            await database.close()
    except StoreError as error:
        print(f"harp-bot: A later /forget will not be marked in {folder}. {error}", file=sys.stderr)


def restore(args: Namespace) -> int:
    with configured() as settings, progress("Copying pages") as show:
        database = _sqlite_file(settings, "pg_restore")
        own_folder = settings.backup_folder or database.parent
        source = args.backup or _offer_newest(database, own_folder)
        erasures = erasure_files.erasures_in_databases([database])
        for folder in {database.parent, own_folder, source.parent}:
            erasures |= erasure_files.erasures_in(folder)
        forgotten = 0
        schema = 0

        async def prepare(restored: Driver) -> None:
            """Keep what must not be undone by going back in time."""
            nonlocal forgotten, schema
            schema = await schema_version(restored)
            calendar = Calendar(restored, system_clock, None)
            log = ErasureLog(restored, settings.erasures_file)
            privacy = Privacy(restored, system_clock, calendar, await secret(restored), log)
            forgotten = await privacy.catch_up(erasures)

            await days_off.note_loss(restored, system_clock())
            if schema >= _SCHEMA_WITH_POST_TIMES:
                await servers.skip_posts_until(restored, system_clock())
            await erasure_files.note_backup_folder(restored, source.parent)

        kept = asyncio.run(backups.restore(source, database, show, prepare))

    print(f"Restored {database} from {source}.")
    if schema < latest_version():
        print(
            f"It has schema {schema}, and this version has {latest_version()}. To go back, start the older "
            "version now. This one would upgrade it again."
        )
    if forgotten:
        print(f"Players who have used /forget since, and stay forgotten: {forgotten}")
    if kept:
        print(f"The database that it replaced is kept for a week as {kept}")
    return 0


def _offer_newest(database: Path, folder: Path) -> Path:
    """The database's newest whole backup in the folder, if the admin agrees to it."""
    found = BackupFolder(folder, database).own()
    if len({backup.origin.installation for backup in found} - {""}) > 1:
        raise CommandError(
            f"{folder} has backups of several bots, and {database} is not there to tell which are its own. "
            "Name one: harp-bot restore FILE"
        )
    newest = next((backup for backup in reversed(found) if backups.is_whole(backup.path)), None)
    if not newest:
        raise CommandError(f"There is no backup of {database} in {folder}. Name one: harp-bot restore FILE")

    print(f"The newest backup is from {newest.taken_at:%Y-%m-%d %H:%M} UTC: {newest.path}")
    try:
        answer = input(f"Put it in the place of {database}? [y/N] ")
    except EOFError:
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise CommandError(f"Nothing was changed. To restore it unasked: harp-bot restore {newest.path}")
    return newest.path


def copy(args: Namespace) -> int:
    with configured() as settings, progress("Copying rows") as show:
        if not is_postgres(settings.database):
            raise CommandError("Set HARP_DATABASE to the postgresql:// URL that the data should go to.")
        counts = asyncio.run(copy_to_postgres(args.source, settings.database, show))
    for table, rows in counts.items():
        print(f"{rows:>12,}  {table}")
    print("Copied. Every row was read back and matches the original.")
    return 0


def _sqlite_file(settings: Settings, postgres_tool: str) -> Path:
    if not settings.sqlite_file:
        raise CommandError(
            f"HARP_DATABASE is not a SQLite file. For PostgreSQL, use its own {postgres_tool}."
        )
    return settings.sqlite_file
