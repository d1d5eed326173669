"""What a search remembers: a state's hash, the table of those seen, and the queue of those to come."""

from engine.core import move as M
from engine.core import packing as L
from engine.core import pruning
from engine.core.jit import Pointer, inlined, inner
from engine.core.packing import has
from engine.core.state import in_cell

_ODD = 0x2545F4914F6CDD1D


@inner
def mix(value: int) -> int:
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * _ODD
    value = (value ^ (value >> 29 & 0x7FFFFFFFF)) * _ODD
    return value ^ (value >> 32 & 0xFFFFFFFF)


@inner
def key(g: Pointer, s: Pointer) -> int:
    """A 64-bit hash, never 0, that is the same for states that differ in nothing that matters."""
    columns = g[L.COLUMNS]
    total = 0
    ordered = pruning.column_order_matters(g, s)
    for pile in range(columns + 2):
        value = 64 + s[L.DOWN + pile] if pile < columns else 0
        if ordered or pile >= columns:
            value += 256 * (pile + 1)
        if s[L.DUTY] and pile == s[L.DUTY_COLUMN]:
            value += 1 << 16
        start, end = L.CARDS + s[pile], L.CARDS + s[pile + 1]
        if pile < columns and pruning.equal_bases_are_one(g, s):
            while end - 1 > start + s[L.DOWN + pile] and has(g[L.FOLLOWERS + s[end - 2]], s[end - 1]):
                end -= 1
                total += mix(s[end] * _ODD + 1)
        for place in range(start, end):
            value = value * _ODD + s[place]
        total += mix(value * _ODD)
    for index in range(g[L.CELLS]):
        total += mix(in_cell(s, index) * _ODD + 2)
    # The quick search meets a state first when the most passes are left, so later ones may count as seen.
    redeals = s[L.REDEALS] if g[L.MODE] == L.COMPLETE else -1
    waste = 0 if redeals < 0 and pruning.waste_comes_round(g, s) else s[L.WASTE] + 0
    return mix(total + waste + 128 * s[L.DUTY] + 512 * redeals) or 1


@inner
def remember(seen: Pointer, size: int, value: int) -> bool:
    """Add a key to an open hash table that is never full. False if it was there."""
    slot = ((value >> 20 & 0x7FFFFFFF) * size) >> 31
    while seen[slot]:
        if seen[slot] == value:
            return False
        slot = slot + 1 if slot + 1 < size else 0
    seen[slot] = value
    return True


_NODE_BITS = 22


MOST_NODES = (1 << _NODE_BITS) - 1


WORST = (1 << 18) - 1


@inlined
def queued(rating: int, node: int, move: int) -> int:
    """One word that sorts by its rating: a move, tagged with the node that it starts from."""
    return M.tagged(move, rating << _NODE_BITS | node)


@inlined
def parent_of(item: int) -> int:
    return M.tag(item) & MOST_NODES


@inlined
def rating_of(item: int) -> int:
    return M.tag(item) >> _NODE_BITS


@inlined
def _below(limit: int, luck: int) -> int:
    """A number under the limit, without a division."""
    return ((luck & 0xFFFFFF) * limit) >> 24


@inner
def push(heap: Pointer, room: int, item: int) -> int:
    """Add to a heap whose size is in slot 0. In a full one, replace some worse leaf. Returns the growth."""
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
