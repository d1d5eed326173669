"""The laws of the games that clear: which moves are legal, what they do, and which are automatic."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations

from engine.clearing.rules import ClearingRules
from engine.rules.cards import Card, Cards
from engine.rules.moves import DRAW, Event, Move, Play, Revealed
from engine.rules.position import Position
from engine.wording import Phrase


def deal(rules: ClearingRules, deck: Cards) -> Position[ClearingRules]:
    return Position(
        rules, (), (), stock=deck[rules.goal :], redeals_left=rules.redeals, layout=deck[: rules.goal]
    )


def is_free(position: Position[ClearingRules], place: int) -> bool:
    """Whether no card lies on this place."""
    return not any(position.layout[over] for over in position.rules.covers[place])


def free_cards(position: Position[ClearingRules]) -> list[Card]:
    """The cards that can be played: the uncovered ones, and where cards pair the tops of waste and stock."""
    free = [card for place, card in enumerate(position.layout) if card and is_free(position, place)]
    return [*free, *position.waste[-1:], *position.stock[:1]] if position.rules.pairs else free


def candidates(position: Position[ClearingRules]) -> Iterator[Move]:
    free = free_cards(position)
    yield from map(Move.clearing, free)
    if position.rules.pairs:
        for one, other in combinations(free, 2):
            if one.rank + other.rank == position.rules.ranks:
                yield Move.clearing(one, other)


def objection(position: Position[ClearingRules], move: Move) -> Phrase | None:
    rules = position.rules
    if not move.cards or (len(move.cards) > 1 and not rules.pairs):
        return Phrase("rule.name-pair" if rules.pairs else "rule.name-card", game=rules)
    if rules.pairs and sum(card.rank for card in move.cards) != rules.ranks:
        return Phrase("rule.thirteen", game=rules)
    if not set(move.cards).issubset(free_cards(position)):
        return Phrase("rule.not-free")
    if rules.pairs:
        return None
    ranks_apart = abs(move.cards[0].rank - position.waste[-1].rank)
    if ranks_apart == rules.ranks - 1:
        return None if rules.round_the_corner else Phrase("rule.no-corner", game=rules)
    return None if ranks_apart == 1 else Phrase("rule.neighbours")


def play(position: Position[ClearingRules], move: Move, effects: list[Event]) -> Position[ClearingRules]:
    layout = tuple(None if card in move.cards else card for card in position.layout)
    if position.rules.pairs:
        after = replace(
            position,
            layout=layout,
            stock=tuple(card for card in position.stock if card not in move.cards),
            waste=tuple(card for card in position.waste if card not in move.cards),
            cleared=position.cleared.union(move.cards),
        )
    else:
        after = replace(position, layout=layout, waste=position.waste + move.cards)
    if turned_up := hidden(position) & ~hidden(after):
        effects += (
            Revealed(card, place) for place, card in enumerate(layout) if card and turned_up >> place & 1
        )
    return after


def preview(position: Position[ClearingRules], move: Move) -> Play:
    goes_to_waste = move.cards and not position.rules.pairs
    return Play(move, move.cards, onto=position.waste[-1] if goes_to_waste else None)


def hidden(position: Position[ClearingRules]) -> int:
    if position.rules.all_face_up:
        return 0
    return sum(
        1 << place for place, card in enumerate(position.layout) if card and not is_free(position, place)
    )


def is_safe(position: Position[ClearingRules], card: Card) -> bool:
    """Only a King in the pyramid is: it needs no partner, and is nobody's."""
    return position.rules.pairs and card.rank == position.rules.ranks and card in position.layout


def automatic(position: Position[ClearingRules], held: Collection[Card]) -> Move | None:
    """A free King leaves the pyramid, and where nothing can be played a card is drawn."""
    if position.won:
        return None
    moves = position.legal_moves()
    if moves == (DRAW,):
        return DRAW
    return next((move for move in moves if move.cards and is_safe(position, move.cards[0])), None)
