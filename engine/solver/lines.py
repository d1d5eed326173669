"""From the moves that a search found to a short line that the ordinary rules have accepted.

A line is followed by what its moves mean, so that it can be tried with some of them left out.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from engine.core import MAX_CARDS
from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, copy, entry, inner
from engine.core.moves import generate, moved_card
from engine.core.packing import work_arrays
from engine.core.state import hidden, play, top
from engine.core.tables import key
from engine.rules.moves import DRAW, TO_CELL, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.solver.budget import Meter

# A step is a move tagged with its meaning: the card moved, then the card or the place that it goes on.
# with a target added, this is above every card
_CARD_BITS = 6
_PLACES = 48
_MAX_MISSES = 6


@inner
def _meaning(g: Pointer, s: Pointer, move: int) -> int:
    target = M.target(move)
    if M.source(move) == M.DEALER:
        return 0
    return (
        moved_card(g, s, move) | (_PLACES + target if target >= M.TO_CELL else top(s, target)) << _CARD_BITS
    )


@inner
def finish(g: Pointer, s: Pointer, spare: Pointer, moves: Pointer, out: Pointer) -> int:
    """Play `s` out with moves home alone, the nearest first. Counts them into `out`; -1 if that fails."""
    length = 0
    s[L.DUTY] = M.FREE
    while s[L.HOME] < g[L.PACK]:
        best = -1
        for index in range(generate(g, s, moves)):
            move = moves[index]
            if M.target(move) == M.TO_HOME and (best < 0 or M.amount(move) < M.amount(best)):
                best = move
        if best < 0:
            return -1
        out[length] = best
        length += 1
        copy(spare, 0, s, 0, L.SIZE)
        play(g, spare, best, s)
    return length


@inner
def _closest(g: Pointer, s: Pointer, step: int, moves: Pointer) -> int:
    """The move here that does what the step did, or -1."""
    best = -1
    best_likeness = -1
    meaning = M.tag(step)
    talon = g[L.COLUMNS] + 1
    for index in range(generate(g, s, moves)):
        move = moves[index]
        if _meaning(g, s, move) == meaning and (M.source(move) >= talon) == (M.source(step) >= talon):
            likeness = 4 * (M.source(move) == M.source(step)) + 2 * (M.amount(move) == M.amount(step))
            likeness += M.target(move) == M.target(step)
            if likeness > best_likeness:
                best = move
                best_likeness = likeness
    return best


@entry
def follow(
    game: Array, states: Array, steps: Array, start: int, skip: int, exact: bool, out: Array, words: Array,
    spare: Array,
) -> tuple[int, int, int]:  # fmt: skip
    """Play `steps` from the state before step `start`, without the next `skip`, and then finish.

    `exact` takes the steps as plain moves, stops as soon as finishing wins, and records the states.
    Returns the steps in `out` before the finish, those with it, and their presses; -1 steps if it loses.
    """
    g = at(game, 0)
    s = at(spare, 0)
    before = at(spare, L.SIZE)
    moves = at(words, 0)
    copy(s, 0, at(states, start * L.SIZE), 0, L.SIZE)
    length = start
    misses = 0
    presses = 0
    for index in range(start):
        out[index] = steps[index]
        presses += M.presses(steps[index])
    for index in range(start + skip, len(steps)):
        if s[L.HOME] == g[L.PACK]:
            break
        copy(before, 0, s, 0, L.SIZE)
        if exact and hidden(g, s) == 0:
            if finish(g, s, at(spare, 2 * L.SIZE), moves, at(out, length)) >= 0:
                copy(s, 0, before, 0, L.SIZE)
                break
            copy(s, 0, before, 0, L.SIZE)
        if exact:  # looked up afresh, as a move made under a duty has counted too few presses
            move = M.untagged(steps[index])
            found = _closest(g, s, M.tagged(move, _meaning(g, s, move)), moves)
            move = found if found >= 0 and M.same_effect(found, move) else move
        else:
            move = _closest(g, s, steps[index], moves)
        if move < 0:
            misses += 1
            if misses > _MAX_MISSES:
                return -1, 0, 0
            continue
        move = M.with_duty(move, M.FREE)  # duties only narrow a search
        out[length] = M.tagged(move, _meaning(g, s, move))
        length += 1
        presses += M.presses(move)
        play(g, before, move, s)
        if exact:
            copy(at(states, length * L.SIZE), 0, s, 0, L.SIZE)
    tail = finish(g, s, before, moves, at(out, length))
    return (length, length + tail, presses) if tail >= 0 else (-1, 0, 0)


@entry
def neighbours(game: Array, states: Array, index: int, words: Array, keys: Array, spare: Array) -> int:
    """Write a recorded state's steps to `words` and the keys they lead to to `keys`, then its own key."""
    g = at(game, 0)
    s = at(states, index * L.SIZE)
    child = at(spare, 0)
    count = generate(g, s, at(words, 0))
    for number in range(count):
        play(g, s, M.with_duty(words[number], M.FREE), child)
        keys[number] = key(g, child)
        words[number] = M.tagged(words[number], _meaning(g, s, words[number]))
    keys[count] = key(g, s)
    return count


