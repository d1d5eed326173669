"""The complete search: depth-first over every state, with only the pruning that cannot lose a win."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.moves import generate
from engine.building.compiled.state import play
from engine.building.compiled.tables import key, remember
from engine.search.budget import (
    ENDED,
    FULL,
    NODES,
    POSITIONS,
    PROGRESS_SIZE,
    RUNNING,
    WON,
    Meter,
    Run,
    Verdict,
    drive,
)
from engine.search.jit import Array, at, entry

DEPTH = 2  # the slot of its progress after POSITIONS and NODES


@entry
def advance(
    game_array: Array,
    progress_array: Array,
    states: Array,
    cursors: Array,
    ends: Array,
    moves: Array,
    seen: Array,
    until: int,
) -> int:
    """Search until `until` positions are counted.

    `states` has the state at each depth. Its moves lie in `moves` up to `ends[depth]`, and the one being
    tried is `moves[cursors[depth] - 1]`.
    """
    game = at(game_array, 0)
    progress = at(progress_array, 0)
    if progress[NODES] == 0:
        remember(at(seen, 0), len(seen), key(game, at(states, 0)))
        progress[NODES] = 1
        ends[0] = generate(game, at(states, 0), at(moves, 0))
    while progress[POSITIONS] < until:
        depth = progress[DEPTH]
        if cursors[depth] == ends[depth]:
            if depth == 0:
                return ENDED
            progress[DEPTH] -= 1
            continue
        if (
            depth + 1 == len(ends)
            or ends[depth] + slots.MAX_MOVES > len(moves)
            or 4 * progress[NODES] > 3 * len(seen)
        ):
            return FULL
        state = at(states, (depth + 1) * slots.SIZE)
        play(game, at(states, depth * slots.SIZE), moves[cursors[depth]], state)
        cursors[depth] += 1
        progress[POSITIONS] += 1
        if state[slots.HOME] == game[slots.PACK]:
            return WON
        if remember(at(seen, 0), len(seen), key(game, state)):
            progress[NODES] += 1
            progress[DEPTH] += 1
            cursors[depth + 1] = ends[depth]
            ends[depth + 1] = ends[depth] + generate(game, state, at(moves, ends[depth]))
    return RUNNING


class CompleteRun:
    """One complete search in so many bytes of memory."""

    def __init__(self, game: Array, state: Array, memory: int) -> None:
        depth = memory // 4 // (slots.SIZE + 16 + 8 * 16)
        self._game = game
        self._states = np.empty(depth * slots.SIZE, np.int8)
        self._states[: slots.SIZE] = state
        self._cursors = np.zeros(depth, np.int64)
        self._ends = np.zeros(depth, np.int64)
        self._moves = np.empty(16 * depth + slots.MAX_MOVES, np.int64)
        self._seen = np.zeros(min(memory * 3 // 4 // 8, 1 << 31), np.int64)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)

    def advance(self, until: int) -> int:
        return advance(
            self._game, self.progress, self._states, self._cursors, self._ends, self._moves, self._seen, until
        )

    def line(self) -> list[int]:
        return [int(self._moves[cursor - 1]) for cursor in self._cursors[: self.progress[DEPTH] + 1]]


Found = list[int] | Verdict
"""The steps of a win, or else why there are none."""


_R = TypeVar("_R", bound=Run)


_SMALL = 1 << 19  # bytes


class Growing(Generic[_R]):
    """A search that starts in a small table, and again in a large one if that fills up.

    Most proofs are tiny, and a large table is slow to set up.
    """

    run: _R

    def __init__(self, start: Callable[[int], _R], memory: int) -> None:
        self._start = start
        self._sizes_left = [min(memory // 2, _SMALL), memory]
        self._has_begun = False
        self.status = RUNNING

    @property
    def memory(self) -> int:
        """The bytes that it needs now; 0 once it is over."""
        return self._sizes_left[0] if self.status == RUNNING else 0

    def advance(self, meter: Meter, positions: int) -> int:
        if self.status != RUNNING:
            return self.status
        if not self._has_begun:
            self.run = self._start(self._sizes_left[0])
            self._has_begun = True
        self.status = drive(self.run, meter, positions)
        if self.status == FULL:
            del self.run
            del self._sizes_left[0]
            self._has_begun = False
            if self._sizes_left:
                self.status = RUNNING
        return self.status


class Proof:
    """The complete search of one position, to be advanced between quick ones."""

    def __init__(self, game: Array, state: Array, memory: int) -> None:
        self._search = Growing(partial(CompleteRun, game, state), memory)

    @property
    def memory(self) -> int:
        """The bytes that it needs now; 0 once it has given up."""
        return self._search.memory

    def advance(self, meter: Meter, positions: int) -> Found:
        status = self._search.advance(meter, positions)
        if status == WON:
            return self._search.run.line()
        return Verdict.UNWINNABLE if status == ENDED else Verdict.UNKNOWN
