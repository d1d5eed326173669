"""A FreeCell board as Freecell Solver and PySolFC write it, or as a player copies it from the screen."""

import re
from collections import Counter
from itertools import islice, zip_longest

from engine.building.laws import run_length
from engine.building.rules import BuildingRules
from engine.errors import BadRecordError, quoted
from engine.game import Game
from engine.games import GAMES
from engine.notation.records import MAX_RECORD_CHARS
from engine.rules.cards import RANK_LETTERS, TYPED_CARD, Card, Cards
from engine.rules.position import Column, Position, pack_faults
from engine.wording import Phrase, as_typed, rank_phrase, say

_RULES = next(
    rules for rules in GAMES.values() if isinstance(rules, BuildingRules) and rules.microsoft_numbers
)
_WIDTH = len(_RULES.columns)
_HEIGHT = max(_RULES.columns)

_HEADING = re.compile(r"\s*(foundations|founds|freecells|fc)\s*:(.*)")
_LETTERED_RANKS = (1, 11, 12, 13)


def _is_board(text: str) -> bool:
    """Whether the text begins like a board, with a title above it or without."""
    lines = [as_typed(found[0]) for found in islice(re.finditer(r"\S[^\n]*", text), 2)]
    if not lines or lines[0].startswith(("{", "[")):
        return False
    return any(map(_begins_board, lines))


def read_game(text: str) -> tuple[Game[BuildingRules], str] | None:
    """The game of the board that a text begins with, as a deal if it is one, and the rest of the text."""
    if not (found := read_board(text)):
        return None
    start, rest = found
    if tuple(len(column.up) for column in start.columns) == start.rules.columns:
        return Game.start(start.rules, tuple(card for column in start.columns for card in column.up)), rest
    return Game.at(start), rest


def read_board(text: str) -> tuple[Position[BuildingRules], str] | None:
    """The position, and the lines that follow it. None if the text does not begin like a board."""
    if not _is_board(text):
        return None
    if len(text) > MAX_RECORD_CHARS:
        raise BadRecordError(Phrase("record.too-long", most=MAX_RECORD_CHARS))
    lines = as_typed(text).lstrip().splitlines()
    if not _begins_board(lines[0]):
        del lines[0]  # the title

    homes = _foundations("")
    cells = _cells("")
    while not lines[0].strip():
        del lines[0]
    while heading := _HEADING.fullmatch(next(filter(str.strip, lines), "")):
        if heading[1].startswith("found"):
            homes = _foundations(heading[2])
        else:
            cells = _cells(heading[2])
        del lines[: lines.index(heading[0]) + 1]

    in_cells = [card for card in cells if card]
    columns, rest = _columns(lines, len(_RULES.pack) - sum(homes) - len(in_cells))
    if any(_HEADING.fullmatch(line) for line in rest):  # a solver's output, with the board after each move
        raise BadRecordError(Phrase("record.unknown-text"))
    _check_pack([*in_cells, *(card for column in columns for card in column)], homes)
    position = Position(_RULES, tuple(Column((), up) for up in columns), homes, redeals_left=0, cells=cells)
    _check_shape(position)
    return position, "\n".join(rest)


def _begins_board(line: str) -> bool:
    first_word = re.match(r"\s*([^\s,]*)", line)
    assert first_word
    return bool(_HEADING.match(line)) or first_word[1].startswith(":") or _is_card(first_word[1])


def _in_our_letters(word: str) -> str:
    """`1c` is the Ace of clubs, and a court card may have the letter that this player is shown."""
    ranks = {as_typed(say(rank_phrase(rank))): RANK_LETTERS[rank - 1].lower() for rank in _LETTERED_RANKS}
    ranks["1"] = "a"
    return ranks.get(word[:-1], word[:-1]) + word[-1:]


def _is_card(word: str) -> bool:
    return bool(re.fullmatch(TYPED_CARD, _in_our_letters(word)))


def _card(word: str) -> Card:
    return Card.parse(_in_our_letters(word) if _is_card(word) else word)


def _words(line: str) -> list[str]:
    return line.strip().removeprefix(":").replace(",", " ").split()


