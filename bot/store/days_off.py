"""The dates that count in no streak, and the notes from which they are worked out."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from bot.store import installation
from bot.store.driver import Driver, Queries

_LAST_RAN = "last ran"
_LOST = "lost "


class Span(NamedTuple):
    """From one instant to another, in milliseconds since 1970."""

    start: int
    end: int


async def every_day(db: Queries) -> list[str]:
    return [row["day"] for row in await db.fetch("SELECT day FROM days_off")]


async def add(db: Queries, days: Iterable[str]) -> None:
    await db.execute_many(
        "INSERT INTO days_off (day) VALUES (?) ON CONFLICT DO NOTHING", [(day,) for day in sorted(days)]
    )


async def outages(db: Queries, now: int) -> list[Span]:
    """The time since the bot last ran. Before that was noted, the gaps between the days that it opened."""
    if last_ran := await installation.noted(db, _LAST_RAN):
        return [Span(int(last_ran), now)]

    days = await db.fetch("SELECT opens_at, ends_at FROM days ORDER BY opens_at")
    return [Span(day["ends_at"], later["opens_at"]) for day, later in pairwise(days)]


async def note_running(db: Queries, now: int) -> None:
    await installation.note(db, _LAST_RAN, str(now))


async def note_loss(restored: Driver, now: int) -> None:
    """Note in a restored database, of any schema, that all since its bot last ran is lost."""
    last_ran = await installation.noted(restored, _LAST_RAN)
    (games,) = await restored.fetch("SELECT MAX(touched_at) AS last_press FROM games")
    since = max(int(last_ran or 0), games["last_press"] or 0) or now
    await installation.note(restored, f"{_LOST}{since} {now}", "")


async def take_losses(transaction: Queries) -> list[Span]:
    """What restores have lost. Each is given once."""
    names = await installation.notes_beginning(transaction, _LOST)
    for name in names:
        await installation.drop_note(transaction, name)
    return [Span(*map(int, name.removeprefix(_LOST).split())) for name in names]
