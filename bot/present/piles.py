"""A table in words, a sentence for each pile."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from engine.scene import Scene
from engine.table import Coming, Place, Stock, Table, Waste
from engine.wording import Phrase, rank_phrase

_EMPTY = Phrase("scene.empty")


def pile_phrases(scene: Scene) -> Iterator[Phrase]:
    table = scene.table
    is_puzzle = scene.par is not None
    if is_puzzle and scene.view.stock:
        yield Phrase("scene.stock-shown", cards=scene.view.seen_stock)
    elif table.stock:
        yield _stock(table.stock)
    if table.waste:
        yield _waste(table.waste, whole=is_puzzle)
    if reserve := table.reserve:
        yield Phrase(
            "scene.reserve" if reserve.size else "scene.no-reserve", card=reserve.top, n=reserve.size
        )
    if any(table.cells):
        yield Phrase("scene.cells", cards=tuple(card or Phrase("scene.free") for card in table.cells))
    elif table.cells:
        yield Phrase("scene.free-cells", n=len(table.cells))
    if table.foundations:
        yield _foundations(table)
    if table.places:
        yield from _places(table.places)
    for number, (down, up) in enumerate(table.columns, 1):
        if up:
            yield Phrase("scene.column-down" if down else "scene.column", column=number, n=down, cards=up)
    if gaps := tuple(number for number, column in enumerate(table.columns, 1) if not column.up):
        yield Phrase("scene.gaps", columns=gaps, n=len(gaps))


def _stock(stock: Stock) -> Phrase:
    if stock.top:
        return Phrase("scene.stock-top", n=stock.size, card=stock.top)
    return Phrase("scene.stock-redeal" if stock.can_redeal else "scene.stock", n=stock.size or _EMPTY)


def _waste(waste: Waste, *, whole: bool) -> Phrase:
    shown = waste.cards if whole else waste.cards[-waste.of_last_draw :]
    if len(shown) > 1:
        return Phrase("scene.waste-fan", card=shown[-1], under=tuple(reversed(shown[:-1])))
    return Phrase("scene.waste", card=shown or _EMPTY)


def _foundations(table: Table) -> Phrase:
    if table.finished_runs is not None:
        return Phrase("scene.runs", n=table.finished_runs, of=len(table.foundations))
    tops = tuple(top for _, top in table.foundations if top) or _EMPTY
    if table.base_rank:
        return Phrase("scene.home-base", cards=tops, rank=rank_phrase(table.base_rank))
    return Phrase("scene.home", cards=tops)


def _places(places: Sequence[Place]) -> Iterator[Phrase]:
    """By columns where the cards lie straight on one another, and else by rows."""
    in_columns = all(place.across % 2 == 0 for place in places)
    # Where covered cards lie face down, or in columns, it goes without saying which are free.
    marks_free = not in_columns and any(place.card and not place.is_free for place in places)
    lines = groupby(places, lambda place: place.across if in_columns else place.down)
    for number, (_, grouped) in enumerate(lines, 1):
        line = list(grouped)
        cards = tuple(place.card for place in line if place.card)
        if in_columns and cards:
            yield Phrase("scene.column", column=number, cards=cards)
        elif not all(place.is_empty for place in line):
            yield Phrase("scene.row", n=number, cards=tuple(_in_a_row(line, marks_free)))


def _in_a_row(places: Sequence[Place], marks_free: bool) -> Iterator[Hashable]:
    """Each face-up card, and between them how many places are empty or face down."""
    for (is_empty, has_card), run in groupby(places, lambda place: (place.is_empty, bool(place.card))):
        if not has_card:
            yield Phrase("scene.gone" if is_empty else "scene.face-down", n=len(list(run)))
            continue
        for place in run:
            yield Phrase("scene.free-card", card=place.card) if marks_free and place.is_free else place.card


def playable_phrases(coming: Coming | None, most: int) -> list[Phrase]:
    """The first playable cards that drawing will bring, a sentence for each pass that has any."""
    if not coming:
        return []
    phrases = []
    for key, cards in (("scene.coming", coming.this_pass), ("scene.coming-next", coming.next_pass or ())):
        playable: list[Hashable] = [one.card for one in cards if one.playable]
        named = playable[:most]
        most -= len(named)
        if named and len(named) < len(playable):
            named.append(Phrase("step.more", n=len(playable) - len(named)))
        if named:
            phrases.append(Phrase(key, cards=tuple(named)))
    return phrases
