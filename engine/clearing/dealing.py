"""Making proved deals of a level. A Hard deal is a plain shuffle, and the others are eased until they fit."""

import hashlib
from collections.abc import Iterable

import numpy as np

from engine.clearing.compiled.grading import ease_and_grade
from engine.clearing.compiled.packing import pack
from engine.clearing.rules import ClearingRules
from engine.clearing.solver import solve
from engine.rules.position import Position
from engine.rules.shuffles import Deal
from engine.rules.spec import Level
from engine.search.budget import Budget, Cancelled

WINS = {Level.EASY: (0.5, 0.9), Level.NORMAL: (0.08, 0.25), Level.HARD: (0, 0.005)}
"""The least and the most of the model players who win a deal of each level."""

_GLANCE = 50  # model players for a first look
_JURY = 400  # model players for the verdict
_SWAPS_PER_ROUND = 12
_ROUNDS = 150  # of swaps, before a shuffle is given up as too hard
_PROOF = Budget(positions=300_000, megabytes=16)


def make_deal(
    rules: ClearingRules, shuffles: Iterable[Deal], seed: bytes, cancelled: Cancelled = None, polish: int = 1
) -> Deal | None:
    """The first of the shuffles that is of `rules.level`, as it is or eased, with its line.

    `polish` is not needed: the solver's lines are short already.
    """
    least, most = WINS[rules.level]
    swaps_by_round = [0] + [_SWAPS_PER_ROUND] * (_ROUNDS if least else 0)
    luck = int.from_bytes(hashlib.shake_256(seed).digest(7))
    for shuffled in shuffles:
        packed, cards = pack(Position.deal(rules, shuffled.deck))
        order = np.arange(len(rules.pack))
        for swaps in swaps_by_round:
            if cancelled and cancelled():
                return None
            luck += 1 << 20  # new players, to whom the deal has not been fitted
            if ease_and_grade(packed, order, swaps, _GLANCE, luck) < least * _GLANCE:
                continue
            wins = ease_and_grade(packed, order, 0, _JURY, luck + _GLANCE)
            if wins < least * _JURY:
                continue
            if wins <= most * _JURY:
                deck = tuple(cards[number] for number in order)
                if line := solve(Position.deal(rules, deck), _PROOF, cancelled).moves:
                    return Deal(deck, shuffled.number if deck == shuffled.deck else None, line)
            break
    return None
