"""What belongs to the whole installation: its secret, and notes on its upkeep."""

import time

from bot import chance
from bot.store.driver import Queries, insert, upsert


async def check_writable(database: Queries) -> None:
    """Note the time of this check. Raises StoreError if the database cannot take it."""
    await note(database, "checked", str(time.time()))


async def count_games(database: Queries) -> int:
    (row,) = await database.fetch("SELECT COUNT(*) AS games FROM games")
    return int(row["games"])


async def noted(database: Queries, name: str) -> str | None:
    row = await database.fetch_one("SELECT value FROM installation WHERE name = ?", name)
    return row["value"] if row else None


async def notes_beginning(database: Queries, start: str) -> list[str]:
    """The names of the notes that begin so."""
    rows = await database.fetch("SELECT name FROM installation WHERE name LIKE ? ORDER BY name", f"{start}%")
    return [row["name"] for row in rows]


async def note(database: Queries, name: str, value: str) -> None:
    await upsert(database, "installation", {"name": name}, {"value": value})


async def drop_note(database: Queries, name: str) -> None:
    await database.execute("DELETE FROM installation WHERE name = ?", name)


async def secret(db: Queries) -> bytes:
    """Created on first use. Of two processes that race, both end up with the one that was stored."""
    while not (row := await db.fetch_one("SELECT value FROM installation WHERE name = 'secret'")):
        await insert(db, "installation", {"name": "secret", "value": chance.source.randbytes(32).hex()})
    return bytes.fromhex(row["value"])