class Line:
    """A winning line: steps that take a decision, then a finish of moves home."""

    def __init__(self, game: Array, state: Array, moves: Sequence[int]) -> None:
        self._game = game.copy()
        self._game[L.MODE] = L.COMPLETE
        self._states = np.zeros((len(moves) + 1) * L.SIZE, np.int8)
        self._states[: L.SIZE] = state
        self._out = np.zeros(len(moves) + MAX_CARDS, np.int64)
        self._words, self._spare = work_arrays()
        self._adopt(np.array(moves, np.int64))

    def __len__(self) -> int:
        return len(self._steps)

    def shorten(self, meter: Meter) -> None:
        """Take shortcuts and drop steps until neither helps."""
        before = None
        while before != (self.presses, len(self)):
            before = self.presses, len(self)
            self._take_shortcuts(meter)
            for skip in (1, 2):
                start = len(self) - skip
                while start >= 0 and meter.may_shorten():
                    self._attempt(self._steps, start, skip)
                    start = min(start - 1, len(self) - skip)

    def moves(self, position: Position) -> Moves:
        return spelled_line(position, self._whole)

    def _follow(self, steps: Array, start: int, skip: int, *, exact: bool) -> tuple[int, int, int]:
        return follow(
            self._game, self._states, steps, start, skip, exact, self._out, self._words, self._spare
        )

    def _adopt(self, moves: Array) -> None:
        length, whole, self.presses = self._follow(moves, 0, 0, exact=True)
        if length < 0:
            raise RuntimeError("The solver's line does not win.")
        self._steps: Array = self._out[:length].copy()
        self._whole: list[int] = self._out[:whole].tolist()

    def _attempt(self, steps: Array, start: int, skip: int) -> bool:
        length, _, presses = self._follow(steps, start, skip, exact=False)
        better = length >= 0 and (presses, length) < (self.presses, len(self))
        if better:
            self._adopt(self._out[:length].copy())
        return better

    def _take_shortcuts(self, meter: Meter) -> None:
        """Wherever one move reaches a later state of the line, go straight there."""
        keys = np.zeros(L.MAX_MOVES + 1, np.int64)
        places: dict[int, int] = {}
        jumps: list[tuple[int, int]] = []  # from the last state back: where each can get to, and how
        for index in range(len(self), -1, -1):
            if not meter.may_shorten():
                return
            count = neighbours(self._game, self._states, index, self._words, keys, self._spare)
            *reached, own = keys[: count + 1].tolist()
            place, number = max(((places.get(key, 0), n) for n, key in enumerate(reached)), default=(0, 0))
            jumps.append((place, int(self._words[number])))
            places.setdefault(own, index)
        steps = []
        index = 0
        taken = []
        while index < len(self):
            place, step = jumps[len(self) - index]
            if place > index + 1:
                taken.append((index, step, place))
            steps.append(step if place > index + 1 else int(self._steps[index]))
            index = max(place, index + 1)
        if taken and not self._attempt(np.array(steps, np.int64), 0, 0):
            # A shortcut can leave the columns in another order, and then the rest may go astray.
            for index, step, place in reversed(taken):
                if index < len(self) and meter.may_shorten():
                    self._attempt(
                        np.concatenate((self._steps[:index], [step], self._steps[place:])), index, 0
                    )


def spelled(position: Position, step: int) -> Moves:
    source = M.source(step)
    target = M.target(step)
    amount = M.amount(step)
    to = {M.TO_HOME: None, M.TO_CELL: TO_CELL}.get(target, target)
    columns = len(position.columns)
    if source == M.DEALER:
        return (DRAW,)
    if source == M.LENDER:
        return (Move(Pile.FOUNDATION, int(position.rules.foundation_suits[amount]), to),)
    if source < columns:
        return (Move(Pile.COLUMN, source, to, amount),)
    if source == columns:
        return (Move(Pile.CELL, amount, to) if position.cells else Move(Pile.RESERVE, 0, to),)
    return (DRAW,) * amount + (Move(Pile.WASTE, 0, to),)


def spelled_line(position: Position, steps: Iterable[int]) -> Moves:
    """A winning line in the engine's moves, automatic ones included, replayed from a settled position."""
    path: dict[Position, Move] = {position: DRAW}  # each position and the move that led to it

    def play(move: Move) -> Position:
        after = position.play(move)
        path.setdefault(after, move)
        while next(reversed(path)) != after:
            path.popitem()  # a loop, which shortening had no time for or could not see
        return after

    for step in steps:
        for move in spelled(position, step):
            position = play(move)
        while automatic := automatic_move(position):
            position = play(automatic)
    if not position.won:
        raise RuntimeError("The solver's line does not win under the ordinary rules.")
    return tuple(path.values())[1:]
