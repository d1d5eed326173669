"""Starting the games that count for nothing but their own sake."""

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
from bot.play.games.rows import Setup, showing_text
from bot.play.games.saves import Saves
from bot.play.games.session import Showing, Summary
from bot.play.games.snapshot import Snapshot
from bot.play.games.tutorial import LESSON, at_task, tasks
from bot.play.searcher import Searcher, WorkerError
from bot.store import games
from bot.store.driver import Database
from engine import Deal, Game, Rules, catalogue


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
        """`instead_of` is the id and revision of an open game, which is given up."""
        rules = wanted.rules
        number = wanted.number
        deal = None
        if wanted.together and wanted.private:
            raise RefusedError("refused.private-together")
        if wanted.like is not None:
            ended = await self._saves.load(player, wanted.like)
            deal = Deal(
                ended.disclosed(self._clock()).deck, ended.number, ended.lines[0] if ended.lines else ()
            )
        elif number is not None or wanted.plain:
            deal = await asyncio.to_thread(
                catalogue.numbered, rules, _any_number() if number is None else number
            )
        if instead_of:
            await self._boards.act(player, *instead_of, Do.GIVE_UP)
        if not wanted.together and (found := await self._saves.find(player, rules.id, FREE)):
            raise OpenGameError(found.summary, wanted)
        setup = _setup(rules, deal or await self._next_deal(player, rules))
        occasion, private = (TOGETHER, False) if wanted.together else (FREE, wanted.private)
        return await self._boards.of(await self._saves.start(player, occasion, setup, private=private))

    async def _next_deal(self, player: int, rules: Rules) -> Deal:
        if not (size := await asyncio.to_thread(catalogue.size, rules)):
            return catalogue.numbered(rules, _any_number())
        turn = await games.next_turn(self._db, player, rules.id, rules.level, chance.source.randrange(size))
        return await asyncio.to_thread(catalogue.entry, rules, turn % size)

    async def against_coach(self, player: int, rules: Rules) -> Snapshot:
        """Or the one that is open. `let_coach_play` is to follow."""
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
                game = await self._searcher.coach_plays(session.game.opening)
                await games.set_coach(
                    self._db, game_id, showing_text(Showing(game.position.home, game.move_count))
                )

    async def from_step(self, player: int, game_id: int, steps: int) -> Snapshot:
        """On from a position of an ended game. An earlier game of this kind is over."""
        ended = (await self._saves.load(player, game_id)).disclosed(self._clock())
        stage = await asyncio.to_thread(ended.undo, max(len(ended.steps) - steps, 0))
        if old := await self._saves.find(player, stage.rules.id, WHAT_IF):
            await self._saves.commit(old, old.given_up())
        opening = replace(Game.at(stage.position), unseen=stage.unseen)
        return await self._boards.of(await self._saves.start(player, WHAT_IF, Setup(opening), private=True))

    async def tutorial(self, player: int) -> Snapshot:
        session = await self._saves.start(player, FREE, Setup(tasks()[0][0], goal=LESSON), private=True)
        return await self._boards.of(await self._saves.commit(session, at_task(session, 0)))


def _setup(rules: Rules, deal: Deal) -> Setup:
    return Setup(Game.start(rules, deal.deck), deal.line, number=deal.number)


def _any_number() -> int:
    return chance.source.randrange(1_000_000_000)  # short enough to type
