"""Moves that differ only in which of two like places they use."""

from collections.abc import Hashable, Iterable

from engine.rules.moves import Move, Pile
from engine.rules.position import Position


def effect(position: Position, move: Move) -> Hashable:
    """Equal for moves that lead to the same position, but for the order of its columns and cells.

    None if that is the position itself. It rests on no hidden card.
    """
    if position.rules.deal_to_columns and position.stock:
        return move  # each column is still to get its own cards

    def column(index: int) -> Hashable:
        down, up = position.columns[index]
        return index if down else up

    source: Hashable = move.source, move.place
    target = move.target if move.column is None else ("on", column(move.column))
    if move.source is Pile.CELL:
        source = position.cells[move.place]
    elif move.source is Pile.COLUMN:
        down, up = position.columns[move.place]
        source = "from", column(move.place)
        if not (down or position.reserve) and target == ("on", up[: -move.size]):
            return None
    return source, target, move.size


def different(position: Position, moves: Iterable[Move]) -> list[Move]:
    """The first of each kind, without those that change nothing."""
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(effect(position, move), move)
    return [move for kind, move in firsts.items() if kind is not None]
