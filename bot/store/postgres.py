"""The PostgreSQL driver, for a bot that runs as several processes."""

import itertools
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from typing import Any, Self

import asyncpg

from bot.store.driver import DatabaseRow, Queries, StoreError, Trouble
from bot.store.postgres_url import explained_tls, malformed_url, read_url

POOL_SIZE = 10
# Waits for a connection and for a row lock are short, so that a player hears of trouble within Discord's 3 s.
LOCK_SECONDS = 1.0
# A server that has gone silent must not hold a press, or a connection, for ever.
QUERY_SECONDS = 60.0
_SCHEMA_LOCK = int.from_bytes(b"harp")

_ADVICE = {
    Trouble.FULL: "has run out of disk or memory. Free some on the server; nothing that was saved is lost",
    Trouble.LOCKED: "is locked by another session. Look for a long transaction in pg_stat_activity",
    Trouble.READ_ONLY: "is read-only for the bot. Use the primary server, and a role that may create "
    "and change tables",
    Trouble.DAMAGED: "is damaged. Restore it from a backup",
    Trouble.UNREACHABLE: "cannot be reached. Check that the server is running, and the host and port in "
    "HARP_DATABASE",
    Trouble.REFUSED: "refused the bot. Check the user, password and database name in HARP_DATABASE",
}
# By the start of the SQLSTATE code; the first match counts.
_TROUBLES = {
    Trouble.UNREACHABLE: ("08", "53300", "57P"),
    Trouble.FULL: ("53", "58030"),
    Trouble.LOCKED: ("40", "55P03", "57014"),
    Trouble.READ_ONLY: ("25006", "42501"),
    Trouble.DAMAGED: ("XX001", "XX002"),
    Trouble.REFUSED: ("28", "3D", "3F"),
}
_LOST_STATEMENT = ("26000", "42P05")  # a prepared statement is missing, or is there already
_QUOTED_OR_PLACEHOLDER = re.compile(r"'[^']*'|\"[^\"]*\"|--[^\n]*|\?")


@lru_cache(maxsize=512)
def _numbered(sql: str) -> str:
    """Write each `?` as $1, $2 and so on."""
    numbers = itertools.count(1)
    return _QUOTED_OR_PLACEHOLDER.sub(lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql)


def _fault(name: str, trouble: Trouble, error: Exception) -> StoreError:
    return StoreError(f"The database {name} {_ADVICE[trouble]}. ({str(error) or 'timed out'})", trouble)


def _unknown_option(error: Exception) -> StoreError:
    return StoreError(
        f"HARP_DATABASE has an option that the bot cannot honour. Take it out of the URL. ({error})"
    )


@contextmanager
def _explained(name: str) -> Iterator[None]:
    """Turn faults of the server into StoreError. A mistake in a query stays what it is."""
    try:
        yield
    except asyncpg.PostgresError as error:
        if "unsupported startup parameter" in str(error):
            raise _unknown_option(error) from error
        if error.sqlstate in _LOST_STATEMENT:
            raise StoreError(
                f"The database {name} is behind a pooler that loses prepared statements. In PgBouncer, set "
                f"pool_mode = session; or connect to the server itself. ({error})"
            ) from error
        for trouble, codes in _TROUBLES.items():
            if (error.sqlstate or "").startswith(codes):
                raise _fault(name, trouble, error) from error
        raise
    except (OSError, asyncpg.InternalClientError) as error:
        raise _fault(name, Trouble.UNREACHABLE, error) from error
    except asyncpg.InterfaceError as error:
        if not re.search("closed|closing|released", str(error)):
            raise
        raise _fault(name, Trouble.UNREACHABLE, error) from error


async def _set_up(connection: Any) -> None:
    # Not as a startup parameter, which PgBouncer refuses.
    await connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    # SUM and AVG of BIGINT are NUMERIC here; give the int or float that SQLite gives.
    await connection.set_type_codec(
        "numeric",
        schema="pg_catalog",
        encoder=str,
        decoder=lambda text: float(text) if "." in text else int(text),
    )


async def _keep_session(connection: Any) -> None:
    """No query changes the session, so the pool can skip the round trip that resets it."""


class _Connection(Queries):
    def __init__(self, name: str, raw: Any) -> None:
        self._name = name
        self._raw = raw

    async def fetch(self, sql: str, *args: Any) -> list[DatabaseRow]:
        with _explained(self._name):
            return [dict(record) for record in await self._raw.fetch(_numbered(sql), *args)]

    async def execute(self, sql: str, *args: Any) -> int:
        with _explained(self._name):
            status: str = await self._raw.execute(_numbered(sql), *args)
        count = status.rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with _explained(self._name):
            await self._raw.executemany(_numbered(sql), rows)


class Postgres(Queries):
    def __init__(self, name: str, pool: Any) -> None:
        self.name = name
        self._pool = pool

    @classmethod
    async def connect(cls, url: str) -> Self:
        address = read_url(url)
        try:
            with _explained(address.name), explained_tls(address.name):
                pool = await asyncpg.create_pool(
                    address.dsn,
                    ssl=address.tls,
                    timeout=address.connect_seconds,
                    min_size=1,
                    max_size=POOL_SIZE,
                    init=_set_up,
                    reset=_keep_session,
                    command_timeout=QUERY_SECONDS,
                    server_settings={"application_name": "harp-bot"},
                )
        except ValueError:
            # The parser's own message may quote the password.
            raise malformed_url() from None
        except asyncpg.UndefinedObjectError as error:
            # asyncpg hands each option that it does not know to the server, as a setting.
            raise _unknown_option(error) from error
        except asyncpg.PostgresError as error:
            raise _fault(address.name, Trouble.REFUSED, error) from error
        return cls(address.name, pool)

    async def close(self) -> None:
        await self._pool.close()

    async def fetch(self, sql: str, *args: Any) -> list[DatabaseRow]:
        async with self._connection() as connection:
            return await connection.fetch(sql, *args)

    async def execute(self, sql: str, *args: Any) -> int:
        async with self._connection() as connection:
            return await connection.execute(sql, *args)

    async def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        async with self._connection() as connection:
            await connection.execute_many(sql, rows)

    @asynccontextmanager
    async def schema_change(self) -> AsyncIterator[Queries]:
        async with self.transaction() as queries:
            await queries.execute("SET LOCAL lock_timeout = 0")
            await queries.execute(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
            yield queries

    async def drop_old_versions(self) -> None:
        """That is the job of the server's own vacuum."""

    async def tables(self) -> list[str]:
        rows = await self.fetch(
            "SELECT relname FROM pg_class WHERE relkind = 'r' AND relnamespace = "
            "(SELECT oid FROM pg_namespace WHERE nspname = current_schema()) ORDER BY oid"
        )
        return [row["relname"] for row in rows]

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        async with self._connection() as connection:
            try:
                await connection.execute("BEGIN")
                yield connection
            except BaseException:
                # A lost connection has rolled back already, and must not hide the first error.
                with suppress(StoreError):
                    await connection.execute("ROLLBACK")
                raise
            await connection.execute("COMMIT")

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[_Connection]:
        with _explained(self.name):
            raw = await self._pool.acquire(timeout=2 * LOCK_SECONDS)
        try:
            yield _Connection(self.name, raw)
        finally:
            with _explained(self.name):
                await self._pool.release(raw)
