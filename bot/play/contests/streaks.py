"""Streaks, which follow from the dates that were won. One missed day in any seven is a rest day."""

from collections.abc import Set
from datetime import date
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Today

_BETWEEN_RESTS = 7 * ONE_DAY


class Streaks(NamedTuple):
    current: int
    longest: int
    rest_days: frozenset[date]
    """The missed days that did not end a streak."""
    is_at_risk: bool
    """The current one ends unless today is won."""


def streaks_of(won: Set[date], today: Today) -> Streaks:
    """A day that has not closed is not missed yet. A rest day adds nothing to a streak."""
    length = longest = 0
    rests: list[date] = []
    last_rest = date.min
    day = min(won, default=today.day)
    end = max(won | {today.day})  # in an eastern server a player may have won tomorrow's
    while day <= end:
        if day in won:
            length += 1
            longest = max(longest, length)
        elif length and day <= today.last_closed:
            if day - last_rest >= _BETWEEN_RESTS:
                rests.append(day)
                last_rest = day
            else:
                if last_rest == day - ONE_DAY:  # the streak did not outlast that rest
                    rests.pop()
                length = 0
                last_rest = date.min
        day += ONE_DAY
    has_rested = today.day - last_rest < _BETWEEN_RESTS
    return Streaks(length, longest, frozenset(rests), length > 0 and has_rested and today.day not in won)
