"""Who appears on a server's leaderboards."""

from typing import Literal, NamedTuple

from bot.store.driver import Queries, insert, update, upsert

MarkTable = Literal["still_hidden", "still_off"]
"""The tables that remember, by a keyed hash, how a forgotten player stood in a server."""


class Member(NamedTuple):
    name: str
    """Empty for a player who is not listed: one who is only hidden here, or who stays off."""
    hidden: bool
    guest: bool
    """The player joined by sharing a result, and the server does not have the app."""
    told: bool
    """The player has been told that this server lists them."""
    stays_off: bool
    """The player has taken themselves off, and playing does not put them back."""

    @property
    def is_listed(self) -> bool:
        return bool(self.name) and not self.hidden


async def get(db: Queries, server: int, player: int) -> Member | None:
    row = await db.fetch_one("SELECT * FROM members WHERE player = ? AND server = ?", player, server)
    return Member(row["name"], *(bool(row[flag]) for flag in Member._fields[1:])) if row else None


async def save(db: Queries, server: int, player: int, name: str, *, guest: bool) -> None:
    await upsert(db, "members", {"player": player, "server": server}, {"name": name, "guest": int(guest)})


async def note_told(db: Queries, server: int, player: int) -> None:
    await update(db, "members", {"player": player, "server": server}, {"told": 1})


async def keep_off(db: Queries, server: int, player: int, *, guest: bool) -> None:
    values = {"name": "", "stays_off": 1, "guest": int(guest)}
    await upsert(db, "members", {"player": player, "server": server}, values)


async def take_off_again(db: Queries, server: int, player: int, can_stay_off: bool) -> None:
    """In a restored database. One of an older schema can only drop the name."""
    values = {"name": "", "stays_off": 1} if can_stay_off else {"name": ""}
    await update(db, "members", {"player": player, "server": server}, values)


async def let_back(db: Queries, server: int, player: int) -> None:
    await update(db, "members", {"player": player, "server": server}, {"stays_off": 0})


async def servers_played_in(db: Queries, player: int) -> list[int]:
    """Those that have the app, whether or not they list the player."""
    sql = "SELECT server FROM members WHERE player = ? AND guest = 0 AND (name <> '' OR stays_off = 1)"
    return [row["server"] for row in await db.fetch(sql, player)]


async def unnamed_in(db: Queries, server: int) -> set[int]:
    """Those whom a server must not name: the hidden ones, and those who have taken themselves off."""
    sql = "SELECT player FROM members WHERE server = ? AND (hidden = 1 OR stays_off = 1)"
    return {row["player"] for row in await db.fetch(sql, server)}


async def staying_off(db: Queries, player: int) -> list[int]:
    found = await db.fetch("SELECT server FROM members WHERE player = ? AND stays_off = 1", player)
    return [row["server"] for row in found]


async def every_listing(db: Queries) -> list[tuple[int, int]]:
    """Each server with each player whose name it holds."""
    found = await db.fetch("SELECT server, player FROM members WHERE name <> ''")
    return [(row["server"], row["player"]) for row in found]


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
    """One who is hidden or stays off keeps a row without a name, and so comes back as they left."""
    sql = "DELETE FROM members WHERE player = ? AND server = ? AND hidden = 0 AND stays_off = 0"
    await db.execute(sql, player, server)
    await update(db, "members", {"player": player, "server": server}, {"name": "", "told": 0})


async def hiding(db: Queries, player: int) -> list[int]:
    return [
        row["server"]
        for row in await db.fetch("SELECT server FROM members WHERE player = ? AND hidden = 1", player)
    ]


async def add_mark(db: Queries, table: MarkTable, server: int, mark: str) -> None:
    await insert(db, table, {"server": server, "hash": mark})


async def take_mark(db: Queries, table: MarkTable, server: int, mark: str) -> bool:
    return await db.execute(f"DELETE FROM {table} WHERE server = ? AND hash = ?", server, mark) > 0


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
