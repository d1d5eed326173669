"""A player's preferences."""

from dataclasses import dataclass

from bot.store import players
from bot.store.driver import Database


@dataclass(frozen=True)
class Preferences:
    theme: str = "green"
    cards: str = "classic"
    text_board: bool = False
    auto: bool = True
    private: bool = False
    public_name: bool = False
    remind: bool = False
    challenges: bool = True


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, player: int) -> Preferences:
        row = await players.get(self._db, player)
        return Preferences(
            row.theme,
            row.deck,
            *map(bool, (row.text_board, row.auto, row.private, row.public_name, row.remind, row.challenges)),
        )

    async def change(self, player: int, **changes: str | bool) -> Preferences:
        """Takes the names of `Preferences`."""
        columns = {
            "deck" if name == "cards" else name: value if isinstance(value, str) else int(value)
            for name, value in changes.items()
        }
        await players.save(self._db, player, **columns)
        return await self.get(player)

    async def note_closed_dms(self, player: int) -> None:
        await players.refuse_dms(self._db, player)

    async def missed_a_reminder(self, player: int) -> bool:
        """True once, for whoever is to tell the player."""
        if missed := bool((await players.get(self._db, player)).dm_refused):
            await players.save(self._db, player, dm_refused=0)
        return missed
