"""The installation's secret, the daily deals, and the marks that forgotten players leave."""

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


async def add(db: Queries, daily: DailyRow) -> None:
    await rows.insert(db, "dailies", vars(daily))


async def add_mark(db: Queries, mark: str, closes_at: int) -> None:
    await rows.insert(db, "forgotten", {"hash": mark, "closes_at": closes_at})


async def has_mark(db: Queries, mark: str) -> bool:
    return await db.fetch_one("SELECT hash FROM forgotten WHERE hash = ?", mark) is not None


async def drop_marks(db: Queries, now: int) -> None:
    if await db.fetch_one("SELECT hash FROM forgotten WHERE closes_at <= ? LIMIT 1", now):
        await db.execute("DELETE FROM forgotten WHERE closes_at <= ?", now)
