"""The table of a game that builds, for the front ends."""

from engine.building.coming import coming
from engine.rules.cards import Cards
from engine.rules.moves import Pile
from engine.rules.spec import Gap, Rules
from engine.table import Foundation, Guide, Reserve, Stock, Table, Waste, pass_phrase
from engine.view import View
from engine.wording import Phrase, rank_phrase


def table(view: View) -> Table:
    rules = view.rules
    packets = view.deals_left if rules.deal_to_columns else 1
    return Table(
        stock=Stock(view.stock, view.can_redeal, packets=packets) if rules.has(Pile.STOCK) else None,
        waste=Waste(view.waste, rules.draw, rules.draw) if rules.has(Pile.WASTE) else None,
        coming=coming(view),
        reserve=Reserve(view.reserve, view.reserve_top) if rules.reserve else None,
        cells=view.cells,
        foundations=tuple(map(Foundation, rules.foundation_suits, view.foundations)),
        base_rank=view.base if rules.wrap or view.base != 1 else None,
        finished_runs=view.home // rules.ranks if rules.whole_runs_home else None,
        columns=view.columns,
        gap_rank=rules.highest_rank if rules.gap is Gap.KING else None,
        passes=_passes(view),
    )


def _passes(view: View) -> Phrase | None:
    if not view.rules.has(Pile.STOCK):
        return None
    return Phrase("scene.deals-left", n=view.deals_left) if view.rules.deal_to_columns else pass_phrase(view)


def guide(rules: Rules) -> Guide:
    moving = "moving.room" if rules.cells else f"moving.{rules.together.name.lower()}"
    gap = "guide.refilled" if rules.reserve else f"guide.takes-{rules.gap.name.lower()}"
    legend = (
        _stock_or_cells(rules),
        _foundations(rules),
        (Phrase("guide.columns"), Phrase(f"guide.building-{rules.build.name.lower()}")),
        (Phrase("guide.moving"), Phrase(moving)),
        (Phrase("guide.gap"), Phrase(gap)),
    )
    return Guide("home", Phrase("typed.cell-example" if rules.cells else "typed.example"), legend)


def _stock_or_cells(rules: Rules) -> tuple[Phrase, Phrase]:
    if rules.cells:
        return Phrase("guide.cells"), Phrase("guide.hold")
    if rules.deal_to_columns:
        return Phrase("guide.stock"), Phrase("guide.deals")
    return Phrase("guide.stock"), Phrase(
        "guide.draws" if rules.passes else "guide.unlimited", draw=rules.draw, n=rules.passes
    )


def _foundations(rules: Rules) -> tuple[Phrase, Phrase]:
    if rules.whole_runs_home:
        return Phrase("guide.runs"), Phrase("guide.whole-runs")
    if rules.wrap:
        return Phrase("guide.foundations"), Phrase("guide.from-base")
    return Phrase("guide.foundations"), Phrase("guide.from-lowest", rank=rank_phrase(rules.lowest_rank))


def copies_deal(view: View, deal: View) -> bool:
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
