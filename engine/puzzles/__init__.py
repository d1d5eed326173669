"""Small endings with every card shown, and a par that is proved. The compiled core loads on first use."""

import random
from typing import Any

from engine.building.puzzles.ideas import Fork, idea_of, slip_label
from engine.building.puzzles.puzzle import Puzzle, has_puzzles, in_presses
from engine.building.puzzles.themes import Theme, themes_of
from engine.building.rules import building
from engine.errors import EngineError
from engine.game import Game
from engine.rules.moves import cost
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.solver import Solution
from engine.wording import Phrase

__all__ = [
    "Fork",
    "Puzzle",
    "Theme",
    "cheapest_line",
    "cost",
    "has_puzzles",
    "idea_of",
    "in_presses",
    "key_fork",
    "own_fork",
    "slip",
    "slip_label",
    "studied",
    "tempting_fork",
    "themes_of",
    "try_puzzle",
]


def require_puzzles(rules: Rules, theme: Theme | None = None) -> None:
    """Raise EngineError unless the game has puzzles, and with this theme."""
    if not has_puzzles(rules):
        raise EngineError(Phrase("puzzle.none", game=rules))
    if theme and theme not in themes_of(rules):
        raise EngineError(Phrase("puzzle.no-twins", game=rules))


def cheapest_line(position: Position[Any], positions: int = 1_500_000) -> Solution:
    """A win of the lowest cost, or the proof that there is none. Unknown if that takes more positions."""
    from engine.building.puzzles import study

    require_puzzles(position.rules)
    return study.cheapest_line(position, positions)


def try_puzzle(rules: Rules, seed: bytes, theme: Theme | None = None) -> Puzzle | None:
    """One short, repeatable attempt at a puzzle of `rules.level`. On None, try another seed."""
    from engine.building.puzzles import making

    require_puzzles(rules, theme)
    return making.try_puzzle(building(rules), seed, theme or random.Random(seed).choice(themes_of(rules)))


def studied(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its themes and its rating."""
    from engine.building.puzzles import study

    return study.studied(puzzle)


def slip(game: Game[Any], par: int) -> int | None:
    """How many steps came before the one that lost par, if one did."""
    from engine.building.puzzles import study

    return study.slip(game, par)


def own_fork(puzzle: Puzzle, game: Game[Any]) -> Fork | None:
    """Where a player's line lost par, if it has, and what would have kept it."""
    from engine.building.puzzles import forks

    return forks.own_fork(puzzle, game)


def key_fork(puzzle: Puzzle, solved: Game[Any]) -> Fork | None:
    """The most tempting way to lose par along a player's own solution, if there is any."""
    from engine.building.puzzles import forks

    return forks.key_fork(puzzle, solved)


def tempting_fork(puzzle: Puzzle) -> Fork | None:
    """The most tempting way to lose par, if there is any."""
    from engine.building.puzzles import forks

    return forks.tempting_fork(puzzle)
