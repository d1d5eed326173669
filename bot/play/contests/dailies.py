"""The dailies: one deal or puzzle for each series and day, secret until the day closes."""

from collections.abc import Iterable
from datetime import date

from bot.play.contests.calendar import Calendar
from bot.play.contests.days import ONE_DAY, Today, level_of, moment
from bot.play.contests.dealer import Dealer
from bot.play.contests.series import Series
from bot.play.errors import RefusedError
from bot.play.games import occasions
from bot.play.games.boards import Boards
from bot.play.games.rows import Setup, setup_of
from bot.play.games.saves import Saves
from bot.play.games.session import Summary
from bot.play.games.snapshot import Snapshot
from bot.play.people.members import Members, Who
from bot.play.secret import forgotten_mark, keyed
from bot.store import dailies as store
from bot.store import marks
from bot.store.dailies import DailyRow
from bot.store.database import Database
from engine import get_rules


class LateError(RefusedError):
    """A day that is over, but that those who began it may still finish."""

    def __init__(self, day: date, closes_at: int) -> None:
        super().__init__("refused.late", day=day, when=moment(closes_at))


class UnfinishedError(Exception):
    """Yesterday's attempt is still open, so the player must say which day is meant."""

    def __init__(self, game: Summary, today: date) -> None:
        super().__init__(game.id)
        self.game, self.today = game, today


def opened(today: Today, day: date | None) -> date:
    if day and day > today.day:
        raise RefusedError("refused.not-yet", day=day, when=moment(today.ends_at))
    return day or today.day


class Dailies:
    def __init__(
        self, db: Database, calendar: Calendar, secret: bytes, saves: Saves, boards: Boards, dealer: Dealer,
        members: Members,
    ) -> None:  # fmt: skip
        self._db, self._calendar, self._secret = db, calendar, secret
        self._saves, self._boards, self._dealer, self._members = saves, boards, dealer, members

    async def stored(self, series: Series, day: date) -> Setup | None:
        row = await store.get(self._db, day.isoformat(), series.key)
        return setup_of(get_rules(series.game, row.level), row) if row else None

    async def prepare(self, series: Series, day: date, player: int | None = None) -> Setup:
        """Made and stored now if nobody has done so. Of two processes, the first has its way."""
        while not (setup := await self.stored(series, day)):
            around = [await self.stored(series, other) for other in (day - ONE_DAY, day + ONE_DAY)]
            seed, level = keyed(self._secret, f"daily:{day}:{series.key}"), level_of(day)
            made = await self._dealer.setup(series, level, seed, player, list(filter(None, around)))
            await store.add(self._db, DailyRow(day.isoformat(), series.key, level.value, **made.columns))
        return setup

    async def prepare_ahead(self, wanted: Iterable[Series]) -> None:
        today = (await self._calendar.today()).day
        for ahead in range(3):
            for series in wanted:
                await self.prepare(series, today + ahead * ONE_DAY)

    async def enter(self, who: Who, series: Series, day: date | None = None) -> Snapshot:
        """A day's one attempt, new or as it stands; or a closed day's, unranked."""
        today, asks = await self._calendar.today(), day is None
        day = opened(today, day)
        occasion = occasions.daily(day, today.closes_at(day))
        if not (session := await self._saves.find(who.id, series.game, occasion, series.goal)):
            if occasion.deadline and day < today.day:
                raise LateError(day, occasion.deadline)
            if occasion.ranked and await marks.has(
                self._db, forgotten_mark(self._secret, who.id, series.goal, day)
            ):
                raise RefusedError("refused.forgotten", when=moment(today.ends_at))
            for other in await self._saves.open_games(who.id) if asks else ():
                if other.occasion.ranked and (other.rules.id, other.goal.name) == (series.game, series.goal):
                    raise UnfinishedError(other, today.day)
            session = await self._saves.start(who.id, occasion, await self.prepare(series, day, who.id))
        if occasion.ranked:
            await self._members.join(who)
        return await self._boards.of(await self._saves.touch(session))
