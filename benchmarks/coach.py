"""How often the coach wins the plain shuffles from 1 on, how long it takes, and how true its chance is."""

import argparse
import random
import time
from statistics import mean

from benchmarks.solver import wilson
from engine import GAMES, Game, Rules, coach, get_rules, shuffle, solver

_ASKED_SHARE = 0.08


def one_game(rules: Rules, number: int) -> tuple[bool, float, list[tuple[float, float]]]:
    """Whether it won and its CPU time; and at some decisions, the chance and the time."""
    game, rng, seconds, asked = Game.start(rules, shuffle(rules, number)), random.Random(number), 0.0, []
    while not game.position.won:
        start = time.process_time()
        after = coach.play(game, 1)
        seconds += (took := time.process_time() - start)
        if rng.random() < _ASKED_SHARE and game.unshown:
            start, chance = time.process_time(), coach.counsel(coach.Sight.of(game)).chance
            asked.append((chance, took + time.process_time() - start))
        if after is game:
            break
        game = after
    return game.position.won, seconds, asked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=1, help="to fit and to check on different shuffles")
    args, asked = parser.parse_args(), []
    solver.warm_up()
    for rules in map(get_rules, args.games):
        games = [one_game(rules, number) for number in range(args.first, args.first + args.deals)]
        asked += [(*ask, won) for won, _, asks in games for ask in asks]
        wins, seconds = sum(game[0] for game in games), mean(game[1] for game in games)
        low, high = wilson(wins, args.deals)
        print(
            f"| `{rules.id}` | {args.deals} | {wins / args.deals:.1%} ({100 * low:.0f}–{100 * high:.0f}) "
            f"| {seconds:.1f} s |",
            flush=True,
        )
    times = sorted(seconds for _, seconds, _ in asked)
    print(f"{len(times)} pieces of advice: 95% within {times[len(times) * 95 // 100]:.2f} s")
    for fifth in range(5):
        if found := [(chance, won) for chance, _, won in asked if min(int(chance * 5), 4) == fifth]:
            said, won_then = mean(chance for chance, _ in found), mean(won for _, won in found)
            print(f"chance from {fifth * 20}%: {len(found)} times, said {said:.0%}, won {won_then:.0%}")


if __name__ == "__main__":
    main()
