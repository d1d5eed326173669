"""The table of games, the only place where a game is known by its name, and their shuffles."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple

from engine.errors import EngineError, UnknownGameError, quoted
from engine.rules.cards import Card, Cards
from engine.rules.moves import Moves
from engine.rules.spec import Build, Gap, Level, Rules, Together
from engine.wording import Phrase, as_typed, english, say, synonyms

TWO_DECKS = "SHDC" * 2


def _stairs(columns: int) -> tuple[int, ...]:
    return tuple(range(1, columns + 1))


def _row(game: str, columns: tuple[int, ...], suits: str = "SHDC", **rules: Any) -> Rules:
    return Rules(game, english(f"game.{game}"), columns, suits, summary=english(f"summary.{game}"), **rules)


def _spider(suits: str, *aliases: str) -> Rules:
    return _row(
        f"spider-{len(suits)}", (6, 6, 6, 6, 5, 5, 5, 5, 5, 5), suits * (8 // len(suits)), build=Build.ANY,
        together=Together.SUIT_RUN, gap=Gap.ANY, passes=1, borrow=False, deal_to_columns=True,
        whole_runs_home=True, aliases=aliases, minutes=15,
    )  # fmt: skip


def _clearing(game: str, rows: Iterable[Iterable[int]], **rules: Any) -> Rules:
    places = tuple((across, down) for down, row in enumerate(rows) for across in row)
    return _row(game, (), family="clearing", places=places, borrow=False, **rules)


# fmt: off
_ROWS = (
    _row("harp", _stairs(9), TWO_DECKS, together=Together.KING_RUN, passes=3, opening_draw=True,
         aliases=("Harfe",)),
    _row("big-harp", _stairs(10), TWO_DECKS, draw=3, passes=3),
    _row("endless-harp", _stairs(10), TWO_DECKS, draw=3),
    _row("gargantua", _stairs(9), TWO_DECKS, passes=2),
    _row("double-1", _stairs(9), TWO_DECKS, aliases=("Double Solitaire", "Double Klondike", "Double")),
    _row("double-3", _stairs(9), TWO_DECKS, draw=3, aliases=("Double Solitaire 3", "Double Klondike 3")),
    _row("klondike-1", _stairs(7), minutes=5,
         aliases=("Solitaire", "Klondike", "Patience", "Classic", "Solitaire draw 1", "Solitaire 1")),
    _row("klondike-3", _stairs(7), draw=3, minutes=5,
         aliases=("Solitaire draw 3", "Solitaire 3", "Solitaire turn 3", "Klondike turn 3")),
    _row("forty-thieves", (4,) * 10, TWO_DECKS, all_face_up=True, build=Build.SUIT, together=Together.SINGLE,
         gap=Gap.ANY, passes=1, borrow=False, aliases=("40 Thieves", "Napoleon at St Helena", "Big Forty")),
    _row("canfield", (1,) * 4, all_face_up=True, gap=Gap.ANY, draw=3, borrow=False, reserve=13, wrap=True,
         aliases=("Demon",), minutes=5),
    _spider("S", "Spider", "Spider Solitaire", "Spider 1 suit"),
    _spider("SH", "Spider 2 suits"),
    _spider("SHDC", "Spider 4 suits"),
    _row("freecell", (7, 7, 7, 7, 6, 6, 6, 6), all_face_up=True, gap=Gap.ANY, passes=1, borrow=False, cells=4,
         microsoft_numbers=True, minutes=5),
    _clearing("pyramid", (range(6 - row, 7 + row, 2) for row in range(7)), all_face_up=True, pairs=True,
              passes=3, minutes=3),
    _clearing("tripeaks", ((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2)), passes=1,
              opening_draw=True, round_the_corner=True, minutes=3, aliases=("Three Peaks", "Triple Peaks")),
    _row("golf", (), family="clearing", places=tuple((2 * x, y) for x in range(7) for y in range(5)),
         all_face_up=True, passes=1, opening_draw=True, borrow=False, minutes=3),
)
# fmt: on

_LEVEL_PASSES: dict[tuple[str, Level], int | None] = {("harp", Level.EASY): None}

GAMES: Mapping[str, Rules] = MappingProxyType({rules.id: rules for rules in _ROWS})
DEFAULT_GAME = "harp"


@cache
def get_rules(game: str = DEFAULT_GAME, level: str = Level.NORMAL) -> Rules:
    """The rules of a game id at a level."""
    if game not in GAMES:
        raise UnknownGameError(Phrase("notation.no-game", text=quoted(game), known=tuple(GAMES)))
    if level not in tuple(Level):
        raise UnknownGameError(Phrase("notation.no-level", text=quoted(level), known=tuple(map(str, Level))))
    rules = replace(GAMES[game], level=Level(level))
    return replace(rules, passes=_LEVEL_PASSES.get((game, rules.level), rules.passes))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", as_typed(name))


def _names(rules: Rules) -> list[str]:
    local = say(rules.phrase), *synonyms(f"alias.{rules.id}")
    return [_plain(name) for name in (rules.id, rules.name, *rules.aliases, *local)]


def search_games(text: str) -> list[Rules]:
    """The games with `text` in one of their names, an exact name first, and then the short ones."""
    wanted = _plain(text)
    found = [rules for rules in _ROWS if any(wanted in name for name in _names(rules))]
    return sorted(found, key=lambda rules: (wanted not in _names(rules), rules.minutes))


def find_game(name: str, level: str = Level.NORMAL) -> Rules:
    """A game by any name that people use for it, such as "Solitaire" or "big harp"."""
    found = search_games(name)
    sure = len(found) == 1 or (found and _plain(name) in _names(found[0]))
    return get_rules(found[0].id if sure else name, level)


MAX_DEAL_NUMBER = 2**53 - 1  # the largest whole number that Discord and JSON carry exactly
MICROSOFT_NUMBERS = 2**31
DECIDED = range(1, 32_001)
IMPOSSIBLE = 11_982
"""Of Microsoft's numbers: `python -m benchmarks.peers freecell` wins all of these but that one."""


