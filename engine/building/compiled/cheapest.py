"""Puzzles: the complete search for a win within a cost, and players who never plan."""

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.lines import spelled_line
from engine.building.compiled.move import (
    DEALER,
    FREE,
    LENDER,
    TO_HOME,
    amount_of,
    make_move,
    source_of,
    target_of,
)
from engine.building.compiled.moves import generate
from engine.building.compiled.packing import (
    card_of,
    has,
    height_of,
    pack_game,
    pack_position,
    suit_of,
    work_arrays,
)
from engine.building.compiled.state import play, ready_cards, stock_size, top
from engine.building.compiled.tables import key
from engine.building.rules import BuildingRules
from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.search.budget import ENDED, FULL, WON, Verdict
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, copy, entry, inlined, inner

_BUDGET_BITS = 6  # the lowest bits of a key in the table of states, which hold the cost that was left
_MOST_STEPS = 80  # of a player who never plans
ANY_COST = (1 << _BUDGET_BITS) - 2
"""A budget that is never used up."""

# What a line has to do without. `engine.building.puzzles.themes.uses` says the same by the plain rules.
_BANS = None, "borrow", "hold-back", "twins", "make-room", "split", "rescue"
NOTHING, BORROW, HOLD_BACK, TWINS, MAKE_ROOM, SPLIT, RESCUE = range(len(_BANS))


@inlined
def cost_of(move: int) -> int:
    return 0 if target_of(move) == TO_HOME or source_of(move) == DEALER else 1


@inner
def _first_visit(seen: Pointer, size: int, value: int, left: int) -> bool:
    """Note a state with the cost that is left for it. False if it has been met with as much."""
    value = value >> _BUDGET_BITS << _BUDGET_BITS
    slot = (value >> _BUDGET_BITS) & (size - 1)
    while seen[slot] and (seen[slot] ^ value) >> _BUDGET_BITS:
        slot = (slot + 1) & (size - 1)
    if seen[slot] and seen[slot] - value > left:
        return False
    seen[slot] = value + left + 1
    return True


@inner
def _is_blocked(game: Pointer, state: Pointer, card: int, trapped: int) -> bool:
    """Whether every foundation that could take the card first needs one of the `trapped` cards."""
    suit = suit_of(card)
    for index in range(game[slots.FIRST_FOUNDATION + suit], game[slots.FIRST_FOUNDATION + suit + 1]):
        wanted = card_of(state[slots.FOUNDATIONS + index] + 1, suit)
        if wanted <= card and game[slots.LOWER + card] & ~game[slots.LOWER + wanted] & trapped == 0:
            return False
    return True


@inner
def least_cost(game: Pointer, state: Pointer) -> int:
    """A lower bound on what a win costs: the runs that lie on every copy of a card that they need.

    A move that counts frees one of them at most, and a free move none.
    """
    twinned = 0
    total = 0
    for suit in range(4):
        if game[slots.FIRST_FOUNDATION + suit + 1] - game[slots.FIRST_FOUNDATION + suit] > 1:
            for height in range(
                state[slots.FOUNDATIONS + game[slots.FIRST_FOUNDATION + suit]] + 1, game[slots.RANKS] + 1
            ):
                twinned |= 1 << card_of(height, suit)
    talon = game[slots.TALON]
    for pile in range(talon + 1):
        start, end = state[pile] + 0, state[pile + 1] + 0
        if pile == talon:  # the waste of the last pass is one more pile to dig through
            end = start + state[slots.WASTE] if state[slots.REDEALS] == 0 else start
        once = 0
        trapped = 0
        under = 0
        counted = 0
        for place in range(start, end):
            card = state[slots.CARDS + place] + 0
            counted &= has(game[slots.FOLLOWERS + under], card) if pile < game[slots.COLUMNS] else 0
            if not counted and trapped & game[slots.LOWER + card] and _is_blocked(game, state, card, trapped):
                total = total + 1
                counted = 1
            trapped |= (once | ~twinned) & 1 << card
            once = once | 1 << card
            under = card
    return total


@inlined
def _depends_on_timing(ban: int) -> bool:
    """Whether a ban depends on when a move is made, so that no draw or borrowing may be put off."""
    return ban in (HOLD_BACK, TWINS)


