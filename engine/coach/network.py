"""What a position is worth, by a small network that is given only what the player sees.

Each card switches on a few inputs that say how it lies and what it waits for. They have no suit and little
rank, so what is learned of one card holds for all. The rows of those inputs are added up, cut off
at zero and weighed. The numbers are whole, so every machine gives the same answer.
"""

from itertools import accumulate
from math import prod

from engine.core import packing as L
from engine.core.jit import ROW, Pointer, inlined, inner, lowest, members, past, sum_rows
from engine.core.packing import RANK_STEP, card_of, has, height_of, same_suit
from engine.core.state import in_cell, top

BLANK = 1
"""An unseen card. No card has this code: it is of height 0, takes nothing and goes nowhere."""
ROW_SCALE = 512
OUTPUT_SCALE = 1024
WORTH_SCALE = 1024
"""What stands for 1 in a row, in the last row that weighs their sum, and in a worth, which is log-odds."""

# Each kind of input is a table with these sides.
_PROSPECTS = 75
_SHAPES = (
    (4, 4), (4, 3, 2), (14,), (14, 2),  # passes and duty, gaps and Kings, the reserve, a foundation
    (2, 10, 8), (10, 14), (10, 6), (13, 5), (8, 8),  # a column
    (5, 5, 5, 5), (3, 5, _PROSPECTS), (14, 5, 3, 2), (15, 2, 2, 5), (54, 5), (3, 3, 3, 3),  # a card in one
    (6, 4, 14), (6, 2, _PROSPECTS), (4, 4, 5, 2, 2, 2), (6, 2, 15), (6, 2, 5),  # any other that has been seen
    (2, 14, 2), (2, 5, 3, 3),  # an unseen card
)  # fmt: skip
(
    _TURN, _GAPS, _RESERVE, _FOUNDATION, _HEIGHTS, _LEAD, _STUCK, _RUN, _BREAKS,
    _LYING, _LEAVING, _RANK, _COVERING, _OFFERING, _RIVALS,
    _AWAY_RANK, _AWAY_BASES, _ORDER, _AWAY_HOME, _BURIED, _UNSEEN_RANK, _UNSEEN_USE, INPUTS,
) = accumulate(map(prod, _SHAPES), initial=0)  # fmt: skip
NETWORK_SIZE = (INPUTS + 2) * ROW
"""The rows of the inputs, that of the output, and room for their sum."""

# How a card lies in a column, and where one is that does not.
_ON_FELT, _ON_BACK, _IN_SUIT, _BUILT, _ASTRAY = range(5)
_AHEAD, _ON_WASTE, _IN_WASTE, _SPENT, _ON_RESERVE, _IN_CELL = range(6)
# A card's copies are counted in the bytes of one word, so that one sum counts all its bases.
_OPEN, _COVERED, _COMING, _PASSED, _LOST, _UNSEEN, _NEEDY = (1 << 8 * byte for byte in range(7))
# The work array: by card its counts, its prospects of a base and its way home; then the inputs that are on.
_COUNTS = 0
_BASES = 64
_WAY = 128
ACTIVE = 192
WORK_SIZE = ACTIVE + 1024


@inlined
def _of(counts: int, kind: int, most: int) -> int:
    return min(counts >> lowest(kind) & 255, most)


@inlined
def _on(w: Pointer, count: int, index: int) -> int:
    w[ACTIVE + count] = index
    return count + 1


@inlined
def _total(w: Pointer, cards: int) -> int:
    total = 0
    while cards:
        total += w[_COUNTS + lowest(cards)]
        cards &= cards - 1
    return total


@inlined
def _lie(g: Pointer, card: int, under: int) -> int:
    if under <= BLANK:
        return _ON_BACK if under else _ON_FELT
    if has(g[L.FOLLOWERS + under], card):
        return _IN_SUIT if same_suit(card, under) else _BUILT
    return _ASTRAY


