"""Tune the quick search's weights with an evolution strategy, and print a row for `solver/score.py`.

Each step plays the same shuffles with the weights nudged one way and the opposite way. The shuffles are
numbered from a million on, far from those that `benchmarks.solver` reports.
"""

import argparse
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine import Position, get_rules, shuffle
from engine.building.compiled import slots
from engine.building.compiled.lines import Line
from engine.building.compiled.packing import pack_game, pack_position
from engine.building.compiled.quick import QuickRun
from engine.building.compiled.weights import Weights, weights_for
from engine.building.rules import BuildingRules, building
from engine.rules.position import automatic_moves
from engine.search.budget import WON, Meter, drive
from engine.search.jit import Array
from engine.solver import Budget

FIRST_SHUFFLE = 1_000_000


class Aims(NamedTuple):
    width: int
    thrift: float
    haste: float
    pairs: int


def reward(
    rules: BuildingRules, position: Position[BuildingRules], weights: Array, aims: Aims
) -> tuple[float, bool]:
    """About 1 for a win and up to a half for getting far, less the price of presses and positions."""
    game = pack_game(rules, position.base, slots.QUICK, weights.round().astype(int).tolist())
    state, meter = pack_position(position), Meter(Budget(positions=20_000_000))
    run = QuickRun(game, state, aims.width, meter.bytes)
    won, price = drive(run, meter) == WON, aims.haste * meter.positions
    if won:
        presses = Line(game, state, run.line()).presses if aims.thrift else 0
        return 1 - aims.thrift * (presses - len(rules.pack)) - price, True
    states = run.states()[:, slots.DOWN : slots.HOME + 1]
    cleared = states[:, -1] - states[:, : len(rules.columns)].sum(axis=1) + position.face_down
    return 0.5 * float(cleared.max()) / (len(rules.pack) + position.face_down) - price, False


def tune(games: Sequence[BuildingRules], first: Weights, aims: Aims, seconds: float, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    weights = np.array(first, float)
    in_use = weights != 0
    reward(games[0], Position.deal(games[0], shuffle(games[0], 0)), weights, aims)  # compiles
    number, start, wins = FIRST_SHUFFLE * (seed + 1), time.process_time(), list[bool]()
    while (elapsed := (time.process_time() - start) / seconds) < 1:
        spread = (0.25 * np.abs(weights) + 8) * in_use
        spread[0] = 0.25 * weights[0] + 1
        nudges, gains = rng.standard_normal((aims.pairs, len(weights))), []
        for nudge in nudges:
            number += 1
            rules = games[number % len(games)]
            position = Position.deal(rules, shuffle(rules, number))
            position = position.play_all(automatic_moves(position))
            up, down = (reward(rules, position, weights + way * spread * nudge, aims) for way in (1, -1))
            gains.append(up[0] - down[0])
            wins += [up[1], down[1]]
        slope = np.array(gains) @ nudges / (np.linalg.norm(gains) + 1e-9)
        weights += (0.25 - 0.2 * elapsed) * spread * slope
        weights[0] = max(weights[0], 1)
    shares = " ".join(f"{part.mean():.0%}" for part in np.array_split(np.array(wins), 6))
    print(f"# {len(wins)} searches, won as tuning went on: {shares}")
    return Weights(*weights.round().astype(int).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="games that share a row of weights")
    parser.add_argument("--width", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--thrift", type=float, default=0.002, help="the price of a press, in wins")
    parser.add_argument("--haste", type=float, default=0, help="the price of a position, in wins")
    parser.add_argument("--pairs", type=int, default=40, help="in a step; more where searches are quick")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    games, aims = (
        [building(get_rules(game)) for game in args.games],
        Aims(args.width, args.thrift, args.haste, args.pairs),
    )
    tuned = tune(games, weights_for(games[0]), aims, args.seconds, args.seed)
    print(", ".join(f"{name}={weight}" for name, weight in tuned._asdict().items() if weight))


if __name__ == "__main__":
    main()
