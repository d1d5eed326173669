"""The coach of the games that clear: it tries each move on guesses at the unseen cards."""

import hashlib
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.clearing.compiled.beam import Beam
from engine.clearing.compiled.planner import try_guesses
from engine.clearing.rules import ClearingRules
from engine.clearing.solver import sample_position, solve
from engine.rules.moves import Move, Moves
from engine.rules.position import Position, automatic_move
from engine.search.budget import Budget, Verdict
from engine.search.calibration import calibrated
from engine.search.unseen import imagined, unseen_cards
from engine.view import View

_GUESSES = 48  # for each move of a decision
_BRIEF_GUESSES = 12
_FIRST_CHANCE_GUESS = 100  # so that the chance is not measured on the guesses that chose the move
_WIDTH = 8  # of the search on each guess
_PROOF = Budget(
    positions=3_000_000, megabytes=32
)  # for the solver, which takes over once every card is known


class _Trial(NamedTuple):
    wins: int
    cost: int
    """Of all guesses together. Lower is better."""


@lru_cache(maxsize=64)
def plan(view: View[ClearingRules], brief: bool = False) -> Moves:
    """The coach's next move, or once every card is known all of its moves. Empty if it gives up."""
    if view.won:
        return ()
    position = imagined(view)
    if not view.unshown:
        return solve(position, _PROOF).moves or _furthest(position)
    if automatic := automatic_move(position):
        return (automatic,)
    guesses = range(_BRIEF_GUESSES if brief else _GUESSES)
    moves = position.legal_moves()[::-1]  # among equals the draw comes last
    return (min(moves, key=lambda move: _trial(view, guesses, move).cost),) if moves else ()


def _furthest(position: Position[ClearingRules]) -> Moves:
    """In a game that is lost, the moves that clear the most."""
    beam = Beam(position, 500, 8 << 20, to_win=False)
    beam.advance(3_000_000)
    return beam.line()


def _trial(view: View[ClearingRules], guesses: range, first: Move | None) -> _Trial:
    """How a narrow search fares after the `first` move. All moves in one view meet the same guesses."""
    position = imagined(view)
    unseen = unseen_cards(view)
    beam = Beam(position.play(first) if first else position, _WIDTH, 1 << 20)
    blanks = np.array([beam.cards.index(card) for card in unseen if card in beam.cards], np.int64)
    ranks = np.array([card.rank for card in unseen], np.int64)
    seen = repr((position.layout, position.stock, position.waste)).encode()
    luck = int.from_bytes(hashlib.shake_256(seen).digest(6)) + 64 * guesses.start
    return _Trial(
        *try_guesses(
            beam.deal, beam.progress, beam.keys, beam.notes, beam.seen, blanks, ranks, luck, len(guesses)
        )
    )


def chance(view: View[ClearingRules], guesses: int, first: Move | None = None) -> float:
    """The coach's chance to win. With `first`, after that move, but before seeing what it shows."""
    position = imagined(view).play(first) if first else imagined(view)
    if position.won:
        return 1.0
    if not view.unshown:
        verdict = solve(position, _PROOF).verdict
        if verdict is not Verdict.UNKNOWN:
            return 1.0 if verdict is Verdict.WINNABLE else 0.0
    tries = 80 + 10 * guesses  # they are cheap
    share = _trial(view, range(_FIRST_CHANCE_GUESS, _FIRST_CHANCE_GUESS + tries), first).wins / tries
    return calibrated(view, math.log((share + 0.005) / (1.005 - share)))


def warm_up() -> None:
    """Compile the coach's search, or load it from the disk cache."""
    _trial(View.of(sample_position()), range(1), None)
