"""The stock that the player has seen, in the order in which it will come."""

from engine.building.drawing import playable_cards
from engine.rules.cards import Card, Cards
from engine.rules.moves import Pile
from engine.search.unseen import visible_table
from engine.table import Coming, ComingCard
from engine.view import View


def coming(view: View) -> Coming | None:
    """None in a game without a stock."""
    rules = view.rules
    if not rules.has(Pile.STOCK):
        return None
    if rules.deal_to_columns:  # such cards land where they are dealt
        return Coming(tuple(ComingCard(card, True, False) for card in view.seen_stock), view.unseen, None, 0)
    playable = playable_cards(visible_table(view), view.seen_stock + view.waste)
    this_pass = _one_pass(view.seen_stock, view.stock, rules.draw, playable)
    next_pass = None
    if view.redeals_left != 0:
        next_pass = _one_pass(view.waste, len(view.waste) + view.stock, rules.draw, playable)
    dealt = sum(rules.columns) + rules.reserve
    return Coming(this_pass, view.unseen, next_pass, 0 if rules.passes == 1 else len(rules.pack) - dealt)


def _one_pass(first_cards: Cards, size: int, draw: int, playable: set[Card]) -> tuple[ComingCard, ...]:
    """The first cards of a pass of `size` cards."""
    found = []
    for number, card in enumerate(first_cards, 1):
        comes_up = number % draw == 0 or number == size
        found.append(ComingCard(card, comes_up, comes_up and card in playable))
    return tuple(found)
