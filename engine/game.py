"""A game in progress: a start and its steps, what its player may know of it, and one moment of it to show."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from engine.errors import IllegalMoveError
from engine.rules.cards import Card, Cards
from engine.rules.games import DEFAULT_GAME, find_game, shuffle
from engine.rules.moves import Event, Move, Moves, Pile, Play, cost, parse_moves
from engine.rules.position import Position, automatic_move, laws_of
from engine.rules.spec import Level, Rules, Together
from engine.wording import Phrase


class Draw(Enum):
    """What the move `d` does next."""

    DRAW = "draw"
    REDEAL = "redeal"
    DEAL = "deal"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"draw.{self.value}")


class ColumnView(NamedTuple):
    down: int
    up: Cards


class PlaceView(NamedTuple):
    card: Card | None
    """None while it is face down."""
    free: bool


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules = field(hash=False, repr=False)
    columns: tuple[ColumnView, ...]
    foundations: tuple[Card | None, ...]
    """The top card of each of `rules.foundation_suits`."""
    home: int
    stock: int
    seen_stock: Cards
    """The first cards of the stock, as far as the player has seen them, next to be drawn first."""
    waste: Cards
    reserve: int
    reserve_top: Card | None
    redeals_left: int | None
    base: int
    cells: tuple[Card | None, ...] = ()
    layout: tuple[PlaceView | None, ...] = ()
    """None for an empty place."""
    cleared: frozenset[Card] = frozenset()

    @classmethod
    def of(cls, position: Position, unseen: int | None = None) -> "View":
        """`unseen` is how many cards at the end of the stock were never shown; all of it by default."""
        seen = max(len(position.stock) - (position.covered_stock if unseen is None else unseen), 0)
        hidden = laws_of(position.rules).hidden(position) if position.layout else 0
        layout = tuple(
            card and PlaceView(None if hidden >> at & 1 else card, position.is_free(at))
            for at, card in enumerate(position.layout)
        )
        return cls(
            position.rules,
            tuple(ColumnView(len(down), up) for down, up in position.columns),
            tuple(map(position.foundation_top, range(len(position.foundations)))),
            position.home,
            len(position.stock),
            position.stock[:seen],
            position.waste,
            len(position.reserve),
            position.reserve[-1] if position.reserve else None,
            position.redeals_left,
            position.base,
            position.cells,
            layout,
            position.cleared,
        )

    @property
    def won(self) -> bool:
        return self.home == self.rules.goal

    @property
    def unshown(self) -> int:
        down = sum(column.down for column in self.columns) + max(self.reserve - 1, 0)
        down += sum(not place.card for place in self.layout if place)
        return down + self.stock - len(self.seen_stock)

    @property
    def can_redeal(self) -> bool:
        return not self.stock and bool(self.waste) and self.redeals_left != 0

    def runs(self, cards: Cards) -> list[Cards]:
        """A column's face-up cards, split into the runs that they form."""
        one_suit = self.rules.together is Together.SUIT_RUN
        runs = list[Cards]()
        for card in cards:
            base = runs[-1][-1] if runs else None
            if base and card in self.rules.followers[base] and not (one_suit and card.suit != base.suit):
                runs[-1] += (card,)
            else:
                runs.append((card,))
        return runs

    @property
    def deals_left(self) -> int:
        """Where the stock is dealt in rows."""
        return -(-self.stock // len(self.columns))

    @property
    def draw(self) -> "Draw":
        return Draw.DEAL if self.rules.deal_to_columns else Draw.REDEAL if self.can_redeal else Draw.DRAW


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
        # Looked at afterwards, since another thread may have added its own first.
        same = self.shared[self.length] == step
        return _Trail(self.shared if same else [*self.steps, step], self.length + 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Trail) and self.steps == other.steps

    def __hash__(self) -> int:
        return self.length


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable. A step is the moves of one action, with all that followed automatically."""

    deck: Cards
    """Empty if the game did not begin with a deal."""
    _trail: _Trail = field(repr=False)
    position: Position
    previous: Position | None
    """The position before the last step."""
    move_count: int
    unseen: int
    """How many cards of the stock these steps have never drawn."""
    held: frozenset[Card]
    """Borrowed cards that automatic moves would have sent straight back."""
    _checkpoint: "Game | None" = field(default=None, compare=False, repr=False)
    """An earlier stage, so that undoing does not replay a long game from its start."""

    @classmethod
    def new(cls, game: str = DEFAULT_GAME, level: str = Level.NORMAL, *, number: int) -> "Game":
        """The plain shuffle with this deal number."""
        rules = find_game(game, level)
        return cls.start(rules, shuffle(rules, number))

    @classmethod
    def start(cls, rules: Rules, deck: Cards, steps: Iterable[Moves] = ()) -> "Game":
        return replace(cls.at(Position.deal(rules, deck)), deck=deck).play_steps(steps)

    @classmethod
    def at(cls, position: Position, *, stock_seen: bool = False) -> "Game":
        """A game that starts from any position."""
        return cls(
            (), _Trail([]), position, None, 0, 0 if stock_seen else position.covered_stock, frozenset()
        )

    @property
    def steps(self) -> tuple[Moves, ...]:
        return self._trail.steps

    @property
    def opening(self) -> "Game":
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

    def stages(self) -> Iterator["Game"]:
        """The game at its start and after each step."""
        return accumulate(self.steps, Game.play, initial=self.opening)

    def play_steps(self, steps: Iterable[Moves]) -> "Game":
        return functools.reduce(Game.play, steps, self)

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def moves(self) -> Moves:
        return tuple(move for step in self.steps for move in step)

    @property
    def view(self) -> View:
        return View.of(self.position, self.unseen)

    def play(self, moves: str | Iterable[Move], *, auto: bool = False) -> "Game":
        """One more step, from moves or exact notation. With `auto`, the automatic moves follow."""
        step = parse_moves(moves) if isinstance(moves, str) else tuple(moves)
        position = self.position
        unseen = self.unseen
        held = self.held
        for move in step:
            before = position
            position = position.play(move)
            unseen = min(unseen, position.covered_stock)
            if move.source is Pile.FOUNDATION and laws_of(self.rules).is_safe(
                position, card := before.cards_moved(move)[0]
            ):
                held |= {card}
            elif held and move.goes_home:
                held -= set(before.cards_moved(move))
        if auto:
            while automatic := automatic_move(position, held):
                step = (*step, automatic)
                position = position.play(automatic)
                unseen = min(unseen, position.covered_stock)
        if not step:
            return self
        count = self.move_count + len(step)
        if count > MAX_MOVES:
            raise IllegalMoveError(Phrase("rule.too-long", most=MAX_MOVES))
        checkpoint = self._checkpoint if self._trail.length % _CHECKPOINT_STEPS else self
        return Game(
            self.deck, self._trail.plus(step), position, self.position, count, unseen, held, checkpoint
        )

    def undo(self, steps: int = 1) -> "Game":
        """The game without its last steps."""
        game = self
        keep = max(self._trail.length - steps, 0)
        while game._trail.length > keep and game._checkpoint:
            game = game._checkpoint
        # On our own list, or each checkpoint would keep the copy that an earlier undo led to.
        game = replace(game, _trail=_Trail(self._trail.shared, game._trail.length))
        return game.play_steps(self._trail.shared[game._trail.length : keep])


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

    @classmethod
    def of(cls, game: Game, par: int | None = None) -> "Scene":
        if par is None:
            return cls(game.view, game.move_count, game.events)
        return cls(game.view, cost(game.moves), game.events, par=par, opening=game.opening.view)
