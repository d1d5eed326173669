"""Check the solver's verdicts against brute force, on packs small enough to search without any pruning."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator

from engine import BuildingRules, Position
from engine.building.compiled import slots
from support.small_packs import (
    brute_force,
    complete_search,
    klondikes,
    outline_search,
    positions,
    small_house_rules,
    small_rules,
)


def _loss(position: Position[BuildingRules]) -> str:
    """A win is proved by its line, so brute force is spent on the losses."""
    return {None: "too large", False: "lost, and brute force agrees", True: "WRONG"}[brute_force(position)]


def by_columns(position: Position[BuildingRules]) -> Iterator[str]:
    found = complete_search(position)
    yield "won" if found else "too large" if found is None else _loss(position)
    if found and complete_search(position, slots.BORROW) is False:
        yield "won only by borrowing"


def by_outlines(position: Position[BuildingRules]) -> Iterator[str]:
    found, other = outline_search(position, position.rules.draw), complete_search(position)
    if None in (found, other):
        yield "too large"
    elif found != other or (found and not outline_search(position, 1)):
        yield "WRONG"
    else:
        yield "won" if found else _loss(position).replace("too large", "lost, and the complete search agrees")


def check(
    judge: Callable[[Position[BuildingRules]], Iterator[str]], games: list[BuildingRules], deals: int
) -> int:
    counts = Counter[str]()
    for position in (p for rules in games for number in range(deals) for p in positions(rules, number)):
        counts.update(found := list(judge(position)))
        if "WRONG" in found:
            print(position)
    print(f"{judge.__name__}, {len(games)} sets of rules: {dict(counts)}", flush=True)
    return counts["WRONG"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--deals", type=int, default=30, help="for each set of rules; five times as many for outlines"
    )
    deals = parser.parse_args().deals
    raise SystemExit(
        check(by_outlines, klondikes(), 5 * deals)
        + check(by_columns, small_rules() + small_house_rules(), deals)
        > 0
    )


if __name__ == "__main__":
    main()
