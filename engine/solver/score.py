"""How far a state looks from a win: a weighted count of what is in the way. Lower is better.

`python -m benchmarks.solver_tuning` tunes the weights.
"""

import random
from collections.abc import Iterable
from typing import NamedTuple

from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Pointer, inlined, inner, members
from engine.core.packing import RANK_STEP, has, height_of, higher, same_suit
from engine.core.state import free_cells, in_cell, ready_cards, top
from engine.rules.spec import Rules, Together


class Weights(NamedTuple):
    """Penalties, but for those marked as a bonus. The exact terms are below; 0 turns one off."""

    press: int = 0
    """Each button press so far."""
    crowd: int = 0
    """Each doubling of the searched states that have dug equally far."""
    away: int = 0
    """Each card that is not home."""
    down: int = 0
    down_squared: int = 0
    down_low: int = 0
    """Face-down cards: each, their square in a column, and how low they are."""
    breaks: int = 0
    over_suit: int = 0
    over_rank: int = 0
    over_base: int = 0
    over_both: int = 0
    """A card that is not built on the one below: each, and if it covers a lower card or its own base."""
    load: int = 0
    load_depth: int = 0
    load_over_suit: int = 0
    """A built card above a break: each, by the breaks below, and if it covers a lower card of its suit."""
    mixed: int = 0
    suit_run: int = 0
    """A card built on another suit; a bonus for long runs of one suit."""
    buried: int = 0
    """Cards on top of one that could go home."""
    first_gap: int = 0
    gap: int = 0
    tidy: int = 0
    king_base: int = 0
    """Bonuses: any gap, each gap, a column that is one run, and one that starts with a King."""
    stuck: int = 0
    open: int = 0
    """A run on face-down cards with nowhere to go; a bonus for each different base on offer."""
    reserve: int = 0
    talon: int = 0
    talon_high: int = 0
    talon_unwanted: int = 0
    """Cards in the reserve, and in the stock and waste: each, by rank, and if they have no place."""
    last_waste: int = 0
    waste_over_suit: int = 0
    waste_over_rank: int = 0
    waste_buried: int = 0
    """The waste of the last pass, counted like a column."""
    uneven: int = 0
    twin_lead: int = 0
    """The variance of the foundations, and how far one leads its twin."""
    buried_next: int = 0
    buried_soon: int = 0
    nearest: int = 0
    """As `buried`, for the cards that go home after that; a bonus if a card that could is near the top."""
    base_depth: int = 0
    top_stuck: int = 0
    """A stuck run whose bases lie deep; a last card with nowhere to go."""
    waste_next: int = 0
    """As `buried_next`, in the waste of the last pass."""
    match: int = 0
    """A bonus for each run of one suit that can move to a base."""
    cell: int = 0
    cell_stuck: int = 0
    cell_high: int = 0
    """Cards in cells: each, if they have no place, and by rank."""
    no_room: int = 0
    little_room: int = 0
    """No free cell or gap; at most one."""


# fmt: off
RUNS = Weights(
    press=38, crowd=34, away=105, down=3, down_squared=178, down_low=93, breaks=21, over_suit=-24,
    over_rank=183, over_base=53, over_both=14, load=11, load_depth=-10, load_over_suit=-13, buried=33,
    first_gap=-1, gap=152, tidy=70, king_base=-8, stuck=48, open=6, talon=585, talon_high=54,
    talon_unwanted=161, last_waste=2, waste_over_suit=3, waste_over_rank=97, waste_buried=-19, uneven=-30,
    twin_lead=-15, buried_next=21, buried_soon=-13, nearest=-13, base_depth=2, top_stuck=-3, waste_next=-2,
)
KING_RUNS = Weights(
    press=10, crowd=199, away=224, down=52, down_squared=5, down_low=20, breaks=104, over_suit=-1,
    over_rank=101, over_base=15, over_both=31, load=369, load_depth=32, load_over_suit=226, buried=48,
    first_gap=138, gap=84, tidy=3, king_base=2, stuck=171, open=-1, talon=94, talon_high=9,
    talon_unwanted=-11, last_waste=146, waste_over_suit=-3, waste_over_rank=80, waste_buried=43, uneven=-6,
    twin_lead=9, buried_next=69, buried_soon=-4, nearest=57, base_depth=1, top_stuck=25, waste_next=-6,
)
SINGLES = Weights(
    press=1, crowd=100, away=135, breaks=114, over_suit=-52, over_rank=18, over_base=-63, over_both=-102,
    load=-13, load_depth=41, load_over_suit=60, buried=218, first_gap=13, gap=161, tidy=-78, king_base=36,
    open=4, talon_high=-70, talon_unwanted=13, last_waste=433, waste_over_suit=11, waste_over_rank=9,
    waste_buried=47, uneven=-49, twin_lead=1, buried_next=-2, buried_soon=11, nearest=-9, waste_next=13,
)
RESERVE = Weights(
    press=3, crowd=-21, away=157, breaks=41, over_suit=77, over_rank=-19, over_base=1, over_both=7, load=-8,
    load_depth=-93, load_over_suit=38, buried=-4, first_gap=4, gap=-17, tidy=6, king_base=36, open=-15,
    reserve=2436, talon=281, talon_high=16, talon_unwanted=-30, uneven=-36, buried_next=4, buried_soon=7,
    nearest=70,
)
SUIT_RUNS = Weights(
    press=51, crowd=87, away=1345, down=154, down_squared=10, down_low=-5, breaks=249, over_suit=-56,
    over_rank=25, over_base=20, over_both=25, load=-23, load_depth=21, load_over_suit=-13, mixed=438,
    suit_run=507, first_gap=11, gap=451, tidy=20, king_base=13, open=74, match=154,
)
CELLS = Weights(
    press=1, away=180, breaks=178, over_suit=2, over_rank=23, over_base=3, over_both=14, load=20,
    load_over_suit=5, buried=250, gap=221, uneven=-22, buried_next=37, buried_soon=-3, nearest=11, cell=516,
    cell_stuck=-7, no_room=15, little_room=45,
)
# fmt: on


