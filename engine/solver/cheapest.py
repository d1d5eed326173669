"""Puzzles: the complete search for a win within a cost, and players who never plan."""

import numpy as np

from engine.core import ENDED, FULL, WON
from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, copy, entry, inlined, inner
from engine.core.moves import generate
from engine.core.packing import card_of, has, height_of, suit_of, work_arrays
from engine.core.state import play, ready_cards, stock_size, top
from engine.core.tables import key, mix
from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.solver.budget import Verdict
from engine.solver.lines import spelled_line

_BUDGET_BITS = 6
_MOST_STEPS = 80
ANY_COST = (1 << _BUDGET_BITS) - 2
"""A budget that is never used up."""

# What a line has to do without. `engine.puzzles.themes.uses` says the same by the plain rules.
_BANS = None, "borrow", "hold-back", "twins", "make-room", "split", "rescue"
NOTHING, BORROW, HOLD_BACK, TWINS, MAKE_ROOM, SPLIT, RESCUE = range(len(_BANS))


@inlined
def cost_of(move: int) -> int:
    return 0 if M.target(move) == M.TO_HOME or M.source(move) == M.DEALER else 1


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
def _is_blocked(g: Pointer, s: Pointer, card: int, trapped: int) -> bool:
    """Every foundation that could take the card first needs one of the `trapped` ones."""
    suit = suit_of(card)
    for index in range(g[L.FIRST + suit], g[L.FIRST + suit + 1]):
        wanted = card_of(s[L.FOUNDATIONS + index] + 1, suit)
        if wanted <= card and g[L.LOWER + card] & ~g[L.LOWER + wanted] & trapped == 0:
            return False
    return True


@inner
def least_cost(g: Pointer, s: Pointer) -> int:
    """The runs that lie on every copy of a card that they need: a move frees one at most, a free one none."""
    twinned = 0
    total = 0
    for suit in range(4):
        if g[L.FIRST + suit + 1] - g[L.FIRST + suit] > 1:
            for height in range(s[L.FOUNDATIONS + g[L.FIRST + suit]] + 1, g[L.RANKS] + 1):
                twinned |= 1 << card_of(height, suit)
    talon = g[L.COLUMNS] + 1
    for pile in range(talon + 1):
        start, end = s[pile] + 0, s[pile + 1] + 0
        if pile == talon:  # the waste of the last pass is one more pile to dig through
            end = start + s[L.WASTE] * (s[L.REDEALS] == 0)
        once = 0
        trapped = 0
        under = 0
        counted = 0
        for place in range(start, end):
            card = s[L.CARDS + place] + 0
            counted &= has(g[L.FOLLOWERS + under], card) if pile < g[L.COLUMNS] else 0
            if not counted and trapped & g[L.LOWER + card] and _is_blocked(g, s, card, trapped):
                total = total + 1
                counted = 1
            trapped |= (once | ~twinned) & 1 << card
            once = once | 1 << card
            under = card
    return total


@inlined
def _times_moves(ban: int) -> bool:
    """These bans depend on when a move is made, so no draw or borrowing may be put off until it is used."""
    return ban in (HOLD_BACK, TWINS)


@inner
def _has_deeper_twin(g: Pointer, s: Pointer, column: int) -> bool:
    """The column's last card also ends a longer one, and only one foundation is ready for the two."""
    card = top(s, column)
    places = 0
    deeper = False
    for index in range(g[L.FIRST + suit_of(card)], g[L.FIRST + suit_of(card) + 1]):
        places += s[L.FOUNDATIONS + index] + 1 == height_of(card)
    for other in range(g[L.COLUMNS]):
        deeper |= top(s, other) == card and s[other + 1] - s[other] > s[column + 1] - s[column]
    return deeper and places == 1


@inner
def _is_banned(g: Pointer, s: Pointer, move: int, ban: int) -> bool:
    source = M.source(move)
    amount = M.amount(move)
    talon = g[L.COLUMNS] + 1
    if _times_moves(ban) and source == talon and amount:
        return True  # draws are made one by one
    if cost_of(move) == 0 and source != M.DEALER:
        return ban == TWINS and source < g[L.COLUMNS] and _has_deeper_twin(g, s, source)
    if ban == HOLD_BACK:
        shown = 1 << s[L.CARDS + s[talon] + s[L.WASTE] - 1] if s[L.WASTE] else 0
        for column in range(g[L.COLUMNS]):
            shown |= 1 << top(s, column)
        return shown & ready_cards(g, s) != 0
    if ban == SPLIT and source < g[L.COLUMNS]:
        place = s[source + 1] - amount
        return place > s[source] and has(g[L.FOLLOWERS + s[L.CARDS + place - 1]], s[L.CARDS + place]) == 1
    if ban == MAKE_ROOM:
        return top(s, M.target(move)) == 0
    return (ban == BORROW and source == M.LENDER) or (ban == RESCUE and source == talon)


@inner
def _affordable(g: Pointer, s: Pointer, left: int, ban: int, luck: int, out: Pointer) -> int:
    """The moves that fit the cost left, the free ones first. With `luck`, each kind is in a random order."""
    count = generate(g, s, out)
    kept = 0
    free = 0
    if _times_moves(ban) and stock_size(g, s):
        out[count] = M.make(M.DEALER, 0, 1)
        count += 1
    for index in range(count - 1 if luck else 0):
        other = index + mix(luck + index) % (count - index)
        out[index], out[other] = out[other], out[index]
    for index in range(count):
        move = out[index]
        if cost_of(move) <= left and not (ban and _is_banned(g, s, move, ban)):
            out[kept] = move
            if cost_of(move) == 0:
                out[free], out[kept] = move, out[free]
                free += 1
            kept += 1
    return kept


