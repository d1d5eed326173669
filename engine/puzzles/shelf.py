"""The puzzles that ship with the package. `python -m tools.build_puzzles` makes them."""

import lzma
import random
from functools import cache
from importlib import resources

from engine.building.puzzles.puzzle import Puzzle
from engine.building.puzzles.themes import Theme, themes_of
from engine.errors import EngineError
from engine.games import GAMES
from engine.puzzles import try_puzzle
from engine.rules.spec import Rules
from engine.wording import Phrase

_FOLDER = resources.files("assets") / "puzzles"


def file_name(rules: Rules) -> str:
    return f"{rules.id}.{rules.level}.xz"


@cache
def puzzle_games() -> tuple[str, ...]:
    """The ids of the games of which puzzles ship."""
    return tuple(game for game, rules in GAMES.items() if (_FOLDER / file_name(rules)).is_file())


@cache
def shelf(rules: Rules) -> tuple[Puzzle, ...]:
    """The shipped puzzles of one game and level."""
    return _read(file_name(rules))


def starters_file_name(game: str) -> str:
    return f"{game}.starters.xz"


@cache
def starters(game: str) -> tuple[Puzzle, ...]:
    """The shipped puzzles of a game that are easier than any daily. They count as Easy."""
    return _read(starters_file_name(game))


def _read(name: str) -> tuple[Puzzle, ...]:
    packed = (_FOLDER / name).read_bytes()
    return tuple(map(Puzzle.parse, lzma.decompress(packed).decode().splitlines()))


@cache
def lessons() -> tuple[Puzzle, ...]:
    """A newcomer's puzzles, in their order. Each has few choices, and adds one idea."""
    return tuple(map(Puzzle.parse, (_FOLDER / "lessons.jsonl").read_text("utf-8").splitlines()))


def made(rules: Rules, seed: bytes, theme: Theme | None = None) -> Puzzle:
    """The first puzzle that a seed leads to. It keeps to one theme, or the easily made would prevail."""
    theme = theme or random.Random(seed).choice(themes_of(rules))
    for attempt in range(1000):
        if puzzle := try_puzzle(rules, b"%d:%b" % (attempt, seed), theme):
            return puzzle
    raise EngineError(Phrase("puzzle.none", game=rules))
