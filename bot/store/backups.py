"""Checked copies of a SQLite database: making one, putting it back, and moving it into PostgreSQL."""

import hashlib
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.store.database import connect, open_database
from bot.store.driver import Database, Driver, Queries, Row, StoreError, Trouble
from bot.store.migrate import VERSIONS, migrate
from bot.store.sqlite import explained, fault

OnProgress = Callable[[int, int], None]
_PAGES_A_STEP = 2000
_SIDE_FILES = ("-wal", "-shm")


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%d-%H%M%S")


def check_file(path: Path) -> None:
    """Read every page of the file, and raise StoreError if one is damaged."""
    with explained(path), closing(sqlite3.connect(path)) as connection:
        _check_pages(connection, path)


def _check_pages(connection: sqlite3.Connection, name: Path) -> None:
    (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise fault(name, Trouble.DAMAGED, " ".join(finding.split()))


@contextmanager
def snapshot(source: Path, folder: Path | None, progress: OnProgress) -> Iterator[Path]:
    """A checked copy of one moment of `source`, which may be in use, in a temporary file under `folder`."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.", Trouble.UNREACHABLE)
    try:
        scratch = tempfile.TemporaryDirectory(dir=folder, prefix=".harp-copy-")
    except OSError as error:
        raise StoreError(f"Cannot write in {folder}: {error.strerror}.", Trouble.READ_ONLY) from None
    with scratch:
        copy = Path(scratch.name, "harp.db")
        copy.touch(mode=0o600)
        try:
            _copy_pages(source, copy, progress)
        except StoreError as error:
            if error.trouble is not Trouble.FULL:
                raise
            raise StoreError(
                f"There is no room for the copy in {copy.parent.parent}.", Trouble.FULL
            ) from None
        yield copy


def _copy_pages(source: Path, copy: Path, progress: OnProgress) -> None:
    with (
        explained(source),
        closing(sqlite3.connect(source, isolation_level=None)) as reader,
        closing(sqlite3.connect(copy)) as writer,
    ):
        # Without an open read, every move that a player makes would start the copy again.
        reader.execute("BEGIN")
        if not reader.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (VERSIONS,)).fetchone():
            raise StoreError(f"{source} is not a Harp Bot database.")
        reader.backup(writer, pages=_PAGES_A_STEP, progress=lambda _, left, all: progress(all - left, all))
        # One file that is whole by itself, and can be read from a read-only disk.
        writer.execute("PRAGMA journal_mode = DELETE")
        _check_pages(writer, source)


def back_up(database: Path, out: Path, progress: OnProgress) -> None:
    if out.exists():
        raise StoreError(f"{out} exists already, and a backup never overwrites. Give a new name or a folder.")
    with snapshot(database, out.parent, progress) as copy:
        copy.rename(out)


async def restore(
    backup: Path, database: Path, progress: OnProgress, prepare: Callable[[Database], Awaitable[None]]
) -> Path | None:
    """Put a prepared copy of the backup in place. Returns where the database that it replaced is now."""
    if backup.resolve() == database.resolve():
        raise StoreError(f"{backup} is the database itself. Name a backup of it.")
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
    try:
        with snapshot(backup, database.parent, progress) as copy:
            restored = await open_database(str(copy))
            try:
                await prepare(restored)
            finally:
                await restored.close()
            return _swap_in(copy, database)
    except StoreError as error:
        if error.trouble not in (Trouble.DAMAGED, Trouble.NEWER):
            raise
        cause = "is damaged, or is not a database"
        if error.trouble is Trouble.NEWER:
            cause = "is from a newer version of Harp Bot"
        raise StoreError(f"The backup {backup} {cause}. Nothing was changed.", error.trouble) from error


def _swap_in(copy: Path, database: Path) -> Path | None:
    kept = None
    with explained(database):
        if database.exists():
            _refuse_if_in_use(database)
            _take_owner(copy, database)
            handle, name = tempfile.mkstemp(
                ".db", f"{database.stem}-replaced-{timestamp()}-", database.parent
            )
            os.close(handle)
            kept = database.replace(name)
        # A write-ahead log that stayed behind would be replayed into the restored file.
        for suffix in _SIDE_FILES:
            side = Path(f"{database}{suffix}")
            if kept and side.exists():
                side.replace(f"{kept}{suffix}")
            side.unlink(missing_ok=True)
        copy.replace(database)
    return kept


def _take_owner(copy: Path, database: Path) -> None:
    """After a restore by root, the bot's own user must still be able to write."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.chown(copy, database.stat().st_uid, database.stat().st_gid)


def _refuse_if_in_use(database: Path) -> None:
    try:
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        # Any other fault is a reason to restore.
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise StoreError(f"{database} is in use. Stop the bot, then restore.", Trouble.LOCKED) from None


_BATCH = 1000


async def copy_to_postgres(path: Path, url: str, progress: OnProgress) -> dict[str, int]:
    """Returns the rows of each table. All is copied or nothing, and the source is not changed."""
    async with AsyncExitStack() as stack:
        target = await connect(url)
        stack.push_async_callback(target.close)
        source = await connect(str(stack.enter_context(snapshot(path, None, lambda done, total: None))))
        stack.push_async_callback(source.close)
        await migrate(source)
        await migrate(target)
        return await _copy(source, target, progress)


async def _copy(source: Driver, target: Driver, progress: OnProgress) -> dict[str, int]:
    counts = {table: await _count(source, table) for table in await source.tables() if table != VERSIONS}
    done = 0
    async with target.schema_change() as queries:
        for table in counts:
            # A check by `doctor` leaves a row here that is worth nothing.
            if table == "installation":
                await queries.execute("DELETE FROM installation WHERE name = 'checked'")
            if await _count(queries, table):
                raise StoreError(
                    f"The database {target.name} is not empty (it has rows in {table}), so nothing was "
                    "copied. Create a new database, and copy before the bot first runs on it."
                )
        for table in counts:
            sent = 0
            async for rows in _read_sqlite(source, table):
                insert = (
                    f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({', '.join('?' * len(rows[0]))})"
                )
                await queries.execute_many(insert, [tuple(row.values()) for row in rows])
                sent += _digest(rows)
                done += len(rows)
                progress(done, sum(counts.values()))
            if sent != sum([_digest(rows) async for rows in _read_postgres(queries, table)]):
                raise StoreError(f"The copy of {table} differs from the original, so nothing was copied.")
            await queries.execute(f"ANALYZE {table}")
    return counts


async def _count(queries: Queries, table: str) -> int:
    (row,) = await queries.fetch(f"SELECT COUNT(*) AS total FROM {table}")
    return int(row["total"])


async def _read_sqlite(source: Queries, table: str) -> AsyncIterator[list[Row]]:
    query = f"SELECT rowid AS _place, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_BATCH}"
    place = -(2**63)
    while rows := await source.fetch(query, place):
        place = rows[-1]["_place"]
        yield [{name: value for name, value in row.items() if name != "_place"} for row in rows]


async def _read_postgres(queries: Queries, table: str) -> AsyncIterator[list[Row]]:
    await queries.execute(f"DECLARE all_{table} CURSOR FOR SELECT * FROM {table}")
    while rows := await queries.fetch(f"FETCH {_BATCH} FROM all_{table}"):
        yield rows
    await queries.execute(f"CLOSE all_{table}")


def _digest(rows: list[Row]) -> int:
    """A sum of hashes, so that the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(sorted(row.items())).encode()).digest()) for row in rows)
