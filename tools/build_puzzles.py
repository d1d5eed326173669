"""Make the puzzles that ship: python -m tools.build_puzzles assets/puzzles"""

import argparse
import itertools
import lzma
from pathlib import Path

from engine import GAMES, Level, get_rules
from engine.puzzles import themes_of
from engine.puzzles.shelf import file_name, made, puzzle_games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=puzzle_games(), metavar="GAME")
    parser.add_argument("--count", type=int, default=100, help="puzzles for each game and level")
    args = parser.parse_args()
    for game, level in itertools.product(args.games, Level):
        rules = get_rules(game, level)
        themes = itertools.cycle(themes_of(rules))
        puzzles = (made(rules, b"shelf:%d" % number, next(themes)) for number in range(args.count))
        text = "".join(f"{puzzle.to_json()}\n" for puzzle in puzzles)
        (args.folder / file_name(rules)).write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    main()
