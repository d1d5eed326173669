"""What a position is worth, by a small network that is given only what the player sees.

Each card switches on a few inputs that say how it lies and what it waits for. They have no suit and little
rank, so what is learned of one card holds for all. The rows of those inputs are added up, cut off at zero and
weighed. The numbers are whole, so every machine gives the same answer.

The shipped weights are stored by the numbers of the inputs, so a change to those needs new training.
"""

from itertools import accumulate
from math import prod

from engine.building.compiled import slots
from engine.building.compiled.packing import RANK_STEP, card_of, has, height_of, same_suit
from engine.building.compiled.state import in_cell, talon_size, top
from engine.search.jit import ROW, Pointer, inlined, inner, lowest, members, past, sum_rows

BLANK = 1
"""An unseen card. No card has this code: it is of height 0, takes nothing and goes nowhere."""

# What stands for 1.
ROW_SCALE = 512  # in the row of an input
OUTPUT_SCALE = 1024  # in the row that weighs their sum
WORTH_SCALE = 1024  # in a worth, which is log-odds of a win

_PROSPECTS = 75  # classes of a card by where its bases are
_NO_BASES = 72  # the first of the classes for a card that goes only into a gap

# Each kind of input is a table with these sides. Its name is the number of its first input.
_SHAPES = {
    "turn": (4, 4),  # passes left, duty
    "gaps": (4, 3, 2),  # gaps, Kings that need one, whether a King is in the talon
    "reserve": (14,),  # its size
    "foundation": (14, 2),  # its height, whether the stock has unseen cards
    "heights": (2, 10, 8),  # of a column: whether it ends in a blank, face-down cards, face-up cards
    "lead": (10, 14),  # face-down cards, the rank of the card on them
    "stuck": (10, 6),  # face-down cards, cards with nowhere to go
    "run": (13, 5),  # the length of its last run in suit, burden
    "breaks": (8, 8),  # cards that are not built, cards built on another suit
    "lying": (5, 5, 5, 5),  # of a card in a column: how it lies, burden, cards above, distance from home
    "leaving": (3, 5, _PROSPECTS),  # whether it lies on the felt or is covered, burden, prospects
    "rank": (14, 5, 3, 2),  # rank, how it lies, burden, whether it is last
    "covering": (15, 2, 2, 5),  # its way home, whether over its suit, whether over its base, cards above
    "offering": (54, 5),  # where the cards are that go on it, burden
    "rivals": (3, 3, 3, 3),  # cards that want its base, open bases, bases to come, burden
    "away_rank": (6, 4, 14),  # of any other seen card: where it is, passes left, rank
    "away_bases": (6, 2, _PROSPECTS),  # where, whether a pass is left, prospects
    "order": (4, 4, 5, 2, 2, 2),  # where, passes, distance from home, what precedes it, whether it comes up
    "away_home": (6, 2, 15),  # where, whether a pass is left, its way home
    "buried": (6, 2, 5),  # in the last waste: depth, whether over its suit, distance from home
    "unseen_rank": (2, 14, 2),  # of an unseen card: whether the stock has any, rank, whether a second copy
    "unseen_use": (2, 5, 3, 3),  # the same, distance from home, open bases, cards that need it
}
(
    _TURN, _GAPS, _RESERVE, _FOUNDATION, _HEIGHTS, _LEAD, _STUCK, _RUN, _BREAKS,
    _LYING, _LEAVING, _RANK, _COVERING, _OFFERING, _RIVALS,
    _AWAY_RANK, _AWAY_BASES, _ORDER, _AWAY_HOME, _BURIED, _UNSEEN_RANK, _UNSEEN_USE, INPUTS,
) = accumulate(map(prod, _SHAPES.values()), initial=0)  # fmt: skip

NETWORK_SIZE = (INPUTS + 2) * ROW
"""The rows of the inputs, that of the output, and room for their sum."""

# How a card lies in a column.
_ON_FELT = 0
_ON_BACK = 1  # on a card that is face down
_IN_SUIT = 2  # built on its own suit
_BUILT = 3  # built on another suit
_ASTRAY = 4  # on a card that it could not be built on

