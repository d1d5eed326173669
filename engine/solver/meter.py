"""Keeping a search inside its budget."""

import math
from time import monotonic

from engine.solver.answers import Budget, Cancelled

_SLICE = 20_000  # positions between two looks at the clock: a few milliseconds
_SHORTENING_SHARE = 0.1
_SHORTENING_SECONDS = 0.15


class Meter:
    def __init__(self, budget: Budget, cancelled: Cancelled = None) -> None:
        seconds = math.inf if budget.seconds is None else budget.seconds
        self.positions = 0
        self.bytes = budget.megabytes << 20
        self.bounded = budget.positions is not None or math.isfinite(seconds)
        self._limit = 1 << 62 if budget.positions is None else budget.positions
        self._cancelled = cancelled
        self._stopped = False
        self._kept = min(seconds * _SHORTENING_SHARE, _SHORTENING_SECONDS)
        self._deadline = monotonic() + seconds

    def next_slice(self) -> int:
        """How many positions may be searched before asking again; 0 when the search is over."""
        if self._is_over(self._kept):
            return 0
        return max(0, min(_SLICE, self._limit - self.positions))

    def may_shorten(self) -> bool:
        return not self._is_over(self._kept / 3)  # the rest is for the replay

    def _is_over(self, margin: float) -> bool:
        self._stopped = self._stopped or bool(self._cancelled and self._cancelled())
        return self._stopped or monotonic() + margin >= self._deadline
