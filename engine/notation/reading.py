"""How far a typed text could be played."""

from typing import Any, NamedTuple

from engine.errors import EngineError
from engine.game import Game
from engine.wording import Phrase


class Reading(NamedTuple):
    """How far a typed text got: the game with a step for each move in it, and the error that stopped it."""

    game: Game[Any]
    error: EngineError | None = None
    note: Phrase | None = None
    """How a word was read that has two meanings."""


def stopped(game: Game, error: EngineError, quote: str, number: int, *, in_list: bool) -> Reading:
    """The reading of a text that got as far as `game`, and failed at the quoted move with this number."""
    key = "typed.in-list" if in_list else "typed.alone"
    return Reading(game, type(error)(Phrase(key, number=number, text=quote, cause=error.phrase)))
