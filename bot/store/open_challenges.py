"""Challenges that anybody in a channel may take, and those who have."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.driver import Queries, insert, update


@dataclass(frozen=True)
class OpenChallengeRow:
    id: int
    series: str
    host: int | None
    """None once the host has been forgotten."""
    host_name: str
    server: int
    """0 outside a server."""
    channel: int
    closes_at: int
    deck: str
    line: str
    coach: str
    puzzle: str
    message: int | None = None
    """Set for as long as the bot keeps it up to date."""
    shown: str = ""
    """A hash of that message's words."""
    edited_at: int = 0


class EntrantRow(NamedTuple):
    challenge: int
    player: int
    name: str
    result: str = ""


async def _select(db: Queries, where: str, *args: object) -> list[OpenChallengeRow]:
    found = await db.fetch(f"SELECT * FROM open_challenges WHERE {where}", *args)
    return [OpenChallengeRow(**row) for row in found]


async def add(db: Queries, row: OpenChallengeRow) -> None:
    await insert(db, "open_challenges", vars(row))


async def get(db: Queries, challenge: int) -> OpenChallengeRow | None:
    return next(iter(await _select(db, "id = ?", challenge)), None)


async def running(db: Queries, now: int) -> list[OpenChallengeRow]:
    return await _select(db, "closes_at > ?", now)


async def is_hosting(db: Queries, host: int, channel: int, now: int) -> bool:
    return bool(await _select(db, "closes_at > ? AND host = ? AND channel = ?", now, host, channel))


async def alive(db: Queries) -> list[OpenChallengeRow]:
    return await _select(db, "message IS NOT NULL ORDER BY edited_at")


async def claim(db: Queries, row: OpenChallengeRow, now: int) -> bool:
    """True for the one caller who is to edit its message."""
    return await update(db, "open_challenges", {"id": row.id, "edited_at": row.edited_at}, {"edited_at": now})


async def change(db: Queries, challenge: int, **values: str | int | None) -> None:
    await update(db, "open_challenges", {"id": challenge}, values)


async def drop(db: Queries, challenge: int) -> None:
    await db.execute("DELETE FROM open_challenges WHERE id = ?", challenge)


async def add_entrant(db: Queries, row: EntrantRow) -> None:
    await insert(db, "entrants", row._asdict())


async def entrants(db: Queries, challenge: int) -> list[EntrantRow]:
    found = await db.fetch("SELECT * FROM entrants WHERE challenge = ? ORDER BY name, player", challenge)
    return [EntrantRow(**row) for row in found]


async def newly_ended(db: Queries, challenge: int, now: int) -> list[int]:
    """The entrants whose game is over, and whose result is not kept yet."""
    found = await db.fetch(
        "SELECT e.player FROM entrants AS e JOIN games AS g ON g.player = e.player "
        "WHERE e.challenge = ? AND e.result = '' AND g.origin = 'challenge' AND g.ref = ? "
        "AND (g.status <> 'open' OR g.closes_at <= ?)",
        challenge,
        str(challenge),
        now,
    )
    return [row["player"] for row in found]


async def keep_result(db: Queries, challenge: int, player: int, result: str) -> None:
    await update(db, "entrants", {"challenge": challenge, "player": player}, {"result": result})
