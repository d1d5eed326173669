"""A best guess that needs no search, and dead ends. They look only at seen cards."""

import math

from engine.clearing.choices import card_moves
from engine.clearing.laws import free_cards
from engine.clearing.rules import ClearingRules
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position, automatic_move


def is_dead_end(position: Position[ClearingRules], unseen: int, effort: float = math.inf) -> bool:
    """Whether the stock is known, and no card can be played however far it is drawn. That takes no effort."""
    if position.won or (unseen and position.stock):
        return False
    while not card_moves(position):
        if not position.allows(DRAW):
            return True
        position = position.play(DRAW)
    return False


def freed_by(position: Position[ClearingRules], move: Move) -> list[Card]:
    """The cards in places that a move leaves free."""
    after = position.play(move)
    free_before = free_cards(position)
    return [card for card in free_cards(after) if card in after.layout and card not in free_before]


def places_emptied(position: Position[ClearingRules], move: Move) -> int:
    return len([card for card in move.cards if card in position.layout])


def best_guess(position: Position[ClearingRules], unseen: int) -> Moves:
    """The move that empties the most places, and among those frees the most cards."""
    if position.won or is_dead_end(position, unseen):
        return ()
    if automatic := automatic_move(position):
        return (automatic,)

    def promise(move: Move) -> tuple[int, int]:
        return places_emptied(position, move), len(freed_by(position, move))

    return (max(card_moves(position), key=promise),)
