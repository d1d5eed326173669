"""The coach of the games that build: it plans with the visible cards, and tries close plans on guesses."""

import hashlib
import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine import solver
from engine.coach import planner
from engine.coach.knowledge import game_of, network_of
from engine.coach.network import BLANK, WORTH_SCALE
from engine.coach.planner import DRAW_ONE, LOSS, WIN, H
from engine.coach.sight import calibrated, imagined
from engine.core import fits_core
from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array
from engine.game import Game, View
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.solver import Budget, Solution, Verdict
from engine.solver.lines import spelled

Steps = tuple[int, ...]

_QUICK = 60
_AHEAD = 6
_WHOLE_GAME = 400
"""A play-out's positions for each plan, and the plans of one that chooses and of one that goes to the end."""
_BRIEF = 1000
_MOST_PLANS = 4
_ROUNDS = 3
_MOST_GUESSES = 300
_PROOF = 400_000
_QUICK_PROOF = 40_000
_PER_MILLE = np.array([round(1000 / (1 + math.exp(-odds / WORTH_SCALE))) for odds in range(LOSS, WIN + 1)])


class Belief:
    """A view as a state with blanks, and the cards that may fill them."""

    def __init__(self, view: View) -> None:
        self.position = imagined(view)
        rules = view.rules
        # Where the stock is dealt in rows, a row is planned for only once it lies there.
        self.unseen = view.stock - (0 if rules.deal_to_columns else len(view.seen_stock))
        self._blank = L.pack_position(self.position)
        reserve = len(view.columns)
        starts = [L.CARDS + int(start) for start in self._blank[: reserve + 3]]
        places = [starts[at] + depth for at, (down, _) in enumerate(view.columns) for depth in range(down)]
        places += [
            *range(starts[reserve], starts[reserve + 1] - 1),
            *range(starts[-1] - self.unseen, starts[-1]),
        ]
        self._pool = np.sort(self._blank[places])
        self._blank[places] = BLANK
        # So all moves that show nothing are tried on the same guesses.
        self._seed = int.from_bytes(hashlib.shake_256(self._pool.tobytes()).digest(6))
        self._game = game_of(rules, view.base)
        self._memory = planner.memory()
        self._network = network_of(rules.id).copy()  # threads must not share its room to work in
        self.trials = int(self._game[H.trials])

    @property
    def spent(self) -> int:
        return int(self._memory[1][planner.SPENT])

    def _play(self, pool: Array, first: Steps, positions: int, plans: int, guesses: range) -> Array:
        worths = np.zeros(len(guesses), np.int64)
        planner.play_out(
            self._game, self._network, *self._memory, self._blank, pool, self.unseen,
            np.array(first, np.int64), positions, plans, self._seed + guesses.start, worths,
        )  # fmt: skip
        return _PER_MILLE[worths - LOSS]

    def plans(self, brief: bool = False) -> list[Steps]:
        """The best plan, and those that come close."""
        self._play(self._pool[:0], (), _BRIEF if brief else self._game[H.depth], 1, range(0))
        rows = np.zeros((_MOST_PLANS if self.trials and not brief else 1, planner.LONGEST + 4), np.int64)
        found = rows[: planner.best_plans(self._game, *self._memory, rows)].tolist()
        return [
            tuple(row[3 : 3 + row[2]]) for row in found if row[1] <= found[0][1] + self._game[H.trust] // 2
        ]

    def worths(self, first: Steps, guesses: range, plans: int) -> Array:
        """For each guess, the network's chance in thousandths after these steps and so many quick plans."""
        return self._play(self._pool, first, _QUICK, plans, guesses)

    def wins_on(self, position: Position) -> bool:
        self._blank = L.pack_position(position)
        return bool(self._play(self._pool[:0], (), 5 * _QUICK, _WHOLE_GAME, range(1))[0] == 1000)

    def step_of(self, move: Move) -> int:
        if move == DRAW:
            return DRAW_ONE
        columns = len(self.position.columns)
        play = self.position.preview(move)
        source, amount = {
            Pile.COLUMN: (move.place, move.size), Pile.RESERVE: (columns, 1), Pile.WASTE: (columns + 1, 0),
            Pile.FOUNDATION: (M.LENDER, play.foundation or 0), Pile.CELL: (columns, move.place),
        }[move.source]  # fmt: skip
        target = M.TO_HOME if move.target is None else M.TO_CELL if move.column is None else move.column
        return M.aimed(M.make(source, amount, 1), target)

    def moves_of(self, steps: Steps) -> Moves:
        """With the automatic moves, as far as the first move that shows a card."""
        position = self.position
        moves = list[Move]()
        face_down = self.position.face_down
        waiting = list(reversed(steps))
        ahead = list[Move]()
        while position.face_down == face_down and len(position.stock) >= self.unseen:
            if not ahead:
                automatic = automatic_move(position)
                if not (automatic or waiting):
                    break
                ahead = [automatic] if automatic else list(reversed(spelled(position, waiting.pop())))
            moves.append(ahead.pop())
            position = position.play(moves[-1])
        return tuple(moves)


