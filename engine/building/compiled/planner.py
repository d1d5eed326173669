"""The coach's search. It is given a state in which every unseen card is blank, so it counts on none of them.

It looks best-first for the best state within reach, by the solver's score and the network's together. The
plan is the way there, as far as the first card that is shown.
"""

from typing import NamedTuple

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.move import DEALER, FREE, amount_of, make_move, source_of, untagged
from engine.building.compiled.moves import generate
from engine.building.compiled.network import BLANK, WORK_SIZE, WORTH_SCALE, worth
from engine.building.compiled.score import column_score, score_after, table_score
from engine.building.compiled.state import hidden, play, settle, stock_size, talon_size
from engine.building.compiled.tables import WORST, key, parent_of, pop, push, queued, rating_of
from engine.building.compiled.weights import WEIGHT
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, copy, entry, inlined, inner, past


class Habits(NamedTuple):
    """The coach's weights beyond the solver's."""

    showing: int = 200  # a bonus for the first card that a plan shows
    committing: int = 20  # a penalty for each move that is made before that
    drawing: int = 10  # a penalty for each draw, where passes are limited
    redealing: int = 500  # a penalty for each redeal that is used up
    trust: int = 0  # what one unit of the network's log-odds counts
    crowding: int = 0  # delays a state, for each doubling of those that are equally far in the stock
    depth: int = 3000  # the positions that a decision's search takes
    trials: int = 0  # the positions that may go into playing its close plans out


HABIT = Habits(*range(slots.GAME_SIZE - len(Habits._fields), slots.GAME_SIZE))
"""The slot of each habit in a packed game."""

WIN = 12 * WORTH_SCALE
"""The worth of a game that is won."""
LOSS = -WIN
DRAW_ONE = make_move(DEALER, 0, 1)
LONGEST = 100
"""The most moves in a plan."""

_MOST_POSITIONS = 1 << 16
_MOST_NODES = 1 << 14
_HEAP_SIZE = _MOST_POSITIONS + slots.MAX_MOVES
_STUCK = 16  # times the usual positions, where those find nothing to do
_CROWD_KINDS = 256

# A node is a state that has been expanded. These are its slots.
_ITEM = 0  # the queue's item that led to it
_DEPTH = 1  # its moves from the root
_TOLL = 2  # what those moves cost, beyond what the state itself shows
_SHOWN = 3  # the node on its way at which the first card was shown, or 0
_NODE_SIZE = 4

# The slots of the work array, after the network's.
_MOVES = WORK_SIZE  # those of one state
_COLUMN_SCORES = _MOVES + slots.MAX_MOVES + 1  # of one state
_NODES = _COLUMN_SCORES + 16
_WAITING = _NODES + _NODE_SIZE * _MOST_NODES  # the heap of the items to expand
_ENDS = _WAITING + _HEAP_SIZE  # the heap of the items at which a plan may end
_SEEN = _ENDS + _HEAP_SIZE  # the table of the states that were met
_CROWDS = _SEEN + 2 * _MOST_POSITIONS  # by kind: how many states of that kind were expanded
SPENT = _CROWDS + _CROWD_KINDS  # the positions of all searches so far
PLAN = SPENT + 1  # the moves that `next_plan` wrote last

# Where each state lies in the array of states. The game as it stands comes first.
_SPARE = slots.SIZE
LEAF = 2 * slots.SIZE  # the state that a plan aims for
ROOT = 3 * slots.SIZE  # the first node; the others follow

# The slots of a row that `best_plans` writes.
PLAN_END = 0  # the item of its last move, which tells plans apart
PLAN_RATING = 1
PLAN_LENGTH = 2
PLAN_MOVES = 3
PLAN_ROW_SIZE = PLAN_MOVES + LONGEST + 1


def memory() -> tuple[Array, Array]:
    """A new array of states, and a new work array."""
    return np.empty(ROOT + _MOST_NODES * slots.SIZE, np.int8), np.zeros(PLAN + LONGEST + 2, np.int64)


@inlined
def is_won(game: Pointer, state: Pointer) -> bool:
    """Whether the game is as good as won: in Klondike's kin, once the columns hold nothing but runs."""
    if state[slots.HOME] == game[slots.PACK]:
        return True
    return game[slots.BORROW] != 0 and hidden(game, state) + talon_size(game, state) == 0


