"""Phrases are values. This is the one place that turns them into words, from `assets/words/`."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from typing import Any

LANGUAGE = "en"


@dataclass(frozen=True, slots=True, init=False)
class Phrase:
    """Something to say: the key of an entry in the file of words, and what fills its blanks."""

    key: str
    values: tuple[tuple[str, Hashable], ...]

    def __init__(self, key: str, /, **values: Hashable) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))


def say(what: Phrase | str, /, **values: Hashable) -> str:
    """A phrase, or a key and its values, as it is written."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, False)


def speak(what: Phrase | str, /, **values: Hashable) -> str:
    """The same for a screen reader: an entry under `spoken` takes the place of one with signs in it."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, True)


Voice = Callable[..., str]
"""`say` or `speak`."""


_KEYS = str.maketrans("ー−‐、。・×", "---,./x", "\ufe0f\u200b")


def as_typed(text: str) -> str:
    """A keyboard's full-width letters, dashes and commas as the plain ones, in lower case."""
    return unicodedata.normalize("NFKC", text).translate(_KEYS).lower()


@cache
def words() -> dict[str, Any]:
    """Each `section.key` with its text, or with its texts for one and for any other `n`."""
    text = (resources.files("assets") / "words" / f"{LANGUAGE}.toml").read_text(encoding="utf-8")
    return {
        f"{section}.{key}": entry
        for section, entries in tomllib.loads(text).items()
        for key, entry in entries.items()
    }


@lru_cache(maxsize=2048)
def _word(phrase: Phrase, spoken: bool) -> str:
    values = {name: _filling(value, spoken) for name, value in phrase.values}
    entry = words().get(f"spoken.{phrase.key}") if spoken else None
    entry = words()[phrase.key] if entry is None else entry
    text = str.format_map(entry if isinstance(entry, str) else entry[values["n"] != 1], values)
    return _SIGNED_CARD.sub(_spoken_card, text) if spoken else text


_SIGNED_CARD = re.compile(r"\b(10|[2-9AJQK])([♠♥♦♣])", re.IGNORECASE)


def _spoken_card(found: re.Match[str]) -> str:
    """For a card that stands in the words themselves, or in what a player typed."""
    rank = {"A": 1, "J": 11, "Q": 12, "K": 13}.get(found[1].upper(), found[1])
    suit = ("spades", "hearts", "diamonds", "clubs")["♠♥♦♣".index(found[2])]
    return speak("card.card", rank=Phrase(f"rank.{rank}"), suit=Phrase(f"suit.{suit}"))


def _filling(value: object, spoken: bool) -> object:
    """Cards, games and levels have a `phrase` of their own, and a tuple is a list."""
    value = getattr(value, "phrase", value)
    if isinstance(value, Phrase):
        return _word(value, spoken)
    if isinstance(value, tuple):
        return words()["list.comma"].join(str(_filling(item, spoken)) for item in value)
    return value
