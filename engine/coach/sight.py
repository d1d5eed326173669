"""All that the coach is handed, and what it answers."""

import json
import math
from collections import Counter
from functools import cache
from importlib import resources
from itertools import accumulate, islice
from typing import NamedTuple

from engine.family import Lapse
from engine.game import Game, View
from engine.rules.cards import Card
from engine.rules.moves import Move, Moves, Play
from engine.rules.position import Column, Position
from engine.wording import Phrase, english


class Sight(NamedTuple):
    """What a player has seen: the view when a card was last shown, and the moves since."""

    view: View
    since: Moves = ()

    @classmethod
    def of(cls, game: Game) -> "Sight":
        earlier = game
        back = 4
        while earlier.steps and earlier.unshown == game.unshown:
            earlier = game.undo(back)
            back = 2 * back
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
        return english(self.reason)


def _heights(view: View) -> tuple[int, ...]:
    return tuple((top.rank - view.base) % view.rules.ranks + 1 if top else 0 for top in view.foundations)


def unseen_cards(view: View) -> list[Card]:
    """In the order of the pack."""
    rules = view.rules
    seen = [*view.seen_stock, *view.waste, *view.cleared, view.reserve_top, *view.cells]
    seen += [
        *(card for _, up in view.columns for card in up),
        *(place.card for place in view.layout if place),
    ]
    for suit, height in zip(rules.foundation_suits, _heights(view), strict=False):
        seen += [Card((view.base + step - 1) % rules.ranks + 1, suit) for step in range(height)]
    return list((Counter(rules.pack) - Counter(filter(None, seen))).elements())


def imagined(view: View) -> Position:
    """A position with this view, and its unseen cards in the order of the pack."""
    unseen = iter(unseen_cards(view))
    columns = tuple(Column(tuple(islice(unseen, down)), up) for down, up in view.columns)
    reserve = (*islice(unseen, view.reserve - 1), view.reserve_top) if view.reserve_top else ()
    layout = tuple(place and (place.card or next(unseen)) for place in view.layout)
    stock = (*view.seen_stock, *unseen)[: view.stock]
    return Position(
        view.rules, columns, _heights(view), stock, view.waste, reserve, view.redeals_left, view.base,
        view.cells, layout, view.cleared,
    )  # fmt: skip


@cache
def calibration(game: str) -> list[float]:
    """`python -m benchmarks.coach --fit assets/coach` writes these."""
    file = resources.files("assets") / "coach" / f"{game}.fit.json"
    return json.loads(file.read_text("utf-8")) if file.is_file() else [1, 0, 0]


def calibrated(view: View, odds: float) -> float:
    """The coach's chance, from log-odds by some cheaper measure."""
    slope, per_unshown, shift = calibration(view.rules.id)
    return 1 / (1 + math.exp(-slope * odds - per_unshown * view.unshown / len(view.rules.pack) - shift))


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
    lapse: Lapse | None = None
    """The kind of mistake that the step is, if it is one."""
