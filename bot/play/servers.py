"""A server's settings, and forgetting a server that the bot has left."""

import logging
from collections.abc import Callable, Collection
from dataclasses import astuple
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.play.calendar import HOUR, ONE_DAY, Calendar, Clock
from bot.play.contests.rounds import Schedule, schedule_of
from bot.play.contests.series import Series
from bot.play.periods import Period, days_of
from bot.store import members, posts, servers, standings
from bot.store.driver import Database
from bot.store.servers import POST_HOUR, Server
from engine.wording import Language, language_for

__all__ = ["Activity", "Server", "Servers"]

log = logging.getLogger(__name__)

GRACE_DAYS = 7
"""For so long after the bot has left a server, its data is kept."""


class Activity(NamedTuple):
    """How many of a server's members have played something ranked, and who is hidden there."""

    today: int
    this_week: int
    last_week: int
    hidden: list[int]
    hidden_unknown: int
    """How many more are hidden who have had their data deleted."""


class Servers:
    def __init__(self, db: Database, clock: Clock, calendar: Calendar) -> None:
        self._db = db
        self._clock = clock
        self._calendar = calendar

    async def get(self, server: int) -> Server:
        return await servers.get(self._db, server)

    async def schedule(self, server: int | None) -> Schedule:
        return await schedule_of(self._db, server) if server else Schedule(())

    async def featured(self, server: int | None) -> Series | None:
        """What the admin has chosen for today, if anything."""
        today = await self._calendar.today_in(await self.get(server or 0))
        return (await self.schedule(server)).featured(today.day)

    async def claim_welcome(self, server: int) -> bool:
        """True once for each server, and never for one that the bot was in before it said hello."""
        return await servers.claim_welcome(self._db, server)

    async def set_time(self, server_id: int, zone: ZoneInfo | None, hour: int | None) -> None:
        """Whatever is None stays as it is, except that a new zone brings the usual hour of the post."""
        server = await self.get(server_id)
        changes: dict[str, str | int] = {}
        if zone and zone.key != server.zone:
            day, opens_at, ends_at = astuple(await self._calendar.first_day_in(zone, server))
            changes = {
                "zone": zone.key,
                "first_day": day,
                "first_opens_at": opens_at,
                "first_ends_at": ends_at,
            }
            if not server.hour_chosen:
                changes["hour"] = POST_HOUR
        if hour is not None:
            changes |= {"hour": hour, "hour_chosen": 1}
        if changes:
            await servers.save(self._db, server_id, **changes)

    async def activity(self, server: int) -> Activity:
        today = (await self._calendar.today_in(await self.get(server))).day
        counts = [
            await members.count_active(self._db, server, *days_of(period.key(today)))
            for period in (Period.TODAY, Period.WEEK, Period.LAST_WEEK)
        ]
        hidden, forgotten = await members.hidden_in(self._db, server)
        return Activity(counts[0], counts[1], counts[2], hidden, forgotten)

    async def feature(self, server: int, game: str | None) -> None:
        """It applies from tomorrow, unless nobody has played today."""
        day = (await self._calendar.today_in(await self.get(server))).day
        async with self._db.transaction() as transaction:
            if await members.count_active(transaction, server, str(day), str(day)):
                day += ONE_DAY
            await servers.feature(transaction, server, str(day), game)
            await posts.outdate(transaction, [server])

    async def choose_language(self, server: int, language: str) -> None:
        await servers.save(self._db, server, language=language)

    async def language_of(self, server: int, locale: object) -> Language:
        """`locale` is what Discord says, which is English unless it is a Community server."""
        return Language(language_for((await self.get(server)).language, locale))

    async def announce_in(self, server: int, channel: int, admin: int) -> None:
        """A first post does not come by itself once its hour has passed."""
        old = await self.get(server)
        posts_from = old.posts_from if old.channel else self._clock()
        today = str((await self._calendar.today_in(old)).day)
        await servers.save(
            self._db, server, channel=channel, admin=admin, fault="", posts_from=posts_from, last_played=today
        )

    async def ping(self, server: int, role: int | None) -> None:
        await servers.save(self._db, server, role=role)

    async def stop_posting(self, server: int) -> None:
        await servers.save(self._db, server, channel=None, admin=None, role=None, fault="")

    async def set_fault(self, server: Server, fault: str) -> bool:
        """Note why the last post failed, or with an empty text that it did not. True if that is news."""
        return fault != server.fault and await servers.swap_fault(self._db, server.id, server.fault, fault)

    async def note_membership(
        self, application: int, present: Collection[int], ours: Callable[[int], bool]
    ) -> None:
        """The bot is in the `present` servers, and in no other that is `ours` to know about."""
        known = {server.id: server for server in await servers.joined_by(self._db, application)}
        for server_id in present:
            if server_id not in known or known[server_id].left_at is not None:
                await servers.save(self._db, server_id, application=application, left_at=None)
        for server in known.values():
            if server.id not in present and server.left_at is None and ours(server.id):
                log.info(
                    "The bot has left server %d. Its data goes in %d days, unless it is used again.",
                    server.id,
                    GRACE_DAYS,
                )
                await servers.save(self._db, server.id, left_at=self._clock())

    async def still_installed(self, server: int) -> None:
        """A server can remove the bot and keep its commands."""
        if (await self.get(server)).left_at is not None:
            await servers.save(self._db, server, application=None, left_at=None)

    async def forget_departed(self, application: int) -> None:
        for server in await servers.joined_by(self._db, application):
            if server.left_at is not None and server.left_at + GRACE_DAYS * 24 * HOUR <= self._clock():
                log.info("Erasing server %d, which the bot left %d days ago or more.", server.id, GRACE_DAYS)
                await self.forget(server.id)

    async def forget(self, server: int) -> None:
        async with self._db.transaction() as transaction:
            await servers.erase(transaction, server)
            for ranking in await standings.rankings(transaction, server):
                await standings.drop_ranking(transaction, ranking)
