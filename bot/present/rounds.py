"""A server's rounds in words: one player's, a day's, and a week's as a table of names by days."""

from collections.abc import Mapping, Sequence
from datetime import date

from babel.dates import format_date

from bot.play.contests.rounds import Round
from bot.play.contests.series import SERIES
from bot.present.figures import dotted
from bot.present.results import day_of, help_text, reached_text, stars_text
from engine.wording import locale, say

_CELL = 3  # characters of a day's points
_NOT_PLAYED = "·"


def round_text(whole: Round) -> str:
    """To be shared. It spoils nothing."""
    assert whole.puzzle and whole.deal
    puzzle = dotted(stars_text(whole.puzzle.points), reached_text(whole.puzzle))
    deal = dotted(reached_text(whole.deal), help_text(whole.deal))
    return "\n".join(
        (
            say("round.shared", day=day_of(whole.deal), n=whole.points),
            say("list.named", name=say("puzzle.name"), text=puzzle),
            say("list.named", name=SERIES[whole.deal.series], text=deal),
        )
    )


def parts_text(one: Round) -> str:
    """How a player did in each part, in a few words."""
    return dotted(
        stars_text(one.puzzle.points) if one.puzzle else "", reached_text(one.deal) if one.deal else ""
    )


def week_lines(rows: Sequence[tuple[str, int, Mapping[date, int]]], days: Sequence[date]) -> list[str]:
    """Each row has a name, a total and the points by day. Names stand last, since their width varies."""

    def cells(values: Sequence[object]) -> str:
        return f"`{' '.join(str(value).rjust(_CELL) for value in values)}`"

    heading = cells([format_date(day, "EEEEEE", locale()).rstrip(".")[:_CELL] for day in days])
    lines = [
        f"{cells([points.get(day, _NOT_PLAYED) for day in days])} **{total}** {name}"
        for name, total, points in rows
    ]
    return [heading, *lines]


def spoken_week_lines(rows: Sequence[tuple[str, int, Mapping[date, int]]]) -> list[str]:
    """The same for a screen reader, which cannot follow columns."""
    lines = []
    for name, total, points in rows:
        by_day = tuple(f"{format_date(day, 'EEE', locale())} {points[day]}" for day in sorted(points))
        lines.append(say("round.spoken-week", name=name, total=total, days=by_day))
    return lines
