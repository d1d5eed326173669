"""The quick search: best-first within each stage of the stock, one stage after the other.

Only states that have used the same share of the stock compete, so a state never looks good merely
for having burnt its passes. It finds wins and proves nothing.
"""

import numpy as np

from engine.core import ENDED, FULL, NODES, POSITIONS, PROGRESS_SIZE, RUNNING, WON
from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, copy, entry, inlined, inner
from engine.core.moves import generate
from engine.core.packing import work_arrays
from engine.core.state import draws_left, hidden, play
from engine.core.tables import MOST_NODES, WORST, key, mix, parent_of, pop, push, queued, rating_of, remember
from engine.solver.lines import finish
from engine.solver.score import W, column_score, score_after

# What it keeps between calls, after POSITIONS and NODES.
WIDTH, STAGES_PER_PASS, STAGE, SPENT, STAGE_BEST, BEST, BEST_STAGE, WAITING = range(2, PROGRESS_SIZE)


@inner
def _stages_on(g: Pointer, before: Pointer, move: int, s: Pointer, per_pass: int) -> int:
    """How many stages a move advances. Filling the gaps for a deal is a stage of its own."""
    left = draws_left(g, before)
    steps = left - draws_left(g, s)
    if g[L.DEALS]:
        return 2 * steps + (s[L.DUTY] == M.FILL_GAPS) - (before[L.DUTY] == M.FILL_GAPS)
    return steps + per_pass if M.source(move) == g[L.COLUMNS] + 1 and M.amount(move) > left else steps


@inlined
def doublings(kind: int, crowds: Pointer, size: int) -> int:
    """Count one more state of a kind, and give about log2 of their number."""
    slot = mix(kind) & (size - 1)
    crowds[slot] += 1
    level = 0
    while crowds[slot] >> level > 1:
        level += 1
    return level


@inner
def _kind(g: Pointer, s: Pointer, stage: int) -> int:
    """The same for states that have dug equally far."""
    kind = stage * 128 + s[g[L.COLUMNS] + 2] - s[g[L.COLUMNS]]
    for column in range(g[L.COLUMNS]):
        kind = kind * 31 + s[L.DOWN + column]
    return kind


@entry
def advance(
    game: Array, progress: Array, states: Array, trail: Array, presses: Array, seen: Array, queues: Array,
    crowds: Array, words: Array, spare: Array, until: int,
) -> int:  # fmt: skip
    """Search until `until` positions are counted. After WON, the last node wins or only needs finishing."""
    g = at(game, 0)
    p = at(progress, 0)
    child = at(spare, 0)
    moves = at(words, 0)
    parts = at(words, L.MAX_MOVES)
    ring, stride = queues.shape
    while p[POSITIONS] < until:
        node = p[NODES]
        stage = p[STAGE]
        if node == len(trail):
            return FULL
        s = at(states, node * L.SIZE)
        heap = at(queues, stage % ring * stride)
        if node:
            # A stage with no way on yet gets more time.
            if heap[0] == 0 or p[SPENT] >= p[WIDTH] * (1 if p[WAITING] > heap[0] else 8):
                p[WAITING] -= heap[0]
                heap[0] = 0
                p[STAGE] = stage + 1
                p[SPENT] = 0
                p[STAGE_BEST] = WORST
                if p[WAITING] == 0 or stage > p[BEST_STAGE] + 2 * p[STAGES_PER_PASS] + 2:
                    return ENDED
                continue
            item = pop(heap)
            p[WAITING] -= 1
            parent = parent_of(item)
            rating = rating_of(item)
            play(g, at(states, parent * L.SIZE), M.untagged(item), s)
            trail[node] = item
            presses[node] = presses[parent] + M.presses(item)
        else:
            rating = WORST - 1
        if not remember(at(seen, 0), len(seen), key(g, s)):
            continue
        p[NODES] += 1
        if s[L.HOME] == g[L.PACK]:
            return WON
        if rating < p[STAGE_BEST]:
            p[STAGE_BEST] = rating
            if rating < p[BEST]:
                p[BEST] = rating
                p[BEST_STAGE] = stage
            if hidden(g, s) == 0:
                copy(child, 0, s, 0, L.SIZE)
                if finish(g, child, at(spare, L.SIZE), moves, parts) >= 0:
                    return WON
        else:
            p[SPENT] += 1
        toll = doublings(_kind(g, s, stage), at(crowds, 0), len(crowds)) * g[W.crowd]
        for column in range(g[L.COLUMNS]):
            parts[column] = column_score(g, s, column)
        count = generate(g, s, moves)
        p[POSITIONS] += count + 1
        for index in range(count):
            move = moves[index]
            play(g, s, move, child)
            rating = score_after(g, s, parts, child, move) + toll
            rating += (presses[node] + M.presses(move)) * g[W.press]
            rating = -WORST if child[L.HOME] == g[L.PACK] else max(1 - WORST, min(rating, WORST - 1))
            later = stage + _stages_on(g, s, move, child, p[STAGES_PER_PASS])
            item = queued(rating, node, move)
            p[WAITING] += push(at(queues, later % ring * stride), stride - 1, item)
    return RUNNING


