"""Servers' settings, and who appears on their leaderboards."""

from dataclasses import dataclass
from typing import Literal

from bot.store import rows
from bot.store.database import Queries

Post = Literal["opening", "podium"]


@dataclass(frozen=True)
class Server:
    id: int
    game: str | None = None
    channel: int | None = None
    admin: int | None = None
    """Who named the channel, and is told when it fails."""
    opening: str = ""
    """The last day whose opening was posted; `podium` likewise."""
    podium: str = ""
    fault: str = ""


async def get(db: Queries, server: int) -> Server:
    row = await db.fetch_one("SELECT * FROM servers WHERE id = ?", server)
    return Server(**row) if row else Server(server)


async def save(db: Queries, server: int, **values: str | int | None) -> None:
    await rows.upsert(db, "servers", {"id": server}, values)


async def ids(db: Queries) -> list[int]:
    return [row["id"] for row in await db.fetch("SELECT id FROM servers")]


async def awaiting(db: Queries, post: Post, day: str) -> list[Server]:
    found = await db.fetch(f"SELECT * FROM servers WHERE channel IS NOT NULL AND {post} < ?", day)
    return [Server(**row) for row in found]


async def swap(db: Queries, server: int, column: Post | Literal["fault"], old: str, new: str) -> bool:
    """True for the one caller that changes the value."""
    return await rows.update(db, "servers", {"id": server, column: old}, {column: new})


async def erase(db: Queries, server: int) -> None:
    await db.execute("DELETE FROM servers WHERE id = ?", server)
    await db.execute("DELETE FROM members WHERE server = ?", server)


async def member_name(db: Queries, server: int, player: int) -> str | None:
    row = await db.fetch_one("SELECT name FROM members WHERE player = ? AND server = ?", player, server)
    return row["name"] if row else None


async def save_member(db: Queries, server: int, player: int, name: str) -> None:
    await rows.upsert(db, "members", {"player": player, "server": server}, {"name": name})


async def hide_member(db: Queries, server: int, player: int, hidden: bool) -> None:
    """A player can be hidden before playing here. Such a row has no name, and puts nobody on a board."""
    await rows.insert(db, "members", {"player": player, "server": server, "name": ""})
    await rows.update(db, "members", {"player": player, "server": server}, {"hidden": int(hidden)})


async def listing(db: Queries, player: int) -> list[int]:
    """The servers whose boards show a player."""
    found = await db.fetch(
        "SELECT server FROM members WHERE player = ? AND hidden = 0 AND name <> ''", player
    )
    return [row["server"] for row in found]
