"""What one press can do, and what it is called."""

from collections.abc import Sequence

from engine.family import Choice, Held
from engine.notation.captions import caption
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position
from engine.view import View
from engine.wording import Phrase


def card_moves(position: Position) -> list[Move]:
    """Every legal move but the draw."""
    return [move for move in position.legal_moves() if move != DRAW]


def choices(position: Position, unseen: int, held: Held, wanted: Move | None = None) -> dict[Choice, Moves]:
    """Each move is a choice. Its key is its notation in the letters that a button id may have."""
    return {
        Choice(str(move).lower().replace("+", "."), position.preview(move)): (move,)
        for move in card_moves(position)
    }


def labels(view: View, offered: Sequence[Choice], name_all_twins: bool) -> dict[str, Phrase]:
    """One deck has no twins, so a move's cards tell it from every other."""
    return {choice.key: caption(choice.play) for choice in offered}
