"""How far a state looks from a win: a weighted count of what is in the way. Lower is better.

This is the quick search's innermost loop. `has` gives 0 or 1, and is multiplied where a branch would be slow.
"""

from engine.building.compiled import slots
from engine.building.compiled.move import FILL_GAPS, source_of, target_of
from engine.building.compiled.packing import NO_CARD_SET, RANK_STEP, has, height_of, higher, same_suit
from engine.building.compiled.state import free_cells, in_cell, ready_cards, top
from engine.building.compiled.weights import WEIGHT
from engine.search.jit import Pointer, inlined, inner, members


@inlined
def _quarter(value: int) -> int:
    """Some weights count in quarters, so that they can be tuned more finely."""
    return value >> 2


@inlined
def _if(holds: bool, value: int) -> int:
    """The value if the condition holds, and else 0. It compiles to no branch."""
    return value if holds else 0


@inner
def column_score(game: Pointer, state: Pointer, column: int) -> int:
    """The part of the score that depends on one column alone."""
    bottom = slots.CARDS + state[column]
    down = state[slots.DOWN + column]
    total = down * game[WEIGHT.down] + _quarter(down * down * game[WEIGHT.down_squared])
    below = 0  # the set of the cards below this one
    under = 0
    breaks = 0
    suit_run = 0
    lowest_rank = 13
    for place in range(bottom, slots.CARDS + state[column + 1]):
        card = state[place] + 0
        rank = height_of(card)
        is_over_suit = below & game[slots.LOWER + card] != 0
        if place > bottom + down and has(game[slots.FOLLOWERS + under], card):
            suit_run = suit_run + 1 if same_suit(card, under) else 0
            total += game[WEIGHT.mixed] if suit_run == 0 else -_quarter(suit_run * game[WEIGHT.suit_run])
            if breaks:
                total += game[WEIGHT.load] + _quarter(breaks * game[WEIGHT.load_depth])
                total += _if(is_over_suit, game[WEIGHT.load_over_suit])
        elif under:
            is_over_base = below & game[slots.BASES + card] != 0
            total += game[WEIGHT.breaks] + _quarter(max(0, rank - lowest_rank) * game[WEIGHT.over_rank])
            total += _if(is_over_suit, game[WEIGHT.over_suit])
            total += _if(is_over_base, game[WEIGHT.over_base])
            total += _if(is_over_suit & is_over_base, game[WEIGHT.over_both])
            breaks += 1
            suit_run = 0
        if place < bottom + down:
            total += _quarter((13 - rank) * game[WEIGHT.down_low])
        below |= 1 << card
        under = card
        lowest_rank = min(lowest_rank, rank)
    if under and breaks == 0:
        total -= game[WEIGHT.tidy]
        if height_of(state[bottom]) == game[slots.RANKS]:
            total -= game[WEIGHT.king_base]
    return total


@inner
def _digging_score(game: Pointer, state: Pointer, ready: int, takes: int) -> int:
    """How deep the cards lie that the foundations and the stuck runs are waiting for."""
    second_in_line = higher(ready, 1)
    later_in_line = higher(ready, 2) | higher(ready, 3)
    on_ready = 0  # how many cards lie on each of these kinds
    on_second = 0
    on_later = 0
    uncovered = 0  # the sets of the cards that lie under at most 0, 1 and 3 others
    shallow = 0
    within_reach = 0
    for column in range(game[slots.COLUMNS]):
        end = slots.CARDS + state[column + 1]
        for depth in range(state[column + 1] - state[column]):
            card = state[end - 1 - depth]
            on_ready += has(ready, card) * depth
            on_second += has(second_in_line, card) * depth
            on_later += has(later_in_line, card) * depth
            shallow |= _if(depth <= 1, 1 << card)
            within_reach |= _if(depth <= 3, 1 << card)
        uncovered |= 1 << top(state, column)

    total = 0
    playable = takes | ready
    for column in range(game[slots.COLUMNS]):
        if state[slots.DOWN + column]:
            lead = state[slots.CARDS + state[column] + state[slots.DOWN + column]]
            if not has(playable, lead):
                bases = game[slots.BASES + lead]
                total += game[WEIGHT.stuck]
                total += _if(bases & shallow == 0, game[WEIGHT.base_depth])
                total += _if(bases & within_reach == 0, game[WEIGHT.base_depth])
            total += _if(has(playable, top(state, column)) == 0, game[WEIGHT.top_stuck])
    nearness = members(ready & uncovered) + members(ready & shallow) + members(ready & within_reach)
    buried = on_ready * game[WEIGHT.buried] + on_second * game[WEIGHT.buried_next]
    buried += on_later * game[WEIGHT.buried_soon]
    return total - nearness * game[WEIGHT.nearest] + _quarter(buried)


