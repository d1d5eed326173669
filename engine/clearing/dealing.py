"""Proved deals of each level, graded by players who take any card that fits."""

import hashlib
from collections.abc import Iterable

import numpy as np

from engine.core.jit import Array, Pointer, at, entry, inner, members
from engine.core.tables import mix
from engine.rules.games import Deal
from engine.rules.position import Position
from engine.rules.spec import Level, Rules
from engine.solver.budget import Budget, Cancelled
from engine.solver.clearing import CARDS, MOVES, RANK, START, generate, in_places, pack, solve, sort_ranks

WINS = {Level.EASY: (0.5, 0.9), Level.NORMAL: (0.08, 0.25), Level.HARD: (0, 0.005)}
"""The least and the most of their games that they win."""
_GLANCE = 50
_JURY = 400
_TRIAL = 12
_SWAPS = 12
_ROUNDS = 150


@inner
def _play(d: Pointer, players: int, luck: int) -> tuple[int, int]:
    """Their wins, and the cards that they leave in the places."""
    start = sort_ranks(d)
    wins = 0
    left = 0
    for player in range(players):
        key = start
        time = d[START]
        own = mix(luck + player)
        while in_places(d, key):
            count = generate(d, key, time)
            soonest = 1
            if count == 0:
                break
            while soonest < count and d[MOVES + 3 * soonest + 2] == d[MOVES + 2]:
                soonest += 1
            own = mix(own + 1)
            key = d[MOVES + 3 * (own % soonest)]
            time = d[MOVES + 3 * (own % soonest) + 1]
        wins = wins + (in_places(d, key) == 0)
        left = left + members(in_places(d, key))
    return wins, left


@entry
def grade(deal: Array, order: Array, swaps: int, players: int, luck: int) -> tuple[int, int]:
    """First try swaps of two cards, and keep those with which some other players leave fewer."""
    d = at(deal, 0)
    trial = min(_TRIAL, players)
    fewest = _play(d, trial, ~luck)[1] if swaps else 0
    for swap in range(swaps):
        one = mix(luck + swap) % d[CARDS]
        other = mix(luck - swap - 1) % d[CARDS]
        d[RANK + one], d[RANK + other] = d[RANK + other], d[RANK + one]
        left = _play(d, trial, ~luck)[1]
        if left + 2 < fewest:
            fewest, order[one], order[other] = left, order[other], order[one]
        else:
            d[RANK + one], d[RANK + other] = d[RANK + other], d[RANK + one]
    return _play(d, players, luck)


def make_deal(
    rules: Rules, shuffles: Iterable[Deal], seed: bytes, cancelled: Cancelled = None, polish: int = 1
) -> Deal | None:
    """A Hard deal is a plain shuffle. For the other levels one is eased until it fits."""
    least, most = WINS[rules.level]
    luck = int.from_bytes(hashlib.shake_256(seed).digest(7))
    for shuffled in shuffles:
        packed, cards = pack(Position.deal(rules, shuffled.deck))
        order = np.arange(len(rules.pack))
        for swaps in (0, *[_SWAPS] * _ROUNDS * (least > 0)):
            luck += 1 << 20
            if (cancelled and cancelled()) or grade(packed, order, swaps, _GLANCE, luck)[0] < least * _GLANCE:
                continue
            wins, _ = grade(packed, order, 0, _JURY, luck + _GLANCE)
            if wins > most * _JURY:
                break
            if wins >= least * _JURY:
                deck = tuple(cards[number] for number in order)
                found = solve(Position.deal(rules, deck), Budget(positions=300_000, megabytes=16), cancelled)
                if found.moves:
                    return Deal(deck, shuffled.number if deck == shuffled.deck else None, found.moves)
                break
    return None
