"""Train a game's network: python -m tools.train_coach assets/coach GAME [--like GAME] [--rounds N]

The coach plays quickly on shuffles of its own, and learns by TD(λ) what each position went on to be worth.
Rounds are numbered and repeat exactly. A run carries on from the game's file, and saves to it as it goes.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np

from engine.building.advice.training import game_of
from engine.building.compiled import network as net_layout
from engine.building.compiled import planner, slots
from engine.building.compiled.network import inputs, worth
from engine.building.compiled.packing import pack_position
from engine.building.compiled.planner import follow, is_won, next_plan, search
from engine.building.compiled.state import hidden, settle, stock_size, talon_size
from engine.building.rules import BuildingRules, building
from engine.games import GAMES, get_rules
from engine.rules.position import Position
from engine.rules.shuffles import seeded_shuffle
from engine.search.jit import ROW, Array, add_to_rows, at, copy, entry, past, sum_rows

_BATCH = 500
_ROUND = 20_000
_REUSE = 3
_KEPT = 400_000
_MOST_PLANS = 400
_LAMBDA = 0.8
_CONSOLATION = 0.1
"""The most that a lost game is worth. It tells the better from the worse where wins are rare."""


@entry
def _self_play(
    game_array: Array,
    network: Array,
    states: Array,
    work_array: Array,
    limit: int,
    kept: Array,
    targets: Array,
    first: int,
) -> tuple[int, bool]:
    """Play the first state out, and keep each plan's start and aim with their targets, from `first` on."""
    game = at(game_array, 0)
    state = at(states, 0)
    work = at(work_array, 0)
    net = at(network, 0)
    end = first
    settle(game, state)
    unseen = follow(game, state, work, 0, stock_size(game, state))
    while not is_won(game, state) and end < first + 2 * _MOST_PLANS:
        plans = search(game, net, state, work, unseen, limit)
        length = next_plan(game, state, work)[0] if plans else 0
        copy(at(kept, end % _KEPT * slots.SIZE), 0, state, planner.ROOT, slots.SIZE)
        copy(
            at(kept, (end + 1) % _KEPT * slots.SIZE),
            0,
            state,
            planner.LEAF if plans else planner.ROOT,
            slots.SIZE,
        )
        end += 2
        if not plans:
            break
        targets[(end - 1) % _KEPT] = 1 / (
            1 + math.exp(-worth(game, net, past(state, planner.LEAF), work) / net_layout.WORTH_SCALE)
        )
        unseen = follow(game, state, past(work, planner.PLAN), length, unseen)
    won = is_won(game, state)
    cleared = state[slots.HOME] + game[slots.PACK] - hidden(game, state) - talon_size(game, state)
    target = 1.0 if won else _CONSOLATION * cleared / (2 * game[slots.PACK])
    for aim in range(end - 1, first, -2):
        guessed = targets[aim % _KEPT] if aim < end - 1 else target
        targets[aim % _KEPT] = target
        target = targets[(aim - 1) % _KEPT] = _LAMBDA * target + (1 - _LAMBDA) * guessed
    return end, won


@entry
def _learn(
    game_array: Array, kept: Array, targets: Array, picks: Array, model: Array, work_array: Array, rate: float
) -> None:
    """A step of Adam down the cross-entropy at these positions."""
    weights = model[0]
    speed = model[1]
    spread = model[2]
    slope = model[3]
    game = at(game_array, 0)
    work = at(work_array, 0)
    output = net_layout.INPUTS * ROW
    sums = (net_layout.INPUTS + 1) * ROW
    for pick in picks:
        count = inputs(game, at(kept, pick * slots.SIZE), work)
        total = 0.0
        sum_rows(at(weights, 0), past(work, net_layout.ACTIVE), count, at(slope, sums))
        for lane in range(ROW):
            slope[sums + lane] = max(slope[sums + lane], 0) if lane else slope[sums]
            total += slope[sums + lane] * weights[output + lane]
        miss = 1 / (1 + math.exp(-total)) - targets[pick]
        for lane in range(ROW):
            slope[output + lane] += miss * slope[sums + lane]
            slope[sums + lane] = miss * weights[output + lane] * (slope[sums + lane] != 0)
        add_to_rows(at(slope, 0), past(work, net_layout.ACTIVE), count, at(slope, sums))
    single = np.float32
    for index in range(sums):
        speed[index] += single(0.1) * (slope[index] + single(1e-15) - speed[index])
        spread[index] += single(0.002) * (slope[index] * slope[index] + single(1e-15) - spread[index])
        step = speed[index] / (np.sqrt(spread[index]) + single(0.01))
        weights[index] -= single(rate) * (step + single(0.02) * weights[index])
        slope[index] = 0


_SCALES = np.repeat((net_layout.ROW_SCALE, net_layout.OUTPUT_SCALE), (net_layout.INPUTS * ROW, 2 * ROW))


def train(
    rules: BuildingRules, start: Path, file: Path, rounds: int, positions: int, rates: list[float]
) -> None:
    model = np.zeros((4, net_layout.NETWORK_SIZE), np.float32)
    done = 0
    model[0] = np.random.default_rng(0).normal(0, 0.01, net_layout.NETWORK_SIZE)
    model[2] = 0.1
    model[0, -2 * ROW : -ROW] = np.resize((0.3, -0.3), ROW)
    if start.exists():
        with np.load(start) as saved:
            model[0] = saved["network"] / _SCALES
            done = int(saved["rounds"])
    kept = np.zeros(_KEPT * slots.SIZE, np.int8)
    targets = np.zeros(_KEPT, np.float32)
    states, work = planner.memory()
    count = 0
    average = model[0].copy()
    wins = list[bool]()
    for number, rate in enumerate(np.geomspace(rates[0], rates[1], rounds), done + 1):
        network = (average * _SCALES).round().astype(np.int16)
        until = count + _ROUND
        while count < until:
            position = Position.deal(rules, seeded_shuffle(rules, b"training:%d:%d" % (number, count)))
            game = game_of(rules, position.base)
            states[: slots.SIZE] = pack_position(position)
            count, won = _self_play(game, network, states, work, positions, kept, targets, count)
            wins.append(won)
        picks = np.random.default_rng(number).integers(
            0, min(count, _KEPT), (_REUSE * _ROUND // _BATCH, _BATCH)
        )
        for batch in picks:
            # While few games are kept, it would learn them by heart.
            _learn(game, kept, targets, batch, model, work, rate * min(4 * count / _KEPT, 1))
        average += 0.25 * (model[0] - average)
        if (done + rounds - number) % 25 == 0:
            np.savez_compressed(file, network=(average * _SCALES).round().astype(np.int16), rounds=number)
            seconds = time.process_time()
            print(
                f"{rules.id} round {number}: won {np.mean(wins):.1%} of {len(wins)}, {seconds:.0f} s",
                flush=True,
            )
            wins = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--like", choices=GAMES, help="start from this game's network")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--positions", type=int, default=60, help="for each plan")
    parser.add_argument("--rates", type=float, nargs=2, default=[1e-3, 1e-4], help="the first and the last")
    args = parser.parse_args()
    start, file = (args.folder / f"{game}.npz" for game in (args.like or args.game, args.game))
    train(building(get_rules(args.game)), start, file, args.rounds, args.positions, args.rates)


if __name__ == "__main__":
    main()
