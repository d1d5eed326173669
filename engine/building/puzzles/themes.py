"""The ideas that puzzles turn on, and where a line uses one."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import accumulate

from engine.building.laws import exposed, foundation_for, run_length
from engine.building.rules import BuildingRules
from engine.rules.cards import Card
from engine.rules.moves import Move, Moves, Pile
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.wording import Phrase


class Theme(StrEnum):
    """Something without which par cannot be reached. The values are stored."""

    BORROW = "borrow"
    HOLD_BACK = "hold-back"
    TWINS = "twins"
    MAKE_ROOM = "make-room"
    SPLIT = "split"
    RESCUE = "rescue"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"theme.{self}")


def themes_of(rules: Rules) -> list[Theme]:
    """The themes that a game's puzzles can have. Twins need two decks."""
    return [theme for theme in Theme if theme is not Theme.TWINS or len(set(rules.suits)) < len(rules.suits)]


def possible_themes(start: Position[BuildingRules]) -> list[Theme]:
    """The themes that this start can have. With a gap there already, no move shows that room was made."""
    full = all(up for _, up in start.columns)
    return [theme for theme in themes_of(start.rules) if full or theme is not Theme.MAKE_ROOM]


def uses(theme: Theme, position: Position[BuildingRules], move: Move) -> bool:
    """Whether this is a move that a line without the theme may not make."""
    up = position.columns[move.place].up if move.source is Pile.COLUMN else ()
    match theme:
        case Theme.BORROW:
            return move.source is Pile.FOUNDATION
        case Theme.HOLD_BACK:
            return not move.goes_home and any(_ready(position))
        case Theme.TWINS:
            return move.goes_home and bool(up) and _has_deeper_twin(position, up)
        case Theme.MAKE_ROOM:
            return move.column is not None and not position.columns[move.column].up
        case Theme.SPLIT:
            return move.column is not None and bool(up) and move.size < run_length(position, move.place)
        case Theme.RESCUE:
            return move.column is not None and move.source is Pile.WASTE


def uses_in(theme: Theme, position: Position[BuildingRules], moves: Moves) -> bool:
    """Whether any of these moves, played from this position, uses the theme."""
    stages = accumulate(moves, Position.play, initial=position)
    return any(uses(theme, stage, move) for stage, move in zip(stages, moves, strict=False))


def _ready(position: Position[BuildingRules]) -> Iterator[Card]:
    """The cards that could go home now."""
    return (card for _, card in exposed(position, waste=True) if foundation_for(position, card) is not None)


def _has_deeper_twin(position: Position[BuildingRules], up: tuple[Card, ...]) -> bool:
    card = up[-1]
    homes = list(zip(position.rules.foundation_suits, position.foundations, strict=True))
    return homes.count((card.suit, position.height_of(card) - 1)) == 1 and any(
        other[-1] == card for _, other in position.columns if len(other) > len(up)
    )


def first_use(theme: Theme, start: Position[BuildingRules], line: Moves) -> int:
    """The index of a line's first move that uses the theme. The line must have one."""
    stages = accumulate(line, Position.play, initial=start)
    return next(at for at, move in enumerate(line) if uses(theme, next(stages), move))
