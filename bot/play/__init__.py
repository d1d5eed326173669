"""What a player can do. It takes actions and gives snapshots, and knows no Discord, Pillow or English."""

from collections.abc import Hashable

from bot.store.driver import StoreError
from engine.wording import Phrase

__all__ = ["NotYoursError", "RefusedError", "StaleError", "StoreError"]


class RefusedError(Exception):
    def __init__(self, key: str, /, **values: Hashable) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **values)


class NotYoursError(RefusedError):
    def __init__(self, game: str) -> None:
        super().__init__("refused.not-yours")
        self.game = game


class StaleError(Exception):
    """The game has moved on since the board that was acted on. Nothing was changed."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id
