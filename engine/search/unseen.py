"""The cards that a player has not seen, and a position in which to put guesses at them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from engine.game import Game
from engine.rules.cards import Card
from engine.rules.position import Column, Position
from engine.rules.spec import OwnRules
from engine.view import View


def _foundation_heights(view: View) -> tuple[int, ...]:
    return tuple((top.rank - view.base) % view.rules.ranks + 1 if top else 0 for top in view.foundations)


def unseen_cards(view: View) -> list[Card]:
    """The cards that are nowhere in the view, in the order of the pack."""
    rules = view.rules
    seen = [*view.seen_stock, *view.waste, *view.cleared, view.reserve_top, *view.cells]
    seen += [card for column in view.columns for card in column.up]
    seen += [place.card for place in view.layout if place]
    for suit, height in zip(rules.foundation_suits, _foundation_heights(view), strict=False):
        seen += [Card(rules.rank_at(step + 1, view.base), suit) for step in range(height)]
    return list((Counter(rules.pack) - Counter(filter(None, seen))).elements())


def visible_table(view: View[OwnRules]) -> Position[OwnRules]:
    """A position with only the view's foundations and face-up columns: enough to tell where a card fits."""
    columns = tuple(Column((), up) for _, up in view.columns)
    return Position(view.rules, columns, _foundation_heights(view), base=view.base)


def imagined(view: View[OwnRules], guess: Sequence[Card] = ()) -> Position[OwnRules]:
    """A position that looks like this view. Its unseen cards are in the order of `guess`, or of the pack."""
    unseen = iter(guess or unseen_cards(view))
    columns = tuple(Column(tuple(islice(unseen, down)), up) for down, up in view.columns)
    reserve = (*islice(unseen, view.reserve - 1), view.reserve_top) if view.reserve_top else ()
    layout = tuple((place.card or next(unseen)) if place else None for place in view.layout)
    return Position(
        rules=view.rules,
        columns=columns,
        foundations=_foundation_heights(view),
        stock=(*view.seen_stock, *unseen)[: view.stock],
        waste=view.waste,
        reserve=reserve,
        redeals_left=view.redeals_left,
        base=view.base,
        cells=view.cells,
        layout=layout,
        cleared=view.cleared,
    )


def imagined_game(view: View[OwnRules]) -> Game[OwnRules]:
    """A game that starts from the imagined position, and whose player has seen what the view shows."""
    return replace(Game.at(imagined(view)), unseen=view.unseen)
