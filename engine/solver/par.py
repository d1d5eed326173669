"""The lowest cost of a win, by a complete search of each cost in turn."""

import numpy as np

from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.solver.answers import Verdict
from engine.solver.core import cheapest
from engine.solver.core import packing as L
from engine.solver.core.quick import ENDED, WON
from engine.solver.lines import spelled_line
from engine.solver.runs import work_arrays

_DEPTH = 1024
_VERDICTS = {WON: Verdict.WINNABLE, ENDED: Verdict.UNWINNABLE}


class ParSearch:
    """Searches from one settled position. Each question may take so many positions."""

    def __init__(self, position: Position, positions: int) -> None:
        self._position, self._most = position, positions
        self._game = L.pack_game(position.rules, position.base, L.COMPLETE)
        self._game[L.SPARE_SHIFTS] = 0  # shifts between equal bases lose no win, but they do cost
        self._states = np.empty(_DEPTH * L.SIZE, np.int8)
        self._states[: L.SIZE] = L.pack_position(position)
        self._cursors, self._ends = np.empty(_DEPTH, np.int64), np.empty(_DEPTH, np.int64)
        self._moves = np.empty(32 * _DEPTH + L.MAX_MOVES, np.int64)
        self._depth = self.spent = 0

    def _first(self, budgets: range, without: str | None, luck: int = 0) -> tuple[Verdict, int]:
        """The first budget that is not too low."""
        ban = getattr(cheapest, without.upper().replace("-", "_")) if without else cheapest.NOTHING
        seen = np.zeros(1 << (self._most * 5 // 4 + 1).bit_length(), np.int64)
        end = self.spent + self._most
        for budget in budgets:
            status, spent, self._depth = cheapest.win_within(
                self._game, self._states, self._cursors, self._ends, self._moves, seen,
                budget, ban, luck, end - self.spent,
            )  # fmt: skip
            self.spent += spent
            if status != ENDED:
                return _VERDICTS.get(status, Verdict.UNKNOWN), budget
        return Verdict.UNWINNABLE, budgets.stop

    def within(self, budget: int | None, without: str | None = None) -> Verdict:
        """Whether a line of at most this cost, or of any, wins. `without` is a theme that it may not use."""
        budget = cheapest.ANY_COST if budget is None else budget
        return self._first(range(budget, budget + 1), without)[0]

    def lowest(self, most: int, without: str | None = None) -> int | None:
        """The cost of the cheapest win, if one of at most this cost is found."""
        verdict, cost = self._first(range(most + 1), without)
        return cost if verdict is Verdict.WINNABLE else None

    def line(self) -> Moves:
        """The win that the last question found."""
        steps = [int(self._moves[cursor - 1]) for cursor in self._cursors[: self._depth]]
        return spelled_line(self._position, steps)

    def effort(self, budget: int, player: int) -> int:
        """The positions that a player looks at to find such a win, trying the moves in a random order."""
        before = self.spent
        self._first(range(budget, budget + 1), None, player + 1)
        return self.spent - before

    def unplanned_wins(self, players: int, budget: int) -> int:
        return cheapest.unplanned_wins(self._game, self._states, players, budget, *work_arrays())