@inlined
def _node(work: Pointer, number: int) -> Pointer:
    return past(work, _NODES + _NODE_SIZE * number)


@inlined
def _toll(game: Pointer, state: Pointer, move: int, after: Pointer, shown: int) -> int:
    """What a move costs beyond the state that it leads to. `shown` is 0 until the plan has shown a card."""
    toll = game[WEIGHT.press]
    if source_of(move) == game[slots.TALON] and state[slots.REDEALS] >= 0:
        toll += amount_of(move) * game[HABIT.drawing]
        toll += (state[slots.REDEALS] - after[slots.REDEALS]) * game[HABIT.redealing]
    if not shown:
        toll += game[HABIT.committing]
        if hidden(game, after) < hidden(game, state):
            toll -= game[HABIT.showing]
    return toll


@inlined
def _is_new_or_cheaper(game: Pointer, state: Pointer, work: Pointer, mask: int, toll: int) -> bool:
    """Note a state with its toll, and say whether it has not been met at that toll or a lower one.

    A slot holds the high bits of a key above a toll. Two states in one slot only cost a second look.
    """
    own_key = key(game, state) + max(state[slots.REDEALS], 0)
    slot = _SEEN + (own_key & mask)
    mark = (own_key >> 24 << 24) + min(toll + WORST, 4 * WORST)
    if 0 <= mark - work[slot] <= 4 * WORST:
        return False
    work[slot] = mark
    return True


@inlined
def _crowding(game: Pointer, state: Pointer, work: Pointer) -> int:
    """Count one more state that is so far in the stock, and give the penalty for their number."""
    stage = talon_size(game, state) + 128 * state[slots.WASTE] + (state[slots.REDEALS] << 14)
    slot = _CROWDS + (mix(stage) & _CROWD_KINDS - 1)
    work[slot] += 1
    doublings = 0
    while work[slot] >> doublings > 1:
        doublings += 1
    return doublings * game[HABIT.crowding]


@inner
def _network_bonus(game: Pointer, network: Pointer, state: Pointer, work: Pointer) -> int:
    if not game[HABIT.trust]:
        return 0
    return worth(game, network, state, work) * game[HABIT.trust] // WORTH_SCALE


@inlined
def _clear(work: Pointer, limit: int) -> int:
    """Empty the tables for a search of so many positions. Returns the mask for a slot of the seen states."""
    mask = 255
    while mask < limit:
        mask = 2 * mask + 1
    for slot in range(mask + 1):
        work[_SEEN + slot] = 0
    for slot in range(_CROWD_KINDS):
        work[_CROWDS + slot] = 0
    work[_WAITING] = 0
    work[_ENDS] = 0
    work[_NODES + _DEPTH] = 0
    work[_NODES + _TOLL] = 0
    work[_NODES + _SHOWN] = 0
    return mask


@inlined
def _make_node(game: Pointer, root: Pointer, work: Pointer, number: int) -> None:
    """Take the best waiting item, and write its state and its node."""
    item = pop(past(work, _WAITING))
    before = past(root, parent_of(item) * slots.SIZE)
    state = past(root, number * slots.SIZE)
    play(game, before, untagged(item), state)

    parent = _node(work, parent_of(item))
    node = _node(work, number)
    node[_ITEM] = item
    node[_DEPTH] = parent[_DEPTH] + 1
    node[_TOLL] = parent[_TOLL] + _toll(game, before, untagged(item), state, parent[_SHOWN])
    node[_SHOWN] = parent[_SHOWN]
    if not parent[_SHOWN] and hidden(game, state) < hidden(game, before):
        node[_SHOWN] = number


@inlined
def _is_lasting_gain(game: Pointer, root: Pointer, state: Pointer) -> bool:
    """Whether a card has left the talon since the root, or has gone home for good."""
    if talon_size(game, state) < talon_size(game, root):
        return True
    return state[slots.HOME] > root[slots.HOME] and not game[slots.BORROW]


