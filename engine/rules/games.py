"""The table of games. It is the only place where a game is known by its name."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from types import MappingProxyType
from typing import Any

from babel.lists import format_list

from engine.errors import UnknownGameError, quoted
from engine.rules.spec import Build, Gap, Level, Rules, Together
from engine.wording import Phrase, as_typed, locale, say, synonyms

TWO_DECKS = "SHDC" * 2


def _stairs(columns: int) -> tuple[int, ...]:
    """One card in the first column, two in the second, and so on."""
    return tuple(range(1, columns + 1))


def _spider(suits: str, suits_in_words: str, *aliases: str) -> Rules:
    return Rules(
        id=f"spider-{len(suits)}",
        name=f"Spider ({suits_in_words})",
        summary=f"Build runs from King to Ace, in {suits_in_words}.",
        columns=(6, 6, 6, 6, 5, 5, 5, 5, 5, 5),
        suits=suits * (8 // len(suits)),
        build=Build.ANY,
        together=Together.SUIT_RUN,
        gap=Gap.ANY,
        passes=1,
        borrow=False,
        deal_to_columns=True,
        whole_runs_home=True,
        aliases=aliases,
        minutes=15,
    )


def _clearing(game: str, name: str, places: Iterable[tuple[int, int]], **rules: Any) -> Rules:
    return Rules(game, name, (), family="clearing", places=tuple(places), borrow=False, minutes=3, **rules)


def _in_rows(*rows: Iterable[int]) -> list[tuple[int, int]]:
    """Places, from how far across each card of each row lies."""
    return [(across, down) for down, row in enumerate(rows) for across in row]


_PYRAMID = _in_rows(*(range(6 - row, 7 + row, 2) for row in range(7)))
_THREE_PEAKS = _in_rows((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
_SEVEN_COLUMNS = [(2 * column, down) for column in range(7) for down in range(5)]

# fmt: off
_ROWS = (
    Rules("harp", "Harp", _stairs(9), TWO_DECKS, together=Together.KING_RUN, passes=3, opening_draw=True,
          aliases=("Harfe",), summary="Two decks, and cards move one at a time."),
    Rules("short-harp", "Short Harp", _stairs(7), TWO_DECKS, together=Together.KING_RUN, passes=2,
          opening_draw=True, lowest_rank=8, ranks=6, minutes=3,
          summary="Harp with 48 cards, for a coffee break."),
    Rules("big-harp", "Big Harp", _stairs(10), TWO_DECKS, draw=3, passes=3,
          summary="Two decks. Runs move together, and you draw three."),
    Rules("endless-harp", "Endless Harp", _stairs(10), TWO_DECKS, draw=3,
          summary="Big Harp, with no limit on passes."),
    Rules("gargantua", "Gargantua", _stairs(9), TWO_DECKS, passes=2,
          summary="Klondike with two decks and only two passes."),
    Rules("double-1", "Double Solitaire (draw 1)", _stairs(9), TWO_DECKS,
          aliases=("Double Solitaire", "Double Klondike", "Double"),
          summary="Klondike with two decks."),
    Rules("double-3", "Double Solitaire (draw 3)", _stairs(9), TWO_DECKS, draw=3,
          aliases=("Double Solitaire 3", "Double Klondike 3"),
          summary="Klondike with two decks, drawing three."),
    Rules("klondike-1", "Klondike (draw 1)", _stairs(7), minutes=5,
          aliases=("Solitaire", "Klondike", "Patience", "Classic", "Solitaire draw 1", "Solitaire 1"),
          summary="The classic, with one deck."),
    Rules("klondike-3", "Klondike (draw 3)", _stairs(7), draw=3, minutes=5,
          aliases=("Solitaire draw 3", "Solitaire 3", "Solitaire turn 3", "Klondike turn 3"),
          summary="The classic, with one deck, drawing three."),
    Rules("forty-thieves", "Forty Thieves", (4,) * 10, TWO_DECKS, all_face_up=True, build=Build.SUIT,
          together=Together.SINGLE, gap=Gap.ANY, passes=1, borrow=False,
          aliases=("40 Thieves", "Napoleon at St Helena", "Big Forty"),
          summary="A hard game: two decks, built by suit, in one pass."),
    Rules("canfield", "Canfield", (1,) * 4, all_face_up=True, gap=Gap.ANY, draw=3, borrow=False, reserve=13,
          wrap=True, aliases=("Demon",), minutes=5, summary="One deck, four columns and a reserve."),
    _spider("S", "one suit", "Spider", "Spider Solitaire", "Spider 1 suit"),
    _spider("SH", "two suits", "Spider 2 suits"),
    _spider("SHDC", "four suits", "Spider 4 suits"),
    Rules("freecell", "FreeCell", (7, 7, 7, 7, 6, 6, 6, 6), all_face_up=True, gap=Gap.ANY, passes=1,
          borrow=False, cells=4, microsoft_numbers=True, minutes=5,
          summary="Every card is face up, and four cells can hold one each."),
    _clearing("pyramid", "Pyramid", _PYRAMID, all_face_up=True, pairs=True, passes=3,
              summary="Remove pairs that add up to 13."),
    _clearing("tripeaks", "TriPeaks", _THREE_PEAKS, passes=1, opening_draw=True, round_the_corner=True,
              aliases=("Three Peaks", "Triple Peaks"),
              summary="Clear three peaks by playing one rank up or down."),
    _clearing("golf", "Golf", _SEVEN_COLUMNS, all_face_up=True, passes=1, opening_draw=True,
              summary="Clear seven columns by playing one rank up or down."),
)
# fmt: on

_PASSES_AT_LEVEL: dict[tuple[str, Level], int | None] = {("harp", Level.EASY): None}
_BY_ID = {rules.id: rules for rules in _ROWS}

GAMES: Mapping[str, Rules] = MappingProxyType(_BY_ID)
_MOST_OFFERED = 4  # games, for a name that fits none or several
DEFAULT_GAME = "harp"
SHORT_GAME = "short-harp"
"""The game that is offered to a player who has only a few minutes."""


@cache
def get_rules(game: str = DEFAULT_GAME, level: str = Level.NORMAL) -> Rules:
    """The rules of a game id at a level."""
    if game not in GAMES:
        raise UnknownGameError(Phrase("notation.no-game", text=quoted(game), known=tuple(GAMES)))
    if level not in tuple(Level):
        raise UnknownGameError(Phrase("notation.no-level", text=quoted(level), known=tuple(map(str, Level))))
    passes = _PASSES_AT_LEVEL.get((game, Level(level)), GAMES[game].passes)
    return replace(GAMES[game], level=Level(level), passes=passes)


def first_game_of_each_family() -> list[Rules]:
    firsts: dict[str, Rules] = {}
    for rules in GAMES.values():
        firsts.setdefault(rules.family, rules)
    return list(firsts.values())


def _letters_and_digits(name: str) -> str:
    return re.sub(r"[\W_]", "", as_typed(name))


def _names(rules: Rules) -> list[str]:
    """All that a game can be called, in English and in the current language."""
    local_names = say(rules.phrase), *synonyms(f"alias.{rules.id}")
    return [_letters_and_digits(name) for name in (rules.id, rules.name, *rules.aliases, *local_names)]


def _wanted_name(text: str) -> str:
    """What a text asks for. "Pyramid Solitaire" is Pyramid, while "Double Solitaire" keeps its word."""
    wanted = _letters_and_digits(text)
    if any(wanted in name for rules in GAMES.values() for name in _names(rules)):
        return wanted
    for word in synonyms("word.solitaire"):
        wanted = wanted.removeprefix(word).removesuffix(word) or wanted
    return wanted


def search_games(text: str) -> list[Rules]:
    """The games with `text` in one of their names: an exact name first, and then the quickest to play."""
    wanted = _wanted_name(text)
    found = [rules for rules in GAMES.values() if any(wanted in name for name in _names(rules))]
    return sorted(found, key=lambda rules: (wanted not in _names(rules), rules.minutes))


def find_game(name: str, level: str = Level.NORMAL) -> Rules:
    """A game by any name that people use for it, such as "Solitaire" or "big harp"."""
    wanted = _wanted_name(name)
    found = search_games(name)
    if len(found) == 1 or (found and wanted in _names(found[0])):
        return get_rules(found[0].id, level)
    games = {known: rules for rules in GAMES.values() for known in _names(rules)}
    near = found or [games[known] for known in get_close_matches(wanted, games, 1)]
    if not wanted or not near:
        return get_rules(name, level)
    offered = format_list([say(rules.phrase) for rules in near[:_MOST_OFFERED]], "or", locale())
    raise UnknownGameError(Phrase("notation.near-game", text=quoted(name), games=offered))
