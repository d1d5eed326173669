"""The count to beat: the moves of the coach's win, without those that only its habits add."""

from engine.family import family_of
from engine.game import Game
from engine.rules.moves import DRAW

# With unlimited passes the coach draws as if that were free. A player who counts moves needs about so many.
_DRAWS_A_CARD = 2


def count_to_beat(played: Game) -> int:
    """0 if the coach has not won."""
    if not played.position.won:
        return 0
    family = family_of(played.rules)
    opening = stage = played.opening
    moves = played.moves
    for move in played.moves:
        if rest := family.finish(stage.position, stage.unseen):
            moves = min(moves, stage.moves + rest, key=len)
            break
        stage = stage.play([move])
    if opening.position.redeals_left is not None:
        return len(moves)
    draws = moves.count(DRAW)
    return len(moves) - draws + min(draws, _DRAWS_A_CARD * len(opening.position.stock))
