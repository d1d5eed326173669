"""Takes an action on a game, and gives its snapshot."""

import asyncio
import math
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot import chance
from bot.play import RefusedError, StaleError
from bot.play.calendar import Clock
from bot.play.games.actions import Action, Ask, Choose, Do, TakeBack, Typed
from bot.play.games.saves import Saves
from bot.play.games.session import Asking, Session
from bot.play.games.snapshot import Crew, Snapshot, held_cards, snapshot_of
from bot.play.players import Players, Preferences
from bot.play.searcher import Searcher
from bot.store import games, puzzles, standings
from bot.store.driver import Database
from bot.store.games import SeatRow
from engine import DRAW, Move, Position
from engine.family import GLANCE, Held, family_of
from engine.notation.typed import play_typed
from engine.rules.moves import Moves
from engine.wording import Phrase


class Crews:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def signed(
        self, old: Session, new: Session, player: int, name: str
    ) -> tuple[Session, SeatRow | None]:
        """With the player as the author of its new steps, and the seat that is to be stored with them.

        Refused if it takes back another's.
        """
        kept = len(new.game.steps)
        added = len(new.game.steps) - len(old.game.steps)
        own = {row.seat for row in await games.seats(self._db, old.id) if row.player == player}
        if added > 0:
            seat = SeatRow(old.id, player, min(own or [chance.source.randrange(2**31)]), name)
            return replace(new, authors=old.authors + (seat.seat,) * added), None if own else seat
        if player != old.owner and not own.issuperset(old.authors[kept:]):
            raise RefusedError("refused.not-your-step")
        return replace(new, authors=old.authors[:kept]) if added else new, None

    async def of(self, session: Session) -> Crew:
        names = {row.seat: row.name for row in await games.seats(self._db, session.id)}
        steps = Counter(dict.fromkeys(names, 0))
        steps.update(session.authors)
        last = names.get(session.authors[-1]) if session.authors else None
        return Crew(last, tuple((names.get(seat), count) for seat, count in steps.most_common()))


