"""The table of a game that builds, for the front ends."""

from collections.abc import Iterator
from enum import Enum

from engine.building.presses.drawing import playable_cards
from engine.building.rules import BuildingRules, Gap
from engine.rules.cards import Card, Cards
from engine.rules.moves import Pile
from engine.search.unseen import visible_table
from engine.table import Coming, ComingCard, Foundation, Guide, Reserve, Stock, Table, Waste, pass_phrase
from engine.view import View
from engine.wording import Phrase, has_words, rank_phrase, verbatim


def table(view: View[BuildingRules]) -> Table:
    rules = view.rules
    packets = view.deals_left if rules.deal_to_columns else 1
    return Table(
        stock=Stock(view.stock, view.can_redeal, packets=packets) if rules.has(Pile.STOCK) else None,
        waste=Waste(view.waste, rules.draw, rules.draw) if rules.has(Pile.WASTE) else None,
        coming=_coming(view),
        reserve=Reserve(view.reserve, view.reserve_top) if rules.reserve else None,
        cells=view.cells,
        foundations=tuple(map(Foundation, rules.foundation_suits, view.foundations)),
        base_rank=view.base if rules.wrap or view.base != 1 else None,
        base_is_dealt=rules.wrap,
        finished_runs=view.home // rules.ranks if rules.whole_runs_home else None,
        columns=view.columns,
        gap_rank=rules.highest_rank if rules.gap is Gap.KING else None,
        passes=_passes(view),
    )


def _coming(view: View[BuildingRules]) -> Coming | None:
    """The seen stock, in the order in which it will come. None in a game without a stock."""
    rules = view.rules
    if not rules.has(Pile.STOCK):
        return None
    if rules.deal_to_columns:  # such cards land where they are dealt
        return Coming(tuple(ComingCard(card, True, False) for card in view.seen_stock), view.unseen, None, 0)
    playable = playable_cards(visible_table(view), view.seen_stock + view.waste)
    this_pass = _one_pass(view.seen_stock, view.stock, rules.draw, playable)
    most = len(rules.pack) - sum(rules.columns) - rules.reserve
    if view.redeals_left == 0:
        buried = tuple(ComingCard(card, True, card in playable) for card in reversed(view.waste))
        return Coming(this_pass, view.unseen, None, most, buried)
    next_pass = _one_pass(view.waste, len(view.waste) + view.stock, rules.draw, playable)
    return Coming(this_pass, view.unseen, next_pass, most)


def _one_pass(first_cards: Cards, size: int, draw: int, playable: set[Card]) -> tuple[ComingCard, ...]:
    """The first cards of a pass of `size` cards."""
    found = []
    for number, card in enumerate(first_cards, 1):
        comes_up = number % draw == 0 or number == size
        found.append(ComingCard(card, comes_up, comes_up and card in playable))
    return tuple(found)


def _passes(view: View[BuildingRules]) -> Phrase | None:
    if not view.rules.has(Pile.STOCK):
        return None
    return Phrase("scene.deals-left", n=view.deals_left) if view.rules.deal_to_columns else pass_phrase(view)


def guide(rules: BuildingRules) -> Guide:
    legend = dict([*_stock_and_cells(rules), _foundations(rules)])
    legend["guide.columns"] = _rule(f"guide.building-{rules.build.name.lower()}", rules.build)
    moving = _rule(f"moving.{rules.together.name.lower()}", rules.together)
    legend["guide.moving"] = Phrase("moving.room") if rules.cells else moving
    takes = _rule(f"guide.takes-{rules.gap.name.lower()}", rules.gap)
    legend["guide.gap"] = Phrase("guide.refilled") if rules.reserve else takes

    small_print = [Phrase("line.borrow" if rules.borrow else "line.stays")]
    if rules.borrow and rules.gap is Gap.ANY:
        small_print.append(Phrase("rule.gap-from-home"))
    example = Phrase("typed.cell-example" if rules.cells else "typed.example")
    return Guide("home", example, legend, tuple(small_print))


def _rule(key: str, value: Enum) -> Phrase:
    """A rule that has no message yet is worded by its own value."""
    return Phrase(key) if has_words(key) else verbatim(value.value.capitalize())


def _stock_and_cells(rules: BuildingRules) -> Iterator[tuple[str, Phrase]]:
    if rules.deal_to_columns:
        yield "guide.stock", Phrase("guide.deals")
    elif rules.has(Pile.STOCK):
        key = "guide.draws" if rules.passes else "guide.unlimited"
        yield "guide.stock", Phrase(key, draw=rules.draw, n=rules.passes)
    if rules.cells:
        yield "guide.cells", Phrase("guide.hold")


def _foundations(rules: BuildingRules) -> tuple[str, Phrase]:
    if rules.whole_runs_home:
        return "guide.runs", Phrase("guide.whole-runs")
    if rules.wrap:
        return "guide.foundations", Phrase("guide.from-base")
    return "guide.foundations", Phrase("guide.from-lowest", rank=rank_phrase(rules.lowest_rank))


def copies_deal(view: View[BuildingRules], deal: View[BuildingRules]) -> bool:
    """Whether the columns show the same cards in any order, or a third of those dealt still lie so."""
    shown = [column.up for column in view.columns]
    dealt = [column.up for column in deal.columns]
    if sorted(filter(None, shown)) == sorted(filter(None, dealt)):
        return True
    kept = [max(_common_start(cards, other) for other in shown) for cards in dealt]
    return 3 * sum(count for count in kept if count > 1) >= sum(map(len, dealt))


def _common_start(one: Cards, other: Cards) -> int:
    """How many cards two columns begin with alike."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count
