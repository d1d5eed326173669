"""Moves in a player's words. Only face-up cards are named."""

from engine.moves import DRAW, Move, Pile
from engine.position import Position


def describe(position: Position, move: Move) -> str:
    """A legal move by its card and destination, short enough for a phone: `7♥ waste → 8♠ col 3`."""
    if move == DRAW:
        return "Draw" if position.stock else "Draw (redeal)"
    card = position.cards_moved(move)[0].name + (f"+{move.size - 1}" if move.size > 1 else "")
    return f"{card} {_source(move)} → {destination(position, move)}"


def _source(move: Move) -> str:
    if move.source is Pile.COLUMN:
        return f"col {move.place + 1}"
    return "home" if move.source is Pile.FOUNDATION else move.source.name.lower()


def destination(position: Position, move: Move) -> str:
    if move.target is None:
        return "home"
    up = position.columns[move.target].up
    return f"{up[-1].name if up else 'empty'} col {move.target + 1}"