@inlined
def _leads(g: Pointer, lie: int) -> bool:
    """Whether the card needs a base of its own to leave its column."""
    if lie in (_IN_SUIT, _BUILT):
        return not (g[L.MOVES_RUNS] or (g[L.MOVES_SUIT_RUNS] and lie == _IN_SUIT))
    return lie != _ON_FELT


@inner
def _count_cards(g: Pointer, s: Pointer, w: Pointer) -> tuple[int, int]:
    """Returns the gaps, and the cards of which a copy is within sight."""
    columns = g[L.COLUMNS]
    gaps = 0
    sighted = 0
    for card in range(RANK_STEP * (g[L.RANKS] + 1)):
        w[_COUNTS + card] = 0
    for column in range(columns):
        under = 0
        burdened = False
        end = L.CARDS + s[column + 1]
        gaps += s[column] == s[column + 1]
        for place in range(L.CARDS + s[column], end):
            card = s[place] + 0
            lie = _lie(g, card, under)
            burdened |= lie in (_ON_BACK, _ASTRAY)
            w[_COUNTS + card] += (_OPEN if place == end - 1 else _COVERED) + _NEEDY * (
                burdened and _leads(g, lie)
            )
            under = card
            sighted = sighted | 1 << card
    w[_COUNTS + top(s, columns)] += _COVERED + _NEEDY
    for index in range(g[L.CELLS]):
        w[_COUNTS + in_cell(s, index)] += _COVERED + _NEEDY
    for place in range(s[columns + 2] - s[columns + 1]):
        card = s[L.CARDS + s[columns + 1] + place] + 0
        w[_COUNTS + card] += _COMING if place >= s[L.WASTE] - 1 else _PASSED if s[L.REDEALS] else _LOST
        sighted |= 1 << card
    return gaps, sighted | 1 << top(s, columns)