@inner
def _search(game: Pointer, network: Pointer, states: Pointer, work: Pointer, unseen: int, limit: int) -> None:
    """Search about `limit` positions from ROOT, and fill the heap of the items where a plan may end."""
    root = past(states, ROOT)
    child = past(states, LEAF)
    moves = past(work, _MOVES)
    column_scores = past(work, _COLUMN_SCORES)
    waiting = past(work, _WAITING)
    ends = past(work, _ENDS)
    mask = _clear(work, limit)
    _is_new_or_cheaper(game, root, work, mask, -WORST)

    nodes = 0
    spent = 0
    root_score = 0
    while nodes == 0 or (waiting[0] and spent < limit and nodes < _MOST_NODES):
        if nodes:
            _make_node(game, root, work, nodes)
        state = past(root, nodes * slots.SIZE)
        node = _node(work, nodes)
        own_score = table_score(game, state)
        for column in range(game[slots.COLUMNS]):
            column_scores[column] = column_score(game, state, column)
            own_score += column_scores[column]
        if nodes == 0:
            root_score = own_score - _network_bonus(game, network, state, work)

        count = generate(game, state, moves) if node[_DEPTH] < LONGEST else 0
        crowding = _crowding(game, state, work)
        if unseen and not game[slots.DEALS] and state[slots.DUTY] == FREE:
            moves[count] = DRAW_ONE
            count += 1
        for index in range(count):
            move = moves[index]
            draws = source_of(move) == DEALER
            if draws and node[_SHOWN]:
                continue
            if unseen and source_of(move) == game[slots.TALON] and amount_of(move):
                continue  # while the stock has unseen cards, it is drawn one step at a time
            play(game, state, move, child)
            if game[slots.DEALS] and unseen and child[game[slots.COLUMNS]] < game[slots.COLUMNS]:
                continue  # too few cards are left to fill the gaps, so no row could ever be dealt
            toll = node[_TOLL] + (1 if draws else _toll(game, state, move, child, node[_SHOWN]))
            if not (draws or _is_new_or_cheaper(game, child, work, mask, toll)):
                continue
            spent += 1
            if is_won(game, child):
                push(ends, _HEAP_SIZE - 1, queued(-WORST + 1, nodes, move))
                spent = max(spent, limit)
                break

            score = own_score if draws else score_after(game, state, column_scores, child, move)
            score -= _network_bonus(game, network, child, work) + root_score
            rating = max(2 - WORST, min(score + toll, WORST))
            # A plan has to show a card, gain for good or reach a better state, or plans could go in a circle.
            shows = node[_SHOWN] or hidden(game, child) < hidden(game, state)
            gets_on = shows or score < 0 or _is_lasting_gain(game, root, child)
            if draws or (gets_on and child[slots.DUTY] == FREE):
                push(ends, _HEAP_SIZE - 1, queued(rating, nodes, move))
            if not draws:
                push(waiting, _HEAP_SIZE - 1, queued(min(rating + crowding, WORST), nodes, move))
        nodes += 1
    work[SPENT] += spent + nodes // 4 + 2


@inner
def search(game: Pointer, network: Pointer, states: Pointer, work: Pointer, unseen: int, limit: int) -> int:
    """Plan for the game as it stands, with the cards blanked that its player cannot see.

    Returns how many plans there are.
    """
    root = past(states, ROOT)
    copy(root, 0, states, 0, slots.SIZE)
    root[slots.DUTY] = FREE
    reserve = game[slots.COLUMNS]
    for pile in range(reserve + 1):
        hidden_end = root[pile] + root[slots.DOWN + pile] if pile < reserve else root[pile + 1] - 1
        for place in range(root[pile], hidden_end):
            root[slots.CARDS + place] = BLANK
    stock_end = root[game[slots.TALON] + 1]
    for place in range(stock_end - unseen, stock_end):
        root[slots.CARDS + place] = BLANK

    for positions in (limit, min(_STUCK * limit, _MOST_POSITIONS)):
        _search(game, network, states, work, unseen, positions)
        if work[_ENDS]:
            break
    return work[_ENDS]


