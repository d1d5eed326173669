"""Small endings with every card shown, and a par that is proved. The compiled core loads on first use."""

import random

from engine import solver
from engine.building.puzzles.puzzle import Puzzle, has_puzzles, in_presses
from engine.building.puzzles.themes import Theme, themes_of
from engine.errors import EngineError
from engine.game import Game
from engine.rules.moves import cost
from engine.rules.position import Position, automatic_moves
from engine.rules.spec import Rules
from engine.solver import Budget, Solution, Verdict
from engine.wording import Phrase

__all__ = [
    "Puzzle",
    "Theme",
    "cheapest_line",
    "cost",
    "has_puzzles",
    "in_presses",
    "slip",
    "studied",
    "themes_of",
    "try_puzzle",
]


def require_puzzles(rules: Rules, theme: Theme | None = None) -> None:
    """Raise EngineError unless the game has puzzles, and with this theme."""
    if not has_puzzles(rules):
        raise EngineError(Phrase("puzzle.none", game=rules))
    if theme and theme not in themes_of(rules):
        raise EngineError(Phrase("puzzle.no-twins", game=rules))


def cheapest_line(position: Position, positions: int = 1_500_000) -> Solution:
    """A win of the lowest cost, or the proof that there is none. Unknown if that takes more positions."""
    from engine.building.compiled.cheapest import ParSearch
    from engine.building.puzzles.study import MOST_COST

    require_puzzles(position.rules)
    any_win = solver.solve(position, Budget(positions=positions // 4))
    if any_win.verdict is Verdict.UNWINNABLE or (
        any_win.verdict is Verdict.WINNABLE and not cost(any_win.moves)
    ):
        return any_win
    opening = automatic_moves(position)
    search = ParSearch(position.play_all(opening), positions)
    if search.lowest(MOST_COST) is None:
        return Solution(Verdict.UNKNOWN)
    return Solution(Verdict.WINNABLE, opening + search.line())


def try_puzzle(rules: Rules, seed: bytes, theme: Theme | None = None) -> Puzzle | None:
    """One short, repeatable attempt at a puzzle of `rules.level`. On None, try another seed."""
    from engine.building.puzzles import making

    require_puzzles(rules, theme)
    return making.try_puzzle(rules, seed, theme or random.Random(seed).choice(themes_of(rules)))


def studied(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its themes and its rating."""
    from engine.building.puzzles import study

    return study.studied(puzzle)


def slip(game: Game, par: int) -> int | None:
    """How many steps came before the one that lost par, if one did."""
    from engine.building.puzzles import study

    return study.slip(game, par)
