"""What a search is given and what it answers, and keeping it inside its budget."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from time import monotonic
from typing import Any, Protocol

from engine.errors import EngineError
from engine.rules.moves import Moves

Cancelled = Callable[[], bool] | None
"""Asked from time to time whether a search should stop."""

# What a compiled search returns.
RUNNING = 0  # it has used the positions that it was given, and can go on
WON = 1
ENDED = 2  # it has nothing left to try
FULL = 3  # it has no memory left

# A search keeps its counts between calls in an array, its progress. These are the slots that all have.
POSITIONS = 0  # how many it has looked at
NODES = 1  # how many it has stored
PROGRESS_SIZE = 10

_NO_LIMIT = 1 << 62


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Budget:
    """A search stops at the first limit it meets. Without `seconds` it repeats exactly."""

    seconds: float | None = None
    positions: int | None = None
    megabytes: int = 64

    def __post_init__(self) -> None:
        for name, limit in (("seconds", self.seconds), ("positions", self.positions)):
            if limit is not None and not limit >= 0:
                raise EngineError(f"A search budget needs 0 or more {name}, not {limit}.")
        if self.megabytes < 1:
            raise EngineError(f"A search budget needs at least 1 megabyte, not {self.megabytes}.")


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: Moves = ()
    """The winning line, automatic moves included."""
    positions: int = 0
    """How many positions the search looked at."""


_SLICE = 20_000  # positions between two looks at the clock: a few milliseconds
# The time that is kept back to shorten and replay a line: a share of the budget, up to so many seconds.
_SHORTENING_SHARE = 0.1
_SHORTENING_SECONDS = 0.15


class Meter:
    """Counts what the searches for one answer have spent of their budget."""

    def __init__(self, budget: Budget, cancelled: Cancelled = None) -> None:
        seconds = math.inf if budget.seconds is None else budget.seconds
        self.positions = 0
        self.bytes = budget.megabytes << 20
        self.bounded = budget.positions is not None or math.isfinite(seconds)
        self._limit = _NO_LIMIT if budget.positions is None else budget.positions
        self._cancelled = cancelled
        self._stopped = False
        self._seconds_kept = min(seconds * _SHORTENING_SHARE, _SHORTENING_SECONDS)
        self._deadline = monotonic() + seconds

    def next_slice(self) -> int:
        """How many positions may be searched before asking again; 0 when the search is over."""
        if self._is_over(self._seconds_kept):
            return 0
        return max(0, min(_SLICE, self._limit - self.positions))

    def may_shorten(self) -> bool:
        """Whether there is time left to make a winning line shorter."""
        return not self._is_over(self._seconds_kept / 3)  # the rest is for the replay

    def _is_over(self, margin: float) -> bool:
        self._stopped = self._stopped or bool(self._cancelled and self._cancelled())
        return self._stopped or monotonic() + margin >= self._deadline


class Run(Protocol):
    """A compiled search that can be advanced a slice at a time."""

    progress: Any

    def advance(self, until: int) -> int: ...


def drive(run: Run, meter: Meter, positions: int = _NO_LIMIT) -> int:
    """Advance a run until it ends, has seen so many more positions, or the budget is spent."""
    status = RUNNING
    done = run.progress.item(POSITIONS)
    last = done + positions
    while status == RUNNING:
        allowed = min(meter.next_slice(), last - done)
        if allowed <= 0:
            break
        status = run.advance(done + allowed)
        spent = run.progress.item(POSITIONS) - done
        meter.positions += spent
        done += spent
    return status
