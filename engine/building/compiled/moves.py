"""The moves worth searching. "Draw until this card, then play it" is one move.

Each function adds its moves to `out` from `count` on, and returns the new count. `ready` is the set of the
cards that may go home, `targets` that of the columns that may be built on, and `takes` what these accept.
"""

from engine.building.compiled import pruning, slots
from engine.building.compiled.move import (
    BUILD_ON,
    DEALER,
    FILL_GAPS,
    LENDER,
    TAKE_FROM,
    TO_CELL,
    TO_HOME,
    aimed,
    amount_of,
    make_move,
    source_of,
    target_of,
    with_duty,
)
from engine.building.compiled.packing import card_of, has, same_suit
from engine.building.compiled.state import (
    draws_left,
    foundation_top,
    free_cells,
    in_cell,
    ready_cards,
    stock_size,
    top,
    waste_after,
)
from engine.search.jit import Pointer, inlined, inner, members


@inlined
def _add(move: int, out: Pointer, count: int) -> int:
    out[count] = move
    return count + 1


@inlined
def _place(
    game: Pointer, state: Pointer, card: int, move: int, targets: int, out: Pointer, count: int
) -> int:
    """Add the move once for each of the targets that takes the card."""
    for column in range(game[slots.COLUMNS]):
        base = top(state, column)
        if has(game[slots.FOLLOWERS + base] if base else game[slots.GAP_TAKES], card) & has(targets, column):
            count = _add(aimed(move, column), out, count)
    return count


@inner
def _talon_moves(
    game: Pointer, state: Pointer, ready: int, takes: int, targets: int, out: Pointer, count: int
) -> int:
    """Each card that drawing brings up, in this pass or the next, to wherever it can go."""
    talon = game[slots.TALON]
    step = game[slots.DRAW_SIZE]
    start = state[slots.WASTE] + 0
    size = state[talon + 1] - state[talon]
    left = draws_left(game, state)
    forced = pruning.forced_from_waste(game, state)
    ready = ready & game[slots.GUIDE + size]
    takes = takes & game[slots.GUIDE + size]
    last = left + 1 + (size + step - 1) // step if state[slots.REDEALS] and size else left
    waste = start
    presses = 1
    for draws in range(last + 1):
        if draws == left + 1:
            waste = 0
            presses += 1
        elif draws:
            waste = min(size, waste + step)
        card = state[slots.CARDS + state[talon] + waste - 1] + 0
        if waste == 0 or not has(ready | takes | forced, card):
            continue
        if draws > left and pruning.came_up_before(waste, start, size, step):
            continue
        if has(forced, card):
            return _add(aimed(make_move(talon, draws, presses), TO_HOME), out, count)
        if draws:
            presses += 1
        move = make_move(talon, draws, presses)
        if has(ready, card):
            count = _add(aimed(move, TO_HOME), out, count)
        count = _place(game, state, card, move, targets, out, count)
        if draws and pruning.stops_at_first_play(game):
            break
    return count


@inner
def _borrowings(
    game: Pointer, state: Pointer, takes: int, targets: int, gaps: int, out: Pointer, count: int
) -> int:
    """The top cards of the foundations, back to the columns."""
    wanted = takes & pruning.worth_borrowing(game, state)
    for suit in range(4):
        end = game[slots.FIRST_FOUNDATION + suit + 1]
        for index in range(game[slots.FIRST_FOUNDATION + suit], end):
            height = state[slots.FOUNDATIONS + index] + 0
            card = card_of(height, suit)
            if height and has(wanted, card) and not pruning.twin_lends_instead(state, index, end):
                move = with_duty(make_move(LENDER, index, 1), BUILD_ON)
                barred = gaps if pruning.gap_refuses_from_home(game, card) else 0
                count = _place(game, state, card, move, targets & ~barred, out, count)
    return count


@inner
def _room_for(game: Pointer, state: Pointer, gaps: int, size: int) -> int:
    """The set of the columns that the free cells and the gaps can carry a run of this size to."""
    room = (free_cells(game, state) + 1) << members(gaps)
    if 2 * size <= room:
        return -1  # every column, since there is room even if a gap is the target
    return ~gaps if size <= room else 0


@inner
def _cell_moves(
    game: Pointer, state: Pointer, ready: int, takes: int, targets: int, out: Pointer, count: int
) -> int:
    """The moves out of the cells, and into them."""
    for index in range(game[slots.CELLS]):
        card = in_cell(state, index)
        move = make_move(game[slots.COLUMNS], index, 1)
        if has(ready, card):
            count = _add(aimed(move, TO_HOME), out, count)
        if has(takes, card):
            count = _place(game, state, card, move, targets, out, count)
    for column in range(game[slots.COLUMNS] if free_cells(game, state) else 0):
        if top(state, column):
            count = _add(aimed(make_move(column, 1, 1), TO_CELL), out, count)
    return count


