"""Moving a SQLite database into PostgreSQL."""

import hashlib
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from pathlib import Path

from bot.store.backups import OnProgress, no_progress, snapshot
from bot.store.database import connect
from bot.store.driver import DatabaseRow, Driver, Queries, StoreError
from bot.store.migrate import VERSIONS, migrate

_BATCH = 1000


async def copy_to_postgres(path: Path, url: str, progress: OnProgress) -> dict[str, int]:
    """Returns the rows of each table. All is copied or nothing, and the source is not changed."""
    async with AsyncExitStack() as stack:
        target = await connect(url)
        stack.push_async_callback(target.close)
        copy = stack.enter_context(snapshot(path, Path(tempfile.gettempdir()), no_progress))
        source = await connect(str(copy))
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


async def _read_sqlite(source: Queries, table: str) -> AsyncIterator[list[DatabaseRow]]:
    query = f"SELECT rowid AS _place, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_BATCH}"
    place = -(2**63)
    while rows := await source.fetch(query, place):
        place = rows[-1]["_place"]
        yield [{name: value for name, value in row.items() if name != "_place"} for row in rows]


async def _read_postgres(queries: Queries, table: str) -> AsyncIterator[list[DatabaseRow]]:
    await queries.execute(f"DECLARE all_{table} CURSOR FOR SELECT * FROM {table}")
    while rows := await queries.fetch(f"FETCH {_BATCH} FROM all_{table}"):
        yield rows
    await queries.execute(f"CLOSE all_{table}")


def _digest(rows: list[DatabaseRow]) -> int:
    """A sum of hashes, so that the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(sorted(row.items())).encode()).digest()) for row in rows)
