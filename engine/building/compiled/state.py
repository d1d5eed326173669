"""Playing a move on a packed state, with all that follows by itself.

`+ 0` widens a byte to a word, so that Numba compiles each function for one type only.
"""

from engine.building.compiled import slots
from engine.building.compiled.move import (
    BUILD_ON,
    DEALER,
    FREE,
    LENDER,
    TAKE_FROM,
    TO_CELL,
    TO_HOME,
    amount_of,
    duty_of,
    presses_of,
    source_of,
    target_of,
)
from engine.building.compiled.packing import NO_CARD_SET, RANK_STEP, card_of, has, height_of, suit_of
from engine.search.jit import Pointer, copy, inlined, inner


@inlined
def top(state: Pointer, pile: int) -> int:
    """The last card of a pile, or 0 if it is empty."""
    return state[slots.CARDS + state[pile + 1] - 1] + 0 if state[pile + 1] > state[pile] else 0


@inlined
def talon_size(game: Pointer, state: Pointer) -> int:
    return state[game[slots.TALON] + 1] - state[game[slots.TALON]]


@inlined
def stock_size(game: Pointer, state: Pointer) -> int:
    return state[game[slots.TALON] + 1] - state[game[slots.TALON]] - state[slots.WASTE]


@inlined
def in_cell(state: Pointer, index: int) -> int:
    return state[slots.FIRST_CELL - index] + 0


@inlined
def free_cells(game: Pointer, state: Pointer) -> int:
    count = 0
    for index in range(game[slots.CELLS]):
        if in_cell(state, index) == 0:
            count += 1
    return count


@inlined
def _cell_with(game: Pointer, state: Pointer, cards: int) -> int:
    """The first cell that holds one of a set of cards, or -1. NO_CARD_SET finds a free one."""
    for index in range(game[slots.CELLS]):
        if has(cards, in_cell(state, index)):
            return index
    return -1


@inlined
def _take_from_cell(state: Pointer, index: int) -> int:
    card = in_cell(state, index)
    state[slots.FIRST_CELL - index] = 0
    return card


@inner
def foundation_top(game: Pointer, state: Pointer, index: int) -> int:
    suit = 0
    while game[slots.FIRST_FOUNDATION + suit + 1] <= index:
        suit += 1
    return card_of(state[slots.FOUNDATIONS + index] + 0, suit)


@inner
def ready_cards(game: Pointer, state: Pointer) -> int:
    """The set of the cards that a foundation would take."""
    cards = 0
    if not game[slots.RUNS_HOME]:
        for suit in range(4):
            for index in range(game[slots.FIRST_FOUNDATION + suit], game[slots.FIRST_FOUNDATION + suit + 1]):
                cards |= 1 << card_of(state[slots.FOUNDATIONS + index] + 1, suit)
    return cards


@inner
def safe_cards(game: Pointer, state: Pointer) -> int:
    """The set of the cards that `engine.building.laws.is_safe` accepts."""
    cards = 0
    if not game[slots.RUNS_HOME]:
        for suit in range(4):
            height = _lowest_foundation(game, state, suit) + 1
            has_suit = game[slots.FIRST_FOUNDATION + suit + 1] > game[slots.FIRST_FOUNDATION + suit]
            is_safe = has_suit & (height > game[slots.WRAP])
            for other in range(4):
                is_safe &= (
                    _lowest_foundation(game, state, other) >= height - game[slots.LAG + 4 * suit + other]
                )
            if is_safe:
                cards |= 1 << card_of(height, suit)
    return cards


@inlined
def _lowest_foundation(game: Pointer, state: Pointer, suit: int) -> int:
    """The height of a suit's last foundation, which is never higher than its others."""
    return state[slots.FOUNDATIONS + game[slots.FIRST_FOUNDATION + suit + 1] - 1] + 0


@inner
def _shift(game: Pointer, state: Pointer, pile: int, place: int, count: int) -> None:
    """Move all cards from `place` on by `count` places, which grows or shrinks the pile."""
    last = game[slots.TALON] + 1
    copy(state, slots.CARDS + place + count, state, slots.CARDS + place, state[last] - place)
    for later in range(pile + 1, last + 1):
        state[later] += count


