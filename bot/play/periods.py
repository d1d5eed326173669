"""The days, weeks and months that leaderboards cover, and dates as players type them."""

import re
from datetime import date
from enum import StrEnum
from time import strptime

from bot.play import RefusedError
from bot.play.calendar import ONE_DAY, dated
from engine.errors import quoted
from engine.wording import as_typed, say, synonyms

_FIRST_DAY = date(2000, 1, 1)
_TYPED_BACK = 100  # days that are understood as the bot writes them in the player's language
_SHIFTS = range(-3, 3)  # how far a server's date, or its yesterday, can be from the installation's


class Period(StrEnum):
    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    ALL = "all"

    def key(self, today: date) -> str:
        """The stored name of this period as seen from a day."""
        match self:
            case Period.TODAY:
                return today.isoformat()
            case Period.YESTERDAY:
                return (today - ONE_DAY).isoformat()
            case Period.WEEK:
                return f"week {monday_of(today)}"
            case Period.LAST_WEEK:
                return Period.WEEK.key(today - 7 * ONE_DAY)
            case Period.MONTH:
                return f"month {today.isoformat()[:7]}"
            case Period.LAST_MONTH:
                return Period.MONTH.key(today.replace(day=1) - ONE_DAY)
        return "all"


def monday_of(day: date) -> date:
    return day - day.weekday() * ONE_DAY


def days_of(key: str) -> tuple[str, str]:
    """The first and the last day of a stored period, as far as comparing them as text goes."""
    kind, _, start = key.rpartition(" ")
    if key == Period.ALL:
        return "0", "9"
    if kind == Period.WEEK:
        return start, (date.fromisoformat(start) + 6 * ONE_DAY).isoformat()
    if kind == Period.MONTH:
        return start, f"{start}-31"
    return start, start


def live_periods(today: date) -> set[str]:
    """The periods that a leaderboard or a post can still ask for, in any time zone."""
    return {period.key(today + shift * ONE_DAY) for period in Period for shift in _SHIFTS}


def parse_day(text: str, today: date) -> date:
    word = as_typed(text).strip()
    if not word or word in synonyms("period.today"):
        return today
    if word in synonyms("period.yesterday"):
        return today - ONE_DAY
    try:
        found = date(*strptime(re.sub("[/.]", "-", word), "%Y-%m-%d")[:3])
        if found >= _FIRST_DAY:
            return found
    except ValueError:
        for day in (today - back * ONE_DAY for back in range(-1, _TYPED_BACK)):
            if as_typed(say(dated(day))) == word:
                return day
    raise RefusedError("refused.not-a-date", text=quoted(text), day=str(today))
