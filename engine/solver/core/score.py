"""How far a state looks from a win: a weighted count of what is still in the way. Lower is better."""

from engine.solver.core import layout as L
from engine.solver.core.jit import Pointer, inner
from engine.solver.core.table import ready_cards, stock_size, top

# Places of the weights in a game, in the order of `engine.solver.weights.Weights`.
(
    PRESS, CROWD, AWAY, DOWN, DOWN_SQUARED, DOWN_LOW, BREAK, OVER_SUIT, OVER_RANK, OVER_BASE, OVER_BOTH,
    LOAD, LOAD_DEPTH, LOAD_OVER_SUIT, MIXED, SUIT_RUN, BURIED, FIRST_GAP, GAP, TIDY, KING_BASE, STUCK, OPEN,
    RESERVE, TALON, TALON_HIGH, TALON_UNWANTED, LAST_WASTE, WASTE_OVER_SUIT, WASTE_OVER_RANK, WASTE_BURIED,
    UNEVEN, TWIN_LEAD,
) = range(L.WEIGHTS, L.WEIGHTS + 33)  # fmt: skip


@inner
def column_score(g: Pointer, s: Pointer, column: int) -> int:
    """The part of the score that depends on one column alone."""
    bottom, down = L.CARDS + s[column], s[L.DOWN + column]
    total = down * g[DOWN] + (down * down * g[DOWN_SQUARED] >> 2)
    seen = under = breaks = run = 0
    lowest = 13
    for place in range(bottom, L.CARDS + s[column + 1]):
        card = s[place] + 0
        rank, over_suit = card >> 2, seen & g[L.LOWER + card] != 0
        if place > bottom + down and g[L.FOLLOWERS + under] >> card & 1:
            run = run + 1 if (card ^ under) & 3 == 0 else 0
            total += (run == 0) * g[MIXED] - (run * g[SUIT_RUN] >> 2)
            if breaks:
                total += g[LOAD] + (breaks * g[LOAD_DEPTH] >> 2) + over_suit * g[LOAD_OVER_SUIT]
        elif under:
            over_base = seen & g[L.BASES + card] != 0
            total += g[BREAK] + (max(0, rank - lowest) * g[OVER_RANK] >> 2) + over_suit * g[OVER_SUIT]
            total += over_base * g[OVER_BASE] + (over_suit & over_base) * g[OVER_BOTH]
            breaks, run = breaks + 1, 0
        if place < bottom + down:
            total += (13 - rank) * g[DOWN_LOW] >> 2
        seen, under, lowest = seen | 1 << card, card, min(lowest, rank)
    if under and breaks == 0:
        total -= g[TIDY] + (s[bottom] >> 2 == g[L.RANKS]) * g[KING_BASE]
    return total


@inner
def table_score(g: Pointer, s: Pointer) -> int:
    """The rest: gaps, the talon, the foundations, and what the columns offer each other."""
    columns, ready = g[L.COLUMNS], ready_cards(g, s)
    total = (g[L.PACK] - s[L.HOME]) * g[AWAY] + (s[columns + 1] - s[columns]) * g[RESERVE]
    gaps = takes = offered = 0
    for column in range(columns):
        card = top(s, column)
        gaps += card == 0
        total -= (g[L.FOLLOWERS + card] & ~takes != 0) * g[OPEN]
        takes |= g[L.FOLLOWERS + card]
    if gaps and s[L.DUTY] != L.FILL_GAPS:
        total -= g[FIRST_GAP] + gaps * g[GAP]
    if g[L.RUNS_HOME]:
        return total
    for column in range(columns):
        end = L.CARDS + s[column + 1]
        for place in range(L.CARDS + s[column], end):
            total += (ready >> s[place] & 1) * (end - 1 - place) * g[BURIED] >> 2
        if s[L.DOWN + column]:
            lead = s[L.CARDS + s[column] + s[L.DOWN + column]]
            total += (1 - ((takes | ready) >> lead & 1)) * g[STUCK]
    start = L.CARDS + s[columns + 1]
    waste_end = start + s[L.WASTE]
    high = unwanted = 0
    for place in range(start, waste_end + stock_size(g, s)):
        high += s[place] >> 2
        unwanted += 1 - ((takes | ready) >> s[place] & 1)
    total += (s[columns + 2] - s[columns + 1]) * g[TALON]
    total += (high * g[TALON_HIGH] + unwanted * g[TALON_UNWANTED]) >> 2
    if s[L.REDEALS] == 0:  # in the last pass the waste is one more column to dig through
        lowest = 13
        for place in range(start, waste_end):
            card = s[place] + 0
            total += g[LAST_WASTE] + (offered & g[L.LOWER + card] != 0) * g[WASTE_OVER_SUIT]
            total += max(0, (card >> 2) - lowest) * g[WASTE_OVER_RANK] >> 2
            total += (ready >> card & 1) * (waste_end - 1 - place) * g[WASTE_BURIED] >> 2
            offered, lowest = offered | 1 << card, min(lowest, card >> 2)
    count, squares = g[L.FIRST + 4], 0
    for index in range(count):
        squares += s[L.FOUNDATIONS + index] * s[L.FOUNDATIONS + index]
    for suit in range(4):
        first, last = g[L.FIRST + suit], g[L.FIRST + suit + 1] - 1
        if last > first:
            total += (s[L.FOUNDATIONS + first] - s[L.FOUNDATIONS + last]) * g[TWIN_LEAD]
    return total + ((squares - s[L.HOME] * s[L.HOME] // count) * g[UNEVEN] >> 2)


@inner
def score_after(g: Pointer, before: Pointer, parts: Pointer, s: Pointer, move: int) -> int:
    """The score of `s`, reusing the `parts` of the state before the move for columns that it left alone."""
    total, source = table_score(g, s), move & 15
    for column in range(g[L.COLUMNS]):
        same = s[column + 1] - s[column] == before[column + 1] - before[column]
        if same and column != source and column != move >> 4 & 15 and top(s, column) == top(before, column):
            total += parts[column]
        else:
            total += column_score(g, s, column)
    return total
