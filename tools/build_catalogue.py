"""Build the catalogue: python -m tools.build_catalogue assets/catalogue

Each attempt is numbered and repeats exactly. A build carries on after the deals that a file already has.
"""

import argparse
import itertools
import time
from collections.abc import Iterator
from pathlib import Path

from engine import catalogue
from engine.family import family_of
from engine.games import GAMES, get_rules
from engine.rules.shuffles import Deal, shuffle
from engine.rules.spec import Level, Rules
from engine.solver import SHUFFLES_PER_ATTEMPT

_FIRST_SHUFFLE = 100_000_000  # far from the numbers that players pick, and from those of the benchmarks
_SHUFFLES_PER_ENTRY = 1000 * SHUFFLES_PER_ATTEMPT
_POLISH = 2  # further searches for a shorter line
_SAVE_EVERY = 25  # deals


def make_entry(rules: Rules, index: int) -> Deal:
    """The catalogue's deal at this index. Entries and levels draw on separate shuffles."""
    make_deal = family_of(rules).searches.make_deal
    first = _FIRST_SHUFFLE + (index * len(Level) + list(Level).index(rules.level)) * _SHUFFLES_PER_ENTRY
    for start in range(first, first + _SHUFFLES_PER_ENTRY, SHUFFLES_PER_ATTEMPT):
        shuffles = (Deal(shuffle(rules, n), n) for n in range(start, start + SHUFFLES_PER_ATTEMPT))
        if deal := make_deal(rules, shuffles, b"catalogue:%d" % start, None, _POLISH):
            return deal
    raise SystemExit(f"No {rules.level} deal of {rules.name} came out of {_SHUFFLES_PER_ENTRY} shuffles.")


def build(rules: Rules, folder: Path, count: int) -> Iterator[int]:
    """Grow one file to `count` deals, saving and reporting its size as it goes."""
    path = folder / catalogue.file_name(rules)
    deals = catalogue.unpack(rules, path.read_bytes()) if path.exists() else []
    while len(deals) < count:
        indexes = range(len(deals), min(count, len(deals) + _SAVE_EVERY))
        deals += [make_entry(rules, index) for index in indexes]
        draft = path.with_suffix(".part")
        draft.write_bytes(catalogue.pack(deals))
        draft.replace(path)
        yield len(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="GAME")
    parser.add_argument("--levels", nargs="+", choices=list(map(str, Level)), default=list(Level))
    parser.add_argument("--count", type=int, default=500, help="deals for each game and level")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for game, level in itertools.product(args.games, args.levels):
        start = time.process_time()
        if sizes := list(build(get_rules(game, level), args.folder, args.count)):
            print(f"{game} {level}: {sizes[-1]} deals, {time.process_time() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main()
