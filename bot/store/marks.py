"""Keyed hashes that outlive /forget: marks that hold something back for a time, and the erasures."""

import hmac
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.store.driver import Queries, insert

_MARKED = {"win": "", "par": "puzzle "}


def keyed(secret: bytes, text: str) -> bytes:
    return hmac.digest(secret, text.encode(), "sha256")


def forgotten_mark(secret: bytes, player: int, goal: str, day: date) -> str:
    """One for all of a day's games, and one for its puzzle."""
    return keyed(secret, f"forgotten:{player}:{_MARKED[goal]}{day}").hex()


def spoiled_mark(secret: bytes, player: int, series: str, day: date) -> str:
    """For a player who has seen a day's solution, or has played it unranked."""
    return keyed(secret, f"spoiled:{player}:{series}:{day}").hex()


def hidden_mark(secret: bytes, player: int, server: int) -> str:
    return keyed(secret, f"hidden:{player}:{server}").hex()


def forgetting_mark(secret: bytes, player: int) -> str:
    return keyed(secret, f"erased:{player}").hex()


def leaving_mark(secret: bytes, player: int, server: int) -> str:
    """For a player who takes themselves off a server's leaderboards."""
    return keyed(secret, f"left:{player}:{server}").hex()


class Erasure(NamedTuple):
    """What a restore has to repeat: a use of /forget, or a player's leaving a server's leaderboards."""

    hash: str
    erased_at: int


async def add(db: Queries, mark: str, closes_at: int) -> bool:
    """False if it is there already."""
    return await insert(db, "marks", {"hash": mark, "closes_at": closes_at})


async def has(db: Queries, mark: str) -> bool:
    return await db.fetch_one("SELECT hash FROM marks WHERE hash = ?", mark) is not None


async def remove(db: Queries, marks: Iterable[str]) -> None:
    await db.execute_many("DELETE FROM marks WHERE hash = ?", [(mark,) for mark in marks])


async def drop_closed(db: Queries, now: int) -> None:
    if await db.fetch_one("SELECT hash FROM marks WHERE closes_at <= ? LIMIT 1", now):
        await db.execute("DELETE FROM marks WHERE closes_at <= ?", now)


async def add_erasure(db: Queries, erasure: Erasure) -> None:
    await insert(db, "erasures", erasure._asdict())


async def erasures(db: Queries) -> set[Erasure]:
    return {Erasure(**row) for row in await db.fetch("SELECT * FROM erasures")}
