"""The share of plain shuffles that the solver wins, proves lost or leaves open, with 95% intervals."""

import argparse
import math
import statistics
import time
from collections import Counter

from engine import GAMES, Position, Rules, get_rules, shuffle
from engine.solver import Budget, Verdict, solve, warm_up


def wilson(count: int, total: int, z: float = 1.96) -> tuple[float, float]:
    share = count / total
    middle = share + z * z / (2 * total)
    spread = z * math.sqrt(share * (1 - share) / total + (z / (2 * total)) ** 2)
    return max(0, (middle - spread) / (1 + z * z / total)), (middle + spread) / (1 + z * z / total)


def measure(rules: Rules, deals: int, seconds: float) -> str:
    counts, times, positions, cpu = Counter[Verdict](), [], 0, time.process_time()
    for number in range(1, deals + 1):
        position, start = Position.deal(rules, shuffle(rules, number)), time.monotonic()
        solution = solve(position, Budget(seconds=seconds))
        times.append(time.monotonic() - start)
        counts[solution.verdict if times[-1] <= seconds else Verdict.UNKNOWN] += 1
        positions += solution.positions
    cpu = time.process_time() - cpu
    cells = [f"`{rules.id}`", str(deals), f"{seconds:g} s"]
    for verdict in Verdict:
        low, high = wilson(counts[verdict], deals)
        cells.append(f"{counts[verdict] / deals:.1%} ({100 * low:.1f}–{100 * high:.1f})")
    cells += [f"{1000 * statistics.median(times):.0f} ms", f"{min(1, cpu / sum(times)):.0%}"]
    return f"| {' | '.join(cells)} |  {positions / cpu / 1e6:.1f}M positions/s, slowest {max(times):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=100, help="the shuffles numbered from 1 to this")
    parser.add_argument("--seconds", type=float, default=2)
    args = parser.parse_args()
    warm_up()
    print("| game | deals | limit | won | lost | unknown | median time | share of a core |")
    for game in args.games:
        print(measure(get_rules(game), args.deals, args.seconds), flush=True)


if __name__ == "__main__":
    main()
