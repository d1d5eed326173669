"""Proved deals that ship with the package, so that a new game never waits for a search."""

import lzma
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import resources

from engine.errors import EngineError
from engine.games import GAMES, get_rules
from engine.house_rules import allows_as_much
from engine.rules.cards import Card, Cards
from engine.rules.moves import format_moves, parse_moves
from engine.rules.shuffles import Deal, shuffle
from engine.rules.spec import Level, Rules

__all__ = ["entry", "find", "size"]


def size(rules: Rules) -> int:
    """How many deals there are for this game and level. House rules that only allow more have them too."""
    return _size(file_name(rules)) if _wins_here_too(rules, rules.level) else 0


def entry(rules: Rules, index: int) -> Deal:
    """A deal and its winning line. Indexes count from 0."""
    if not 0 <= index < size(rules):
        raise EngineError(f"{rules.name} has {size(rules)} {rules.level} deals; there is no deal {index}.")
    return _read_row(rules, _rows(file_name(rules))[index])


def find(rules: Rules, deck: Cards) -> Deal | None:
    """The entry with this deck, if there is one."""
    for index, row in enumerate(_rows(file_name(rules)) if size(rules) else ()):
        if _read_deck(rules, row.partition(b"\t")[0].decode("ascii"))[0] == deck:
            return entry(rules, index)
    return None


def numbered(rules: Rules, number: int) -> Deal:
    """The plain shuffle of this number, with a winning line if it is an entry of any level."""
    start = b"#%d\t" % number
    for level in Level:
        if _wins_here_too(rules, level):
            for row in _rows(file_name(get_rules(rules.id, level))):
                if row.startswith(start):
                    return _read_row(rules, row)
    return Deal(shuffle(rules, number), number)


def file_name(rules: Rules) -> str:
    return f"{rules.id}.{rules.level}.xz"


def pack(deals: Iterable[Deal]) -> bytes:
    """A catalogue file. Each row has a deal number or a deck, then a tab and the line."""
    text = "".join(f"{_deck_text(deal)}\t{format_moves(deal.line)}\n" for deal in deals)
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 20, "lc": 4, "pb": 0}]
    return lzma.compress(text.encode("ascii"), filters=filters)


def _deck_text(deal: Deal) -> str:
    return "".join(map(str, deal.deck)) if deal.number is None else f"#{deal.number}"


def unpack(rules: Rules, data: bytes) -> list[Deal]:
    return [_read_row(rules, row) for row in lzma.decompress(data).splitlines()]


def _wins_here_too(rules: Rules, level: Level) -> bool:
    """Whether the lines that are listed for the game's id at a level also win under these rules."""
    return rules.id in GAMES and allows_as_much(rules, get_rules(rules.id, level))


@cache
def _size(name: str) -> int:
    return len(_rows(name))


@lru_cache(maxsize=8)
def _rows(name: str) -> list[bytes]:
    file = resources.files("assets") / "catalogue" / name
    return lzma.decompress(file.read_bytes()).splitlines() if file.is_file() else []


def _read_row(rules: Rules, row: bytes) -> Deal:
    cards, line = row.decode("ascii").split("\t")
    return Deal(*_read_deck(rules, cards), parse_moves(line))


def _read_deck(rules: Rules, text: str) -> tuple[Cards, int | None]:
    if text.startswith("#"):
        return shuffle(rules, int(text[1:])), int(text[1:])
    return tuple(Card.parse(text[at : at + 2]) for at in range(0, len(text), 2)), None
