"""All that the coach is handed, and the advice that it gives."""

from typing import NamedTuple

from engine.game import Game
from engine.rules.moves import Move, Moves
from engine.view import View
from engine.wording import Phrase, english


class Sight(NamedTuple):
    """What a player has seen: the view when a card was last shown, and the moves since."""

    view: View
    since: Moves = ()

    @classmethod
    def of(cls, game: Game) -> "Sight":
        # Go back in growing strides until before the last card was shown, then forward move by move.
        stage = game
        stride = 4
        while stage.steps and stage.unshown == game.unshown:
            stage = game.undo(stride)
            stride *= 2
        moves = game.moves
        while stage.unshown != game.unshown:
            stage = stage.play([moves[stage.move_count]])
        return cls(stage.view, moves[stage.move_count :])


class Counsel(NamedTuple):
    plan: Moves
    """Up to the next card that will be shown. Empty if the coach gives up, or the game is won."""
    reason: Phrase
    chance: float
    """That the coach wins from here."""

    @property
    def move(self) -> Move | None:
        return self.plan[0] if self.plan else None

    @property
    def why(self) -> str:
        return english(self.reason)