@inner
def _has_deeper_twin(game: Pointer, state: Pointer, column: int) -> bool:
    """Whether the column's last card also ends a longer one, and only one foundation is ready for the two."""
    card = top(state, column)
    places = 0
    deeper = False
    for index in range(
        game[slots.FIRST_FOUNDATION + suit_of(card)], game[slots.FIRST_FOUNDATION + suit_of(card) + 1]
    ):
        if state[slots.FOUNDATIONS + index] + 1 == height_of(card):
            places += 1
    for other in range(game[slots.COLUMNS]):
        deeper |= (
            top(state, other) == card and state[other + 1] - state[other] > state[column + 1] - state[column]
        )
    return deeper and places == 1


@inner
def _is_banned(game: Pointer, state: Pointer, move: int, ban: int) -> bool:
    """Whether a line that does without a theme may not make this move."""
    source = source_of(move)
    amount = amount_of(move)
    talon = game[slots.TALON]
    if _depends_on_timing(ban) and source == talon and amount:
        return True  # draws are made one by one
    if cost_of(move) == 0 and source != DEALER:
        return ban == TWINS and source < game[slots.COLUMNS] and _has_deeper_twin(game, state, source)
    if ban == HOLD_BACK:
        shown = 1 << state[slots.CARDS + state[talon] + state[slots.WASTE] - 1] if state[slots.WASTE] else 0
        for column in range(game[slots.COLUMNS]):
            shown |= 1 << top(state, column)
        return shown & ready_cards(game, state) != 0
    if ban == SPLIT and source < game[slots.COLUMNS]:
        place = state[source + 1] - amount
        return (
            place > state[source]
            and has(game[slots.FOLLOWERS + state[slots.CARDS + place - 1]], state[slots.CARDS + place]) == 1
        )
    if ban == MAKE_ROOM:
        return top(state, target_of(move)) == 0
    return (ban == BORROW and source == LENDER) or (ban == RESCUE and source == talon)


@inner
def _affordable(game: Pointer, state: Pointer, left: int, ban: int, luck: int, out: Pointer) -> int:
    """The moves that fit the cost left, the free ones first. With `luck`, each kind is in a random order."""
    count = generate(game, state, out)
    kept = 0
    free = 0
    if _depends_on_timing(ban) and stock_size(game, state):
        out[count] = make_move(DEALER, 0, 1)
        count += 1
    for index in range(count - 1 if luck else 0):
        other = index + mix(luck + index) % (count - index)
        out[index], out[other] = out[other], out[index]
    for index in range(count):
        move = out[index]
        if cost_of(move) <= left and not (ban and _is_banned(game, state, move, ban)):
            out[kept] = move
            if cost_of(move) == 0:
                out[kept] = out[free]
                out[free] = move
                free += 1
            kept += 1
    return kept


@entry
def win_within(
    game_array: Array,
    states: Array,
    cursors: Array,
    ends: Array,
    moves: Array,
    seen: Array,
    budget: int,
    ban: int,
    luck: int,
    limit: int,
) -> tuple[int, int, int]:
    """Depth-first over every line of at most that cost. Returns the status, the positions and the depth.

    `seen` has a power of two of slots, more than `limit` of them free. After ENDED it serves a higher budget.
    """
    game = at(game_array, 0)
    depth = 0
    positions = 0
    left = budget
    price = 1 if budget < ANY_COST else 0
    cursors[0] = 0
    ends[0] = _affordable(game, at(states, 0), left, ban, luck, at(moves, 0))
    while positions < limit:
        if cursors[depth] == ends[depth]:
            if depth == 0:
                return ENDED, positions, 0
            depth -= 1
            left += price * cost_of(moves[cursors[depth] - 1])
            continue
        if depth + 1 == len(ends) or ends[depth] + slots.MAX_MOVES > len(moves):
            break
        state = at(states, (depth + 1) * slots.SIZE)
        move = moves[cursors[depth]]
        play(game, at(states, depth * slots.SIZE), move, state)
        if _depends_on_timing(ban):
            state[slots.DUTY] = FREE
        cursors[depth] += 1
        positions += 1
        if state[slots.HOME] == game[slots.PACK]:
            return WON, positions, depth + 1
        rest = left - price * cost_of(move)
        if least_cost(game, state) <= rest and _first_visit(at(seen, 0), len(seen), key(game, state), rest):
            left = rest
            luck = mix(luck + 1) if luck else 0
            cursors[depth + 1] = ends[depth]
            ends[depth + 1] = ends[depth] + _affordable(game, state, left, ban, luck, at(moves, ends[depth]))
            depth += 1
    return FULL, positions, 0


