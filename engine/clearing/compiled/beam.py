"""A search that goes move by move, and keeps only the best positions after each: a beam search.

Drawing only goes forward, so of two ways to the same cards the one that has used less of the stock can do all
that the other can. A search that never had to drop a position is therefore complete.
"""

import numpy as np

from engine.clearing.compiled import slots
from engine.clearing.compiled.moves import first_key, generate, in_places, move_at, partners
from engine.clearing.compiled.packing import pack
from engine.clearing.compiled.slots import WORST
from engine.clearing.rules import ClearingRules
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position
from engine.search.budget import ENDED, FULL, NODES, POSITIONS, PROGRESS_SIZE, RUNNING, WON
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, entry, inlined, inner, lowest, members

# A node is a key in `keys` and a note in `notes`. From its lowest bit, a note has the number of moves that
# led to the node, its time, and its parent. A layer is the nodes after the same number of cards played.
_TIME_BIT = 12
_PARENT_BIT = 24

# The slots of its progress, after POSITIONS and NODES.
_WIDTH = 2  # how many nodes of a layer are kept
_NEXT = 3  # the node to expand next
_LAYER_END = 4  # where the layer that is being expanded ends, and the new one begins
_LAYER = 5  # a number that no earlier layer has had
BEST = 6  # the node with the fewest cards in places
_TRIMMED = 7  # whether any node has been dropped for want of width

# A slot of the table of seen keys has a layer's number above a node. It counts only for that layer.
_LAYER_BIT = 32
_NODE_MASK = (1 << _LAYER_BIT) - 1


@inlined
def length_of(note: int) -> int:
    return note & (1 << _TIME_BIT) - 1


@inlined
def _time_of(note: int) -> int:
    return note >> _TIME_BIT & (1 << _PARENT_BIT - _TIME_BIT) - 1


@inlined
def _time_and_length(note: int) -> int:
    """A number that is lower for the better of two ways to the same cards."""
    return note & (1 << _PARENT_BIT) - 1


@inlined
def cards_left(deal: Pointer, key: int) -> int:
    return members(in_places(deal, key))


@inlined
def _is_stranded(deal: Pointer, key: int, cards: int) -> bool:
    """Whether one of these cards lies in a place, and has no partner left but those over or under it."""
    kings = deal[slots.OF_RANK + deal[slots.RANKS]]
    cards = in_places(deal, cards & key) & ~kings
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if key & partners(deal, card) & ~deal[slots.STACKED + card] == 0:
            return True
    return False


@inlined
def _rating(deal: Pointer, key: int, note: int) -> int:
    return min(length_of(note) + cards_left(deal, key), WORST)


@inner
def _trim(deal: Pointer, progress: Pointer, keys: Pointer, notes: Pointer) -> None:
    """Keep only as many of the new layer's best nodes as the width allows."""
    first = progress[_LAYER_END]
    for rating in range(WORST + 1):
        deal[slots.COUNTS + rating] = 0
    for node in range(first, progress[NODES]):
        deal[slots.COUNTS + _rating(deal, keys[node], notes[node])] += 1

    worst_kept = 0
    room_for_worst = progress[_WIDTH]
    while room_for_worst > deal[slots.COUNTS + worst_kept]:
        room_for_worst -= deal[slots.COUNTS + worst_kept]
        worst_kept += 1

    end = first
    for node in range(first, progress[NODES]):
        rating = _rating(deal, keys[node], notes[node])
        if rating < worst_kept or (rating == worst_kept and room_for_worst):
            keys[end] = keys[node]
            notes[end] = notes[node]
            end += 1
            if rating == worst_kept:
                room_for_worst -= 1
    progress[NODES] = end
    progress[_TRIMMED] = 1


@inlined
def _note_best(deal: Pointer, progress: Pointer, keys: Pointer, notes: Pointer) -> None:
    """Look in the new layer for a node with fewer cards left than the best, or as few after fewer moves."""
    for node in range(progress[_LAYER_END], progress[NODES]):
        best = progress[BEST]
        gain = cards_left(deal, keys[best]) - cards_left(deal, keys[node])
        if gain > 0 or (gain == 0 and length_of(notes[node]) < length_of(notes[best])):
            progress[BEST] = node


@inlined
def _store(
    progress: Pointer, keys: Pointer, notes: Pointer, seen: Pointer, size: int, key: int, note: int
) -> None:
    """Add a node to the new layer. If that has the key already, keep the better way to it."""
    layer = progress[_LAYER]
    slot = mix(key) & size - 1
    while seen[slot] >> _LAYER_BIT == layer and keys[seen[slot] & _NODE_MASK] != key:
        slot = slot + 1 & size - 1
    if seen[slot] >> _LAYER_BIT != layer:
        node = progress[NODES]
        seen[slot] = layer << _LAYER_BIT | node
        keys[node] = key
        notes[node] = note
        progress[NODES] += 1
    elif _time_and_length(note) < _time_and_length(notes[seen[slot] & _NODE_MASK]):
        notes[seen[slot] & _NODE_MASK] = note


