"""A stand-in for the search worker that answers quickly, and the same in every run."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from bot.play.contests.dealer import first_deal
from bot.play.searcher import Searcher, Urgency
from engine import Deal, Position, Rules, catalogue, coach, puzzles, solver
from engine.games import listed
from engine.puzzles import Puzzle, Theme
from engine.puzzles.shelf import shelf

T = TypeVar("T")

_BUDGET = solver.Budget(positions=20_000, megabytes=8)
_COACH_MOVES = 4  # after so many it stops


class InProcessSearcher(Searcher):
    """Calls each function in this process, or the one that `stand_ins` has in its place."""

    def __init__(self) -> None:
        super().__init__()
        self.stand_ins: dict[object, Callable[..., Any]] = {}

    def warm_up(self) -> None:
        pass

    async def has_room(self, player: int | None) -> bool:
        return True

    async def run(
        self, urgency: Urgency, function: Callable[..., T], *args: object, player: int | None = None
    ) -> T:
        call = partial(function, *args)  # which also unwraps a function that is a partial itself
        chosen: Callable[..., T] = self.stand_ins.get(call.func, call.func)
        return chosen(*call.args, **call.keywords)


class RepeatableSearcher(InProcessSearcher):
    """The real searches, limited by positions and not by time.

    Deals and puzzles are taken from those that ship, and the coach plays only the start of its games.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stand_ins = {
            solver.solve: _solve,
            solver.try_deal: _shipped_deal,
            solver.house_deal: lambda rules, first: Deal(catalogue.entry(listed(rules), first).deck),
            first_deal: _first_shipped_deal,
            puzzles.try_puzzle: shipped_puzzle,
            coach.play: lambda game, plans: (
                coach.play(game, plans) if game.move_count < _COACH_MOVES else game
            ),
            coach.looks_winnable: lambda game: True,
        }


def shipped_puzzle(rules: Rules, seed: bytes, theme: Theme) -> Puzzle:
    return random.Random(seed).choice([puzzle for puzzle in shelf(rules) if puzzle.theme is theme])


def _solve(position: Position, budget: solver.Budget) -> solver.Solution:
    return solver.solve(position, budget if budget.seconds is None else _BUDGET)


def _shipped_deal(rules: Rules, seed: bytes) -> Deal:
    return catalogue.entry(rules, random.Random(seed).randrange(catalogue.size(rules)))


def _first_shipped_deal(rules: Rules, seeds: Sequence[bytes]) -> Deal:
    return _shipped_deal(rules, seeds[0])
