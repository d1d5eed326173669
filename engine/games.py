"""The table of games. It is the only place where a game is known by its name."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from babel.lists import format_list

from engine import house_rules
from engine.building.rules import Build, BuildingRules, Gap, Together
from engine.clearing.rules import ClearingRules
from engine.errors import UnknownGameError, quoted
from engine.rules.spec import Level, Rules
from engine.wording import Phrase, as_typed, locale, say, synonyms

TWO_DECKS = "SHDC" * 2


def _stairs(columns: int) -> tuple[int, ...]:
    """One card in the first column, two in the second, and so on."""
    return tuple(range(1, columns + 1))


def _klondike_kin(game: str, name: str, columns: int, **rules: Any) -> BuildingRules:
    return BuildingRules(game, name, _stairs(columns), takes_house_rules=True, **rules)


def _spider(suits: str, suits_in_words: str, *aliases: str) -> BuildingRules:
    return BuildingRules(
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


def _clearing(game: str, name: str, places: Iterable[tuple[int, int]], **rules: Any) -> ClearingRules:
    return ClearingRules(game, name, tuple(places), minutes=3, **rules)


def _in_rows(*rows: Iterable[int]) -> list[tuple[int, int]]:
    """Places, from how far across each card of each row lies."""
    return [(across, down) for down, row in enumerate(rows) for across in row]


_PYRAMID = _in_rows(*(range(6 - row, 7 + row, 2) for row in range(7)))
_THREE_PEAKS = _in_rows((3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2))
_SEVEN_COLUMNS = [(2 * column, down) for column in range(7) for down in range(5)]

_ROWS: tuple[Rules, ...] = (
    _klondike_kin(
        "harp",
        "Harp",
        9,
        suits=TWO_DECKS,
        together=Together.KING_RUN,
        passes=3,
        opening_draw=True,
        on_easy="passes=unlimited",
        aliases=("Harfe",),
        summary="Two decks, and cards move one at a time.",
    ),
    _klondike_kin(
        "short-harp",
        "Short Harp",
        7,
        suits=TWO_DECKS,
        together=Together.KING_RUN,
        passes=2,
        opening_draw=True,
        lowest_rank=8,
        ranks=6,
        minutes=5,
        summary="Harp with 48 cards, for a coffee break.",
    ),
    _klondike_kin(
        "big-harp",
        "Big Harp",
        10,
        suits=TWO_DECKS,
        draw=3,
        passes=3,
        summary="Two decks. Runs move together, and you draw three.",
    ),
    _klondike_kin(
        "endless-harp",
        "Endless Harp",
        10,
        suits=TWO_DECKS,
        draw=3,
        summary="Big Harp, with no limit on passes.",
    ),
    _klondike_kin(
        "gargantua",
        "Gargantua",
        9,
        suits=TWO_DECKS,
        passes=2,
        summary="Klondike with two decks and only two passes.",
    ),
    _klondike_kin(
        "double-1",
        "Double Solitaire (draw 1)",
        9,
        suits=TWO_DECKS,
        aliases=("Double Solitaire", "Double Klondike", "Double"),
        summary="Klondike with two decks.",
    ),
    _klondike_kin(
        "double-3",
        "Double Solitaire (draw 3)",
        9,
        suits=TWO_DECKS,
        draw=3,
        aliases=("Double Solitaire 3", "Double Klondike 3"),
        summary="Klondike with two decks, drawing three.",
    ),
    _klondike_kin(
        "klondike-1",
        "Klondike (draw 1)",
        7,
        minutes=5,
        aliases=("Solitaire", "Klondike", "Patience", "Classic", "Solitaire draw 1", "Solitaire 1"),
        summary="The classic, with one deck.",
    ),
    _klondike_kin(
        "klondike-3",
        "Klondike (draw 3)",
        7,
        draw=3,
        minutes=5,
        aliases=("Solitaire draw 3", "Solitaire 3", "Solitaire turn 3", "Klondike turn 3"),
        summary="The classic, with one deck, drawing three.",
    ),
    BuildingRules(
        "forty-thieves",
        "Forty Thieves",
        (4,) * 10,
        suits=TWO_DECKS,
        all_face_up=True,
        build=Build.SUIT,
        together=Together.SINGLE,
        gap=Gap.ANY,
        passes=1,
        borrow=False,
        aliases=("40 Thieves", "Napoleon at St Helena", "Big Forty"),
        summary="A hard game: two decks, built by suit, in one pass.",
    ),
    BuildingRules(
        "canfield",
        "Canfield",
        (1,) * 4,
        all_face_up=True,
        gap=Gap.ANY,
        draw=3,
        borrow=False,
        reserve=13,
        wrap=True,
        aliases=("Demon",),
        minutes=5,
        summary="One deck, four columns and a reserve.",
    ),
    _spider("S", "one suit", "Spider", "Spider Solitaire", "Spider 1 suit"),
    _spider("SH", "two suits", "Spider 2 suits"),
    _spider("SHDC", "four suits", "Spider 4 suits"),
    BuildingRules(
        "freecell",
        "FreeCell",
        (7, 7, 7, 7, 6, 6, 6, 6),
        all_face_up=True,
        gap=Gap.ANY,
        passes=1,
        borrow=False,
        cells=4,
        microsoft_numbers=True,
        minutes=5,
        summary="Every card is face up, and four cells can hold one each.",
    ),
    _clearing(
        "pyramid",
        "Pyramid",
        _PYRAMID,
        all_face_up=True,
        pairs=True,
        passes=3,
        summary="Remove pairs that add up to 13.",
    ),
    _clearing(
        "tripeaks",
        "TriPeaks",
        _THREE_PEAKS,
        passes=1,
        opening_draw=True,
        round_the_corner=True,
        aliases=("Three Peaks", "Triple Peaks"),
        summary="Clear three peaks by playing one rank up or down.",
    ),
    _clearing(
        "golf",
        "Golf",
        _SEVEN_COLUMNS,
        all_face_up=True,
        passes=1,
        opening_draw=True,
        summary="Clear seven columns by playing one rank up or down.",
    ),
)

_BY_ID = {rules.id: rules for rules in _ROWS}

GAMES: Mapping[str, Rules] = MappingProxyType(_BY_ID)
_MOST_OFFERED = 4  # games, for a name that fits none or several
DEFAULT_GAME = "harp"
SHORT_GAME = "short-harp"
"""The game that is offered to a player who has only a few minutes."""


@lru_cache(maxsize=1024)
def get_rules(game: str = DEFAULT_GAME, level: str = Level.NORMAL) -> Rules:
    """The rules at a level of a game's id, which house rules may follow: `harp+passes=4+gap=any`."""
    game_id, has_changes, changes = game.partition("+")
    row = GAMES.get(game_id.strip() if has_changes else game_id)
    if not row:
        raise UnknownGameError(Phrase("notation.no-game", text=quoted(game_id), known=tuple(GAMES)))
    if level not in tuple(Level):
        raise UnknownGameError(Phrase("notation.no-level", text=quoted(level), known=tuple(map(str, Level))))

    rules = replace(row, level=Level(level))
    if row.on_easy and level == Level.EASY:
        rules = house_rules.applied(rules, house_rules.read(row.on_easy))
    if not has_changes:
        return rules
    if not row.takes_house_rules:
        raise UnknownGameError(Phrase("house.not-taken", game=row))
    return house_rules.applied(rules, house_rules.read(changes))