_NODE_BYTES = L.SIZE + 8 + 4 + 12  # state, trail, presses, hash table
_QUEUE_PER_WIDTH = 4


def _stages(game: Array, state: Array) -> tuple[int, int, int]:
    """The stages in a pass, how many can be waiting at once, and how many a search is likely to see."""
    columns = int(game[L.COLUMNS])
    draw = int(game[L.DRAW_SIZE])
    talon = int(state[columns + 2]) - int(state[columns + 1])
    if game[L.DEALS]:
        per_pass = 2 * -(-talon // columns) + 1
        return per_pass, 3, per_pass + 8
    per_pass = -(-talon // draw) + 1
    passes = int(state[L.REDEALS]) + 1 if 0 <= state[L.REDEALS] < 5 else 6
    return per_pass, per_pass * min(draw, 2) + 1, per_pass * passes + 8


def widest(game: Array, state: Array, memory: int) -> int:
    """The greatest width at which a quick search is likely to fit in so many bytes."""
    _, ring, stages = _stages(game, state)
    return max(1, memory // (stages * _NODE_BYTES + ring * 8 * _QUEUE_PER_WIDTH))


class QuickRun:
    def __init__(self, game: Array, state: Array, width: int, memory: int) -> None:
        per_pass, ring, stages = _stages(game, state)
        self._game = game
        self._queues = np.zeros((ring, _QUEUE_PER_WIDTH * width + 33), np.int64)
        self._crowds = np.zeros(1 << min(16, (width * stages).bit_length() + 2), np.int32)
        room = (memory - self._queues.nbytes - self._crowds.nbytes) // _NODE_BYTES
        nodes = max(2, min(room, 2 * stages * (width + 8), MOST_NODES))
        self._states = np.empty(nodes * L.SIZE, np.int8)
        self._states[: L.SIZE] = state
        self._trail = np.zeros(nodes, np.int64)
        self._presses = np.zeros(nodes, np.int32)
        self._seen = np.zeros(nodes * 3 // 2 + 1, np.int64)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)
        self.progress[[WIDTH, STAGES_PER_PASS]] = width, per_pass
        self.progress[[BEST, STAGE_BEST]] = WORST
        self._work = work_arrays()

    def advance(self, until: int) -> int:
        return advance(
            self._game, self.progress, self._states, self._trail, self._presses, self._seen, self._queues,
            self._crowds, *self._work, until,
        )  # fmt: skip

    def line(self) -> list[int]:
        moves = []
        node = int(self.progress[NODES]) - 1
        while node:
            item = int(self._trail[node])
            moves.append(M.untagged(item))
            node = parent_of(item)
        return moves[::-1]

    def states(self) -> Array:
        """Every state that was expanded, one to a row."""
        return self._states.reshape(-1, L.SIZE)[: self.progress[NODES]]
