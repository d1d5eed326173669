"""Noticing the dates on which nobody could play, or whose results a restore lost. They end no streak."""

from collections.abc import Iterator
from datetime import tzinfo

from bot.play.calendar import Calendar, days_between
from bot.store import days_off, servers
from bot.store.days_off import Span
from bot.store.driver import Database


class Outages:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar

    async def note_running(self) -> None:
        """Call this every few minutes while players can reach the bot.

        A date that was off in one time zone is off in all, since a streak is the same in every server.
        """
        everywhere = await self._calendar.everywhere()
        now = everywhere[0].now
        zones = {today.zone for today in everywhere}
        async with self._db.transaction() as transaction:
            off = set[str]()
            for outage in await days_off.outages(transaction, now):
                off.update(day for zone in zones for day in _wholly_within(outage, zone))

            for loss in await days_off.take_losses(transaction):
                off.update(day.day for zone in zones for day in days_between(*loss, zone))
                await servers.skip_posts_until(transaction, loss.end)

            await days_off.add(transaction, off)
            await days_off.note_running(transaction, now)


def _wholly_within(span: Span, zone: tzinfo) -> Iterator[str]:
    for day in days_between(*span, zone):
        if span.start <= day.opens_at and day.ends_at <= span.end:
            yield day.day