# Where a seen card is that lies in no column.
_AHEAD = 0  # in the stock
_ON_WASTE = 1
_IN_WASTE = 2  # with a pass left
_SPENT = 3  # in the waste of the last pass
_ON_RESERVE = 4
_IN_CELL = 5

# The copies of a card are counted in the bytes of one word, so that one sum counts those of several cards.
_OPEN = 1  # at the end of a column
_COVERED = 1 << 8  # elsewhere in a column, on the reserve or in a cell
_COMING = 1 << 16  # in the stock, or on top of the waste
_PASSED = 1 << 24  # in the waste, with a pass left
_LOST = 1 << 32  # in the waste of the last pass
_UNSEEN = 1 << 40
_NEEDY = 1 << 48  # of those above, the ones that need a base

# The slots of the work array.
_COUNTS = 0  # by card: its copies, counted as above
_BASES = 64  # by card: the class of its prospects of a base
_WAY = 128  # by card: its way home, as 3 times a class of its distance, plus the unsighted cards on the way
ACTIVE = 192  # the inputs that are on
WORK_SIZE = ACTIVE + 1024


@inlined
def _copies(counts: int, kind: int, most: int) -> int:
    """How many copies of one kind a word of counts has, up to `most`."""
    return min(counts >> lowest(kind) & 255, most)


@inlined
def _flag(holds: bool) -> int:
    """The place of a yes or a no along a side of length 2."""
    return 1 if holds else 0


@inlined
def _switch_on(work: Pointer, count: int, number: int) -> int:
    work[ACTIVE + count] = number
    return count + 1


@inlined
def _counts_of(work: Pointer, cards: int) -> int:
    """The counts of a set of cards, added up."""
    total = 0
    while cards:
        total += work[_COUNTS + lowest(cards)]
        cards &= cards - 1
    return total


@inlined
def _lie(game: Pointer, card: int, under: int) -> int:
    if under <= BLANK:
        return _ON_BACK if under else _ON_FELT
    if has(game[slots.FOLLOWERS + under], card):
        return _IN_SUIT if same_suit(card, under) else _BUILT
    return _ASTRAY


@inlined
def _needs_own_base(game: Pointer, lie: int) -> bool:
    """Whether a card that lies so cannot leave its column together with the card under it."""
    if lie in (_IN_SUIT, _BUILT):
        return not (game[slots.MOVES_RUNS] or (game[slots.MOVES_SUIT_RUNS] and lie == _IN_SUIT))
    return lie != _ON_FELT


@inner
def _count_cards(game: Pointer, state: Pointer, work: Pointer) -> tuple[int, int]:
    """Count the seen copies of each card. Returns the number of gaps, and the set of the sighted cards."""
    columns = game[slots.COLUMNS]
    gaps = 0
    sighted = 0
    for card in range(RANK_STEP * (game[slots.RANKS] + 1)):
        work[_COUNTS + card] = 0

    for column in range(columns):
        if state[column] == state[column + 1]:
            gaps += 1
        under = 0
        is_in_the_way = False
        end = slots.CARDS + state[column + 1]
        for place in range(slots.CARDS + state[column], end):
            card = state[place] + 0
            lie = _lie(game, card, under)
            is_in_the_way |= lie in (_ON_BACK, _ASTRAY)
            needy = _NEEDY if is_in_the_way and _needs_own_base(game, lie) else 0
            work[_COUNTS + card] += needy + (_OPEN if place == end - 1 else _COVERED)
            under = card
            sighted |= 1 << card

    work[_COUNTS + top(state, columns)] += _COVERED + _NEEDY
    for index in range(game[slots.CELLS]):
        work[_COUNTS + in_cell(state, index)] += _COVERED + _NEEDY

    gone_by = _PASSED if state[slots.REDEALS] else _LOST
    for place in range(talon_size(game, state)):
        card = state[slots.CARDS + state[game[slots.TALON]] + place] + 0
        work[_COUNTS + card] += _COMING if place >= state[slots.WASTE] - 1 else gone_by
        sighted |= 1 << card
    return gaps, sighted | 1 << top(state, columns)


