"""Counts and times."""

from engine.wording import say


def counted(n: int, noun: str) -> str:
    return say(f"count.{noun}", n=n)


def duration(millis: int) -> str:
    minutes, seconds = divmod(max(millis, 0) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def effort_text(millis: int, hints: int, undos: int) -> str:
    """What is none goes unsaid."""
    counts = (counted(n, noun) for n, noun in ((hints, "hint"), (undos, "undo")) if n)
    return dotted(duration(millis) if millis >= 1000 else "", *counts)
