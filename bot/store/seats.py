"""Who has played on a shared board. Steps name a seat, so that /forget has only this row to delete."""

from dataclasses import dataclass

from bot.store import rows
from bot.store.driver import Queries


@dataclass(frozen=True)
class SeatRow:
    game_id: int
    player: int
    seat: int
    name: str


async def of_game(db: Queries, game_id: int) -> list[SeatRow]:
    return [SeatRow(**row) for row in await db.fetch("SELECT * FROM seats WHERE game_id = ?", game_id)]


async def add(db: Queries, row: SeatRow) -> None:
    await rows.insert(db, "seats", vars(row))
