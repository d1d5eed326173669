"""Counts, times and short lists in words."""

from datetime import UTC, datetime

from babel.dates import format_skeleton

from engine.wording import locale, say

SHORTEST_CHAIN = 3
"""Fewer cards in a row are not worth a word."""


def counted(n: int, noun: str) -> str:
    return say(f"count.{noun}", n=n)


def percent(chance: float) -> str:
    """A chance in steps of five, which is as fine as the estimate is. Only a proof is 0% or 100%."""
    steps = round(chance * 20)
    return say("review.percent", n=5 * (steps if chance in (0, 1) else min(max(steps, 1), 19)))


def duration(millis: int) -> str:
    all_minutes, seconds = divmod(max(millis, 0) // 1000, 60)
    hours, minutes = divmod(all_minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month_text(year: int, month: int) -> str:
    return format_skeleton("yMMMM", datetime(year, month, 1, tzinfo=UTC), locale=locale())


def dotted(*parts: str) -> str:
    """The parts that are not empty, on one line with dots between them."""
    return " · ".join(filter(None, parts))


def effort_text(millis: int, hints: int, undos: int, restarts: int = 0) -> str:
    """The time, hints and undos that a game took. Whatever is zero is left out."""
    return dotted(
        duration(millis) if millis >= 1000 else "",
        counted(hints, "hint") if hints else "",
        counted(undos, "undo") if undos else "",
        counted(restarts, "restart") if restarts else "",
    )


def chain_record_text(longest: int) -> str:
    return say("result.chain", n=longest) if longest >= SHORTEST_CHAIN else ""
