"""What a player types in their own language, or as a screen reader says it, put into our English words."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from engine.errors import AmbiguousMoveError, MalformedMoveError, quoted
from engine.rules.cards import Card, Suit
from engine.wording import (
    ENGLISH,
    Language,
    Phrase,
    as_typed,
    current_language,
    in_language,
    listed_words,
    rank_phrase,
    say,
    speak,
)

CLASHES = {"dd": "d d", "bh": "c2-f", "dh": "c4-f"}
"""Typed moves that are also a card in some language's letters, each with its move in exact notation."""

_WORDS = ("home", "cell", "gap", "empty", "waste", "reserve", "col", "to", "and", "draw")
_MEANINGS = {word: f" {word} " for word in _WORDS} | {"plus": "+", "filler": " "}
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARDS = [Card(rank, suit) for rank in range(1, 14) for suit in Suit]
_LETTER = r"[^\W\d_\u3000-\u9fff]"  # of a script that parts its words by spaces
_EDGE = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"  # slow to compile, so it stands around all the words at once
_CYRILLIC_ACE = "Т"  # it looks the same as the Latin T, which is the ten
_NEAR_ENOUGH = 0.75

WordsOf = Callable[[str], list[str]]
"""A family's way to part a text in our English into the words that it reads as moves."""


class _Glossary(NamedTuple):
    pattern: re.Pattern[str]
    meanings: Mapping[str, str]
    names: Mapping[str, str]
    """The words that can be offered for a misspelt one, each as it is typed and as it is written."""


@lru_cache(maxsize=32)
def _glossary(language: Language) -> _Glossary:
    """The cards and words that a player of this language may type, and what each one means."""
    meanings: dict[str, str] = {}
    names = []
    for each in (ENGLISH, language):
        with in_language(each):
            for card in _CARDS:
                meanings |= dict.fromkeys(map(as_typed, _spellings(card)), card.name.lower())
                names += _names_of_rank(card.rank) + _names_of_suit(card.suit)
            for word, meaning in _MEANINGS.items():
                local_words = say(f"word.{word}").split(",")
                meanings |= dict.fromkeys(map(as_typed, local_words), meaning)
                names += local_words
    longest_first = "|".join(map(_as_pattern, sorted(meanings, key=len, reverse=True)))
    pattern = re.compile(f"{_EDGE}(?:{longest_first}){_EDGE}")
    return _Glossary(pattern, meanings, {as_typed(name): name for name in names})


def _as_pattern(word: str) -> str:
    """A word of one letter needs spaces around it, since the `a` in `3a` is a cell."""
    return f"(?<= ){word}(?= )" if re.fullmatch(_LETTER, word) else re.escape(word)


def _names_of_rank(rank: int) -> list[str]:
    in_letters = [_NUMBERS[rank - 2]] if 1 < rank <= 10 else []
    return [speak(rank_phrase(rank)), *in_letters, *listed_words(f"word.{rank}")]


def _names_of_suit(suit: Suit) -> list[str]:
    name = speak(f"suit.{suit.name.lower()}")
    return [name, name.removesuffix("s"), *listed_words(f"word.{suit.name.lower()}")]


def _spellings(card: Card) -> Iterator[str]:
    """The ways to type a card in the current language, apart from our own notation."""
    for rank in _names_of_rank(card.rank):
        for suit in _names_of_suit(card.suit):
            yield speak("card.card", rank=rank, suit=suit)
    written = say(card.phrase)
    if written != card.name:
        yield written
        yield written[:-1] + card.suit.letter


class TypedText:
    """A player's moves, as they were typed and in our English."""

    def __init__(self, text: str, *, cells: bool) -> None:
        """`cells` says whether the game has any. Raises AmbiguousMoveError for a word with two meanings."""
        self._pieces = re.findall(r"[^\s,;、，]+[\s,;、，]*", text)
        self._cells = cells
        self.english = self._in_english(text)

    def quote(self, word: str, words_of: WordsOf) -> str:
        """What was typed for one of the words of the English text, ready to stand in a message."""

        def has_word(first: int, last: int) -> bool:
            words = words_of(self._in_english("".join(self._pieces[first:last])))
            return f" {word} " in f" {' '.join(words)} "

        places = range(len(self._pieces) + 1)
        last = bisect_left(places, True, key=lambda end: has_word(0, end))
        first = bisect_left(places, True, hi=last, key=lambda start: not has_word(start, last)) - 1
        return quoted("".join(self._pieces[first:last]).strip(" \n,;、，") or word, limit=60)

    def not_understood(self, key: str, word: str, number: int, words_of: WordsOf) -> MalformedMoveError:
        """The error for a word that is no move. It offers the nearest name for what was misspelt."""
        names = _glossary(current_language()).names
        misspelt = [part for part in re.findall(r"[^\W\d_]{4,}", self.english) if part not in names]
        near = get_close_matches(misspelt[0], names, 1, _NEAR_ENOUGH) if misspelt else []
        if near:
            word = next((one for one in words_of(self.english) if misspelt[0] in one), word)
        cause = Phrase(key, number=number, text=self.quote(word, words_of))
        return MalformedMoveError(
            Phrase("typed.near", cause=cause, name=quoted(names[near[0]])) if near else cause
        )

    def _in_english(self, text: str) -> str:
        text = re.sub(r"[^\S\n]+", " ", as_typed(text))
        if (ten := re.search(r"\bt([♠♥♦♣])", text)) and say(rank_phrase(1)) == _CYRILLIC_ACE:
            suit = ten[1]
            raise AmbiguousMoveError(
                Phrase("typed.ace-or-ten", text=quoted(f"T{suit}"), ace=f"A{suit}", ten=f"10{suit}")
            )
        text = _glossary(current_language()).pattern.sub(self._meaning, text)
        text = re.sub(" +", " ", text)
        return re.sub(r"(?<=[(+]) | (?=[)+])", "", text)  # the spaces that a meaning has brought along

    def _meaning(self, found: re.Match[str]) -> str:
        word = found[0]
        meaning = _glossary(current_language()).meanings[word]
        if word in CLASHES and (self._cells or word == "dd"):
            raise AmbiguousMoveError(
                Phrase("typed.two-meanings", text=quoted(word), card=Card.parse(meaning), move=CLASHES[word])
            )
        return meaning
