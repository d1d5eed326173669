"""The moves worth searching. "Draw until this card, then play it" is one move.

Each function adds its moves to `out` from `count` on, and returns the new count. `ready` is the set of the
cards that may go home, `targets` that of the columns that may be built on, and `takes` what these accept.
"""

from engine.core import move as M
from engine.core import packing as L
from engine.core import pruning
from engine.core.jit import Pointer, inlined, inner, members
from engine.core.packing import card_of, has, same_suit
from engine.core.state import (
    draws_left,
    foundation_top,
    free_cells,
    in_cell,
    ready_cards,
    stock_size,
    top,
    waste_after,
)


@inlined
def _add(move: int, out: Pointer, count: int) -> int:
    out[count] = move
    return count + 1


@inlined
def _place(g: Pointer, s: Pointer, card: int, move: int, targets: int, out: Pointer, count: int) -> int:
    """The move once for each of the targets that takes the card."""
    for column in range(g[L.COLUMNS]):
        base = top(s, column)
        if has(g[L.FOLLOWERS + base] if base else g[L.GAP_TAKES], card) & has(targets, column):
            count = _add(M.aimed(move, column), out, count)
    return count


@inner
def _talon_moves(
    g: Pointer, s: Pointer, ready: int, takes: int, targets: int, out: Pointer, count: int
) -> int:
    talon = g[L.COLUMNS] + 1
    step = g[L.DRAW_SIZE]
    start = s[L.WASTE] + 0
    size = s[talon + 1] - s[talon]
    left = draws_left(g, s)
    forced = pruning.forced_from_waste(g, s)
    ready = ready & g[L.GUIDE + size]
    takes = takes & g[L.GUIDE + size]
    last = left + 1 + (size + step - 1) // step if s[L.REDEALS] and size else left
    waste = start
    presses = 1
    for draws in range(last + 1):
        if draws == left + 1:
            waste = 0
            presses += 1
        elif draws:
            waste = min(size, waste + step)
        card = s[L.CARDS + s[talon] + waste - 1] + 0
        if waste == 0 or not has(ready | takes | forced, card):
            continue
        if draws > left and pruning.came_up_before(waste, start, size, step):
            continue
        if has(forced, card):
            return _add(M.aimed(M.make(talon, draws, presses), M.TO_HOME), out, count)
        presses += draws > 0
        move = M.make(talon, draws, presses)
        if has(ready, card):
            count = _add(M.aimed(move, M.TO_HOME), out, count)
        count = _place(g, s, card, move, targets, out, count)
        if draws and pruning.stops_at_first_play(g):
            break
    return count


@inner
def _borrowings(g: Pointer, s: Pointer, takes: int, targets: int, gaps: int, out: Pointer, count: int) -> int:
    wanted = takes & pruning.worth_borrowing(g, s)
    for suit in range(4):
        end = g[L.FIRST + suit + 1]
        for index in range(g[L.FIRST + suit], end):
            height = s[L.FOUNDATIONS + index] + 0
            card = card_of(height, suit)
            if height and has(wanted, card) and not pruning.twin_lends_instead(s, index, end):
                move = M.with_duty(M.make(M.LENDER, index, 1), M.BUILD_ON)
                barred = gaps if pruning.gap_gets_the_twin(g, s, index, end, suit) else 0
                count = _place(g, s, card, move, targets & ~barred, out, count)
    return count


@inner
def _room_for(g: Pointer, s: Pointer, gaps: int, size: int) -> int:
    """The columns that the free cells and the gaps can carry so many cards to."""
    room = (free_cells(g, s) + 1) << members(gaps)
    return -1 if 2 * size <= room else ~gaps if size <= room else 0


@inner
def _cell_moves(
    g: Pointer, s: Pointer, ready: int, takes: int, targets: int, out: Pointer, count: int
) -> int:
    for index in range(g[L.CELLS]):
        card = in_cell(s, index)
        move = M.make(g[L.COLUMNS], index, 1)
        if has(ready, card):
            count = _add(M.aimed(move, M.TO_HOME), out, count)
        if has(takes, card):
            count = _place(g, s, card, move, targets, out, count)
    for column in range(g[L.COLUMNS] if free_cells(g, s) else 0):
        if top(s, column):
            count = _add(M.aimed(M.make(column, 1, 1), M.TO_CELL), out, count)
    return count


