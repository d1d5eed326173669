"""How a player that the grading has never seen fares on the catalogue's levels."""

import argparse
import itertools
import statistics
from typing import Any

from benchmarks import check_player
from engine import GAMES, Level, Position, Rules, catalogue, get_rules, shuffle
from engine.building.rules import BuildingRules, building


def neighbours(positions: list[Position[Any]]) -> float:
    """The share of cards that lie next to a neighbour in their suit, in a column or in the stock."""
    piles = [pile for p in positions for pile in (p.stock, *(down + up for down, up in p.columns))]
    pairs = [pair for pile in piles for pair in itertools.pairwise(pile)]
    return sum(a.suit == b.suit and abs(a.rank - b.rank) == 1 for a, b in pairs) / len(pairs)


def measure(game: Rules, deals: int) -> str:
    wins, homes, eased, patterns = [], [], [], []
    for level in Level:
        rules = building(get_rules(game.id, level))
        entries = [catalogue.entry(rules, index) for index in range(catalogue.size(rules))]
        starts = [Position.deal(rules, entry.deck) for entry in entries]
        ends = [check_player.play(start) for start in starts[:deals]]
        wins.append(statistics.mean(end.won for end in ends))
        homes.append(statistics.mean(end.home for end in ends))
        eased.append(statistics.mean(entry.number is None for entry in entries))
        patterns.append(neighbours(starts))
    plain = neighbours([Position.deal(game, shuffle(game, number)) for number in range(500)])
    met = wins[0] >= max(0.3, 2 * wins[1]) and homes[2] <= homes[1] - 10
    cells = (
        f"`{game.id}`",
        " / ".join(f"{share:.0%}" for share in wins),
        " / ".join(f"{home:.0f}" for home in homes),
        "yes" if met else "no",
        " / ".join(f"{share:.0%}" for share in eased[:2]),
        " / ".join(f"{share:.1%}" for share in (*patterns[:2], plain)),
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", default=[name for name in GAMES if isinstance(GAMES[name], BuildingRules)]
    )
    parser.add_argument("--deals", type=int, default=100, help="how many of each level are played")
    args = parser.parse_args()
    print(
        "| game | won: E / N / H | home: E / N / H | targets met | eased: E / N | neighbours: E / N / plain |"
    )
    for game in args.games:
        print(measure(GAMES[game], args.deals), flush=True)


if __name__ == "__main__":
    main()
