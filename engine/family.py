"""What a family of games has to answer. The rest of the engine, and the bot, know families only by this.

`engine/__init__.py` registers the families, and is the only module outside them that imports one.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from engine.errors import EngineError
from engine.game import Game
from engine.notation.local import TypedText
from engine.rules.cards import Card, Cards
from engine.rules.moves import Move, Moves, Pile, Play
from engine.rules.position import Laws, Position, register_laws
from engine.rules.shuffles import Deal
from engine.rules.spec import Rules
from engine.search.budget import Budget, Cancelled, Solution
from engine.table import Guide, Table
from engine.view import View
from engine.wording import Phrase

Held = Collection[Card] | None
"""The cards that automatic moves leave alone, or None if automatic moves are off."""

QUICK_CHECK = 150
"""How many moves the check for a dead end may look at while a press waits for it."""


class Kind(Enum):
    """What one press does."""

    MOVE = auto()
    CHAIN = auto()
    """Several cards leave the table, one after another."""
    FETCH = auto()
    """Draws bring up a card that the player has seen before, and it is played."""
    ALL_HOME = auto()
    """Every face-up card that can go home does."""


class StockCost(NamedTuple):
    """What a shortcut through the stock uses up."""

    draws: int
    skipped: int
    """The cards that it draws past."""
    buried: int
    """How many of those will not come round again."""
    redeals: bool
    """It begins a new pass."""


class Choice(NamedTuple):
    """One press that is on offer. It holds nothing that the player has not seen."""

    key: str
    """Names it within its position. For a single move, its notation."""
    play: Play
    """The move that it is named after."""
    kind: Kind = Kind.MOVE
    cards: Cards = ()
    """In a chain, all the cards in their order."""
    cost: StockCost | None = None
    """Set in a fetch."""
    minor: bool = False
    """Seldom wanted, so the first to go into a menu."""

    @property
    def borrows(self) -> bool:
        return self.play.move.source is Pile.FOUNDATION


class Habit(StrEnum):
    """What a player can do differently next time. Each has a message."""

    CHECK_BURIED = "buried"
    USE_THE_CARD = "use-card"
    SAVE_PASSES = "passes"
    TIDY_FIRST = "tidy"
    KEEP_PLACES = "places"
    KEEP_UNCOVERED = "uncovered"
    KEEP_GAPS = "gaps"
    KEEP_CELLS = "cells"
    BUILD_IN_SUIT = "in-suit"
    TURN_UP = "turn-up"
    TRACE_CHAINS = "chains"
    COUNT_PARTNERS = "partners"


class Fact(NamedTuple):
    """Something that a press does, for better or worse, which the player can check on the table."""

    kind: Hashable
    """Equal for facts that make the same point, such as turning up a card in this column or in that."""
    phrase: Phrase
    size: int = 1
    """Of two facts of one kind, the larger says more."""
    habit: Habit | None = None


def first_unmatched(own: Iterable[Fact], others: Iterable[Fact]) -> Fact | None:
    """The first of one press's facts that the other press does not equal or outdo."""
    matched = {fact.kind: fact.size for fact in sorted(others, key=lambda fact: fact.size)}
    return next((fact for fact in own if fact.size > matched.get(fact.kind, 0)), None)


class Comparison(NamedTuple):
    """A plan that is to be explained. It holds hidden cards, of which no fact may tell."""

    position: Position
    unseen: int
    press: Moves
    """The plan's first decision: one move with the draws that lead to it, or a draw."""
    rest: Moves
    other: Moves = ()
    """The decision that it is held against, if any."""


class Reading(NamedTuple):
    """How far a typed text got: the game with a step for each move in it, and the error that stopped it."""

    game: Game
    error: EngineError | None = None
    note: Phrase | None = None
    """How a word was read that has two meanings."""


def stopped(game: Game, error: EngineError, quote: str, number: int, *, in_list: bool) -> Reading:
    """The reading of a text that got as far as `game`, and failed at the quoted move with this number."""
    key = "typed.in-list" if in_list else "typed.alone"
    return Reading(game, type(error)(Phrase(key, number=number, text=quote, cause=error.phrase)))


@dataclass(frozen=True, kw_only=True)
class ForeignNotation:
    """How other programs write a family's games."""

    read_board: Callable[[str], tuple[Position, str] | None]
    """Gives the position that a text begins with and the rest of the text, or None if it is no board."""
    read_moves: Callable[[Position, str], Moves | None]
    """Reads a record's moves, or gives None if they are not in this notation."""
    read_typed: Callable[[Game, str, bool, Callable[[], Reading]], Reading]
    """Decides between this notation's reading of a typed text and our own, which the last argument makes."""


