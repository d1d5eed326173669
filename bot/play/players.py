"""A player's preferences."""

from dataclasses import dataclass

from bot.store import players
from bot.store.driver import Database
from engine.wording import Language, language_for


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
    jqk: bool = False
    missed_reminder: bool = False
    """And has not been told yet."""
    language: str = ""
    """Empty to follow Discord's."""
    last_language: str = "en"
    knows_tray: bool = False
    """They have been told what its colours mean."""
    rating: bool = True
    """They want to see their puzzle rating."""

    @property
    def effective_language(self) -> Language:
        return Language(language_for(self.language, self.last_language), self.jqk)


class Players:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, player: int) -> Preferences:
        row = await players.get(self._db, player)
        return Preferences(
            row.theme,
            row.deck,
            bool(row.text_board),
            bool(row.auto),
            bool(row.private),
            bool(row.public_name),
            bool(row.remind),
            bool(row.challenges),
            bool(row.jqk),
            bool(row.dm_refused),
            row.language,
            row.last_language,
            bool(row.knows_tray),
            bool(row.rating),
        )

    async def seen(self, player: int, language: str) -> Preferences:
        """Noted for reminders, and for a board of theirs that somebody else presses."""
        found = await self.get(player)
        return found if found.last_language == language else await self.change(player, last_language=language)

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

    async def told_of_reminder(self, player: int) -> None:
        await players.save(self._db, player, dm_refused=0)
