"""The few queries that hosting needs."""

import time

from bot.store import rows
from bot.store.driver import Queries


async def check_writable(database: Queries) -> None:
    """Note the time of this check. Raises StoreError if the database cannot take it."""
    await rows.upsert(database, "installation", {"name": "checked"}, {"value": str(time.time())})


async def count_games(database: Queries) -> int:
    (row,) = await database.fetch("SELECT COUNT(*) AS games FROM games")
    return int(row["games"])


async def retire_buttons(database: Queries) -> None:
    """Raise every revision past any that a button can carry, also one from after an earlier restore."""
    await database.execute("UPDATE games SET revision = revision + ?", time.time_ns() // 1_000_000)
