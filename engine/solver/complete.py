"""The complete search: depth-first over every state, with only the pruning that cannot lose a win."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

import numpy as np

from engine.core import ENDED, FULL, NODES, POSITIONS, PROGRESS_SIZE, RUNNING, WON
from engine.core import packing as L
from engine.core.jit import Array, at, entry
from engine.core.moves import generate
from engine.core.state import play
from engine.core.tables import key, remember
from engine.solver.budget import Meter, Run, Verdict, drive

DEPTH = 2  # kept between calls, with POSITIONS and NODES


@entry
def advance(
    game: Array, progress: Array, states: Array, cursors: Array, ends: Array, moves: Array, seen: Array,
    until: int,
) -> int:  # fmt: skip
    """Search until `until` positions are counted. The move tried at depth d is `moves[cursors[d] - 1]`."""
    g = at(game, 0)
    p = at(progress, 0)
    if p[NODES] == 0:
        remember(at(seen, 0), len(seen), key(g, at(states, 0)))
        p[NODES] = 1
        ends[0] = generate(g, at(states, 0), at(moves, 0))
    while p[POSITIONS] < until:
        depth = p[DEPTH]
        if cursors[depth] == ends[depth]:
            if depth == 0:
                return ENDED
            p[DEPTH] -= 1
            continue
        if depth + 1 == len(ends) or ends[depth] + L.MAX_MOVES > len(moves) or 4 * p[NODES] > 3 * len(seen):
            return FULL
        s = at(states, (depth + 1) * L.SIZE)
        play(g, at(states, depth * L.SIZE), moves[cursors[depth]], s)
        cursors[depth] += 1
        p[POSITIONS] += 1
        if s[L.HOME] == g[L.PACK]:
            return WON
        if remember(at(seen, 0), len(seen), key(g, s)):
            p[NODES] += 1
            p[DEPTH] += 1
            cursors[depth + 1] = ends[depth]
            ends[depth + 1] = ends[depth] + generate(g, s, at(moves, ends[depth]))
    return RUNNING


class CompleteRun:
    def __init__(self, game: Array, state: Array, memory: int) -> None:
        depth = memory // 4 // (L.SIZE + 16 + 8 * 16)
        self._game = game
        self._states = np.empty(depth * L.SIZE, np.int8)
        self._states[: L.SIZE] = state
        self._cursors = np.zeros(depth, np.int64)
        self._ends = np.zeros(depth, np.int64)
        self._moves = np.empty(16 * depth + L.MAX_MOVES, np.int64)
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
    """Starts in a small table, as most proofs are tiny and a large table is slow to set up."""

    run: _R

    def __init__(self, start: Callable[[int], _R], memory: int) -> None:
        self._start = start
        self._rooms = [memory, min(memory // 2, _SMALL)]
        self._begun = False
        self.status = RUNNING

    @property
    def memory(self) -> int:
        return self._rooms[-1] if self.status == RUNNING else 0

    def advance(self, meter: Meter, positions: int) -> int:
        if self.status == RUNNING:
            if not self._begun:
                self.run = self._start(self._rooms[-1])
                self._begun = True
            self.status = drive(self.run, meter, positions)
            if self.status == FULL:
                del self.run, self._rooms[-1]
                self.status = RUNNING if self._rooms else FULL
                self._begun = False
        return self.status


class Proof:
    """The complete search."""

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
