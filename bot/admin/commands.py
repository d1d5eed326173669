"""The settings as commands get them, and `backup`, `restore` and `copy-to-postgres`."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

from bot.admin import BAD_SETTINGS, CommandError, progress
from bot.play.calendar import system_clock
from bot.play.privacy import Privacy
from bot.settings import Settings, SettingsError, load_settings
from bot.store import backups
from bot.store.backups import copy_to_postgres
from bot.store.database import Database, StoreError, is_postgres
from bot.store.installation import secret
from bot.store.marks import erasures_in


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
    out = args.out / f"harp-{backups.timestamp()}.db" if args.out.is_dir() else args.out
    with configured() as settings, progress("Copying pages") as show:
        backups.back_up(_sqlite_file(settings, "pg_dump"), out, show)
    print(f"Backed up to {out} ({out.stat().st_size:,} bytes), and checked the copy.")
    return 0


def restore(args: Namespace) -> int:
    forgotten = 0

    async def forget_again(restored: Database) -> None:
        nonlocal forgotten
        copies = (database, *database.parent.glob("*.db"), *args.backup.parent.glob("*.db"))
        forgetting = Privacy(restored, system_clock, await secret(restored), settings.erasures_file)
        forgotten = await forgetting.catch_up(erasures_in(copies))

    with configured() as settings, progress("Copying pages") as show:
        database = _sqlite_file(settings, "pg_restore")
        kept = asyncio.run(backups.restore(args.backup, database, show, forget_again))
    print(f"Restored {database} from {args.backup}.")
    if forgotten:
        print(f"Players who have used /forget since, and stay forgotten: {forgotten}")
    if kept:
        print(f"The database that it replaced is kept as {kept}")
    return 0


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
    if "://" in settings.database:
        raise CommandError(
            f"HARP_DATABASE is not a SQLite file. For PostgreSQL, use its own {postgres_tool}."
        )
    return Path(settings.database).expanduser()
