"""The search of the games that clear: move by move, keeping the best few positions, and at last all of them.

A position is the set of cards left, with the waste's rank where that matters. Drawing only goes forward, so
of two ways to it the one that has used less of the stock can do all that the other can. "Draw until this can
be played, then play it" is one move.
"""

from functools import cache

import numpy as np

from engine.core import (
    ENDED,
    FULL,
    NODES,
    POSITIONS,
    PROGRESS_SIZE,
    RUNNING,
    WON,
    Traits,
    understands,
    unsearchable,
)
from engine.core.jit import Array, Pointer, at, entry, inlined, inner, lowest, members
from engine.core.tables import mix
from engine.rules.cards import Card
from engine.rules.games import GAMES, shuffle
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.solver.budget import Budget, Cancelled, Meter, Solution, Verdict, drive

_TRAITS: Traits = {
    "family": ("clearing",), "columns": ((),), "borrow": (False,), "passes": range(1, 16),
    **dict.fromkeys(("places", "pairs", "round_the_corner", "all_face_up", "ranks")),
}  # fmt: skip

# A deal numbers its cards: those in places, then the waste and the stock. By card it has the rank, the cards
# on it and all that lie over or under it; by rank the cards; and room for a position's moves.
_PAIRS, _RING, _RANKS, LAID, CARDS, _REDEALS, START, _TO_WIN, RANK = range(9)
_COVERS = RANK + 64
_STACKED = RANK + 128
_OF_RANK = RANK + 192
_COUNTS = RANK + 208
_WORST = 511
MOVES = _COUNTS + _WORST + 1
_DEAL_SIZE = MOVES + 3 * 512
_TOP = 56  # where a key has the waste's rank
# A time is the pass and the next card of the stock. A node's note is its parent, time and length.
_PASS = 64
_TIME = 12
_PARENT = 24
_WIDTH, _NEXT, _LAYER_END, _LAYER, BEST, _TRIMMED = range(2, 8)
_FIRST_WIDTH = 3000
_GROWTH = 10


def understood(rules: Rules) -> bool:
    return understands(_TRAITS, rules) and (rules.pairs or rules.passes == 1)


@inner
def sort_ranks(d: Pointer) -> int:
    """To be called whenever a rank has changed. Returns the first position."""
    for rank in range(16):
        d[_OF_RANK + rank] = 0
    for card in range(d[CARDS]):
        d[_OF_RANK + d[RANK + card]] |= 1 << card
    if d[_RING]:
        d[_OF_RANK], d[_OF_RANK + d[_RANKS] + 1] = d[_OF_RANK + d[_RANKS]], d[_OF_RANK + 1]
    return (1 << d[CARDS]) - 1 if d[_PAIRS] else (1 << d[LAID]) - 1 | d[RANK + d[LAID]] << _TOP


@inlined
def in_places(d: Pointer, key: int) -> int:
    return key & (1 << d[LAID]) - 1


@inlined
def _add(d: Pointer, count: int, key: int, time: int, draws: int) -> int:
    d[MOVES + 3 * count] = key
    d[MOVES + 3 * count + 1] = time
    d[MOVES + 3 * count + 2] = draws
    return count + 1


@inner
def _pair(d: Pointer, count: int, key: int, card: int, others: int, time: int, draws: int) -> int:
    """The card alone if it is a King, and else with each of the others that fits."""
    if d[RANK + card] == d[_RANKS]:
        return _add(d, count, key ^ 1 << card, time, draws)
    others &= d[_OF_RANK + d[_RANKS] - d[RANK + card]]
    while others:
        count = _add(d, count, key ^ 1 << card ^ 1 << lowest(others), time, draws)
        others &= others - 1
    return count


