"""What a review can prove or count. The solver sees every card here, which is fair once the game is over."""

from collections import deque
from collections.abc import Collection, Hashable
from itertools import accumulate

from engine.game import Game
from engine.rules.moves import DRAW, Moves, Pile
from engine.rules.position import Position
from engine.search.budget import Budget

QUICK = Budget(positions=300_000, megabytes=40)
THOROUGH = Budget(positions=3_000_000, megabytes=64)

_WAY_BACK = 400  # positions, in the search for legal moves that take a move back


def can_be_taken_back(before: Position, moves: Moves) -> bool:
    """Whether legal moves lead back to the same position."""
    wanted = _key(before)
    start = before.play_all(moves)
    lost_for_good = (start.face_down, start.redeals_left, len(start.stock) + len(start.waste), start.layout)
    if lost_for_good != (
        before.face_down,
        before.redeals_left,
        len(before.stock + before.waste),
        before.layout,
    ):
        return False
    if start.stock != before.stock:  # only going round the stock brings that back
        return before.redeals_left is None and set(moves) == {DRAW} and not before.rules.deals_rows

    waiting = deque([start])
    seen = {_key(start)}
    while waiting and wanted not in seen and len(seen) < _WAY_BACK:
        position = waiting.popleft()
        for move in position.legal_moves():
            if move.source not in (Pile.STOCK, Pile.WASTE) and _key(after := position.play(move)) not in seen:
                seen.add(_key(after))
                waiting.append(after)
    return wanted in seen


def _key(position: Position) -> Hashable:
    """The same for positions that differ only in the order of their cells, or of columns that get no row."""
    is_dealt_on = position.rules.deals_rows and position.stock
    columns = position.columns if is_dealt_on else tuple(sorted(position.columns))
    return columns, position.foundations, frozenset(position.cells)


def drawn_past(game: Game, hinted: Collection[int]) -> int:
    """How often the player drew of their own accord, while the waste's card could be played, or played on."""
    moves = game.moves
    stages = accumulate(moves, Position.play, initial=game.opening.position)
    return sum(
        any(other.source in (Pile.WASTE, Pile.PLACE) for other in position.legal_moves())
        for number, (move, position) in enumerate(zip(moves, stages, strict=False), 1)
        if move == DRAW and number not in hinted
    )
