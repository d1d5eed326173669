"""Who is to be told, in the evening of their own day, that their streak is about to be cut short."""

from collections.abc import AsyncIterator
from datetime import date
from typing import NamedTuple

from bot.play.calendar import HOUR, Calendar, Today
from bot.play.contests.streaks import Streaks
from bot.store import installation, players
from bot.store.driver import Database

_EVENING = 3 * HOUR  # before a day ends


class Reminder(NamedTuple):
    player: int
    day: date
    streak: int
    ends_at: int


class Reminders:
    def __init__(self, db: Database, calendar: Calendar, streaks: Streaks) -> None:
        self._db = db
        self._calendar = calendar
        self._streaks = streaks

    async def due(self) -> AsyncIterator[Reminder]:
        """Each is given until it has been `sent`, and only while it is of use."""
        days: dict[int | None, Today] = {}
        for row in await players.wanting_reminders(self._db):
            if row.last_server not in days:
                days[row.last_server] = await self._calendar.today_for(row.id, row.last_server)
            today = days[row.last_server]
            is_due = today.now >= today.ends_at - _EVENING and row.reminded != str(today.day)
            if is_due and (reminder := await self._for(row.id, today.day)):
                yield reminder

    async def _for(self, player: int, day: date) -> Reminder | None:
        """This looks afresh, since sending the reminders before it has taken time."""
        today = await self._calendar.today_for(player, None)
        if today.day != day or not (await players.get(self._db, player)).remind:
            return None
        if not await self._streaks.is_at_risk(player, day):
            await players.note_reminder(self._db, player, str(day))  # so that it is not worked out again
            return None
        await installation.check_writable(self._db)  # or it would be sent again and again
        return Reminder(player, day, (await self._streaks.of_player(player)).current, today.ends_at)

    async def sent(self, reminder: Reminder) -> None:
        await players.note_reminder(self._db, reminder.player, reminder.day.isoformat())
