"""Each rule by which a search leaves moves out, under its name. `docs/solver.md` gives the arguments.

The first group loses no win. The second is for the quick search and the model players, which prove nothing.
"""

from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Pointer, inlined
from engine.core.packing import card_of, has
from engine.core.state import safe_cards, stock_size, top


@inlined
def can_never_deal(g: Pointer, s: Pointer) -> bool:
    """Too few cards are on the table to fill every column, so the rest of the stock stays where it is."""
    return column_order_matters(g, s) and s[g[L.COLUMNS]] < g[L.COLUMNS]


@inlined
def column_order_matters(g: Pointer, s: Pointer) -> bool:
    """Columns are interchangeable, unless cards are still to be dealt on them."""
    return bool(g[L.DEALS]) and stock_size(g, s) > 0


@inlined
def equal_bases_are_one(g: Pointer, s: Pointer) -> bool:
    """Where runs move freely, it does not matter which of the equal bases holds a card."""
    return bool(g[L.SPARE_SHIFTS]) and s[L.DUTY] == M.FREE


@inlined
def waste_comes_round(g: Pointer, s: Pointer) -> bool:
    """With unlimited passes, a waste that whole draws reach is as good as one that is turned over."""
    return s[L.WASTE] % g[L.DRAW_SIZE] == 0 or stock_size(g, s) == 0


@inlined
def gaps_differ(g: Pointer, s: Pointer) -> bool:
    """Otherwise only the first gap is tried, and no whole column moves to one."""
    return g[L.MODE] == L.COMPLETE and column_order_matters(g, s)


@inlined
def came_up_before(waste: int, start: int, size: int, step: int) -> bool:
    """After a redeal: the card that is on top of a waste of this size was on top a pass earlier."""
    return waste >= start and (waste == size or (waste - start) % step == 0)


@inlined
def forced_from_waste(g: Pointer, s: Pointer) -> int:
    """The cards that go home by themselves when drawn, so that no draw gets past them."""
    return safe_cards(g, s) if g[L.DRAW_SIZE] == 1 else 0


@inlined
def shifts_can_wait(g: Pointer) -> bool:
    """A shift takes cards from one base to an equal one. It waits until the card that it exposes is used."""
    return bool(g[L.SPARE_SHIFTS]) or g[L.MODE] != L.COMPLETE


@inlined
def shift_is_due(g: Pointer, exposed: int, ready: int, takes: int) -> int:
    """Where runs move, the exposed card could as well have moved with its load, so it has to go home."""
    return has(ready if g[L.MOVES_RUNS] else ready | takes, exposed)


@inlined
def after_borrowing(g: Pointer, s: Pointer) -> tuple[int, int, int]:
    """The borrowed card is built on at once, or its twin takes its place at home.

    Returns the cards that may go home, the columns that may be built on, and the cards that these take.
    """
    borrowed = top(s, s[L.DUTY_COLUMN])
    return 1 << borrowed, 1 << s[L.DUTY_COLUMN], g[L.FOLLOWERS + borrowed]


@inlined
def twin_lends_instead(s: Pointer, index: int, end: int) -> bool:
    """Of a suit's equally high foundations, only the last lends."""
    return index + 1 < end and s[L.FOUNDATIONS + index + 1] == s[L.FOUNDATIONS + index]


@inlined
def gap_gets_the_twin(g: Pointer, s: Pointer, index: int, end: int, suit: int) -> bool:
    """Where a gap takes the top cards of two foundations of a suit, the rules lend it the lower."""
    lower = s[L.FOUNDATIONS + index + 1] + 0 if index + 1 < end else 0
    return lower > 0 and has(g[L.GAP_TAKES], card_of(lower, suit)) == 1


# What follows may lose wins.


@inlined
def worth_borrowing(g: Pointer, s: Pointer) -> int:
    """The quick search borrows only a card that another one is waiting for."""
    if g[L.MODE] != L.QUICK:
        return -1
    wanted = 0
    for column in range(g[L.COLUMNS]):
        place = s[column] + s[L.DOWN + column] if g[L.MOVES_RUNS] else s[column + 1] - 1
        if s[column + 1] > s[column]:
            wanted |= g[L.BASES + s[L.CARDS + place]]
    for place in range(s[g[L.COLUMNS]], s[g[L.COLUMNS] + 2]):
        wanted |= g[L.BASES + s[L.CARDS + place]]
    return wanted & ~safe_cards(g, s)


@inlined
def split_needs_a_purpose(g: Pointer, s: Pointer) -> bool:
    """A run of one suit is split only to move the card that this exposes, or to fill gaps."""
    return g[L.MODE] != L.COMPLETE and s[L.DUTY] != M.FILL_GAPS


@inlined
def never_splits(g: Pointer, gaps: int) -> bool:
    """With no gap at hand, a model player leaves a run of one suit whole."""
    return bool(g[L.MOVES_SUIT_RUNS]) and g[L.MODE] == L.BLIND and gaps == 0


@inlined
def stops_at_first_play(g: Pointer) -> bool:
    """A model player does not know what lies further on in the stock."""
    return g[L.MODE] == L.BLIND
