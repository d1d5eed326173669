"""Playing cards."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from engine.errors import EngineError, quoted
from engine.wording import Phrase, rank_phrase

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "SHDC"
SUIT_SIGNS = "♠♥♦♣"
TYPED_CARD = r"(?:10|[2-9atjqk])[shdc♠♥♦♣♤♡♢♧]"
"""A pattern for a card in lower case, in any spelling that `Card.parse` reads."""


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def sign(self) -> str:
        return SUIT_SIGNS[self]

    @property
    def red(self) -> bool:
        return self in _RED_SUITS

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"suit.{self.name.lower()}")


_RED_SUITS = (Suit.HEARTS, Suit.DIAMONDS)


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King) and a suit. Twin cards of two decks are equal."""

    rank: int
    suit: Suit

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `TD`, `10d` or `10♦`."""
        try:
            return _SPELLINGS[text.upper().rstrip("\ufe0e\ufe0f")]
        except KeyError:
            raise EngineError(Phrase("notation.not-a-card", text=quoted(text))) from None

    @property
    def red(self) -> bool:
        return self.suit in _RED_SUITS

    @property
    def rank_name(self) -> str:
        return "10" if self.rank == 10 else RANK_LETTERS[self.rank - 1]

    @property
    def name(self) -> str:
        """As players read it: `10♦`."""
        return self.rank_name + SUIT_SIGNS[self.suit]

    @property
    def phrase(self) -> Phrase:
        return _PHRASES[self]

    def __str__(self) -> str:
        """As records hold it: `TD`."""
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return f"<{self}>"


Cards = tuple[Card, ...]

_SPELLINGS = {
    rank + suit: card
    for card in (Card(rank, suit) for suit in Suit for rank in range(1, 14))
    for rank in (RANK_LETTERS[card.rank - 1], card.rank_name)
    for suit in (card.suit.letter, card.suit.sign, "♤♡♢♧"[card.suit])
}


_PHRASES = {
    card: Phrase("card.card", rank=rank_phrase(card.rank), suit=card.suit) for card in _SPELLINGS.values()
}


def parse_cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.replace(",", " ").split()))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
