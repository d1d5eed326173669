"""A game in progress: a start, and the steps that have been played from it."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Generic

from engine.errors import IllegalMoveError
from engine.games import DEFAULT_GAME, find_game
from engine.rules.cards import Card, Cards
from engine.rules.moves import Event, Move, Moves, Pile, parse_moves
from engine.rules.position import Position, automatic_move, laws_of
from engine.rules.shuffles import shuffle
from engine.rules.spec import Level, OwnRules, R
from engine.view import View
from engine.wording import Phrase

MAX_MOVES = 10_000
_CHECKPOINT_STEPS = 100


@dataclass(frozen=True, slots=True, eq=False)
class _Trail:
    """The first steps of a list that only grows, and that the stages of a game share."""

    shared: list[Moves]
    length: int = 0

    @property
    def steps(self) -> tuple[Moves, ...]:
        return tuple(self.shared[: self.length])

    def plus(self, step: Moves) -> "_Trail":
        if len(self.shared) == self.length:
            self.shared.append(step)
        # The step is compared after it is added, since another thread may have added its own first.
        same = self.shared[self.length] == step
        return _Trail(self.shared if same else [*self.steps, step], self.length + 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Trail) and self.steps == other.steps

    def __hash__(self) -> int:
        return self.length


@dataclass(frozen=True, slots=True)
class Game(Generic[R]):
    """Immutable. A step is the moves of one action, with all that followed automatically."""

    deck: Cards
    """Empty if the game did not begin with a deal."""
    _trail: _Trail = field(repr=False)
    position: Position[R]
    previous: Position[R] | None
    """The position before the last step."""
    move_count: int
    unseen: int
    """How many cards of the stock these steps have never drawn."""
    held: frozenset[Card]
    """Borrowed cards that automatic moves would have sent straight back."""
    _checkpoint: "Game[R] | None" = field(default=None, compare=False, repr=False)
    """An earlier stage, so that undoing does not replay a long game from its start."""

    @staticmethod
    def new(game: str = DEFAULT_GAME, level: str = Level.NORMAL, *, number: int) -> "Game":
        """The plain shuffle with this deal number."""
        rules = find_game(game, level)
        return Game.start(rules, shuffle(rules, number))

    @staticmethod
    def start(rules: OwnRules, deck: Cards, steps: Iterable[Moves] = ()) -> "Game[OwnRules]":
        """The game with this deck, after these steps."""
        return replace(Game.at(Position.deal(rules, deck)), deck=deck).play_steps(steps)

    @staticmethod
    def at(position: Position[OwnRules], *, stock_seen: bool = False) -> "Game[OwnRules]":
        """A game that starts from any position."""
        return Game(
            deck=(),
            _trail=_Trail([]),
            position=position,
            previous=None,
            move_count=0,
            unseen=0 if stock_seen else position.covered_stock,
            held=frozenset(),
        )

    @property
    def steps(self) -> tuple[Moves, ...]:
        return self._trail.steps

    @property
    def opening(self) -> "Game[R]":
        """The game before its first step."""
        return self.undo(self._trail.length)

    @property
    def unshown(self) -> int:
        """The cards that these steps have never shown."""
        return self.position.face_down + self.unseen

    @property
    def events(self) -> tuple[Event, ...]:
        """What the last step did."""
        return self.previous.events(self._trail.shared[self._trail.length - 1]) if self.previous else ()

    def stages(self) -> Iterator["Game[R]"]:
        """The game at its start and after each step."""
        return accumulate(self.steps, Game.play, initial=self.opening)

    def play_steps(self, steps: Iterable[Moves]) -> "Game[R]":
        return functools.reduce(Game.play, steps, self)

    @property
    def rules(self) -> R:
        return self.position.rules

    @property
    def moves(self) -> Moves:
        return tuple(move for step in self.steps for move in step)

    @property
    def view(self) -> View[R]:
        return View.of(self.position, self.unseen)

    def play(self, moves: str | Iterable[Move], *, auto: bool = False) -> "Game[R]":
        """One more step, from moves or exact notation. With `auto`, the automatic moves follow."""
        step = parse_moves(moves) if isinstance(moves, str) else tuple(moves)
        position = self.position
        unseen = self.unseen
        held = self.held
        for move in step:
            after = position.play(move)
            held = _held_after(held, position, move, after)
            position = after
            unseen = min(unseen, position.covered_stock)
        while auto and (automatic := automatic_move(position, held)):
            step += (automatic,)
            position = position.play(automatic)
            unseen = min(unseen, position.covered_stock)
        if not step:
            return self

        move_count = self.move_count + len(step)
        if move_count > MAX_MOVES:
            raise IllegalMoveError(Phrase("rule.too-long", most=MAX_MOVES))
        is_checkpoint = self._trail.length % _CHECKPOINT_STEPS == 0
        return Game(
            deck=self.deck,
            _trail=self._trail.plus(step),
            position=position,
            previous=self.position,
            move_count=move_count,
            unseen=unseen,
            held=held,
            _checkpoint=self if is_checkpoint else self._checkpoint,
        )

    def undo(self, steps: int = 1) -> "Game[R]":
        """The game without its last steps."""
        game = self
        keep = max(self._trail.length - steps, 0)
        while game._trail.length > keep and game._checkpoint:
            game = game._checkpoint
        # The checkpoint moves to our list of steps. Otherwise it would keep alive the copy of that list which
        # an earlier undo led to.
        game = replace(game, _trail=_Trail(self._trail.shared, game._trail.length))
        return game.play_steps(self._trail.shared[game._trail.length : keep])


def _held_after(held: frozenset[Card], before: Position, move: Move, after: Position) -> frozenset[Card]:
    """A safe card that is borrowed from home is held on the table, until the player sends it home again."""
    if move.source is Pile.FOUNDATION:
        (card,) = before.preview(move).cards
        return held | {card} if laws_of(after.rules).is_safe(after, card) else held
    if held and move.goes_home:
        return held - set(before.preview(move).cards)
    return held
