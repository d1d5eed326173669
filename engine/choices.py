"""What one press can do."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from engine.rules.cards import Card, Cards
from engine.rules.moves import Pile, Play

Held = Collection[Card] | None
"""The cards that automatic moves leave alone, or None if automatic moves are off."""


class Kind(Enum):
    """What one press does."""

    MOVE = auto()
    CHAIN = auto()
    """Several cards leave the table, one after another."""
    FETCH = auto()
    """Draws bring up a card that the player has seen before, and it is played."""
    ALL_HOME = auto()
    """Every face-up card that can go home does."""


class StockCost(NamedTuple):
    """What a shortcut through the stock uses up."""

    draws: int
    skipped: int
    """The cards that it draws past."""
    buried: int
    """How many cards it leaves covered in the waste, in the last pass."""
    redeals: bool
    """It begins a new pass."""


class Choice(NamedTuple):
    """One press that is on offer. It holds nothing that the player has not seen."""

    key: str
    """Names it within its position. For a single move, its notation."""
    play: Play
    """The move that it is named after."""
    kind: Kind = Kind.MOVE
    cards: Cards = ()
    """In a chain, all the cards in their order."""
    cost: StockCost | None = None
    """Set in a fetch."""
    minor: bool = False
    """Seldom wanted, so the first to go behind another control."""

    @property
    def borrows(self) -> bool:
        return self.play.move.source is Pile.FOUNDATION