def _solved(position: Position, positions: int) -> Solution:
    """With cells the search is quick, and the plans are no stand-in for it."""
    return solver.solve(position, Budget(positions=5 * _PROOF if position.cells else positions, megabytes=32))


@lru_cache(maxsize=64)
def decide(view: View, brief: bool = False) -> Moves:
    if view.won or not fits_core(view.rules):
        return ()
    belief = Belief(view)
    if not view.unshown:
        found = _solved(belief.position, _QUICK_PROOF if brief else _PROOF)
        if found.verdict is not Verdict.UNKNOWN:
            return found.moves
    if opening := belief.moves_of(()):
        after = replace(Game.at(belief.position), unseen=view.stock - len(view.seen_stock)).play(opening)
        return opening if after.unshown < view.unshown else opening + decide(after.view, brief)
    if belief.unseen and view.redeals_left is None:
        return (DRAW,)
    return belief.moves_of(_best(belief, plans)) if (plans := belief.plans(brief)) else ()


def _best(belief: Belief, plans: list[Steps]) -> Steps:
    """Each round drops the worse half. A rival must lead the first plan by a standard error."""
    first, *rivals = plans
    worths = dict.fromkeys(plans, np.zeros(0, np.int64))
    start = belief.spent
    guesses = range(1000, 1002)

    def lead(steps: Steps) -> float:
        gains = worths[steps] - worths[first]
        count = len(gains)
        total = int(gains.sum())
        spread = math.sqrt(count * int(gains @ gains) - total * total) / count
        return total / count - (spread + 10) / math.sqrt(count)

    for round_ in range(1, _ROUNDS + 1 if rivals else 0):
        while belief.spent - start < belief.trials * round_ // _ROUNDS and len(worths[first]) < _MOST_GUESSES:
            for steps in (first, *rivals):
                worths[steps] = np.append(worths[steps], belief.worths(steps, guesses, _AHEAD))
            guesses = range(guesses.stop, guesses.stop + 2 + len(worths[first]) // 4)
            if min(worths[first]) > 990:  # the game is safe, whatever is played
                return first
        rivals = sorted(rivals, key=lead, reverse=True)[: -(-len(rivals) // 2)]
    return rivals[0] if rivals and lead(rivals[0]) > 0 else first


def chance(view: View, guesses: int, first: Move | None = None) -> float:
    if view.won or not fits_core(view.rules):
        return float(view.won)
    belief = Belief(view)
    if not view.unshown:
        found = _solved(belief.position.play_all([first] if first else []), _QUICK_PROOF)
        if found.verdict is not Verdict.UNKNOWN:
            return float(found.verdict is Verdict.WINNABLE)
    steps = (belief.step_of(first),) if first else ()
    worth = int(belief.worths(steps, range(guesses), max(guesses // 4, 1)).sum()) / guesses
    return calibrated(view, math.log((worth + 2) / (1002 - worth)))


def looks_winnable(game: Game) -> bool:
    return fits_core(game.rules) and Belief(game.view).wins_on(game.position)
