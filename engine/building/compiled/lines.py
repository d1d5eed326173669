"""From the moves that a search found to a short line that the ordinary rules have accepted.

A line is followed by what its moves mean, so that it can be tried with some of them left out.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.move import (
    DEALER,
    FREE,
    LENDER,
    TO_CELL,
    TO_HOME,
    amount_of,
    presses_of,
    same_effect,
    source_of,
    tag_of,
    tagged,
    target_of,
    untagged,
    with_duty,
)
from engine.building.compiled.moves import generate, moved_card
from engine.building.compiled.packing import work_arrays
from engine.building.compiled.state import hidden, play, top
from engine.building.compiled.tables import key
from engine.building.rules import BuildingRules
from engine.building.searchable import MAX_CARDS
from engine.rules import moves as plain_moves
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.search.budget import Meter
from engine.search.jit import Array, Pointer, at, copy, entry, inner

# A step is a move tagged with its meaning: the card moved, then the card or the place that it goes on.
_CARD_BITS = 6
_PLACES = 48  # with a target added, this is above every card
_MAX_MISSES = 6  # steps that may be impossible before an attempt at a shorter line is given up


@inner
def _meaning(game: Pointer, state: Pointer, move: int) -> int:
    """A move by its card and what that goes on, which stays the same when other moves are left out."""
    if source_of(move) == DEALER:
        return 0
    target = target_of(move)
    goes_on = _PLACES + target if target >= TO_CELL else top(state, target)
    return moved_card(game, state, move) | goes_on << _CARD_BITS


@inner
def finish(game: Pointer, state: Pointer, spare: Pointer, moves: Pointer, out: Pointer) -> int:
    """Play the state out with moves home alone, the nearest card first.

    Writes them to `out` and counts them. Returns -1 if they do not win.
    """
    length = 0
    state[slots.DUTY] = FREE
    while state[slots.HOME] < game[slots.PACK]:
        best = -1
        for index in range(generate(game, state, moves)):
            move = moves[index]
            if target_of(move) == TO_HOME and (best < 0 or amount_of(move) < amount_of(best)):
                best = move
        if best < 0:
            return -1
        out[length] = best
        length += 1
        copy(spare, 0, state, 0, slots.SIZE)
        play(game, spare, best, state)
    return length


@inner
def _closest(game: Pointer, state: Pointer, step: int, moves: Pointer) -> int:
    """The move in this state that does what the step did, or -1 if none does."""
    best = -1
    best_likeness = -1
    from_the_table = source_of(step) < game[slots.TALON]
    for index in range(generate(game, state, moves)):
        move = moves[index]
        if (
            _meaning(game, state, move) != tag_of(step)
            or (source_of(move) < game[slots.TALON]) != from_the_table
        ):
            continue
        likeness = 4 if source_of(move) == source_of(step) else 0
        likeness += 2 if amount_of(move) == amount_of(step) else 0
        likeness += 1 if target_of(move) == target_of(step) else 0
        if likeness > best_likeness:
            best = move
            best_likeness = likeness
    return best


@entry
def follow(
    game_array: Array,
    states: Array,
    steps: Array,
    start: int,
    skip: int,
    exact: bool,
    out: Array,
    words: Array,
    spare: Array,
) -> tuple[int, int, int]:
    """Play `steps` from the state before step `start`, without the next `skip`, and then finish.

    `exact` takes the steps as plain moves, stops as soon as finishing wins, and records the states.
    Returns the steps in `out` before the finish, those with it, and their presses; -1 steps if it loses.
    """
    game = at(game_array, 0)
    state = at(spare, 0)
    before = at(spare, slots.SIZE)
    moves = at(words, 0)
    copy(state, 0, at(states, start * slots.SIZE), 0, slots.SIZE)
    length = start
    misses = 0
    presses = 0
    for index in range(start):
        out[index] = steps[index]
        presses += presses_of(steps[index])
    for index in range(start + skip, len(steps)):
        if state[slots.HOME] == game[slots.PACK]:
            break
        copy(before, 0, state, 0, slots.SIZE)
        if exact and hidden(game, state) == 0:
            if finish(game, state, at(spare, 2 * slots.SIZE), moves, at(out, length)) >= 0:
                copy(state, 0, before, 0, slots.SIZE)
                break
            copy(state, 0, before, 0, slots.SIZE)
        if exact:  # looked up afresh, as a move made under a duty has counted too few presses
            move = untagged(steps[index])
            found = _closest(game, state, tagged(move, _meaning(game, state, move)), moves)
            move = found if found >= 0 and same_effect(found, move) else move
        else:
            move = _closest(game, state, steps[index], moves)
        if move < 0:
            misses += 1
            if misses > _MAX_MISSES:
                return -1, 0, 0
            continue
        move = with_duty(move, FREE)  # duties only narrow a search
        out[length] = tagged(move, _meaning(game, state, move))
        length += 1
        presses += presses_of(move)
        play(game, before, move, state)
        if exact:
            copy(at(states, length * slots.SIZE), 0, state, 0, slots.SIZE)
    tail = finish(game, state, before, moves, at(out, length))
    return (length, length + tail, presses) if tail >= 0 else (-1, 0, 0)


@entry
def neighbours(game_array: Array, states: Array, index: int, words: Array, keys: Array, spare: Array) -> int:
    """Write a recorded state's steps to `words` and the keys they lead to to `keys`, then its own key."""
    game = at(game_array, 0)
    state = at(states, index * slots.SIZE)
    child = at(spare, 0)
    count = generate(game, state, at(words, 0))
    for number in range(count):
        play(game, state, with_duty(words[number], FREE), child)
        keys[number] = key(game, child)
        words[number] = tagged(words[number], _meaning(game, state, words[number]))
    keys[count] = key(game, state)
    return count


