"""Reading the values of a record's JSON, with a message that names the key when one is wrong."""

import difflib
import json
import re
from collections.abc import Collection, Mapping

from engine.errors import BadRecordError, quoted
from engine.rules.spec import Rules
from engine.wording import Phrase

MAX_COUNT = 999_999_999


def with_keys(data: Mapping[str, object], ours: Collection[str]) -> dict[str, object]:
    """The values of our keys, which may be in any letter case.

    Another key is ignored, unless it looks like a slip for one of ours.
    """
    found: dict[str, object] = {}
    for key, value in data.items():
        name = key.strip().lower()
        if name in ours and found.setdefault(name, value) is not value:
            raise BadRecordError(Phrase("record.key-twice", name=name))
    for key in data:
        name = key.strip().lower()
        if name in ours:
            continue
        for meant in difflib.get_close_matches(name, ours, cutoff=0.7):
            has_swapped_letters = sorted(meant) == sorted(name)
            if meant not in found or has_swapped_letters:
                raise BadRecordError(Phrase("record.near-key", text=quoted(key), name=meant))
    return found


def text_of(data: Mapping[str, object], key: str, default: str | None = None) -> str:
    """The text under a key. Without a default the key has to be there."""
    value = default if data.get(key) is None else data[key]
    if value is None:
        raise BadRecordError(Phrase("record.no-key", name=key))
    return as_text(value, key)


def as_text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise BadRecordError(Phrase("record.not-text", name=key, text=quoted(json.dumps(value))))
    if has_stray_bytes(value):
        raise BadRecordError(Phrase("record.not-utf", name=key))
    return value


def has_stray_bytes(text: str) -> bool:
    """Whether decoding with `surrogateescape` met bytes that are not UTF."""
    return re.search("[\udc80-\udcff]", text) is not None


def count_of(data: Mapping[str, object], key: str) -> int | None:
    """The whole number under a key, or None if the key is not there."""
    value = data.get(key)
    if value is None:
        return None
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or value % 1
        or not 0 <= value <= MAX_COUNT
    ):
        raise BadRecordError(
            Phrase("record.not-count", name=key, most=MAX_COUNT, text=quoted(json.dumps(value)))
        )
    return int(value)


def redeals_of(rules: Rules, start: Mapping[str, object]) -> int | None:
    """The redeals that a start has left: by default as at the deal, and never more."""
    left = count_of(start, "redeals_left")
    if left is not None and rules.redeals is not None and left > rules.redeals:
        raise BadRecordError(Phrase("position.redeals", game=rules, n=rules.redeals))
    return rules.redeals if left is None else left
