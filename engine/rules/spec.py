"""The rules that every game has. Each family adds its own, and the games are rows in `engine/games.py`."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from functools import cached_property

from typing_extensions import TypeVar

from engine.errors import EngineError
from engine.rules.cards import SUIT_LETTERS, Card, Cards, Suit
from engine.rules.moves import Pile
from engine.wording import Phrase, english, has_words, verbatim


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"level.{self}")

    @property
    def label(self) -> str:
        return english(self.phrase)


@dataclass(frozen=True)
class Rules(ABC):
    """One game at one level, as data. A row that makes no sense raises EngineError."""

    id: str
    name: str
    _: KW_ONLY
    suits: str = "SHDC"
    """One letter for each full suit in the pack."""
    ranks: int = 13
    """How many cards each suit has."""
    lowest_rank: int = 1
    """The pack has no card below this rank."""
    all_face_up: bool = False
    draw: int = 1
    passes: int | None = None
    """Passes through the stock; None is unlimited."""
    opening_draw: bool = False
    """The game starts with one draw made."""
    level: Level = Level.NORMAL
    takes_house_rules: bool = False
    on_easy: str = ""
    """The house rule that holds on Easy, such as `passes=unlimited`."""
    aliases: tuple[str, ...] = ()
    """Other names that people know the game by."""
    summary: str = ""
    """One line on how the game differs from Harp."""
    minutes: int = 10
    """About how long a game takes in a chat."""

    def __post_init__(self) -> None:
        self.require(bool(self.suits) and set(self.suits) <= set(SUIT_LETTERS), "its suits are S, H, D and C")
        self.require(1 <= self.lowest_rank <= self.highest_rank <= 13, "its ranks lie between Ace and King")
        self.require(self.draw >= 1, "a draw turns at least one card")
        self.require(self.passes is None or self.passes >= 1, "it has at least one pass")
        self.require(self.dealt <= len(self.pack), "it deals more cards than its pack has")
        self.require(not self.opening_draw or self.dealt < len(self.pack), "it has no card to draw")

    def __hash__(self) -> int:
        return hash(self.id)  # of one field, as many a cache is asked by the rules

    def require(self, makes_sense: bool, cause: str) -> None:
        if not makes_sense:
            raise EngineError(f"The rules of {self.name} make no sense: {cause}.")

    @cached_property
    @abstractmethod
    def dealt(self) -> int:
        """How many cards a deal lays out. The others are the stock."""

    @cached_property
    @abstractmethod
    def goal(self) -> int:
        """The cards that are home, or the places that are empty, when the game is won."""

    @cached_property
    @abstractmethod
    def piles(self) -> frozenset[Pile]:
        """The kinds of pile that the game has."""

    def has(self, pile: Pile) -> bool:
        return pile in self.piles

    @cached_property
    def deals_rows(self) -> bool:
        """Whether the stock is dealt onto the table, there being no waste."""
        return self.has(Pile.STOCK) and not self.has(Pile.WASTE)

    @property
    def shows_stock_top(self) -> bool:
        return False

    def foreign_shuffle(self, number: int) -> Cards | None:
        """The deck of a deal number, where the game goes by another program's numbers."""
        return None

    def deal_phrase(self, number: int, *, proved: bool) -> Phrase:
        """The name of a numbered deal, with what is known of it."""
        return Phrase("deal.number" if proved else "deal.unproved", number=str(number))

    @property
    def highest_rank(self) -> int:
        return self.lowest_rank + self.ranks - 1

    def rank_at(self, height: int, base: int) -> int:
        """The rank of a foundation's card at this height, counted from 1, where they start with `base`."""
        return (base - self.lowest_rank + height - 1) % self.ranks + self.lowest_rank

    @cached_property
    def phrase(self) -> Phrase:
        """The game's name."""
        return _translated(f"game.{self.id}", self.name)

    @cached_property
    def summary_phrase(self) -> Phrase:
        return _translated(f"summary.{self.id}", self.summary)

    @cached_property
    def foundation_suits(self) -> tuple[Suit, ...]:
        """The suit of each foundation; twins are neighbours."""
        return tuple(sorted(Suit(SUIT_LETTERS.index(letter)) for letter in self.suits))

    @cached_property
    def pack(self) -> Cards:
        """Every card, in the order that a shuffle starts from. Deal numbers depend on this order."""
        ranks = range(self.lowest_rank, self.highest_rank + 1)
        return tuple(Card(rank, suit) for suit in self.foundation_suits for rank in ranks)

    @property
    def redeals(self) -> int | None:
        """How often the waste may be turned over. None is unlimited."""
        return None if self.passes is None else self.passes - 1


R = TypeVar("R", bound=Rules, covariant=True, default=Rules)
"""The rules of a position, a view or a game. A family's own code names its class, to have its fields."""
OwnRules = TypeVar("OwnRules", bound=Rules)
"""The same for a function, or for a family."""


def _translated(key: str, text: str) -> Phrase:
    """The message for an English text of a row. A new row, or a changed copy of one, has only that text."""
    return Phrase(key) if has_words(key) and english(key) == text else verbatim(text)
