"""Reading the values of a record's JSON."""

import difflib
import json
import re
from collections.abc import Collection, Mapping

from engine.errors import BadRecordError, quoted
from engine.wording import Phrase


def with_keys(data: Mapping[str, object], ours: Collection[str]) -> dict[str, object]:
    """Our keys, in any letter case. Another is ignored, unless it looks like a slip for one of them."""
    found: dict[str, object] = {}
    for key, value in data.items():
        if (name := key.strip().lower()) in ours and found.setdefault(name, value) is not value:
            raise BadRecordError(Phrase("record.key-twice", name=name))
    for key in data:
        name = key.strip().lower()
        for meant in difflib.get_close_matches(name, ours, cutoff=0.7) if name not in ours else ():
            if meant not in found or sorted(meant) == sorted(name):
                raise BadRecordError(Phrase("record.near-key", text=quoted(key), name=meant))
    return found


def text_of(data: Mapping[str, object], key: str, default: str | None = None) -> str:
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
    value = data.get(key)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1 or value < 0:
        raise BadRecordError(Phrase("record.not-count", name=key, text=quoted(json.dumps(value))))
    return int(value)