def listed(rules: Rules) -> Rules:
    """The same game at the same level, without house rules."""
    return get_rules(rules.id, rules.level)


def is_listed(rules: Rules) -> bool:
    """Whether these are a row's own rules. Only such games are counted, ranked and reviewed."""
    return rules.id in GAMES and rules == listed(rules)


def house_rules_of(rules: Rules) -> dict[str, str]:
    """Those that change something at the game's level."""
    if rules.id not in GAMES:
        return {}
    usual = house_rules.values_of(listed(rules))
    return {name: value for name, value in house_rules.values_of(rules).items() if value != usual.get(name)}


@lru_cache(maxsize=1024)
def spelling_of(rules: Rules) -> str:
    """The one text that `get_rules` turns back into these rules. Raises UnknownGameError if there is none."""
    spelling = rules.id + house_rules.written(house_rules_of(rules))
    if rules.id not in GAMES or get_rules(spelling, rules.level) != rules:
        raise UnknownGameError(Phrase("house.no-spelling", game=rules))
    return spelling


def first_game_of_each_family() -> list[Rules]:
    firsts: dict[type[Rules], Rules] = {}
    for rules in GAMES.values():
        firsts.setdefault(type(rules), rules)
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
    """A game by any name that people use for it, such as "Solitaire". House rules may follow it."""
    name, plus, changes = name.partition("+")
    wanted = _wanted_name(name)
    found = search_games(name)
    if len(found) == 1 or (found and wanted in _names(found[0])):
        return get_rules(found[0].id + plus + changes, level)
    games = {known: rules for rules in GAMES.values() for known in _names(rules)}
    near = found or [games[known] for known in get_close_matches(wanted, games, 1)]
    if not wanted or not near:
        return get_rules(name, level)
    offered = format_list([say(rules.phrase) for rules in near[:_MOST_OFFERED]], "or", locale())
    raise UnknownGameError(Phrase("notation.near-game", text=quoted(name), games=offered))