@inner
def _column_moves(
    g: Pointer, s: Pointer, column: int, ready: int, takes: int, targets: int, gaps: int, out: Pointer,
    count: int,
) -> int:  # fmt: skip
    bottom = L.CARDS + s[column]
    end = L.CARDS + s[column + 1]
    face_up = bottom + s[L.DOWN + column]
    for place in range(end - 1, face_up - 1, -1):
        card = s[place] + 0
        under = s[place - 1] if place > face_up else 0
        built = has(g[L.FOLLOWERS + under], card)
        suited = built and same_suit(card, under)
        if has(takes, card) and not (suited and pruning.never_splits(g, gaps)):
            allowed = targets & ~(1 << column)
            move = M.make(column, end - place, 1)
            if place < end - 1 and g[L.MOVES_KING_RUNS]:
                allowed &= gaps if has(g[L.KINGS], card) else 0
            if g[L.CELLS] and place < end - 1:
                allowed &= _room_for(g, s, gaps, end - place)
            if place == bottom and not pruning.gaps_differ(g, s):
                allowed &= ~gaps
            exposing = 0  # the targets to which the move goes only for the card under it
            if g[L.MOVES_SUIT_RUNS]:
                if suited and pruning.split_needs_a_purpose(g, s):
                    exposing = allowed
                    allowed = 0
            elif built and pruning.shifts_can_wait(g):
                exposing = allowed & ~gaps if pruning.shift_is_due(g, under, ready, takes) else 0
                allowed &= gaps
            if exposing:
                count = _place(g, s, card, M.with_duty(move, M.TAKE_FROM), exposing, out, count)
            if allowed:
                count = _place(g, s, card, move, allowed, out, count)
        if not (suited if g[L.MOVES_SUIT_RUNS] else built and (g[L.MOVES_RUNS] or g[L.MOVES_KING_RUNS])):
            break
    return count


@inlined
def _open_columns(g: Pointer, s: Pointer) -> tuple[int, int, int]:
    """The gaps, the targets, and the cards that these take."""
    gaps = 0
    targets = 0
    takes = 0
    filling = s[L.DUTY] == M.FILL_GAPS
    every_gap = pruning.gaps_differ(g, s)
    for column in range(g[L.COLUMNS]):
        base = top(s, column)
        if base == 0:
            gaps |= 1 << column
        if (base and not filling) or (not base and (every_gap or gaps == 1 << column)):
            targets |= 1 << column
            takes |= g[L.FOLLOWERS + base] if base else g[L.GAP_TAKES]
    return gaps, targets, takes


@inner
def _deals(g: Pointer, s: Pointer, gaps: int, out: Pointer, count: int) -> int:
    """The deal; or, outside a proof, each move to a gap again as the start of filling the gaps for one."""
    if gaps == 0:
        return _add(M.make(M.DEALER, 0, 1), out, count)
    if g[L.MODE] != L.COMPLETE:
        for index in range(count):
            move = M.with_duty(out[index], M.FILL_GAPS)
            if s[L.DUTY] == M.FILL_GAPS:
                out[index] = move
            elif has(gaps, M.target(move)):
                count = _add(move, out, count)
    return count


@inner
def generate(g: Pointer, s: Pointer, out: Pointer) -> int:
    """Write the moves of a settled state to `out`, and count them."""
    if pruning.can_never_deal(g, s):
        return 0
    columns = g[L.COLUMNS]
    duty = s[L.DUTY]
    complete = g[L.MODE] == L.COMPLETE
    count = 0
    gaps, any_targets, any_takes = _open_columns(g, s)
    ready = ready_cards(g, s)
    homing = ready if duty != M.FILL_GAPS else 0
    targets = any_targets
    takes = any_takes
    if duty == M.BUILD_ON:
        homing, targets, takes = pruning.after_borrowing(g, s)

    for pile in range(columns + 1):
        card = top(s, pile)
        single = M.make(pile, 1, 1)
        if card == 0 or (duty == M.TAKE_FROM and pile != s[L.DUTY_COLUMN]):
            continue
        if has(homing, card) and not (duty == M.BUILD_ON and pile == s[L.DUTY_COLUMN]):
            count = _add(M.aimed(single, M.TO_HOME), out, count)
        if duty == M.TAKE_FROM and complete:
            break
        if pile < columns:
            count = _column_moves(g, s, pile, ready, takes, targets, gaps, out, count)
        else:
            count = _place(g, s, card, single, targets, out, count)
    if duty == M.TAKE_FROM:
        return count

    if g[L.CELLS]:
        count = _cell_moves(g, s, homing, takes, targets, out, count)
    if not g[L.DEALS]:
        count = _talon_moves(g, s, homing, takes, targets, out, count)
    elif stock_size(g, s):
        count = _deals(g, s, gaps, out, count)
    if g[L.BORROW] and g[L.MODE] != L.BLIND:
        if complete:  # one borrowing may have to wait for another
            takes = any_takes
            targets = any_targets
        count = _borrowings(g, s, takes, targets, gaps, out, count)
    return count


@inner
def moved_card(g: Pointer, s: Pointer, move: int) -> int:
    """The card that leads a move; 0 for a deal."""
    source = M.source(move)
    amount = M.amount(move)
    if source == M.DEALER:
        return 0
    if source == M.LENDER:
        return foundation_top(g, s, amount)
    if source == g[L.COLUMNS] and g[L.CELLS]:
        return in_cell(s, amount)
    if source > g[L.COLUMNS]:
        return s[L.CARDS + s[source] + waste_after(g, s, amount) - 1] + 0
    return s[L.CARDS + s[source + 1] - amount] + 0