@entry
def win_within(
    game: Array, states: Array, cursors: Array, ends: Array, moves: Array, seen: Array,
    budget: int, ban: int, luck: int, limit: int,
) -> tuple[int, int, int]:  # fmt: skip
    """Depth-first over every line of at most that cost. Returns the status, the positions and the depth.

    `seen` has a power of two of slots, more than `limit` of them free. After ENDED it serves a higher budget.
    """
    g = at(game, 0)
    depth = 0
    positions = 0
    left = budget
    price = 1 if budget < ANY_COST else 0
    cursors[0] = 0
    ends[0] = _affordable(g, at(states, 0), left, ban, luck, at(moves, 0))
    while positions < limit:
        if cursors[depth] == ends[depth]:
            if depth == 0:
                return ENDED, positions, 0
            depth -= 1
            left += price * cost_of(moves[cursors[depth] - 1])
            continue
        if depth + 1 == len(ends) or ends[depth] + L.MAX_MOVES > len(moves):
            break
        s = at(states, (depth + 1) * L.SIZE)
        move = moves[cursors[depth]]
        play(g, at(states, depth * L.SIZE), move, s)
        if _times_moves(ban):
            s[L.DUTY] = M.FREE
        cursors[depth] += 1
        positions += 1
        if s[L.HOME] == g[L.PACK]:
            return WON, positions, depth + 1
        rest = left - price * cost_of(move)
        if least_cost(g, s) <= rest and _first_visit(at(seen, 0), len(seen), key(g, s), rest):
            left = rest
            luck = mix(luck + 1) if luck else 0
            cursors[depth + 1] = ends[depth]
            ends[depth + 1] = ends[depth] + _affordable(g, s, left, ban, luck, at(moves, ends[depth]))
            depth += 1
    return FULL, positions, 0


@inner
def _appeal(g: Pointer, s: Pointer, after: Pointer, move: int, patience: int) -> int:
    """Free moves first, then a move that lets a card go home. `patience` says how soon the stock is drawn."""
    draws = M.amount(move) if M.source(move) == g[L.COLUMNS] + 1 else 0
    if cost_of(move) == 0:
        return 900 if draws == 0 else 300 + patience - 40 * draws
    play(g, s, move, after)
    source = M.source(move)
    frees = source < g[L.COLUMNS] and has(ready_cards(g, after), top(after, source))
    liking = 500 if frees or after[L.HOME] > s[L.HOME] else 0 if source == M.LENDER else 200
    return liking - 40 * draws


@entry
def unplanned_wins(game: Array, state: Array, players: int, budget: int, words: Array, spare: Array) -> int:
    """How many of these players win within a cost. Each looks one move ahead, and no further."""
    g = at(game, 0)
    s = at(spare, 0)
    after = at(spare, L.SIZE)
    moves = at(words, 0)
    wins = 0
    for player in range(players):
        copy(s, 0, at(state, 0), 0, L.SIZE)
        luck = mix(player + 1)
        left = budget + 0
        ban = budget * NOTHING
        for _ in range(_MOST_STEPS):
            s[L.DUTY] = M.FREE
            best = -1
            best_appeal = -1000
            for index in range(_affordable(g, s, left, ban, ban, moves)):
                luck = mix(luck + 1)
                appeal = _appeal(g, s, after, moves[index], player % 4 * 130) + luck % 64
                if appeal > best_appeal:
                    best = moves[index]
                    best_appeal = appeal
            if best < 0:
                break
            left -= cost_of(best)
            copy(after, 0, s, 0, L.SIZE)
            play(g, after, best, s)
        wins += s[L.HOME] == g[L.PACK]
    return wins


_DEPTH = 1024
_VERDICTS = {WON: Verdict.WINNABLE, ENDED: Verdict.UNWINNABLE}


class ParSearch:
    """Searches from one settled position. Each question may take so many positions."""

    def __init__(self, position: Position, positions: int) -> None:
        self._position = position
        self._most = positions
        self._game = L.pack_game(position.rules, position.base, L.COMPLETE)
        self._game[L.SPARE_SHIFTS] = 0  # shifts between equal bases lose no win, but they do cost
        self._states = np.empty(_DEPTH * L.SIZE, np.int8)
        self._states[: L.SIZE] = L.pack_position(position)
        self._cursors = np.empty(_DEPTH, np.int64)
        self._ends = np.empty(_DEPTH, np.int64)
        self._moves = np.empty(32 * _DEPTH + L.MAX_MOVES, np.int64)
        self._depth = 0
        self.spent = 0

    def _first(self, budgets: range, without: str | None, luck: int = 0) -> tuple[Verdict, int]:
        """The first budget that is not too low."""
        ban = _BANS.index(without)
        seen = np.zeros(1 << (self._most * 5 // 4 + 1).bit_length(), np.int64)
        end = self.spent + self._most
        for budget in budgets:
            status, spent, self._depth = win_within(
                self._game, self._states, self._cursors, self._ends, self._moves, seen,
                budget, ban, luck, end - self.spent,
            )  # fmt: skip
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
