"""What each press is called. A label names the cards, and their places only where twins need it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from engine.building.rules import BuildingRules
from engine.choices import Choice, Kind, StockCost
from engine.notation.captions import target_of
from engine.rules.cards import Card
from engine.rules.moves import Pile
from engine.view import View
from engine.wording import Phrase


def labels(view: View[BuildingRules], offered: Sequence[Choice], name_all_twins: bool) -> dict[str, Phrase]:
    """A different label for each choice, by its key."""
    by_cards: dict[Hashable, list[Choice]] = defaultdict(list)
    for choice in offered:
        by_cards[choice.kind, choice.play.cards[:1], target_of(choice.play)].append(choice)
    twins = _twins(view) if name_all_twins else set()
    return {choice.key: _label(view, choice, alike, twins) for alike in by_cards.values() for choice in alike}


def _twins(view: View[BuildingRules]) -> set[Card]:
    """The cards that lie on the table twice."""
    shown = Counter(view.waste[-1:])
    shown.update(card for column in view.columns for card in column.up)
    return {card for card, count in shown.items() if count > 1}


def _label(view: View[BuildingRules], choice: Choice, alike: Sequence[Choice], twins: set[Card]) -> Phrase:
    """`alike` are the choices that move the same card onto the same card, this one among them."""
    if choice.kind is Kind.ALL_HOME:
        return Phrase("label.all-home", n=len(choice.cards))
    play = choice.play
    source = _source(choice, alike, twins)
    has_other_targets = len({other.play.move.target for other in alike}) > 1
    place: Phrase | str = ""
    if has_other_targets or play.onto in twins:
        place = Phrase("label.at-column", column=(play.move.target or 0) + 1)
    card: Card | Phrase = play.cards[0]
    if choice.cost and any(other.cost and other.cost.draws < choice.cost.draws for other in alike):
        card = Phrase("label.other-twin", card=card)
    label = Phrase("label.move", card=card, source=source, target=target_of(play), place=place)

    if choice.kind is Kind.CHAIN:
        return Phrase("label.chain", move=label, n=len(choice.cards))
    return _with_cost(view, label, choice.cost) if choice.cost else label


def _with_cost(view: View[BuildingRules], move: Phrase, cost: StockCost) -> Phrase:
    """A fetch, with the pass that it begins and the cards that it passes over."""
    if cost.redeals:
        start = _new_pass(view)
        if cost.buried:
            return Phrase("label.pass-bury", n=cost.buried, move=move)
        return Phrase(
            "label.pass-skip" if cost.skipped else "label.pass", start=start, n=cost.skipped, move=move
        )
    if cost.buried:
        return Phrase("label.bury", n=cost.buried, move=move)
    if cost.draws == 1 or not cost.skipped:
        return Phrase("label.fetch", draw=view.draw, move=move)
    return Phrase("label.skip", n=cost.skipped, move=move)


def _new_pass(view: View[BuildingRules]) -> Phrase:
    if view.redeals_left == 1:
        return Phrase("label.last-pass")
    if view.redeals_left is None or view.rules.passes is None:
        return Phrase("label.new-pass")
    return Phrase("label.numbered-pass", n=view.rules.passes - view.redeals_left + 1)


def _source(choice: Choice, alike: Sequence[Choice], twins: set[Card]) -> Phrase | str:
    """Where the card comes from, if that needs saying."""
    move = choice.play.move
    rivals = [other.play.move for other in alike if other.play.move.source is not Pile.FOUNDATION]
    has_other_sources = len({(rival.source, rival.place) for rival in rivals}) > 1
    is_a_twin = choice.play.cards[0] in twins and choice.kind is not Kind.FETCH
    if has_other_sources or is_a_twin or move.source is Pile.FOUNDATION:
        return Phrase(f"label.at-{move.source.name.lower()}", column=move.place + 1)
    return ""
