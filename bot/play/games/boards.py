"""Takes an action on a game, and gives its snapshot."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from bot.play import RefusedError, StaleError
from bot.play.calendar import Clock
from bot.play.games.actions import Action, Ask, Choose, Do, TakeBack, Typed
from bot.play.games.dead_ends import DeadEnds
from bot.play.games.par import PUZZLE_SERIES
from bot.play.games.ratings import is_settled
from bot.play.games.saves import Saves
from bot.play.games.session import Request, Session
from bot.play.games.snapshot import Snapshot, held_cards, snapshot_of
from bot.play.games.teams import Teams
from bot.play.players import Players, Preferences
from bot.play.searcher import Searcher
from bot.store import puzzles, standings
from bot.store.driver import Database
from bot.store.puzzles import RatingRow
from engine import DRAW, Move
from engine.choices import Held
from engine.family import family_of
from engine.notation.typed import play_typed
from engine.rules.moves import Moves
from engine.wording import Phrase


class Acted(NamedTuple):
    board: Snapshot
    note: Phrase | None = None
    """What is said in place of the status, such as how a typed list was read."""


class Boards:
    def __init__(
        self, db: Database, clock: Clock, searcher: Searcher, saves: Saves, players: Players
    ) -> None:
        self._db = db
        self._clock = clock
        self._searcher = searcher
        self._saves = saves
        self._players = players
        self._teams = Teams(db)
        self._dead_ends = DeadEnds(searcher)

    async def of(self, session: Session, preferences: Preferences | None = None) -> Snapshot:
        """The snapshot of a session, with what the database knows beside it."""
        preferences = preferences or await self._players.get(session.owner)
        board = snapshot_of(session, preferences, self._clock(), dead_end=self._dead_ends.holds(session))
        if session.occasion.shared:
            board = replace(board, team=await self._teams.of(session))
        if session.goal.rated and preferences.rating and await is_settled(self._db, session.owner):
            extras = replace(board.extras, warnings=board.extras.warnings_with_rating)
            board = replace(board, extras=extras, ratings=await self._ratings_to_tell(session))
        if session.occasion.ranked and session.retries and (tried := session.result):
            found = await standings.results_on(self._db, tried.series, tried.day, [session.owner])
            if standing := found.get(session.owner):
                board = replace(board, standing=standing, allowed=board.allowed | {Ask.SHARE})
        if Ask.TODAY in board.allowed and session.occasion.ranked and session.priced:
            day = str(session.occasion.day)
            if await standings.results_on(self._db, PUZZLE_SERIES, day, [session.owner]):
                board = replace(board, allowed=board.allowed - {Ask.TODAY})  # the round is complete
        return board

    async def _ratings_to_tell(self, session: Session) -> tuple[RatingRow, ...]:
        """The change that this game made, and until its first move those that no board has told of."""
        changes = await puzzles.told_in(self._db, session.owner, session.id)
        is_fresh = session.open and not (session.game.steps or session.redo or session.plan)
        return tuple(row for row in changes if is_fresh or row.game_id == session.id)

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
        """One press: load the game, change it, commit it, and give its new board.

        Raises StaleError if the game has left `revision`. `name` is the player's, for a shared board.
        """
        old = await self._saves.load(player, game_id, revision)
        request = Request(player, self._clock(), self._searcher)
        goal = old.goal
        is_retry = action in (Do.RESTART, Do.GO_BACK) and old.may_retry(request.now)
        if not (old.open or is_retry):
            raise RefusedError("refused.over")
        old.occasion.require(action, player, old.owner)
        preferences = await self._players.get(old.owner)
        outlook = None
        note = None
        held = held_cards(old, preferences)
        match action:
            case Do.HINT:
                new = await goal.hint(request, old)
            case Do.OUTLOOK:
                new, outlook = await goal.outlook(request, old)
            case Do.GO_BACK:
                new, outlook = await goal.go_back(request, old)
            case Typed(text):
                new, note = await self._typed(old, text, held)
            case _:
                new = _changed(old, action, held)
        new = await goal.after(request, old, new, auto=held is not None)
        seat = None
        if old.occasion.shared:
            new, seat = await self._teams.signed(old, new, player, name)
        board = await self.of(await self._saves.commit(old, new, seat), preferences)
        if not (note or outlook or preferences.knows_tray) and _shows_the_trays_colours(board):
            board = replace(board, preferences=await self._players.change(old.owner, knows_tray=True))
            note = Phrase("board.tray")
        return Acted(replace(board, outlook=outlook), note)

    async def _typed(self, session: Session, text: str, held: Held) -> tuple[Session, Phrase | None]:
        """Play typed moves, and give a note on how they were read.

        Where others are playing, a list that fails must not be a free way to try moves or to see cards.
        """
        game, error, note = await asyncio.to_thread(play_typed, session.game, text, auto=held is not None)
        if not error:
            return session.advanced(game), note
        if session.dealt_moves and not (session.own_steps or session.occasion.scored):
            # A solution from elsewhere begins at the deal, with the moves that the bot has made already.
            dealt = replace(session, game=session.game.opening, dealt_moves=0)
            whole = await asyncio.to_thread(play_typed, dealt.game, text, auto=held is not None)
            if not whole.error and whole.game.move_count > session.dealt_moves:
                return dealt.advanced(whole.game), whole.note
        if session.occasion.scored and not session.priced and game.move_count > session.game.move_count:
            return session.advanced(game), Phrase("typed.stopped", cause=error.phrase)
        if session.ledger and (price := session.ledger.price(game, session.game)):
            await self._saves.commit(session, session.paying(game, session.game))
            raise type(error)(Phrase("typed.charged", cause=error.phrase, n=price))
        raise error


def _shows_the_trays_colours(board: Snapshot) -> bool:
    """Whether the picture has a tray with a gold card, and the words have nothing more urgent to say."""
    coming = board.scene.table.coming
    is_busy = board.hint or board.stuck or board.extras.news or board.team
    if not (coming and board.open) or is_busy or board.scene.opening or board.preferences.text_board:
        return False
    return any(one.playable for one in coming.this_pass + coming.after_this_pass)


def _changed(session: Session, action: Action, held: Held) -> Session:
    """The session after an action that needs neither the goal nor a search."""
    match action:
        case Do.UNDO:
            return session.undone()
        case TakeBack(steps):
            return session.taken_back(steps)
        case Do.RESTART:
            return session.goal.restarted(session)
        case Do.REDO:
            return session.redone()
        case Do.PLAY_OUT:
            if not session.goal.extras(session, 0, stuck=False).offers.get(Do.PLAY_OUT):
                raise RefusedError("refused.cannot-finish")
            return session.helped().advanced(session.game.play(session.proved_rest))
        case Do.GIVE_UP:
            return session.given_up()
    return session.advanced(session.game.play(_moves_of(session, action, held), auto=held is not None))


def _moves_of(session: Session, action: Action, held: Held) -> Moves:
    """The moves that a button stands for."""
    position = session.game.position
    family = family_of(session.game.rules)
    match action:
        case Choose(key) if "." not in key:
            return (Move.parse(key),)
        case Choose(key):
            wanted = session.plan.moves[0] if session.plan and session.plan.moves else None
            for choice, moves in family.choices(position, session.unseen, held, wanted).items():
                if choice.key == key:
                    return moves
            raise StaleError(session.id)  # offered under other settings
        case Do.DRAW_ON | Do.DRAW_REST:
            drawing = family.draw_on if action is Do.DRAW_ON else family.draw_rest
            if not (moves := drawing(position, held)):
                raise RefusedError("refused.nothing-to-draw")
            return moves
        case Do.FOLLOW:
            if not (session.plan and session.plan.is_one_hint):
                raise RefusedError("refused.no-hint")
            return session.plan.moves
        case Do.FINISH:
            if not (rest := family.finish(position, session.unseen)):
                raise RefusedError("refused.cannot-finish")
            return rest
    return (DRAW,)
