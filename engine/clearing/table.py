"""The table of a game that clears, for the front ends."""

from engine.clearing.rules import ClearingRules
from engine.table import Guide, Place, Stock, Table, Waste, pass_phrase
from engine.view import View
from engine.wording import Phrase, rank_phrase

_FANNED = 9  # of the waste's cards, where those under its top come back into play


def table(view: View[ClearingRules]) -> Table:
    rules = view.rules
    places = tuple(
        Place(across, down, False, laid.card, laid.free) if laid else Place(across, down, True, None, False)
        for (across, down), laid in zip(rules.places, view.layout, strict=True)
    )
    stock_top = view.seen_stock[0] if rules.pairs and view.stock else None
    return Table(
        stock=Stock(view.stock, view.can_redeal, stock_top),
        waste=Waste(view.waste, rules.draw, _FANNED if rules.pairs else 1),
        places=places,
        passes=None if rules.passes == 1 else pass_phrase(view),
        reminder=_reminder(rules),
    )


def _reminder(rules: ClearingRules) -> Phrase:
    if rules.pairs:
        return Phrase("picture.pairs", jack=rank_phrase(11), queen=rank_phrase(12), king=rank_phrase(13))
    key = "picture.neighbours" if rules.round_the_corner else "picture.no-corner"
    return Phrase(key, king=rank_phrase(13), ace=rank_phrase(1))


def guide(rules: ClearingRules) -> Guide:
    """It has no legend, since the table itself says the rule."""
    return Guide("cleared", Phrase("typed.pair-example" if rules.pairs else "typed.card-example"))


def copies_deal(view: View[ClearingRules], deal: View[ClearingRules]) -> bool:
    """Whether at least half of the cards that the deal shows have their rank in the same place here."""
    ranks = [place.card.rank if place and place.card else None for place in view.layout]
    shown = [
        (rank, place.card.rank)
        for rank, place in zip(ranks, deal.layout, strict=False)
        if place and place.card
    ]
    alike = [rank for rank, dealt in shown if rank == dealt]
    return bool(shown) and 2 * len(alike) >= len(shown)
