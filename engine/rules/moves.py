"""Moves, the exact notation that records use, and what moves do. No event holds a card that stayed hidden."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from engine.errors import MalformedMoveError, quoted
from engine.rules.cards import SUIT_LETTERS, Card, Cards
from engine.wording import Phrase


class Pile(Enum):
    STOCK = "d"
    WASTE = "w"
    RESERVE = "r"
    COLUMN = "c"
    FOUNDATION = "f"
    CELL = "cell"
    PLACE = "place"

    __hash__ = object.__hash__  # every move is hashed with its pile, and Enum's own way is slow

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"pile.{self.name.lower()}")


TO_CELL = 1000
"""The target of a move to a free cell. No table has such a column."""


class Move(NamedTuple):
    source: Pile
    place: int = 0
    """The source's column or cell, counted from 0, or the suit of a foundation."""
    target: int | None = None
    """A column counted from 0, or TO_CELL; None for a foundation, and for a draw."""
    size: int = 1
    """How many cards move."""
    cards: Cards = ()
    """In a game that clears, those that leave, the higher rank first."""

    @classmethod
    def clearing(cls, *cards: Card) -> "Move":
        """The move of a game that clears by which these cards leave."""
        return cls(Pile.PLACE, cards=tuple(sorted(cards, reverse=True)))

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read exact notation, such as `d`, `w-3`, `5-f`, `5-3x4`, `fh-3`, `5-c`, `c2-5` or `7H+6D`."""
        return _parse(text)

    @property
    def goes_home(self) -> bool:
        return self.target is None and self.source is not Pile.STOCK

    @property
    def column(self) -> int | None:
        """The column that the cards go on, if they go on one."""
        return None if self.target == TO_CELL else self.target

    def __str__(self) -> str:
        if self.source is Pile.STOCK:
            return "d"
        if self.cards:
            return "+".join(map(str, self.cards))
        source = str(self.place + 1) if self.source is Pile.COLUMN else self.source.value
        if self.source is Pile.FOUNDATION:
            source += SUIT_LETTERS[self.place].lower()
        elif self.source is Pile.CELL:
            source = f"c{self.place + 1}"
        target = "f" if self.target is None else "c" if self.target == TO_CELL else self.target + 1
        return f"{source}-{target}" + (f"x{self.size}" if self.size != 1 else "")

    def __repr__(self) -> str:
        return f"<{self}>"


Moves = tuple[Move, ...]
DRAW = Move(Pile.STOCK)

_NOTATION = re.compile(r"(w|r|f[shdc]|c[1-9]|[1-9][0-9]?)-(f|c|[1-9][0-9]?)(?:x([2-9]|[1-9][0-9]))?")


@lru_cache(maxsize=4096)
def _parse(text: str) -> Move:
    if text == "d":
        return DRAW
    if re.fullmatch(r"[2-9atjqk][shdc](?:\+[2-9atjqk][shdc])?", text, re.IGNORECASE):
        return Move.clearing(*map(Card.parse, text.split("+")))
    match = _NOTATION.fullmatch(text)
    if not match:
        raise MalformedMoveError(Phrase("notation.not-a-move", text=quoted(text)))
    source = match[1]
    to = match[2]
    size = int(match[3] or 1)
    target = None if to == "f" else TO_CELL if to == "c" else int(to) - 1
    if source[0] == "c":
        return Move(Pile.CELL, int(source[1]) - 1, target, size)
    if source.isdigit():
        return Move(Pile.COLUMN, int(source) - 1, target, size)
    suit = SUIT_LETTERS.index(source[1].upper()) if source[0] == "f" else 0
    return Move(Pile(source[0]), suit, target, size)


def parse_moves(text: str) -> Moves:
    return tuple(map(_parse, text.split()))


_written = lru_cache(maxsize=4096)(str)


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(_written, moves))


def cost(moves: Iterable[Move]) -> int:
    """How many of the moves count in a puzzle: those that end on a column."""
    return len([move for move in moves if move.column is not None])


@dataclass(frozen=True, slots=True)
class Play:
    """A move with the cards that it concerns. That of a draw has none, so it can be shown beforehand."""

    move: Move
    cards: Cards = ()
    onto: Card | None = None
    """The card that they go on."""
    foundation: int | None = None
    """The foundation that takes the card, or lends it."""
    cell: int | None = None
    """The cell that takes the card."""

    @property
    def vanishes(self) -> bool:
        """Whether its cards leave their places for good, so that no picture can point at them."""
        return bool(self.move.cards)


@dataclass(frozen=True, slots=True)
class Drew:
    cards: Cards
    """The last one is on top of the waste."""


@dataclass(frozen=True, slots=True)
class Redealt:
    pass


@dataclass(frozen=True, slots=True)
class Dealt:
    cards: Cards
    """One for each column, from the left."""


@dataclass(frozen=True, slots=True)
class TurnedUp:
    card: Card
    column: int | None
    """None for the reserve."""


@dataclass(frozen=True, slots=True)
class Revealed:
    """The last card on a face-down one left."""

    card: Card
    place: int


@dataclass(frozen=True, slots=True)
class Refilled:
    """The reserve filled a gap."""

    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class RunLeft:
    """A whole run went home."""

    cards: Cards
    column: int
    foundation: int


Event = Play | Drew | Redealt | Dealt | TurnedUp | Revealed | Refilled | RunLeft