def weights_for(rules: Rules) -> Weights:
    if rules.cells:
        return CELLS
    if rules.reserve:
        return RESERVE
    return {
        Together.RUN: RUNS,
        Together.KING_RUN: KING_RUNS,
        Together.SINGLE: SINGLES,
        Together.SUIT_RUN: SUIT_RUNS,
    }[rules.together]


def varied(weights: Iterable[int], attempt: int, spread: float = 0.5) -> list[int]:
    """Later attempts judge a little differently, so that they do not fail in the same way."""
    rng = random.Random(attempt)
    return [round(weight * (1 + (attempt > 0) * spread * (rng.random() - 0.5))) for weight in weights]


W = Weights(*range(L.WEIGHTS, L.WEIGHTS + len(Weights._fields)))
"""The place of each weight in a game."""


@inlined
def _quarter(value: int) -> int:
    return value >> 2


@inner
def column_score(g: Pointer, s: Pointer, column: int) -> int:
    """The part of the score that depends on one column alone."""
    bottom = L.CARDS + s[column]
    down = s[L.DOWN + column]
    total = down * g[W.down] + _quarter(down * down * g[W.down_squared])
    seen = 0
    under = 0
    breaks = 0
    run = 0
    lowest = 13
    for place in range(bottom, L.CARDS + s[column + 1]):
        card = s[place] + 0
        rank = height_of(card)
        over_suit = seen & g[L.LOWER + card] != 0
        if place > bottom + down and has(g[L.FOLLOWERS + under], card):
            run = run + 1 if same_suit(card, under) else 0
            total += (run == 0) * g[W.mixed] - _quarter(run * g[W.suit_run])
            if breaks:
                total += g[W.load] + _quarter(breaks * g[W.load_depth]) + over_suit * g[W.load_over_suit]
        elif under:
            over_base = seen & g[L.BASES + card] != 0
            total += (
                g[W.breaks] + _quarter(max(0, rank - lowest) * g[W.over_rank]) + over_suit * g[W.over_suit]
            )
            total += over_base * g[W.over_base] + (over_suit & over_base) * g[W.over_both]
            breaks = breaks + 1
            run = 0
        if place < bottom + down:
            total += _quarter((13 - rank) * g[W.down_low])
        seen = seen | 1 << card
        under = card
        lowest = min(lowest, rank)
    if under and breaks == 0:
        total -= g[W.tidy] + (height_of(s[bottom]) == g[L.RANKS]) * g[W.king_base]
    return total


@inner
def _digging_score(g: Pointer, s: Pointer, ready: int, takes: int) -> int:
    """How deep the cards lie that the foundations and the stuck runs are waiting for."""
    total = 0
    now = 0
    soon = 0
    later = 0
    # the cards under at most 0, 1 and 3 others
    near = 0
    middle = 0
    far = 0
    next_up = higher(ready, 1)
    after_that = higher(ready, 2) | higher(ready, 3)
    for column in range(g[L.COLUMNS]):
        end = L.CARDS + s[column + 1]
        for depth in range(s[column + 1] - s[column]):
            card = s[end - 1 - depth]
            now += (has(ready, card)) * depth
            soon += (has(next_up, card)) * depth
            later += (has(after_that, card)) * depth
            middle |= (depth <= 1) << card
            far |= (depth <= 3) << card
        near |= 1 << top(s, column)
    for column in range(g[L.COLUMNS]):
        if s[L.DOWN + column]:
            lead = s[L.CARDS + s[column] + s[L.DOWN + column]]
            if not has(takes | ready, lead):
                bases = g[L.BASES + lead]
                total += g[W.stuck] + ((bases & middle == 0) + (bases & far == 0)) * g[W.base_depth]
            total += (1 - (has(takes | ready, top(s, column)))) * g[W.top_stuck]
    total -= (members(ready & near) + members(ready & middle) + members(ready & far)) * g[W.nearest]
    return total + _quarter(now * g[W.buried] + soon * g[W.buried_next] + later * g[W.buried_soon])


