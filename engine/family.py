"""What a family of games answers beyond its laws: its notation, its choices, its help and its searches."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, StrEnum, auto
from functools import cache
from importlib import import_module
from typing import NamedTuple, cast

from engine.errors import EngineError, quoted
from engine.game import Game
from engine.rules.cards import Card
from engine.rules.moves import Move, Moves, Play
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.wording import Phrase

Held = Collection[Card] | None
"""The cards that automatic moves leave alone, or None if automatic moves are off."""


class Kind(Enum):
    MOVE = auto()
    CHAIN = auto()
    """`times` cards of one pile go home, one after another."""
    FETCH = auto()
    """`times` draws bring up a card that the player has seen before, and it is played."""
    ALL_HOME = auto()
    """`times` face-up cards of several piles go home."""


class Choice(NamedTuple):
    """Holds nothing that the player has not seen."""

    key: str
    """Names it within its position. For a single move, its notation."""
    play: Play
    kind: Kind = Kind.MOVE
    times: int = 1
    minor: bool = False
    """Seldom wanted, so the first to go into a menu: a borrowing, say."""


class Lapse(StrEnum):
    """A kind of mistake. Each has a habit to change among the words."""

    HOME_EARLY = "home-early"
    HOME_LATE = "home-late"
    DREW_PAST = "drew-past"
    DREW_EARLY = "drew-early"
    DEALT_EARLY = "dealt-early"
    GRABBED = "grabbed"
    SPENT_GAP = "spent-gap"
    SPENT_CELL = "spent-cell"
    WRONG_DIG = "wrong-dig"
    WRONG_BASE = "wrong-base"
    AIMLESS = "aimless"
    WRONG_CARD = "wrong-card"
    GAVE_UP = "gave-up"


class Reading(NamedTuple):
    """How far a text got: the game with a step for each move in it, and the error that stopped it."""

    game: Game
    error: EngineError | None = None
    note: Phrase | None = None
    """How a word was read that has two meanings."""


def stopped(game: Game, error: EngineError, word: str, number: int) -> Reading:
    """The number is the word's in a list, or 0."""
    key = "typed.in-list" if number else "typed.alone"
    return Reading(game, type(error)(Phrase(key, number=number, text=quoted(word), cause=error.phrase)))


class Family(NamedTuple):
    """`engine.FAMILY.family.FAMILY` holds it. A number after a position counts the unseen stock cards."""

    read_start: Callable[[Rules, Mapping[str, object]], Position]
    write_start: Callable[[Position], dict[str, object]]
    follow: Callable[[Game, str, bool], Reading]
    """Plays typed moves, a step for each, with automatic moves or without."""
    choices: Callable[[Position, int, Held, Move | None], dict[Choice, Moves]]
    """All but the draw, with its moves, in a fixed order that gives no advice. The given move is one."""
    is_dead_end: Callable[[Position, int, float], bool | None]
    """None if that takes more than so many moves to tell."""
    guess: Callable[[Position, int], Moves]
    """A short plan from the visible cards; empty if none helps. Following these never circles."""
    explain: Callable[[Position, Moves, int, Move | None], Phrase]
    """What a plan's first move gains over the given move, or else the obvious one, by seen cards."""
    lapse: Callable[[Position, Move, Moves], Lapse]
    """What is wrong with a move, where a plan is better."""
    search: str
    dealing: str
    coach: str
    """Modules, which load on first use: see the protocols in `engine.solver` and `engine.coach`."""
    draw_on: Callable[[Position, Held], Moves] | None = None
    draw_rest: Callable[[Position, Held], Moves] | None = None
    finish: Callable[[Position, int], Moves | None] = lambda position, unseen: None


@cache
def family_of(rules: Rules) -> Family:
    return cast(Family, import_module(f"engine.{rules.family}.family").FAMILY)


GLANCE = 150
"""The moves that a board's check may look at while a press waits for it."""
