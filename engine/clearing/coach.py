"""The coach of the games that clear: it tries each move on guesses at the unseen cards."""

import hashlib
import math
from functools import lru_cache

import numpy as np

from engine.coach.sight import calibrated, imagined, unseen_cards
from engine.core import POSITIONS
from engine.core.jit import Array, at, entry, members
from engine.core.tables import mix
from engine.game import Game, View
from engine.rules.moves import Move, Moves
from engine.rules.position import Position, automatic_move
from engine.solver import Budget, Verdict, solve
from engine.solver.clearing import BEST, RANK, Beam, begin, go_on, in_places, length_of, understood

_GUESSES = range(48)
_WIDTH = 8
_PROOF = Budget(positions=3_000_000, megabytes=32)


@entry
def _try_guesses(
    deal: Array, progress: Array, keys: Array, notes: Array, seen: Array, blanks: Array, pool: Array,
    luck: int, guesses: int,
) -> tuple[int, int]:  # fmt: skip
    """The wins of a narrow search that knows each guess, and how far it fell short or how long it took."""
    d = at(deal, 0)
    p = at(progress, 0)
    wins = 0
    toil = 0
    for guess in range(guesses):
        for index in range(len(blanks)):
            other = index + mix(luck + 64 * guess + index) % (len(pool) - index)
            pool[index], pool[other] = pool[other], pool[index]
            d[RANK + blanks[index]] = pool[index]
        begin(d, p, at(keys, 0), at(notes, 0))
        go_on(d, p, at(keys, 0), at(notes, 0), len(keys), at(seen, 0), len(seen), p[POSITIONS] + 100_000)
        left = members(in_places(d, keys[p[BEST]]))
        wins = wins + (left == 0)
        toil = toil + (100 + 2 * left if left else length_of(notes[p[BEST]]))
    return wins, toil


def _tried(view: View, guesses: range, first: Move | None) -> tuple[int, int]:
    position = imagined(view)
    pool = unseen_cards(view)
    beam = Beam(position.play(first) if first else position, _WIDTH, 1 << 20)
    blanks = np.array([beam.cards.index(card) for card in pool if card in beam.cards], np.int64)
    ranks = np.array([card.rank for card in pool], np.int64)
    luck = (
        int.from_bytes(
            hashlib.shake_256(repr((position.layout, position.stock, position.waste)).encode()).digest(6)
        )
        + 64 * guesses.start
    )
    return _try_guesses(beam.deal, beam.progress, *beam.memory, blanks, ranks, luck, len(guesses))


def chance(view: View, guesses: int, first: Move | None = None) -> float:
    position = imagined(view).play_all([first] if first else [])
    if position.won or not understood(view.rules):
        return float(position.won)
    if not view.unshown and (verdict := solve(position, _PROOF).verdict) is not Verdict.UNKNOWN:
        return float(verdict is Verdict.WINNABLE)
    tries = 80 + 10 * guesses  # they are cheap
    share = _tried(view, range(100, 100 + tries), first)[0] / tries
    return calibrated(view, math.log((share + 0.005) / (1.005 - share)))


@lru_cache(maxsize=64)
def decide(view: View, brief: bool = False) -> Moves:
    position = imagined(view)
    if view.won or not understood(view.rules):
        return ()
    if not view.unshown:
        return solve(position, _PROOF).moves or _furthest(position)
    moves = position.legal_moves()[::-1]  # among equals the draw comes last
    best = automatic_move(position) or min(
        moves, key=lambda move: _tried(view, _GUESSES[: 12 if brief else None], move)[1], default=None
    )
    return (best,) if best else ()


def _furthest(position: Position) -> tuple[Move, ...]:
    beam = Beam(position, 500, 8 << 20, to_win=False)
    beam.advance(3_000_000)
    return beam.line()


def looks_winnable(game: Game) -> bool:
    """Its whole game is quick enough."""
    return True
