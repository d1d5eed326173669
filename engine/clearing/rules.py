"""The laws of the games that clear: which moves are legal, what they do, and which are automatic."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations

from engine.rules.cards import Card, Cards
from engine.rules.moves import DRAW, Event, Move, Play, Revealed
from engine.rules.position import Laws, Position
from engine.rules.spec import Rules
from engine.wording import Phrase


def _deal(rules: Rules, deck: Cards) -> Position:
    return Position(
        rules, (), (), stock=deck[rules.goal :], redeals_left=rules.redeals, layout=deck[: rules.goal]
    )


def free_cards(position: Position) -> list[Card]:
    """The cards that can be played: the uncovered ones, and where cards pair the tops of waste and stock."""
    free = [card for place, card in enumerate(position.layout) if card and position.is_free(place)]
    return [*free, *position.waste[-1:], *position.stock[:1]] if position.rules.pairs else free


def _candidates(position: Position) -> Iterator[Move]:
    free = free_cards(position)
    yield from map(Move.clearing, free)
    if position.rules.pairs:
        for one, other in combinations(free, 2):
            if one.rank + other.rank == position.rules.ranks:
                yield Move.clearing(one, other)


def _objection(position: Position, move: Move) -> Phrase | None:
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


def _play(position: Position, move: Move, effects: list[Event]) -> Position:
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
    if turned_up := _hidden(position) & ~_hidden(after):
        effects += (
            Revealed(card, place) for place, card in enumerate(layout) if card and turned_up >> place & 1
        )
    return after


def _preview(position: Position, move: Move) -> Play:
    goes_to_waste = move.cards and not position.rules.pairs
    return Play(move, move.cards, onto=position.waste[-1] if goes_to_waste else None)


def _hidden(position: Position) -> int:
    if position.rules.all_face_up:
        return 0
    return sum(
        1 << place for place, card in enumerate(position.layout) if card and not position.is_free(place)
    )


def _is_safe(position: Position, card: Card) -> bool:
    """Only a King in the pyramid is: it needs no partner, and is nobody's."""
    return position.rules.pairs and card.rank == position.rules.ranks and card in position.layout


def _automatic(position: Position, held: Collection[Card]) -> Move | None:
    """A free King leaves the pyramid, and where nothing can be played a card is drawn."""
    if position.won:
        return None
    moves = position.legal_moves()
    if moves == (DRAW,):
        return DRAW
    return next((move for move in moves if move.cards and _is_safe(position, move.cards[0])), None)


LAWS = Laws(
    deal=_deal,
    candidates=_candidates,
    objection=_objection,
    play=_play,
    preview=_preview,
    hidden=_hidden,
    is_safe=_is_safe,
    automatic=_automatic,
)