@inner
def _talon_score(g: Pointer, s: Pointer, ready: int, takes: int) -> int:
    start = L.CARDS + s[g[L.COLUMNS] + 1]
    waste_end = start + s[L.WASTE]
    end = L.CARDS + s[g[L.COLUMNS] + 2]
    high = 0
    unwanted = 0
    for place in range(start, end):
        high += height_of(s[place])
        unwanted += 1 - (has(takes | ready, s[place]))
    quarters = high * g[W.talon_high] + unwanted * g[W.talon_unwanted]
    if s[L.REDEALS] == 0:  # in the last pass the waste is one more column to dig through
        lowest = 13
        seen = 0
        for place in range(start, waste_end):
            card = s[place] + 0
            quarters += 4 * (g[W.last_waste] + (seen & g[L.LOWER + card] != 0) * g[W.waste_over_suit])
            quarters += max(0, height_of(card) - lowest) * g[W.waste_over_rank]
            wait = (has(ready, card)) * g[W.waste_buried] + has(higher(ready, 1), card) * g[W.waste_next]
            quarters += (waste_end - 1 - place) * wait
            seen = seen | 1 << card
            lowest = min(lowest, height_of(card))
    return (end - start) * g[W.talon] + _quarter(quarters)


@inner
def _balance_score(g: Pointer, s: Pointer) -> int:
    count = g[L.FIRST + 4]
    squares = 0
    leads = 0
    for index in range(count):
        squares += s[L.FOUNDATIONS + index] * s[L.FOUNDATIONS + index]
    for suit in range(4):
        first = g[L.FIRST + suit]
        last = g[L.FIRST + suit + 1] - 1
        if last > first:
            leads += s[L.FOUNDATIONS + first] - s[L.FOUNDATIONS + last]
    return leads * g[W.twin_lead] + _quarter((squares - s[L.HOME] * s[L.HOME] // count) * g[W.uneven])


@inner
def _cells_score(g: Pointer, s: Pointer, gaps: int, playable: int) -> int:
    free = free_cells(g, s)
    high = 0
    stuck = 0
    for index in range(g[L.CELLS]):
        high += height_of(in_cell(s, index))
        stuck += 1 - has(playable | 1, in_cell(s, index))
    total = (g[L.CELLS] - free) * g[W.cell] + stuck * g[W.cell_stuck] + _quarter(high * g[W.cell_high])
    return total + (free + gaps == 0) * g[W.no_room] + (free + gaps <= 1) * g[W.little_room]


@inner
def _joins(g: Pointer, s: Pointer) -> int:
    """The exposed runs of one suit that lie on no base and could move to one."""
    takes = 0
    count = 0
    for column in range(g[L.COLUMNS]):
        takes |= g[L.FOLLOWERS + top(s, column)]
    for column in range(g[L.COLUMNS]):
        place = L.CARDS + s[column + 1] - 1
        first = L.CARDS + s[column] + s[L.DOWN + column]
        while place > first and s[place - 1] == s[place] + RANK_STEP:
            place -= 1
        if place == first or (place > first and not has(g[L.FOLLOWERS + s[place - 1]], s[place])):
            count += has(takes, s[place])
    return count


@inner
def table_score(g: Pointer, s: Pointer) -> int:
    """The rest: gaps, the talon, the foundations, and what the columns offer each other."""
    columns = g[L.COLUMNS]
    ready = ready_cards(g, s)
    total = (g[L.PACK] - s[L.HOME]) * g[W.away] + (s[columns + 1] - s[columns]) * g[W.reserve]
    gaps = 0
    takes = 0
    for column in range(columns):
        card = top(s, column)
        gaps += card == 0
        total -= (g[L.FOLLOWERS + card] & ~takes != 0) * g[W.open]
        takes |= g[L.FOLLOWERS + card]
    if gaps and s[L.DUTY] != M.FILL_GAPS:
        total -= g[W.first_gap] + gaps * g[W.gap]
    if g[L.CELLS]:
        total += _cells_score(g, s, gaps, ready | takes)
    if g[L.RUNS_HOME]:
        return total - _joins(g, s) * g[W.match]
    return (
        total + _digging_score(g, s, ready, takes) + _talon_score(g, s, ready, takes) + _balance_score(g, s)
    )


@inner
def score_after(g: Pointer, before: Pointer, parts: Pointer, s: Pointer, move: int) -> int:
    """The score of `s`, reusing the `parts` of the state before the move for columns that it left alone."""
    total = table_score(g, s)
    source = M.source(move)
    for column in range(g[L.COLUMNS]):
        same = s[column + 1] - s[column] == before[column + 1] - before[column]
        if same and column != source and column != M.target(move) and top(s, column) == top(before, column):
            total += parts[column]
        else:
            total += column_score(g, s, column)
    return total
