"""Phrases are values. This is the one place that turns them into words, by the Fluent files in `assets`."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from importlib import resources
from typing import NamedTuple

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

FOLDER = resources.files("assets") / "languages"
resolver.MAX_PART_LENGTH = 2_000_000  # a blank may hold a whole record


@dataclass(frozen=True, slots=True, init=False)
class Phrase:
    """Something to say: a message's id, with a dot for its first hyphen, and what fills its blanks."""

    key: str
    values: tuple[tuple[str, Hashable], ...]

    def __init__(self, key: str, /, **values: Hashable) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))


class Tongue(NamedTuple):
    """All that a wording depends on, and so a part of the key of whatever caches one."""

    language: str = "en"
    jqk: bool = False
    """Cards have the English letters."""


ENGLISH = Tongue()
_tongue = ContextVar("tongue", default=ENGLISH)
tongue = _tongue.get


@contextmanager
def speaking(chosen: Tongue) -> Iterator[None]:
    """For this task alone, so two players can be answered at once."""
    token = _tongue.set(chosen)
    try:
        yield
    finally:
        _tongue.reset(token)


@cache
def languages() -> list[str]:
    return sorted(folder.name for folder in FOLDER.iterdir() if (folder / "words.ftl").is_file())


@lru_cache(maxsize=256)
def language_for(*locales: Hashable) -> str:
    """Ours for the first of these that has one, such as `es` for `es-419` or `pt-BR` for `pt_PT.UTF-8`."""
    for tag in (str(locale).partition(".")[0].replace("_", "-").lower() for locale in locales):
        kin = [ours for ours in languages() if ours.partition("-")[0] == tag.partition("-")[0]]
        if kin:
            return max(kin, key=lambda ours: ours.lower() == tag)
    return ENGLISH.language


def say(what: Phrase | str, /, **values: Hashable) -> str:
    """A phrase, or a key and its values, as it is written."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, False, tongue())


def speak(what: Phrase | str, /, **values: Hashable) -> str:
    """The same for a screen reader: a message's `.spoken` takes the place of one with signs in it."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, True, tongue())


def english(what: Phrase | str, /, **values: Hashable) -> str:
    """For logs and the library's own strings, whoever is being answered."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, False, ENGLISH)


Voice = Callable[..., str]
"""`say` or `speak`."""


def has_words(key: str) -> bool:
    return bundle_of(ENGLISH.language).has_message(key.replace(".", "-"))


def synonyms(key: str) -> list[str]:
    """The words of a list that can be typed, in English and in the language at hand."""
    return as_typed(f"{english(key)},{say(key)}").split(",") if has_words(key) else []


def locale() -> Locale:
    return _locale(tongue().language)


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")


_KEYS = str.maketrans("ー−‐、。・×", "---,./x", "\ufe0f\u200b")


def as_typed(text: str) -> str:
    """A keyboard's full-width letters, dashes and commas as the plain ones, in lower case."""
    return unicodedata.normalize("NFKC", text).translate(_KEYS).lower()


@cache
def _parsed(folder: str) -> list[Resource]:
    files = (file for file in (FOLDER / folder).iterdir() if file.name.endswith(".ftl"))
    return [FluentParser(with_spans=False).parse(file.read_text("utf-8-sig")) for file in files]


@cache
def bundle_of(language: str) -> FluentBundle:
    """What the language lacks is English."""
    bundle = FluentBundle([language], use_isolating=False)
    for folder in (language, ENGLISH.language, "."):
        for resource in _parsed(folder):
            bundle.add_resource(resource)
    return bundle


@lru_cache(maxsize=4096)
def _word(phrase: Phrase, spoken: bool, tongue: Tongue) -> str:
    lettered = tongue.jqk and not spoken and phrase.key.startswith("rank.")
    bundle = bundle_of(ENGLISH.language if lettered else tongue.language)
    message = bundle.get_message(phrase.key.replace(".", "-"))
    pattern = message.attributes.get("spoken", message.value) if spoken else message.value
    assert pattern
    values = {name: _filling(value, spoken, tongue) for name, value in phrase.values}
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise LookupError(f"{phrase.key} in {tongue.language}: {errors[0]}")
    return _SIGNED_CARD.sub(_spoken_card, str(text)) if spoken else str(text)


_SIGNED_CARD = re.compile(r"\b(10|[2-9AJQK])([♠♥♦♣])", re.IGNORECASE | re.ASCII)


def rank_phrase(rank: int) -> Phrase:
    return Phrase("list.text", text=rank) if 1 < rank <= 10 else Phrase(f"rank.{rank}")


def _spoken_card(found: re.Match[str]) -> str:
    """For a card that stands in the words themselves, or in what a player typed."""
    rank = {"A": 1, "J": 11, "Q": 12, "K": 13}.get(found[1].upper()) or int(found[1])
    suit = ("spades", "hearts", "diamonds", "clubs")["♠♥♦♣".index(found[2])]
    return speak("card.card", rank=rank_phrase(rank), suit=Phrase(f"suit.{suit}"))


def _filling(value: object, spoken: bool, tongue: Tongue) -> object:
    """Cards, games and levels have a `phrase` of their own, and a tuple is a list."""
    value = getattr(value, "phrase", value)
    if isinstance(value, Phrase):
        return _word(value, spoken, tongue)
    if isinstance(value, tuple):
        items = [str(_filling(item, spoken, tongue)) for item in value]
        if (
            tongue.language == ENGLISH.language
        ):  # without "and"; Babel has only parts of this style for others
            return format_list(items, "standard-narrow", "en")  # type: ignore[arg-type]
        return format_list(items, locale=_locale(tongue.language))
    return value if isinstance(value, int | date) else str(value)
