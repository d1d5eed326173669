"""The installation's secret, and the daily deals."""

from dataclasses import dataclass

from bot import chance
from bot.store import rows
from bot.store.database import Queries


@dataclass(frozen=True)
class DailyRow:
    day: str
    series: str
    level: str
    deck: str = ""
    line: str = ""
    coach: str = ""
    puzzle: str = ""


async def secret(db: Queries) -> bytes:
    """Created on first use. Of two processes that race, both end up with the one that was stored."""
    while not (row := await db.fetch_one("SELECT value FROM installation WHERE name = 'secret'")):
        await rows.insert(db, "installation", {"name": "secret", "value": chance.source.randbytes(32).hex()})
    return bytes.fromhex(row["value"])


async def get(db: Queries, day: str, series: str) -> DailyRow | None:
    row = await db.fetch_one("SELECT * FROM dailies WHERE day = ? AND series = ?", day, series)
    return DailyRow(**row) if row else None


async def since(db: Queries, day: str) -> list[DailyRow]:
    return [DailyRow(**row) for row in await db.fetch("SELECT * FROM dailies WHERE day >= ?", day)]


async def add(db: Queries, daily: DailyRow) -> None:
    await rows.insert(db, "dailies", vars(daily))
