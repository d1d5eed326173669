"""The coach's search. It is given a state in which every unseen card is the same blank one.

A blank card takes nothing and goes nowhere, so a plan counts on nothing that it has not seen. The plan is
followed until a card is shown, and then made afresh.
"""

from collections.abc import Sequence

import numpy as np

from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, copy, entry, inner, past
from engine.core.moves import generate
from engine.core.packing import work_arrays
from engine.core.state import hidden, play, settle, stock_size, waste_after
from engine.core.tables import WORST, key, mix, parent_of, pop, push, queued, rating_of, remember
from engine.rules.spec import Rules
from engine.solver.score import W, column_score, score_after, table_score

BLANK = 1
"""No card has this code: it is of height 0."""
DRAW_ONE = -1
"""In a plan: a plain draw."""

# A node's notes, and the weights that only the coach has.
_ITEM, _TOLL, _SHOWN, NOTES = 0, 1, 2, 3
SHOWING, COMMITTING, DRAWING, REDEALING, KNOBS = range(5)


@inner
def talon_size(g: Pointer, s: Pointer) -> int:
    return s[g[L.COLUMNS] + 2] - s[g[L.COLUMNS] + 1]


@inner
def _gaps(g: Pointer, s: Pointer) -> int:
    count = 0
    for column in range(g[L.COLUMNS]):
        count += s[column] == s[column + 1]
    return count


@inner
def _toll(g: Pointer, knobs: Pointer, s: Pointer, move: int, after: Pointer, shown: int) -> int:
    """What a move costs beyond the state that it leads to. Before a card is shown, it also commits."""
    toll = g[W.press] + (0 if shown else knobs[COMMITTING])
    if M.source(move) == g[L.COLUMNS] + 1 and s[L.REDEALS] >= 0:
        toll += M.amount(move) * knobs[DRAWING] + (s[L.REDEALS] - after[L.REDEALS]) * knobs[REDEALING]
    return toll - (knobs[SHOWING] if not shown and hidden(g, after) < hidden(g, s) else 0)


@inner
def _search(
    g: Pointer, knobs: Pointer, unseen: int, limit: int, states: Pointer, notes: Pointer, nodes: int,
    seen: Pointer,
    heap: Pointer, room: int, moves: Pointer, child: Pointer, progress: Pointer,
) -> tuple[int, int, int]:  # fmt: skip
    """Best-first from node 0. Returns the best node, the best with a lasting gain, the best with no gap.

    `progress` is given the positions spent and the first node's score.
    """
    parts, count, spent, rating = past(moves, L.MAX_MOVES), 0, 0, 0
    best, gainer, filled, best_rating, gainer_rating, filled_rating = 0, 0, 0, WORST, WORST, WORST
    heap[0] = notes[_TOLL] = notes[_SHOWN] = 0
    for slot in range(2 * nodes):
        seen[slot] = 0
    while count < nodes and spent < limit and (count == 0 or heap[0]):
        s = past(states, count * L.SIZE)
        if count:
            item = pop(heap)
            rating, parent = rating_of(item), parent_of(item)
            before, shown = past(states, parent * L.SIZE), notes[parent * NOTES + _SHOWN]
            play(g, before, M.untagged(item), s)
            notes[count * NOTES + _ITEM] = item
            notes[count * NOTES + _TOLL] = notes[parent * NOTES + _TOLL] + _toll(
                g, knobs, before, M.untagged(item), s, shown
            )
            notes[count * NOTES + _SHOWN] = shown | (hidden(g, s) < hidden(g, before))
        if not remember(seen, 2 * nodes, key(g, s)):
            continue
        if s[L.HOME] == g[L.PACK]:
            progress[0] += spent
            return count, count, count
        whole = table_score(g, s)
        for column in range(g[L.COLUMNS]):
            parts[column] = column_score(g, s, column)
            whole += parts[column]
        if count == 0:
            rating = progress[1] = whole
        lasting = (
            notes[count * NOTES + _SHOWN]
            or talon_size(g, s) < talon_size(g, states)
            or (s[L.HOME] > states[L.HOME] and not g[L.BORROW])
        )
        # Without a lasting gain the state itself has to be better, or plans could lead round in a circle.
        if (
            rating < best_rating
            and (count == 0 or lasting or whole < progress[1])
            and s[L.DUTY] != M.BUILD_ON
        ):
            best, best_rating = count, rating
        if lasting and rating < gainer_rating:
            gainer, gainer_rating = count, rating
        if rating < filled_rating and _gaps(g, s) == 0:
            filled, filled_rating = count, rating
        for index in range(generate(g, s, moves)):
            move = moves[index]
            if M.source(move) == M.DEALER or (
                unseen and M.source(move) == g[L.COLUMNS] + 1 and M.amount(move)
            ):
                continue
            play(g, s, move, child)
            spent += 1
            ahead = score_after(g, s, parts, child, move) + notes[count * NOTES + _TOLL]
            ahead += _toll(g, knobs, s, move, child, notes[count * NOTES + _SHOWN])
            ahead = -WORST if child[L.HOME] == g[L.PACK] else max(1 - WORST, min(ahead, WORST - 1))
            push(heap, room, queued(ahead, count, move))
        count += 1
        spent += 1
    progress[0] += spent
    return best, gainer, filled


