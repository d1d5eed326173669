"""Time zones as people type them, for `HARP_TIMEZONE` and for `/server time`. Nothing here guesses."""

import difflib
import json
import lzma
import re
import tomllib
import zoneinfo
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta, tzinfo
from functools import cache
from importlib import resources
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import tzdata

from engine.wording import as_typed

PLACES_FILE = resources.files("assets") / "zones" / "places.json.xz"
_USUAL_FILE = resources.files("assets") / "zones" / "usual.toml"

_OFFSET = re.compile(r"(?:etc/)?(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?:[:.]?([0-9]{2}))?")
_FIXED_ZONE = re.compile(r"Etc/GMT([+-])(\d+)")
_OPPOSITE = {"+": "-", "-": "+"}  # the tz database's Etc/GMT-9 is nine hours ahead of UTC
_LONGEST_TEXT = 100  # characters; no name is longer
_MONTH = 30 * 86_400  # seconds
_SIMILARITY = 0.8  # of a misspelling to the name that it may stand for


class City(NamedTuple):
    """Somewhere whose clock an admin knows. A fixed offset is a place without a country."""

    zone: str
    name: str
    country: str = ""
    own_names: str = ""
    """Its name in each language, as `searchable` gives it, with a bar on both sides of each."""
    other_names: str = ""
    """Likewise its other names; for a zone's own city, those of its country and of its time."""


def zone_named(text: str) -> ZoneInfo | None:
    """The zone that has this name in the tz database, in any letter case."""
    name = _names().get(text.strip().lower().replace(" ", "_"))
    return ZoneInfo(name) if name else None


def stored_zone(name: str) -> ZoneInfo:
    """The zone of a name that `zone_named` has accepted before."""
    _use_the_newer_data()
    return ZoneInfo(name)


def zone_title(zone: tzinfo) -> str:
    """A zone's name as people write it, which for a fixed offset has the opposite sign."""
    if fixed := _FIXED_ZONE.fullmatch(str(zone)):
        return f"UTC{_OPPOSITE[fixed[1]]}{fixed[2]}"
    return str(zone).replace("_", " ")


def clear_zone(text: str, now: int) -> ZoneInfo | None:
    """The zone that a text means beyond doubt: by its region and city, its offset, or its own city alone."""
    offset = _offset(text)
    if offset is not None:
        return None if "/" in text else _fixed_zone(offset)
    if "/" in text or text.strip().upper() == "UTC":
        return zone_named(text)

    wanted = searchable(text)
    whole = f"|{wanted}|"
    named = [place for place in _places() if whole in place.own_names or whole in place.other_names]
    namesakes = [place for place in named if whole in place.own_names and _names_its_zone(place)]
    clocks = {_offsets_in_a_year(place.zone, now) for place in named}
    if namesakes and len(clocks) == 1 and wanted not in _usual():
        return stored_zone(namesakes[0].zone)
    return None


def places_meant(text: str, now: int, most: int) -> list[City]:
    """The places that a text may mean, the likeliest first and one for each zone."""
    text = text[:_LONGEST_TEXT]
    found = list(islice(_one_for_each_zone(_matches(text, now)), most))
    return found or list(islice(_one_for_each_zone(_misspelt(text)), most))


def searchable(name: str) -> str:
    """A name without case, accents or punctuation."""
    return " ".join(re.sub(r"[\W_]", " ", re.sub(r"['‘ʻ`.]", "", as_typed(name))).split())


