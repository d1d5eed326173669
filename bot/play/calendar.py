"""Which date it is, in each server. A day opens when the last one ends, so none is repeated or skipped."""

from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from typing import NamedTuple

from bot.store import dailies, members, players, servers
from bot.store.dailies import DayRow
from bot.store.driver import Database
from bot.store.servers import Server
from bot.zones import stored_zone
from engine import Level
from engine.wording import Phrase

Clock = Callable[[], int]
"""Milliseconds since 1970."""

HOUR = 3_600_000
ONE_DAY = timedelta(days=1)
GRACE = 2 * HOUR
"""How long after its end a day may still be finished. Then it closes."""

_LEVELS = (Level.EASY,) * 2 + (Level.NORMAL,) * 3 + (Level.HARD,) * 2
_SHORTEST_DAY = 12 * HOUR
_SETTLING = 6 * 24 * HOUR  # so long after a change of zone, every day runs from midnight to midnight again
_WESTERNMOST = timezone(timedelta(hours=-12))


def system_clock() -> int:
    return int(datetime.now(UTC).timestamp() * 1000)


def level_of(day: date) -> Level:
    return _LEVELS[day.weekday()]


def moment(millis: int) -> Phrase:
    """An instant, which Discord shows as "in 3 hours"."""
    return Phrase("time.relative", seconds=str(millis // 1000))


def dated(day: date) -> Phrase:
    return Phrase("date.day", day=day, iso=str(day))


def latest_close(day: date) -> int:
    """By when a date has closed in any zone that a server could choose."""
    return _instant(day + ONE_DAY, _WESTERNMOST) + GRACE


def days_between(start: int, end: int, zone: tzinfo) -> Iterator[DayRow]:
    """Each day in a zone of which some part lies between two instants."""
    day = _day_around(start, zone)
    while day.opens_at < end:
        yield day
        day = _day_after(day, zone)


class Today(NamedTuple):
    """The day that is open in one place, as seen at one moment."""

    day: date
    opens_at: int
    ends_at: int
    now: int
    zone: tzinfo = UTC

    def closes_at(self, day: date) -> int | None:
        """When a day closes here, unless it has."""
        if day < self.day:
            closing = self.opens_at + GRACE
            return closing if day == self.day - ONE_DAY and self.now < closing else None
        row = DayRow(self.day.isoformat(), self.opens_at, self.ends_at)
        while row.day < day.isoformat():
            row = _day_after(row, self.zone)
        return row.ends_at + GRACE

    @property
    def last_closed(self) -> date:
        yesterday = self.day - ONE_DAY
        return yesterday - ONE_DAY if self.closes_at(yesterday) else yesterday

    def at_hour(self, hour: int) -> int:
        """That hour of this day by the local clock. It lies between yesterday's close and today's end."""
        return min(max(_instant(self.day, self.zone, hour), self.opens_at + GRACE), self.ends_at - HOUR)

    def tomorrow(self) -> "Today":
        return _seen(
            _day_after(DayRow(str(self.day), self.opens_at, self.ends_at), self.zone), self.now, self.zone
        )


class Calendar:
    def __init__(self, db: Database, clock: Clock, zone: tzinfo | None) -> None:
        """Without a zone it only reads: a program that does not know the installation's must open no day."""
        self._db = db
        self._clock = clock
        self._zone = zone
        self._known: DayRow | None = None

    async def today(self) -> Today:
        """The installation's own day. This may write, so do not call it inside a transaction."""
        now = self._clock()
        if not (self._known and self._known.opens_at <= now < self._known.ends_at):
            self._known = await self._open(now)
        return _seen(self._known, now, self._zone or UTC)

    async def today_in(self, server: Server) -> Today:
        if not server.zone:
            return await self.today()
        first = DayRow(server.first_day, server.first_opens_at, server.first_ends_at)
        return _today_from(first, stored_zone(server.zone), self._clock())

    async def today_for(self, player: int, server: int | None) -> Today:
        """The day of the server in which a player acts; elsewhere, that of the one where they last played."""
        server = server or (await players.get(self._db, player)).last_server
        return await self.today_in(await servers.get(self._db, server)) if server else await self.today()

    async def days_of(self, player: int) -> list[Today]:
        """The day in each server in which a player has played, after the one that they have elsewhere."""
        own_servers = [None, *await members.servers_played_in(self._db, player)]
        return [await self.today_for(player, server) for server in own_servers]

    async def everywhere(self) -> list[Today]:
        """The day in each zone that is in use, the installation's first."""
        own = await self.today()
        in_use = await servers.zones_in_use(self._db, own.now - _SETTLING)
        return [own, *(_today_from(first, stored_zone(zone), own.now) for zone, first in in_use)]

    async def last_closed_everywhere(self) -> date:
        return min(today.last_closed for today in await self.everywhere())

    async def secret_until(self, day: date) -> int | None:
        """When a date will have closed in every zone in use, unless it has."""
        if self._clock() >= latest_close(day):
            return None
        return max(filter(None, (today.closes_at(day) for today in await self.everywhere())), default=None)

    async def first_day_in(self, zone: tzinfo, server: Server) -> DayRow:
        """The day with which a server takes on a zone: the one that is open there, which keeps its end.

        A server that has had no contest takes the zone's own day, unless that has closed everywhere.
        """
        if await servers.has_had_a_contest(self._db, server):
            today = await self.today_in(server)
            return DayRow(today.day.isoformat(), today.opens_at, today.ends_at)
        now = self._clock()
        closed = await self.last_closed_everywhere()
        day = max(date.fromisoformat(_day_around(now, zone).day), closed + ONE_DAY)
        opens_at = _instant(day, zone)
        if day - ONE_DAY == closed:  # it must not seem to be in its last two hours again
            opens_at = min(opens_at, now // HOUR * HOUR - GRACE)
        return DayRow(day.isoformat(), opens_at, _instant(day + ONE_DAY, zone))

    async def _open(self, now: int) -> DayRow:
        zone = self._zone or UTC
        stored = await dailies.latest_day(self._db, now)
        row = stored or _day_around(now, zone)
        while row.ends_at <= now:
            row = _day_after(row, zone)
        if row is stored or not self._zone:
            return row
        await dailies.add_day(self._db, row)
        first = await dailies.latest_day(self._db, now)  # another process may have been quicker
        return first if first and now < first.ends_at else row


def _seen(row: DayRow, now: int, zone: tzinfo) -> Today:
    return Today(date.fromisoformat(row.day), row.opens_at, row.ends_at, now, zone)


def _today_from(first: DayRow | None, zone: tzinfo, now: int) -> Today:
    """The day in a server that took on this zone with that first day."""
    is_settling = first is not None and first.opens_at <= now < first.ends_at + _SETTLING
    row = first if first and is_settling else _day_around(now, zone)
    while row.ends_at <= now:
        row = _day_after(row, zone)
    return _seen(row, now, zone)


def _day_after(row: DayRow, zone: tzinfo) -> DayRow:
    day = date.fromisoformat(row.day) + ONE_DAY
    ends_at = max(_instant(day + ONE_DAY, zone), row.ends_at + _SHORTEST_DAY)
    return DayRow(day.isoformat(), row.ends_at, ends_at)


def _instant(day: date, zone: tzinfo, hour: int = 0) -> int:
    return int(datetime(day.year, day.month, day.day, hour, tzinfo=zone).timestamp()) * 1000


def _day_around(now: int, zone: tzinfo) -> DayRow:
    day = datetime.fromtimestamp(now // 1000, zone).date()
    return DayRow(day.isoformat(), _instant(day, zone), _instant(day + ONE_DAY, zone))
