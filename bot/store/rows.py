"""Helpers for tables whose rows are dataclasses. Table and column names come from our code alone."""

from collections.abc import Mapping

from bot import chance
from bot.store.database import Queries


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
    changes, tests = ", ".join(f"{c} = ?" for c in values), " AND ".join(f"{c} = ?" for c in where)
    return (
        await db.execute(f"UPDATE {table} SET {changes} WHERE {tests}", *values.values(), *where.values()) > 0
    )