class Deal(NamedTuple):
    deck: Cards
    number: int | None = None
    """Set when the deck is the plain shuffle of that number."""
    line: Moves = ()
    """Moves that win it, when they are known."""


# These shuffles are the same on every machine and Python version, for ever. Never change them.


def seeded_shuffle(rules: Rules, seed: bytes) -> Cards:
    """Fisher-Yates from the last card down, on 64-bit big-endian words of SHAKE-256 of the seed."""
    cards = list(rules.pack)
    stream = hashlib.shake_256(seed).digest(8 * len(cards))
    for last in range(len(cards) - 1, 0, -1):
        other = int.from_bytes(stream[8 * last : 8 * last + 8], "big") % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def _microsoft_shuffle(rules: Rules, state: int) -> Cards:
    """Its cards are dealt in rows, while a deck lists one column after the other."""
    # The suits' names are in the order that it starts from.
    pack = sorted(rules.pack, key=lambda card: (card.rank, card.suit.name))
    dealt = list[Card]()
    while pack:
        state = (214013 * state + 2531011) % MICROSOFT_NUMBERS
        index = (state >> 16) % len(pack)
        pack[index], pack[-1] = pack[-1], pack[index]
        dealt.append(pack.pop())
    width = len(rules.columns)
    return tuple(card for column in range(width) for card in dealt[column::width])


def shuffle(rules: Rules, number: int) -> Cards:
    """The plain shuffle with this deal number. Games with the same pack and numbering share them."""
    if not 0 <= number <= MAX_DEAL_NUMBER:
        raise EngineError(Phrase("notation.deal-number", most=str(MAX_DEAL_NUMBER)))
    if rules.microsoft_numbers and number < MICROSOFT_NUMBERS:
        return _microsoft_shuffle(rules, number)
    return seeded_shuffle(rules, b"harp-deal:%d" % number)