@inner
def begin(deal: Pointer, progress: Pointer, keys: Pointer, notes: Pointer) -> None:
    """Make the start the only node. The same memory may have served an earlier search."""
    keys[0] = first_key(deal)
    notes[0] = deal[slots.START] << _TIME_BIT
    progress[NODES] = 1
    progress[_LAYER_END] = 1
    progress[_LAYER] += 1
    progress[BEST] = 0
    progress[_NEXT] = 0
    if deal[slots.TO_WIN] and deal[slots.PAIRS] and _is_stranded(deal, keys[0], -1):
        progress[_NEXT] = 1  # it is lost, so nothing is expanded


@inner
def go_on(
    deal: Pointer,
    progress: Pointer,
    keys: Pointer,
    notes: Pointer,
    room: int,
    seen: Pointer,
    size: int,
    until: int,
) -> int:
    """Search until `until` positions are counted.

    There is `room` for so many nodes, and `seen` has `size` slots.
    """
    while progress[POSITIONS] < until:
        if progress[_NEXT] == progress[_LAYER_END]:
            if progress[NODES] - progress[_LAYER_END] > progress[_WIDTH]:
                _trim(deal, progress, keys, notes)
            _note_best(deal, progress, keys, notes)
            if progress[NODES] == progress[_LAYER_END]:
                return ENDED if in_places(deal, keys[progress[BEST]]) else WON
            progress[_LAYER_END] = progress[NODES]
            progress[_LAYER] += 1

        node = progress[_NEXT]
        progress[_NEXT] += 1
        count = generate(deal, keys[node], _time_of(notes[node]))
        new_layer_size = progress[NODES] + count - progress[_LAYER_END]
        if progress[NODES] + count > room or 4 * new_layer_size > 3 * size:
            return FULL
        progress[POSITIONS] += count + 1

        best = progress[BEST]
        shortest_win = WORST if in_places(deal, keys[best]) else length_of(notes[best])
        for number in range(count):
            move = move_at(deal, number)
            key = move[slots.KEY_AFTER]
            length = length_of(notes[node]) + move[slots.DRAWS] + 1
            if length + cards_left(deal, key) // 2 >= shortest_win:
                continue
            if deal[slots.TO_WIN] and deal[slots.PAIRS]:
                gone = lowest(key ^ keys[node])
                if _is_stranded(
                    deal, key, deal[slots.OF_RANK + deal[slots.RANK + gone]] | partners(deal, gone)
                ):
                    continue
            note = node << _PARENT_BIT | move[slots.TIME_AFTER] << _TIME_BIT | length
            _store(progress, keys, notes, seen, size, key, note)
    return RUNNING


@entry
def _advance(
    deal_array: Array, progress_array: Array, keys: Array, notes: Array, seen: Array, until: int
) -> int:
    deal = at(deal_array, 0)
    progress = at(progress_array, 0)
    if progress[NODES] == 0:
        begin(deal, progress, at(keys, 0), at(notes, 0))
    return go_on(deal, progress, at(keys, 0), at(notes, 0), len(keys), at(seen, 0), len(seen), until)


class Beam:
    """One search of a given width, in at most so many bytes of memory."""

    def __init__(
        self, position: Position[ClearingRules], width: int, memory: int, *, to_win: bool = True
    ) -> None:
        self.deal, self.cards = pack(position, to_win=to_win)
        size = 1 << min(64 * width + 512, memory // 32).bit_length() - 1
        nodes = min(len(self.cards) * width + size, (memory - 8 * size) // 16)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)
        self.progress[_WIDTH] = width
        self.keys = np.empty(nodes, np.int64)
        self.notes = np.empty(nodes, np.int64)
        self.seen = np.zeros(size, np.int64)

    def advance(self, until: int) -> int:
        return _advance(self.deal, self.progress, self.keys, self.notes, self.seen, until)

    @property
    def left_out_nothing(self) -> bool:
        return not self.progress[_TRIMMED]

    def line(self) -> Moves:
        """The moves to the position with the fewest cards in places."""
        backwards: list[Move] = []
        node = int(self.progress[BEST])
        while node:
            parent = int(self.notes[node]) >> _PARENT_BIT
            gone = self.keys[node] ^ self.keys[parent]
            backwards.append(
                Move.clearing(*(card for number, card in enumerate(self.cards) if gone >> number & 1))
            )
            backwards += [DRAW] * (length_of(self.notes[node]) - length_of(self.notes[parent]) - 1)
            node = parent
        return tuple(reversed(backwards))
