"""The days that have opened, and their deals."""

from dataclasses import dataclass

from bot.store.driver import Queries, insert


@dataclass(frozen=True)
class DailyRow:
    day: str
    series: str
    level: str
    deck: str = ""
    line: str = ""
    coach: str = ""
    puzzle: str = ""


async def get(db: Queries, day: str, series: str) -> DailyRow | None:
    row = await db.fetch_one("SELECT * FROM dailies WHERE day = ? AND series = ?", day, series)
    return DailyRow(**row) if row else None


async def since(db: Queries, day: str) -> list[DailyRow]:
    return [DailyRow(**row) for row in await db.fetch("SELECT * FROM dailies WHERE day >= ?", day)]


async def add(db: Queries, daily: DailyRow) -> None:
    await insert(db, "dailies", vars(daily))


@dataclass(frozen=True)
class DayRow:
    day: str
    opens_at: int
    ends_at: int


async def latest_day(db: Queries, now: int) -> DayRow | None:
    row = await db.fetch_one("SELECT * FROM days WHERE opens_at <= ? ORDER BY opens_at DESC LIMIT 1", now)
    return DayRow(**row) if row else None


async def add_day(db: Queries, day: DayRow) -> None:
    await insert(db, "days", vars(day))
