"""The dailies: one deal or puzzle for each series and day, secret until it closes; and sharing."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from bot.play import RefusedError
from bot.play.calendar import ONE_DAY, Calendar, Today, dated, latest_close, level_of, moment
from bot.play.contests.dealer import Dealer
from bot.play.contests.members import Members, Who
from bot.play.contests.rounds import Round, rounds_between
from bot.play.contests.series import PUZZLES, Series
from bot.play.contests.standings import EVERYONE, Result, Standings
from bot.play.contests.streaks import Streaks
from bot.play.games import occasions
from bot.play.games.boards import Boards
from bot.play.games.rows import Setup, setup_of
from bot.play.games.saves import Saves
from bot.play.games.session import Session, Summary, require_no_secret
from bot.play.games.snapshot import Snapshot
from bot.play.games.winning import best_try
from bot.store import dailies as store
from bot.store import games, marks
from bot.store.dailies import DailyRow
from bot.store.driver import Database
from bot.store.marks import forgotten_mark, keyed, spoiled_mark
from engine import Position, get_rules, solver


class LateError(RefusedError):
    """A day that is over here, but that others may still be playing."""

    def __init__(self, day: date, closes_at: int) -> None:
        super().__init__("refused.late", day=dated(day), when=moment(closes_at))


class UnfinishedError(Exception):
    """Yesterday's attempt is still open, so the player must say which day is meant."""

    def __init__(self, game: Summary, today: date) -> None:
        super().__init__(game.id)
        self.game = game
        self.today = today


class StillRankedError(Exception):
    """The player could still be ranked on this day in another server, and must agree to give that up."""

    def __init__(self, day: date) -> None:
        super().__init__(day)
        self.day = day


def _require_begun(today: Today, day: date) -> None:
    if day > today.day:
        raise RefusedError("refused.not-yet", day=dated(day), when=moment(today.ends_at))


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
        """Make the dailies of today and the next two days in every zone, so that no player waits for one."""
        dates = [today.day for today in await self._calendar.everywhere()]
        possible = [series for series in wanted if solver.can_deal(series.rules)]
        for day in dict.fromkeys(day + ahead * ONE_DAY for ahead in range(3) for day in dates):
            for series in possible:
                await self.prepare(series, day)

    async def enter(self, who: Who, series: Series, day: date | None = None) -> Snapshot:
        """A date's one ranked attempt, new or as it stands; or once that is past, an unranked game."""
        today = await self._calendar.today_for(who.id, who.home)
        wanted = day or today.day
        attempt = await self._attempt(who.id, series, wanted)
        is_open_here = wanted <= today.day and today.closes_at(wanted) is not None
        if attempt and (is_open_here or attempt.occasion.running_until(today.now)):
            session = attempt
        elif wanted == today.day and not await marks.has(self._db, self._spoiled(who.id, series, wanted)):
            if day is None:
                await self._ask_about_unfinished(who.id, series, today)
            session = await self._start_ranked(who.id, series, today)
        else:
            session = await self._start_unranked(who.id, series, today, wanted)
        if session.occasion.ranked:
            await self._members.note_play(who)
        return await self._boards.of(await self._saves.touch(session))

    async def require_nothing_at_stake(self, who: Who, day: date) -> None:
        """Raises StillRankedError if seeing a past day's puzzle here would cost the player its ranked try."""
        here = await self._calendar.today_for(who.id, who.home)
        is_still_to_play = any(today.day <= day for today in await self._calendar.days_of(who.id))
        if day > here.last_closed or not is_still_to_play or await self._attempt(who.id, PUZZLES, day):
            return
        if not await marks.has(self._db, self._spoiled(who.id, PUZZLES, day)):
            raise StillRankedError(day)

    async def disclose(self, who: Who, series: Series, day: date) -> None:
        """Refuse to show a day's solution too early. Whoever is shown it is never ranked on that day."""
        today = await self._calendar.today_for(who.id, who.home)
        _require_begun(today, day)
        require_no_secret(today.closes_at(day))
        await self._bar_from_ranking(who.id, series, day, today.now)

    async def _attempt(self, player: int, series: Series, day: date) -> Session | None:
        return await self._saves.find(player, series.game, occasions.daily(day, 0), series.goal)

    def _spoiled(self, player: int, series: Series, day: date) -> str:
        return spoiled_mark(self._secret, player, series.key, day)

    async def _ask_about_unfinished(self, player: int, series: Series, today: Today) -> None:
        for other in await self._saves.open_games(player):
            is_earlier = other.occasion.ranked and (other.occasion.day or today.day) < today.day
            if is_earlier and (other.rules.id, other.goal.name) == (series.game, series.goal):
                raise UnfinishedError(other, today.day)

    async def _start_ranked(self, player: int, series: Series, today: Today) -> Session:
        if await marks.has(self._db, forgotten_mark(self._secret, player, series.goal, today.day)):
            raise RefusedError("refused.forgotten", when=moment(today.ends_at))
        setup = await self.prepare(series, today.day, player)
        session = await self._saves.start(
            player, occasions.daily(today.day, today.closes_at(today.day)), setup
        )
        # This and `_bar_from_ranking` each write before they look, so at least one sees the other.
        if not session.own_steps and await marks.has(self._db, self._spoiled(player, series, today.day)):
            await self._saves.discard(session.id)
            return await self._start_unranked(player, series, today, today.day)
        return session

    async def _start_unranked(self, player: int, series: Series, today: Today, day: date) -> Session:
        """A puzzle hides nothing, so it waits only for the player's own day. A deal waits for everybody's."""
        _require_begun(today, day)
        if series.hides_cards:
            closes_at = await self._calendar.secret_until(day)
        else:
            closes_at = today.closes_at(day) if day < today.day else None
        if closes_at:
            raise LateError(day, closes_at)
        await self._bar_from_ranking(player, series, day, today.now)
        occasion = occasions.daily(day, None)
        existing = await self._saves.find(player, series.game, occasion, series.goal)
        return existing or await self._saves.start(player, occasion, await self.prepare(series, day, player))

    async def _bar_from_ranking(self, player: int, series: Series, day: date, now: int) -> None:
        """Refused while the player's own ranked attempt, begun in another zone, is still running."""
        if now >= latest_close(day):
            return
        mark = self._spoiled(player, series, day)
        is_new = await marks.add(self._db, mark, latest_close(day))
        attempt = await self._attempt(player, series, day)
        if attempt and (until := attempt.occasion.running_until(now)):
            if is_new:
                await marks.remove(self._db, [mark])
            require_no_secret(until)