@inner
def _find_prospects(game: Pointer, state: Pointer, work: Pointer, gaps: int, sighted: int) -> int:
    """Count the unseen copies, and class each card by its bases and its way home. Returns the unseen set."""
    unseen = 0
    for suit in range(4):
        first = slots.FOUNDATIONS + game[slots.FIRST_FOUNDATION + suit]
        end = slots.FOUNDATIONS + game[slots.FIRST_FOUNDATION + suit + 1]
        for height in range(1, game[slots.RANKS] + 1):
            card = card_of(height, suit)
            in_play = 0
            nearest = 0  # the height of the highest foundation that still lacks the card
            for foundation in range(first, end):
                if state[foundation] < height:
                    in_play += 1
                    nearest = max(nearest, state[foundation] + 0)
            seen = (work[_COUNTS + card] & _UNSEEN - 1) % 255  # the sum of the bytes
            work[_COUNTS + card] += (in_play - seen) * _UNSEEN
            unseen |= _flag(in_play > seen) << card

            distance = height - 1 - nearest
            on_the_way = game[slots.LOWER + card] & ~game[slots.LOWER + card_of(nearest + 1, suit)]
            work[_WAY + card] = 3 * min(distance, (distance + 3) // 2, 4) + min(
                members(on_the_way & ~sighted), 2
            )

    for card in range(RANK_STEP, RANK_STEP * (game[slots.RANKS] + 1)):
        bases = _counts_of(work, game[slots.BASES + card])
        kind = _copies(bases, _OPEN, 2)
        kind = kind * 3 + _copies(bases, _UNSEEN, 2)
        kind = kind * 2 + _copies(bases, _COMING, 1)
        kind = kind * 2 + _copies(bases, _PASSED, 1)
        kind = kind * 2 + _copies(bases, _COVERED, 1)
        work[_BASES + card] = kind if game[slots.BASES + card] else _NO_BASES + min(gaps, 2)
        if game[slots.RUNS_HOME]:  # the way home is through the next card of the suit
            next_up = work[_COUNTS + card + RANK_STEP] if height_of(card) < game[slots.RANKS] else 0
            distance = 1 + _copies(next_up, _COVERED, 1) + 2 * _copies(next_up, _UNSEEN, 1)
            work[_WAY + card] = (0 if _copies(next_up, _OPEN, 1) else 3 * distance) + min(gaps, 2)
    return unseen


@inlined
def _open_bases(work: Pointer, card: int) -> int:
    """How many places take the card now, up to 2."""
    kind = work[_BASES + card]
    return kind // 24 if kind < _NO_BASES else kind - _NO_BASES


@inlined
def _rivals_input(game: Pointer, work: Pointer, card: int, burden: int) -> int:
    """How many cards compete with this one for its bases, against how many of those there are."""
    own_bases = game[slots.BASES + card]
    alike = game[slots.FOLLOWERS + lowest(own_bases)] if own_bases else game[slots.KINGS]
    rivals = max(_copies(_counts_of(work, alike), _NEEDY, 3), 1) - 1
    bases = _counts_of(work, own_bases)
    to_come = min(_copies(bases, _COMING, 2) + _copies(bases, _PASSED, 2) + _copies(bases, _UNSEEN, 2), 2)
    return _RIVALS + ((rivals * 3 + _open_bases(work, card)) * 3 + to_come) * 3 + burden - 2


