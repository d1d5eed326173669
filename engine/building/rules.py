"""The rules that a game which builds has, besides those of every game."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum
from functools import cached_property

from engine.building.freecell import numbers
from engine.errors import EngineError
from engine.rules.cards import Card, Cards
from engine.rules.moves import Pile
from engine.rules.spec import Rules
from engine.wording import Phrase


class Build(Enum):
    """Which card of the next lower rank may go on a card."""

    ALTERNATE = "in alternate colours"
    SUIT = "in the same suit"
    ANY = "in any suit"


class Together(Enum):
    """What may move as one."""

    RUN = "any run"
    SUIT_RUN = "a run of one suit"
    KING_RUN = "single cards, or a King's run to an empty column"
    SINGLE = "single cards"


class Gap(Enum):
    """What an empty column takes."""

    KING = "a King"
    ANY = "any card"


@dataclass(frozen=True)
class BuildingRules(Rules):
    """A game in which cards are built down in columns, and up on the foundations."""

    columns: tuple[int, ...]
    """Cards dealt to each column."""
    _: KW_ONLY
    build: Build = Build.ALTERNATE
    together: Together = Together.RUN
    gap: Gap = Gap.KING
    borrow: bool = True
    """A foundation's top card may come back to a column. An empty column takes only a King from there."""
    reserve: int = 0
    """Cards in a reserve, which fills gaps at once."""
    wrap: bool = False
    """A dealt card sets the foundations' base rank, and building wraps between King and Ace."""
    deal_to_columns: bool = False
    """A draw deals a card to each column, and there is no waste."""
    whole_runs_home: bool = False
    """Only complete runs go home, and by themselves."""
    cells: int = 0
    """Places for one card each. With them, a run moves only if there is room to move it card by card."""
    microsoft_numbers: bool = False
    """Deal numbers below 2³¹ are those of Microsoft's FreeCell."""

    __hash__ = Rules.__hash__

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(bool(self.columns) and min(self.columns) >= 0, "it needs columns")
        self.require(min(self.reserve, self.cells) >= 0, "it cannot have fewer than no cards or cells")
        self.require(not (self.whole_runs_home and self.borrow), "a whole run cannot come back from home")
        self.require(not self.deal_to_columns or self.passes == 1, "a stock that is dealt has one pass")

    @cached_property
    def dealt(self) -> int:
        return sum(self.columns) + self.reserve + (1 if self.wrap else 0)

    @cached_property
    def goal(self) -> int:
        return len(self.pack)

    @cached_property
    def piles(self) -> frozenset[Pile]:
        has_stock = self.dealt < len(self.pack)
        present = {
            Pile.COLUMN: True,
            Pile.FOUNDATION: True,
            Pile.STOCK: has_stock,
            Pile.WASTE: has_stock and not self.deal_to_columns,
            Pile.RESERVE: self.reserve > 0,
            Pile.CELL: self.cells > 0,
        }
        return frozenset(pile for pile, is_present in present.items() if is_present)

    @cached_property
    def followers(self) -> dict[Card, frozenset[Card]]:
        """For each card, the cards that may be built on it in a column."""
        cards = set(self.pack)
        return {base: frozenset(card for card in cards if self._builds(card, base)) for base in cards}

    def foreign_shuffle(self, number: int) -> Cards | None:
        if self.microsoft_numbers and number < numbers.MICROSOFT_NUMBERS:
            return numbers.microsoft_shuffle(self.pack, len(self.columns), number)
        return None

    def deal_phrase(self, number: int, *, proved: bool) -> Phrase:
        if self.microsoft_numbers:
            return numbers.deal_phrase(number, proved=proved)
        return super().deal_phrase(number, proved=proved)

    def _builds(self, card: Card, base: Card) -> bool:
        below = self.highest_rank if self.wrap and base.rank == self.lowest_rank else base.rank - 1
        if card.rank != below:
            return False
        if self.build is Build.ALTERNATE:
            return card.red != base.red
        return self.build is Build.ANY or card.suit == base.suit


def building(rules: Rules) -> BuildingRules:
    """The same rules, for code that only games which build may reach."""
    if not isinstance(rules, BuildingRules):
        raise EngineError(f"{rules.name} is not a game that builds.")
    return rules