@inner
def _remove(game: Pointer, state: Pointer, pile: int, place: int, count: int) -> None:
    _shift(game, state, pile, place + count, -count)


@inner
def _append(game: Pointer, state: Pointer, pile: int, card: int) -> None:
    place = state[pile + 1] + 0
    _shift(game, state, pile, place, 1)
    state[slots.CARDS + place] = card


@inner
def _uncover(game: Pointer, state: Pointer, column: int) -> None:
    """Turn up the card that was exposed, or fill the gap from the reserve."""
    size = state[column + 1] - state[column]
    reserve = game[slots.COLUMNS]
    if size:
        state[slots.DOWN + column] = min(state[slots.DOWN + column], size - 1)
    elif state[reserve + 1] > state[reserve]:
        card = top(state, reserve)
        _remove(game, state, reserve, state[reserve + 1] - 1, 1)
        _append(game, state, column, card)


@inner
def _take(game: Pointer, state: Pointer, pile: int) -> int:
    """Remove the playable card of a column, the reserve or the talon."""
    place = state[pile + 1] - 1
    if pile > game[slots.COLUMNS]:
        state[slots.WASTE] -= 1
        place = state[pile] + state[slots.WASTE]
    card = state[slots.CARDS + place] + 0
    _remove(game, state, pile, place, 1)
    if pile < game[slots.COLUMNS]:
        _uncover(game, state, pile)
    return card


@inner
def _send_home(game: Pointer, state: Pointer, card: int) -> None:
    index = slots.FOUNDATIONS + game[slots.FIRST_FOUNDATION + suit_of(card)]
    while state[index] != height_of(card) - 1:
        index += 1
    state[index] += 1
    state[slots.HOME] += 1


@inner
def _clear_run(game: Pointer, state: Pointer, column: int) -> None:
    """Send the end of a column home, if it is a whole run of one suit."""
    ranks = game[slots.RANKS]
    end = state[column + 1]
    ace = top(state, column)
    if height_of(ace) != 1 or end - state[column] - state[slots.DOWN + column] < ranks:
        return
    for step in range(1, ranks):
        if state[slots.CARDS + end - 1 - step] != ace + RANK_STEP * step:
            return
    _remove(game, state, column, end - ranks, ranks)
    index = slots.FOUNDATIONS + game[slots.FIRST_FOUNDATION + suit_of(ace)]
    while state[index]:
        index += 1
    state[index] = ranks
    state[slots.HOME] += ranks
    state[slots.DOWN + column] = max(0, min(state[slots.DOWN + column], end - ranks - state[column] - 1))


@inner
def settle(game: Pointer, state: Pointer) -> None:
    """Make the automatic moves, in the order of `engine.building.laws`."""
    columns = game[slots.COLUMNS]
    while True:
        safe = safe_cards(game, state)
        pile = -1
        if (
            game[slots.DRAW_SIZE] == 1
            and state[slots.WASTE]
            and has(safe, state[slots.CARDS + state[columns + 1] + state[slots.WASTE] - 1])
        ):
            pile = columns + 1
        elif has(safe, top(state, columns)) or _cell_with(game, state, safe) >= 0:
            pile = columns
        else:
            for column in range(columns):
                if has(safe, top(state, column)):
                    pile = column
                    break
        if pile < 0:
            return
        if pile == columns and game[slots.CELLS]:
            card = _take_from_cell(state, _cell_with(game, state, safe))
        else:
            card = _take(game, state, pile)
        _send_home(game, state, card)
        if state[slots.DUTY_COLUMN] == pile or game[slots.MODE] == slots.COMPLETE:
            state[slots.DUTY] = FREE


@inner
def draws_left(game: Pointer, state: Pointer) -> int:
    """How many draws it takes until the stock is empty."""
    each = game[slots.COLUMNS] if game[slots.DEALS] else game[slots.DRAW_SIZE]
    return (stock_size(game, state) + each - 1) // each


