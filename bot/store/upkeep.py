"""The few queries that hosting needs."""

import time

from bot.store import rows
from bot.store.driver import Queries


async def check_writable(database: Queries) -> None:
    """Note the time of this check. Raises StoreError if the database cannot take it."""
    await note(database, "checked", str(time.time()))


async def count_games(database: Queries) -> int:
    (row,) = await database.fetch("SELECT COUNT(*) AS games FROM games")
    return int(row["games"])


async def noted(database: Queries, name: str) -> str | None:
    row = await database.fetch_one("SELECT value FROM installation WHERE name = ?", name)
    return row["value"] if row else None


async def note(database: Queries, name: str, value: str) -> None:
    await rows.upsert(database, "installation", {"name": name}, {"value": value})
