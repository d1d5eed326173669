"""Time zones for an admin to choose from: found by city, country or offset, and shown with their time."""

import re
from datetime import datetime, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import format_time, get_timezone_location

from bot.play import RefusedError
from bot.zones import zone_meant, zone_named
from engine.errors import quoted
from engine.wording import ENGLISH, Phrase, as_typed, locale, say

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?:[:.]?(\d\d))?")
_SUGGESTED_NAME = re.compile(r"\(([\w/+-]+)\)$")


class Zone(NamedTuple):
    zone: ZoneInfo
    place: str
    """Its city and country."""
    names: tuple[str, ...]
    """All that it can be found by, as typed."""


@lru_cache(maxsize=8)
def _zones(own: Locale) -> list[Zone]:
    """Those that Windows lists come first, since it lists the ones in which most people live."""
    english = Locale(ENGLISH.code)
    main = set(map(str, get_global("windows_zone_mapping").values()))
    found = [Zone(ZoneInfo("UTC"), "UTC", ("utc", "gmt"))]
    territories = get_global("zone_territories")
    for name in sorted(territories, key=lambda name: (name not in main, name)):
        zone = zone_named(name)
        if zone and territories[name] != "001":
            cities = [get_timezone_location(zone, one, return_city=True) for one in (own, english)]
            countries = [one.territories.get(territories[name], "") for one in (own, english)]
            place = say("list.comma").join(dict.fromkeys((cities[0], countries[0])))
            found.append(Zone(zone, place, tuple(map(_plain, (*cities, *countries, name)))))
    return found


def _plain(text: str) -> str:
    return " ".join(as_typed(text).replace("_", " ").split())


def clock_text(zone: tzinfo, now: int) -> str:
    return format_time(datetime.fromtimestamp(now // 1000, zone), "HH:mm", locale=locale())


def zones_like(text: str, now: int) -> list[Zone]:
    """The zones that a text may mean, the likeliest first."""
    wanted = _plain(text)
    zones = _zones(locale())
    if offset := _OFFSET.fullmatch(wanted):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        ahead = -ahead if offset[1] == "-" else ahead
        return [one for one in zones if datetime.fromtimestamp(now // 1000, one.zone).utcoffset() == ahead]
    exact = [one for one in zones if wanted in one.names]
    starting = [one for one in zones if any(name.startswith(wanted) for name in one.names)]
    inside = [one for one in zones if any(wanted in name for name in one.names)]
    return list(dict.fromkeys(exact + starting + inside))


def _guessed(text: str) -> list[Zone]:
    """The zone that a misspelling or an abbreviation may stand for."""
    meant = zone_meant(text)
    return [Zone(ZoneInfo(meant), meant.rpartition("/")[2].replace("_", " "), ())] if meant else []


def suggestions(text: str, now: int, most: int) -> list[tuple[str, str]]:
    """The label and the name of each zone that fits what has been typed so far."""
    return [
        (f"{one.place} · {clock_text(one.zone, now)} ({one.zone.key})", one.zone.key)
        for one in (zones_like(text, now) or _guessed(text))[:most]
    ]


def zone_chosen(text: str, now: int) -> ZoneInfo:
    """The zone that an option names. Clients sometimes send a suggestion's label in place of its value."""
    text = text.strip()
    suggested = _SUGGESTED_NAME.search(text)
    name = suggested[1] if suggested else text
    if ("/" in name or name.upper() == "UTC") and (zone := zone_named(name)):
        return zone
    if _OFFSET.fullmatch(_plain(text)) and (fixed := zone_meant(text)):
        return ZoneInfo(fixed)
    found = zones_like(text, now)
    exact = [one for one in found if _plain(text) in one.names]
    if len(exact or found) == 1 or (found and _agree(exact or found, now)):
        return (exact or found)[0].zone
    if found:
        raise RefusedError(
            "refused.which-zone", text=quoted(text), zones=tuple(one.zone.key for one in found[:3])
        )
    if meant := zone_meant(text):
        raise RefusedError("typed.near", cause=Phrase("refused.no-zone", text=quoted(text)), name=meant)
    raise RefusedError("refused.no-zone", text=quoted(text))


def _agree(zones: list[Zone], now: int) -> bool:
    """Whether their clocks are the same all year."""
    seasons = [now // 1000 + month * 30 * 86_400 for month in range(12)]
    offsets = {tuple(datetime.fromtimestamp(at, one.zone).utcoffset() for at in seasons) for one in zones}
    return len(offsets) == 1
