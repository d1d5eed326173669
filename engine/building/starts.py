"""Any position as the `start` of a record: the piles are listed, and every other card is home."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from engine.building.rules import BuildingRules
from engine.errors import BadRecordError, quoted
from engine.notation.fields import as_text, redeals_of, text_of, with_keys
from engine.rules.cards import RANK_LETTERS, Card, Cards, format_cards, parse_cards
from engine.rules.moves import Pile
from engine.rules.position import Column, Position, some_of
from engine.wording import Phrase

_KEYS = ("columns", "stock", "waste", "reserve", "cells", "redeals_left", "base")


def read_start(rules: BuildingRules, start: Mapping[str, object]) -> Position[BuildingRules]:
    start = with_keys(start, _KEYS)
    if not isinstance(listed_columns := start.get("columns"), list):
        raise BadRecordError(Phrase("position.shape"))
    if len(listed_columns) != len(rules.columns):
        raise BadRecordError(
            Phrase("position.columns", game=rules, n=len(rules.columns), found=len(listed_columns))
        )
    cells = _cells(rules, start.get("cells"))
    columns = tuple(_column(as_text(text, "columns"), at) for at, text in enumerate(listed_columns, 1))
    stock, waste, reserve = (_pile(rules, start, pile) for pile in (Pile.STOCK, Pile.WASTE, Pile.RESERVE))
    listed = Counter(stock + waste + reserve + tuple(card for down, up in columns for card in down + up))
    listed.update(filter(None, cells))
    base = _base(rules, start)
    return Position(
        rules,
        columns,
        _foundations(rules, listed, base),
        stock,
        waste,
        reserve,
        redeals_of(rules, start),
        base,
        cells,
    )


def write_start(position: Position[BuildingRules]) -> dict[str, object]:
    columns = [f"{format_cards(down)} | {format_cards(up)}".lstrip(" |") for down, up in position.columns]
    start: dict[str, object] = {"columns": columns}
    if position.cells:
        start["cells"] = [str(card or "") for card in position.cells]
    if position.rules.wrap:
        start["base"] = RANK_LETTERS[position.base - 1]
    return start


def _column(text: str, number: int) -> Column:
    down, _, up = text.rpartition("|")
    column = Column(parse_cards(down), parse_cards(up))
    if column.down and not column.up:
        raise BadRecordError(Phrase("position.face-down", column=number))
    return column


def _pile(rules: BuildingRules, start: Mapping[str, object], pile: Pile) -> Cards:
    cards = parse_cards(text_of(start, pile.name.lower(), ""))
    if cards and not rules.has(pile):
        raise BadRecordError(Phrase("rule.no-pile", game=rules, pile=pile))
    return cards


def _cells(rules: BuildingRules, texts: object) -> tuple[Card | None, ...]:
    """Those that a short list leaves out are free."""
    if not texts:
        return (None,) * rules.cells
    if not rules.cells:
        raise BadRecordError(Phrase("position.no-cells", game=rules))
    held = [parse_cards(as_text(text or "", "cells")) for text in texts] if isinstance(texts, list) else None
    if held is None or len(held) > rules.cells or any(len(cards) > 1 for cards in held):
        raise BadRecordError(Phrase("position.cells", n=rules.cells))
    return tuple(cards[0] if cards else None for cards in held) + (None,) * (rules.cells - len(held))


def _base(rules: BuildingRules, start: Mapping[str, object]) -> int:
    if start.get("base") is None:
        if rules.wrap:
            raise BadRecordError(Phrase("position.needs-base", game=rules))
        return rules.lowest_rank
    text = str(start["base"]).strip().upper().replace("10", "T")
    if len(text) != 1 or text not in RANK_LETTERS:
        raise BadRecordError(Phrase("position.not-a-rank", text=quoted(start["base"])))
    rank = RANK_LETTERS.index(text) + 1
    if rank != rules.lowest_rank and not rules.wrap:
        raise BadRecordError(Phrase("position.no-base", game=rules))
    return rank


def _foundations(rules: BuildingRules, listed: Counter[Card], base: int) -> tuple[int, ...]:
    """Build the cards that are not listed into foundations, each as high as it goes."""
    if surplus := listed - Counter(rules.pack):
        raise BadRecordError(Phrase("position.surplus", game=rules, cards=some_of(surplus)))
    home = Counter(rules.pack) - listed
    heights = []
    for suit in rules.foundation_suits:
        order = (Card(rules.rank_at(step + 1, base), suit) for step in range(rules.ranks))
        built = list(takewhile(home.__contains__, order))
        if rules.whole_runs_home and len(built) < rules.ranks:
            built = []
        home -= Counter(built)
        heights.append(len(built))
    if home:
        raise BadRecordError(
            Phrase(
                "position.broken-runs" if rules.whole_runs_home else "position.not-home", cards=some_of(home)
            )
        )
    return tuple(heights)
