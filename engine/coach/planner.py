"""The coach's search. It is given a state in which every unseen card is blank, so it counts on none of them.

It looks best-first for the best state within reach, by the solver's score and the network's together. The
plan is the way there, as far as the first card that is shown.
"""

from typing import NamedTuple

import numpy as np

from engine.coach import network as N
from engine.coach.network import BLANK, worth
from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, copy, entry, inlined, inner, past
from engine.core.moves import generate
from engine.core.state import hidden, play, settle, stock_size
from engine.core.tables import WORST, key, mix, parent_of, pop, push, queued, rating_of
from engine.solver.score import W, column_score, score_after, table_score


class Habits(NamedTuple):
    """The coach's weights beyond the solver's."""

    showing: int = 200
    """A bonus for the first card that a plan shows."""
    committing: int = 20
    """Each move that is made before that."""
    drawing: int = 10
    redealing: int = 500
    """Each draw and each redeal that is used up."""
    trust: int = 0
    """What one unit of the network's log-odds counts."""
    crowding: int = 0
    """For the order of the search only: each doubling of the states that are equally far in the stock."""
    depth: int = 3000
    """The positions that a decision's search takes."""
    trials: int = 0
    """Those that may go into playing its close plans out."""


H = Habits(*range(L.GAME_SIZE - len(Habits._fields), L.GAME_SIZE))
"""The place of each in a game."""
WIN = 12 * N.WORTH_SCALE
LOSS = -12 * N.WORTH_SCALE
DRAW_ONE = M.make(M.DEALER, 0, 1)
MOST_POSITIONS = 1 << 16
_MOST_NODES = 1 << 14
LONGEST = 100
_STUCK = 16  # times the usual positions, where those find nothing to do

# The work array. A node is a state that has been expanded. It has the item that led to it, its moves from the
# root, what they cost beyond the state, and the node on its way at which a card was shown.
_MOVES = N.WORK_SIZE
_ROOM = MOST_POSITIONS + L.MAX_MOVES
_PARTS = _MOVES + L.MAX_MOVES + 1
_NODES = _PARTS + 16
_ITEM = 0
_DEPTH = 1
_TOLL = 2
_SHOWN = 3
_WAITING = _NODES + 4 * _MOST_NODES
ENDS = _WAITING + _ROOM
_SEEN = ENDS + _ROOM
_CROWDS = _SEEN + 2 * MOST_POSITIONS
SPENT = _CROWDS + 256
PLAN = SPENT + 1
# The states: the game as it is, two to work in, and the nodes.
_BEFORE = L.SIZE
LEAF = 2 * L.SIZE
ROOT = 3 * L.SIZE


def memory() -> tuple[Array, Array]:
    """The states and the work array."""
    return np.empty(ROOT + _MOST_NODES * L.SIZE, np.int8), np.zeros(PLAN + LONGEST + 2, np.int64)


@inlined
def talon_size(g: Pointer, s: Pointer) -> int:
    return s[g[L.COLUMNS] + 2] - s[g[L.COLUMNS] + 1]


@inlined
def is_won(g: Pointer, s: Pointer) -> bool:
    """Or as good as won: in Klondike's family the columns then hold nothing but runs."""
    return s[L.HOME] == g[L.PACK] or (g[L.BORROW] != 0 and hidden(g, s) + talon_size(g, s) == 0)


@inlined
def _node(w: Pointer, number: int) -> Pointer:
    return past(w, _NODES + 4 * number)


@inlined
def _toll(g: Pointer, s: Pointer, move: int, after: Pointer, shown: int) -> int:
    toll = g[W.press] + (0 if shown else g[H.committing])
    if M.source(move) == g[L.COLUMNS] + 1 and s[L.REDEALS] >= 0:
        toll += M.amount(move) * g[H.drawing] + (s[L.REDEALS] - after[L.REDEALS]) * g[H.redealing]
    return toll - (g[H.showing] if not shown and hidden(g, after) < hidden(g, s) else 0)


@inlined
def _is_new(g: Pointer, s: Pointer, w: Pointer, mask: int, toll: int) -> bool:
    """Or cheaper than before. A slot holds a key over a toll, and a clash only costs a second look."""
    own = key(g, s) + max(s[L.REDEALS], 0)
    slot = _SEEN + (own & mask)
    mark = (own >> 24 << 24) + min(toll + WORST, 4 * WORST)
    if 0 <= mark - w[slot] <= 4 * WORST:
        return False
    w[slot] = mark
    return True