@dataclass(frozen=True, kw_only=True)
class Searches:
    """The part of a family that needs compiled code. It is asked only about games that it `can_search`."""

    solve: Callable[[Position, Budget, Cancelled], Solution]
    make_deal: Callable[[Rules, Iterable[Deal], bytes, Cancelled, int], Deal | None]
    """Picks one of the shuffles that is of the rules' level, or eases one, and proves it.

    It is given a seed, and last how many more searches may go into finding a shorter line.
    """
    plan: Callable[[View, bool], Moves]
    """The coach's moves, as far as the next card that is shown. With True it thinks a tenth as long."""
    chance: Callable[[View, int, Move | None], float]
    """The coach's chance to win, from so many guesses at the unseen cards.

    With a move, it is the chance after that move, but before seeing what the move shows.
    """
    looks_winnable: Callable[[Game], bool]
    """Whether the coach is likely to win, found in a small part of the time that playing takes."""
    warm_up_solver: Callable[[], None]
    warm_up_coach: Callable[[], None]


@dataclass(frozen=True, kw_only=True)
class Family:
    """A number that follows a position counts the cards of its stock that the player has not seen."""

    name: str
    laws: Laws

    table: Callable[[View], Table]
    guide: Callable[[Rules], Guide]
    copies_deal: Callable[[View, View], bool]
    """Whether the first view, at any stage of its game, is of the deal that the second begins with.

    It goes only by the cards that the second shows, or the answer would confirm a guess at the others.
    """

    read_start: Callable[[Rules, Mapping[str, object]], Position]
    """Reads the `start` of a format 2 record."""
    write_start: Callable[[Position], dict[str, object]]
    """Writes the keys of a `start` that are the family's own."""
    play_typed: Callable[[Game, TypedText, bool], Reading]
    """Plays typed moves, a step for each. With True the automatic moves follow each."""
    foreign_notation: ForeignNotation | None = None

    choices: Callable[[Position, int, Held, Move | None], dict[Choice, Moves]]
    """Every press but the draw, with its moves, in a fixed order that gives no advice.

    Of moves that do the same only one is listed, and the given move is that one.
    """
    labels: Callable[[View, Sequence[Choice], bool], dict[str, Phrase]]
    """A different label for each choice, by its key. With True every twin is named with its place."""
    has_long_draws: Callable[[Position], bool] = lambda position: False
    """Whether `draw_on` and `draw_rest` could save a press here."""
    draw_on: Callable[[Position, Held], Moves] = lambda position, held: ()
    """Draws until there is something new to decide."""
    draw_rest: Callable[[Position, Held], Moves] = lambda position, held: ()
    """Draws to the end of the pass."""
    finish: Callable[[Position, int], Moves | None] = lambda position, unseen: None
    """The rest of the game, if every card is known and no decision remains."""
    chain_lengths: Callable[[Rules, Moves], list[int]] = lambda rules, moves: []
    """Where playing card after card without a draw is the art of the game: how long each such chain was."""

    is_dead_end: Callable[[Position, int, float], bool | None]
    """Whether no move can help any more. None if that takes more than so many moves to tell."""
    guess: Callable[[Position, int], Moves]
    """A short plan from the visible cards; empty if none helps. Following these never goes in a circle."""
    rival: Callable[[Comparison], Move | None]
    """The most tempting move that a plan passes over, if it has a rival."""
    gain: Callable[[Comparison], Fact | None]
    """The best thing that is true of the plan's press and false of the other."""
    harm: Callable[[Comparison], Fact | None]
    """The worst thing that is true of the other press and false of the plan's."""

    can_search: Callable[[Rules], bool]
    """Whether the searches know every rule of a game. Asking loads nothing."""
    load_searches: Callable[[], Searches]
    """Imports Numba, and so is called only when a search is wanted."""


_FAMILIES: dict[str, Family] = {}


def register(family: Family) -> None:
    _FAMILIES[family.name] = family
    register_laws(family.name, family.laws)


def families() -> list[Family]:
    return list(_FAMILIES.values())


def family_of(rules: Rules) -> Family:
    return _FAMILIES[rules.family]


def table_of(view: View) -> Table:
    return family_of(view.rules).table(view)


def guide_of(rules: Rules) -> Guide:
    return family_of(rules).guide(rules)


def chain_lengths(game: Game) -> list[int]:
    """The length of each chain that has been played, in a game that has chains."""
    return family_of(game.rules).chain_lengths(game.rules, game.moves)
