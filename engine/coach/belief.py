"""What may lie under the backs of a view, and trying plans on guesses at it."""

import hashlib
from collections.abc import Sequence
from functools import cache
from statistics import mean

import numpy as np

from engine import solver
from engine.coach.habits import habits
from engine.coach.planner import BLANK, DRAW_ONE, Planner, Steps
from engine.coach.sight import imagined
from engine.core import move as M
from engine.core import packing as L
from engine.game.safe import safe_move
from engine.game.view import View
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.solver.lines import spelled

PLAYOUT_POSITIONS = 120
"""For each plan of a game that is played out on a guess."""


class Belief:
    def __init__(self, view: View) -> None:
        solver.warm_up()
        self.position, rules = imagined(view), view.rules
        # Where the stock is dealt in rows, a row is planned for only once it lies there.
        self.unseen = view.stock - (0 if rules.deal_to_columns else len(view.seen_stock))
        self.unshown = self.position.face_down + self.unseen
        self.blank = L.pack_position(self.position)
        starts, reserve = (
            [L.CARDS + int(start) for start in self.blank[: len(view.columns) + 3]],
            len(view.columns),
        )
        places = [starts[at] + depth for at, (down, _) in enumerate(view.columns) for depth in range(down)]
        places += [
            *range(starts[reserve], starts[reserve + 1] - 1),
            *range(starts[-1] - self.unseen, starts[-1]),
        ]
        self._pool = np.sort(self.blank[places])
        self.blank[places] = BLANK
        self.seed = int.from_bytes(hashlib.shake_256(self.blank.tobytes()).digest(6))
        self.weights = _weights(rules)
        self.player = self.planner(self.weights, PLAYOUT_POSITIONS)

    def planner(self, weights: Sequence[int], positions: int) -> Planner:
        return Planner(self.position.rules, self.position.base, weights, positions)

    def worth(self, first: Steps, guess: int) -> float:
        """Of a game that begins with these steps, on the guess of this number."""
        return self.player.play_out(self.blank, self._pool, self.seed + guess, self.unseen, first)

    def wins(self, first: Steps, guesses: range) -> float:
        return mean(self.worth(first, guess) == 1 for guess in guesses)

    def wins_on(self, position: Position) -> bool:
        return self.player.play_out(L.pack_position(position), self._pool[:0], 0, self.unseen) == 1

    def step_of(self, move: Move) -> int:
        if move == DRAW:
            return DRAW_ONE
        columns, play = len(self.position.columns), self.position.preview(move)
        source, amount = {
            Pile.COLUMN: (move.place, move.size), Pile.RESERVE: (columns, 1), Pile.WASTE: (columns + 1, 0),
            Pile.FOUNDATION: (M.LENDER, play.foundation or 0), Pile.CELL: (columns, move.place),
        }[move.source]  # fmt: skip
        target = M.TO_HOME if move.target is None else M.TO_CELL if move.column is None else move.column
        return M.aimed(M.make(source, amount, 1), target)

    def moves_of(self, steps: Steps) -> Moves:
        """With the automatic moves, as far as the first move that shows a card."""
        position, moves, face_down = self.position, list[Move](), self.position.face_down
        waiting, ahead = list(reversed(steps)), list[Move]()
        while position.face_down == face_down and len(position.stock) >= self.unseen:
            if not ahead:
                automatic = safe_move(position)
                if not (automatic or waiting):
                    break
                step = None if automatic else waiting.pop()
                ahead = (
                    [automatic or DRAW]
                    if step in (None, DRAW_ONE)
                    else list(reversed(spelled(position, step or 0)))
                )
            moves.append(ahead.pop())
            position = position.play(moves[-1])
        return tuple(moves)


@cache
def _weights(rules: Rules) -> tuple[int, ...]:
    return tuple(habits(rules).values())
