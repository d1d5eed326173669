"""How long a board's dead-end check takes, and how many dead ends it finds of those that the worker does."""

import argparse
import gc
import random
import time

from engine import DRAW, GAMES, Game
from engine.building.advice.guesses import is_dead_end
from engine.building.rules import BuildingRules
from engine.family import QUICK_CHECK, family_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    deals, check = parser.parse_args().deals, is_dead_end.__wrapped__
    gc.freeze()  # as in the bot
    print("| game | positions | longest check | dead ends | found at a glance |\n|---|---|---|---|---|")
    for name in (game for game, rules in GAMES.items() if isinstance(rules, BuildingRules)):
        times, dead, seen = [], 0, 0
        for number in range(1, deals + 1):
            game, rng, aimless = Game.new(name, number=number), random.Random(number), 0
            # Best guesses lead to where games get stuck, and a few random moves go on from there.
            while aimless < 10 and game.move_count < 600 and (legal := game.position.legal_moves()):
                guess = () if aimless else family_of(game.rules).guess(game.position, game.unseen)
                aimless += not guess
                game = game.play(guess[: guess.count(DRAW) or 1] or [rng.choice(legal)], auto=True)
                start = time.process_time()
                glance = check(game.position, game.unseen, QUICK_CHECK)
                times.append(time.process_time() - start)
                if aimless == 1:
                    dead, seen = dead + bool(check(game.position, game.unseen)), seen + bool(glance)
        print(f"| `{name}` | {len(times)} | {1000 * max(times):.1f} ms | {dead} | {seen} |", flush=True)


if __name__ == "__main__":
    main()
