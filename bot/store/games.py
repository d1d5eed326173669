"""Stored games, as rows. `bot.play.games.rows` is the one place that reads their texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.driver import Queries, insert, update

_FIXED = frozenset(
    (
        "id",
        "player",
        "game",
        "level",
        "goal",
        "origin",
        "ref",
        "deck",
        "start",
        "number",
        "proved",
        "private",
        "started_at",
        "closes_at",
        "coach",
    )
)


@dataclass(frozen=True)
class GameRow:
    id: int
    player: int
    game: str
    level: str
    origin: str
    ref: str
    """The day of a daily, or the id of a challenge."""
    deck: str
    number: int | None
    proved: int
    private: int
    unseen: int
    """Stock cards never shown, whatever was undone since."""
    started_at: int
    touched_at: int
    line: str
    """Known wins as moves from the deal, parted by commas: the first one found, and the latest."""
    closes_at: int | None = None
    """When a contest ends. Until then its deal is secret."""
    status: str = "open"
    revision: int = 0
    steps: str = ""
    """Steps parted by commas, their moves by spaces; `redo` likewise, the next step first."""
    redo: str = ""
    moves: int = 0
    hints: int = 0
    undos: int = 0
    best_home: int = 0
    best_moves: str = ""
    """In a contest, the moves that brought `best_home` cards home."""
    hint: str = ""
    """The hint on show, as "basis:moves"."""
    ended_at: int | None = None
    start: str = ""
    goal: str = "win"
    puzzle: str = ""
    slip: int | None = None
    ledger: str = ""
    authors: str = ""
    coach: str = ""
    chain: int = 0
    restarts: int = 0
    fork: str = ""
    dealt_moves: int = 0
    hinted: str = ""


@dataclass(frozen=True)
class Tally:
    game: str
    level: str
    games: int
    wins: int
    best_millis: int | None
    best_moves: int | None
    longest_chain: int


async def _select(db: Queries, where: str, *args: object) -> list[GameRow]:
    return [GameRow(**row) for row in await db.fetch(f"SELECT * FROM games WHERE {where}", *args)]


async def get(db: Queries, game_id: int) -> GameRow | None:
    row = await db.fetch_one("SELECT * FROM games WHERE id = ?", game_id)
    return GameRow(**row) if row else None


async def open_games(db: Queries, player: int) -> list[GameRow]:
    """The one touched last comes first."""
    found = await _select(db, "player = ? AND status = 'open'", player)
    return sorted(found, key=lambda row: -row.touched_at)


async def joined(db: Queries, player: int) -> list[GameRow]:
    """The open shared boards of other hosts on which a player has moved."""
    seated = "SELECT game_id FROM seats WHERE player = ?"
    return await _select(db, f"status = 'open' AND player <> ? AND id IN ({seated})", player, player)


async def count_open(db: Queries, player: int, origin: str) -> int:
    sql = "SELECT COUNT(*) AS games FROM games WHERE player = ? AND origin = ? AND status = 'open'"
    (row,) = await db.fetch(sql, player, origin)
    return int(row["games"])


async def has_open_rival(db: Queries, row: GameRow) -> bool:
    """Whether another game holds the one place that the index `one_open_game` has for this one."""
    where = "player = ? AND game = ? AND goal = ? AND origin = ? AND ref = ? AND status = 'open' AND id <> ?"
    return bool(await _select(db, where, row.player, row.game, row.goal, row.origin, row.ref, row.id))


async def latest_ended(db: Queries, player: int, limit: int) -> list[GameRow]:
    return await _select(
        db,
        "player = ? AND status <> 'open' AND (goal = 'win' OR origin <> 'free') "
        "ORDER BY ended_at DESC LIMIT ?",
        player,
        limit,
    )


async def attempt(db: Queries, player: int, game: str, goal: str, ref: str) -> GameRow | None:
    """A player's one game in a daily or a challenge."""
    found = await _select(
        db,
        "ref = ? AND game = ? AND goal = ? AND player = ? AND closes_at IS NOT NULL",
        ref,
        game,
        goal,
        player,
    )
    return next(iter(found), None)


async def of_player(db: Queries, player: int) -> list[GameRow]:
    return await _select(db, "player = ? ORDER BY started_at", player)


async def dailies_since(db: Queries, player: int, day: str) -> list[tuple[str, str]]:
    """The day and the goal of a player's ranked games and puzzles, from this day on."""
    found = await db.fetch(
        "SELECT ref, goal FROM games WHERE player = ? AND origin = 'daily' AND ref >= ?", player, day
    )
    return [(row["ref"], row["goal"]) for row in found]


async def count_attempts(db: Queries, game: str, goal: str, day: str, server: int | None) -> int:
    """How many have begun a day's contest: of those on a server's leaderboards, or of everybody."""
    attempt = "g.ref = ? AND g.game = ? AND g.goal = ? AND g.closes_at IS NOT NULL"
    if not server:
        (row,) = await db.fetch(f"SELECT COUNT(*) AS n FROM games AS g WHERE {attempt}", day, game, goal)
    else:
        (row,) = await db.fetch(
            "SELECT COUNT(*) AS n FROM members AS m WHERE m.server = ? AND m.hidden = 0 AND m.name <> '' "
            f"AND EXISTS (SELECT 1 FROM games AS g WHERE g.player = m.player AND {attempt})",
            server,
            day,
            game,
            goal,
        )
    return int(row["n"])


