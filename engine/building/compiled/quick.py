"""The quick search: best-first within each stage of the stock, one stage after the other.

Only states that have used the same share of the stock compete, so a state never looks good merely
for having burnt its passes. It finds wins and proves nothing.
"""

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.lines import finish
from engine.building.compiled.move import FILL_GAPS, amount_of, presses_of, source_of, untagged
from engine.building.compiled.moves import generate
from engine.building.compiled.packing import work_arrays
from engine.building.compiled.score import column_score, score_after
from engine.building.compiled.state import draws_left, hidden, play
from engine.building.compiled.tables import (
    MOST_NODES,
    WORST,
    key,
    parent_of,
    pop,
    push,
    queued,
    rating_of,
    remember,
)
from engine.building.compiled.weights import WEIGHT
from engine.search.budget import ENDED, FULL, NODES, POSITIONS, PROGRESS_SIZE, RUNNING, WON
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, copy, entry, inlined, inner

# The slots of its progress, after POSITIONS and NODES.
WIDTH = 2  # how many states that are no better than the best so far a stage may expand
STAGES_PER_PASS = 3
STAGE = 4  # the one that is being searched
SPENT = 5  # of this stage's width
STAGE_BEST = 6  # the best rating in this stage
BEST = 7  # the best rating of all
BEST_STAGE = 8  # the stage that had it
WAITING = 9  # how many items all the queues hold

_PATIENCE = 8  # times the width, for a stage from which nothing has led on yet


@inner
def _stages_on(game: Pointer, before: Pointer, move: int, state: Pointer, per_pass: int) -> int:
    """How many stages a move advances. Filling the gaps for a deal is a stage of its own."""
    left = draws_left(game, before)
    draws = left - draws_left(game, state)
    if game[slots.DEALS]:
        filling_now = 1 if state[slots.DUTY] == FILL_GAPS else 0
        filling_before = 1 if before[slots.DUTY] == FILL_GAPS else 0
        return 2 * draws + filling_now - filling_before
    redeals = source_of(move) == game[slots.TALON] and amount_of(move) > left
    return draws + per_pass if redeals else draws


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
def _kind(game: Pointer, state: Pointer, stage: int) -> int:
    """A number that is the same for states that have dug equally far."""
    kind = stage * 128 + state[game[slots.TALON] + 1] - state[game[slots.COLUMNS]]
    for column in range(game[slots.COLUMNS]):
        kind = kind * 31 + state[slots.DOWN + column]
    return kind


@entry
def advance(
    game_array: Array,
    progress_array: Array,
    states: Array,
    trail: Array,
    presses: Array,
    seen: Array,
    queues: Array,
    crowds: Array,
    words: Array,
    spare: Array,
    until: int,
) -> int:
    """Search until `until` positions are counted. After WON, the last node wins or only needs finishing.

    A node is a state that has been expanded. `trail` has the item that led to each, and `presses` what the
    way there takes. Each stage has one of the `queues`, which are used in a ring.
    """
    game = at(game_array, 0)
    progress = at(progress_array, 0)
    child = at(spare, 0)
    moves = at(words, 0)
    parts = at(words, slots.MAX_MOVES)
    ring, stride = queues.shape
    while progress[POSITIONS] < until:
        node = progress[NODES]
        stage = progress[STAGE]
        if node == len(trail):
            return FULL
        state = at(states, node * slots.SIZE)
        heap = at(queues, stage % ring * stride)
        if node:
            leads_on = progress[WAITING] > heap[0]
            width = progress[WIDTH] if leads_on else _PATIENCE * progress[WIDTH]
            if heap[0] == 0 or progress[SPENT] >= width:
                progress[WAITING] -= heap[0]
                heap[0] = 0
                progress[STAGE] = stage + 1
                progress[SPENT] = 0
                progress[STAGE_BEST] = WORST
                if progress[WAITING] == 0 or stage > progress[BEST_STAGE] + 2 * progress[STAGES_PER_PASS] + 2:
                    return ENDED
                continue
            item = pop(heap)
            progress[WAITING] -= 1
            parent = parent_of(item)
            rating = rating_of(item)
            play(game, at(states, parent * slots.SIZE), untagged(item), state)
            trail[node] = item
            presses[node] = presses[parent] + presses_of(item)
        else:
            rating = WORST - 1
        if not remember(at(seen, 0), len(seen), key(game, state)):
            continue
        progress[NODES] += 1
        if state[slots.HOME] == game[slots.PACK]:
            return WON
        if rating < progress[STAGE_BEST]:
            progress[STAGE_BEST] = rating
            if rating < progress[BEST]:
                progress[BEST] = rating
                progress[BEST_STAGE] = stage
            if hidden(game, state) == 0:
                copy(child, 0, state, 0, slots.SIZE)
                if finish(game, child, at(spare, slots.SIZE), moves, parts) >= 0:
                    return WON
        else:
            progress[SPENT] += 1
        toll = doublings(_kind(game, state, stage), at(crowds, 0), len(crowds)) * game[WEIGHT.crowd]
        for column in range(game[slots.COLUMNS]):
            parts[column] = column_score(game, state, column)
        count = generate(game, state, moves)
        progress[POSITIONS] += count + 1
        for index in range(count):
            move = moves[index]
            play(game, state, move, child)
            rating = score_after(game, state, parts, child, move) + toll
            rating += (presses[node] + presses_of(move)) * game[WEIGHT.press]
            rating = (
                -WORST if child[slots.HOME] == game[slots.PACK] else max(1 - WORST, min(rating, WORST - 1))
            )
            later = stage + _stages_on(game, state, move, child, progress[STAGES_PER_PASS])
            item = queued(rating, node, move)
            progress[WAITING] += push(at(queues, later % ring * stride), stride - 1, item)
    return RUNNING