@inner
def _pairings(d: Pointer, key: int, time: int, free: int) -> int:
    if free & d[_OF_RANK + d[_RANKS]]:
        return _add(d, 0, key ^ 1 << lowest(free & d[_OF_RANK + d[_RANKS]]), time, 0)
    count = 0
    others = free
    talon = key ^ in_places(d, key)
    start = time % _PASS
    draws = 0
    waste = 0
    while others:
        card = lowest(others)
        others = others & others - 1
        count = _pair(d, count, key, card, others, time, 0)
    for card in range(d[LAID], start):
        waste = 1 << card if talon >> card & 1 else waste
    if waste:
        count = _pair(d, count, key, lowest(waste), free, time, 0)
    for round_ in range(time // _PASS, min(time // _PASS + 1, d[_REDEALS]) + 1):
        stock = talon >> start << start if round_ == time // _PASS else talon & (1 << start) - 1
        while stock:
            card = lowest(stock)
            stock = stock & stock - 1
            count = _pair(d, count, key, card, free | waste, round_ * _PASS + card, draws)
            waste = 1 << card
            draws = draws + 1
        waste = 0
        draws = draws + 1
    return count


@inner
def generate(d: Pointer, key: int, time: int) -> int:
    """Write each move as the position after it, its time and its draws. The fewest draws come first."""
    free = 0
    left = in_places(d, key)
    while left:
        card = lowest(left)
        left = left & left - 1
        free |= (d[_COVERS + card] & key == 0) << card
    if d[_PAIRS]:
        return _pairings(d, key, time, free)
    count = 0
    for later in range(time, d[CARDS] + 1):
        rank = key >> _TOP if later == time else d[RANK + later - 1]
        fitting = free & (d[_OF_RANK + rank - 1] | d[_OF_RANK + rank + 1])
        free ^= fitting
        while fitting:
            card = lowest(fitting)
            fitting = fitting & fitting - 1
            count = _add(
                d, count, in_places(d, key) ^ 1 << card | d[RANK + card] << _TOP, later, later - time
            )
    return count


@inlined
def _is_stranded(d: Pointer, key: int, cards: int) -> bool:
    """One of these has no partner left but those that lie over or under it."""
    cards = in_places(d, cards & key) & ~d[_OF_RANK + d[_RANKS]]
    while cards:
        card = lowest(cards)
        cards = cards & cards - 1
        if key & d[_OF_RANK + d[_RANKS] - d[RANK + card]] & ~d[_STACKED + card] == 0:
            return True
    return False


@inlined
def length_of(note: int) -> int:
    return note & (1 << _TIME) - 1


@inlined
def _rating(d: Pointer, key: int, note: int) -> int:
    return min(length_of(note) + members(in_places(d, key)), _WORST)


@inner
def _trim(d: Pointer, p: Pointer, keys: Pointer, notes: Pointer) -> None:
    """Keep the best of the newest positions."""
    first = p[_LAYER_END]
    bar = 0
    room = p[_WIDTH]
    for rating in range(_WORST + 1):
        d[_COUNTS + rating] = 0
    for node in range(first, p[NODES]):
        d[_COUNTS + _rating(d, keys[node], notes[node])] += 1
    while room > d[_COUNTS + bar]:
        room = room - d[_COUNTS + bar]
        bar = bar + 1
    for node in range(first, p[NODES]):
        rating = _rating(d, keys[node], notes[node])
        if rating < bar or (rating == bar and room):
            keys[first] = keys[node]
            notes[first] = notes[node]
            first = first + 1
            room = room - (rating == bar)
    p[NODES] = first
    p[_TRIMMED] = 1


@inner
def begin(d: Pointer, p: Pointer, keys: Pointer, notes: Pointer) -> None:
    keys[0] = sort_ranks(d)
    notes[0] = d[START] << _TIME
    p[NODES] = 1
    p[_LAYER_END] = 1
    p[_NEXT], p[BEST], p[_LAYER] = d[_TO_WIN] and d[_PAIRS] and _is_stranded(d, keys[0], -1), 0, p[_LAYER] + 1


@inner
def go_on(
    d: Pointer, p: Pointer, keys: Pointer, notes: Pointer, room: int, seen: Pointer, slots: int, until: int
) -> int:
    """BEST is the node with the fewest cards in places. A slot of `seen` counts only for its own layer."""
    while p[POSITIONS] < until:
        if p[_NEXT] == p[_LAYER_END]:
            if p[NODES] - p[_LAYER_END] > p[_WIDTH]:
                _trim(d, p, keys, notes)
            for node in range(p[_LAYER_END], p[NODES]):
                gain = members(in_places(d, keys[p[BEST]])) - members(in_places(d, keys[node]))
                if gain > 0 or (gain == 0 and length_of(notes[node]) < length_of(notes[p[BEST]])):
                    p[BEST] = node
            won = in_places(d, keys[p[BEST]]) == 0
            if p[NODES] == p[_LAYER_END]:
                return WON if won else ENDED
            p[_LAYER_END], p[_LAYER] = p[NODES], p[_LAYER] + 1
        node = p[_NEXT]
        p[_NEXT] = p[_NEXT] + 1
        count = generate(d, keys[node], notes[node] >> _TIME & (1 << _TIME) - 1)
        if p[NODES] + count > room or 4 * (p[NODES] + count - p[_LAYER_END]) > 3 * slots:
            return FULL
        p[POSITIONS] += count + 1
        shortest = _WORST if in_places(d, keys[p[BEST]]) else length_of(notes[p[BEST]])
        for move in range(MOVES, MOVES + 3 * count, 3):
            key = d[move]
            length = length_of(notes[node]) + d[move + 2] + 1
            if length + members(in_places(d, key)) // 2 >= shortest:
                continue
            if d[_TO_WIN] and d[_PAIRS]:
                rank = d[RANK + lowest(key ^ keys[node])]
                if _is_stranded(d, key, d[_OF_RANK + rank] | d[_OF_RANK + d[_RANKS] - rank]):
                    continue
            slot = mix(key) & slots - 1
            note = node << _PARENT | d[move + 1] << _TIME | length
            while seen[slot] >> 32 == p[_LAYER] and keys[seen[slot] & 0xFFFFFFFF] != key:
                slot = slot + 1 & slots - 1
            if seen[slot] >> 32 != p[_LAYER]:
                seen[slot] = p[_LAYER] << 32 | p[NODES]
                keys[p[NODES]] = key
                notes[p[NODES]] = note
                p[NODES] += 1
            elif note % (1 << _PARENT) < notes[seen[slot] & 0xFFFFFFFF] % (1 << _PARENT):
                notes[seen[slot] & 0xFFFFFFFF] = note
    return RUNNING


@entry
def _advance(deal: Array, progress: Array, keys: Array, notes: Array, seen: Array, until: int) -> int:
    d = at(deal, 0)
    p = at(progress, 0)
    if p[NODES] == 0:
        begin(d, p, at(keys, 0), at(notes, 0))
    return go_on(d, p, at(keys, 0), at(notes, 0), len(keys), at(seen, 0), len(seen), until)


@cache
def _stacked(rules: Rules) -> list[set[int]]:
    """For each place, all that must be empty before it is free."""
    over: list[set[int]] = [set() for _ in rules.places]
    for place in sorted(range(rules.goal), key=lambda place: -rules.places[place][1]):
        over[place] = set(rules.covers[place]).union(*(over[cover] for cover in rules.covers[place]))
    return over


def pack(position: Position, *, to_win: bool = True) -> tuple[Array, list[Card]]:
    """The deal, and its cards by their numbers. Without `to_win` the search also goes on where it is lost."""
    if not understood(position.rules):
        raise unsearchable(position.rules)
    rules = position.rules
    waste = position.waste if position.rules.pairs else position.waste[-1:]
    numbers = {
        place: number for number, place in enumerate(at for at, card in enumerate(position.layout) if card)
    }
    cards = [*filter(None, position.layout), *waste, *position.stock]
    deal = [0] * MOVES
    deal[:RANK] = (
        rules.pairs, rules.round_the_corner and not rules.pairs, rules.ranks, len(numbers), len(cards),
        position.redeals_left or 0, len(numbers) + len(waste), to_win,
    )  # fmt: skip
    deal[RANK : RANK + len(cards)] = (card.rank for card in cards)
    for place, number in numbers.items():
        for over in map(numbers.__getitem__, _stacked(rules)[place] & numbers.keys()):
            deal[_COVERS + number] |= 1 << over
            deal[_STACKED + number] |= 1 << over
            deal[_STACKED + over] |= 1 << number
    packed = np.empty(_DEAL_SIZE, np.int64)
    packed[:MOVES] = deal
    return packed, cards


class Beam:
    def __init__(self, position: Position, width: int, memory: int, *, to_win: bool = True) -> None:
        self._position = position
        self.deal, self.cards = pack(position, to_win=to_win)
        slots = 1 << min(64 * width + 512, memory // 32).bit_length() - 1
        nodes = min(len(self.cards) * width + slots, (memory - 8 * slots) // 16)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)
        self.progress[_WIDTH] = width
        self.memory = np.empty(nodes, np.int64), np.empty(nodes, np.int64), np.zeros(slots, np.int64)

    def advance(self, until: int) -> int:
        return _advance(self.deal, self.progress, *self.memory, until)

    @property
    def left_out_nothing(self) -> bool:
        return not self.progress[_TRIMMED]

    def line(self) -> Moves:
        """To the position with the fewest cards in places."""
        keys, notes, _ = self.memory
        node = int(self.progress[BEST])
        moves = list[Move]()
        while node:
            parent = int(notes[node]) >> _PARENT
            gone = (
                card for number, card in enumerate(self.cards) if (keys[node] ^ keys[parent]) >> number & 1
            )
            moves += [Move.clearing(*gone), *[DRAW] * (length_of(notes[node]) - length_of(notes[parent]) - 1)]
            node = parent
        return tuple(reversed(moves))


def solve(position: Position, budget: Budget, cancelled: Cancelled) -> Solution:
    warm_up()
    meter = Meter(budget, cancelled)
    width = _FIRST_WIDTH
    while not position.won:
        status = drive(beam := Beam(position, width, meter.bytes), meter)
        if position.play_all(line := beam.line()).won:
            return Solution(Verdict.WINNABLE, line, meter.positions)
        if status != ENDED or beam.left_out_nothing:
            return Solution(Verdict.UNWINNABLE if status == ENDED else Verdict.UNKNOWN, (), meter.positions)
        width *= _GROWTH
    return Solution(Verdict.WINNABLE)


@cache
def warm_up() -> None:
    rules = next(filter(understood, GAMES.values()))
    Beam(Position.deal(rules, shuffle(rules, 0)), 1, 1 << 20).advance(0)
