"""Streaks. A streak is the longest run of days up to today with at most one miss in any seven."""

from collections.abc import Iterable, Set
from datetime import date
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Calendar
from bot.store import days_off, players, servers, standings
from bot.store.driver import Database

_BETWEEN_RESTS = 7 * ONE_DAY


class Streak(NamedTuple):
    current: int
    """The days that were won in it. A rest day adds nothing."""
    longest: int
    rest_days: frozenset[date]
    """The missed days that a streak has outlasted."""


def streak_of(won: Set[date], off: Set[date], last_closed: date) -> Streak:
    """A day is missed if it has closed without a win, unless it is `off`."""
    run: list[date] = []
    longest = 0
    rest_days = set()
    last_miss = date.min
    day = min(won, default=last_closed)
    last_day = max({last_closed, *won})
    while day <= last_day:
        if day in won:
            run.append(day)
            longest = max(longest, len(run))
        elif day <= last_closed and day not in off:
            if day - last_miss < _BETWEEN_RESTS:
                run = [win for win in run if win > last_miss]
            if run:
                rest_days.add(day)
            else:
                rest_days.discard(last_miss)
            last_miss = day
        day += ONE_DAY
    return Streak(len(run), longest, frozenset(rest_days))


class Streaks:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar

    async def of_player(self, player: int) -> Streak:
        """The same in every server: a day is missed only once it has closed in all of the player's."""
        days = await self._calendar.days_of(player)
        last_closed = min(today.last_closed for today in days)
        streak = streak_of(await self._days_won(player), await self._days_off(), last_closed)

        # A day that is still open counts as no miss, so what is worked out later may be less.
        record = (await players.get(self._db, player)).longest_streak
        if streak.longest > record:
            await players.raise_longest_streak(self._db, player, streak.longest)
        return streak._replace(longest=max(streak.longest, record))

    async def of_server(self, server: int) -> int:
        """Any member's win counts, once its date has begun in the server."""
        today = await self._calendar.today_in(await servers.get(self._db, server))
        won = {day for day in _dates(await servers.days(self._db, server)) if day <= today.day}
        return streak_of(won, await self._days_off(), today.last_closed).current

    async def is_at_risk(self, player: int, today: date) -> bool:
        """Whether the player's streak gets shorter unless today is won."""
        won = await self._days_won(player)
        off = await self._days_off()
        return streak_of(won, off, today).current < streak_of(won, off, today - ONE_DAY).current

    async def _days_won(self, player: int) -> set[date]:
        return _dates(result.day for result in await standings.results(self._db, player) if result.won)

    async def _days_off(self) -> set[date]:
        return _dates(await days_off.every_day(self._db))


def _dates(days: Iterable[str]) -> set[date]:
    return set(map(date.fromisoformat, days))
