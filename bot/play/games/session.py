"""A stored game, how each change of it leads to the next, what that costs, and what its goal is asked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import takewhile
from typing import ClassVar, NamedTuple

from bot.play import RefusedError
from bot.play.calendar import moment
from bot.play.games.actions import Control
from bot.play.games.occasions import Occasion
from bot.play.searcher import Searcher
from bot.store.standings import Result
from engine import DRAW, Game, Rules
from engine.game import Scene
from engine.hints import Plan
from engine.puzzles import Puzzle
from engine.rules.moves import Moves
from engine.rules.position import laws_of
from engine.solver import Verdict
from engine.wording import Phrase

HINT_PRICE = 5
_STOCK_PRICE = 1
_PILE_PRICE = 3
# A set of places is a whole number: the stock's from bit 0, then those of the table.
_STOCK_BITS = 128


def earned(home: int, cards: int) -> int:
    return 100 * home // cards + (50 if home == cards else 0)


@dataclass(frozen=True)
class Ledger:
    """Taking back a step pays for each card that it showed, and for each only once."""

    paid: int = 0
    """The places whose cards have been paid for."""
    charged: int = 0
    floor: int | None = None
    """What had been earned at the first charge. The result never falls below it."""

    def _due(self, later: Game, earlier: Game) -> int:
        return _hidden(earlier) & ~_hidden(later) & ~self.paid

    def price(self, later: Game, earlier: Game) -> int:
        in_piles, in_stock = divmod(self._due(later, earlier), 1 << _STOCK_BITS)
        return _PILE_PRICE * in_piles.bit_count() + _STOCK_PRICE * in_stock.bit_count()

    def taking_back(self, later: Game, earlier: Game, so_far: int) -> "Ledger":
        if not (price := self.price(later, earlier)):
            return self
        return replace(
            self.charging(so_far), paid=self.paid | self._due(later, earlier), charged=self.charged + price
        )

    def charging(self, so_far: int) -> "Ledger":
        return replace(self, floor=so_far) if self.floor is None else self


def _hidden(game: Game) -> int:
    return laws_of(game.rules).hidden(game.position) << _STOCK_BITS | (1 << game.unseen) - 1


def points(home: int, cards: int, hints: int, ledger: Ledger | None = None) -> int:
    charged, floor = (ledger.charged, ledger.floor or 0) if ledger else (0, 0)
    return max(earned(home, cards) - HINT_PRICE * hints - charged, floor)


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"


class Showing(NamedTuple):
    """How the coach fared on a deal."""

    home: int
    moves: int


class Outlook(NamedTuple):
    """The answer to "Can I still win?"."""

    verdict: Verdict
    steps_back: int = 0
    """How far it is to a position known to be winnable, if this one is not."""
    moves_back: int = 0
    price: int = 0
    chance: float | None = None
    """The coach's, in place of a verdict."""


class Asking(NamedTuple):
    """Who acts, and when."""

    player: int
    now: int
    searcher: Searcher


class Attempt(NamedTuple):
    """A player's first go at a puzzle, once it is decided."""

    puzzle: Puzzle
    won: bool


@dataclass(frozen=True)
class Telling:
    """What a goal adds to a board."""

    heading: tuple[Phrase, ...]
    news: tuple[Phrase, ...] = ()
    """Lines that take the place of the usual ones."""
    offers: Mapping[Control, object] = field(default_factory=dict)
    """The controls that it adds, or with a false value takes away."""
    labels: Mapping[Control, Phrase] = field(default_factory=dict)
    missed: bool = False
    """The player knows that the goal is out of reach."""
    urged: Moves = ()


class Goal(ABC):
    """What winning means, what a hint follows, and how a result is scored."""

    name: ClassVar[str]
    """Stored, and the key of its words."""
    shortcuts: ClassVar[bool] = True
    """One press may make several moves, and safe cards may go home by themselves."""
    priced: ClassVar[bool] = False
    """Where the occasion is scored, help and looking ahead cost points."""
    retries: ClassVar[bool] = False
    """An ended game may be tried again."""
    rated: ClassVar[bool] = False

    @property
    def stored(self) -> str:
        """What its name leaves out."""
        return ""

    @property
    def solved(self) -> Puzzle | None:
        """The puzzle whose solution can be shown."""
        return None

    def for_a_newcomer(self) -> "Goal":
        return self

    def counted(self, moves: Moves) -> int:
        """What the word "moves" counts."""
        return len(moves)

    @abstractmethod
    def title(self, game: "Summary") -> tuple[Phrase, ...]:
        """What names the game in a list."""

    @abstractmethod
    def telling(self, session: "Session", now: int, *, stuck: bool) -> Telling: ...

    def scene(self, game: Game) -> Scene:
        return Scene.of(game)

    def result(self, session: "Session") -> Result | None:
        return None

    def attempt(self, session: "Session") -> Attempt | None:
        return None

    async def after(self, asking: Asking, old: "Session", new: "Session", *, auto: bool) -> "Session":
        """Its answer to any change, before that is committed."""
        return new

    @abstractmethod
    async def hint(self, asking: Asking, session: "Session") -> "Session": ...

    async def outlook(self, asking: Asking, session: "Session") -> tuple["Session", Outlook | None]:
        return await self.hint(asking, session), None

    async def go_back(self, asking: Asking, session: "Session") -> tuple["Session", Outlook | None]:
        """An outlook asks first, and says how far it is."""
        return session.taken_back(session.steps_to_last_decision), None

    async def mistake(self, searcher: Searcher, session: "Session") -> Phrase | None:
        """The move by which an ended game missed its goal, where that can be proved."""
        return None


