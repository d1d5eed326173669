"""What a search remembers: a state's hash, the table of those seen, and the queue of those to come."""

from engine.building.compiled import pruning, slots
from engine.building.compiled.move import tag_of, tagged
from engine.building.compiled.packing import has
from engine.building.compiled.state import in_cell
from engine.search.hashing import ODD, mix
from engine.search.jit import Pointer, inlined, inner


@inner
def key(game: Pointer, state: Pointer) -> int:
    """A 64-bit hash, never 0, that is the same for states that differ in nothing that matters."""
    columns = game[slots.COLUMNS]
    total = 0
    ordered = pruning.column_order_matters(game, state)
    for pile in range(columns + 2):
        value = 64 + state[slots.DOWN + pile] if pile < columns else 0
        if ordered or pile >= columns:
            value += 256 * (pile + 1)
        if state[slots.DUTY] and pile == state[slots.DUTY_COLUMN]:
            value += 1 << 16
        start, end = slots.CARDS + state[pile], slots.CARDS + state[pile + 1]
        if pile < columns and pruning.equal_bases_are_one(game, state):
            while end - 1 > start + state[slots.DOWN + pile] and has(
                game[slots.FOLLOWERS + state[end - 2]], state[end - 1]
            ):
                end -= 1
                total += mix(state[end] * ODD + 1)
        for place in range(start, end):
            value = value * ODD + state[place]
        total += mix(value * ODD)
    for index in range(game[slots.CELLS]):
        total += mix(in_cell(state, index) * ODD + 2)
    # The quick search meets a state first when the most passes are left, so later ones may count as seen.
    redeals = state[slots.REDEALS] if game[slots.MODE] == slots.COMPLETE else -1
    waste = 0 if redeals < 0 and pruning.waste_comes_round(game, state) else state[slots.WASTE] + 0
    return mix(total + waste + 128 * state[slots.DUTY] + 512 * redeals) or 1


@inner
def remember(seen: Pointer, size: int, value: int) -> bool:
    """Add a key to an open hash table that is never full. Returns False if it was there already."""
    slot = ((value >> 20 & 0x7FFFFFFF) * size) >> 31
    while seen[slot]:
        if seen[slot] == value:
            return False
        slot = slot + 1 if slot + 1 < size else 0
    seen[slot] = value
    return True


_NODE_BITS = 22  # of a queue's item


MOST_NODES = (1 << _NODE_BITS) - 1


WORST = (1 << 18) - 1
"""The highest rating that an item of a queue can hold. Lower is better."""


@inlined
def queued(rating: int, node: int, move: int) -> int:
    """An item for a queue, which sorts by its rating: a move, with the node that it starts from."""
    return tagged(move, rating << _NODE_BITS | node)


@inlined
def parent_of(item: int) -> int:
    return tag_of(item) & MOST_NODES


@inlined
def rating_of(item: int) -> int:
    return tag_of(item) >> _NODE_BITS


@inlined
def _below(limit: int, luck: int) -> int:
    """A number under the limit, without a division."""
    return ((luck & 0xFFFFFF) * limit) >> 24


@inner
def push(heap: Pointer, room: int, item: int) -> int:
    """Add an item to a heap whose size is in slot 0, and return by how much the heap grew.

    In a full heap the item replaces some leaf, if that is worse.
    """
    grows = heap[0] < room
    if grows:
        heap[0] += 1
        slot = heap[0]
    else:
        slot = room - _below(room // 2, mix(item))
        if heap[slot] <= item:
            return 0
    while slot > 1 and heap[slot >> 1] > item:
        heap[slot] = heap[slot >> 1]
        slot >>= 1
    heap[slot] = item
    return 1 if grows else 0


@inner
def pop(heap: Pointer) -> int:
    """Take the lowest item out of a heap whose size is in slot 0."""
    best = heap[1]
    item = heap[heap[0]]
    slot = 1
    heap[0] -= 1
    while 2 * slot <= heap[0]:
        child = 2 * slot
        if child < heap[0] and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= item:
            break
        heap[slot] = heap[child]
        slot = child
    heap[slot] = item
    return best
