"""An immutable position. What can be done in it is asked of its family's laws."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple

from engine.errors import BadRecordError, IllegalMoveError
from engine.rules.cards import Card, Cards, format_cards
from engine.rules.moves import (
    DRAW,
    Drew,
    Event,
    Move,
    Moves,
    Pile,
    Play,
    Redealt,
)
from engine.rules.spec import OwnRules, R, Rules
from engine.wording import Phrase, english


class Column(NamedTuple):
    """Both parts run from the deepest card to the top one."""

    down: Cards
    up: Cards

    def plus(self, cards: Cards) -> "Column":
        return Column(self.down, self.up + cards)


@dataclass(frozen=True, slots=True)
class Position(Generic[R]):
    rules: R = field(hash=False, repr=False)
    columns: tuple[Column, ...]
    foundations: tuple[int, ...]
    """Cards on each of `rules.foundation_suits`, the higher of two twins first."""
    stock: Cards = ()
    """The next card to be drawn comes first."""
    waste: Cards = ()
    """The playable card comes last, as in the reserve."""
    reserve: Cards = ()
    redeals_left: int | None = None
    base: int = 1
    """The rank that foundations start with."""
    cells: tuple[Card | None, ...] = ()
    layout: tuple[Card | None, ...] = ()
    """The card in each of `rules.places`."""
    cleared: frozenset[Card] = field(default=frozenset(), compare=False)
    """Those that its player has seen leave the game."""

    @staticmethod
    def deal(rules: OwnRules, deck: Iterable[Card]) -> "Position[OwnRules]":
        """Lay out a deck that is in the order of a game record."""
        cards = tuple(deck)
        _check_pack(rules, cards)
        position = laws_of(rules).deal(rules, cards)
        return position.play(DRAW) if rules.opening_draw else position

    @property
    def home(self) -> int:
        """The cards on the foundations, or in a game that clears the empty places."""
        return sum(self.foundations) + self.layout.count(None)

    @property
    def won(self) -> bool:
        return self.home == self.rules.goal

    @property
    def face_down(self) -> int:
        """Cards still to be turned up on the table."""
        return laws_of(self.rules).hidden(self).bit_count()

    @property
    def covered_stock(self) -> int:
        """How many cards of the stock lie face down."""
        return max(len(self.stock) - 1, 0) if self.rules.shows_stock_top else len(self.stock)

    def height_of(self, card: Card) -> int:
        """The card's place in a foundation, counted from 1."""
        return (card.rank - self.base) % self.rules.ranks + 1

    def foundation_top(self, index: int) -> Card | None:
        height = self.foundations[index]
        return (
            Card(self.rules.rank_at(height, self.base), self.rules.foundation_suits[index])
            if height
            else None
        )

    def preview(self, move: Move) -> Play:
        """A legal move with the face-up cards that it concerns."""
        return laws_of(self.rules).preview(self, move)

    def objection(self, move: Move) -> Phrase | None:
        """The rule that forbids a move. It names no card that the player has not seen."""
        if move == DRAW and not (self.stock and self.rules.deals_rows):
            return _objection_to_drawing(self)
        return laws_of(self.rules).objection(self, move)

    def allows(self, move: Move) -> bool:
        return self.objection(move) is None

    def refusal(self, move: Move) -> str | None:
        """The rule that forbids a move, in words, or None."""
        reason = self.objection(move)
        return english(reason) if reason else None

    def legal_moves(self) -> Moves:
        """Every legal move, useful or not, in a fixed order: the draw first."""
        return tuple(filter(self.allows, (DRAW, *laws_of(self.rules).candidates(self))))

    def play(self, move: Move | str) -> "Position[R]":
        """The position after a move. Raises IllegalMoveError, naming the rule, if it is refused."""
        return self._play(Move.parse(move) if isinstance(move, str) else move, [])

    def events(self, moves: Iterable[Move]) -> tuple[Event, ...]:
        """All that happens when these moves are played, in order."""
        position: Position[R] = self
        events = list[Event]()
        for move in moves:
            effects: list[Event] = []
            after = position._play(move, effects)
            if move != DRAW:
                events.append(position.preview(move))
            events += effects
            position = after
        return tuple(events)

    def _play(self, move: Move, effects: list[Event]) -> "Position[R]":
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        if move != DRAW or self.rules.deals_rows:
            return laws_of(self.rules).play(self, move, effects)
        if self.stock:
            effects.append(Drew(self.stock[: self.rules.draw]))
            return self.drawn(1)
        effects.append(Redealt())
        redeals_left = None if self.redeals_left is None else self.redeals_left - 1
        return replace(self, stock=self.waste, waste=(), redeals_left=redeals_left)

    def drawn(self, times: int) -> "Position[R]":
        """After so many draws to the waste, within this pass."""
        count = times * self.rules.draw
        return Position(
            self.rules, self.columns, self.foundations, self.stock[count:], self.waste + self.stock[:count],
            self.reserve, self.redeals_left, self.base, self.cells, self.layout, self.cleared,
        )  # fmt: skip

    def play_all(self, moves: Iterable[Move]) -> "Position[R]":
        position = self
        for move in moves:
            position = position.play(move)
        return position