def _matches(text: str, now: int) -> Iterator[City]:
    offset = _offset(text)
    if offset is not None:
        for zone in (zone_named(text), _fixed_zone(offset)):
            if zone:
                yield _place_of(zone.key)
        yield from (place for place in _zones() if _clock(place.zone, now // 1000).utcoffset() == offset)
        return

    if "/" in text:
        begun = text.strip().lower().replace(" ", "_")
        if zone := zone_named(text):
            yield _place_of(zone.key)
        yield from (place for place in _zones() if place.zone.lower().startswith(begun))

    wanted = searchable(text.rpartition("/")[2])
    if wanted or not text.strip():
        yield from map(_place_of, _usual().get(wanted, ()))
        yield from _by_name(wanted, now)


def _by_name(wanted: str, now: int) -> Iterator[City]:
    """A whole name counts before an abbreviation, and that before the start of a name or of a word."""
    places = _places()
    whole = f"|{wanted}|"
    yield from (place for place in places if whole in place.own_names)
    yield from _abbreviations(_clock("UTC", now // 1000).year).get(wanted, ())
    yield from (place for place in _zones() if wanted == place.country.lower())
    yield from (place for place in places if whole in place.other_names)
    if zone := zone_named(wanted):
        yield _place_of(zone.key)

    for start in (f"|{wanted}", f" {wanted}"):
        yield from (place for place in places if start in place.own_names)
        yield from (place for place in places if start in place.other_names)


def _misspelt(text: str) -> Iterator[City]:
    """By the first part of a text such as "Paris, France", or else by a name that is nearly the same."""
    wanted = searchable(text.rpartition("/")[2].partition(",")[0])
    names = [wanted, *difflib.get_close_matches(wanted, _own_names(), cutoff=_SIMILARITY)]
    for name in filter(None, names):
        yield from (place for place in _places() if f"|{name}|" in place.own_names + place.other_names)


def _one_for_each_zone(places: Iterator[City]) -> Iterator[City]:
    seen = set()
    for place in places:
        if place.zone not in seen:
            seen.add(place.zone)
            yield place


def _offset(text: str) -> timedelta | None:
    """How far ahead of UTC a text such as "GMT+5:30" says that it is."""
    written = _OFFSET.fullmatch(as_typed(text).strip())
    if not written:
        return None
    size = timedelta(hours=int(written[2]), minutes=int(written[3] or 0))
    return size if written[1] == "+" else -size


def _fixed_zone(offset: timedelta) -> ZoneInfo | None:
    """The tz database has one only for whole hours."""
    hours, rest = divmod(offset, timedelta(hours=1))
    return None if rest else zone_named(f"Etc/GMT{-hours:+}" if hours else "UTC")


def _clock(zone: str, seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, stored_zone(zone))


def _offsets_in_a_year(zone: str, now: int) -> tuple[timedelta | None, ...]:
    return tuple(_clock(zone, now // 1000 + month * _MONTH).utcoffset() for month in range(12))


@cache
def _abbreviations(year: int) -> dict[str, list[City]]:
    """The zones that use each abbreviation in the winter or the summer of a year."""
    users = defaultdict(list)
    for place, month in product(_zones(), (1, 7)):
        abbreviation = datetime(year, month, 15, tzinfo=stored_zone(place.zone)).tzname()
        users[str(abbreviation).lower()].append(place)
    return users


def _names_its_zone(place: City) -> bool:
    return place == _place_of(place.zone)


def _place_of(zone: str) -> City:
    own = (place for place in _zones() if place.zone == zone)
    return next(own, None) or City(zone, zone_title(stored_zone(zone)))


@cache
def _places() -> list[City]:
    """The most people first. A zone's own city counts all who live in the zone."""
    places = map(City._make, json.loads(lzma.decompress(PLACES_FILE.read_bytes())))
    return [place for place in places if place.zone.lower() in _names()]


@cache
def _zones() -> list[City]:
    """Each zone's own city."""
    return list(_one_for_each_zone(iter(_places())))


@cache
def _own_names() -> list[str]:
    return sorted({name for place in _places() for name in place.own_names.strip("|").split("|")})


@cache
def _usual() -> dict[str, list[str]]:
    rows = tomllib.loads(_USUAL_FILE.read_text("utf-8"))
    return {searchable(name): zones for names, zones in rows.items() for name in names.split(",")}


@cache
def _names() -> dict[str, str]:
    """Each zone's name, by its spelling in lower case."""
    _use_the_newer_data()
    return {name.lower(): name for name in zoneinfo.available_timezones()}


@cache
def _use_the_newer_data() -> None:
    """Python prefers the system's zone data, even where the `tzdata` package has later laws."""
    zoneinfo.reset_tzpath([folder for folder in zoneinfo.TZPATH if _version(folder) > tzdata.IANA_VERSION])
    ZoneInfo.clear_cache()


def _version(folder: str) -> str:
    """That of a folder of zone data, such as "2025b". It is empty if the folder does not say."""
    for file in (Path(folder, "tzdata.zi"), Path(folder, "+VERSION")):
        if file.is_file() and (version := re.search(rb"\d{4}[a-z]", file.read_bytes()[:40])):
            return version[0].decode()
    return ""
