"""Days, levels and periods. Each day opens when the last ends, so no change of zone repeats or skips one."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum
from time import strptime
from typing import NamedTuple

from bot.play import RefusedError
from bot.store import dailies
from bot.store.dailies import DayRow
from bot.store.driver import Database
from engine import Level
from engine.errors import quoted
from engine.wording import Phrase, as_typed, say, synonyms

Clock = Callable[[], int]
"""Milliseconds since 1970."""

HOUR = 3_600_000
ONE_DAY = timedelta(days=1)
GRACE = 2 * HOUR
"""How long after its end a day may still be finished."""
_LEVELS = (Level.EASY,) * 2 + (Level.NORMAL,) * 3 + (Level.HARD,) * 2


def system_clock() -> int:
    return int(datetime.now(UTC).timestamp() * 1000)


class Today(NamedTuple):
    """The day that is open, as seen at one moment."""

    day: date
    opens_at: int
    ends_at: int
    now: int

    def closes_at(self, day: date) -> int | None:
        """When today or yesterday closes, if it has not yet."""
        closing = {self.day: self.ends_at + GRACE, self.day - ONE_DAY: self.opens_at + GRACE}.get(day)
        return closing if closing and self.now < closing else None

    @property
    def last_closed(self) -> date:
        return self.day - ONE_DAY * (2 if self.closes_at(self.day - ONE_DAY) else 1)


def level_of(day: date) -> Level:
    return _LEVELS[day.weekday()]


class Period(StrEnum):
    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, today: date) -> str:
        """The stored name of this period as seen from a day."""
        match self:
            case Period.TODAY:
                return today.isoformat()
            case Period.YESTERDAY:
                return (today - ONE_DAY).isoformat()
            case Period.WEEK:
                return f"week {today - today.weekday() * ONE_DAY}"
            case Period.MONTH:
                return f"month {today.isoformat()[:7]}"
        return "all"


def days_of(key: str) -> tuple[str, str]:
    """The first and the last day of a stored period, as far as comparing them as text goes."""
    kind, _, start = key.rpartition(" ")
    if kind == Period.WEEK:
        return start, (date.fromisoformat(start) + 6 * ONE_DAY).isoformat()
    return ("0", "9") if key == Period.ALL else (start, f"{start}-31" if kind else start)


def live_periods(today: date) -> set[str]:
    """The periods that a leaderboard or a post can still ask for, with a day to spare each way."""
    return {period.key(today + shift * ONE_DAY) for period in Period for shift in (-2, -1, 0, 1)}


def moment(millis: int) -> Phrase:
    return Phrase("time.relative", seconds=str(millis // 1000))


def dated(day: date) -> Phrase:
    return Phrase("date.day", day=day, iso=str(day))


_FIRST_DAY = date(2000, 1, 1)
_TYPED_BACK = 100


def parse_day(text: str, today: date) -> date:
    word = as_typed(text).strip()
    if word in ("", *synonyms("period.today"), *synonyms("period.yesterday")):
        return today - ONE_DAY * (word in synonyms("period.yesterday"))
    try:
        if (found := date(*strptime(re.sub("[/.]", "-", word), "%Y-%m-%d")[:3])) >= _FIRST_DAY:
            return found
    except ValueError:
        for back in range(-1, _TYPED_BACK):  # as the bot writes it in this language
            if as_typed(say(dated(day := today - back * ONE_DAY))) == word:
                return day
    raise RefusedError("refused.not-a-date", text=quoted(text), day=str(today))


_SHORTEST = 12 * HOUR


class Calendar:
    def __init__(self, db: Database, clock: Clock, zone: tzinfo | None) -> None:
        """Without a zone it only reads: a program that does not know the installation's must open no day."""
        self._db = db
        self._clock = clock
        self._zone = zone
        self._known: DayRow | None = None

    async def today(self) -> Today:
        """May write, so not inside a transaction."""
        now = self._clock()
        if not (self._known and self._known.opens_at <= now < self._known.ends_at):
            self._known = await self._open(now)
        return Today(date.fromisoformat(self._known.day), self._known.opens_at, self._known.ends_at, now)

    async def _open(self, now: int) -> DayRow:
        zone = self._zone or UTC
        stored = await dailies.latest_day(self._db, now)
        row = stored or _day_around(now, zone)
        while row.ends_at <= now:
            day = date.fromisoformat(row.day) + ONE_DAY
            row = DayRow(
                day.isoformat(), row.ends_at, max(_midnight(day + ONE_DAY, zone), row.ends_at + _SHORTEST)
            )
        if row is stored or not self._zone:
            return row
        await dailies.add_day(self._db, row)
        first = await dailies.latest_day(self._db, now)  # another process may have been quicker
        return first if first and now < first.ends_at else row


def _midnight(day: date, zone: tzinfo) -> int:
    return int(datetime(day.year, day.month, day.day, tzinfo=zone).timestamp()) * 1000


def _day_around(now: int, zone: tzinfo) -> DayRow:
    day = datetime.fromtimestamp(now // 1000, zone).date()
    return DayRow(day.isoformat(), _midnight(day, zone), _midnight(day + ONE_DAY, zone))