_NODE_BYTES = slots.SIZE + 8 + 4 + 12  # state, trail, presses, hash table
_QUEUE_PER_WIDTH = 4  # items in a stage's queue


def _stages(game: Array, state: Array) -> tuple[int, int, int]:
    """The stages in a pass, how many can be waiting at once, and how many a search is likely to see."""
    columns = int(game[slots.COLUMNS])
    draw = int(game[slots.DRAW_SIZE])
    talon = int(state[columns + 2]) - int(state[columns + 1])
    if game[slots.DEALS]:
        per_pass = 2 * -(-talon // columns) + 1
        return per_pass, 3, per_pass + 8
    per_pass = -(-talon // draw) + 1
    passes = int(state[slots.REDEALS]) + 1 if 0 <= state[slots.REDEALS] < 5 else 6
    return per_pass, per_pass * min(draw, 2) + 1, per_pass * passes + 8


def widest(game: Array, state: Array, memory: int) -> int:
    """The greatest width at which a quick search is likely to fit in so many bytes."""
    _, ring, stages = _stages(game, state)
    return max(1, memory // (stages * _NODE_BYTES + ring * 8 * _QUEUE_PER_WIDTH))


class QuickRun:
    """One quick search of a given width, with its memory."""

    def __init__(self, game: Array, state: Array, width: int, memory: int) -> None:
        per_pass, ring, stages = _stages(game, state)
        self._game = game
        self._queues = np.zeros((ring, _QUEUE_PER_WIDTH * width + 33), np.int64)
        self._crowds = np.zeros(1 << min(16, (width * stages).bit_length() + 2), np.int32)
        room = (memory - self._queues.nbytes - self._crowds.nbytes) // _NODE_BYTES
        nodes = max(2, min(room, 2 * stages * (width + 8), MOST_NODES))
        self._states = np.empty(nodes * slots.SIZE, np.int8)
        self._states[: slots.SIZE] = state
        self._trail = np.zeros(nodes, np.int64)
        self._presses = np.zeros(nodes, np.int32)
        self._seen = np.zeros(nodes * 3 // 2 + 1, np.int64)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)
        self.progress[[WIDTH, STAGES_PER_PASS]] = width, per_pass
        self.progress[[BEST, STAGE_BEST]] = WORST
        self._work = work_arrays()

    def advance(self, until: int) -> int:
        return advance(
            self._game,
            self.progress,
            self._states,
            self._trail,
            self._presses,
            self._seen,
            self._queues,
            self._crowds,
            *self._work,
            until,
        )

    def line(self) -> list[int]:
        """After WON: the moves to the last node."""
        moves = []
        node = int(self.progress[NODES]) - 1
        while node:
            item = int(self._trail[node])
            moves.append(untagged(item))
            node = parent_of(item)
        return moves[::-1]

    def states(self) -> Array:
        """Every state that was expanded, one to a row."""
        return self._states.reshape(-1, slots.SIZE)[: self.progress[NODES]]