@inlined
def _crowding(g: Pointer, s: Pointer, w: Pointer) -> int:
    kind = _CROWDS + (mix(talon_size(g, s) + 128 * s[L.WASTE] + (s[L.REDEALS] << 14)) & 255)
    w[kind] += 1
    doublings = 0
    while w[kind] >> doublings > 1:
        doublings += 1
    return doublings * g[H.crowding]


@inner
def _trusted(g: Pointer, network: Pointer, s: Pointer, w: Pointer) -> int:
    return worth(g, network, s, w) * g[H.trust] // N.WORTH_SCALE if g[H.trust] else 0


@inner
def _search(g: Pointer, network: Pointer, states: Pointer, w: Pointer, unseen: int, limit: int) -> None:
    """Fill the heap of ENDS with the items at which a plan may end."""
    root = past(states, ROOT)
    child = past(states, LEAF)
    moves = past(w, _MOVES)
    parts = past(w, _PARTS)
    waiting = past(w, _WAITING)
    ends = past(w, ENDS)
    mask = 255
    nodes = 0
    spent = 0
    start = 0
    while mask < limit:
        mask = 2 * mask + 1
    for slot in range(mask + 1):
        w[_SEEN + slot] = 0
    for slot in range(256):
        w[_CROWDS + slot] = 0
    waiting[0] = 0
    ends[0] = 0
    w[_NODES + _DEPTH] = 0
    w[_NODES + _TOLL] = 0
    w[_NODES + _SHOWN] = 0
    _is_new(g, root, w, mask, -WORST)
    while nodes == 0 or (waiting[0] and spent < limit and nodes < _MOST_NODES):
        s = past(root, nodes * L.SIZE)
        node = _node(w, nodes)
        if nodes:
            item = node[_ITEM] = pop(waiting)
            before = past(root, parent_of(item) * L.SIZE)
            parent = _node(w, parent_of(item))
            play(g, before, M.untagged(item), s)
            node[_DEPTH] = parent[_DEPTH] + 1
            node[_TOLL] = parent[_TOLL] + _toll(g, before, M.untagged(item), s, parent[_SHOWN])
            node[_SHOWN] = parent[_SHOWN] or nodes * (hidden(g, s) < hidden(g, before))
        whole = table_score(g, s)
        for column in range(g[L.COLUMNS]):
            parts[column] = column_score(g, s, column)
            whole += parts[column]
        if nodes == 0:
            start = whole - _trusted(g, network, s, w)
        count = generate(g, s, moves) if node[_DEPTH] < LONGEST else 0
        crowding = _crowding(g, s, w)
        if unseen and not g[L.DEALS] and s[L.DUTY] == M.FREE:
            moves[count] = DRAW_ONE
            count = count + 1
        for index in range(count):
            move = moves[index]
            draws = M.source(moves[index]) == M.DEALER
            if (draws and node[_SHOWN]) or (unseen and M.source(move) == g[L.COLUMNS] + 1 and M.amount(move)):
                continue
            play(g, s, move, child)
            if g[L.DEALS] and unseen and child[g[L.COLUMNS]] < g[L.COLUMNS]:
                continue  # too few cards are left to fill the gaps, so no row could ever be dealt
            toll = node[_TOLL] + (1 if draws else _toll(g, s, move, child, node[_SHOWN]))
            if not (draws or _is_new(g, child, w, mask, toll)):
                continue
            spent += 1
            if is_won(g, child):
                push(ends, _ROOM - 1, queued(-WORST + 1, nodes, move))
                spent = max(spent, limit)
                break
            score = whole if draws else score_after(g, s, parts, child, move)
            score -= _trusted(g, network, child, w) + start
            rating = max(2 - WORST, min(score + toll, WORST))
            shown = draws or node[_SHOWN] or hidden(g, child) < hidden(g, s)
            # Without a lasting gain the state itself has to be better, or plans could lead in a circle.
            gains = score < 0 or talon_size(g, child) < talon_size(g, root)
            gains |= child[L.HOME] > root[L.HOME] and not g[L.BORROW]
            if draws or ((shown or gains) and child[L.DUTY] == M.FREE):
                push(ends, _ROOM - 1, queued(rating, nodes, move))
            if not draws:
                push(waiting, _ROOM - 1, queued(min(rating + crowding, WORST), nodes, move))
        nodes += 1
    w[SPENT] += spent + nodes // 4 + 2


