"""The unranked puzzles that wait for a player, and the ratings that puzzles give."""

from dataclasses import dataclass

from bot.store.driver import Queries, insert, new_id


@dataclass(frozen=True)
class RatingRow:
    player: int
    number: int
    game_id: int
    theme: str
    difficulty: int
    won: int
    rating: int
    gain: int
    deviation: int
    cause: str = ""
    told_in: int | None = None
    """The game whose board tells of it."""


async def add(db: Queries, game: str, level: str, puzzle: str) -> None:
    await insert(db, "spare_puzzles", {"id": new_id(), "game": game, "level": level, "puzzle": puzzle})


async def spares(db: Queries, game: str) -> dict[int, str]:
    found = await db.fetch("SELECT id, puzzle FROM spare_puzzles WHERE game = ? ORDER BY puzzle", game)
    return {row["id"]: row["puzzle"] for row in found}


async def take(db: Queries, spare: int) -> bool:
    """True for the one caller who gets it."""
    return await db.execute("DELETE FROM spare_puzzles WHERE id = ?", spare) > 0


async def add_rating(db: Queries, row: RatingRow) -> None:
    await insert(db, "ratings", vars(row))


async def ratings(db: Queries, player: int, limit: int) -> list[RatingRow]:
    """The latest first."""
    found = await db.fetch(
        "SELECT * FROM ratings WHERE player = ? ORDER BY number DESC LIMIT ?", player, limit
    )
    return [RatingRow(**row) for row in found]


async def told_in(db: Queries, player: int, game_id: int) -> list[RatingRow]:
    """The changes that a game's board tells of, the oldest first."""
    found = await db.fetch(
        "SELECT * FROM ratings WHERE player = ? AND told_in = ? ORDER BY number", player, game_id
    )
    return [RatingRow(**row) for row in found]


async def tell_in(db: Queries, player: int, game_id: int) -> None:
    """Have a game's board tell of the changes that no board has told of."""
    await db.execute("UPDATE ratings SET told_in = ? WHERE player = ? AND told_in IS NULL", game_id, player)
