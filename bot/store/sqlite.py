"""The SQLite driver: one connection that writes, and a few that read beside it."""

import asyncio
import errno
import os
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.driver import Queries, Row, StoreError, Trouble

# A write may wait this long for its turn, and as long again for another process: still inside Discord's 3 s.
LOCK_SECONDS = 1.0
# Nobody waits for an answer while the bot starts, and another process may be migrating.
STARTUP_LOCK_SECONDS = 30.0
# More than one, so that a slow leaderboard does not hold up a press.
READERS = 3

_ADVICE = {
    Trouble.FULL: "cannot be written: the disk is full, over a quota or failing. Free some space; "
    "nothing that was saved is lost",
    Trouble.LOCKED: "is locked by another program, or its disk is too slow. Close whatever else is "
    "writing to it",
    Trouble.READ_ONLY: "is read-only. Let the bot's user write to the file and to its folder",
    Trouble.DAMAGED: "is damaged, or is not a database. Stop the bot and run `harp-bot restore BACKUP`, "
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


def _as_dict(cursor: sqlite3.Cursor, values: tuple[Any, ...]) -> Row:
    return {column[0]: value for column, value in zip(cursor.description, values, strict=True)}


class _Connection:
    """One connection and its thread. Every call is a single trip to that thread."""

    def __init__(self, path: Path, raw: aiosqlite.Connection) -> None:
        self.path = path
        self.raw = raw
        self.reading = 0

    async def fetch(self, sql: str, *args: Any) -> list[Row]:
        with explained(self.path):
            rows: Any = await self.raw.execute_fetchall(sql, args)
        return list(rows)

    async def fetch_one(self, sql: str, *args: Any) -> Row | None:
        return next(iter(await self.fetch(sql, *args)), None)

    async def execute(self, sql: str, *args: Any) -> int:
        with explained(self.path):
            if "RETURNING" in sql.upper():
                # Such a statement does not finish, or commit, until its rows are read.
                return len(await self.fetch(sql, *args))
            return max((await self.raw.execute(sql, args)).rowcount, 0)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with explained(self.path):
            await self.raw.executemany(sql, list(rows))

    async def insist(self, sql: str, seconds: float) -> None:
        """Run a statement, trying again for so long while another process holds the lock."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                await self.fetch(sql)
                return
            except StoreError as error:
                if error.trouble is not Trouble.LOCKED or time.monotonic() >= deadline:
                    raise
            await asyncio.sleep(0.02)


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path
        self._connections: list[_Connection] = []
        self._write_turn = asyncio.Lock()
        self._writing_task: asyncio.Task[Any] | None = None

    @classmethod
    async def connect(cls, path: Path) -> Self:
        database = cls(path)
        try:
            with explained(path):
                _prepare_file(path)
                await database._add_connection(
                    "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"
                )
                for _ in range(READERS):
                    await database._add_connection("query_only = ON")
        except BaseException:
            await database.close()
            raise
        return database

    async def _add_connection(self, *pragmas: str) -> None:
        raw = await aiosqlite.connect(self._path, timeout=LOCK_SECONDS, isolation_level=None)
        raw.row_factory = _as_dict  # type: ignore[assignment]
        connection = _Connection(self._path, raw)
        self._connections.append(connection)
        for pragma in pragmas:
            await connection.insist(f"PRAGMA {pragma}", STARTUP_LOCK_SECONDS)

    async def close(self) -> None:
        # The writer goes last, and folds the write-ahead log into the file.
        while self._connections:
            await self._connections.pop().raw.close()

    async def fetch(self, sql: str, *args: Any) -> list[Row]:
        if _writes(sql):
            async with self._writer() as writer:
                return await writer.fetch(sql, *args)
        reader = min(self._open_connections()[1:], key=lambda connection: connection.reading)
        reader.reading += 1
        try:
            return await reader.fetch(sql, *args)
        finally:
            reader.reading -= 1

    async def fetch_one(self, sql: str, *args: Any) -> Row | None:
        return next(iter(await self.fetch(sql, *args)), None)

    async def execute(self, sql: str, *args: Any) -> int:
        async with self._writer() as writer:
            return await writer.execute(sql, *args)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        async with self.transaction() as queries:
            await queries.execute_many(sql, rows)

    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(0)

    def schema_change(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(STARTUP_LOCK_SECONDS)

    async def tables(self) -> list[str]:
        rows = await self.fetch(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid"
        )
        return [row["name"] for row in rows]

    @asynccontextmanager
    async def _transaction(self, patience: float) -> AsyncIterator[Queries]:
        async with self._writer() as writer:
            try:
                # Inside the `try`: the thread carries out a BEGIN even if this task is cancelled meanwhile.
                await writer.insist("BEGIN IMMEDIATE", patience)
                yield writer
                await writer.fetch("COMMIT")
            except BaseException:
                with explained(self._path):
                    await writer.raw.rollback()
                raise

    @asynccontextmanager
    async def _writer(self) -> AsyncIterator[_Connection]:
        if self._writing_task is asyncio.current_task():
            raise RuntimeError("Inside a transaction, write through the queries that it yields.")
        try:
            async with asyncio.timeout(LOCK_SECONDS):
                await self._write_turn.acquire()
        except TimeoutError:
            raise fault(self._path, Trouble.LOCKED, "earlier writes are still waiting") from None
        self._writing_task = asyncio.current_task()
        try:
            yield self._open_connections()[0]
        finally:
            self._writing_task = None
            self._write_turn.release()

    def _open_connections(self) -> list[_Connection]:
        if len(self._connections) <= READERS:
            raise StoreError(f"The database {self._path} has been closed.", Trouble.UNREACHABLE)
        return self._connections


def _prepare_file(path: Path) -> None:
    if path.is_dir():
        raise fault(path, Trouble.UNREACHABLE, "it is a folder")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # For the bot's user alone: the file holds the secret behind the daily deals.
        path.touch(mode=0o600)
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise fault(path, Trouble.READ_ONLY, "no permission to write")
