"""What a player types in their own language, or as a screen reader says it, put into our English words."""

import re
from collections.abc import Mapping
from functools import lru_cache

from engine.errors import AmbiguousMoveError, quoted
from engine.rules.cards import Card, Suit
from engine.wording import ENGLISH, Language, Phrase, as_typed, current_language, in_language, say, speak

_WORDS = ("home", "cell", "gap", "empty", "waste", "reserve", "col", "to", "and", "draw")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARDS = [Card(rank, suit) for rank in range(1, 14) for suit in Suit]
_LETTER = r"[^\W\d_\u3000-\u9fff]"  # of a script that parts its words by spaces
_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"  # slow to compile, so it stands around all the words at once
CLASHES = {"dd": "d d", "bh": "c2-f", "dh": "c4-f"}
"""Typed moves that are also a card in some language's letters, each with its move in exact notation."""


@lru_cache(maxsize=32)
def _glossary(language: Language) -> tuple[re.Pattern[str], Mapping[str, str]]:
    """A pattern for the cards and words that a player of this language may type, and what each one means."""
    meanings: dict[str, str] = {}
    for each in (ENGLISH, language):
        with in_language(each):
            for card in _CARDS:
                meanings |= dict.fromkeys(_spellings(card), card.name.lower())
            for word in _WORDS:
                local_words = as_typed(say(f"word.{word}")).split(",")
                meanings |= {local: f" {word} " for local in local_words if local != word}
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(f"{_EDGE}(?:{longest_first}){_EDGE}"), meanings


def _spellings(card: Card) -> list[str]:
    """The ways to type a card in the current language, apart from our own notation."""
    spoken = as_typed(speak(card.phrase))
    spellings = [spoken, spoken.removesuffix("s")]
    if current_language() == ENGLISH and 1 < card.rank <= 10:
        spellings += [_NUMBERS[card.rank - 2] + text.lstrip("0123456789") for text in spellings]
    written = as_typed(say(card.phrase))
    if written != card.name.lower():
        spellings += [written, written[:-1] + card.suit.letter.lower()]
    return spellings


def in_english(text: str, *, cells: bool) -> str:
    """The text with our own names for cards and places. `cells` says whether the game has any."""
    pattern, meanings = _glossary(current_language())

    def meaning(found: re.Match[str]) -> str:
        word = found[0]
        if word in CLASHES and (cells or word == "dd"):
            card = Card.parse(meanings[word])
            raise AmbiguousMoveError(
                Phrase("typed.two-meanings", text=quoted(word), card=card, move=CLASHES[word])
            )
        return meanings[word]

    text = re.sub(r"[^\S\n]+", " ", as_typed(text))
    text = pattern.sub(meaning, text)
    return re.sub(r"(?<=\() | (?=\))", "", text)  # the spaces that a meaning has brought into brackets
