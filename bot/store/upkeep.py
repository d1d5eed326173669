"""The few queries that hosting needs."""

import time

from bot.store.driver import Queries


async def check_writable(database: Queries) -> None:
    """Note the time of this check. Raises StoreError if the database cannot take it."""
    await database.execute(
        "INSERT INTO installation (name, value) VALUES ('checked', ?) "
        "ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        str(time.time()),
    )


async def daily_secrets(database: Queries) -> list[str]:
    return [
        row["value"] for row in await database.fetch("SELECT value FROM installation WHERE name = 'secret'")
    ]


async def count_games(database: Queries) -> int:
    (row,) = await database.fetch("SELECT COUNT(*) AS games FROM games")
    return int(row["games"])


async def retire_buttons(database: Queries) -> None:
    """Raise every revision past any that a button can carry, also one from after an earlier restore."""
    await database.execute("UPDATE games SET revision = revision + ?", time.time_ns() // 1_000_000)
