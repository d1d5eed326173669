"""Who has played on a shared board. Steps name a seat, so that /forget has only this row to delete."""

from dataclasses import dataclass

from bot import chance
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


async def take(db: Queries, game_id: int, player: int, name: str) -> int:
    """The player's seat, new or as before."""
    while not (
        row := await db.fetch_one("SELECT seat FROM seats WHERE game_id = ? AND player = ?", game_id, player)
    ):
        await rows.insert(db, "seats", vars(SeatRow(game_id, player, chance.source.randrange(2**31), name)))
    return int(row["seat"])
