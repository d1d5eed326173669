"""A stored game, how each change of it leads to the next, and what its goal has to answer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile
from typing import ClassVar, NamedTuple, TypeVar

from bot.play import RefusedError
from bot.play.calendar import moment
from bot.play.games.extras import BoardExtras, Outlook
from bot.play.games.occasions import Occasion
from bot.play.games.ratings import Attempt
from bot.play.games.scoring import Ledger, earned
from bot.play.searcher import Searcher, Urgency
from bot.store.games import GameRow
from bot.store.standings import Result
from engine import DRAW, Game, Rules
from engine.family import chain_lengths, family_of
from engine.game import MAX_MOVES
from engine.hints import Plan
from engine.puzzles import Puzzle
from engine.rules.moves import Moves
from engine.scene import Scene
from engine.wording import Phrase

T = TypeVar("T")


class Status(StrEnum):
    OPEN = "open"
    WON = "won"
    LOST = "lost"


class CoachResult(NamedTuple):
    """How the coach fared on a deal."""

    home: int
    moves: int
    count_to_beat: int = 0
    """Set where a win gains or loses points against it."""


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
    """The deal number, which only a plain shuffle has."""
    proved: bool
    coach: CoachResult | None = None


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
    plan: Plan | None = None
    """What the hint on its board follows."""
    hints: int = 0
    undos: int = 0
    best: Moves = ()
    """In a scored game, the moves that brought `best_home` cards home."""
    best_home: int = 0
    ledger: Ledger | None = None
    """Set where taking steps back costs points."""
    authors: tuple[int, ...] = ()
    """On a shared board, the seat of the author of each of `own_steps`."""
    coach: CoachResult | None = None
    dealt_moves: int = 0
    """How many automatic moves followed the deal. They are a first step, which is nobody's."""
    hinted: frozenset[int] = frozenset()
    """The numbers of the moves that followed a hint, counted from 1."""

    @property
    def own_steps(self) -> tuple[Moves, ...]:
        """Those that a player made, and can take back."""
        return self.game.steps[1:] if self.dealt_moves else self.game.steps

    def settled(self) -> Session:
        """A new session after the moves that need no decision, so that no button has to offer them."""
        game = self.game.play((), auto=True)
        return replace(self, game=game, unseen=game.unseen, dealt_moves=game.move_count)

    @property
    def open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def summary(self) -> Summary:
        return Summary(
            id=self.id,
            revision=self.revision,
            rules=self.game.rules,
            goal=self.goal,
            occasion=self.occasion,
            moves=self.goal.counted(self.game.moves),
            number=self.number,
            proved=self.proved,
            coach=self.coach,
        )

    @property
    def priced(self) -> bool:
        """Whether hints and taking steps back cost points."""
        return self.goal.priced and self.occasion.scored

    @property
    def result(self) -> Result | None:
        return self.goal.result(self)

    @property
    def longest_chain(self) -> int:
        return max(chain_lengths(self.game), default=0)

    @property
    def proved_rest(self) -> Moves:
        """The rest of a known win, if the game has kept to one move for move."""
        moves = self.game.moves
        return next((line[len(moves) :] for line in self.lines if line[: len(moves)] == moves), ())

    def overdue(self, now: int) -> bool:
        return self.open and self.occasion.deadline is not None and self.occasion.deadline <= now

    def disclosed(self, now: int) -> Game:
        """The whole game, face-down cards and all, for an export, an animation or a review."""
        require_no_secret(self.occasion.secret_until(now))
        if self.open:
            raise RefusedError("refused.still-open")
        return self.game

    def advanced(self, game: Game) -> Session:
        """The session after the steps that `game` has beyond its own."""
        made = tuple(move for step in game.steps[len(self.game.steps) :] for move in step)
        plan = self.plan.after(self.game.position, made) if self.plan else None
        after = replace(self, game=game, redo=(), plan=plan, unseen=min(self.unseen, game.unseen))
        if self.plan and self.plan.is_followed_by(made):
            numbers = range(self.game.move_count + 1, game.move_count + 1)
            after = replace(after, hinted=self.hinted.union(numbers))
        if game.position.home > self.best_home and self.priced:
            after = replace(after, best=game.moves, best_home=game.position.home)
        return replace(after, status=Status.WON) if game.position.won else after

    def taken_back(self, steps: int) -> Session:
        """The session without its last steps, which Redo can then play again."""
        kept = len(self.game.steps) - min(steps, len(self.own_steps))
        taken = self.game.steps[kept:]
        if not taken:
            raise RefusedError("refused.no-undo")
        game = self.game.undo(len(taken))
        return replace(
            self.paying(self.game, game),
            game=game,
            redo=taken + self.redo,
            plan=None,
            hinted=frozenset(number for number in self.hinted if number <= game.move_count),
            undos=self.undos + len(taken),
            status=Status.OPEN,
            ended_at=None,
            goal=self.goal.gone_back_to(kept),
        )

    @property
    def earned(self) -> int:
        return earned(self.best_home, self.game.rules.goal)

    def paying(self, later: Game, earlier: Game) -> Session:
        """The session once it has paid for the cards that only the later of two stages has shown."""
        ledger = self.ledger and self.ledger.taking_back(later, earlier, self.earned)
        return replace(self, ledger=ledger, unseen=min(self.unseen, later.unseen))

    def price_of(self, steps: int) -> int:
        """The points that taking back so many steps would cost."""
        earlier = self.game.undo(min(steps, len(self.own_steps))) if self.ledger else self.game
        return self.ledger.price(self.game, earlier) if self.ledger else 0

    def helped(self) -> Session:
        """The session with one more hint counted."""
        return replace(self, hints=self.hints + 1, ledger=self.ledger and self.ledger.with_floor(self.earned))

    @property
    def retries(self) -> bool:
        return self.goal.retries and not self.occasion.final

    def undone(self) -> Session:
        """The session without its last step."""
        back = self.taken_back(1)
        return replace(back, undos=self.undos) if self.goal.is_free_to_undo(self) else back

    def may_retry(self, now: int) -> bool:
        return self.retries and (self.occasion.deadline is None or now < self.occasion.deadline)

    def redone(self) -> Session:
        if not self.redo:
            raise RefusedError("refused.no-redo")
        return replace(self.advanced(self.game.play(self.redo[0])), redo=self.redo[1:])

    def given_up(self) -> Session:
        """The session ended as it stands. With no decision left, that is a win."""
        rest = family_of(self.game.rules).finish(self.game.position, self.unseen)
        if rest and self.goal.shortcuts and self.game.move_count + len(rest) <= MAX_MOVES:
            return self.advanced(self.game.play(rest))
        return replace(self, status=Status.LOST, plan=None)

    def knowing(self, stage: Game, rest: Moves) -> Session:
        """The session with one more known win: `rest`, played from `stage`.

        The first known win is kept, so that a restart finds the deal's own line.
        """
        line = stage.moves + rest
        if not rest or self.lines[:1] == (line,):
            return self
        return replace(self, lines=(*self.lines[:1], line))

    @property
    def steps_to_last_decision(self) -> int:
        """How many steps to take back so that the last one that was not a draw is undone too."""
        draws = sum(1 for _ in takewhile(lambda step: step[0] == step[-1] == DRAW, reversed(self.game.steps)))
        return min(draws + 1, len(self.game.steps))


