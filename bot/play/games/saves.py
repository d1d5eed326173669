"""Loading and storing games. A change is committed only if the revision still matches."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from cachetools import LRUCache

from bot import chance
from bot.play import NotYoursError, RefusedError, StaleError
from bot.play.calendar import HOUR, Calendar, Clock
from bot.play.games import rows
from bot.play.games.occasions import FREE, Occasion
from bot.play.games.ratings import Cause, rate
from bot.play.games.rows import Setup
from bot.play.games.scoring import Ledger
from bot.play.games.session import Session, Status, Summary
from bot.play.games.winning import ToWin
from bot.store import games, players, puzzles
from bot.store.driver import Database, Queries, new_id
from bot.store.games import GameRow, SeatRow
from bot.store.standings import Result
from engine import EngineError, Game, spelling_of

log = logging.getLogger(__name__)
MOST_SHARED = 10
"""The open shared boards that one player may host."""

_CACHED_MOVES = 150_000  # the size of the cache of replayed games
_MOVES_A_TABLE = 200  # a position takes as much memory as so many moves
_CLOSED_AT_ONCE = 100  # games
_IDLE_SHARED = 7 * 24 * HOUR  # a shared board that nobody plays for so long is ended

Rank = Callable[[Queries, Result, date], Awaitable[bool]]
"""Puts a result on the leaderboards, in the transaction that ends its game. True if it counts."""


class Saves:
    def __init__(self, db: Database, clock: Clock, calendar: Calendar, rank: Rank) -> None:
        self._db = db
        self._clock = clock
        self._calendar = calendar
        self._rank = rank
        # Saves a replay on each press. The database stays the only state: a revision names one game.
        self._replayed: LRUCache[int, tuple[int, Game]] = LRUCache(
            _CACHED_MOVES, lambda kept: kept[1].move_count + _MOVES_A_TABLE
        )

    async def start(
        self, player: int, occasion: Occasion, setup: Setup, *, private: bool | None = None
    ) -> Session:
        """Store a new game, or bring back the one that a constraint says is already there."""
        now = self._clock()
        game, line, goal, number, coach = setup
        if occasion.day and not occasion.ranked:
            occasion = replace(occasion, open_elsewhere_until=await self._calendar.secret_until(occasion.day))
        settings = await players.get(self._db, player)
        if private is None:
            private = bool(occasion.secret_until(now) or settings.private)
        session = Session(
            id=new_id(),
            owner=player,
            goal=goal,
            occasion=occasion,
            game=game,
            unseen=game.unseen,
            started_at=now,
            number=number,
            proved=bool(line),
            private=private,
            lines=(line,) if line else (),
            coach=coach,
        )
        if settings.auto and goal.shortcuts and game.deck and not game.steps:
            session = session.settled()
        if session.priced:
            session = replace(session, ledger=Ledger())
        if goal.rated and not occasion.shared:
            is_a_newcomer = not any(one.won for one in await games.puzzle_tries(self._db, player))
            has_tried = await games.has_tried(self._db, player, rows.start_text(game.position))
            session = replace(session, goal=goal.put_to(is_a_newcomer=is_a_newcomer, has_tried=has_tried))
            await self._leave_rated(player)
        while not await self._add(session, now):
            if existing := await self.find(player, spelling_of(game.rules), occasion, goal.name):
                return await self.touch(existing)
        if goal.rated:
            await puzzles.tell_in(self._db, player, session.id)
        return session

    async def note_solution_seen(self, player: int, setup: Setup) -> None:
        """Store an ended game with a hint in it, so that this puzzle is never rated for the player."""
        game = setup.game
        if not await games.has_tried(self._db, player, rows.start_text(game.position)):
            now = self._clock()
            seen = Session(
                new_id(), player, setup.goal, FREE, game, 0, now, status=Status.LOST, ended_at=now, hints=1
            )
            await games.add(self._db, rows.row_of(seen, now))

    async def _add(self, session: Session, now: int) -> bool:
        """Store a new game. False if the player has such a game already."""
        async with self._db.transaction() as transaction:
            # Without the lock, several commands at once would each count the boards before any is added.
            await players.lock(transaction, session.owner)
            if session.occasion.shared:
                hosted = await games.count_open(transaction, session.owner, session.occasion.name)
                if hosted >= MOST_SHARED:
                    raise RefusedError("refused.many-shared", n=MOST_SHARED)
            return await games.add(transaction, rows.row_of(session, now))

    async def _leave_rated(self, player: int) -> None:
        """End the player's unranked puzzles, or one that is going badly could be left open for ever."""
        for left in await self.open_games(player):
            if left.goal.rated and not (left.occasion.deadline or left.occasion.shared):
                with suppress(StaleError, RefusedError):
                    session = await self.load(player, left.id, left.revision)
                    ended = replace(session.given_up(), ended_at=self._clock())
                    await self._write(session, ended, cause=Cause.LEFT)

    async def find(
        self, player: int, game: str, occasion: Occasion, goal: str = ToWin.name
    ) -> Session | None:
        """A player's attempt at a contest, or else the open game of this kind. `game` is a spelling."""
        ref = rows.ref_of(occasion)
        if occasion.deadline is not None:
            row = await games.attempt(self._db, player, game, goal, ref)
        else:
            found = await games.open_games(self._db, player)
            wanted = (game, goal, occasion.name, ref)
            row = next((row for row in found if (row.game, row.goal, row.origin, row.ref) == wanted), None)
        return await self._session(row) if row else None

    async def open_games(self, player: int) -> list[Summary]:
        """A player's open games, the one touched last first."""
        now = self._clock()
        found = map(rows.summary_of, await games.open_games(self._db, player))
        return [game for game in found if game.occasion.deadline is None or now < game.occasion.deadline]

    async def joined_games(self, player: int) -> list[Summary]:
        """The shared boards of others on which a player has moved."""
        return list(map(rows.summary_of, await games.joined(self._db, player)))

    async def ended_games(self, player: int, limit: int) -> list[Summary]:
        return list(map(rows.summary_of, await games.latest_ended(self._db, player, limit)))

    async def has_moved_on(self, game: Summary) -> bool:
        row = await games.get(self._db, game.id)
        return row is not None and row.revision != game.revision

    async def discard(self, game_id: int) -> None:
        await games.delete(self._db, game_id)

    async def touch(self, session: Session) -> Session:
        """Make this the game that typed moves go to."""
        await games.touch(self._db, session.id, self._clock())
        return session

    async def load(self, player: int, game_id: int, revision: int | None = None) -> Session:
        """A game that the player may see.

        With `revision`, only if it still stands where that board showed it.
        """
        row = await games.get(self._db, game_id)
        if not row:
            raise RefusedError("refused.gone")
        if not rows.occasion_of(row).admits(player, row.player):
            raise NotYoursError(row.game)
        session = await self._session(row)
        if revision not in (None, session.revision):
            raise StaleError(game_id)
        return session

    async def _session(self, row: GameRow) -> Session:
        revision, game = self._replayed.get(row.id, (None, None))
        if game is None or revision != row.revision:
            game = await asyncio.to_thread(rows.game_of, row)
            self._replayed[row.id] = row.revision, game
        session = rows.session_of(row, game)
        if not session.overdue(self._clock()):
            return await self._with_secrecy(session)
        with suppress(StaleError):
            ended = replace(session.given_up(), ended_at=session.occasion.deadline)
            return await self._with_secrecy(await self._write(session, ended, cause=Cause.CLOSED))
        return await self.load(row.player, row.id)

    async def _with_secrecy(self, session: Session) -> Session:
        """The session with how long its day is still open in any time zone."""
        occasion = session.occasion
        is_being_played = session.open and occasion.ranked  # and so is secret in any case
        if not occasion.day or is_being_played:
            return session
        until = await self._calendar.secret_until(occasion.day)
        return replace(session, occasion=replace(occasion, open_elsewhere_until=until))

    async def close_overdue(self) -> None:
        """End the contests whose time is up, as they stand, and the shared boards that nobody plays."""
        while due := [
            *await games.overdue(self._db, self._clock(), _CLOSED_AT_ONCE),
            *await games.idle_shared(self._db, self._clock() - _IDLE_SHARED, _CLOSED_AT_ONCE),
        ]:
            for row in due:
                # Its player may have just been forgotten, or somebody may have just moved.
                with suppress(RefusedError, StaleError):
                    await self._close(row)

    async def _close(self, row: GameRow) -> None:
        try:
            session = await self._session(row)  # which closes a contest
        except EngineError:
            log.exception("Game %d does not replay, so it is closed without a rank", row.id)
            ended_at = row.closes_at or self._clock()
            ended = replace(row, status=Status.LOST.value, ended_at=ended_at, revision=row.revision + 1)
            await games.save(self._db, ended, row.revision)
            return
        if session.open and session.occasion.shared:
            await self.commit(session, session.given_up())

    async def commit(self, old: Session, new: Session, seat: SeatRow | None = None) -> Session:
        """Store `new` in place of `old`. Raises StaleError if the stored game is no longer `old`."""
        if new is old:
            return old
        now = self._clock()
        if old.overdue(now):
            raise StaleError(old.id)  # the contest closed while this action was on its way
        if new.open and not old.open and new.goal.rated and new.occasion.deadline is None:
            await self._leave_rated(new.owner)  # trying a puzzle again is like starting one
            await puzzles.tell_in(self._db, new.owner, new.id)
        if new.open:
            return await self._write(old, new, seat)
        return await self._with_secrecy(await self._write(old, replace(new, ended_at=now), seat))

    async def _write(
        self, old: Session, new: Session, seat: SeatRow | None = None, cause: Cause | None = None
    ) -> Session:
        """Store the change with all that follows from it, or raise StaleError and store nothing.

        `cause` is why the game ends, where that is not the player's press.
        """
        # A random step, so that a game which is played on after a restore meets no revision again.
        new = replace(new, revision=old.revision + chance.source.randrange(1, 2**32))
        row = rows.row_of(new, self._clock())
        is_final = not (new.open or new.retries)
        ranks = new.occasion.ranked and (new.status is Status.WON or is_final)
        is_first_try = not (new.occasion.shared or old.goal.attempt(old))
        attempt = new.goal.attempt(new) if is_first_try else None
        reopens = new.open and not old.open
        if ranks or attempt or seat or reopens:
            result = await asyncio.to_thread(new.goal.result, new) if ranks else None
            today = await self._calendar.today()
            async with self._db.transaction() as transaction:
                await players.lock(transaction, new.owner)
                if reopens and await games.has_open_rival(transaction, row):
                    raise StaleError(old.id)  # one was started at this very moment
                if not await games.save(transaction, row, old.revision):
                    raise StaleError(old.id)
                if seat:
                    await games.add_seat(transaction, seat)
                if result and await self._rank(transaction, result, today.day):
                    await games.release_share(transaction, new.owner, new.id)
                if attempt and not await games.has_tried(transaction, row.player, row.start, row.id):
                    await rate(transaction, new.owner, new.id, attempt._replace(cause=cause or attempt.cause))
        elif not await games.save(self._db, row, old.revision):  # the usual press needs no transaction
            raise StaleError(old.id)
        self._replayed[new.id] = new.revision, new.game
        return new
