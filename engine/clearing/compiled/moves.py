"""The moves worth searching. "Draw until this can be played, then play it" is one move.

A position is a key, which is the set of the cards left, and a time, which is how far the stock has been
drawn.
"""

from engine.clearing.compiled import slots
from engine.clearing.compiled.slots import PASS, WASTE_RANK_BIT
from engine.search.jit import Pointer, inlined, inner, lowest, past


@inner
def first_key(deal: Pointer) -> int:
    """The key of the start. It also sorts the cards by rank, so call it whenever a rank has changed."""
    for rank in range(16):
        deal[slots.OF_RANK + rank] = 0
    for card in range(deal[slots.CARDS]):
        deal[slots.OF_RANK + deal[slots.RANK + card]] |= 1 << card
    if deal[slots.ROUND_THE_CORNER]:
        king = deal[slots.RANKS]
        deal[slots.OF_RANK] = deal[slots.OF_RANK + king]
        deal[slots.OF_RANK + king + 1] = deal[slots.OF_RANK + 1]
    if deal[slots.PAIRS]:
        return (1 << deal[slots.CARDS]) - 1
    laid = deal[slots.LAID]
    return (1 << laid) - 1 | deal[slots.RANK + laid] << WASTE_RANK_BIT


@inlined
def in_places(deal: Pointer, key: int) -> int:
    """The set of a position's cards that lie in places."""
    return key & (1 << deal[slots.LAID]) - 1


@inlined
def partners(deal: Pointer, card: int) -> int:
    """The set of the cards that make a pair with this one."""
    return deal[slots.OF_RANK + deal[slots.RANKS] - deal[slots.RANK + card]]


@inlined
def move_at(deal: Pointer, number: int) -> Pointer:
    """One of the moves that `generate` has written."""
    return past(deal, slots.MOVES + slots.MOVE_SIZE * number)


@inlined
def _add(deal: Pointer, count: int, key: int, time: int, draws: int) -> int:
    move = move_at(deal, count)
    move[slots.KEY_AFTER] = key
    move[slots.TIME_AFTER] = time
    move[slots.DRAWS] = draws
    return count + 1


@inner
def _add_pairs(deal: Pointer, count: int, key: int, card: int, others: int, time: int, draws: int) -> int:
    """Add the card alone if it is a King, and else with each of the `others` that is its partner."""
    without_card = key ^ 1 << card
    if deal[slots.RANK + card] == deal[slots.RANKS]:
        return _add(deal, count, without_card, time, draws)
    others &= partners(deal, card)
    while others:
        count = _add(deal, count, without_card ^ 1 << lowest(others), time, draws)
        others &= others - 1
    return count


@inner
def _pair_moves(deal: Pointer, key: int, time: int, free: int) -> int:
    """Pairs among the free cards, then with the waste's card, then with each card of the stock."""
    free_kings = free & deal[slots.OF_RANK + deal[slots.RANKS]]
    if free_kings:
        return _add(deal, 0, key ^ 1 << lowest(free_kings), time, 0)

    count = 0
    others = free
    while others:
        card = lowest(others)
        others &= others - 1
        count = _add_pairs(deal, count, key, card, others, time, 0)

    talon = key ^ in_places(deal, key)
    next_card = time % PASS
    waste_top = 0  # as a set
    for card in range(deal[slots.LAID], next_card):
        if talon >> card & 1:
            waste_top = 1 << card
    if waste_top:
        count = _add_pairs(deal, count, key, lowest(waste_top), free, time, 0)

    this_pass = time // PASS
    drawn = talon & (1 << next_card) - 1
    draws = 0
    for pass_number in range(this_pass, min(this_pass + 1, deal[slots.REDEALS]) + 1):
        stock = talon ^ drawn if pass_number == this_pass else drawn
        while stock:
            card = lowest(stock)
            stock &= stock - 1
            count = _add_pairs(deal, count, key, card, free | waste_top, pass_number * PASS + card, draws)
            waste_top = 1 << card
            draws += 1
        waste_top = 0
        draws += 1  # the redeal
    return count


@inner
def _waste_moves(deal: Pointer, key: int, time: int, free: int) -> int:
    """Each free card, onto the first waste card from now on that is its neighbour."""
    count = 0
    for later in range(time, deal[slots.CARDS] + 1):
        rank = key >> WASTE_RANK_BIT if later == time else deal[slots.RANK + later - 1]
        fitting = free & (deal[slots.OF_RANK + rank - 1] | deal[slots.OF_RANK + rank + 1])
        free ^= fitting
        while fitting:
            card = lowest(fitting)
            fitting &= fitting - 1
            after = in_places(deal, key) ^ 1 << card | deal[slots.RANK + card] << WASTE_RANK_BIT
            count = _add(deal, count, after, later, later - time)
    return count


@inner
def generate(deal: Pointer, key: int, time: int) -> int:
    """Write a position's moves to the deal, those with the fewest draws first, and count them."""
    free = 0
    left = in_places(deal, key)
    while left:
        card = lowest(left)
        left &= left - 1
        is_free = deal[slots.COVERS + card] & key == 0
        free |= (1 if is_free else 0) << card
    if deal[slots.PAIRS]:
        return _pair_moves(deal, key, time, free)
    return _waste_moves(deal, key, time, free)
