"""One moment of a game, as a picture or a text board shows it."""

from dataclasses import dataclass
from functools import cached_property

from engine.family import chain_lengths, table_of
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
    chain: int = 0
    """The length of the chain that the last step added to, in a game that has chains."""

    @classmethod
    def of(cls, game: Game, par: int | None = None) -> "Scene":
        """The game after its last step. With `par` it is a puzzle."""
        if par is None:
            return cls(game.view, game.move_count, game.events, chain=_last_chain(game))
        return cls(game.view, cost(game.moves), game.events, par=par, opening=game.opening.view)

    @cached_property
    def table(self) -> Table:
        """The piles of the view, as its family describes them."""
        return table_of(self.view)


def _last_chain(game: Game) -> int:
    if not game.previous or game.previous.home == game.position.home:
        return 0
    lengths = chain_lengths(game)
    return lengths[-1] if lengths else 0
