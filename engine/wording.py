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
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Pattern
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

FOLDER = resources.files("assets") / "languages"

_LONGEST_BLANK = 2000  # characters; Fluent refuses a blank that is much longer
_PLAIN_KEYS = (
    str.maketrans("ー−‐、。・×’", "---,./x'", "\ufe0e\ufe0f\u200b")
    | str.maketrans({"œ": "oe", "æ": "ae"})
    | dict.fromkeys(range(0x300, 0x370))  # accents
    | {hiragana: hiragana + 0x60 for hiragana in range(0x3041, 0x3097)}  # to katakana
)
_SIGNED_CARD = re.compile(r"\b(10|[2-9AJQK])([♠♥♦♣])", re.IGNORECASE | re.ASCII)
_LETTERED_RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}
_SUIT_NAMES = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}


@dataclass(frozen=True, slots=True, init=False)
class Phrase:
    """Something to say: a message's id, with a dot for its first hyphen, and what fills its blanks."""

    key: str
    values: tuple[tuple[str, Hashable], ...]

    def __init__(self, key: str, /, **values: Hashable) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))


@dataclass(frozen=True, slots=True)
class Either:
    """A blank that lists things of which one is meant. A plain tuple lists things that all are."""

    items: tuple[Hashable, ...]


class Language(NamedTuple):
    """All that a wording depends on, and so a part of the key of whatever caches words or pictures."""

    code: str = "en"
    """The name of its folder, such as `de` or `pt-BR`."""
    jqk: bool = False
    """Cards have the English letters."""


ENGLISH = Language()
_current = ContextVar("language", default=ENGLISH)
current_language = _current.get

Voice = Callable[..., str]
"""`say` or `speak`."""


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    """Word everything in this language, for this task alone, so that two players can be answered at once."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


@cache
def languages() -> list[str]:
    """The code of each language that the bot has."""
    return sorted(folder.name for folder in FOLDER.iterdir() if (folder / "words.ftl").is_file())


@lru_cache(maxsize=256)
def language_for(*locales: Hashable) -> str:
    """Our language for the first locale that has one: `es` for `es-419`, or `pt-BR` for `pt_PT.UTF-8`."""
    for given in locales:
        tag = str(given).partition(".")[0].replace("_", "-").lower()
        related = [code for code in languages() if code.partition("-")[0] == tag.partition("-")[0]]
        exact = [code for code in related if code.lower() == tag]
        if related:
            return (exact or related)[0]
    return ENGLISH.code


def say(what: Phrase | str, /, **values: Hashable) -> str:
    """A phrase, or a key and its blanks, as it is written in the current language."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, False, current_language())


def speak(what: Phrase | str, /, **values: Hashable) -> str:
    """As `say`, for a screen reader: a message's `.spoken` takes the place of one with signs in it."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, True, current_language())


def english(what: Phrase | str, /, **values: Hashable) -> str:
    """As `say`, but always in English: for logs and the library's own strings."""
    return _word(Phrase(what, **values) if isinstance(what, str) else what, False, ENGLISH)


def has_words(key: str) -> bool:
    return bundle_of(ENGLISH.code).has_message(key.replace(".", "-"))


def verbatim(text: Hashable) -> Phrase:
    """A phrase that is worded as this text or number in every language."""
    return Phrase("list.text", text=text)


def rank_phrase(rank: int) -> Phrase:
    return verbatim(rank) if 1 < rank <= 10 else Phrase(f"rank.{rank}")


def listed_words(key: str) -> list[str]:
    """The words of a message that lists what can be typed, in English and in the current language."""
    return f"{english(key)},{say(key)}".split(",") if has_words(key) else []


def synonyms(key: str) -> list[str]:
    """As `listed_words`, ready to be compared with a text that has been through `as_typed`."""
    return list(map(as_typed, listed_words(key)))


def as_typed(text: str) -> str:
    """The text without what people leave to chance: case, accents, the kind of kana, and full-width forms."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_KEYS)
    return unicodedata.normalize("NFC", plain)


def locale() -> Locale:
    """Babel's locale for the current language."""
    return _locale(current_language().code)


@cache
def _locale(code: str) -> Locale:
    return Locale.parse(code, sep="-")


@cache
def _parsed(folder: str) -> list[Resource]:
    files = (file for file in (FOLDER / folder).iterdir() if file.name.endswith(".ftl"))
    return [FluentParser(with_spans=False).parse(file.read_text("utf-8-sig")) for file in files]


@cache
def bundle_of(code: str) -> FluentBundle:
    """A language's messages, with the English one for each that it lacks."""
    bundle = FluentBundle([code], use_isolating=False)
    for folder in (code, ENGLISH.code, "."):
        for resource in _parsed(folder):
            bundle.add_resource(resource)
    return bundle


@lru_cache(maxsize=4096)
def _word(phrase: Phrase, spoken: bool, language: Language) -> str:
    is_english_letter = language.jqk and not spoken and phrase.key.startswith("rank.")
    bundle = bundle_of(ENGLISH.code if is_english_letter else language.code)
    message = bundle.get_message(phrase.key.replace(".", "-"))
    pattern = message.attributes.get("spoken", message.value) if spoken else message.value
    assert pattern
    blanks = {name: _filling(value, spoken, language) for name, value in phrase.values}
    text, errors = _formatted(bundle, pattern, blanks)
    if errors:
        raise LookupError(f"{phrase.key} in {language.code}: {errors[0]}")
    return _SIGNED_CARD.sub(_spoken_card, text) if spoken else text


def _formatted(
    bundle: FluentBundle, pattern: Pattern, blanks: dict[str, object]
) -> tuple[str, list[Exception]]:
    """A blank that is too long for Fluent, such as a whole record, is filled in afterwards."""
    long = {
        name: value
        for name, value in blanks.items()
        if isinstance(value, str) and len(value) > _LONGEST_BLANK
    }
    formatted, errors = bundle.format_pattern(pattern, blanks | {name: f"\0{name}\0" for name in long})
    text = str(formatted)
    for name, value in long.items():
        text = text.replace(f"\0{name}\0", value)
    return text, errors


def _spoken_card(found: re.Match[str]) -> str:
    """The spoken name of a card that stands in the words themselves, or in what a player typed."""
    rank = _LETTERED_RANKS.get(found[1].upper()) or int(found[1])
    return speak("card.card", rank=rank_phrase(rank), suit=Phrase(f"suit.{_SUIT_NAMES[found[2]]}"))


def _filling(value: object, spoken: bool, language: Language) -> object:
    """What Fluent is given for a blank. Cards, games and levels have a `phrase`, and a tuple is a list."""
    value = getattr(value, "phrase", value)
    if isinstance(value, Phrase):
        return _word(value, spoken, language)
    if isinstance(value, Either):
        choices = [str(_filling(item, spoken, language)) for item in value.items]
        return format_list(choices, "or", _locale(language.code))
    if not isinstance(value, tuple):
        return value if isinstance(value, int | date) else str(value)
    items = [str(_filling(item, spoken, language)) for item in value]
    if language.code == ENGLISH.code:
        # Without "and". Babel has only parts of this style for the other languages.
        return format_list(items, "standard-narrow", "en")  # type: ignore[arg-type]
    return format_list(items, locale=_locale(language.code))
