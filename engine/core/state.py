"""Playing a move on a packed state, with all that follows by itself. `s` is a state and `g` a game.

`+ 0` widens a byte to a word, so that Numba compiles each function for one type only.
"""

from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Pointer, copy, inlined, inner
from engine.core.packing import RANK_STEP, card_of, has, height_of, suit_of


@inlined
def top(s: Pointer, pile: int) -> int:
    """The last card of a pile, or 0."""
    return s[L.CARDS + s[pile + 1] - 1] + 0 if s[pile + 1] > s[pile] else 0


@inlined
def stock_size(g: Pointer, s: Pointer) -> int:
    return s[g[L.COLUMNS] + 2] - s[g[L.COLUMNS] + 1] - s[L.WASTE]


@inlined
def in_cell(s: Pointer, index: int) -> int:
    return s[L.FIRST_CELL - index] + 0


@inlined
def free_cells(g: Pointer, s: Pointer) -> int:
    count = 0
    for index in range(g[L.CELLS]):
        count += in_cell(s, index) == 0
    return count


@inlined
def _cell_with(g: Pointer, s: Pointer, cards: int) -> int:
    """The first cell that holds one of these cards, or -1. The set `1` finds a free one."""
    for index in range(g[L.CELLS]):
        if has(cards, in_cell(s, index)):
            return index
    return -1


@inlined
def _take_from_cell(s: Pointer, index: int) -> int:
    card = in_cell(s, index)
    s[L.FIRST_CELL - index] = 0
    return card


@inner
def foundation_top(g: Pointer, s: Pointer, index: int) -> int:
    suit = 0
    while g[L.FIRST + suit + 1] <= index:
        suit += 1
    return card_of(s[L.FOUNDATIONS + index] + 0, suit)


@inner
def ready_cards(g: Pointer, s: Pointer) -> int:
    """The cards that a foundation would take."""
    cards = 0
    if not g[L.RUNS_HOME]:
        for suit in range(4):
            for index in range(g[L.FIRST + suit], g[L.FIRST + suit + 1]):
                cards |= 1 << card_of(s[L.FOUNDATIONS + index] + 1, suit)
    return cards


@inner
def safe_cards(g: Pointer, s: Pointer) -> int:
    """The cards that `engine.building.rules.is_safe` accepts."""
    cards = 0
    if not g[L.RUNS_HOME]:
        for suit in range(4):
            height = s[L.FOUNDATIONS + g[L.FIRST + suit + 1] - 1] + 1
            safe = (g[L.FIRST + suit + 1] > g[L.FIRST + suit]) & (height > g[L.WRAP])
            for other in range(4):
                reached = s[L.FOUNDATIONS + g[L.FIRST + other + 1] - 1]
                safe &= reached >= height - g[L.LAG + 4 * suit + other]
            if safe:
                cards |= 1 << card_of(height, suit)
    return cards


@inner
def _shift(g: Pointer, s: Pointer, pile: int, place: int, count: int) -> None:
    """Move all cards from `place` on by `count` places, which grows or shrinks the pile."""
    last = g[L.COLUMNS] + 2
    copy(s, L.CARDS + place + count, s, L.CARDS + place, s[last] - place)
    for later in range(pile + 1, last + 1):
        s[later] += count


@inner
def _remove(g: Pointer, s: Pointer, pile: int, place: int, count: int) -> None:
    _shift(g, s, pile, place + count, -count)


@inner
def _append(g: Pointer, s: Pointer, pile: int, card: int) -> None:
    place = s[pile + 1] + 0
    _shift(g, s, pile, place, 1)
    s[L.CARDS + place] = card


@inner
def _uncover(g: Pointer, s: Pointer, column: int) -> None:
    """Turn up the card that was exposed, or fill the gap from the reserve."""
    size = s[column + 1] - s[column]
    reserve = g[L.COLUMNS]
    if size:
        s[L.DOWN + column] = min(s[L.DOWN + column], size - 1)
    elif s[reserve + 1] > s[reserve]:
        card = top(s, reserve)
        _remove(g, s, reserve, s[reserve + 1] - 1, 1)
        _append(g, s, column, card)


@inner
def _take(g: Pointer, s: Pointer, pile: int) -> int:
    """Remove the playable card of a column, the reserve or the talon."""
    place = s[pile + 1] - 1
    if pile > g[L.COLUMNS]:
        s[L.WASTE] -= 1
        place = s[pile] + s[L.WASTE]
    card = s[L.CARDS + place] + 0
    _remove(g, s, pile, place, 1)
    if pile < g[L.COLUMNS]:
        _uncover(g, s, pile)
    return card


@inner
def _send_home(g: Pointer, s: Pointer, card: int) -> None:
    index = L.FOUNDATIONS + g[L.FIRST + suit_of(card)]
    while s[index] != height_of(card) - 1:
        index += 1
    s[index] += 1
    s[L.HOME] += 1


