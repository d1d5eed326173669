"""Make the puzzles that ship: python -m tools.build_puzzles assets/puzzles"""

import argparse
import itertools
import lzma
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from engine import GAMES, Level, Rules, get_rules
from engine.building.puzzles.making import try_starter
from engine.building.rules import building
from engine.puzzles import Puzzle, themes_of
from engine.puzzles.shelf import file_name, made, puzzle_games, starters_file_name

_STARTERS = "starters"
_BAND = 50  # rating points; each band gets its share of the starters
_EASIEST_DAILY = 650  # about the lowest rating of an Easy puzzle
_STARTER_ATTEMPTS = 30_000


def _of_level(rules: Rules, count: int) -> Iterable[Puzzle]:
    themes = itertools.cycle(themes_of(rules))
    return (made(rules, b"shelf:%d" % number, next(themes)) for number in range(count))


def _starters(rules: Rules, count: int) -> Iterable[Puzzle]:
    """Spread evenly over the ratings below those of the dailies."""
    bands: dict[int, list[Puzzle]] = defaultdict(list)
    share = count * _BAND // _EASIEST_DAILY
    for number in range(_STARTER_ATTEMPTS):
        puzzle = try_starter(building(rules), b"starter:%d" % number)
        if puzzle and puzzle.rating is not None and puzzle.rating < _EASIEST_DAILY:
            band = bands[puzzle.rating // _BAND]
            if len(band) < share and puzzle not in band:
                band.append(puzzle)
    return (puzzle for _, band in sorted(bands.items()) for puzzle in band)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=puzzle_games(), metavar="GAME")
    parser.add_argument("--levels", nargs="+", choices=[_STARTERS, *Level], default=[_STARTERS, *Level])
    parser.add_argument("--count", type=int, default=100, help="puzzles for each game and level")
    args = parser.parse_args()
    for game, level in itertools.product(args.games, args.levels):
        if level == _STARTERS:
            name = starters_file_name(game)
            puzzles = _starters(get_rules(game, Level.EASY), 2 * args.count)
        else:
            name = file_name(get_rules(game, level))
            puzzles = _of_level(get_rules(game, level), args.count)
        text = "".join(f"{puzzle.to_json()}\n" for puzzle in puzzles)
        (args.folder / name).write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    main()