@inner
def _appeal(game: Pointer, state: Pointer, after: Pointer, move: int, patience: int) -> int:
    """How much a player who never plans likes a move: a free one most, then one that lets a card go home.

    `patience` says how soon the player turns to the stock.
    """
    draws = amount_of(move) if source_of(move) == game[slots.TALON] else 0
    if cost_of(move) == 0:
        return 900 if draws == 0 else 300 + patience - 40 * draws
    play(game, state, move, after)
    source = source_of(move)
    frees = source < game[slots.COLUMNS] and has(ready_cards(game, after), top(after, source))
    if frees or after[slots.HOME] > state[slots.HOME]:
        return 500 - 40 * draws
    return (0 if source == LENDER else 200) - 40 * draws


@entry
def unplanned_wins(
    game_array: Array, state_array: Array, players: int, budget: int, words: Array, spare: Array
) -> int:
    """How many of these players win within a cost. Each looks one move ahead, and no further."""
    game = at(game_array, 0)
    state = at(spare, 0)
    after = at(spare, slots.SIZE)
    moves = at(words, 0)
    wins = 0
    for player in range(players):
        copy(state, 0, at(state_array, 0), 0, slots.SIZE)
        luck = mix(player + 1)
        left = budget
        for _ in range(_MOST_STEPS):
            state[slots.DUTY] = FREE
            best = -1
            best_appeal = -1000
            for index in range(_affordable(game, state, left, NOTHING, 0, moves)):
                luck = mix(luck + 1)
                appeal = _appeal(game, state, after, moves[index], player % 4 * 130) + luck % 64
                if appeal > best_appeal:
                    best = moves[index]
                    best_appeal = appeal
            if best < 0:
                break
            left -= cost_of(best)
            copy(after, 0, state, 0, slots.SIZE)
            play(game, after, best, state)
        if state[slots.HOME] == game[slots.PACK]:
            wins += 1
    return wins


_DEPTH = 1024
_VERDICTS = {WON: Verdict.WINNABLE, ENDED: Verdict.UNWINNABLE}


class ParSearch:
    """Searches for cheap wins from one position whose automatic moves have been made.

    Each question may take so many positions.
    """

    def __init__(self, position: Position[BuildingRules], positions: int) -> None:
        self._position = position
        self._most = positions
        self._game = pack_game(position.rules, position.base, slots.COMPLETE)
        self._game[slots.SPARE_SHIFTS] = 0  # shifts between equal bases lose no win, but they do cost
        self._states = np.empty(_DEPTH * slots.SIZE, np.int8)
        self._states[: slots.SIZE] = pack_position(position)
        self._cursors = np.empty(_DEPTH, np.int64)
        self._ends = np.empty(_DEPTH, np.int64)
        self._moves = np.empty(32 * _DEPTH + slots.MAX_MOVES, np.int64)
        self._depth = 0
        self.spent = 0

    def _first(self, budgets: range, without: str | None, luck: int = 0) -> tuple[Verdict, int]:
        """The first of the budgets that is not proved too low, with its verdict."""
        ban = _BANS.index(without)
        seen = np.zeros(1 << (self._most * 5 // 4 + 1).bit_length(), np.int64)
        end = self.spent + self._most
        for budget in budgets:
            status, spent, self._depth = win_within(
                self._game,
                self._states,
                self._cursors,
                self._ends,
                self._moves,
                seen,
                budget,
                ban,
                luck,
                end - self.spent,
            )
            self.spent += spent
            if status != ENDED:
                return _VERDICTS.get(status, Verdict.UNKNOWN), budget
        return Verdict.UNWINNABLE, budgets.stop

    def within(self, budget: int | None, without: str | None = None) -> Verdict:
        """Whether a line of at most this cost, or of any, wins. `without` is a theme that it may not use."""
        budget = ANY_COST if budget is None else budget
        return self._first(range(budget, budget + 1), without)[0]

    def lowest(self, most: int, without: str | None = None) -> int | None:
        """The cost of the cheapest win, if one of at most this cost is found."""
        verdict, cost = self._first(range(most + 1), without)
        return cost if verdict is Verdict.WINNABLE else None

    def line(self) -> Moves:
        """The win that the last question found."""
        steps = [int(self._moves[cursor - 1]) for cursor in self._cursors[: self._depth]]
        return spelled_line(self._position, steps)

    def effort(self, budget: int, player: int) -> int:
        """The positions that a player looks at to find such a win, trying the moves in a random order."""
        before = self.spent
        self._first(range(budget, budget + 1), None, player + 1)
        return self.spent - before

    def unplanned_wins(self, players: int, budget: int) -> int:
        return unplanned_wins(self._game, self._states, players, budget, *work_arrays())
