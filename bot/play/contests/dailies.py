"""The dailies: one deal or puzzle for each series and day, secret until it closes; and sharing."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from bot.play import RefusedError
from bot.play.calendar import ONE_DAY, Calendar, Today, dated, level_of, moment
from bot.play.contests.dealer import Dealer
from bot.play.contests.members import Members, Who
from bot.play.contests.series import Series
from bot.play.contests.standings import Result, Standings
from bot.play.games import occasions
from bot.play.games.boards import Boards
from bot.play.games.rows import Setup, setup_of
from bot.play.games.saves import Saves
from bot.play.games.session import Session, Summary
from bot.play.games.snapshot import Snapshot
from bot.play.games.winning import best_try
from bot.store import dailies as store
from bot.store import games, marks
from bot.store.dailies import DailyRow
from bot.store.driver import Database
from bot.store.marks import forgotten_mark, keyed
from engine import Position, get_rules, solver


class LateError(RefusedError):
    """A day that is over, but that those who began it may still finish."""

    def __init__(self, day: date, closes_at: int) -> None:
        super().__init__("refused.late", day=dated(day), when=moment(closes_at))


class UnfinishedError(Exception):
    """Yesterday's attempt is still open, so the player must say which day is meant."""

    def __init__(self, game: Summary, today: date) -> None:
        super().__init__(game.id)
        self.game = game
        self.today = today


def opened(today: Today, day: date | None) -> date:
    if day and day > today.day:
        raise RefusedError("refused.not-yet", day=dated(day), when=moment(today.ends_at))
    return day or today.day


class Dailies:
    def __init__(
        self,
        db: Database,
        calendar: Calendar,
        secret: bytes,
        saves: Saves,
        boards: Boards,
        dealer: Dealer,
        members: Members,
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._secret = secret
        self._saves = saves
        self._boards = boards
        self._dealer = dealer
        self._members = members

    async def stored(self, series: Series, day: date) -> Setup | None:
        row = await store.get(self._db, day.isoformat(), series.key)
        return setup_of(get_rules(series.game, row.level), row) if row else None

    async def prepare(self, series: Series, day: date, player: int | None = None) -> Setup:
        """Made and stored now if nobody has done so. Of two processes, the first has its way."""
        while not (setup := await self.stored(series, day)):
            around = [await self.stored(series, other) for other in (day - ONE_DAY, day + ONE_DAY)]
            seed = keyed(self._secret, f"daily:{day}:{series.key}")
            level = level_of(day)
            made = await self._dealer.setup(series, level, seed, player, list(filter(None, around)))
            await store.add(self._db, DailyRow(day.isoformat(), series.key, level.value, **made.columns))
        return setup

    async def prepare_ahead(self, wanted: Iterable[Series]) -> None:
        """Make the dailies of today and the next two days, so that no player waits for one."""
        today = (await self._calendar.today()).day
        possible = [series for series in wanted if solver.can_deal(series.rules)]
        for ahead in range(3):
            for series in possible:
                await self.prepare(series, today + ahead * ONE_DAY)

    async def enter(self, who: Who, series: Series, day: date | None = None) -> Snapshot:
        """A day's one attempt, new or as it stands; or a closed day's, unranked."""
        today = await self._calendar.today()
        asks = day is None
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
            await self._members.note_play(who)
        return await self._boards.of(await self._saves.touch(session))


class Shared(NamedTuple):
    board: Snapshot
    result: Result
    homes: list[int]
    """Cards home after each move of the best try."""
    streak: int


def _homes_by_move(session: Session) -> list[int]:
    game = best_try(session)
    return [
        position.home for position in accumulate(game.moves, Position.play, initial=game.opening.position)
    ]


class Sharing:
    def __init__(
        self, db: Database, saves: Saves, boards: Boards, standings: Standings, members: Members
    ) -> None:
        self._db = db
        self._saves = saves
        self._boards = boards
        self._standings = standings
        self._members = members

    @asynccontextmanager
    async def once(self, who: Who, game_id: int, channel: int) -> AsyncIterator[Shared]:
        """The result, once for each channel. If posting it raises, it can be tried again."""
        session = await self._saves.load(who.id, game_id)
        tried = await asyncio.to_thread(session.goal.result, session) if session.occasion.ranked else None
        if not (result := tried and await self._standings.result(who.id, tried.series, tried.day)):
            raise RefusedError("refused.nothing-to-share")
        homes = await asyncio.to_thread(_homes_by_move, session)
        shared = Shared(
            await self._boards.of(session), result, homes, (await self._standings.stats(who.id)).streak
        )
        if not await games.claim_share(self._db, who.id, game_id, channel):
            raise RefusedError("refused.shared")
        try:
            yield shared
        except Exception:
            await games.release_share(self._db, who.id, game_id, channel)
            raise
        await self._members.join(who)
