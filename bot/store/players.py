"""Players' settings, and everything that is held on one player."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.store.driver import DatabaseRow, Queries, update, upsert

_TABLES = ("dealt", "results", "members", "shares", "seats", "ratings", "champions", "entrants")


@dataclass(frozen=True)
class PlayerRow:
    id: int
    name: str = ""
    theme: str = "green"
    deck: str = "classic"
    text_board: int = 0
    auto: int = 1
    private: int = 0
    public_name: int = 0
    remind: int = 0
    reminded: str = ""
    challenges: int = 1
    dm_refused: int = 0
    language: str = ""
    last_language: str = "en"
    jqk: int = 0
    last_server: int | None = None
    longest_streak: int = 0
    knows_tray: int = 0
    rating: int = 1


async def get(db: Queries, player: int) -> PlayerRow:
    row = await db.fetch_one("SELECT * FROM players WHERE id = ?", player)
    return PlayerRow(**row) if row else PlayerRow(player)


async def save(db: Queries, player: int, **values: str | int) -> None:
    await upsert(db, "players", {"id": player}, values)


async def raise_longest_streak(db: Queries, player: int, days: int) -> None:
    sql = "UPDATE players SET longest_streak = ? WHERE id = ? AND longest_streak < ?"
    await db.execute(sql, days, player, days)


async def lock(transaction: Queries, player: int) -> None:
    """Make other transactions on this player wait until this one ends."""
    await transaction.execute(
        "INSERT INTO players (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET name = players.name", player
    )


async def holdings(db: Queries, player: int) -> dict[str, list[DatabaseRow]]:
    """A player's rows, but for the games."""
    found = {table: await db.fetch(f"SELECT * FROM {table} WHERE player = ?", player) for table in _TABLES}
    found["standings"] = await db.fetch("SELECT * FROM standings WHERE player = ?", player)
    found["challenges"] = await db.fetch("SELECT * FROM challenges WHERE ? IN (challenger, opponent)", player)
    found["servers_set_up"] = await db.fetch("SELECT id FROM servers WHERE ? IN (admin, role_admin)", player)
    found["open_challenges"] = await db.fetch("SELECT * FROM open_challenges WHERE host = ?", player)
    found["role_holders"] = await db.fetch("SELECT * FROM role_holders WHERE player = ?", player)
    return found


async def everybody(db: Queries, tables: Collection[str]) -> list[int]:
    """Each player of whom anything is held. A restored database may have fewer `tables` than today's."""
    places = [("player", table) for table in (*_TABLES, "games") if table in tables]
    places += [("challenger", "challenges"), ("opponent", "challenges"), ("admin", "servers")]
    if "open_challenges" in tables:
        places += [("host", "open_challenges"), ("role_admin", "servers")]
    others = "".join(f" UNION SELECT {column} FROM {table}" for column, table in places)
    return [row["id"] for row in await db.fetch(f"SELECT id FROM players{others}") if row["id"] is not None]


async def erase(db: Queries, player: int, tables: Collection[str]) -> None:
    """A role that they hold stays noted until Discord has taken it back."""
    if "open_challenges" in tables:
        await db.execute("UPDATE open_challenges SET host = NULL, host_name = '' WHERE host = ?", player)
        await db.execute("UPDATE servers SET role_admin = NULL WHERE role_admin = ?", player)
        await db.execute(
            "UPDATE posts SET version = version + 1 WHERE server IN "
            "(SELECT server FROM members WHERE player = ?)",
            player,
        )
    if "seats" in tables:
        await db.execute("DELETE FROM seats WHERE game_id IN (SELECT id FROM games WHERE player = ?)", player)
    for table in (*_TABLES, "games"):
        if table in tables:
            await db.execute(f"DELETE FROM {table} WHERE player = ?", player)
    await db.execute("DELETE FROM challenges WHERE challenger = ? OR opponent = ?", player, player)
    await db.execute("UPDATE servers SET admin = NULL WHERE admin = ?", player)
    await db.execute("DELETE FROM players WHERE id = ?", player)


async def wanting_reminders(db: Queries) -> list[PlayerRow]:
    return [PlayerRow(**row) for row in await db.fetch("SELECT * FROM players WHERE remind = 1")]


async def note_reminder(db: Queries, player: int, day: str) -> None:
    await update(db, "players", {"id": player}, {"reminded": day})


async def refuse_dms(db: Queries, player: int) -> None:
    await update(db, "players", {"id": player, "remind": 1}, {"remind": 0, "dm_refused": 1})
