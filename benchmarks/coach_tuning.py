"""Tunes the weights that the coach plans by, with an evolution strategy on shuffles that no figure uses."""

import argparse
import json
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import numpy as np

from engine import GAMES, Position, get_rules, shuffle
from engine.building.advice.training import game_of, habits, network_of
from engine.building.compiled import planner
from engine.building.compiled.packing import pack_position
from engine.building.rules import BuildingRules, building
from engine.search.jit import Array

_FIRST_SHUFFLE, _SHUFFLES = 5_000_000, 3000
_PAIRS, _GAMES = 20, 40


def _named(start: dict[str, int], weights: Array) -> dict[str, int]:
    """A move must cost something, or the search would go in circles. The budgets are not tuned."""
    found = dict(zip(start, weights.round().astype(int).tolist(), strict=True))
    found |= {name: max(found[name], 1) for name in ("press", "committing", "trust")}
    return found | {name: start[name] for name in ("depth", "trials")}


def tune(rules: BuildingRules, start: dict[str, int], seconds: float, positions: int) -> dict[str, int]:
    deals = [Position.deal(rules, shuffle(rules, _FIRST_SHUFFLE + number)) for number in range(_SHUFFLES)]
    states, none, rng = (
        list(map(pack_position, deals)),
        np.zeros(0, np.int8),
        np.random.default_rng(positions),
    )

    memory, worths = planner.memory(), np.zeros(_SHUFFLES, np.int64)

    def worth(weights: Array, games: Sequence[int]) -> float:
        tried = _named(start, weights)
        for game in games:
            planner.play_out(
                game_of(rules, deals[game].base, tried), network_of(rules.id), *memory, states[game], none,
                len(deals[game].stock), np.zeros(0, np.int64), positions, 400, 0, worths[game : game + 1],
            )  # fmt: skip
        return mean(int(worths[game] == planner.WIN) for game in games)

    weights = np.array(list(start.values()), float)
    before, end, momentum = worth(weights, range(1000)), time.process_time() + seconds, np.zeros(len(weights))
    while (left := (end - time.process_time()) / seconds) > 0:
        games, spread = rng.choice(_SHUFFLES, _GAMES).tolist(), 30 + 0.3 * abs(weights)
        nudges = rng.standard_normal((_PAIRS, len(weights)))
        gains = np.array(
            [
                worth(weights + nudge * spread, games) - worth(weights - nudge * spread, games)
                for nudge in nudges
            ]
        )
        momentum = 0.5 * momentum + gains @ nudges / (gains.std() * _PAIRS + 1e-9)
        weights += (0.15 + 0.55 * left) * momentum * spread
    print(
        f"{rules.id}: the plans alone won {before:.1%}, and win {worth(weights, range(1000)):.1%}",
        flush=True,
    )
    return _named(start, weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--like", choices=GAMES, help="start from this game's weights")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--positions", type=int, default=400, help="for each plan")
    args = parser.parse_args()
    for rules in map(get_rules, args.games):
        tuned = tune(
            building(rules),
            habits(building(get_rules(args.like)) if args.like else rules),
            args.seconds,
            args.positions,
        )
        (args.folder / f"{rules.id}.json").write_text(json.dumps(tuned) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