class Laws(ABC, Generic[OwnRules]):
    """The part of a family that a position asks. Drawing to a waste is alike in all, so it is not here."""

    @abstractmethod
    def deal(self, rules: OwnRules, deck: Cards) -> Position[OwnRules]:
        """Lay out a deck that is in the order of a game record."""

    @abstractmethod
    def candidates(self, position: Position[OwnRules]) -> Iterable[Move]:
        """Every legal move but the draw, and perhaps some that `objection` refuses."""

    @abstractmethod
    def objection(self, position: Position[OwnRules], move: Move) -> Phrase | None:
        """The rule that forbids a move, if one does."""

    @abstractmethod
    def play(self, position: Position[OwnRules], move: Move, effects: list[Event]) -> Position[OwnRules]:
        """Make a legal move, and add whatever else then happens to `effects`."""

    @abstractmethod
    def preview(self, position: Position[OwnRules], move: Move) -> Play:
        """A legal move with the face-up cards that it concerns."""

    @abstractmethod
    def hidden(self, position: Position[OwnRules]) -> int:
        """A bit for each face-down card, by its place. The bot stores these, so they never change."""

    @abstractmethod
    def is_safe(self, position: Position[OwnRules], card: Card) -> bool:
        """Whether the card can leave the table at no risk."""

    @abstractmethod
    def automatic(self, position: Position[OwnRules], held: Collection[Card]) -> Move | None:
        """The next move that needs no decision, and that leaves the `held` cards alone."""

    def is_free(self, position: Position[OwnRules], place: int) -> bool:
        """Whether no card lies on this place of the layout."""
        return True


FAMILIES: dict[type[Rules], Laws[Any]] = {}
"""Each family by the class of its rules. `engine/__init__.py` fills it in."""


def laws_of(rules: OwnRules) -> Laws[OwnRules]:
    return FAMILIES[type(rules)]


def automatic_move(position: Position, held: Collection[Card] = ()) -> Move | None:
    """The next move that needs no decision. It leaves the `held` cards where they are."""
    return laws_of(position.rules).automatic(position, held)


def is_automatic(position: Position, move: Move, held: Collection[Card] = ()) -> bool:
    """Whether a legal move would be made by itself, now or after other such moves."""
    if move == automatic_move(position, held):
        return True
    if not move.goes_home or (move.source is Pile.WASTE and position.rules.draw > 1):
        return False
    card, *others = position.preview(move).cards
    return not others and card not in held and laws_of(position.rules).is_safe(position, card)


def automatic_moves(position: Position, held: Collection[Card] = ()) -> Moves:
    """All moves that follow by themselves, in their order."""
    moves = []
    while move := automatic_move(position, held):
        moves.append(move)
        position = position.play(move)
    return tuple(moves)


def _check_pack(rules: Rules, deck: Cards) -> None:
    if faults := pack_faults(Counter(deck), rules):
        raise BadRecordError(
            Phrase("record.pack", n=len(deck), pack=len(rules.pack), game=rules, faults=faults)
        )


def some_of(cards: Counter[Card]) -> str:
    """The first few of the cards, for a message."""
    shown = format_cards(list(cards.elements())[:6])
    return f"{shown} …" if cards.total() > 6 else shown


def pack_faults(have: Counter[Card], rules: Rules) -> tuple[Phrase, ...]:
    """How these cards differ from the game's pack: those that are missing, and those too many."""
    pack = Counter(rules.pack)
    differences = (("record.missing", pack - have), ("record.surplus", have - pack))
    return tuple(Phrase(key, cards=some_of(cards)) for key, cards in differences if cards)


def _objection_to_drawing(position: Position) -> Phrase | None:
    rules = position.rules
    if position.stock:
        return None
    if not rules.has(Pile.STOCK):
        return Phrase("rule.no-pile", game=rules, pile=Pile.STOCK)
    if not position.waste:
        return Phrase("rule.no-cards")
    if position.redeals_left != 0:
        return None
    return Phrase("rule.passes", game=rules, n=rules.passes) if rules.passes else Phrase("rule.no-pass")
