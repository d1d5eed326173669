"""The SQLite driver: one connection that writes, and a few that read beside it."""

import asyncio
import errno
import os
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store.driver import DatabaseRow, Queries, StoreError, Trouble

T = TypeVar("T")

# How long another process may hold up a write: short enough to tell the player within Discord's 3 s.
LOCK_SECONDS = 1.0
_RETRY_SECONDS = 0.02
# Nobody waits for an answer while the bot starts, and another process may be migrating.
STARTUP_LOCK_SECONDS = 30.0
# More than one, so that a slow leaderboard does not hold up a press.
READERS = 3
_WRITER_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "busy_timeout = 0",
    "secure_delete = ON",  # some builds leave deleted rows in the file
)
_READER_PRAGMAS = ("query_only = ON",)

_ADVICE = {
    Trouble.FULL: "cannot be written: the disk is full, over a quota or failing. Free some space; "
    "nothing that was saved is lost",
    Trouble.LOCKED: "is locked by another program. Close whatever else is writing to it",
    Trouble.READ_ONLY: "is read-only. Let the bot's user write to the file and to its folder",
    Trouble.DAMAGED: "is damaged, or is not a database. Stop the bot and run `harp-bot restore`, "
    "which keeps the damaged file",
    Trouble.UNREACHABLE: "cannot be opened. Check that HARP_DATABASE names a file in a folder that the "
    "bot's user may write to",
}
_SQLITE_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Trouble.LOCKED,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    sqlite3.SQLITE_CANTOPEN: Trouble.UNREACHABLE,
}
_SYSTEM_TROUBLES: dict[int | None, Trouble] = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EROFS: Trouble.READ_ONLY,
}


def fault(path: Path, trouble: Trouble, detail: str) -> StoreError:
    return StoreError(f"The database {path} {_ADVICE[trouble]}. ({detail})", trouble)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn faults of the storage into StoreError. A mistake in a query stays what it is."""
    try:
        yield
    except sqlite3.Error as error:
        trouble = _SQLITE_TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if trouble is None:
            raise
        raise fault(path, trouble, str(error)) from error
    except OSError as error:
        trouble = _SYSTEM_TROUBLES.get(error.errno, Trouble.UNREACHABLE)
        raise fault(path, trouble, error.strerror or str(error)) from error


@lru_cache(maxsize=512)
def _writes(sql: str) -> bool:
    return re.search(r"\b(INSERT|UPDATE|DELETE)\b", sql, re.IGNORECASE) is not None


def _as_dict(cursor: sqlite3.Cursor, values: tuple[Any, ...]) -> DatabaseRow:
    return {column[0]: value for column, value in zip(cursor.description, values, strict=True)}


class _Connection(Queries):
    """One connection and its thread. Every call is a single trip to that thread."""

    def __init__(self, path: Path, raw: aiosqlite.Connection) -> None:
        self.path = path
        self.raw = raw
        self.reading = 0

    async def fetch(self, sql: str, *args: Any) -> list[DatabaseRow]:
        with explained(self.path):
            rows: Any = await self.raw.execute_fetchall(sql, args)
        return list(rows)

    async def execute(self, sql: str, *args: Any) -> int:
        with explained(self.path):
            if "RETURNING" in sql.upper():
                # Such a statement does not finish, or commit, until its rows are read.
                return len(await self.fetch(sql, *args))
            return max((await self.raw.execute(sql, args)).rowcount, 0)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with explained(self.path):
            await self.raw.executemany(sql, list(rows))


async def _despite_locks(attempt: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Try again for so long while another process holds the lock.

    SQLite's own wait would block the writer's thread, and the waits of queued writes would add up.
    """
    deadline = time.monotonic() + seconds
    while True:
        try:
            return await attempt()
        except StoreError as error:
            if error.trouble is not Trouble.LOCKED or time.monotonic() >= deadline:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


