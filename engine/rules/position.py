"""An immutable position. What can be done in it is asked of its family's laws."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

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
from engine.rules.spec import Gap, Rules
from engine.wording import Phrase, english


class Column(NamedTuple):
    """Both parts run from the deepest card to the top one."""

    down: Cards
    up: Cards

    def plus(self, cards: Cards) -> "Column":
        return Column(self.down, self.up + cards)


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules = field(hash=False, repr=False)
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

    @classmethod
    def deal(cls, rules: Rules, deck: Iterable[Card]) -> "Position":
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
        """How many cards of the stock lie face down. Where cards leave in pairs, its top card is shown."""
        return max(len(self.stock) - 1, 0) if self.rules.pairs else len(self.stock)

    def is_free(self, place: int) -> bool:
        """Whether no card lies on this place."""
        return not any(self.layout[over] for over in self.rules.covers[place])

    def height_of(self, card: Card) -> int:
        """The card's place in a foundation, counted from 1."""
        return (card.rank - self.base) % self.rules.ranks + 1

    def foundation_top(self, index: int) -> Card | None:
        height = self.foundations[index]
        return _foundation_card(self.rules, self.base, index, height) if height else None

    @property
    def wanted_home(self) -> Mapping[Card, int]:
        """The cards that can be played to a foundation, each with the first that takes it."""
        return _wanted_home(self.rules, self.base, self.foundations)

    def foundation_for(self, card: Card) -> int | None:
        """The foundation that a card can be played to."""
        return self.wanted_home.get(card)

    def accepts(self, column: int, card: Card) -> bool:
        """Whether this card may be put on the column."""
        up = self.columns[column].up
        if up:
            return card in self.rules.followers[up[-1]]
        return self.rules.gap is Gap.ANY or card.rank == self.rules.highest_rank

    def run_length(self, column: int, *, one_suit: bool = False) -> int:
        """How many cards at the end of a column are each built on the one before."""
        up = self.columns[column].up
        followers = self.rules.followers
        length = min(len(up), 1)
        while length < len(up) and up[-length] in followers[up[-length - 1]]:
            if one_suit and up[-length].suit != up[-length - 1].suit:
                break
            length += 1
        return length

    def room_for(self, target: int) -> int:
        """In a game with cells, the longest run that can move to a column."""
        gaps = sum(not up for index, (_, up) in enumerate(self.columns) if index != target)
        return (self.cells.count(None) + 1) << gaps

    def cards_moved(self, move: Move) -> Cards:
        """The face-up cards that a move picks up; none if there are not that many."""
        if move.source is Pile.COLUMN:
            pile = self.columns[move.place].up
        elif move.source is Pile.FOUNDATION:
            index = self.lender(move)
            top = None if index is None else self.foundation_top(index)
            pile = (top,) if top else ()
        elif move.source is Pile.STOCK:
            pile = ()
        elif move.source is Pile.CELL:
            pile = tuple(filter(None, self.cells[move.place : move.place + 1]))
        else:
            pile = self.waste[-1:] if move.source is Pile.WASTE else self.reserve[-1:]
        return pile[-move.size :] if 0 < move.size <= len(pile) else ()

    def lender(self, move: Move) -> int | None:
        """The foundation that a borrowing move takes from: one that fits, or else any with a card."""
        found = None
        for index in reversed(range(len(self.foundations))):
            if self.rules.foundation_suits[index] == move.place and (top := self.foundation_top(index)):
                if move.column is not None and self.accepts(move.column, top):
                    return index
                found = index
        return found

    def preview(self, move: Move) -> Play:
        """A legal move with the face-up cards that it concerns."""
        return laws_of(self.rules).preview(self, move)

    def objection(self, move: Move) -> Phrase | None:
        """The rule that forbids a move. It names no card that the player has not seen."""
        return _objection_to_drawing(self) if move == DRAW else laws_of(self.rules).objection(self, move)

    def allows(self, move: Move) -> bool:
        return self.objection(move) is None

    def refusal(self, move: Move) -> str | None:
        """The rule that forbids a move, in words, or None."""
        reason = self.objection(move)
        return english(reason) if reason else None

    def legal_moves(self) -> Moves:
        """Every legal move, useful or not, in a fixed order: the draw first."""
        return tuple(filter(self.allows, (DRAW, *laws_of(self.rules).candidates(self))))

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises IllegalMoveError, naming the rule, if it is refused."""
        return self._play(Move.parse(move) if isinstance(move, str) else move, [])

    def events(self, moves: Iterable[Move]) -> tuple[Event, ...]:
        """All that happens when these moves are played, in order."""
        position = self
        events = list[Event]()
        for move in moves:
            effects: list[Event] = []
            after = position._play(move, effects)
            if move != DRAW:
                events.append(position.preview(move))
            events += effects
            position = after
        return tuple(events)

    def _play(self, move: Move, effects: list[Event]) -> "Position":
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        if move != DRAW or self.rules.deal_to_columns:
            return laws_of(self.rules).play(self, move, effects)
        if self.stock:
            effects.append(Drew(self.stock[: self.rules.draw]))
            return self.drawn(1)
        effects.append(Redealt())
        redeals_left = None if self.redeals_left is None else self.redeals_left - 1
        return replace(self, stock=self.waste, waste=(), redeals_left=redeals_left)

    def drawn(self, times: int) -> "Position":
        """After so many draws to the waste, within this pass."""
        count = times * self.rules.draw
        return Position(
            self.rules, self.columns, self.foundations, self.stock[count:], self.waste + self.stock[:count],
            self.reserve, self.redeals_left, self.base, self.cells, self.layout, self.cleared,
        )  # fmt: skip

    def play_all(self, moves: Iterable[Move]) -> "Position":
        position = self
        for move in moves:
            position = position.play(move)
        return position


class Laws(NamedTuple):
    """A family's rules. Drawing to a waste is the same in all families, and so is not among them."""

    deal: Callable[[Rules, Cards], Position]
    """Lays out a deck that is in the order of a game record."""
    candidates: Callable[[Position], Iterable[Move]]
    """Lists every legal move but the draw, and perhaps some that `objection` refuses."""
    objection: Callable[[Position, Move], Phrase | None]
    """Gives the rule that forbids a move, if one does."""
    play: Callable[[Position, Move, list[Event]], Position]
    """Makes a legal move, and adds whatever else then happens to the list."""
    preview: Callable[[Position, Move], Play]
    """Gives a legal move with the face-up cards that it concerns."""
    hidden: Callable[[Position], int]
    """Gives a bit for each face-down card, by its place. The bot stores these, so they never change."""
    is_safe: Callable[[Position, Card], bool]
    """Whether the card can leave the table at no risk."""
    automatic: Callable[[Position, Collection[Card]], Move | None]
    """Gives the next move that needs no decision, and that leaves the given cards alone."""


_LAWS: dict[str, Laws] = {}


def register_laws(family: str, laws: Laws) -> None:
    _LAWS[family] = laws


def laws_of(rules: Rules) -> Laws:
    return _LAWS[rules.family]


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


def _foundation_card(rules: Rules, base: int, index: int, height: int) -> Card:
    return Card(rules.rank_at(height, base), rules.foundation_suits[index])


@lru_cache(maxsize=1024)
def _wanted_home(rules: Rules, base: int, foundations: tuple[int, ...]) -> Mapping[Card, int]:
    return {
        _foundation_card(rules, base, index, height + 1): index
        for index, height in reversed(list(enumerate(foundations)))
        if height < rules.ranks and not rules.whole_runs_home
    }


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
        blocked = rules.deal_to_columns and not all(column.up for column in position.columns)
        return Phrase("rule.deal-on-gap", game=rules) if blocked else None
    if not rules.has(Pile.STOCK):
        return Phrase("rule.no-pile", game=rules, pile=Pile.STOCK)
    if not position.waste:
        return Phrase("rule.no-cards")
    if position.redeals_left != 0:
        return None
    return Phrase("rule.passes", game=rules, n=rules.passes) if rules.passes else Phrase("rule.no-pass")
