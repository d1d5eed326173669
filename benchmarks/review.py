"""How long a review takes, through the real worker: of won games, and of games left half way."""

import argparse
import asyncio
import time
from statistics import median

from bot.play.games.review import review_of
from bot.play.searcher import Searcher
from engine import GAMES, Game, catalogue, get_rules


def _ignore(done: float) -> None:
    pass


async def _run(games: list[str], deals: int) -> None:
    searcher = Searcher()
    try:
        await review_of(Game.new("klondike-1", number=1), searcher, _ignore)  # for the worker to load
        for rules in map(get_rules, games):
            times = []
            for index in range(deals):
                deck, _, line = catalogue.entry(rules, index)
                game = Game.start(rules, deck, ((move,) for move in line[: len(line) // (1 + index % 2)]))
                start = time.monotonic()
                await review_of(game, searcher, _ignore)
                times.append(time.monotonic() - start)
            print(f"{rules.id}: median {median(times):.1f} s, slowest {max(times):.1f} s", flush=True)
    finally:
        await searcher.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--deals", type=int, default=4)
    args = parser.parse_args()
    asyncio.run(_run(args.games, args.deals))


if __name__ == "__main__":
    main()
