"""Playing a game out by itself, once every card is known and no decision remains."""

from engine.building.laws import exposed, foundation_for, run_length
from engine.building.presses.drawing import draws_ahead
from engine.building.rules import BuildingRules
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position


def finishing_moves(position: Position[BuildingRules], unseen: int = 0) -> Moves | None:
    """The rest of the game, if every card is known and no decision remains."""
    if position.won or position.face_down or (unseen and position.stock):
        return None
    ways = (_finish(position, waste_first=waste_first) for waste_first in (True, False))
    return min(filter(None, ways), key=len, default=None)  # moves may cost points


def _finish(position: Position[BuildingRules], *, waste_first: bool) -> Moves | None:
    moves: list[Move] = []
    while not position.won:
        step = _next_join(position) if position.rules.whole_runs_home else _next_home(position, waste_first)
        if not step:
            return None
        moves += step
        position = position.play_all(step)
    return tuple(moves)


def _next_home(position: Position[BuildingRules], waste_first: bool) -> Moves:
    """The next card that can go home, with the draws to it.

    Of two twins that want one foundation, the one that covers the lowest card goes first.
    """

    def urgency(move: Move) -> int:
        if move.source is not Pile.COLUMN:
            return 0 if waste_first else position.rules.ranks
        return min(
            map(position.height_of, position.columns[move.place].up[:-1]), default=position.rules.ranks
        )

    ready = [
        move for move, card in exposed(position, waste=True) if foundation_for(position, card) is not None
    ]
    if ready:
        return (min(ready, key=urgency),)
    for count, ahead in enumerate(draws_ahead(position), 1):
        if ahead.waste and foundation_for(ahead, ahead.waste[-1]) is not None:
            return (DRAW,) * count
    return ()


def _next_join(position: Position[BuildingRules]) -> Moves:
    """Where only whole runs go home: put a run on its own suit, or else in a gap to uncover another."""
    if position.stock:
        return ()
    whole = [
        position.preview(move)
        for move in position.legal_moves()
        if move.size == run_length(position, move.place, one_suit=True)
    ]
    joins = [play for play in whole if play.onto and play.onto.suit == play.cards[0].suit]
    parks = [
        play for play in whole if not play.onto and play.move.size < len(position.columns[play.move.place].up)
    ]
    return (max(joins or parks, key=lambda play: play.cards[0].rank).move,) if joins or parks else ()
