"""Challenges between two players."""

from dataclasses import dataclass

from bot.store.driver import Queries, insert, update

OFFERED = "offered"
ACCEPTED = "accepted"
DONE = "done"


@dataclass(frozen=True)
class ChallengeRow:
    id: int
    series: str
    challenger: int
    opponent: int
    channel: int
    closes_at: int
    status: str = OFFERED
    deck: str = ""
    line: str = ""
    challenger_name: str = ""
    opponent_name: str = ""
    puzzle: str = ""
    winner: int | None = None
    coach: str = ""
    message: int | None = None
    """The one that makes the offer."""
    post_at: int | None = None
    """When to try to post the result, until Discord has taken it."""


async def add(db: Queries, row: ChallengeRow) -> None:
    await insert(db, "challenges", vars(row))


async def get(db: Queries, challenge: int) -> ChallengeRow | None:
    row = await db.fetch_one("SELECT * FROM challenges WHERE id = ?", challenge)
    return ChallengeRow(**row) if row else None


async def advance(db: Queries, row: ChallengeRow, status: str, **values: str | int) -> bool:
    """True for the one caller that takes the challenge to its next status."""
    return await update(db, "challenges", {"id": row.id, "status": row.status}, {"status": status, **values})


async def change(db: Queries, challenge: int, **values: int | None) -> None:
    await update(db, "challenges", {"id": challenge}, values)


async def claim_unposted(db: Queries, now: int, until: int) -> ChallengeRow | None:
    """One whose result is due to be posted. No other caller gets it until then."""
    for row in await db.fetch("SELECT * FROM challenges WHERE post_at <= ? LIMIT 10", now):
        if await update(db, "challenges", {"id": row["id"], "post_at": row["post_at"]}, {"post_at": until}):
            return ChallengeRow(**row)
    return None


async def overdue(db: Queries, now: int) -> list[ChallengeRow]:
    found = await db.fetch("SELECT * FROM challenges WHERE status <> 'done' AND closes_at <= ?", now)
    return [ChallengeRow(**row) for row in found]


async def running(db: Queries, player: int, now: int) -> list[ChallengeRow]:
    where = "status <> 'done' AND status <> 'offered' AND closes_at > ? AND ? IN (challenger, opponent)"
    return [
        ChallengeRow(**row) for row in await db.fetch(f"SELECT * FROM challenges WHERE {where}", now, player)
    ]


async def drop_offer(db: Queries, challenge: int) -> bool:
    return await db.execute("DELETE FROM challenges WHERE id = ? AND status = 'offered'", challenge) > 0


async def concluded_between(db: Queries, one: int, other: int) -> list[ChallengeRow]:
    pair = "(challenger = ? AND opponent = ?)"
    found = await db.fetch(
        f"SELECT * FROM challenges WHERE status = 'done' AND ({pair} OR {pair})", one, other, other, one
    )
    return [ChallengeRow(**row) for row in found]
