"""What a player types in their own language, or as a screen reader says it, put into our English words."""

import re
from collections.abc import Mapping
from functools import lru_cache

from engine.errors import AmbiguousMoveError, quoted
from engine.rules.cards import Card, Suit
from engine.wording import ENGLISH, Phrase, Tongue, as_typed, say, speak, speaking, tongue

_WORDS = ("home", "cell", "gap", "empty", "waste", "reserve", "col", "to", "and", "draw")
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARDS = [Card(rank, suit) for rank in range(1, 14) for suit in Suit]
_LETTER = r"[^\W\d_\u3000-\u9fff]"  # of a script that parts its words by spaces
_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"  # slow to compile, so it stands around all the words at once
CLASHES = {"dd": "d d", "bh": "c2-f", "dh": "c4-f"}
"""Moves that a language's letters could make cards of, in exact notation. Those from cells need cells."""


@lru_cache(maxsize=32)
def _glossary(own: Tongue) -> tuple[re.Pattern[str], Mapping[str, str]]:
    found = dict[str, str]()
    for each in (ENGLISH, own):
        with speaking(each):
            for card in _CARDS:
                spoken = as_typed(speak(card.phrase))
                written = as_typed(say(card.phrase))
                spellings = [spoken, spoken.removesuffix("s")]
                if each is ENGLISH and 1 < card.rank <= 10:
                    spellings += [_NUMBERS[card.rank - 2] + text.lstrip("0123456789") for text in spellings]
                if written != card.name.lower():
                    spellings += [written, written[:-1] + card.suit.letter.lower()]
                found |= dict.fromkeys(spellings, card.name.lower())
            for word in _WORDS:
                found |= {own: f" {word} " for own in as_typed(say(f"word.{word}")).split(",") if own != word}
    words = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    return re.compile(f"{_EDGE}(?:{words}){_EDGE}"), found


def in_english(text: str, *, cells: bool) -> str:
    pattern, meanings = _glossary(tongue())

    def meaning(found: re.Match[str]) -> str:
        if (word := found[0]) in CLASHES and (cells or word == "dd"):
            card = Card.parse(meanings[word])
            raise AmbiguousMoveError(
                Phrase("typed.two-meanings", text=quoted(word), card=card, move=CLASHES[word])
            )
        return meanings[word]

    return re.sub(r"(?<=\() | (?=\))", "", pattern.sub(meaning, re.sub(r"[^\S\n]+", " ", as_typed(text))))
