"""Starting the games that are no contest: free ones, those against the coach, and the tutorial."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bot import chance
from bot.play import RefusedError
from bot.play.calendar import Clock
from bot.play.games.actions import Do
from bot.play.games.boards import Boards
from bot.play.games.occasions import FREE, SPARRING, TOGETHER, WHAT_IF
from bot.play.games.rows import Setup, coach_result_text
from bot.play.games.saves import Saves
from bot.play.games.session import CoachResult, Summary
from bot.play.games.snapshot import Snapshot
from bot.play.games.tutorial import LESSON, at_task, tasks
from bot.play.searcher import Searcher, Urgency, played_by_coach, require_coach
from bot.play.worker import WorkerError
from bot.store import games
from bot.store.driver import Database
from engine import Deal, Game, Rules, catalogue, solver, spelling_of
from engine.games import is_listed, listed
from engine.rules.moves import Moves


class Wanted(NamedTuple):
    """A free game: a deal that the solver has won, unless one of these says otherwise."""

    rules: Rules
    number: int | None = None
    plain: bool = False
    """A random plain shuffle."""
    like: int | None = None
    """The id of an ended game with the same start."""
    private: bool | None = None
    together: bool = False

    @classmethod
    def after(cls, old: Summary, *, same_deal: bool) -> "Wanted":
        """Another game like one that has ended."""
        like = old.id if same_deal else None
        is_a_shuffle = not old.proved and is_listed(old.rules)
        return cls(old.rules, plain=is_a_shuffle, like=like, together=old.occasion.shared)


class OpenGameError(Exception):
    """The player already has this game open, and must say what becomes of it."""

    def __init__(self, game: Summary, wanted: Wanted) -> None:
        super().__init__(game.id)
        self.game = game
        self.wanted = wanted


class Starter:
    def __init__(self, db: Database, clock: Clock, saves: Saves, boards: Boards, searcher: Searcher) -> None:
        self._searcher = searcher
        self._db = db
        self._clock = clock
        self._saves = saves
        self._boards = boards

    async def free(self, player: int, wanted: Wanted, instead_of: tuple[int, int] | None = None) -> Snapshot:
        """Start a free game. `instead_of` is the id and revision of an open one, which is given up."""
        rules = wanted.rules
        if wanted.together and wanted.private:
            raise RefusedError("refused.private-together")
        deal = await self._named_deal(player, wanted)  # first, so that a refusal gives nothing up
        if instead_of:
            await self._boards.act(player, *instead_of, Do.GIVE_UP)
        if not wanted.together and (found := await self._saves.find(player, spelling_of(rules), FREE)):
            raise OpenGameError(found.summary, wanted)
        setup = _setup(rules, deal or await self._next_deal(player, rules))
        if wanted.together:
            session = await self._saves.start(player, TOGETHER, setup, private=False)
        else:
            session = await self._saves.start(player, FREE, setup, private=wanted.private)
        return await self._boards.of(session)

    async def _named_deal(self, player: int, wanted: Wanted) -> Deal | None:
        """The deal that is wanted, unless any proved one will do."""
        if wanted.like is not None:
            ended = await self._saves.load(player, wanted.like)
            deck = ended.disclosed(self._clock()).deck
            return Deal(deck, ended.number, ended.lines[0] if ended.lines else ())
        if wanted.number is None and not wanted.plain:
            return None
        number = _any_number() if wanted.number is None else wanted.number
        return await asyncio.to_thread(catalogue.numbered, wanted.rules, number)

    async def _next_deal(self, player: int, rules: Rules) -> Deal:
        """The player's next deal of the catalogue, or a plain shuffle in a game that has none."""
        if not (size := await asyncio.to_thread(catalogue.size, listed(rules))):
            return catalogue.numbered(rules, _any_number())
        turn = await games.next_turn(self._db, player, rules.id, rules.level, chance.source.randrange(size))
        if catalogue.size(rules):
            return await asyncio.to_thread(catalogue.entry, rules, turn % size)

        # The search may pass over several deals, so it does not begin where the last one did.
        first = chance.source.randrange(size)
        with suppress(WorkerError):
            return await self._searcher.run(Urgency.ASKED, solver.house_deal, rules, first, player=player)
        return Deal(catalogue.entry(listed(rules), first).deck)

    async def against_coach(self, player: int, rules: Rules) -> Snapshot:
        """Start a game against the coach, or bring back the open one. Call `let_coach_play` afterwards."""
        require_coach(rules)
        session = await self._saves.find(player, rules.id, SPARRING)
        if not session:
            session = await self._saves.start(
                player, SPARRING, _setup(rules, await self._next_deal(player, rules))
            )
        return await self._boards.of(await self._saves.touch(session))

    async def let_coach_play(self, player: int, game_id: int) -> None:
        session = await self._saves.load(player, game_id)
        if not session.coach:
            with suppress(WorkerError):  # the end of the game asks again
                game = await played_by_coach(self._searcher, session.game.opening)
                await games.set_coach(
                    self._db, game_id, coach_result_text(CoachResult(game.position.home, game.move_count))
                )

    async def from_move(self, player: int, game_id: int, moves: int, line: Moves = ()) -> Snapshot:
        """Play on from an ended game as it stood after so many moves. `line` wins from there.

        That ends an earlier game of this kind.
        """
        ended = (await self._saves.load(player, game_id)).disclosed(self._clock())
        stage = await asyncio.to_thread(lambda: ended.opening.play(ended.moves[:moves]))
        if stage.position.won:
            raise RefusedError("refused.over")
        if old := await self._saves.find(player, stage.rules.id, WHAT_IF):
            await self._saves.commit(old, old.given_up())
        opening = replace(Game.at(stage.position), unseen=stage.unseen)
        return await self._boards.of(
            await self._saves.start(player, WHAT_IF, Setup(opening, line), private=True)
        )

    async def tutorial(self, player: int) -> Snapshot:
        session = await self._saves.start(player, FREE, Setup(tasks()[0][0], goal=LESSON), private=True)
        return await self._boards.of(await self._saves.commit(session, at_task(session, 0)))


def _setup(rules: Rules, deal: Deal) -> Setup:
    return Setup(Game.start(rules, deal.deck), deal.line, number=deal.number)


def _any_number() -> int:
    return chance.source.randrange(1_000_000_000)  # short enough to type
