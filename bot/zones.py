"""Time zones as people type them."""

import difflib
import re
import zoneinfo
from functools import cache

_OFFSET = re.compile(r"(?:utc|gmt)?_?([+-])_?(\d{1,2})(?::?00)?")

#: Abbreviations that stand for one zone only. Many, such as CST and IST, stand for several.
_ABBREVIATIONS = {
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "msk": "Europe/Moscow",
    "brt": "America/Sao_Paulo",
    "cest": "Europe/Berlin",
    "pdt": "America/Los_Angeles",
    "mdt": "America/Denver",
    "edt": "America/New_York",
}


@cache
def _names() -> dict[str, str]:
    """Each zone's name, by its spelling in lower case."""
    return {name.lower(): name for name in sorted(zoneinfo.available_timezones())}


def _plain(text: str) -> str:
    return text.lower().replace(" ", "_").replace("−", "-")


def zone_named(text: str) -> zoneinfo.ZoneInfo | None:
    """The zone of this name, in any letter case."""
    name = _names().get(_plain(text))
    return zoneinfo.ZoneInfo(name) if name else None


def zone_meant(text: str) -> str | None:
    """The name of the zone that an offset, an abbreviation or a city stands for, where that is clear."""
    wanted = _plain(text)
    if offset := _OFFSET.fullmatch(wanted):
        # These names have the opposite sign: Etc/GMT-9 is nine hours ahead of UTC.
        sign = "-" if offset[1] == "+" else "+"
        return _names().get(f"etc/gmt{sign}{int(offset[2])}")
    if wanted in _ABBREVIATIONS:
        return _ABBREVIATIONS[wanted]
    cities = {
        spelling.rpartition("/")[2]: name
        for spelling, name in _names().items()
        if "/" in spelling and not spelling.startswith("etc/")
    }
    close = difflib.get_close_matches(wanted.rpartition("/")[2], cities, n=1, cutoff=0.85)
    return cities[close[0]] if close else None
