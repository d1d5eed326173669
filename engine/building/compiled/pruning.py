"""Each rule by which a search leaves moves out, under its name.

The first group loses no win. The second is for the quick search and the model players, which prove nothing.
The complete search prunes only this:

- Safe moves are forced. `docs/engine.md` says why.
- Draws wait until a waste card is played. Drawing changes nothing on the table.
- Column order is ignored, and only the first gap is tried. Columns are interchangeable. Not while cards are
  still to be dealt on them.
- The order of the cells is ignored. Cells are interchangeable.
- A run moves between equal bases only if the card it exposes goes home next. Until then either base does
  the same job. This needs any run to move, no cells, and ranks that do not wrap. Positions that differ only
  in which equal base holds a run are one, for the same reason.
- After borrowing, the next move builds on that card, sends its twin home or borrows again. Otherwise the
  borrowing could wait.
- With cards still to be dealt on the columns, a table with fewer cards than columns has no move. No deal
  can follow, so the stock stays where it is.
- With unlimited passes, a waste that whole draws reach counts as turned over. The same cards can be
  reached.
"""

from engine.building.compiled import slots
from engine.building.compiled.move import FILL_GAPS, FREE
from engine.building.compiled.packing import has
from engine.building.compiled.state import safe_cards, stock_size, top
from engine.search.jit import Pointer, inlined


@inlined
def can_never_deal(game: Pointer, state: Pointer) -> bool:
    """Too few cards are on the table to fill every column, so the rest of the stock stays where it is."""
    return column_order_matters(game, state) and state[game[slots.COLUMNS]] < game[slots.COLUMNS]


@inlined
def column_order_matters(game: Pointer, state: Pointer) -> bool:
    """Columns are interchangeable, unless cards are still to be dealt on them."""
    return bool(game[slots.DEALS]) and stock_size(game, state) > 0


@inlined
def equal_bases_are_one(game: Pointer, state: Pointer) -> bool:
    """Where runs move freely, it does not matter which of the equal bases holds a card."""
    return bool(game[slots.SPARE_SHIFTS]) and state[slots.DUTY] == FREE


@inlined
def waste_comes_round(game: Pointer, state: Pointer) -> bool:
    """With unlimited passes, a waste that whole draws reach is as good as one that is turned over."""
    return state[slots.WASTE] % game[slots.DRAW_SIZE] == 0 or stock_size(game, state) == 0


@inlined
def gaps_differ(game: Pointer, state: Pointer) -> bool:
    """Otherwise only the first gap is tried, and no whole column moves to one."""
    return game[slots.MODE] == slots.COMPLETE and column_order_matters(game, state)


@inlined
def came_up_before(waste: int, start: int, size: int, step: int) -> bool:
    """After a redeal: whether the top card of a waste of this size was on top a pass earlier too."""
    return waste >= start and (waste == size or (waste - start) % step == 0)


@inlined
def forced_from_waste(game: Pointer, state: Pointer) -> int:
    """The cards that go home by themselves when drawn, so that no draw gets past them."""
    return safe_cards(game, state) if game[slots.DRAW_SIZE] == 1 else 0


@inlined
def shifts_can_wait(game: Pointer) -> bool:
    """A shift takes cards from one base to an equal one. It waits until the card that it exposes is used."""
    return bool(game[slots.SPARE_SHIFTS]) or game[slots.MODE] != slots.COMPLETE


@inlined
def shift_is_due(game: Pointer, exposed: int, ready: int, takes: int) -> int:
    """Where runs move, the exposed card could as well have moved with its load, so it has to go home."""
    return has(ready if game[slots.MOVES_RUNS] else ready | takes, exposed)


@inlined
def after_borrowing(game: Pointer, state: Pointer) -> tuple[int, int, int]:
    """The borrowed card is built on at once, or its twin takes its place at home.

    Returns the cards that may go home, the columns that may be built on, and the cards that these take.
    """
    borrowed = top(state, state[slots.DUTY_COLUMN])
    return 1 << borrowed, 1 << state[slots.DUTY_COLUMN], game[slots.FOLLOWERS + borrowed]


@inlined
def twin_lends_instead(state: Pointer, index: int, end: int) -> bool:
    """Of a suit's equally high foundations, only the last lends."""
    return index + 1 < end and state[slots.FOUNDATIONS + index + 1] == state[slots.FOUNDATIONS + index]


@inlined
def gap_refuses_from_home(game: Pointer, card: int) -> bool:
    """From a foundation the rules let only a King go to a gap, whatever else a gap takes."""
    return has(game[slots.KINGS], card) == 0


# What follows may lose wins.


@inlined
def worth_borrowing(game: Pointer, state: Pointer) -> int:
    """The quick search borrows only a card that another one is waiting for."""
    if game[slots.MODE] != slots.QUICK:
        return -1
    wanted = 0
    for column in range(game[slots.COLUMNS]):
        place = (
            state[column] + state[slots.DOWN + column] if game[slots.MOVES_RUNS] else state[column + 1] - 1
        )
        if state[column + 1] > state[column]:
            wanted |= game[slots.BASES + state[slots.CARDS + place]]
    for place in range(state[game[slots.COLUMNS]], state[game[slots.TALON] + 1]):
        wanted |= game[slots.BASES + state[slots.CARDS + place]]
    return wanted & ~safe_cards(game, state)


@inlined
def split_needs_a_purpose(game: Pointer, state: Pointer) -> bool:
    """A run of one suit is split only to move the card that this exposes, or to fill gaps."""
    return game[slots.MODE] != slots.COMPLETE and state[slots.DUTY] != FILL_GAPS


@inlined
def never_splits(game: Pointer, gaps: int) -> bool:
    """With no gap at hand, a model player leaves a run of one suit whole."""
    return bool(game[slots.MOVES_SUIT_RUNS]) and game[slots.MODE] == slots.BLIND and gaps == 0


@inlined
def stops_at_first_play(game: Pointer) -> bool:
    """A model player does not know what lies further on in the stock."""
    return game[slots.MODE] == slots.BLIND