@inner
def search(g: Pointer, network: Pointer, states: Pointer, w: Pointer, unseen: int, limit: int) -> int:
    """Plan for the first state, as its player sees it. Returns how many plans there are."""
    root = past(states, ROOT)
    reserve = g[L.COLUMNS]
    copy(root, 0, states, 0, L.SIZE)
    root[L.DUTY] = M.FREE
    for pile in range(reserve + 1):
        end = root[pile] + root[L.DOWN + pile] if pile < reserve else root[pile + 1] - 1
        for place in range(root[pile], end):
            root[L.CARDS + place] = BLANK
    for place in range(root[reserve + 2] - unseen, root[reserve + 2]):
        root[L.CARDS + place] = BLANK
    for positions in (limit, min(_STUCK * limit, MOST_POSITIONS)):
        _search(g, network, states, w, unseen, positions)
        if w[ENDS]:
            break
    return w[ENDS]


@inner
def next_plan(g: Pointer, states: Pointer, w: Pointer) -> tuple[int, int]:
    """Write the best plan that is left to PLAN, and the state that it aims for to LEAF.

    Returns its length, and the item of its last step.
    """
    item = pop(past(w, ENDS))
    play(g, past(states, ROOT + parent_of(item) * L.SIZE), M.untagged(item), past(states, LEAF))
    shown = _node(w, parent_of(item))[_SHOWN]
    last = _node(w, shown)[_ITEM] if shown else item
    node = parent_of(last)
    length = _node(w, node)[_DEPTH] + 1
    w[PLAN + length - 1] = M.untagged(last)
    while node:
        w[PLAN + _node(w, node)[_DEPTH] - 1] = M.untagged(_node(w, node)[_ITEM])
        node = parent_of(_node(w, node)[_ITEM])
    return length, queued(0, parent_of(last), M.untagged(last))


@inner
def follow(g: Pointer, states: Pointer, plan: Pointer, length: int, unseen: int) -> int:
    """Play a plan on the first state. Returns how many stock cards are then unseen."""
    done = 0
    while done < length or (unseen and states[L.REDEALS] < 0):  # a look through the stock is free
        copy(states, _BEFORE, states, 0, L.SIZE)
        play(g, past(states, _BEFORE), plan[done] if done < length else DRAW_ONE, states)
        done = done + 1
        unseen = min(unseen, stock_size(g, states))
    return unseen


@inner
def _guess(blank: Pointer, pool: Pointer, size: int, luck: int, states: Pointer) -> None:
    """Deal the unseen cards at random into the blanks."""
    copy(states, 0, blank, 0, L.SIZE)
    cards = past(states, _BEFORE)
    dealt = 0
    copy(cards, 0, pool, 0, size)
    for place in range(L.CARDS, L.SIZE):
        if blank[place] == BLANK and dealt < size:
            luck = mix(luck + 1)
            other = dealt + luck % (size - dealt)
            states[place] = cards[other]
            cards[other] = cards[dealt]
            dealt += 1


@entry
def play_out(
    game: Array, network: Array, states: Array, work: Array, blank: Array, pool: Array, unseen: int,
    first: Array, limit: int, plans: int, seed: int, worths: Array,
) -> None:  # fmt: skip
    """On one guess after the other, follow the first plan and so many more, and note what the last is worth.

    With no guesses it leaves the plans for the blank state to `best_plans`.
    """
    g = at(game, 0)
    s = at(states, 0)
    w = at(work, 0)
    net = at(network, 0)
    for guess in range(max(len(worths), 1)):
        _guess(at(blank, 0), at(pool, 0), len(pool), mix(seed + guess), s)
        if len(first) == 0:  # a first step may itself be the automatic move
            settle(g, s)
        left = follow(g, s, at(first, 0), len(first), unseen)
        value = WIN
        for number in range(plans):
            if is_won(g, s):
                break
            if search(g, net, s, w, left, limit) == 0 or len(worths) == 0:
                value = LOSS
                break
            length, _ = next_plan(g, s, w)
            if number == plans - 1 and not is_won(g, past(s, LEAF)):
                value = max(LOSS, min(worth(g, net, past(s, LEAF), w), WIN - 1))
            left = follow(g, s, past(w, PLAN), length, left)
        if len(worths):
            worths[guess] = value


@entry
def best_plans(game: Array, states: Array, work: Array, out: Array) -> int:
    """Write different plans to the rows of `out`: the last item, the rating, the length and the steps."""
    w = at(work, 0)
    count = 0
    while w[ENDS] and count < len(out):
        out[count, 1] = rating_of(w[ENDS + 1])
        out[count, 2], out[count, 0] = next_plan(at(game, 0), at(states, 0), w)
        for index in range(out[count, 2]):
            out[count, 3 + index] = w[PLAN + index]
        same = 0
        while out[same, 0] != out[count, 0]:
            same += 1
        count += same == count
    return count
