"""One moment of a game, as a picture or a text board shows it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from engine.family import chain_lengths, table_of
from engine.game import Game
from engine.reasons import Press
from engine.rules.cards import Card
from engine.rules.moves import Event, Play, cost
from engine.table import Table
from engine.view import View
from engine.wording import Phrase


class Marked(NamedTuple):
    """A card that a picture points out."""

    card: Card
    column: int | None = None
    """Where to look for it first, since it may have a twin."""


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
    hint_skips: int | None = None
    """Set where the hint's card is still in the stock: how many cards come before it."""
    marked: Marked | None = None

    def hinting(self, press: Press) -> "Scene":
        """The scene with an arrow for this press."""
        fetch = press.choice.cost if press.choice else None
        return replace(self, hint=press.play, hint_skips=fetch.skipped if fetch else None)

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