class Sqlite(Queries):
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path
        self._connections: list[_Connection] = []
        self._transaction_turn = asyncio.Lock()
        self._transacting_task: asyncio.Task[Any] | None = None

    @classmethod
    async def connect(cls, path: Path) -> Self:
        check_version()
        database = cls(path)
        try:
            with explained(path):
                _prepare_file(path)
                await database._add_connection(_WRITER_PRAGMAS)
                for _ in range(READERS):
                    await database._add_connection(_READER_PRAGMAS)
        except BaseException:
            await database.close()
            raise
        return database

    async def _add_connection(self, pragmas: Iterable[str]) -> None:
        raw = await aiosqlite.connect(self._path, timeout=LOCK_SECONDS, isolation_level=None)
        raw.row_factory = _as_dict  # type: ignore[assignment]
        connection = _Connection(self._path, raw)
        self._connections.append(connection)
        for pragma in pragmas:
            await _despite_locks(partial(connection.fetch, f"PRAGMA {pragma}"), STARTUP_LOCK_SECONDS)

    async def close(self) -> None:
        # The writer goes last, and folds the write-ahead log into the file.
        while self._connections:
            await self._connections.pop().raw.close()

    async def fetch(self, sql: str, *args: Any) -> list[DatabaseRow]:
        if _writes(sql):
            return await self._write(lambda writer: writer.fetch(sql, *args))
        reader = min(self._open_connections()[1:], key=lambda connection: connection.reading)
        reader.reading += 1
        try:
            return await reader.fetch(sql, *args)
        finally:
            reader.reading -= 1

    async def execute(self, sql: str, *args: Any) -> int:
        return await self._write(lambda writer: writer.execute(sql, *args))

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        async with self.transaction() as queries:
            await queries.execute_many(sql, rows)

    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(LOCK_SECONDS)

    def schema_change(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(STARTUP_LOCK_SECONDS)

    async def tables(self) -> list[str]:
        rows = await self.fetch(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid"
        )
        return [row["name"] for row in rows]

    async def drop_old_versions(self) -> None:
        """Empty the write-ahead log. While a long read needs it, later writes go over it instead."""

        async def empty_log(writer: _Connection) -> None:
            (outcome,) = await writer.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
            if outcome["busy"]:
                raise fault(self._path, Trouble.LOCKED, "it is being read")

        with suppress(StoreError):
            await self._write(empty_log)

    async def _write(self, statement: Callable[[_Connection], Awaitable[T]]) -> T:
        async def attempt() -> T:
            # Nothing is awaited between giving up the turn and joining the thread's queue, so no transaction
            # can slip in. Writes then follow each other in the thread, however busy the event loop is.
            writer = await self._take_turn()
            self._transaction_turn.release()
            return await statement(writer)

        return await _despite_locks(attempt, LOCK_SECONDS)

    @asynccontextmanager
    async def _transaction(self, patience: float) -> AsyncIterator[Queries]:
        writer = await _despite_locks(self._begin, patience)
        try:
            yield writer
            await writer.execute("COMMIT")
        except BaseException:
            await self._roll_back(writer)
            raise
        self._end_turn()

    async def _begin(self) -> _Connection:
        writer = await self._take_turn()
        self._transacting_task = asyncio.current_task()
        try:
            await writer.execute("BEGIN IMMEDIATE")
        except BaseException:
            # The thread carries out the BEGIN even if this task is cancelled meanwhile.
            await self._roll_back(writer)
            raise
        return writer

    async def _roll_back(self, writer: _Connection) -> None:
        try:
            with explained(self._path):
                await writer.raw.rollback()
        finally:
            self._end_turn()

    async def _take_turn(self) -> _Connection:
        """Wait until no transaction of this process is open."""
        if self._transacting_task is asyncio.current_task():
            raise RuntimeError("Inside a transaction, write through the queries that it yields.")
        writer = self._open_connections()[0]
        await self._transaction_turn.acquire()
        return writer

    def _end_turn(self) -> None:
        self._transacting_task = None
        self._transaction_turn.release()

    def _open_connections(self) -> list[_Connection]:
        if len(self._connections) <= READERS:
            raise StoreError(f"The database {self._path} has been closed.", Trouble.UNREACHABLE)
        return self._connections


def peek(path: Path, sql: str) -> list[tuple[Any, ...]]:
    """The rows of a query, with no change to the file. One that is missing, damaged or foreign has none."""
    mode = "ro" if os.path.exists(f"{path}-wal") else "ro&immutable=1"
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as connection:
        return connection.execute(sql).fetchall()
    return []


def check_version() -> None:
    if sqlite3.sqlite_version_info < (3, 35):
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or newer. "
            "Upgrade SQLite or Python, or set HARP_DATABASE to a PostgreSQL URL."
        )


def _prepare_file(path: Path) -> None:
    if path.is_dir():
        raise fault(path, Trouble.UNREACHABLE, "it is a folder")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # For the bot's user alone: the file holds the secret behind the daily deals.
        path.touch(mode=0o600)
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise fault(path, Trouble.READ_ONLY, "no permission to write")