@inner
def waste_after(game: Pointer, state: Pointer, draws: int) -> int:
    """The size of the waste after some draws, of which one may be a redeal."""
    left = draws_left(game, state)
    size = state[slots.WASTE] + stock_size(game, state)
    if draws <= left:
        return min(size, state[slots.WASTE] + draws * game[slots.DRAW_SIZE])
    return min(size, (draws - left - 1) * game[slots.DRAW_SIZE])


@inner
def play(game: Pointer, before: Pointer, move: int, state: Pointer) -> None:
    """Write the state after a generated move to `state`, which must not be `before`."""
    copy(state, 0, before, 0, slots.SIZE)
    source = source_of(move)
    target = target_of(move)
    amount = amount_of(move)
    _note_duty(state, move)

    if source == DEALER and game[slots.DEALS]:
        _deal_a_row(game, before, state)
    elif source == DEALER:
        if stock_size(game, state) == 0 and state[slots.REDEALS] > 0:
            state[slots.REDEALS] -= 1
        state[slots.WASTE] = waste_after(game, state, presses_of(move))
    elif source == LENDER:
        _append(game, state, target, foundation_top(game, state, amount))
        state[slots.FOUNDATIONS + amount] -= 1
        state[slots.HOME] -= 1
    elif source < game[slots.COLUMNS] and amount > 1:
        _move_run(game, before, state, source, target, amount)
    else:
        _move_card(game, state, source, target, amount)

    if game[slots.RUNS_HOME]:
        for column in range(game[slots.COLUMNS]):  # a typed start may hold a whole run anywhere
            _clear_run(game, state, column)
    else:
        settle(game, state)


@inlined
def _note_duty(state: Pointer, move: int) -> None:
    duty = duty_of(move)
    state[slots.DUTY] = duty
    if duty == TAKE_FROM:
        state[slots.DUTY_COLUMN] = source_of(move)
    elif duty == BUILD_ON:
        state[slots.DUTY_COLUMN] = target_of(move)
    else:
        state[slots.DUTY_COLUMN] = -1


@inlined
def _deal_a_row(game: Pointer, before: Pointer, state: Pointer) -> None:
    talon = game[slots.TALON]
    dealt = min(game[slots.COLUMNS], stock_size(game, state))
    _remove(game, state, talon, state[talon], dealt)
    for column in range(dealt):
        _append(game, state, column, before[slots.CARDS + before[talon] + column] + 0)


@inlined
def _move_run(game: Pointer, before: Pointer, state: Pointer, source: int, target: int, size: int) -> None:
    place = state[source + 1] - size
    _remove(game, state, source, place, size)
    end = state[target + 1] + 0
    _shift(game, state, target, end, size)
    copy(state, slots.CARDS + end, before, slots.CARDS + place, size)
    _uncover(game, state, source)


@inlined
def _move_card(game: Pointer, state: Pointer, source: int, target: int, amount: int) -> None:
    """`amount` is the draws that come first for a talon card, and the cell of a card that is in one."""
    if source == game[slots.TALON] and amount:
        if amount > draws_left(game, state) and state[slots.REDEALS] > 0:
            state[slots.REDEALS] -= 1
        state[slots.WASTE] = waste_after(game, state, amount)
    if source == game[slots.COLUMNS] and game[slots.CELLS]:
        card = _take_from_cell(state, amount)
    else:
        card = _take(game, state, source)
    if target == TO_HOME:
        _send_home(game, state, card)
    elif target == TO_CELL:
        state[slots.FIRST_CELL - _cell_with(game, state, NO_CARD_SET)] = card
    else:
        _append(game, state, target, card)


@inner
def hidden(game: Pointer, state: Pointer) -> int:
    """How many cards lie face down in the columns and the reserve."""
    count = max(0, state[game[slots.TALON]] - state[game[slots.COLUMNS]] - 1)
    for column in range(game[slots.COLUMNS]):
        count += state[slots.DOWN + column]
    return count
