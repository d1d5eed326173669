"""What every database driver offers, and how it fails."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from enum import Enum
from typing import Any, Protocol

Row = Mapping[str, Any]


class Trouble(Enum):
    """The kinds of storage fault, each with what a player is told."""

    FULL = "The bot's disk is full, so that was not saved. Please tell its admin."
    LOCKED = "The bot's database is busy, so that was not saved. Try again in a moment."
    READ_ONLY = "The bot cannot write to its database, so that was not saved. Please tell its admin."
    DAMAGED = "The bot's database is damaged. Please tell its admin."
    NEWER = "The bot is older than its database. Please tell its admin."
    UNREACHABLE = "The bot cannot reach its database. Try again in a moment."
    REFUSED = "The bot's database is not set up correctly. Please tell its admin."


class StoreError(Exception):
    """A fault of the storage, not of a query. Its text gives the admin the cause and the remedy."""

    def __init__(self, message: str, trouble: Trouble = Trouble.REFUSED) -> None:
        super().__init__(message)
        self.trouble = trouble

    @property
    def for_player(self) -> str:
        return self.trouble.value


class Queries(Protocol):
    """Runs SQL with `?` placeholders."""

    async def fetch(self, sql: str, *args: Any) -> list[Row]: ...

    async def fetch_one(self, sql: str, *args: Any) -> Row | None: ...

    async def execute(self, sql: str, *args: Any) -> int:
        """Return the number of rows changed."""

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        """Run the statement for every row, or for none."""


class Database(Queries, Protocol):
    """Each call commits by itself; no task sees or joins another's open transaction."""

    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        """Commit on exit, and roll back on any exception."""

    async def close(self) -> None: ...


class Driver(Database, Protocol):
    """The little that migrations and copies need and that portable SQL cannot say."""

    #: Where the data is, fit for a log.
    name: str

    async def tables(self) -> list[str]:
        """The tables in the order of their creation, so that each follows those it refers to."""

    def schema_change(self) -> AbstractAsyncContextManager[Queries]:
        """A transaction that only one process at a time can be in."""