@entry
def plan(
    game: Array, knobs: Array, unseen: int, limit: int, states: Array, notes: Array, seen: Array, heap: Array,
    words: Array, spare: Array, out: Array, progress: Array,
) -> int:  # fmt: skip
    """Write the plan for the first state to `out`, and return its length: 0 to give up.

    It takes `limit` positions, and where that finds nothing to do, as many more as the arrays have room for.
    """
    g, s = at(game, 0), at(states, 0)
    s[L.DUTY] = M.FREE
    if unseen and s[L.REDEALS] < 0:  # a look through the stock is free
        out[0] = DRAW_ONE
        return 1
    node, draws, most = 0, False, len(notes) // NOTES
    for nodes in (min(limit // 4 + 2, most), most):
        best, gainer, filled = _search(
            g, at(knobs, 0), unseen, limit if nodes < most else 8 * most, s, at(notes, 0), nodes, at(seen, 0),
            at(heap, 0), min(len(heap) - 1, 4 * nodes), at(words, 0), at(spare, 0), at(progress, 0),
        )  # fmt: skip
        blocked = g[L.DEALS] != 0 and _gaps(g, s) > 0
        draws = best == 0 and unseen > 0 and (filled > 0 or not blocked)
        node = best or (filled if draws and blocked else 0 if draws else gainer)
        if node or draws:
            break
    length, earlier = 0, node
    while earlier:
        length, earlier = length + 1, parent_of(notes[earlier * NOTES + _ITEM])
    for place in range(length - 1, -1, -1):
        item = notes[node * NOTES + _ITEM]
        out[place], node = M.untagged(item), parent_of(item)
    out[length] = DRAW_ONE
    return length + draws


_MOST_PLANS = 400


@inner
def _blanked(g: Pointer, s: Pointer, unseen: int, out: Pointer) -> None:
    copy(out, 0, s, 0, L.SIZE)
    reserve = g[L.COLUMNS]
    for pile in range(reserve + 1):
        for place in range(s[pile], s[pile] + s[L.DOWN + pile] if pile < reserve else s[pile + 1] - 1):
            out[L.CARDS + place] = BLANK
    for place in range(s[reserve + 2] - unseen, s[reserve + 2]):
        out[L.CARDS + place] = BLANK


@inner
def _step(g: Pointer, before: Pointer, step: int, s: Pointer) -> None:
    """Play a step on `s`, and leave the state before it in `before`."""
    copy(before, 0, s, 0, L.SIZE)
    if step != DRAW_ONE or g[L.DEALS]:
        play(g, before, M.make(M.DEALER, 0, 1) if step == DRAW_ONE else step, s)
        return
    if stock_size(g, s) == 0 and s[L.REDEALS] > 0:
        s[L.REDEALS] -= 1
    s[L.WASTE] = waste_after(g, s, 1)
    settle(g, s)


@entry
def follow_plans(
    game: Array, knobs: Array, state: Array, unseen: int, limit: int, steps: Array, given: int,
    to_the_end: bool,
    states: Array, notes: Array, seen: Array, heap: Array, words: Array, spare: Array, out: Array,
    progress: Array,
) -> tuple[int, int]:  # fmt: skip
    """Play the `given` first steps on `state`, and then plan after plan, each from a blanked copy.

    Unless it is `to_the_end`, this stops where a card is shown, and adds what it played to `steps`.
    Returns how many steps there are then, and how many cards have still not been shown.
    """
    g, s, before, count = at(game, 0), at(state, 0), at(spare, L.SIZE), 0
    unshown = hidden(g, s) + unseen
    for number in range(_MOST_PLANS):
        length = given
        if number == 0:
            for index in range(given):
                out[index] = steps[index]
        else:
            settle(g, s)
            if g[L.BORROW] and to_the_end and hidden(g, s) + talon_size(g, s) == 0:
                s[L.HOME] = g[L.PACK]  # the columns hold nothing but runs
            if s[L.HOME] == g[L.PACK]:
                break
            _blanked(g, s, unseen, at(states, 0))
            length = plan(game, knobs, unseen, limit, states, notes, seen, heap, words, spare, out, progress)
            if length == 0:
                break
        for index in range(length):
            _step(g, before, out[index], s)
            unseen = min(unseen, stock_size(g, s))
            if not to_the_end:
                steps[count] = out[index]
                count += 1
                if hidden(g, s) + unseen < unshown or count == len(steps):
                    return count, hidden(g, s) + unseen
            elif hidden(g, s) < hidden(g, before):
                break
    return count, hidden(g, s) + unseen


@entry
def fill_blanks(blank: Array, pool: Array, seed: int, state: Array) -> None:
    """Deal the unseen cards at random into the blanks."""
    copy(at(state, 0), 0, at(blank, 0), 0, L.SIZE)
    dealt, luck = 0, mix(seed)
    cards = at(state, L.SIZE)
    copy(cards, 0, at(pool, 0), 0, len(pool))
    for place in range(L.CARDS, L.SIZE):
        if blank[place] == BLANK and dealt < len(pool):
            luck = mix(luck + 1)
            other = dealt + luck % (len(pool) - dealt)
            state[place], cards[other] = cards[other], cards[dealt]
            dealt += 1


@entry
def first_moves(game: Array, state: Array, words: Array) -> int:
    return generate(at(game, 0), at(state, 0), at(words, 0))


_STUCK = 4  # times the usual nodes, where the usual search finds nothing to do
_LONGEST = 200
Steps = tuple[int, ...]


class Planner:
    def __init__(self, rules: Rules, base: int, weights: Sequence[int], positions: int) -> None:
        """`weights` are those of `Weights`, and then the coach's own. `positions` is for each plan."""
        own = len(weights) - KNOBS
        self._game, self._positions = L.pack_game(rules, base, L.QUICK, weights[:own]), positions
        self._knobs, nodes = np.array(weights[own:], np.int64), _STUCK * (positions // 4 + 2)
        sizes = (nodes * NOTES, 2 * nodes, 4 * nodes + 1, nodes + _LONGEST, _LONGEST)
        notes, seen, heap, out, self._steps = (np.empty(size, np.int64) for size in sizes)
        self._progress, (self._words, spare) = np.zeros(2, np.int64), work_arrays()
        self._memory = (
            np.empty(nodes * L.SIZE, np.int8),
            notes,
            seen,
            heap,
            self._words,
            spare,
            out,
            self._progress,
        )
        self._state = np.empty(2 * L.SIZE, np.int8)

    @property
    def spent(self) -> int:
        return int(self._progress[0])

    def first_moves(self, state: Array) -> list[int]:
        return [int(move) for move in self._words[: first_moves(self._game, state, self._words)]]

    def _follow(self, unseen: int, first: Steps, to_the_end: bool) -> tuple[int, int]:
        self._steps[: len(first)] = first
        return follow_plans(
            self._game,
            self._knobs,
            self._state,
            unseen,
            self._positions,
            self._steps,
            len(first),
            to_the_end,
            *self._memory,
        )

    def to_next_card(self, blank: Array, unseen: int, first: Steps) -> tuple[Steps, int, bytes]:
        """The steps until a card is shown, the cards not shown then, and the state."""
        self._state[: L.SIZE] = blank
        count, unshown = self._follow(unseen, first, False)
        self._state[L.DUTY : L.CARDS] = 0
        return (
            tuple(self._steps[:count].tolist()),
            unshown,
            self._state[: L.CARDS + int(self._state[self._game[L.COLUMNS] + 2])].tobytes(),
        )

    def play_out(self, blank: Array, pool: Array, seed: int, unseen: int, first: Steps = ()) -> float:
        """The worth of a game on one guess: 1 for a win, and up to a quarter for getting far."""
        fill_blanks(blank, pool, seed, self._state)
        _, unshown = self._follow(unseen, first, True)
        self._progress[0] += 50  # or games that end at once would use up no budget
        home, pack = int(self._state[L.HOME]), int(self._game[L.PACK])
        return 1.0 if home == pack else (home + pack - unshown) / pack / 8
