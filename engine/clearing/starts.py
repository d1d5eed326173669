"""Any position as the `start` of a record: the places and piles are listed, and every other card is gone."""

from collections import Counter
from collections.abc import Mapping

from engine.clearing.laws import is_free
from engine.clearing.rules import ClearingRules
from engine.errors import BadRecordError
from engine.notation.fields import redeals_of, text_of, with_keys
from engine.rules.cards import Card, parse_cards
from engine.rules.position import Position, some_of
from engine.wording import Phrase


def read_start(rules: ClearingRules, start: Mapping[str, object]) -> Position[ClearingRules]:
    start = with_keys(start, ("layout", "stock", "waste", "redeals_left"))
    places = text_of(start, "layout").replace(",", " ").split()
    if len(places) != rules.goal:
        raise BadRecordError(Phrase("position.places", game=rules, n=rules.goal, found=len(places)))
    layout = tuple(None if word == "-" else Card.parse(word) for word in places)
    stock, waste = (parse_cards(text_of(start, name, "")) for name in ("stock", "waste"))
    if surplus := Counter(filter(None, layout + stock + waste)) - Counter(rules.pack):
        raise BadRecordError(Phrase("position.surplus", game=rules, cards=some_of(surplus)))
    position = Position(rules, (), (), stock, waste, redeals_left=redeals_of(rules, start), layout=layout)
    for at, card in enumerate(layout):
        if not (card or is_free(position, at)):
            raise BadRecordError(Phrase("position.hollow", n=at + 1))
    if not (waste or rules.pairs):
        raise BadRecordError(Phrase("position.needs-waste", game=rules))
    return position


def write_start(position: Position[ClearingRules]) -> dict[str, object]:
    return {"layout": " ".join(str(card or "-") for card in position.layout)}
