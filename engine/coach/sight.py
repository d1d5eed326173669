"""All that the coach is handed, and what it answers."""

from collections import Counter
from collections.abc import Callable
from itertools import accumulate, islice
from typing import NamedTuple

from engine.game import Game, View
from engine.rules.cards import Card
from engine.rules.moves import Move, Moves, Play
from engine.rules.position import Column, Position
from engine.wording import Phrase, say


class Sight(NamedTuple):
    """What a player has seen: the view when a card was last shown, and the moves since."""

    view: View
    since: Moves = ()

    @classmethod
    def of(cls, game: Game) -> "Sight":
        earlier, back = game, 4
        while earlier.steps and earlier.unshown == game.unshown:
            earlier, back = game.undo(back), 2 * back
        stages = accumulate(
            ((move,) for move in game.moves[earlier.move_count :]), Game.play, initial=earlier
        )
        shown = next(stage for stage in stages if stage.unshown == game.unshown)
        return cls(shown.view, game.moves[shown.move_count :])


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
        return say(self.reason)


def imagined(view: View) -> Position:
    """A position with this view, and its unseen cards in the order of the pack."""
    rules = view.rules
    heights = tuple((top.rank - view.base) % rules.ranks + 1 if top else 0 for top in view.foundations)
    seen = [
        *view.seen_stock,
        *view.waste,
        *filter(None, [view.reserve_top, *view.cells]),
        *(card for _, up in view.columns for card in up),
    ]
    for suit, height in zip(rules.foundation_suits, heights, strict=True):
        seen += [Card((view.base + step - 1) % rules.ranks + 1, suit) for step in range(height)]
    unseen = (Counter(rules.pack) - Counter(seen)).elements()
    columns = tuple(Column(tuple(islice(unseen, down)), up) for down, up in view.columns)
    reserve = (*islice(unseen, view.reserve - 1), view.reserve_top) if view.reserve_top else ()
    return Position(
        rules,
        columns,
        heights,
        (*view.seen_stock, *unseen),
        view.waste,
        reserve,
        view.redeals_left,
        view.base,
        view.cells,
    )


class Finding(NamedTuple):
    """One step of a player's, examined. The numbers are chances."""

    agrees: bool
    """The coach would have played the same."""
    played: float
    """After the step, but before seeing what it showed."""
    later: float
    """After seeing that."""
    rival: float
    other: Play | None
    """The coach's move, or where it agrees, the obvious other one. Its chance is `rival`."""
    reason: Phrase


class Decision(NamedTuple):
    moves: Moves
    chance: Callable[[], float]