@inner
def _find_prospects(g: Pointer, s: Pointer, w: Pointer, gaps: int, sighted: int) -> int:
    """Count the unseen copies, and class each card by its bases and by its way home. Returns the unseen."""
    unseen = 0
    for suit in range(4):
        for height in range(1, g[L.RANKS] + 1):
            card = card_of(height, suit)
            left = 0
            below = 0
            for index in range(L.FOUNDATIONS + g[L.FIRST + suit], L.FOUNDATIONS + g[L.FIRST + suit + 1]):
                if s[index] < height:
                    left = left + 1
                    below = max(below, s[index] + 0)
            left -= (w[_COUNTS + card] & _UNSEEN - 1) % 255
            w[_COUNTS + card] += left * _UNSEEN
            unseen |= (left > 0) << card
            far = height - 1 - below
            missing = members(g[L.LOWER + card] & ~g[L.LOWER + card_of(below + 1, suit)] & ~sighted)
            w[_WAY + card] = 3 * min(far, (far + 3) // 2, 4) + min(missing, 2)
    for card in range(RANK_STEP, RANK_STEP * (g[L.RANKS] + 1)):
        bases = _total(w, g[L.BASES + card])
        kind = (_of(bases, _OPEN, 2) * 3 + _of(bases, _UNSEEN, 2)) * 2 + _of(bases, _COMING, 1)
        kind = (kind * 2 + _of(bases, _PASSED, 1)) * 2 + _of(bases, _COVERED, 1)
        w[_BASES + card] = kind if g[L.BASES + card] else 72 + min(gaps, 2)
        if g[L.RUNS_HOME]:  # the way home is through the next card of the suit
            own = w[_COUNTS + card + RANK_STEP] if height_of(card) < g[L.RANKS] else 0
            w[_WAY + card] = 3 * (0 if own & 255 else 1 + _of(own, _COVERED, 1) + 2 * _of(own, _UNSEEN, 1))
            w[_WAY + card] += min(gaps, 2)
    return unseen


@inlined
def _open_bases(w: Pointer, card: int) -> int:
    return w[_BASES + card] // 24 if w[_BASES + card] < 72 else w[_BASES + card] - 72


@inner
def _column_inputs(g: Pointer, s: Pointer, w: Pointer, column: int, count: int) -> int:
    bottom = L.CARDS + s[column]
    end = L.CARDS + s[column + 1]
    down = s[L.DOWN + column] + 0
    under = 0
    below = 0
    breaks = 0
    mixed = 0
    stuck = 0
    run = 0
    burden = 0
    shown = 0
    for place in range(bottom + down, end):
        card = s[place] + 0
        above = min(end - 1 - place, 4)
        lie = _lie(g, card, BLANK if place == bottom + down and down else under)
        breaks = breaks + (lie == _ASTRAY or under == BLANK)
        mixed = mixed + (lie == _BUILT)
        run = run + 1 if lie == _IN_SUIT else 0
        under = card
        if card == BLANK:
            continue
        shown += 1
        weight = down + breaks
        burden = min((weight + 3) // 2, 4) if weight else int(height_of(s[bottom]) < g[L.RANKS])
        way = w[_WAY + card]
        leads = _leads(g, lie)
        count = _on(w, count, _LYING + ((lie * 5 + burden) * 5 + above) * 5 + way // 3)
        count = _on(w, count, _RANK + ((height_of(card) * 5 + lie) * 3 + min(burden, 2)) * 2 + (above == 0))
        if burden and (leads or lie == _ON_FELT):
            role = 0 if lie == _ON_FELT else 1 + (above > 0)
            count = _on(w, count, _LEAVING + (role * 5 + burden) * _PROSPECTS + w[_BASES + card])
        if weight:
            covers = 2 * (below & g[L.LOWER + card] != 0) + (below & g[L.BASES + card] != 0)
            count = _on(w, count, _COVERING + (way * 4 + covers) * 5 + above)
        if weight and leads:
            free = _open_bases(w, card)
            base = g[L.BASES + card]
            stuck += free == 0 and way > 2
            rivals = _of(_total(w, g[L.FOLLOWERS + lowest(base)] if base else g[L.KINGS]), _NEEDY, 3)
            bases = _total(w, base)
            more = min(_of(bases, _COMING, 2) + _of(bases, _PASSED, 2) + _of(bases, _UNSEEN, 2), 2)
            count = _on(w, count, _RIVALS + (((max(rivals, 1) - 1) * 3 + free) * 3 + more) * 3 + burden - 2)
        below |= 1 << card
    if under > BLANK:
        takers = _total(w, g[L.FOLLOWERS + under])
        kind = (_of(takers, _NEEDY, 2) * 3 + _of(takers, _COMING, 2)) * 3 + _of(takers, _UNSEEN, 2)
        count = _on(w, count, _OFFERING + (kind * 2 + _of(takers, _PASSED, 1)) * 5 + burden)
        count = _on(w, count, _RUN + min(run, 12) * 5 + burden)
    down = min(down, 9)
    count = _on(w, count, _HEIGHTS + ((under == BLANK) * 10 + down) * 8 + min(shown, 7))
    if under:
        count = _on(w, count, _LEAD + down * 14 + height_of(s[bottom + s[L.DOWN + column]]))
        count = _on(w, count, _STUCK + down * 6 + min(stuck, 5))
        count = _on(w, count, _BREAKS + min(breaks, 7) * 8 + min(mixed, 7))
    return count


@inlined
def _away_inputs(w: Pointer, card: int, where: int, passes: int, count: int) -> int:
    count = _on(w, count, _AWAY_RANK + (where * 4 + passes) * 14 + height_of(card))
    count = _on(w, count, _AWAY_BASES + (where * 2 + (passes > 0)) * _PROSPECTS + w[_BASES + card])
    return _on(w, count, _AWAY_HOME + (where * 2 + (passes > 0)) * 15 + w[_WAY + card])


@inner
def _talon_inputs(g: Pointer, s: Pointer, w: Pointer, passes: int, count: int) -> int:
    start = L.CARDS + s[g[L.COLUMNS] + 1]
    step = g[L.DRAW_SIZE]
    waste = s[L.WASTE] + 0
    size = s[g[L.COLUMNS] + 2] - s[g[L.COLUMNS] + 1]
    earlier = 0
    beat = 0
    for place in range(size):
        card = s[start + place] + 0
        beat = 1 if beat == step or place == waste else beat + 1
        if card == BLANK:
            continue
        where = (
            _AHEAD if place >= waste else _ON_WASTE if place == waste - 1 else _IN_WASTE if passes else _SPENT
        )
        count = _away_inputs(w, card, where, passes, count)
        far = w[_WAY + card] // 3
        after = 2 * has(earlier, card - RANK_STEP) + (earlier & g[L.BASES + card] != 0)
        comes_up = beat == step or place == size - 1
        count = _on(w, count, _ORDER + (((where * 4 + passes) * 5 + far) * 4 + after) * 2 + comes_up)
        if place < waste and not passes:
            depth = waste - 1 - place
            depth = min(depth, depth // 2 + 1, depth // 4 + 3, 5)
            count = _on(w, count, _BURIED + (depth * 2 + (earlier & g[L.LOWER + card] != 0)) * 5 + far)
        earlier |= 1 << card
    return count


@inner
def inputs(g: Pointer, s: Pointer, w: Pointer) -> int:
    """Write those that are on from `w[ACTIVE]` on, and count them. Unseen cards must be blank."""
    columns = g[L.COLUMNS]
    passes = min(s[L.REDEALS], 2) if s[L.REDEALS] >= 0 else 3
    gaps, sighted = _count_cards(g, s, w)
    unseen = _find_prospects(g, s, w, gaps, sighted)
    kings = _total(w, g[L.KINGS])
    count = _on(w, 0, _TURN + passes * 4 + s[L.DUTY])
    waiting = _of(kings, _COMING, 1) | _of(kings, _PASSED, 1)
    count = _on(w, count, _GAPS + (min(gaps, 3) * 3 + _of(kings, _NEEDY, 2)) * 2 + waiting)
    drawing = s[columns + 2] > s[columns + 1] and s[L.CARDS + s[columns + 2] - 1] == BLANK
    for index in range(g[L.FIRST + 4]):
        count = _on(w, count, _FOUNDATION + s[L.FOUNDATIONS + index] * 2 + drawing)
    for column in range(columns):
        count = _column_inputs(g, s, w, column, count)
    count = _on(w, count, _RESERVE + min(s[columns + 1] - s[columns], 13))
    if top(s, columns) > BLANK:
        count = _away_inputs(w, top(s, columns), _ON_RESERVE, passes, count)
    for index in range(g[L.CELLS]):
        if in_cell(s, index):
            count = _away_inputs(w, in_cell(s, index), _IN_CELL, passes, count)
    count = _talon_inputs(g, s, w, passes, count)
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        needy = _of(_total(w, g[L.FOLLOWERS + card]), _NEEDY, 2)
        use = _UNSEEN_USE + ((drawing * 5 + w[_WAY + card] // 3) * 3 + _open_bases(w, card)) * 3 + needy
        for copy in range(_of(w[_COUNTS + card], _UNSEEN, 8)):
            count = _on(
                w, _on(w, count, use), _UNSEEN_RANK + (drawing * 14 + height_of(card)) * 2 + (copy > 0)
            )
    return count


@inner
def worth(g: Pointer, network: Pointer, s: Pointer, w: Pointer) -> int:
    """The first number of a row passes uncut."""
    output = past(network, INPUTS * ROW)
    sums = past(network, (INPUTS + 1) * ROW)
    sum_rows(network, past(w, ACTIVE), inputs(g, s, w), sums)
    total = min(sums[0], 0) * output[0]
    for index in range(ROW):
        total += max(sums[index], 0) * output[index]
    return total // (ROW_SCALE * OUTPUT_SCALE // WORTH_SCALE)
