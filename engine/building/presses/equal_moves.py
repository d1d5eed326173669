"""Telling apart the moves that differ from those that only look different, such as a King's to either gap."""

from collections.abc import Hashable, Iterable

from engine.building.rules import BuildingRules
from engine.rules.moves import DRAW, Move, Pile
from engine.rules.position import Position


def effect(position: Position[BuildingRules], move: Move) -> Hashable:
    """A value that is equal for moves with the same result, the order of columns and cells aside.

    It is None for a move that changes nothing. It rests on no hidden card.
    """
    if position.rules.deal_to_columns and position.stock:
        return move  # each column is still to get its own cards

    def identity(index: int) -> Hashable:
        """Columns that hide no card are the same if they show the same cards."""
        down, up = position.columns[index]
        return index if down else up

    target = move.target if move.column is None else ("on", identity(move.column))
    if move.source is Pile.CELL:
        return position.cells[move.place], target, move.size
    if move.source is not Pile.COLUMN:
        return (move.source, move.place), target, move.size
    down, up = position.columns[move.place]
    only_swaps_columns = not (down or position.reserve) and target == ("on", up[: -move.size])
    return None if only_swaps_columns else (("from", identity(move.place)), target, move.size)


def different(position: Position[BuildingRules], moves: Iterable[Move]) -> list[Move]:
    """The first move with each effect, without those that change nothing."""
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(effect(position, move), move)
    firsts.pop(None, None)
    return list(firsts.values())


def distinct_moves(position: Position[BuildingRules]) -> list[Move]:
    """The different legal moves, without the draw."""
    return different(position, (move for move in position.legal_moves() if move != DRAW))