class Shared(NamedTuple):
    board: Snapshot
    result: Result
    homes: list[int]
    """Cards home after each move of the best try."""
    streak: int
    round: Round | None
    """Set once both parts of the server's round have been played, and this is one of them."""


def _homes_by_move(session: Session) -> list[int]:
    game = best_try(session)
    return [
        position.home for position in accumulate(game.moves, Position.play, initial=game.opening.position)
    ]


class Sharing:
    def __init__(
        self,
        db: Database,
        saves: Saves,
        boards: Boards,
        standings: Standings,
        streaks: Streaks,
        members: Members,
    ) -> None:
        self._db = db
        self._saves = saves
        self._boards = boards
        self._standings = standings
        self._streaks = streaks
        self._members = members

    @asynccontextmanager
    async def once(self, who: Who, game_id: int, channel: int) -> AsyncIterator[Shared]:
        """The result, once for each channel. If posting it raises, it can be tried again."""
        session = await self._saves.load(who.id, game_id)
        tried = await asyncio.to_thread(session.goal.result, session) if session.occasion.ranked else None
        if not (result := tried and await self._standings.result(who.id, tried.series, tried.day)):
            raise RefusedError("refused.nothing-to-share")
        homes = await asyncio.to_thread(_homes_by_move, session)
        rounds = await rounds_between(self._db, who.home or EVERYONE, [who.id], result.day, result.day)
        whole = next((one for one in rounds.values() if all(one) and result in one), None)
        shared = Shared(
            await self._boards.of(session),
            result,
            homes,
            (await self._streaks.of_player(who.id)).current,
            whole,
        )
        if not await games.claim_share(self._db, who.id, game_id, channel):
            raise RefusedError("refused.shared")
        try:
            yield shared
        except Exception:
            await games.release_share(self._db, who.id, game_id, channel)
            raise
        await self._members.join(who)
