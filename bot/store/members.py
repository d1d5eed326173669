"""Who appears on a server's leaderboards."""

from typing import NamedTuple

from bot.store.driver import Queries, insert, update, upsert


class Member(NamedTuple):
    name: str
    """Empty for a player who is hidden here, but has not played here."""
    hidden: bool
    guest: bool
    """The player joined by sharing a result, and the server does not have the app."""


async def get(db: Queries, server: int, player: int) -> Member | None:
    row = await db.fetch_one("SELECT * FROM members WHERE player = ? AND server = ?", player, server)
    return Member(row["name"], bool(row["hidden"]), bool(row["guest"])) if row else None


async def save(db: Queries, server: int, player: int, name: str, *, guest: bool) -> None:
    await upsert(db, "members", {"player": player, "server": server}, {"name": name, "guest": int(guest)})


async def guest_servers(db: Queries, player: int) -> list[int]:
    """The servers without the app that a player has joined."""
    found = await db.fetch("SELECT server FROM members WHERE player = ? AND guest = 1 AND name <> ''", player)
    return [row["server"] for row in found]


async def joined_by_playing(db: Queries, server: int) -> list[int]:
    found = await db.fetch("SELECT player FROM members WHERE server = ? AND guest = 0 AND name <> ''", server)
    return [row["player"] for row in found]


async def hide(db: Queries, server: int, player: int, hidden: bool) -> None:
    """A player can be hidden before playing here. Such a row has no name, and puts nobody on a board."""
    await insert(db, "members", {"player": player, "server": server, "name": ""})
    await update(db, "members", {"player": player, "server": server}, {"hidden": int(hidden)})


async def listing(db: Queries, player: int) -> list[int]:
    """The servers whose rankings show a player."""
    found = await db.fetch(
        "SELECT server FROM members WHERE player = ? AND hidden = 0 AND name <> ''", player
    )
    return [row["server"] for row in found]


async def unchecked(db: Queries, application: int, before: int, limit: int) -> list[tuple[int, int]]:
    """Servers that the bot is in, with players who were last seen there before a time."""
    found = await db.fetch(
        "SELECT m.server, m.player FROM members AS m JOIN servers AS s ON s.id = m.server WHERE "
        "s.application = ? "
        "AND s.left_at IS NULL AND m.name <> '' AND m.checked_at < ? ORDER BY m.checked_at LIMIT ?",
        application,
        before,
        limit,
    )
    return [(row["server"], row["player"]) for row in found]


async def checked(db: Queries, server: int, player: int, now: int) -> None:
    await update(db, "members", {"player": player, "server": server}, {"checked_at": now})


async def remove(db: Queries, server: int, player: int) -> None:
    """One who is hidden keeps a row without a name, and so comes back hidden."""
    await db.execute("DELETE FROM members WHERE player = ? AND server = ? AND hidden = 0", player, server)
    await update(db, "members", {"player": player, "server": server}, {"name": ""})


async def hiding(db: Queries, player: int) -> list[int]:
    return [
        row["server"]
        for row in await db.fetch("SELECT server FROM members WHERE player = ? AND hidden = 1", player)
    ]


async def add_mark(db: Queries, server: int, mark: str) -> None:
    await insert(db, "still_hidden", {"server": server, "hash": mark})


async def take_mark(db: Queries, server: int, mark: str) -> bool:
    return await db.execute("DELETE FROM still_hidden WHERE server = ? AND hash = ?", server, mark) > 0


async def hidden_in(db: Queries, server: int) -> tuple[list[int], int]:
    """The players who are hidden in a server, and how many more were when they had their data deleted."""
    found = await db.fetch(
        "SELECT player FROM members WHERE server = ? AND hidden = 1 ORDER BY player", server
    )
    (marks,) = await db.fetch("SELECT COUNT(*) AS n FROM still_hidden WHERE server = ?", server)
    return [row["player"] for row in found], int(marks["n"])


async def count_active(db: Queries, server: int, first: str, last: str) -> int:
    """How many of a server's members began a ranked game or puzzle on one of these days."""
    (row,) = await db.fetch(
        "SELECT COUNT(*) AS n FROM members AS m WHERE m.server = ? AND m.name <> '' AND EXISTS "
        "(SELECT 1 FROM games AS g "
        "WHERE g.player = m.player AND g.origin = 'daily' AND g.ref >= ? AND g.ref <= ?)",
        server,
        first,
        last,
    )
    return int(row["n"])
