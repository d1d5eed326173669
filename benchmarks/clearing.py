"""The games that clear: the search beside published verdicts, and a player who takes any card that fits."""

import argparse
import json
import random
import time
from collections import Counter
from pathlib import Path
from statistics import mean

from engine import DRAW, GAMES, ClearingRules, Game, Level, Position, Record, catalogue, get_rules
from engine.solver import Budget, Solution, Verdict, solve


def timed(position: Position) -> tuple[Solution, float]:
    start = time.process_time()
    return solve(position, Budget(seconds=2)), time.process_time() - start


def known(file: Path) -> None:
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    found = [timed(Record.parse(json.dumps(row)).opening.position) for row in rows]
    pairs = [(row, solution) for row, (solution, _) in zip(rows, found, strict=True)]
    decided = [
        row["verdict"] == solution.verdict for row, solution in pairs if solution.verdict != Verdict.UNKNOWN
    ]
    longer = [len(solution.moves) / row["shortest"] - 1 for row, solution in pairs if solution.moves]
    print(
        f"{len(decided)} of {len(rows)} decided, {decided.count(False)} wrongly, in a mean of "
        f"{1000 * mean(seconds for _, seconds in found):.1f} ms. Wins are longer than the shortest by a "
        f"mean of {mean(longer):.1%} and at most {max(longer):.1%}."
    )


def takes_any(position: Position, rng: random.Random) -> bool:
    while not position.won and (moves := position.legal_moves()):
        position = position.play(rng.choice([move for move in moves if move != DRAW] or moves))
    return position.won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--known", type=Path, help="a record in each row, with its `verdict` and `shortest`")
    args, rng = parser.parse_args(), random.Random(1)
    for game in (rules.id for rules in GAMES.values() if isinstance(rules, ClearingRules)):
        shuffles = [Game.new(game, number=number).position for number in range(1001)]
        found = list(map(timed, shuffles))[1:]
        levels = (
            mean(
                takes_any(Position.deal(rules, catalogue.entry(rules, index).deck), rng)
                for index in range(catalogue.size(rules))
            )
            for rules in (get_rules(game, level) for level in Level)
            if catalogue.size(rules)
        )
        print(
            f"{game}: {dict(Counter(solution.verdict.value for solution, _ in found))} in a mean of "
            f"{1000 * mean(seconds for _, seconds in found):.1f} ms. Taking any card wins "
            f"{mean(takes_any(position, rng) for position in shuffles[1:501]):.1%} of 500; by level",
            *(f"{share:.1%}" for share in levels),
        )
    if args.known:
        known(args.known)


if __name__ == "__main__":
    main()