@inner
def _clear_run(g: Pointer, s: Pointer, column: int) -> None:
    ranks = g[L.RANKS]
    end = s[column + 1]
    ace = top(s, column)
    if height_of(ace) != 1 or end - s[column] - s[L.DOWN + column] < ranks:
        return
    for step in range(1, ranks):
        if s[L.CARDS + end - 1 - step] != ace + RANK_STEP * step:
            return
    _remove(g, s, column, end - ranks, ranks)
    index = L.FOUNDATIONS + g[L.FIRST + suit_of(ace)]
    while s[index]:
        index += 1
    s[index] = ranks
    s[L.HOME] += ranks
    s[L.DOWN + column] = max(0, min(s[L.DOWN + column], end - ranks - s[column] - 1))


@inner
def settle(g: Pointer, s: Pointer) -> None:
    """Make the automatic moves, in the order of `engine.building.rules`."""
    columns = g[L.COLUMNS]
    while True:
        safe = safe_cards(g, s)
        pile = -1
        if g[L.DRAW_SIZE] == 1 and s[L.WASTE] and has(safe, s[L.CARDS + s[columns + 1] + s[L.WASTE] - 1]):
            pile = columns + 1
        elif has(safe, top(s, columns)) or _cell_with(g, s, safe) >= 0:
            pile = columns
        else:
            for column in range(columns):
                if has(safe, top(s, column)):
                    pile = column
                    break
        if pile < 0:
            return
        if pile == columns and g[L.CELLS]:
            card = _take_from_cell(s, _cell_with(g, s, safe))
        else:
            card = _take(g, s, pile)
        _send_home(g, s, card)
        if s[L.DUTY_COLUMN] == pile or g[L.MODE] == L.COMPLETE:
            s[L.DUTY] = M.FREE


@inner
def draws_left(g: Pointer, s: Pointer) -> int:
    """Draws until the stock is empty."""
    each = g[L.COLUMNS] if g[L.DEALS] else g[L.DRAW_SIZE]
    return (stock_size(g, s) + each - 1) // each


@inner
def waste_after(g: Pointer, s: Pointer, draws: int) -> int:
    """The size of the waste after some draws, of which one may be a redeal."""
    left = draws_left(g, s)
    size = s[L.WASTE] + stock_size(g, s)
    if draws <= left:
        return min(size, s[L.WASTE] + draws * g[L.DRAW_SIZE])
    return min(size, (draws - left - 1) * g[L.DRAW_SIZE])


@inner
def play(g: Pointer, before: Pointer, move: int, s: Pointer) -> None:
    """Write the state after a generated move to `s`, which must not be `before`."""
    copy(s, 0, before, 0, L.SIZE)
    source = M.source(move)
    target = M.target(move)
    amount = M.amount(move)
    columns = g[L.COLUMNS]
    duty = M.duty(move)
    s[L.DUTY] = duty
    s[L.DUTY_COLUMN] = source if duty == M.TAKE_FROM else target if duty == M.BUILD_ON else -1
    if source == M.DEALER and not g[L.DEALS]:
        s[L.REDEALS] -= stock_size(g, s) == 0 and s[L.REDEALS] > 0
        s[L.WASTE] = waste_after(g, s, M.presses(move))
    elif source == M.DEALER:
        dealt = min(columns, stock_size(g, s))
        _remove(g, s, columns + 1, s[columns + 1], dealt)
        for column in range(dealt):
            _append(g, s, column, before[L.CARDS + before[columns + 1] + column] + 0)
    elif source == M.LENDER:
        _append(g, s, target, foundation_top(g, s, amount))
        s[L.FOUNDATIONS + amount] -= 1
        s[L.HOME] -= 1
    elif source < columns and amount > 1:
        place = s[source + 1] - amount
        _remove(g, s, source, place, amount)
        end = s[target + 1] + 0
        _shift(g, s, target, end, amount)
        copy(s, L.CARDS + end, before, L.CARDS + place, amount)
        _uncover(g, s, source)
    else:
        if source > columns and amount:
            if amount > draws_left(g, s) and s[L.REDEALS] > 0:
                s[L.REDEALS] -= 1
            s[L.WASTE] = waste_after(g, s, amount)
        card = _take_from_cell(s, amount) if source == columns and g[L.CELLS] else _take(g, s, source)
        if target == M.TO_HOME:
            _send_home(g, s, card)
        elif target == M.TO_CELL:
            s[L.FIRST_CELL - _cell_with(g, s, 1)] = card
        else:
            _append(g, s, target, card)
    if g[L.RUNS_HOME]:
        for column in range(columns):  # a typed start may hold a whole run anywhere
            _clear_run(g, s, column)
    else:
        settle(g, s)


@inner
def hidden(g: Pointer, s: Pointer) -> int:
    """Face-down cards in the columns and the reserve."""
    count = max(0, s[g[L.COLUMNS] + 1] - s[g[L.COLUMNS]] - 1)
    for column in range(g[L.COLUMNS]):
        count += s[L.DOWN + column]
    return count
