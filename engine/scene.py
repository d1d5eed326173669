"""One moment of a game, as a picture or a text board shows it."""

from dataclasses import dataclass
from functools import cached_property

from engine.family import table_of
from engine.game import Game
from engine.rules.moves import Event, Play, cost
from engine.table import Table
from engine.view import View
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
        """The game after its last step. With `par` it is a puzzle."""
        if par is None:
            return cls(game.view, game.move_count, game.events)
        return cls(game.view, cost(game.moves), game.events, par=par, opening=game.opening.view)

    @cached_property
    def table(self) -> Table:
        """The piles of the view, as its family describes them."""
        return table_of(self.view)
