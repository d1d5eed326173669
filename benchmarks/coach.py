"""How often the coach wins the plain shuffles from 1 on, how long it takes, and how true its chance is."""

import argparse
import json
import math
import random
import time
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np

from benchmarks.solver import wilson
from engine import GAMES, Game, Rules, coach, get_rules, shuffle

_FITTED_FROM = 7_000_000


class Asked(NamedTuple):
    chance: float
    unshown: float
    seconds: float
    won: bool = False


def one_game(rules: Rules, number: int, share: float) -> tuple[bool, float, list[Asked]]:
    """Whether it won, its CPU time, and its chance at some of its decisions."""
    game, rng, seconds, asked = Game.start(rules, shuffle(rules, number)), random.Random(number), 0.0, []
    while not game.position.won:
        start = time.process_time()
        after = coach.play(game, 1)
        seconds += (took := time.process_time() - start)
        if rng.random() < share and game.unshown:
            start, chance = time.process_time(), coach.counsel(coach.Sight.of(game)).chance
            asked.append(Asked(chance, game.unshown / len(rules.pack), took + time.process_time() - start))
        if after is game:
            break
        game = after
    return game.position.won, seconds, [ask._replace(won=game.position.won) for ask in asked]


def fit(asked: list[Asked], file: Path) -> None:
    """Correct a game's calibration by logistic regression, with a pull towards leaving it as it is."""
    known = np.array(
        [(math.log((ask.chance + 0.005) / (1.005 - ask.chance)), ask.unshown, 1) for ask in asked]
    ).T
    won, same = np.array([ask.won for ask in asked]), np.array([1.0, 0, 0])
    found = same.copy()
    for _ in range(30):
        chance = 1 / (1 + np.exp(-found @ known))
        curve = (known * chance * (1 - chance)) @ known.T + 2 * np.eye(3)
        found += 0.5 * np.linalg.solve(curve, known @ (won - chance) - 2 * (found - same))
    before = np.array(json.loads(file.read_text("utf-8")) if file.exists() else same)
    file.write_text(f"{(found[0] * before + found * (1 - same)).round(3).tolist()}\n", "utf-8")


def report(asked: list[Asked]) -> None:
    times = sorted(ask.seconds for ask in asked)
    brier = mean((ask.chance - ask.won) ** 2 for ask in asked)
    print(f"{len(times)} hints: 95% within {times[len(times) * 95 // 100]:.3f} s; Brier score {brier:.3f}")
    for fifth in range(5):
        if found := [ask for ask in asked if min(int(ask.chance * 5), 4) == fifth]:
            said, won = mean(ask.chance for ask in found), mean(ask.won for ask in found)
            print(f"  chance from {fifth * 20}%: {len(found)} times, said {said:.0%}, won {won:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--asked", type=float, default=0.1, help="the share of decisions that give a chance")
    parser.add_argument("--fit", type=Path, metavar="FOLDER", help="calibrate the chance, on other shuffles")
    args = parser.parse_args()
    for rules in map(get_rules, args.games):
        one_game(rules, 0, 1 / 20)  # for its searches to load
        first = _FITTED_FROM if args.fit else 1
        games = [one_game(rules, number, args.asked) for number in range(first, first + args.deals)]
        wins, asked = sum(game[0] for game in games), [ask for *_, asks in games for ask in asks]
        low, high = wilson(wins, args.deals)
        print(
            f"| `{rules.id}` | {args.deals} | {wins / args.deals:.1%} ({100 * low:.0f}–{100 * high:.0f}) "
            f"| {mean(game[1] for game in games):.2f} s |"
        )
        if asked and args.fit:
            fit(asked, args.fit / f"{rules.id}.fit.json")
        elif asked:
            report(asked)


if __name__ == "__main__":
    main()
