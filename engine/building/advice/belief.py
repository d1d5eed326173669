"""A player's view as the coach's search takes it: a state with blanks, and the cards that may fill them."""

import hashlib
import math

import numpy as np

from engine.building.advice.training import game_of, network_of
from engine.building.compiled import planner, slots
from engine.building.compiled.lines import spelled
from engine.building.compiled.move import LENDER, TO_CELL, TO_HOME, aimed, make_move
from engine.building.compiled.network import BLANK, WORTH_SCALE
from engine.building.compiled.packing import pack_position
from engine.building.compiled.planner import DRAW_ONE, HABIT, LOSS, PLAN_LENGTH, PLAN_MOVES, PLAN_RATING, WIN
from engine.building.rules import BuildingRules
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.search.jit import Array
from engine.search.unseen import imagined
from engine.view import View

Steps = tuple[int, ...]
"""Moves as compiled code has them."""

WHOLE_GAME = 400
"""Plans enough to play any game to its end."""

_QUICK_POSITIONS = 60  # for each plan of a game that is played out on a guess
_BRIEF_POSITIONS = 1000  # for a brief look at a decision
_MOST_PLANS = 4  # that are weighed against each other
_PER_MILLE = np.array([round(1000 / (1 + math.exp(-odds / WORTH_SCALE))) for odds in range(LOSS, WIN + 1)])


class Belief:
    def __init__(self, view: View[BuildingRules]) -> None:
        self.position = imagined(view)
        # Where the stock is dealt in rows, a row is planned for only once it lies there.
        self.unseen = view.stock if view.rules.deal_to_columns else view.unseen

        self._blanked = pack_position(self.position)
        hidden = self._hidden_slots(view)
        self._pool = np.sort(self._blanked[hidden])
        self._blanked[hidden] = BLANK
        # The guesses follow from the unseen cards alone, so all moves that show nothing meet the same ones.
        self._seed = int.from_bytes(hashlib.shake_256(self._pool.tobytes()).digest(6))

        self._game = game_of(view.rules, view.base)
        self._states, self._work = planner.memory()
        self._network = network_of(view.rules.id).copy()  # threads must not share its room to work in
        self.trials = int(self._game[HABIT.trials])
        """The positions that may go into playing close plans out."""

    def _hidden_slots(self, view: View[BuildingRules]) -> list[int]:
        """The slots of the state that hold a card which the player has not seen."""
        *columns, reserve, talon, end = (
            slots.CARDS + int(start) for start in self._blanked[: len(view.columns) + 3]
        )
        hidden: list[int] = []
        for start, column in zip(columns, view.columns, strict=True):
            hidden += range(start, start + column.down)
        hidden += range(reserve, talon - 1)
        hidden += range(end - self.unseen, end)
        return hidden

    @property
    def spent(self) -> int:
        """The positions that its searches have looked at."""
        return int(self._work[planner.SPENT])

    def plans(self, brief: bool = False) -> list[Steps]:
        """The best plan, and after it those that come close."""
        positions = _BRIEF_POSITIONS if brief else self._game[HABIT.depth]
        self._play_out(self._blanked, (), positions, plans=1, guesses=range(0))
        wanted = _MOST_PLANS if self.trials and not brief else 1
        rows = np.zeros((wanted, planner.PLAN_ROW_SIZE), np.int64)
        count = planner.best_plans(self._game, self._states, self._work, rows)
        close_enough = rows[0, PLAN_RATING] + self._game[HABIT.trust] // 2
        return [
            tuple(row[PLAN_MOVES : PLAN_MOVES + row[PLAN_LENGTH]])
            for row in rows[:count].tolist()
            if row[PLAN_RATING] <= close_enough
        ]

    def worths(self, first: Steps, guesses: range, plans: int) -> Array:
        """For each guess, the network's chance in thousandths after these steps and so many quick plans."""
        return self._play_out(self._blanked, first, _QUICK_POSITIONS, plans, guesses)

    def wins_on(self, position: Position[BuildingRules]) -> bool:
        """Whether quick plans win when the unseen cards are as in this position.

        They still see none of them.
        """
        (worth,) = self._play_out(pack_position(position), (), 5 * _QUICK_POSITIONS, WHOLE_GAME, range(1))
        return bool(worth == 1000)

    def _play_out(self, state: Array, first: Steps, positions: int, plans: int, guesses: range) -> Array:
        worths = np.zeros(len(guesses), np.int64)
        planner.play_out(
            self._game,
            self._network,
            self._states,
            self._work,
            state,
            self._pool if guesses else self._pool[:0],
            self.unseen,
            np.array(first, np.int64),
            positions,
            plans,
            self._seed + guesses.start,
            worths,
        )
        return _PER_MILLE[worths - LOSS]

    def step_of(self, move: Move) -> int:
        """A legal move as compiled code has it."""
        if move == DRAW:
            return DRAW_ONE
        columns = len(self.position.columns)
        source, amount = {
            Pile.COLUMN: (move.place, move.size),
            Pile.RESERVE: (columns, 1),
            Pile.CELL: (columns, move.place),
            Pile.WASTE: (columns + 1, 0),
            Pile.FOUNDATION: (LENDER, self.position.preview(move).foundation or 0),
        }[move.source]
        if move.target is None:
            return aimed(make_move(source, amount, 1), TO_HOME)
        return aimed(make_move(source, amount, 1), TO_CELL if move.column is None else move.column)

    def moves_of(self, steps: Steps) -> Moves:
        """The steps as the engine's moves, with the automatic ones, as far as the first that shows a card."""
        position = self.position
        moves: list[Move] = []
        steps_left = list(steps)
        rest_of_step: list[Move] = []
        while position.face_down == self.position.face_down and len(position.stock) >= self.unseen:
            if not rest_of_step:
                if automatic := automatic_move(position):
                    rest_of_step = [automatic]
                elif steps_left:
                    rest_of_step = list(spelled(position, steps_left.pop(0)))
                else:
                    break
            moves.append(rest_of_step.pop(0))
            position = position.play(moves[-1])
        return tuple(moves)
