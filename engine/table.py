"""A table as piles with places. A family describes its table once, and every front end shows that."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.rules.cards import Card, Cards, Suit
from engine.view import ColumnView, View
from engine.wording import Phrase


class Stock(NamedTuple):
    size: int
    can_redeal: bool
    top: Card | None = None
    """Its top card, where that lies face up."""
    packets: int = 1
    """How many packets it lies in. A stock that is dealt in rows has one for each row."""


class Waste(NamedTuple):
    cards: Cards
    """The playable card comes last."""
    of_last_draw: int = 1
    """How many cards one draw turns. So many are always shown and named."""
    fanned: int = 1
    """How many cards a picture shows at least, if it has room."""


class ComingCard(NamedTuple):
    card: Card
    comes_up: bool
    """A draw leaves it on top of the waste, if no card before it is taken."""
    playable: bool
    """It comes up, and has a place on the table as that is now."""


class Coming(NamedTuple):
    """The cards that drawing will bring, in their order, as far as the player has seen them."""

    this_pass: tuple[ComingCard, ...]
    unseen: int
    """How many cards follow those in this pass."""
    next_pass: tuple[ComingCard, ...] | None
    """The cards that are now in the waste. None if this is the last pass."""
    most: int
    """How many cards there can be in all. 0 where the stock is dealt in rows."""
    buried: tuple[ComingCard, ...] = ()
    """In the last pass, the waste in the order in which it can be played."""

    @property
    def after_this_pass(self) -> tuple[ComingCard, ...]:
        return self.next_pass or self.buried


class Reserve(NamedTuple):
    size: int
    top: Card | None


class Foundation(NamedTuple):
    suit: Suit
    top: Card | None


class Place(NamedTuple):
    """A place for one card, which may lie on others."""

    across: int
    """In halves of a card's width."""
    down: int
    """In rows."""
    is_empty: bool
    card: Card | None
    """None also while the card is face down."""
    is_free: bool


@dataclass(frozen=True, kw_only=True)
class Table:
    """A pile that the game does not have is None or empty, so a front end shows whatever it finds here."""

    stock: Stock | None = None
    waste: Waste | None = None
    coming: Coming | None = None
    reserve: Reserve | None = None
    cells: tuple[Card | None, ...] = ()
    foundations: tuple[Foundation, ...] = ()
    base_rank: int | None = None
    """The rank that the foundations start with, where that has to be said."""
    base_is_dealt: bool = False
    """That rank changes from deal to deal."""
    finished_runs: int | None = None
    """Set where the foundations hold only whole runs."""
    columns: tuple[ColumnView, ...] = ()
    gap_rank: int | None = None
    """The only rank that an empty column takes."""
    places: tuple[Place, ...] = ()
    passes: Phrase | None = None
    """How much of the stock is still to come, such as "Pass 1 of 3"."""
    reminder: Phrase | None = None
    """The one rule that is printed on the table."""


class Guide(NamedTuple):
    """What a front end says of a game, whatever its position."""

    progress: str
    """What happens to a card that counts towards the win. It ends the keys of messages that count them."""
    typed_example: Phrase
    legend: Mapping[str, Phrase] = {}
    """The rule of each part of the table, by the key of the part's name."""
    small_print: tuple[Phrase, ...] = ()
    """The rules that the legend has no room for."""


def pass_phrase(view: View) -> Phrase:
    """Which pass through the stock this is."""
    if view.redeals_left is None:
        return Phrase("scene.unlimited")
    passes = view.rules.passes or view.redeals_left + 1  # a position may limit a game that has no limit
    return Phrase("scene.pass", n=passes - view.redeals_left, of=passes)
