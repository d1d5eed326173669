"""The instants of the days that have opened."""

from dataclasses import dataclass

from bot.store import rows
from bot.store.driver import Queries


@dataclass(frozen=True)
class DayRow:
    day: str
    opens_at: int
    ends_at: int


async def latest(db: Queries, now: int) -> DayRow | None:
    row = await db.fetch_one("SELECT * FROM days WHERE opens_at <= ? ORDER BY opens_at DESC LIMIT 1", now)
    return DayRow(**row) if row else None


async def add(db: Queries, day: DayRow) -> None:
    await rows.insert(db, "days", vars(day))


async def any_attempt(db: Queries) -> bool:
    sql = "SELECT id FROM games WHERE closes_at IS NOT NULL AND origin = 'daily' LIMIT 1"
    return bool(await db.fetch_one(sql) or await db.fetch_one("SELECT hash FROM marks LIMIT 1"))