class DeadEnds:
    """What a glance leaves open, the worker settles in time for the next press: no move leaves a dead end."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._settled: LRUCache[tuple[Position | None, int], bool | None] = LRUCache(256)

    def holds(self, session: Session) -> bool:
        game = session.game
        unseen = session.unseen
        is_dead_end = family_of(game.rules).is_dead_end
        if not session.open or (found := is_dead_end(game.position, unseen, GLANCE)) is False:
            return False
        if found or self._settled.get(key := (game.position, unseen)):
            return True
        if self._settled.get((game.previous, unseen)):
            self._settled[key] = True
            return True
        if key not in self._settled:
            self._searcher.aside(partial(self._settled.__setitem__, key), is_dead_end, *key, math.inf)
        return False


class Acted(NamedTuple):
    board: Snapshot
    note: Phrase | None = None
    """How a typed list was read, or why it was played only in part."""


class Boards:
    def __init__(
        self, db: Database, clock: Clock, searcher: Searcher, saves: Saves, players: Players
    ) -> None:
        self._db = db
        self._clock = clock
        self._searcher = searcher
        self._saves = saves
        self._players = players
        self._crews = Crews(db)
        self._dead_ends = DeadEnds(searcher)

    async def of(self, session: Session, preferences: Preferences | None = None) -> Snapshot:
        preferences = preferences or await self._players.get(session.owner)
        board = snapshot_of(session, preferences, self._clock(), dead_end=self._dead_ends.holds(session))
        if session.occasion.shared:
            board = replace(board, crew=await self._crews.of(session))
        if session.goal.rated and not session.open:
            board = replace(board, rating=await puzzles.rating_of(self._db, session.id))
        if session.occasion.ranked and session.retries and (tried := session.result):
            found = await standings.results_on(self._db, tried.series, tried.day, [session.owner])
            if standing := found.get(session.owner):
                board = replace(board, standing=standing, allowed=board.allowed | {Ask.SHARE})
        return board

    async def look(self, player: int, game_id: int, revision: int | None = None) -> Snapshot:
        return await self.of(await self._saves.load(player, game_id, revision))

    async def resume(self, player: int, game_id: int) -> Snapshot:
        return await self.of(await self._saves.touch(await self._saves.load(player, game_id)))

    async def latest(self, player: int) -> Snapshot | None:
        """The open game that typed moves go to."""
        found = [game for game in await self._saves.open_games(player) if not game.occasion.shared]
        return await self.look(player, found[0].id) if found else None

    async def act(
        self, player: int, game_id: int, revision: int | None, action: Action, name: str = ""
    ) -> Acted:
        old = await self._saves.load(player, game_id, revision)
        asking = Asking(player, self._clock(), self._searcher)
        goal = old.goal
        if not (old.open or (action in (Do.RESTART, Do.GO_BACK) and old.may_retry(asking.now))):
            raise RefusedError("refused.over")
        old.occasion.require(action, player, old.owner)
        preferences = await self._players.get(old.owner)
        outlook = None
        note = None
        held = held_cards(old, preferences)
        match action:
            case Do.HINT:
                new = await goal.hint(asking, old)
            case Do.OUTLOOK:
                new, outlook = await goal.outlook(asking, old)
            case Do.GO_BACK:
                new, outlook = await goal.go_back(asking, old)
            case Typed(text):
                new, note = await self._typed(old, text, held)
            case _:
                new = _changed(old, action, held)
        new = await goal.after(asking, old, new, auto=held is not None)
        new, seat = await self._crews.signed(old, new, player, name) if old.occasion.shared else (new, None)
        board = await self.of(await self._saves.commit(old, new, seat), preferences)
        return Acted(replace(board, outlook=outlook), note)

    async def _typed(self, session: Session, text: str, held: Held) -> tuple[Session, Phrase | None]:
        """Where others are playing, a list that fails must not be a free way to try moves or to see cards."""
        game, error, note = await asyncio.to_thread(play_typed, session.game, text, auto=held is not None)
        if not error:
            return session.advanced(game), note
        if session.occasion.scored and not session.priced and game.move_count > session.game.move_count:
            return session.advanced(game), Phrase("typed.stopped", cause=error.phrase)
        if session.ledger and (price := session.ledger.price(game, session.game)):
            await self._saves.commit(session, session.paying(game, session.game))
            raise type(error)(Phrase("typed.charged", cause=error.phrase, n=price))
        raise error


def _changed(session: Session, action: Action, held: Held) -> Session:
    match action:
        case Do.UNDO:
            return session.taken_back(1)
        case TakeBack(steps):
            return session.taken_back(steps)
        case Do.RESTART:
            return session.restarted()
        case Do.REDO:
            return session.redone()
        case Do.GIVE_UP:
            return session.given_up()
    return session.advanced(session.game.play(_moves_of(session, action, held), auto=held is not None))


def _moves_of(session: Session, action: Action, held: Held) -> Moves:
    position = session.game.position
    family = family_of(session.game.rules)
    match action:
        case Choose(key) if "." not in key:
            return (Move.parse(key),)
        case Choose(key):
            wanted = session.hint.moves[:1] if session.hint else ()
            for choice, moves in family.choices(
                position, session.unseen, held, next(iter(wanted), None)
            ).items():
                if choice.key == key:
                    return moves
            raise StaleError(session.id)  # offered under other settings
        case Do.DRAW_ON | Do.DRAW_REST:
            drawing = family.draw_on if action is Do.DRAW_ON else family.draw_rest
            if not (moves := drawing(position, held) if drawing else ()):
                raise RefusedError("refused.nothing-to-draw")
            return moves
        case Do.FINISH:
            if not (rest := family.finish(position, session.unseen)):
                raise RefusedError("refused.cannot-finish")
            return rest
    return (DRAW,)
