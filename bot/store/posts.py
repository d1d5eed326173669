"""The days' posts that are still kept up to date."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.driver import Queries, insert, update


@dataclass(frozen=True)
class PostRow:
    server: int
    day: str
    channel: int
    message: int
    closes_at: int
    edited_at: int
    previous_day: str
    """That of the post before it, which tells whether it is the first of a week or a month."""
    has_picture: int
    shown: str
    """A hash of its words."""
    has_thread: int = 0
    version: int = 0
    shown_version: int = 0


async def add(db: Queries, row: PostRow) -> None:
    await insert(db, "posts", vars(row))


async def outdate(db: Queries, servers: Iterable[int]) -> None:
    """Note that these servers' results or names have changed."""
    # In sorted order, so that two transactions cannot deadlock.
    rows = [(server,) for server in sorted(set(servers))]
    await db.execute_many("UPDATE posts SET version = version + 1 WHERE server = ?", rows)


async def due(db: Queries, now: int, edited_before: int) -> list[PostRow]:
    """Those that are out of date or whose day has closed, the longest untouched first."""
    found = await db.fetch(
        "SELECT * FROM posts WHERE (version <> shown_version OR closes_at <= ?) "
        "AND (edited_at <= ? OR edited_at > ?) ORDER BY edited_at",
        now,
        edited_before,
        now,  # a later time was noted by a wrong clock
    )
    return [PostRow(**row) for row in found]


async def claim(db: Queries, row: PostRow, now: int) -> PostRow | None:
    """The row as it stands, for the one caller who is to edit its post."""
    key = {"server": row.server, "day": row.day}
    if not await update(db, "posts", key | {"edited_at": row.edited_at}, {"edited_at": now}):
        return None
    found = await db.fetch_one("SELECT * FROM posts WHERE server = ? AND day = ?", row.server, row.day)
    return PostRow(**found) if found else None


async def change(db: Queries, row: PostRow, **values: str | int) -> None:
    await update(db, "posts", {"server": row.server, "day": row.day}, values)


async def drop(db: Queries, row: PostRow) -> None:
    await db.execute("DELETE FROM posts WHERE server = ? AND day = ?", row.server, row.day)
