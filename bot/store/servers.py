"""Servers' settings, and whether the bot is still in them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bot.store.driver import Queries, update, upsert


@dataclass(frozen=True)
class Server:
    id: int
    game: str | None = None
    channel: int | None = None
    admin: int | None = None
    """Who named the channel, and is told when it fails."""
    opening: str = ""
    """The last day whose post was made."""
    fault: str = ""
    application: int | None = None
    left_at: int | None = None
    role: int | None = None
    language: str = ""


async def get(db: Queries, server: int) -> Server:
    row = await db.fetch_one("SELECT * FROM servers WHERE id = ?", server)
    return Server(**row) if row else Server(server)


async def save(db: Queries, server: int, **values: str | int | None) -> None:
    await upsert(db, "servers", {"id": server}, values)


async def joined_by(db: Queries, application: int) -> list[Server]:
    return [
        Server(**row) for row in await db.fetch("SELECT * FROM servers WHERE application = ?", application)
    ]


async def awaiting(db: Queries, day: str, next_day: str) -> list[Server]:
    """A post for a day after the next was made by a wrong clock, and does not count."""
    found = await db.fetch(
        "SELECT * FROM servers WHERE channel IS NOT NULL AND opening NOT IN (?, ?)", day, next_day
    )
    return [Server(**row) for row in found]


async def swap(db: Queries, server: int, column: Literal["opening", "fault"], old: str, new: str) -> bool:
    """True for the one caller that changes the value."""
    return await update(db, "servers", {"id": server, column: old}, {column: new})


async def erase(db: Queries, server: int) -> None:
    await db.execute("DELETE FROM servers WHERE id = ?", server)
    for table in ("members", "still_hidden", "server_days"):
        await db.execute(f"DELETE FROM {table} WHERE server = ?", server)


async def add_days(db: Queries, pairs: Iterable[tuple[int, str]]) -> None:
    await db.execute_many(
        "INSERT INTO server_days (server, day) VALUES (?, ?) ON CONFLICT DO NOTHING", sorted(pairs)
    )


async def days(db: Queries, server: int) -> list[str]:
    return [row["day"] for row in await db.fetch("SELECT day FROM server_days WHERE server = ?", server)]
