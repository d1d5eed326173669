"""Discord's markdown: writing it, and keeping a player's text from being taken for it."""

import re
import unicodedata
from collections.abc import Hashable

from engine.wording import Phrase, say

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NAME_SIZE = 32
_MARKUP = re.compile(r"([\\*_~`|<>#@\[\]]|:(?=\S)|/(?=[a-z])|\.(?=\w)|^[-+])", re.MULTILINE)
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_CONTROLS_AND_LINE_BREAKS = ("Cc", "Zl", "Zp")


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markdown, mention, link or emoji code."""
    return _MARKUP.sub(r"\\\1", text)


def name_text(name: str) -> str:
    """A player's name on one line, isolated so that right-to-left writing cannot reorder its row."""
    kept = "".join(
        letter
        for letter in name
        if letter not in _BIDI_CONTROLS and unicodedata.category(letter) not in _CONTROLS_AND_LINE_BREAKS
    )
    return f"\u2068{plain(kept[:_NAME_SIZE])}\u2069"


def escaped(phrase: Phrase) -> Phrase:
    """The phrase with every text among its blanks made plain, since it may be a player's."""
    return Phrase(phrase.key, **{name: _escaped_blank(value) for name, value in phrase.values})


def _escaped_blank(value: Hashable) -> Hashable:
    if isinstance(value, Phrase):
        return escaped(value)
    return plain(value) if type(value) is str else value


def small(text: str) -> str:
    """A line of small print."""
    return f"-# {text}" if text else ""


def stacked(*lines: str) -> str:
    """The lines one below the other, without the empty ones."""
    return "\n".join(filter(None, lines))


def shown_name(name: str | None) -> str:
    """A name, or what stands for one that may not be shown."""
    return name_text(name) if name else say("leaderboard.somebody")


def medal(place: int, *, won: bool) -> str:
    """Only a winner gets a medal. Anyone else gets the place's number."""
    return _MEDALS[place] if won and place in _MEDALS else f"`{place}.`"