class Request(NamedTuple):
    """Who acts and when, with the searcher that a goal may use to answer."""

    player: int
    now: int
    searcher: Searcher

    async def ask(self, function: Callable[..., T], *args: object) -> T:
        """A search that the player waits for. Raises WorkerError if the worker is busy."""
        return await self.searcher.run(Urgency.ASKED, function, *args, player=self.player)


class Goal(ABC):
    """What winning means, what a hint follows, and how a result is scored. It holds its own state."""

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

    puzzle: Puzzle | None = None
    """The one whose solution can be shown, if the goal has any."""
    restarts: int = 0
    """How often it was begun again, where that is counted apart from undos."""

    @classmethod
    def of_row(cls, row: GameRow) -> Goal:
        return cls()

    def stored_in(self, row: GameRow) -> GameRow:
        """The row with the goal's own columns filled in."""
        return row

    def put_to(self, *, is_a_newcomer: bool, has_tried: bool) -> Goal:
        """The goal for a player who has never reached one of its kind, or who has tried this very one."""
        return self

    def gone_back_to(self, steps: int) -> Goal:
        """The goal once only so many steps are left standing."""
        return self

    def restarted(self, session: Session) -> Session:
        return session.taken_back(len(session.game.steps))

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


def require_no_secret(secret_until: int | None) -> None:
    """The one check before a deal goes anywhere but to its player's own private board."""
    if secret_until is not None:
        raise RefusedError("refused.secret", when=moment(secret_until))
