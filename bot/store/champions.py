"""Each server's champions of the week, and who holds their role."""

from typing import NamedTuple

from bot.store.driver import Queries, insert, update
from bot.store.servers import Server


class Champion(NamedTuple):
    week: str
    """Its Monday."""
    player: int
    name: str
    points: int


class Holder(NamedTuple):
    server: int
    player: int
    role: int
    is_given: int = 0


async def uncrowned(db: Queries, week: str) -> list[Server]:
    return [Server(**row) for row in await db.fetch("SELECT * FROM servers WHERE crowned < ?", week)]


async def crown(transaction: Queries, server: Server, week: str, champions: list[Champion]) -> bool:
    """True for the one caller who fixes this week's champions."""
    unchanged = {"id": server.id, "crowned": server.crowned}
    if not await update(transaction, "servers", unchanged, {"crowned": week, "role_fault": ""}):
        return False
    # Whoever wins again is given the role again, and so it is checked again.
    await transaction.execute("UPDATE role_holders SET is_given = 0 WHERE server = ?", server.id)
    for champion in champions:
        await insert(transaction, "champions", {"server": server.id, **champion._asdict()})
    return True


async def of_server(db: Queries, server: int, first_week: str, last_week: str) -> list[Champion]:
    """The latest first, without those who are hidden there or have taken themselves off."""
    found = await db.fetch(
        "SELECT c.week, c.player, c.name, c.points FROM champions AS c "
        "LEFT JOIN members AS m ON m.server = c.server AND m.player = c.player "
        "WHERE c.server = ? AND c.week >= ? AND c.week <= ? "
        "AND COALESCE(m.hidden, 0) = 0 AND COALESCE(m.stays_off, 0) = 0 ORDER BY c.week DESC, c.name",
        server,
        first_week,
        last_week,
    )
    return [Champion(**row) for row in found]


async def with_a_role(db: Queries) -> list[Server]:
    """The servers that have a champion's role, or in which somebody still holds one."""
    sql = "SELECT * FROM servers WHERE champion_role IS NOT NULL OR id IN (SELECT server FROM role_holders)"
    return [Server(**row) for row in await db.fetch(sql)]


async def holders(db: Queries, server: int) -> list[Holder]:
    return [Holder(**row) for row in await db.fetch("SELECT * FROM role_holders WHERE server = ?", server)]


async def add_holder(db: Queries, holder: Holder) -> None:
    await insert(db, "role_holders", holder._asdict())


async def note_given(db: Queries, holder: Holder) -> None:
    key = {"server": holder.server, "player": holder.player, "role": holder.role}
    await update(db, "role_holders", key, {"is_given": 1})


async def drop_holder(db: Queries, holder: Holder) -> None:
    await db.execute("DELETE FROM role_holders WHERE server = ? AND player = ? AND role = ?", *holder[:3])
