"""Things that a player asked for and cannot have. The messages are for the player."""


class RefusedError(Exception):
    pass


class NotYoursError(RefusedError):
    def __init__(self, game: str) -> None:
        super().__init__("This game belongs to another player. You can start your own.")
        self.game = game


class StaleError(Exception):
    """The game has moved on since the board that was acted on. Nothing was changed."""

    def __init__(self, game_id: int) -> None:
        super().__init__(game_id)
        self.game_id = game_id