@inner
def next_plan(game: Pointer, states: Pointer, work: Pointer) -> tuple[int, int]:
    """Write the best plan that is left to PLAN, and the state that it aims for to LEAF.

    Returns its length, and the item of its last move.
    """
    item = pop(past(work, _ENDS))
    play(game, past(states, ROOT + parent_of(item) * slots.SIZE), untagged(item), past(states, LEAF))
    shown = _node(work, parent_of(item))[_SHOWN]
    last = _node(work, shown)[_ITEM] if shown else item
    number = parent_of(last)
    length = _node(work, number)[_DEPTH] + 1
    work[PLAN + length - 1] = untagged(last)
    while number:
        node = _node(work, number)
        work[PLAN + node[_DEPTH] - 1] = untagged(node[_ITEM])
        number = parent_of(node[_ITEM])
    return length, queued(0, parent_of(last), untagged(last))


@inner
def follow(game: Pointer, states: Pointer, plan: Pointer, length: int, unseen: int) -> int:
    """Play a plan on the game as it stands. Returns how many stock cards are then unseen.

    With unlimited passes it goes on to look through the stock, which is free.
    """
    done = 0
    while done < length or (unseen and states[slots.REDEALS] < 0):
        copy(states, _SPARE, states, 0, slots.SIZE)
        play(game, past(states, _SPARE), plan[done] if done < length else DRAW_ONE, states)
        done += 1
        unseen = min(unseen, stock_size(game, states))
    return unseen


@inner
def _guess(blanked: Pointer, pool: Pointer, size: int, luck: int, states: Pointer) -> None:
    """Set the game to the blanked state, with the cards of the pool dealt at random into its blanks."""
    copy(states, 0, blanked, 0, slots.SIZE)
    cards = past(states, _SPARE)
    copy(cards, 0, pool, 0, size)
    dealt = 0
    for place in range(slots.CARDS, slots.SIZE):
        if blanked[place] == BLANK and dealt < size:
            luck = mix(luck + 1)
            other = dealt + luck % (size - dealt)
            states[place] = cards[other]
            cards[other] = cards[dealt]
            dealt += 1


@entry
def play_out(
    game_array: Array,
    network_array: Array,
    states_array: Array,
    work_array: Array,
    blanked: Array,
    pool: Array,
    unseen: int,
    first: Array,
    limit: int,
    plans: int,
    seed: int,
    worths: Array,
) -> None:
    """For each guess at the unseen cards, play the `first` moves and then so many plans of `limit` positions.

    What the last plan is worth goes to `worths`, which has a slot for each guess. With no guesses it only
    searches the blanked state, and leaves its plans to `best_plans`.
    """
    game = at(game_array, 0)
    network = at(network_array, 0)
    states = at(states_array, 0)
    work = at(work_array, 0)
    for guess in range(max(len(worths), 1)):
        _guess(at(blanked, 0), at(pool, 0), len(pool), mix(seed + guess), states)
        if len(first) == 0:  # a first move may itself be the automatic one
            settle(game, states)
        still_unseen = follow(game, states, at(first, 0), len(first), unseen)
        value = WIN
        for number in range(plans):
            if is_won(game, states):
                break
            if search(game, network, states, work, still_unseen, limit) == 0 or len(worths) == 0:
                value = LOSS
                break
            length, _ = next_plan(game, states, work)
            if number == plans - 1 and not is_won(game, past(states, LEAF)):
                value = max(LOSS, min(worth(game, network, past(states, LEAF), work), WIN - 1))
            still_unseen = follow(game, states, past(work, PLAN), length, still_unseen)
        if len(worths):
            worths[guess] = value


@entry
def best_plans(game_array: Array, states_array: Array, work_array: Array, out: Array) -> int:
    """After a search: write its best different plans to the rows of `out`, and count them."""
    work = at(work_array, 0)
    count = 0
    while work[_ENDS] and count < len(out):
        out[count, PLAN_RATING] = rating_of(work[_ENDS + 1])
        length, end = next_plan(at(game_array, 0), at(states_array, 0), work)
        out[count, PLAN_END] = end
        out[count, PLAN_LENGTH] = length
        for index in range(length):
            out[count, PLAN_MOVES + index] = work[PLAN + index]
        first_alike = 0
        while out[first_alike, PLAN_END] != end:
            first_alike += 1
        if first_alike == count:
            count += 1
    return count
