"""The laws of the games that clear."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations

from engine.rules.cards import Card, Cards
from engine.rules.moves import DRAW, Event, Move, Play, Revealed
from engine.rules.position import Laws, Position
from engine.rules.spec import Rules
from engine.wording import Phrase


def _deal(rules: Rules, deck: Cards) -> Position:
    return Position(rules, (), (), deck[rules.goal :], redeals_left=rules.redeals, layout=deck[: rules.goal])


def free_cards(position: Position) -> list[Card]:
    """Those in the places, and then in Pyramid the waste's and the stock's."""
    free = [card for at, card in enumerate(position.layout) if card and position.is_free(at)]
    return [*free, *position.waste[-1:], *position.stock[:1]] if position.rules.pairs else free


def _candidates(position: Position) -> Iterator[Move]:
    free = free_cards(position)
    rules = position.rules
    yield from map(Move.clearing, free)
    for one, other in combinations(free, 2) if rules.pairs else ():
        if one.rank + other.rank == rules.ranks:
            yield Move.clearing(one, other)


def _objection(position: Position, move: Move) -> Phrase | None:
    rules = position.rules
    cards = move.cards
    if not cards:
        return Phrase("rule.name-pair" if rules.pairs else "rule.name-card", game=rules)
    if rules.pairs and sum(card.rank for card in cards) != rules.ranks:
        return Phrase("rule.thirteen", game=rules)
    if not rules.pairs and len(cards) > 1:
        return Phrase("rule.name-card", game=rules)
    if not set(cards).issubset(free_cards(position)):
        return Phrase("rule.not-free")
    apart = abs(cards[0].rank - position.waste[-1].rank) if not rules.pairs else 1
    if apart == rules.ranks - 1 and not rules.round_the_corner:
        return Phrase("rule.no-corner", game=rules)
    return None if apart in (1, rules.ranks - 1) else Phrase("rule.neighbours")


def _play(position: Position, move: Move, effects: list[Event]) -> Position:
    cards = move.cards
    layout = tuple(None if card in move.cards else card for card in position.layout)
    if position.rules.pairs:
        stock, waste = (tuple(c for c in pile if c not in cards) for pile in (position.stock, position.waste))
        after = replace(
            position, layout=layout, stock=stock, waste=waste, cleared=position.cleared.union(cards)
        )
    else:
        after = replace(position, layout=layout, waste=position.waste + cards)
    shown = _hidden(position) & ~_hidden(after)
    effects += (
        Revealed(card, at) for at, card in enumerate(layout if shown else ()) if card and shown >> at & 1
    )
    return after


def _preview(position: Position, move: Move) -> Play:
    return Play(move, move.cards, position.waste[-1] if move.cards and not position.rules.pairs else None)


def _hidden(position: Position) -> int:
    layout = () if position.rules.all_face_up else position.layout
    return sum(1 << at for at, card in enumerate(layout) if card and not position.is_free(at))


def _is_safe(position: Position, card: Card) -> bool:
    return position.rules.pairs and card.rank == position.rules.ranks and card in position.layout


def _automatic(position: Position, held: Collection[Card]) -> Move | None:
    """A free King leaves the pyramid, and where nothing can be played a card is drawn."""
    moves = () if position.won else position.legal_moves()
    kings = (move for move in moves if move.cards and _is_safe(position, move.cards[0]))
    return DRAW if moves == (DRAW,) else next(kings, None)


LAWS = Laws(_deal, _candidates, _objection, _play, _preview, _hidden, _is_safe, _automatic)