async def idle_shared(db: Queries, before: int, limit: int) -> list[GameRow]:
    return await _select(
        db, "status = 'open' AND origin = 'together' AND touched_at <= ? LIMIT ?", before, limit
    )


async def overdue(db: Queries, now: int, limit: int) -> list[GameRow]:
    return await _select(
        db, "status = 'open' AND closes_at IS NOT NULL AND closes_at <= ? LIMIT ?", now, limit
    )


class PuzzleTry(NamedTuple):
    """One game of a player's that is a puzzle."""

    id: int
    game: str
    start: str
    touched_at: int
    closes_at: int | None
    won: bool
    flawless: bool
    """It was won with no hint, no undo and no slip."""
    lost_rating: bool


async def puzzle_tries(db: Queries, player: int) -> list[PuzzleTry]:
    """The oldest first."""
    found = await db.fetch(
        "SELECT g.id, g.game, g.start, g.touched_at, g.closes_at, g.status, g.slip, r.won AS rated, "
        "g.hints + g.undos + g.restarts AS helps FROM games AS g LEFT JOIN ratings AS r ON r.game_id = g.id "
        "WHERE g.player = ? AND g.goal = 'par' ORDER BY g.touched_at, g.started_at",
        player,
    )
    return [
        PuzzleTry(
            id=row["id"],
            game=row["game"],
            start=row["start"],
            touched_at=row["touched_at"],
            closes_at=row["closes_at"],
            won=row["status"] == "won",
            flawless=row["status"] == "won"
            and row["slip"] is None
            and not row["helps"]
            and row["rated"] != 0,
            lost_rating=row["rated"] == 0,
        )
        for row in found
    ]


async def has_tried(db: Queries, player: int, start: str, other_than: int = 0) -> bool:
    """Whether a player has done anything in another game from this start, or has been told about it."""
    sql = (
        "SELECT id FROM games WHERE player = ? AND start = ? AND id <> ? "
        "AND (steps <> '' OR fork <> '' OR hints + undos + restarts > 0) LIMIT 1"
    )
    return await db.fetch_one(sql, player, start, other_than) is not None


async def delete(db: Queries, game_id: int) -> None:
    await db.execute("DELETE FROM games WHERE id = ?", game_id)


async def add(db: Queries, row: GameRow) -> bool:
    return await insert(db, "games", vars(row))


async def save(db: Queries, row: GameRow, revision: int) -> bool:
    """Write what play changes, unless the stored game has moved on from that revision."""
    changes = {name: value for name, value in vars(row).items() if name not in _FIXED}
    return await update(db, "games", {"id": row.id, "revision": revision}, changes)


async def claim_share(db: Queries, player: int, game_id: int, channel: int) -> bool:
    return await insert(db, "shares", {"player": player, "game_id": game_id, "channel": channel})


async def release_share(db: Queries, player: int, game_id: int, channel: int | None = None) -> None:
    """In one channel, or in all."""
    await db.execute(
        "DELETE FROM shares WHERE player = ? AND game_id = ? AND channel = COALESCE(?, channel)",
        player,
        game_id,
        channel,
    )


async def set_coach(db: Queries, game_id: int, coach: str) -> None:
    await update(db, "games", {"id": game_id}, {"coach": coach})


async def touch(db: Queries, game_id: int, now: int) -> None:
    await update(db, "games", {"id": game_id}, {"touched_at": now})


async def end_secrecy(db: Queries, game: str, ref: str, now: int) -> None:
    await db.execute(
        "UPDATE games SET closes_at = ? WHERE ref = ? AND game = ? AND closes_at > ?", now, ref, game, now
    )


async def next_turn(db: Queries, player: int, game: str, level: str, first: int) -> int:
    """One more than last time, starting at `first`."""
    found = await db.fetch(
        "INSERT INTO dealt (player, game, level, turn) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (player, game, level) DO UPDATE SET turn = dealt.turn + 1 RETURNING turn",
        player,
        game,
        level,
        first,
    )
    return int(found[0]["turn"])


async def tallies(db: Queries, player: int, origins: Sequence[str]) -> list[Tally]:
    """Of the whole deals with these origins in which the player has made a move, and which have ended."""
    found = await db.fetch(
        "SELECT game, level, COUNT(*) AS games, COUNT(CASE WHEN status = 'won' THEN 1 END) AS wins, "
        "MIN(CASE WHEN status = 'won' AND hints = 0 THEN ended_at - started_at END) AS best_millis, "
        "MIN(CASE WHEN status = 'won' THEN moves END) AS best_moves, MAX(chain) AS longest_chain "
        "FROM games WHERE player = ? AND start = '' AND status <> 'open' AND moves + undos > dealt_moves "
        f"AND origin IN ({', '.join('?' * len(origins))}) GROUP BY game, level",
        player,
        *origins,
    )
    return [Tally(**row) for row in found]


@dataclass(frozen=True)
class SeatRow:
    game_id: int
    player: int
    seat: int
    name: str


async def seats(db: Queries, game_id: int) -> list[SeatRow]:
    return [SeatRow(**row) for row in await db.fetch("SELECT * FROM seats WHERE game_id = ?", game_id)]


async def add_seat(db: Queries, row: SeatRow) -> None:
    await insert(db, "seats", vars(row))
