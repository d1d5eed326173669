"""One moment of a game, ready to be shown."""

from dataclasses import dataclass

from engine.game.steps import Game
from engine.game.view import View
from engine.rules.events import Event, Play
from engine.rules.moves import cost
from engine.wording import Phrase


@dataclass(frozen=True)
class Scene:
    view: View
    moves: int = 0
    events: tuple[Event, ...] = ()
    """What the last step did."""
    hint: Play | None = None
    tag: Phrase | None = None
    """A word for the kind of game, such as a daily."""

    par: int | None = None
    """Set in a puzzle, where `moves` is the cost so far."""
    opening: View | None = None
    """A puzzle's start, by which its picture is laid out."""

    @classmethod
    def of(cls, game: Game, par: int | None = None) -> "Scene":
        if par is None:
            return cls(game.view, game.move_count, game.events)
        return cls(game.view, cost(game.moves), game.events, par=par, opening=game.opening.view)
