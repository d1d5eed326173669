"""The solver beside others: Freecell Solver, and published verdicts."""

import argparse
import json
import resource
import shutil
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path

from engine import Position, Record, get_rules, shuffle
from engine.building.rules import building
from engine.building.solver import find_steps
from engine.rules.position import automatic_moves
from engine.search.budget import Meter
from engine.solver import Budget, Verdict, solve, warm_up

PEER = "freecell-solver-range-parallel-solve"


def freecell(deals: int, every: int) -> None:
    rules, seconds, others, lengths, whole = building(get_rules("freecell")), 0.0, {}, [], 0.0
    warm_up()
    for number in range(1, deals + 1):
        dealt = Position.deal(rules, shuffle(rules, number))
        start = time.process_time()
        found = find_steps(dealt.play_all(automatic_moves(dealt)), Meter(Budget(seconds=10)))
        seconds += (searched := time.process_time()) - start
        if isinstance(found, Verdict):
            others[number] = found.value
        elif number % every == 0:
            lengths.append(len(solve(dealt, Budget(seconds=10)).moves))
            whole += time.process_time() - searched
    print(f"Search: {seconds:.1f} s of CPU. Not won: {others}")
    print(
        f"{len(lengths)} shortened and replayed lines: median {statistics.median(lengths):g} moves, ", end=""
    )
    print(f"{1000 * whole / len(lengths):.0f} ms each")
    if shutil.which(PEER):
        subprocess.run([PEER, "1", str(deals), str(deals), "-l", "lg"], check=True, capture_output=True)
        peer = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        print(f"Freecell Solver: {peer:.1f} s of CPU. Ratio: {seconds / peer:.2f}")


def klondike() -> None:
    rules = get_rules("klondike-3")
    warm_up()
    start = time.process_time()
    deals = (Position.deal(rules, shuffle(rules, number)) for number in range(1, 301))
    verdicts = Counter(solve(deal, Budget(seconds=2)).verdict.value for deal in deals)
    print(f"{dict(verdicts)}, {time.process_time() - start:.1f} s of CPU")


def known(file: Path) -> None:
    counts = Counter[str]()
    for number, row in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        verdict = solve(Record.parse(row).opening.position, Budget(seconds=2)).verdict
        kind = (
            "right"
            if verdict == json.loads(row)["expect"]
            else "unknown"
            if verdict is Verdict.UNKNOWN
            else "WRONG"
        )
        counts[kind] += 1
        if kind != "right":
            print(f"row {number}: {kind}")
    print(dict(counts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    works = parser.add_subparsers(required=True)
    work = works.add_parser("freecell")
    work.add_argument("--deals", type=int, default=32_000)
    work.add_argument("--every", type=int, default=16, help="shorten the line of every so many deals")
    work.set_defaults(run=lambda args: freecell(args.deals, args.every))
    work = works.add_parser("klondike")
    work.set_defaults(run=lambda args: klondike())
    work = works.add_parser("known")
    work.add_argument("file", type=Path, help="a record in each row, with the verdict under `expect`")
    work.set_defaults(run=lambda args: known(args.file))
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
