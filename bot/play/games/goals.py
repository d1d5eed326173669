"""A game's goal: to win, to win at par, or to follow a lesson. Nothing above the goals asks which it is."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from bot.play.games.actions import Control
from bot.play.searcher import Searcher
from bot.store.standings import Result
from engine import Game
from engine.puzzles import Puzzle
from engine.rules.moves import Moves
from engine.scene import Marked, Scene
from engine.solver import Verdict
from engine.wording import Phrase

if TYPE_CHECKING:  # a session has a goal, and a goal is asked about sessions
    from bot.play.games.session import Session, Summary


class Request(NamedTuple):
    """Who acts and when, with the searcher that a goal may use to answer."""

    player: int
    now: int
    searcher: Searcher


class Outlook(NamedTuple):
    """The answer to "Can I still win?"."""

    verdict: Verdict
    steps_back: int = 0
    """How far it is to a position known to be winnable, if this one is not."""
    moves_back: int = 0
    price: int = 0
    """The points that going back there costs."""
    chance: float | None = None
    """The coach's chance to win, in place of a verdict."""


class Cause(StrEnum):
    """What decided a try at a puzzle. The values are stored."""

    SOLVED = "solved"
    HINT = "hint"
    UNDO = "undo"
    RESTART = "restart"
    SLIP = "slip"
    TOO_MANY = "too-many"
    GAVE_UP = "gave-up"
    LEFT = "left"
    """The player opened another puzzle."""
    CLOSED = "closed"
    """Its time ran out."""


class Attempt(NamedTuple):
    """A player's first try at a puzzle, once it is decided."""

    puzzle: Puzzle
    cause: Cause

    @property
    def won(self) -> bool:
        return self.cause is Cause.SOLVED


@dataclass(frozen=True)
class BoardExtras:
    """What a goal adds to a board."""

    heading: tuple[Phrase, ...]
    news: tuple[Phrase, ...] = ()
    """Lines that take the place of the usual status line."""
    offers: Mapping[Control, bool] = field(default_factory=dict)
    """The controls that it adds, or with False takes away."""
    labels: Mapping[Control, Phrase] = field(default_factory=dict)
    """The controls that it calls by another name."""
    warnings: Mapping[Control, Phrase] = field(default_factory=dict)
    """The controls that ask first, each with the price that it names."""
    missed: bool = False
    """The player knows that the goal is out of reach."""
    urged: Moves = ()
    """The moves whose button is lit without a hint."""
    marked: Marked | None = None
    """A card that the news is about."""


class Goal(ABC):
    """What winning means, what a hint follows, and how a result is scored."""

    name: ClassVar[str]
    """Stored in the database, and part of the keys of its messages."""
    shortcuts: ClassVar[bool] = True
    """One press may make several moves, and safe cards may go home by themselves."""
    priced: ClassVar[bool] = False
    """Where the occasion is scored, help and looking ahead cost points."""
    retries: ClassVar[bool] = False
    """An ended game may be tried again."""
    rated: ClassVar[bool] = False
    """A first try changes the player's puzzle rating."""

    @classmethod
    def parse(cls, stored: str) -> Goal:
        """The goal whose `stored` is this text."""
        return cls()

    @property
    def stored(self) -> str:
        """What has to be stored beside the name to make this goal again."""
        return ""

    @property
    def solved(self) -> Puzzle | None:
        """The puzzle whose solution can be shown, if the goal has one."""
        return None

    def for_a_newcomer(self) -> Goal:
        """The goal as it is put to a player who has never reached one of its kind."""
        return self

    def counted(self, moves: Moves) -> int:
        """How many of these the player is told are "moves"."""
        return len(moves)

    def is_free_to_undo(self, session: Session) -> bool:
        """Whether taking back the last step counts as no undo at all."""
        return False

    @abstractmethod
    def title(self, game: Summary) -> tuple[Phrase, ...]:
        """What names the game in a list."""

    @abstractmethod
    def extras(self, session: Session, now: int, *, stuck: bool) -> BoardExtras:
        """The heading, news and controls that the goal puts on the board."""

    def scene(self, game: Game) -> Scene:
        return Scene.of(game)

    def result(self, session: Session) -> Result | None:
        """What the game scores as it stands, where it is compared with others."""
        return None

    def attempt(self, session: Session) -> Attempt | None:
        """What the game means for the rating, once that is decided."""
        return None

    async def after(self, request: Request, old: Session, new: Session, *, auto: bool) -> Session:
        """The session to commit, once the goal has seen the change from `old` to `new`."""
        return new

    @abstractmethod
    async def hint(self, request: Request, session: Session) -> Session:
        """The session with a hint on its board."""

    async def outlook(self, request: Request, session: Session) -> tuple[Session, Outlook | None]:
        """Answer "Can I still win?". A goal with no answer of its own gives a hint."""
        return await self.hint(request, session), None

    async def go_back(self, request: Request, session: Session) -> tuple[Session, Outlook | None]:
        """Leave a position that is stuck. With an outlook, nothing is taken back until the player agrees."""
        return session.taken_back(session.steps_to_last_decision), None

    async def mistake(self, searcher: Searcher, session: Session) -> Phrase | None:
        """The move by which an ended game missed its goal, where that can be proved."""
        return None
