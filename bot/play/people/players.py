"""A player's preferences, and the export of all that is held."""

import asyncio
import json
from dataclasses import dataclass

from bot.play.contests.days import Clock
from bot.play.games import rows
from bot.play.games.session import Status
from bot.store import games, players
from bot.store.driver import Database
from bot.store.games import GameRow

_SHOWN = (
    "game",
    "level",
    "goal",
    "origin",
    "ref",
    "status",
    "moves",
    "hints",
    "undos",
    "started_at",
    "ended_at",
)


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
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock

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

    async def export(self, player: int) -> str:
        """Everything held on a player, as JSON. A deal that is open or secret stays out of it."""
        settings, held = await players.get(self._db, player), await players.holdings(self._db, player)
        played, now = await games.of_player(self._db, player), self._clock()

        def written() -> str:
            data = {"settings": vars(settings), **held, "games": [_exported(row, now) for row in played]}
            return json.dumps(data, ensure_ascii=False, indent=1)

        return await asyncio.to_thread(written)


def _exported(row: GameRow, now: int) -> dict[str, object]:
    shown: dict[str, object] = {name: getattr(row, name) for name in _SHOWN}
    if row.status == Status.OPEN or rows.occasion_of(row).secret_until(now):
        return {**shown, "played": row.steps}
    return {**shown, "record": json.loads(rows.record_of(row).to_json())}
