"""`backup`, `restore` and `copy-to-postgres`."""

import asyncio
from argparse import Namespace
from pathlib import Path

from bot.admin.environment import configured
from bot.admin.failure import CommandError
from bot.admin.progress import progress
from bot.play.contests.days import system_clock
from bot.play.people.forgetting import Forgetting
from bot.settings import Settings
from bot.store import backups
from bot.store.dailies import secret
from bot.store.database import Database, is_postgres
from bot.store.marks import erasures_in
from bot.store.transfer import copy_to_postgres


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
        forgetting = Forgetting(restored, system_clock, await secret(restored), settings.erasures_file)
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
