"""What one press can do: every legal move, and shortcuts made of moves that the player can foresee."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.aids import playable, safe_moves
from engine.cards import Card
from engine.describe import caption, describe
from engine.moves import DRAW, Move, Moves, Pile
from engine.position import Position

Held = Collection[Card] | None
"""The cards that automatic moves leave alone, or None if automatic moves are off."""


class Choice(NamedTuple):
    key: str
    """Names it within its position. For a single move, its notation."""
    caption: str
    description: str
    moves: Moves
    minor: bool = False
    """A borrowing, or the same as another choice but for which empty column it uses."""


def choices(position: Position, unseen: int, held: Held) -> list[Choice]:
    """All but the draw, in a fixed order that gives no advice."""
    singles = [
        Choice(str(move), caption(position, move), describe(position, move), (move,), _minor(position, move))
        for move in position.legal_moves()
        if move != DRAW
    ]
    return [*singles, *_stock_plays(position, unseen, held)]


def _minor(position: Position, move: Move) -> bool:
    if move.source is Pile.FOUNDATION:
        return True
    if move.target is None or position.columns[move.target].up:
        return False
    down, up = position.columns[move.place]
    hop = move.source is Pile.COLUMN and not down and move.size == len(up)
    return hop or not all(column.up for column in position.columns[: move.target])


def _draws(position: Position, held: Held) -> Iterator[tuple[Moves, Position, bool]]:
    """Each draw of this pass: all moves so far, the position, and whether the drawn card is still on top."""
    moves: Moves = ()
    while position.stock and not position.rules.deal_to_columns:
        drawn = position.play(DRAW)
        automatic = () if held is None else safe_moves(drawn, held)
        moves, position = (*moves, DRAW, *automatic), drawn.play_all(automatic)
        yield moves, position, len(position.waste) == len(drawn.waste)


def _table_moves(position: Position) -> set[Move]:
    return {move for move in position.legal_moves() if move.source in (Pile.COLUMN, Pile.RESERVE)}


def draw_to_next_play(position: Position, held: Held) -> Moves:
    """Draws until there is something new to decide, or the stock runs out. Never starts a new pass."""
    known = _table_moves(position)
    moves: Moves = ()
    for moves, ahead, _ in _draws(position, held):
        if ahead.waste and playable(ahead, ahead.waste[-1]):
            break
        if moves[-1] != DRAW and (ahead.face_down < position.face_down or _table_moves(ahead) - known):
            break
    return moves


def _stock_plays(position: Position, unseen: int, held: Held) -> Iterator[Choice]:
    """Drawing on to a card that the player has seen before, and playing it."""
    if len(position.stock) <= unseen:
        return
    for draws, (moves, ahead, on_top) in enumerate(_draws(position, held), 1):
        if len(ahead.stock) < unseen or ahead.face_down < position.face_down:
            return
        if not on_top or not playable(ahead, ahead.waste[-1]):
            continue
        for move in ahead.legal_moves():
            if move.source is Pile.WASTE:
                short, full = (text(ahead, move).replace(" waste", "") for text in (caption, describe))
                yield Choice(
                    f"d{draws}.{move}", f"Draw {short}", f"Draw ×{draws}, then {full}", (*moves, move),
                    _minor(ahead, move),
                )  # fmt: skip
