"""Servers' settings, and whether the bot is still in them."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.dailies import DayRow
from bot.store.driver import Queries, insert, update, upsert

POST_HOUR = 8
_OF_ROUNDS = ("featured", "posts", "champions", "role_holders")


@dataclass(frozen=True)
class Server:
    id: int
    game: str | None = None
    """The key of the series that the admin has chosen last. `featured` has it by date."""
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
    zone: str = ""
    first_day: str = ""
    first_opens_at: int = 0
    first_ends_at: int = 0
    """The day that was open when the zone was set."""
    hour: int = POST_HOUR
    hour_chosen: int = 0
    posts_from: int = 0
    """A post whose time came before this is not sent by itself."""
    posting_until: int = 0
    welcomed: int = 0
    last_played: str = ""
    """The last day on which somebody played something ranked there, or on which its post was set up."""
    crowned: str = ""
    """The Monday of the last week whose champions are fixed."""
    champion_role: int | None = None
    role_admin: int | None = None
    """Who chose that role, and has to be able to give it."""
    role_fault: str = ""


async def get(db: Queries, server: int) -> Server:
    row = await db.fetch_one("SELECT * FROM servers WHERE id = ?", server)
    return Server(**row) if row else Server(server)


async def save(db: Queries, server: int, **values: str | int | None) -> None:
    await upsert(db, "servers", {"id": server}, values)


async def claim_welcome(db: Queries, server: int) -> bool:
    """True for the one caller who is to say hello."""
    await insert(db, "servers", {"id": server})
    return await update(db, "servers", {"id": server, "welcomed": 0}, {"welcomed": 1})


async def feature(transaction: Queries, server: int, first_day: str, series: str | None) -> None:
    await save(transaction, server, game=series)
    await transaction.execute("DELETE FROM featured WHERE server = ? AND first_day >= ?", server, first_day)
    await insert(transaction, "featured", {"server": server, "first_day": first_day, "series": series or ""})


async def featured(db: Queries, server: int) -> list[tuple[str, str]]:
    """Each choice with its first day, the oldest first."""
    found = await db.fetch("SELECT * FROM featured WHERE server = ? ORDER BY first_day", server)
    return [(row["first_day"], row["series"]) for row in found]


async def joined_by(db: Queries, application: int) -> list[Server]:
    return [
        Server(**row) for row in await db.fetch("SELECT * FROM servers WHERE application = ?", application)
    ]


async def with_a_post(db: Queries) -> list[Server]:
    return [Server(**row) for row in await db.fetch("SELECT * FROM servers WHERE channel IS NOT NULL")]


async def claim_post(db: Queries, server: Server, now: int, until: int) -> bool:
    """True for the one caller who is to send the post that follows the server's `opening`."""
    # A claim that lasts longer than a new one would was made by a wrong clock.
    sql = (
        "UPDATE servers SET posting_until = ? "
        "WHERE id = ? AND opening = ? AND (posting_until <= ? OR posting_until > ?)"
    )
    return await db.execute(sql, until, server.id, server.opening, now, until) > 0


async def skip_posts_until(db: Queries, moment: int) -> None:
    """After a restore: a post whose time had come may have been sent, and must not ping twice."""
    await db.execute("UPDATE servers SET posts_from = ? WHERE posts_from < ?", moment, moment)


async def zones_in_use(db: Queries, settled_before: int) -> list[tuple[str, DayRow | None]]:
    """Each zone, with its first day in each server where that ended after `settled_before`."""
    settled = await db.fetch(
        "SELECT DISTINCT zone FROM servers WHERE zone <> '' AND first_ends_at <= ?", settled_before
    )
    recent = await db.fetch(
        "SELECT DISTINCT zone, first_day, first_opens_at, first_ends_at FROM servers WHERE first_ends_at > ?",
        settled_before,
    )
    return [(row["zone"], None) for row in settled] + [
        (row["zone"], DayRow(row["first_day"], row["first_opens_at"], row["first_ends_at"])) for row in recent
    ]


async def has_had_a_contest(db: Queries, server: Server) -> bool:
    """Whether anybody has played or won there, or a post has been made."""
    sql = (
        "SELECT server FROM members WHERE server = ? AND name <> '' "
        "UNION SELECT server FROM server_days WHERE server = ?"
    )
    return bool(server.opening) or await db.fetch_one(sql, server.id, server.id) is not None


async def swap_fault(db: Queries, server: int, old: str, new: str) -> bool:
    """True for the one caller that changes it."""
    return await update(db, "servers", {"id": server, "fault": old}, {"fault": new})


async def change(db: Queries, server: int, **values: str | int) -> None:
    """As `save`, but a server that has been erased stays so."""
    await update(db, "servers", {"id": server}, values)


async def erase(db: Queries, server: int) -> None:
    await db.execute("DELETE FROM servers WHERE id = ?", server)
    await db.execute("UPDATE players SET last_server = NULL WHERE last_server = ?", server)
    for table in ("members", "still_hidden", "still_off", "server_days", *_OF_ROUNDS):
        await db.execute(f"DELETE FROM {table} WHERE server = ?", server)


async def add_days(db: Queries, pairs: Iterable[tuple[int, str]]) -> None:
    await db.execute_many(
        "INSERT INTO server_days (server, day) VALUES (?, ?) ON CONFLICT DO NOTHING", sorted(pairs)
    )


async def days(db: Queries, server: int) -> list[str]:
    return [row["day"] for row in await db.fetch("SELECT day FROM server_days WHERE server = ?", server)]