@dataclass(frozen=True)
class Summary:
    """What names a game in a list. It is had without replaying the game."""

    id: int
    revision: int
    rules: Rules
    goal: Goal
    occasion: Occasion
    moves: int
    number: int | None
    """Set for a plain shuffle."""
    proved: bool
    coach: Showing | None = None


@dataclass(frozen=True)
class Session:
    """A game with all that Undo must not erase."""

    id: int
    owner: int
    goal: Goal
    occasion: Occasion
    game: Game
    unseen: int
    """Stock cards never shown, whatever was undone since."""
    started_at: int
    number: int | None = None
    proved: bool = False
    private: bool = False
    revision: int = 0
    status: Status = Status.OPEN
    ended_at: int | None = None
    redo: tuple[Moves, ...] = ()
    """The next step first."""
    lines: tuple[Moves, ...] = ()
    """Known wins from the start: the first one found, and the latest."""
    hint: Plan | None = None
    hints: int = 0
    undos: int = 0
    best: Moves = ()
    """In a scored game, the moves that brought `best_home` cards home."""
    best_home: int = 0
    ledger: Ledger | None = None
    """Set where taking steps back costs points."""
    slip: int | None = None
    """How many steps came before the one that missed the goal, once the player has been told."""
    authors: tuple[int, ...] = ()
    """On a shared board, the seat of each step's author."""
    coach: Showing | None = None

    @property
    def open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def summary(self) -> Summary:
        moves = self.goal.counted(self.game.moves)
        return Summary(
            self.id, self.revision, self.game.rules, self.goal, self.occasion, moves, self.number,
            self.proved, self.coach,
        )  # fmt: skip

    @property
    def priced(self) -> bool:
        return self.goal.priced and self.occasion.scored

    @property
    def result(self) -> Result | None:
        return self.goal.result(self)

    def overdue(self, now: int) -> bool:
        return self.open and self.occasion.deadline is not None and self.occasion.deadline <= now

    def disclosed(self, now: int) -> Game:
        """The whole game, face-down cards and all, for an export, an animation or a review."""
        require_no_secret(self.occasion.secret_until(now))
        if self.open:
            raise RefusedError("refused.still-open")
        return self.game

    def advanced(self, game: Game) -> "Session":
        """With the steps that this game has after ours."""
        made = tuple(move for step in game.steps[len(self.game.steps) :] for move in step)
        hint = self.hint.after(self.game.position, made) if self.hint else None
        after = replace(self, game=game, redo=(), hint=hint, unseen=min(self.unseen, game.unseen))
        if game.position.home > self.best_home and self.priced:
            after = replace(after, best=game.moves, best_home=game.position.home)
        return replace(after, status=Status.WON) if game.position.won else after

    def taken_back(self, steps: int) -> "Session":
        played = self.game.steps
        if not (taken := played[max(len(played) - steps, 0) :]):
            raise RefusedError("refused.no-undo")
        game = self.game.undo(len(taken))
        return replace(
            self.paying(self.game, game), game=game, redo=taken + self.redo, hint=None,
            undos=self.undos + len(taken), status=Status.OPEN, ended_at=None,
            slip=self.slip if self.slip is not None and self.slip < len(game.steps) else None,
        )  # fmt: skip

    @property
    def earned(self) -> int:
        return earned(self.best_home, self.game.rules.goal)

    def paying(self, later: Game, earlier: Game) -> "Session":
        """For the cards that only the later of two stages has shown."""
        ledger = self.ledger and self.ledger.taking_back(later, earlier, self.earned)
        return replace(self, ledger=ledger, unseen=min(self.unseen, later.unseen))

    def price_of(self, steps: int) -> int:
        return self.ledger.price(self.game, self.game.undo(steps)) if self.ledger else 0

    def helped(self) -> "Session":
        return replace(self, hints=self.hints + 1, ledger=self.ledger and self.ledger.charging(self.earned))

    @property
    def retries(self) -> bool:
        return self.goal.retries and not self.occasion.final

    def restarted(self) -> "Session":
        if self.open or self.game.steps:
            return self.taken_back(len(self.game.steps))
        return replace(self, status=Status.OPEN, ended_at=None, undos=self.undos + 1)

    def may_retry(self, now: int) -> bool:
        return self.retries and (self.occasion.deadline is None or now < self.occasion.deadline)

    def redone(self) -> "Session":
        if not self.redo:
            raise RefusedError("refused.no-redo")
        return replace(self.advanced(self.game.play(self.redo[0])), redo=self.redo[1:])

    def given_up(self) -> "Session":
        return replace(self, status=Status.LOST, hint=None)

    def knowing(self, stage: Game, rest: Moves) -> "Session":
        """With one more known win. The first is kept, so that a restart finds the deal's own line."""
        return (
            replace(self, lines=tuple(dict.fromkeys((*self.lines[:1], stage.moves + rest)))) if rest else self
        )

    @property
    def steps_to_last_decision(self) -> int:
        """How many steps to take back so that the last one that was not a draw is undone too."""
        draws = sum(1 for _ in takewhile(lambda step: step[0] == step[-1] == DRAW, reversed(self.game.steps)))
        return min(draws + 1, len(self.game.steps))


def require_no_secret(secret_until: int | None) -> None:
    """The one check before a deal goes anywhere but to its player's own private board."""
    if secret_until is not None:
        raise RefusedError("refused.secret", when=moment(secret_until))