@inner
def _talon_score(game: Pointer, state: Pointer, ready: int, takes: int) -> int:
    start = slots.CARDS + state[game[slots.TALON]]
    end = slots.CARDS + state[game[slots.TALON] + 1]
    ranks = 0
    unwanted = 0
    for place in range(start, end):
        ranks += height_of(state[place])
        unwanted += 1 - has(takes | ready, state[place])
    quarters = ranks * game[WEIGHT.talon_high] + unwanted * game[WEIGHT.talon_unwanted]

    if state[slots.REDEALS] == 0:  # in the last pass the waste is one more column to dig through
        waste_end = start + state[slots.WASTE]
        lowest_rank = 13
        below = 0
        for place in range(start, waste_end):
            card = state[place] + 0
            is_over_suit = below & game[slots.LOWER + card] != 0
            quarters += 4 * (game[WEIGHT.last_waste] + _if(is_over_suit, game[WEIGHT.waste_over_suit]))
            quarters += max(0, height_of(card) - lowest_rank) * game[WEIGHT.waste_over_rank]
            urgency = has(ready, card) * game[WEIGHT.waste_buried]
            urgency += has(higher(ready, 1), card) * game[WEIGHT.waste_next]
            quarters += (waste_end - 1 - place) * urgency
            below |= 1 << card
            lowest_rank = min(lowest_rank, height_of(card))
    return (end - start) * game[WEIGHT.talon] + _quarter(quarters)


@inner
def _balance_score(game: Pointer, state: Pointer) -> int:
    """How unevenly the foundations have grown."""
    count = game[slots.FIRST_FOUNDATION + 4]
    squares = 0
    leads = 0
    for index in range(count):
        squares += state[slots.FOUNDATIONS + index] * state[slots.FOUNDATIONS + index]
    for suit in range(4):
        first = game[slots.FIRST_FOUNDATION + suit]
        last = game[slots.FIRST_FOUNDATION + suit + 1] - 1
        if last > first:
            leads += state[slots.FOUNDATIONS + first] - state[slots.FOUNDATIONS + last]
    return leads * game[WEIGHT.twin_lead] + _quarter(
        (squares - state[slots.HOME] * state[slots.HOME] // count) * game[WEIGHT.uneven]
    )


@inner
def _cells_score(game: Pointer, state: Pointer, gaps: int, playable: int) -> int:
    free = free_cells(game, state)
    high = 0
    stuck = 0
    for index in range(game[slots.CELLS]):
        high += height_of(in_cell(state, index))
        stuck += 1 - has(playable | NO_CARD_SET, in_cell(state, index))
    total = (
        (game[slots.CELLS] - free) * game[WEIGHT.cell]
        + stuck * game[WEIGHT.cell_stuck]
        + _quarter(high * game[WEIGHT.cell_high])
    )
    return (
        total + _if(free + gaps == 0, game[WEIGHT.no_room]) + _if(free + gaps <= 1, game[WEIGHT.little_room])
    )


@inner
def _joins(game: Pointer, state: Pointer) -> int:
    """How many runs of one suit end a column, lie on no base, and could move to one."""
    takes = 0
    count = 0
    for column in range(game[slots.COLUMNS]):
        takes |= game[slots.FOLLOWERS + top(state, column)]
    for column in range(game[slots.COLUMNS]):
        place = slots.CARDS + state[column + 1] - 1
        first = slots.CARDS + state[column] + state[slots.DOWN + column]
        while place > first and state[place - 1] == state[place] + RANK_STEP:
            place -= 1
        if place == first or (
            place > first and not has(game[slots.FOLLOWERS + state[place - 1]], state[place])
        ):
            count += has(takes, state[place])
    return count


@inner
def table_score(game: Pointer, state: Pointer) -> int:
    """The part of the score that no single column has: gaps, talon, foundations, and what columns offer each
    other.
    """
    columns = game[slots.COLUMNS]
    ready = ready_cards(game, state)
    total = (game[slots.PACK] - state[slots.HOME]) * game[WEIGHT.away] + (
        state[columns + 1] - state[columns]
    ) * game[WEIGHT.reserve]
    gaps = 0
    takes = 0
    for column in range(columns):
        card = top(state, column)
        gaps += _if(card == 0, 1)
        total -= _if(game[slots.FOLLOWERS + card] & ~takes != 0, game[WEIGHT.open])
        takes |= game[slots.FOLLOWERS + card]
    if gaps and state[slots.DUTY] != FILL_GAPS:
        total -= game[WEIGHT.first_gap] + gaps * game[WEIGHT.gap]
    if game[slots.CELLS]:
        total += _cells_score(game, state, gaps, ready | takes)
    if game[slots.RUNS_HOME]:
        return total - _joins(game, state) * game[WEIGHT.match]
    return (
        total
        + _digging_score(game, state, ready, takes)
        + _talon_score(game, state, ready, takes)
        + _balance_score(game, state)
    )


@inner
def score_after(game: Pointer, before: Pointer, parts: Pointer, state: Pointer, move: int) -> int:
    """The score of `s`, reusing the `parts` of the state before the move for columns that it left alone."""
    total = table_score(game, state)
    source = source_of(move)
    for column in range(game[slots.COLUMNS]):
        same = state[column + 1] - state[column] == before[column + 1] - before[column]
        if (
            same
            and column != source
            and column != target_of(move)
            and top(state, column) == top(before, column)
        ):
            total += parts[column]
        else:
            total += column_score(game, state, column)
    return total