@inner
def _column_inputs(game: Pointer, state: Pointer, work: Pointer, column: int, count: int) -> int:
    """The inputs of a column and its cards. A card's burden is a class of how much it is in the way."""
    bottom = slots.CARDS + state[column]
    end = slots.CARDS + state[column + 1]
    down = state[slots.DOWN + column] + 0
    under = 0
    below = 0  # the set of the face-up cards below this one
    breaks = 0
    mixed = 0
    stuck = 0
    suit_run = 0
    burden = 0
    shown = 0
    for place in range(bottom + down, end):
        card = state[place] + 0
        lie = _lie(game, card, BLANK if place == bottom + down and down else under)
        if lie == _ASTRAY or under == BLANK:
            breaks += 1
        if lie == _BUILT:
            mixed += 1
        suit_run = suit_run + 1 if lie == _IN_SUIT else 0
        under = card
        if card == BLANK:
            continue

        shown += 1
        blocked = down + breaks
        burden = (
            min((blocked + 3) // 2, 4) if blocked else _flag(height_of(state[bottom]) < game[slots.RANKS])
        )
        above = min(end - 1 - place, 4)
        way = work[_WAY + card]
        needs_base = _needs_own_base(game, lie)
        count = _switch_on(work, count, _LYING + ((lie * 5 + burden) * 5 + above) * 5 + way // 3)
        by_rank = ((height_of(card) * 5 + lie) * 3 + min(burden, 2)) * 2 + _flag(above == 0)
        count = _switch_on(work, count, _RANK + by_rank)
        if burden and (needs_base or lie == _ON_FELT):
            role = 0 if lie == _ON_FELT else 1 + _flag(above > 0)
            count = _switch_on(work, count, _LEAVING + (role * 5 + burden) * _PROSPECTS + work[_BASES + card])
        if blocked:
            over_suit = _flag(below & game[slots.LOWER + card] != 0)
            over_base = _flag(below & game[slots.BASES + card] != 0)
            count = _switch_on(work, count, _COVERING + ((way * 2 + over_suit) * 2 + over_base) * 5 + above)
        if blocked and needs_base:
            if _open_bases(work, card) == 0 and way > 2:
                stuck += 1
            count = _switch_on(work, count, _rivals_input(game, work, card, burden))
        below |= 1 << card

    if under > BLANK:
        takers = _counts_of(work, game[slots.FOLLOWERS + under])
        kind = _copies(takers, _NEEDY, 2)
        kind = kind * 3 + _copies(takers, _COMING, 2)
        kind = kind * 3 + _copies(takers, _UNSEEN, 2)
        kind = kind * 2 + _copies(takers, _PASSED, 1)
        count = _switch_on(work, count, _OFFERING + kind * 5 + burden)
        count = _switch_on(work, count, _RUN + min(suit_run, 12) * 5 + burden)
    depth = min(down, 9)
    count = _switch_on(work, count, _HEIGHTS + (_flag(under == BLANK) * 10 + depth) * 8 + min(shown, 7))
    if under:
        count = _switch_on(work, count, _LEAD + depth * 14 + height_of(state[bottom + down]))
        count = _switch_on(work, count, _STUCK + depth * 6 + min(stuck, 5))
        count = _switch_on(work, count, _BREAKS + min(breaks, 7) * 8 + min(mixed, 7))
    return count


@inlined
def _away_inputs(work: Pointer, card: int, where: int, passes: int, count: int) -> int:
    """The inputs of a seen card that lies in no column."""
    situation = where * 2 + _flag(passes > 0)
    count = _switch_on(work, count, _AWAY_RANK + (where * 4 + passes) * 14 + height_of(card))
    count = _switch_on(work, count, _AWAY_BASES + situation * _PROSPECTS + work[_BASES + card])
    return _switch_on(work, count, _AWAY_HOME + situation * 15 + work[_WAY + card])


@inner
def _talon_inputs(game: Pointer, state: Pointer, work: Pointer, passes: int, count: int) -> int:
    start = slots.CARDS + state[game[slots.TALON]]
    size = talon_size(game, state)
    draw_size = game[slots.DRAW_SIZE]
    waste = state[slots.WASTE] + 0
    earlier = 0  # the set of the cards before this one
    in_draw = 0  # this card's number within its draw, from 1
    for place in range(size):
        card = state[start + place] + 0
        in_draw = 1 if in_draw == draw_size or place == waste else in_draw + 1
        if card == BLANK:
            continue
        if place >= waste:
            where = _AHEAD
        elif place == waste - 1:
            where = _ON_WASTE
        else:
            where = _IN_WASTE if passes else _SPENT
        count = _away_inputs(work, card, where, passes, count)

        distance = work[_WAY + card] // 3
        order = (where * 4 + passes) * 5 + distance
        order = order * 2 + has(earlier, card - RANK_STEP)
        order = order * 2 + _flag(earlier & game[slots.BASES + card] != 0)
        order = order * 2 + _flag(in_draw == draw_size or place == size - 1)
        count = _switch_on(work, count, _ORDER + order)
        if place < waste and not passes:
            depth = waste - 1 - place
            depth = min(depth, depth // 2 + 1, depth // 4 + 3, 5)
            over_suit = _flag(earlier & game[slots.LOWER + card] != 0)
            count = _switch_on(work, count, _BURIED + (depth * 2 + over_suit) * 5 + distance)
        earlier |= 1 << card
    return count


@inner
def inputs(game: Pointer, state: Pointer, work: Pointer) -> int:
    """Write the inputs that are on from `work[ACTIVE]` on, and count them. Unseen cards must be blank."""
    reserve = game[slots.COLUMNS]
    passes = min(state[slots.REDEALS], 2) if state[slots.REDEALS] >= 0 else 3
    gaps, sighted = _count_cards(game, state, work)
    unseen = _find_prospects(game, state, work, gaps, sighted)
    stock_has_unseen = _flag(top(state, game[slots.TALON]) == BLANK)

    count = _switch_on(work, 0, _TURN + passes * 4 + state[slots.DUTY])
    kings = _counts_of(work, game[slots.KINGS])
    king_in_talon = _copies(kings, _COMING, 1) | _copies(kings, _PASSED, 1)
    count = _switch_on(
        work, count, _GAPS + (min(gaps, 3) * 3 + _copies(kings, _NEEDY, 2)) * 2 + king_in_talon
    )
    for index in range(game[slots.FIRST_FOUNDATION + 4]):
        count = _switch_on(work, count, _FOUNDATION + state[slots.FOUNDATIONS + index] * 2 + stock_has_unseen)
    for column in range(game[slots.COLUMNS]):
        count = _column_inputs(game, state, work, column, count)
    count = _switch_on(work, count, _RESERVE + min(state[reserve + 1] - state[reserve], 13))
    if top(state, reserve) > BLANK:
        count = _away_inputs(work, top(state, reserve), _ON_RESERVE, passes, count)
    for index in range(game[slots.CELLS]):
        if in_cell(state, index):
            count = _away_inputs(work, in_cell(state, index), _IN_CELL, passes, count)
    count = _talon_inputs(game, state, work, passes, count)

    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        needy = _copies(_counts_of(work, game[slots.FOLLOWERS + card]), _NEEDY, 2)
        use = ((stock_has_unseen * 5 + work[_WAY + card] // 3) * 3 + _open_bases(work, card)) * 3 + needy
        by_rank = (stock_has_unseen * 14 + height_of(card)) * 2
        for copy in range(_copies(work[_COUNTS + card], _UNSEEN, 8)):
            count = _switch_on(work, count, _UNSEEN_USE + use)
            count = _switch_on(work, count, _UNSEEN_RANK + by_rank + _flag(copy > 0))
    return count


@inner
def worth(game: Pointer, network: Pointer, state: Pointer, work: Pointer) -> int:
    """The network's log-odds of a win, times WORTH_SCALE."""
    output = past(network, INPUTS * ROW)
    sums = past(network, (INPUTS + 1) * ROW)
    sum_rows(network, past(work, ACTIVE), inputs(game, state, work), sums)
    total = min(sums[0], 0) * output[0]  # the first sum is not cut off at zero
    for index in range(ROW):
        total += max(sums[index], 0) * output[index]
    return total // (ROW_SCALE * OUTPUT_SCALE // WORTH_SCALE)