@inner
def _column_moves(
    game: Pointer,
    state: Pointer,
    column: int,
    ready: int,
    takes: int,
    targets: int,
    gaps: int,
    out: Pointer,
    count: int,
) -> int:
    """Each card of a column's last run, with the cards on it, to the other columns."""
    bottom = slots.CARDS + state[column]
    end = slots.CARDS + state[column + 1]
    face_up = bottom + state[slots.DOWN + column]
    for place in range(end - 1, face_up - 1, -1):
        card = state[place] + 0
        under = state[place - 1] if place > face_up else 0
        built = has(game[slots.FOLLOWERS + under], card)
        suited = built and same_suit(card, under)
        if has(takes, card) and not (suited and pruning.never_splits(game, gaps)):
            allowed = targets & ~(1 << column)
            move = make_move(column, end - place, 1)
            if place < end - 1 and game[slots.MOVES_KING_RUNS]:
                allowed &= gaps if has(game[slots.KINGS], card) else 0
            if game[slots.CELLS] and place < end - 1:
                allowed &= _room_for(game, state, gaps, end - place)
            if place == bottom and not pruning.gaps_differ(game, state):
                allowed &= ~gaps
            exposing = 0  # the targets to which the move goes only for the card under it
            if game[slots.MOVES_SUIT_RUNS]:
                if suited and pruning.split_needs_a_purpose(game, state):
                    exposing = allowed
                    allowed = 0
            elif built and pruning.shifts_can_wait(game):
                exposing = allowed & ~gaps if pruning.shift_is_due(game, under, ready, takes) else 0
                allowed &= gaps
            if exposing:
                count = _place(game, state, card, with_duty(move, TAKE_FROM), exposing, out, count)
            if allowed:
                count = _place(game, state, card, move, allowed, out, count)
        if not (
            suited
            if game[slots.MOVES_SUIT_RUNS]
            else built and (game[slots.MOVES_RUNS] or game[slots.MOVES_KING_RUNS])
        ):
            break
    return count


@inlined
def _open_columns(game: Pointer, state: Pointer) -> tuple[int, int, int]:
    """Three sets: the empty columns, the columns that may be built on, and the cards that these take."""
    gaps = 0
    targets = 0
    takes = 0
    filling = state[slots.DUTY] == FILL_GAPS
    every_gap = pruning.gaps_differ(game, state)
    for column in range(game[slots.COLUMNS]):
        base = top(state, column)
        if base == 0:
            gaps |= 1 << column
        if (base and not filling) or (not base and (every_gap or gaps == 1 << column)):
            targets |= 1 << column
            takes |= game[slots.FOLLOWERS + base] if base else game[slots.GAP_TAKES]
    return gaps, targets, takes


@inner
def _deals(game: Pointer, state: Pointer, gaps: int, out: Pointer, count: int) -> int:
    """The deal; or, outside a proof, each move to a gap again as the start of filling the gaps for one."""
    if gaps == 0:
        return _add(make_move(DEALER, 0, 1), out, count)
    if game[slots.MODE] != slots.COMPLETE:
        for index in range(count):
            move = with_duty(out[index], FILL_GAPS)
            if state[slots.DUTY] == FILL_GAPS:
                out[index] = move
            elif has(gaps, target_of(move)):
                count = _add(move, out, count)
    return count


@inner
def generate(game: Pointer, state: Pointer, out: Pointer) -> int:
    """Write the moves of a state to `out`, and count them.

    The state's automatic moves must have been made.
    """
    if pruning.can_never_deal(game, state):
        return 0
    columns = game[slots.COLUMNS]
    duty = state[slots.DUTY]
    complete = game[slots.MODE] == slots.COMPLETE
    count = 0
    gaps, any_targets, any_takes = _open_columns(game, state)
    ready = ready_cards(game, state)
    homing = ready if duty != FILL_GAPS else 0
    targets = any_targets
    takes = any_takes
    if duty == BUILD_ON:
        homing, targets, takes = pruning.after_borrowing(game, state)

    for pile in range(columns + 1):
        card = top(state, pile)
        single = make_move(pile, 1, 1)
        if card == 0 or (duty == TAKE_FROM and pile != state[slots.DUTY_COLUMN]):
            continue
        if has(homing, card) and not (duty == BUILD_ON and pile == state[slots.DUTY_COLUMN]):
            count = _add(aimed(single, TO_HOME), out, count)
        if duty == TAKE_FROM and complete:
            break
        if pile < columns:
            count = _column_moves(game, state, pile, ready, takes, targets, gaps, out, count)
        else:
            count = _place(game, state, card, single, targets, out, count)
    if duty == TAKE_FROM:
        return count

    if game[slots.CELLS]:
        count = _cell_moves(game, state, homing, takes, targets, out, count)
    if not game[slots.DEALS]:
        count = _talon_moves(game, state, homing, takes, targets, out, count)
    elif stock_size(game, state):
        count = _deals(game, state, gaps, out, count)
    if game[slots.BORROW] and game[slots.MODE] != slots.BLIND:
        if complete:  # one borrowing may have to wait for another
            takes = any_takes
            targets = any_targets
        count = _borrowings(game, state, takes, targets, gaps, out, count)
    return count


@inner
def moved_card(game: Pointer, state: Pointer, move: int) -> int:
    """The card that leads a move; 0 for a deal."""
    source = source_of(move)
    amount = amount_of(move)
    if source == DEALER:
        return 0
    if source == LENDER:
        return foundation_top(game, state, amount)
    if source == game[slots.COLUMNS] and game[slots.CELLS]:
        return in_cell(state, amount)
    if source > game[slots.COLUMNS]:
        return state[slots.CARDS + state[source] + waste_after(game, state, amount) - 1] + 0
    return state[slots.CARDS + state[source + 1] - amount] + 0