def _cards(line: str) -> Cards:
    return tuple(map(_card, _words(line)))


def _foundations(text: str) -> tuple[int, ...]:
    heights = [0, 0, 0, 0]
    for word in _words(text):
        suit, _, rank = word.partition("-")
        if suit not in tuple("shdc") or not (rank == "0" or _is_card(rank + suit)):
            raise BadRecordError(Phrase("elsewhere.foundation", text=quoted(word)))
        heights["shdc".index(suit)] = 0 if rank == "0" else _card(rank + suit).rank
    return tuple(heights)


def _cells(text: str) -> tuple[Card | None, ...]:
    text = text.rstrip()
    # Freecell Solver gives each cell four characters, and leaves a free one blank.
    if re.fullmatch(r"(?: {4}|  \w\w| 10\w)*", text):
        words = [text[start : start + 4].strip() for start in range(0, len(text), 4)]
    else:
        words = text.split()
    if len(words) > _RULES.cells:
        raise BadRecordError(Phrase("rule.cells", game=_RULES, n=_RULES.cells))
    cards = [None if word in ("", "-", "*") else _card(word) for word in words]
    return (*cards, *[None] * (_RULES.cells - len(cards)))


def _columns(lines: list[str], card_count: int) -> tuple[list[Cards], list[str]]:
    """The eight columns, which hold so many cards if the board is sound, and the lines after them."""
    written = [line for line in lines if line.strip()]
    if _is_in_rows(written):
        rows = map(_cards, written[:_HEIGHT])
        columns = [tuple(filter(None, cards)) for cards in zip_longest(*rows)]
        return columns[:_WIDTH], written[_HEIGHT:]

    end = _end_of_columns(lines, card_count)
    column_lines = [line for line in lines[:end] if line.strip()]
    if len(column_lines) < _WIDTH:
        # Blank lines are empty columns where that makes eight. Those after the last card may be some too.
        while end < min(_WIDTH, len(lines)) and not lines[end].strip():
            end += 1
        if end > _WIDTH:
            raise BadRecordError(Phrase("elsewhere.blank-lines"))
        if end < _WIDTH:
            raise BadRecordError(Phrase("elsewhere.columns", n=end))
        column_lines = lines[:end]
    return list(map(_cards, column_lines)), lines[end:]


def _is_in_rows(lines: list[str]) -> bool:
    """Whether a deal is written as it looks on the screen: seven lines, of which six have eight cards."""
    sizes = [len(_words(line)) for line in lines[:_HEIGHT]]
    is_whole = len(lines) == _HEIGHT or sum(sizes) == len(_RULES.pack)
    has_colons = any(":" in line for line in lines[:_WIDTH])
    return sizes[: _HEIGHT - 1] == [_WIDTH] * (_HEIGHT - 1) and is_whole and not has_colons


def _end_of_columns(lines: list[str], card_count: int) -> int:
    """How many lines it takes to have eight columns written, or all the cards and any lone colons after."""
    end = 0
    columns = 0
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if columns == _WIDTH or (card_count <= 0 and not line.lstrip().startswith(":")):
            break
        end = number
        columns += 1
        card_count -= len(_words(line))
    return end


def _check_pack(on_table: list[Card], homes: tuple[int, ...]) -> None:
    have = Counter(on_table)
    have.update(card for card in _RULES.pack if card.rank <= homes[card.suit])
    if faults := pack_faults(have, _RULES):
        raise BadRecordError(Phrase("elsewhere.pack", faults=faults))


def _check_shape(position: Position[BuildingRules]) -> None:
    """In FreeCell a column is some cards that were dealt to it, and a run on the last of those.

    Solvers write the columns in any order, so the deepest is held against the longest that is dealt.
    """
    dealt = {
        number: len(column.up) - run_length(position, number - 1) + 1
        for number, column in enumerate(position.columns, 1)
    }
    deepest_first = sorted(dealt, key=dealt.__getitem__, reverse=True)
    for number, most in zip(deepest_first, sorted(_RULES.columns, reverse=True), strict=True):
        if dealt[number] > most:
            raise BadRecordError(Phrase("elsewhere.shape", column=number))
