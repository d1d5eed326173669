"""The shape of a game's rules. The games themselves are rows in `games.py`."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property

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
class Rules:
    """One game at one level, as data."""

    id: str
    name: str
    columns: tuple[int, ...]
    """Cards dealt to each column."""
    suits: str = "SHDC"
    """One letter for each full suit in the pack, and so for each foundation."""
    all_face_up: bool = False
    build: Build = Build.ALTERNATE
    together: Together = Together.RUN
    gap: Gap = Gap.KING
    draw: int = 1
    passes: int | None = None
    """Passes through the stock; None is unlimited."""
    borrow: bool = True
    """A foundation's top card may come back to a column."""
    opening_draw: bool = False
    """The game starts with one draw made."""
    reserve: int = 0
    """Cards in a reserve, which fills gaps at once."""
    wrap: bool = False
    """A dealt card sets the foundations' base rank, and building wraps between King and Ace."""
    deal_to_columns: bool = False
    """A draw deals a card to each column, and there is no waste."""
    whole_runs_home: bool = False
    """Only complete runs go home, and by themselves."""
    ranks: int = 13
    """How many cards each suit has."""
    level: Level = Level.NORMAL
    aliases: tuple[str, ...] = ()
    """Other names that people know the game by."""
    summary: str = ""
    """One line on how the game differs from Harp."""

    cells: int = 0
    """Places for one card each. With them, a run moves only if there is room to move it card by card."""
    microsoft_numbers: bool = False
    """Deal numbers below 2³¹ are those of Microsoft's FreeCell."""
    family: str = "building"
    """The name of the family that plays it: see `engine.family`."""
    minutes: int = 10
    """About how long a game takes in a chat."""
    places: tuple[tuple[int, int], ...] = ()
    """In a game that clears, where each card lies: across in halves of a card, and down in rows."""
    pairs: bool = False
    """Cards leave in pairs that add up to a King, and the stock's top card is shown.

    Without it, a game that clears plays single cards to the waste.
    """
    round_the_corner: bool = False
    """King and Ace are neighbours."""
    lowest_rank: int = 1
    """The pack has no card below this rank."""

    def __hash__(self) -> int:
        return hash((self.id, self.columns))  # of few fields, as every position's hash includes it

    @cached_property
    def goal(self) -> int:
        """The cards that are home, or the places that are empty, when the game is won."""
        return len(self.places or self.pack)

    @property
    def highest_rank(self) -> int:
        return self.lowest_rank + self.ranks - 1

    def rank_at(self, height: int, base: int) -> int:
        """The rank of a foundation's card at this height, counted from 1, where they start with `base`."""
        return (base - self.lowest_rank + height - 1) % self.ranks + self.lowest_rank

    @cached_property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each place, the places whose cards lie on its card."""
        return tuple(self._places_on(across, down) for across, down in self.places)

    def _places_on(self, across: int, down: int) -> tuple[int, ...]:
        return tuple(
            index for index, (x, y) in enumerate(self.places) if y == down + 1 and abs(x - across) < 2
        )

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

    @cached_property
    def followers(self) -> dict[Card, frozenset[Card]]:
        """For each card, the cards that may be built on it in a column."""
        cards = set(self.pack)
        return {base: frozenset(card for card in cards if self._builds(card, base)) for base in cards}

    def has(self, pile: Pile) -> bool:
        """Whether the game has a pile of this kind."""
        return pile not in self._lacks

    @cached_property
    def _lacks(self) -> frozenset[Pile]:
        dealt = sum(self.columns) + len(self.places) + self.reserve + (1 if self.wrap else 0)
        has_stock = dealt < len(self.pack)
        present = {
            Pile.STOCK: has_stock,
            Pile.WASTE: has_stock and not self.deal_to_columns,
            Pile.RESERVE: self.reserve > 0,
            Pile.CELL: self.cells > 0,
        }
        return frozenset(pile for pile, is_present in present.items() if not is_present)

    @property
    def redeals(self) -> int | None:
        """How often the waste may be turned over. None is unlimited."""
        return None if self.passes is None else self.passes - 1

    def _builds(self, card: Card, base: Card) -> bool:
        below = self.highest_rank if self.wrap and base.rank == self.lowest_rank else base.rank - 1
        if card.rank != below:
            return False
        if self.build is Build.ALTERNATE:
            return card.red != base.red
        return self.build is Build.ANY or card.suit == base.suit


def _translated(key: str, text: str) -> Phrase:
    """The message for an English text of a row. A new row, or a changed copy of one, has only that text."""
    return Phrase(key) if has_words(key) and english(key) == text else verbatim(text)
