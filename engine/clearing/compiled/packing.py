"""A position and its rules as the numbers that compiled code works on."""

from functools import cache

import numpy as np

from engine.clearing.compiled import slots
from engine.clearing.rules import ClearingRules
from engine.clearing.searchable import can_search
from engine.rules.cards import Card
from engine.rules.position import Position
from engine.search.jit import Array
from engine.search.traits import unsearchable


@cache
def _all_covers(rules: ClearingRules) -> list[set[int]]:
    """For each place, all the places that must be empty before it is free."""
    # Every compiled search is handed its deal through this module, so none can prove a thing of another game.
    if not can_search(rules):
        raise unsearchable(rules)
    covers: list[set[int]] = [set() for _ in rules.places]
    lowest_first = sorted(range(rules.goal), key=lambda place: -rules.places[place][1])
    for place in lowest_first:
        for cover in rules.covers[place]:
            covers[place] |= {cover, *covers[cover]}
    return covers


def pack(position: Position[ClearingRules], *, to_win: bool = True) -> tuple[Array, list[Card]]:
    """The deal, and its cards by their numbers. Without `to_win` a search also goes on where it is lost."""
    rules = position.rules
    all_covers = _all_covers(rules)
    filled = [place for place, card in enumerate(position.layout) if card]
    number_of = {place: number for number, place in enumerate(filled)}
    waste = position.waste if rules.pairs else position.waste[-1:]
    cards = [*filter(None, position.layout), *waste, *position.stock]

    deal = [0] * slots.MOVES  # a list is quicker to fill than an array
    deal[slots.PAIRS] = rules.pairs
    deal[slots.ROUND_THE_CORNER] = rules.round_the_corner and not rules.pairs
    deal[slots.RANKS] = rules.ranks
    deal[slots.LAID] = len(filled)
    deal[slots.CARDS] = len(cards)
    deal[slots.REDEALS] = position.redeals_left or 0
    deal[slots.START] = len(filled) + len(waste)
    deal[slots.TO_WIN] = to_win
    deal[slots.RANK : slots.RANK + len(cards)] = (card.rank for card in cards)
    for place, card in number_of.items():
        for covering_place in all_covers[place] & number_of.keys():
            cover = number_of[covering_place]
            deal[slots.COVERS + card] |= 1 << cover
            deal[slots.STACKED + card] |= 1 << cover
            deal[slots.STACKED + cover] |= 1 << card

    packed = np.empty(slots.DEAL_SIZE, np.int64)
    packed[: slots.MOVES] = deal
    return packed, cards
