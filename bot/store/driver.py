"""What every database driver offers, how it fails, and writing rows. Names come from our code alone."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from enum import Enum, auto
from typing import Any, Protocol

from bot import chance
from engine.wording import Phrase

DatabaseRow = Mapping[str, Any]


class Trouble(Enum):
    FULL = auto()
    LOCKED = auto()
    READ_ONLY = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNREACHABLE = auto()
    REFUSED = auto()


class StoreError(Exception):
    """A fault of the storage, not of a query. Its text gives the admin the cause and the remedy."""

    def __init__(self, message: str, trouble: Trouble = Trouble.REFUSED) -> None:
        super().__init__(message)
        self.trouble = trouble

    @property
    def phrase(self) -> Phrase:
        """What a player is told."""
        return Phrase(f"trouble.{self.trouble.name.lower()}")


class Queries(Protocol):
    """Runs SQL with `?` placeholders."""

    async def fetch(self, sql: str, *args: Any) -> list[DatabaseRow]: ...

    async def fetch_one(self, sql: str, *args: Any) -> DatabaseRow | None:
        return next(iter(await self.fetch(sql, *args)), None)

    async def execute(self, sql: str, *args: Any) -> int:
        """Return the number of rows changed."""

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        """Run the statement for every row, or for none."""


class Database(Queries, Protocol):
    """Each call commits by itself; no task sees or joins another's open transaction."""

    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        """Commit on exit, and roll back on any exception."""

    async def tables(self) -> list[str]:
        """The tables in the order of their creation, so that each follows those it refers to."""

    async def drop_old_versions(self) -> None:
        """Have what was deleted leave the disk now, as far as the database lets the bot decide that."""

    async def close(self) -> None: ...


class Driver(Database, Protocol):
    """The little that migrations and copies need and that portable SQL cannot say."""

    #: Where the data is, fit for a log.
    name: str

    def schema_change(self) -> AbstractAsyncContextManager[Queries]:
        """A transaction that only one process at a time can be in."""


def new_id() -> int:
    """Random, so that no id comes round again, not even after a restore from a backup."""
    return chance.source.randrange(2**62) + 1


async def insert(db: Queries, table: str, values: Mapping[str, object]) -> bool:
    """False if a constraint says that the row is already there."""
    marks = ", ".join("?" * len(values))
    sql = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    return await db.execute(sql, *values.values()) == 1


async def upsert(db: Queries, table: str, key: Mapping[str, object], values: Mapping[str, object]) -> None:
    row = {**key, **values}
    await db.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in values)}",
        *row.values(),
    )


async def update(db: Queries, table: str, where: Mapping[str, object], values: Mapping[str, object]) -> bool:
    """False if no row matched."""
    changes = ", ".join(f"{c} = ?" for c in values)
    tests = " AND ".join(f"{c} = ?" for c in where)
    return (
        await db.execute(f"UPDATE {table} SET {changes} WHERE {tests}", *values.values(), *where.values()) > 0
    )
