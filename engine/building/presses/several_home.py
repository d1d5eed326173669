"""Sending several cards home in one press: a card that the player asks for, with all that must go first."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.building.laws import exposed, wanted_home
from engine.building.rules import BuildingRules
from engine.rules.cards import Card, Cards
from engine.rules.moves import Move, Moves, Pile
from engine.rules.position import Position

_LONGEST = 16  # cards in one press; more than that is the end of a game, which Finish plays
_EFFORT = 300  # cards that are tried for one pile, since each pair of twins doubles the ways


class _Stack(NamedTuple):
    """The cards of a pile that the player can see, the top one last."""

    home: Move
    cards: Cards
    hides: bool
    """Taking its last card shows a new one."""


class _Way(NamedTuple):
    """Some moves home, and what they leave."""

    sizes: tuple[int, ...]
    """Of each stack."""
    wanted: tuple[Card, ...]
    """The card that each foundation takes next."""
    moves: Moves = ()
    cards: Cards = ()
    has_shown: bool = False


def ways_home(position: Position[BuildingRules]) -> Iterator[tuple[Moves, Cards]]:
    """For each card that can go home once others have: the moves, and their cards, of which it is the last.

    Only the last move of a way may turn up a card.
    """
    if not any(card in wanted_home(position) for _, card in exposed(position, waste=True)):
        return
    search = _Search(position)
    for index in range(len(search.stacks)):
        yield from ((way.moves, way.cards) for way in search.down_through(index) if len(way.moves) > 1)


class _Search:
    def __init__(self, position: Position[BuildingRules]) -> None:
        self._rules = position.rules
        self._effort = 0
        self.stacks = [
            _Stack(Move(Pile.WASTE), position.waste, False),
            _Stack(Move(Pile.RESERVE), position.reserve[-1:], len(position.reserve) > 1),
        ]
        for index, card in enumerate(position.cells):
            self.stacks.append(_Stack(Move(Pile.CELL, index), (card,) if card else (), False))
        for index, (down, up) in enumerate(position.columns):
            self.stacks.append(_Stack(Move(Pile.COLUMN, index), up, bool(down or position.reserve)))
        heights = zip(self._rules.foundation_suits, position.foundations, strict=True)
        wanted = tuple(
            Card(self._rules.rank_at(height + 1, position.base), suit)
            for suit, height in heights
            if height < self._rules.ranks
        )
        self._start = _Way(tuple(len(stack.cards) for stack in self.stacks), wanted)
        self._base = position.base
        self._places: dict[Card, list[tuple[int, int]]] = {}
        """Each stack in which a card lies, and how many cards lie under it there."""
        for index, stack in enumerate(self.stacks):
            for under, card in enumerate(stack.cards):
                self._places.setdefault(card, []).append((index, under))

    def down_through(self, index: int) -> Iterator[_Way]:
        """The way for each card of a stack from the top down, as far as there is one."""
        self._effort = _EFFORT
        way: _Way | None = self._start
        while way and way.sizes[index]:
            way = self._send_top(way, index, {index})
            if way:
                yield way

    def _send_top(self, way: _Way, index: int, waiting: set[int]) -> _Way | None:
        """Send a stack's top card home. The top cards of the `waiting` stacks cannot go before it."""
        self._effort -= 1
        stack = self.stacks[index]
        card = stack.cards[way.sizes[index] - 1]
        ready = way if card in way.wanted else self._send_card_below(way, card, waiting)
        if not ready or ready.has_shown or len(ready.moves) == _LONGEST:
            return None
        sizes = list(ready.sizes)
        sizes[index] -= 1
        wanted = list(ready.wanted)
        wanted.remove(card)
        following = self._rules.rank_at(2, card.rank)
        if following != self._base:
            wanted.append(Card(following, card.suit))
        shows = stack.hides and not sizes[index]
        return _Way(tuple(sizes), tuple(wanted), (*ready.moves, stack.home), (*ready.cards, card), shows)

    def _send_card_below(self, way: _Way, card: Card, waiting: set[int]) -> _Way | None:
        """The shortest way to send home the card that has to lie under this one there."""
        if card.rank == self._base or self._effort < 0:
            return None
        below = Card(self._rules.rank_at(0, card.rank), card.suit)
        found = []
        for index, under in self._places.get(below, ()):
            if index in waiting or under >= way.sizes[index]:
                continue
            dug: _Way | None = way
            while dug and dug.sizes[index] > under:
                dug = self._send_top(dug, index, waiting | {index})
            if dug and not dug.has_shown:
                found.append(dug)
        return min(found, key=lambda one: len(one.moves), default=None)
