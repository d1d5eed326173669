"""A stand-in for the search worker that answers quickly, and the same in every run."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.play.searcher import QUICK_PROOF, Searcher
from engine import Deal, Game, Position, Rules, catalogue, coach, solver
from engine.puzzles import Puzzle, Theme
from engine.puzzles.shelf import shelf

T = TypeVar("T")

_BUDGET = solver.Budget(positions=20_000, megabytes=8)
_COACH_PLANS = 2


class RepeatableSearcher(Searcher):
    """Runs the real searches in this process, limited by positions and not by time.

    Deals and puzzles are taken from those that ship, and the coach plays only the start of its games.
    """

    def warm_up(self) -> None:
        pass

    async def has_room(self, player: int) -> bool:
        return True

    async def ask(self, player: int, function: Callable[..., T], *args: object) -> T:
        return function(*args)

    async def promptly(self, function: Callable[..., T], *args: object) -> T:
        return function(*args)

    async def in_turn(self, function: Callable[..., T], *args: object) -> T:
        return function(*args)

    def aside(self, keep: Callable[[T], object], function: Callable[..., T], *args: object) -> None:
        keep(function(*args))

    async def solve(self, player: int, position: Position, seconds: float) -> solver.Solution:
        return solver.solve(position, _BUDGET)

    async def solve_if_idle(self, position: Position) -> solver.Solution:
        return solver.solve(position, QUICK_PROOF)

    async def try_deal(self, rules: Rules, seed: bytes) -> Deal:
        return catalogue.entry(rules, random.Random(seed).randrange(catalogue.size(rules)))

    async def early_deal(self, rules: Rules, seeds: Sequence[bytes]) -> Deal:
        return await self.try_deal(rules, seeds[0])

    async def try_puzzle(self, rules: Rules, seed: bytes, theme: Theme) -> Puzzle:
        return random.Random(seed).choice([puzzle for puzzle in shelf(rules) if puzzle.theme is theme])

    async def coach_plays(self, game: Game) -> Game:
        return coach.play(game, _COACH_PLANS)

    async def looks_winnable(self, game: Game) -> bool:
        return True
