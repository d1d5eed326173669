"""What a player may know of a position. A view holds no hidden card, so nothing made from one can leak."""

from dataclasses import dataclass, field
from enum import Enum
from math import ceil
from typing import Generic, NamedTuple

from engine.rules.cards import Card, Cards
from engine.rules.position import Position, laws_of
from engine.rules.spec import OwnRules, R
from engine.wording import Phrase


class Draw(Enum):
    """What the move `d` does next."""

    DRAW = "draw"
    REDEAL = "redeal"
    DEAL = "deal"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"draw.{self.value}")


class ColumnView(NamedTuple):
    down: int
    up: Cards


class PlaceView(NamedTuple):
    card: Card | None
    """None while it is face down."""
    free: bool


@dataclass(frozen=True, slots=True)
class View(Generic[R]):
    """A position without its hidden cards, of which it has only the numbers."""

    rules: R = field(hash=False, repr=False)
    columns: tuple[ColumnView, ...]
    foundations: tuple[Card | None, ...]
    """The top card of each of `rules.foundation_suits`."""
    home: int
    stock: int
    seen_stock: Cards
    """The first cards of the stock, as far as the player has seen them, next to be drawn first."""
    waste: Cards
    reserve: int
    reserve_top: Card | None
    redeals_left: int | None
    base: int
    cells: tuple[Card | None, ...] = ()
    layout: tuple[PlaceView | None, ...] = ()
    """None for an empty place."""
    cleared: frozenset[Card] = frozenset()

    @staticmethod
    def of(position: Position[OwnRules], unseen: int | None = None) -> "View[OwnRules]":
        """`unseen` is how many cards at the end of the stock were never shown; all of it by default."""
        if unseen is None:
            unseen = position.covered_stock
        seen = max(len(position.stock) - unseen, 0)
        return View(
            rules=position.rules,
            columns=tuple(ColumnView(len(down), up) for down, up in position.columns),
            foundations=tuple(map(position.foundation_top, range(len(position.foundations)))),
            home=position.home,
            stock=len(position.stock),
            seen_stock=position.stock[:seen],
            waste=position.waste,
            reserve=len(position.reserve),
            reserve_top=position.reserve[-1] if position.reserve else None,
            redeals_left=position.redeals_left,
            base=position.base,
            cells=position.cells,
            layout=_places_of(position) if position.layout else (),
            cleared=position.cleared,
        )

    @property
    def won(self) -> bool:
        return self.home == self.rules.goal

    @property
    def unseen(self) -> int:
        """How many cards of the stock the player has never seen."""
        return self.stock - len(self.seen_stock)

    @property
    def unshown(self) -> int:
        """How many cards the player has never seen, on the table and in the stock."""
        in_columns = sum(column.down for column in self.columns)
        in_reserve = max(self.reserve - 1, 0)
        in_places = len([place for place in self.layout if place and not place.card])
        return in_columns + in_reserve + in_places + self.unseen

    @property
    def can_redeal(self) -> bool:
        return not self.stock and bool(self.waste) and self.redeals_left != 0

    @property
    def deals_left(self) -> int:
        """How many rows are still to come, in a game whose stock is dealt on the columns."""
        return ceil(self.stock / len(self.columns))

    @property
    def draw(self) -> Draw:
        if self.rules.deals_rows:
            return Draw.DEAL
        return Draw.REDEAL if self.can_redeal else Draw.DRAW


def _places_of(position: Position) -> tuple[PlaceView | None, ...]:
    laws = laws_of(position.rules)
    hidden = laws.hidden(position)
    places: list[PlaceView | None] = []
    for index, card in enumerate(position.layout):
        is_hidden = hidden >> index & 1
        places.append(PlaceView(None if is_hidden else card, laws.is_free(position, index)) if card else None)
    return tuple(places)
