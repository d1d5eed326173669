"""A FreeCell board as Freecell Solver and PySolFC write it."""

import re
from collections import Counter
from itertools import zip_longest

from engine.errors import BadRecordError, quoted
from engine.rules.cards import Card, Cards, parse_cards
from engine.rules.games import GAMES
from engine.rules.position import Column, Position, some_of
from engine.wording import Phrase, as_typed

_RULES = next(rules for rules in GAMES.values() if rules.microsoft_numbers)
_START = re.compile(r"\s*(?::|(?:foundations|founds|freecells|fc)\s*:|(?:10|[2-9atjqk])[shdc♠♥♦♣](?!\w))")
_HEADING = re.compile(r"\s*(foundations|founds|freecells|fc)\s*:(.*)")


def is_board(text: str) -> bool:
    return bool(_START.match(as_typed(text.lstrip()[:40])))


def read_board(text: str) -> tuple[Position, str]:
    """The position, and the lines that follow it."""
    lines = [line for line in as_typed(text).splitlines() if line.strip()]
    homes, cells = _foundations(""), _cells("")
    while lines and (heading := _HEADING.fullmatch(lines[0])):
        if heading[1].startswith("found"):
            homes = _foundations(heading[2])
        else:
            cells = _cells(heading[2])
        del lines[0]
    columns, rest = _columns(lines)
    have = Counter([*filter(None, cells), *(card for column in columns for card in column)])
    have.update(card for card in _RULES.pack if card.rank <= homes[card.suit])
    found = (("record.missing", Counter(_RULES.pack) - have), ("record.surplus", have - Counter(_RULES.pack)))
    if faults := tuple(Phrase(key, cards=some_of(cards)) for key, cards in found if cards):
        raise BadRecordError(Phrase("elsewhere.pack", faults=faults))
    piles = tuple(Column((), column) for column in columns)
    return Position(_RULES, piles, homes, redeals_left=0, cells=cells), "\n".join(rest)


def _foundations(text: str) -> tuple[int, ...]:
    heights = [0, 0, 0, 0]
    for word in text.replace(",", " ").split():
        if not (found := re.fullmatch(r"([shdc])-(10|[02-9atjqk])", word)):
            raise BadRecordError(Phrase("elsewhere.foundation", text=quoted(word)))
        heights["shdc".index(found[1])] = 0 if found[2] == "0" else Card.parse(found[2] + found[1]).rank
    return tuple(heights)


def _cells(text: str) -> tuple[Card | None, ...]:
    """Freecell Solver gives each cell four characters, and leaves a free one blank."""
    aligned = re.fullmatch(r"(?: {4}|  \w\w| 10\w)*", text.rstrip())
    words = [text[at : at + 4].strip() for at in range(0, len(text.rstrip()), 4)] if aligned else text.split()
    if len(words) > _RULES.cells:
        raise BadRecordError(Phrase("rule.cells", game=_RULES, n=_RULES.cells))
    cards = [None if word in ("", "-", "*") else Card.parse(word) for word in words]
    return (*cards, *[None] * (_RULES.cells - len(cards)))


def _columns(lines: list[str]) -> tuple[list[Cards], list[str]]:
    width, height = len(_RULES.columns), max(_RULES.columns)
    sizes = [len(line.replace(",", " ").split()) for line in lines[:width]]
    whole = len(lines) == height or sum(sizes[:height]) == len(_RULES.pack)
    if sizes[: height - 1] == [width] * (height - 1) and whole and ":" not in "".join(lines[:width]):
        rows = map(parse_cards, lines[:height])
        return [tuple(filter(None, cards)) for cards in zip_longest(*rows)][:width], lines[height:]
    if len(lines) < width:
        raise BadRecordError(Phrase("elsewhere.columns", n=len(lines)))
    return [parse_cards(line.strip().removeprefix(":")) for line in lines[:width]], lines[width:]
