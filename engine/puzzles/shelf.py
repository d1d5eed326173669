"""The puzzles that ship with the package. `python -m engine.puzzles.shelf assets/puzzles` makes them."""

import itertools
import lzma
import random
import sys
from functools import cache
from importlib import resources
from pathlib import Path

from engine.errors import EngineError
from engine.puzzles import try_puzzle
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import Theme, themes_of
from engine.rules.games import get_rules
from engine.rules.spec import Level, Rules
from engine.wording import Phrase

PUZZLE_GAMES = ("harp", "big-harp", "klondike-1")
_COUNT = 100


@cache
def shelf(rules: Rules) -> tuple[Puzzle, ...]:
    packed = (resources.files("assets") / "puzzles" / f"{rules.id}.{rules.level}.xz").read_bytes()
    return tuple(map(Puzzle.parse, lzma.decompress(packed).decode().splitlines()))


@cache
def first_puzzle() -> Puzzle:
    """A newcomer's: one deck, few cards, and a solution with every kind of move."""
    return Puzzle.parse((resources.files("assets") / "puzzles" / "first.json").read_text("utf-8"))


def made(rules: Rules, seed: bytes, theme: Theme | None = None) -> Puzzle:
    """The first puzzle that a seed leads to. It keeps to one theme, or the easily made would prevail."""
    theme = theme or random.Random(seed).choice(themes_of(rules))
    for attempt in range(1000):
        if puzzle := try_puzzle(rules, b"%d:%b" % (attempt, seed), theme):
            return puzzle
    raise EngineError(Phrase("puzzle.none", game=rules))


if __name__ == "__main__":
    for listed in itertools.starmap(get_rules, itertools.product(PUZZLE_GAMES, Level)):
        themes = itertools.cycle(themes_of(listed))
        puzzles = (made(listed, b"shelf:%d" % number, next(themes)) for number in range(_COUNT))
        text = "".join(f"{puzzle.to_json()}\n" for puzzle in puzzles)
        (Path(sys.argv[1]) / f"{listed.id}.{listed.level}.xz").write_bytes(lzma.compress(text.encode()))
