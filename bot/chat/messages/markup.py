"""Keeping players' text from being markup."""

import re
import unicodedata

from engine.wording import Phrase

_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markdown, mention, link or emoji code."""
    return re.sub(r"([\\*_~`|<>#@\[\]]|:(?=\S)|\.(?=\w)|^[-+])", r"\\\1", text, flags=re.MULTILINE)


def name_text(text: str) -> str:
    """A player's name on one line, isolated so that right-to-left writing cannot reorder its row."""
    kept = (c for c in text if c not in _BIDI_CONTROLS and unicodedata.category(c) not in ("Cc", "Zl", "Zp"))
    return f"\u2068{plain(''.join(kept)[:32])}\u2069"


def small(text: str) -> str:
    return text and f"-# {text}"


def stacked(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def escaped(phrase: Phrase) -> Phrase:
    """With every text in it made plain, since it may be a player's."""
    return Phrase(phrase.key, **{
        name: escaped(value) if isinstance(value, Phrase) else plain(value) if type(value) is str else value
        for name, value in phrase.values
    })  # fmt: skip
