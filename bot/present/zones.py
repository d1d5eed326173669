"""Time zones for an admin to choose from, each shown with its place and its time."""

import re
from datetime import datetime, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_time, get_timezone_location

from bot.present.figures import dotted
from bot.zones import City, clear_zone, places_meant, searchable, stored_zone, zone_title
from engine.wording import locale, say

_SUGGESTED_NAME = re.compile(r"\(([\w/+-]+)\)$")


class Suggestion(NamedTuple):
    label: str
    value: str
    """What `zone_chosen` takes without asking."""


def clock_text(zone: tzinfo, now: int) -> str:
    return format_time(datetime.fromtimestamp(now // 1000, zone), "HH:mm", locale=locale())


def suggestions(text: str, now: int, most: int) -> list[Suggestion]:
    """The zones that fit what has been typed so far."""
    found = (_suggestion(place, now) for place in places_meant(text, now, most))
    return [suggestion for suggestion in found if zone_chosen(suggestion.value, now)]


def zone_chosen(text: str, now: int) -> ZoneInfo | None:
    """The zone that an option clearly names. Clients sometimes send a suggestion's label for its value."""
    suggested = _SUGGESTED_NAME.search(text.strip())
    return clear_zone(suggested[1] if suggested else text, now)


def _suggestion(place: City, now: int) -> Suggestion:
    zone = stored_zone(place.zone)
    value = zone_title(zone).replace(" ", "_")
    # The reader's language has a name only for a zone's own city.
    city = get_timezone_location(zone, locale(), return_city=True)
    name = city if place.country and f"|{searchable(city)}|" in place.own_names else place.name
    where = dict.fromkeys(filter(None, (name, locale().territories.get(place.country))))
    return Suggestion(f"{dotted(say('list.comma').join(where), clock_text(zone, now))} ({value})", value)