class Line:
    """A winning line: steps that take a decision, then a finish of moves home."""

    def __init__(self, game: Array, state: Array, moves: Sequence[int]) -> None:
        self._game = game.copy()
        self._game[slots.MODE] = slots.COMPLETE
        self._states = np.zeros((len(moves) + 1) * slots.SIZE, np.int8)
        self._states[: slots.SIZE] = state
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

    def moves(self, position: Position[BuildingRules]) -> Moves:
        return spelled_line(position, self._whole)

    def _follow(self, steps: Array, start: int, skip: int, *, exact: bool) -> tuple[int, int, int]:
        return follow(
            self._game, self._states, steps, start, skip, exact, self._out, self._words, self._spare
        )

    def _adopt(self, moves: Array) -> None:
        """Make these moves the line."""
        length, whole, self.presses = self._follow(moves, 0, 0, exact=True)
        if length < 0:
            raise RuntimeError("The solver's line does not win.")
        self._steps: Array = self._out[:length].copy()
        self._whole: list[int] = self._out[:whole].tolist()

    def _attempt(self, steps: Array, start: int, skip: int) -> bool:
        """Leave out `skip` steps from `start` on, and keep the rest if it wins in fewer presses."""
        length, _, presses = self._follow(steps, start, skip, exact=False)
        better = length >= 0 and (presses, length) < (self.presses, len(self))
        if better:
            self._adopt(self._out[:length].copy())
        return better

    def _take_shortcuts(self, meter: Meter) -> None:
        """Wherever one move reaches a later state of the line, go straight there."""
        keys = np.zeros(slots.MAX_MOVES + 1, np.int64)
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


def spelled(position: Position[BuildingRules], step: int) -> Moves:
    """A compiled move as the engine's moves. A card from the stock takes its draws first."""
    source = source_of(step)
    amount = amount_of(step)
    target = {TO_HOME: None, TO_CELL: plain_moves.TO_CELL}.get(target_of(step), target_of(step))
    if source == DEALER:
        return (DRAW,)
    if source == LENDER:
        return (Move(Pile.FOUNDATION, int(position.rules.foundation_suits[amount]), target),)
    if source < len(position.columns):
        return (Move(Pile.COLUMN, source, target, amount),)
    if source == len(position.columns):
        return (Move(Pile.CELL, amount, target) if position.cells else Move(Pile.RESERVE, 0, target),)
    return (DRAW,) * amount + (Move(Pile.WASTE, 0, target),)


def spelled_line(position: Position[BuildingRules], steps: Iterable[int]) -> Moves:
    """A winning line in the engine's moves, automatic ones included, replayed from a settled position."""
    path: dict[Position[BuildingRules], Move] = {position: DRAW}  # each position and the move that led to it

    def play(move: Move) -> Position[BuildingRules]:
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
