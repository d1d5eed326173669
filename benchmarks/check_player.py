"""A player that never plans, to check the levels with. It shares no code with the model players.

It takes the first move on a fixed list of preferences, and looks only at face-up cards.
"""

from engine import DRAW, Move, Pile, Position
from engine.building.laws import cards_moved, foundation_for
from engine.building.rules import BuildingRules, Together


def play(position: Position[BuildingRules]) -> Position[BuildingRules]:
    """The position in which the player wins or gives up."""
    idle_draws, seen = 0, set()
    while not position.won and idle_draws <= len(position.stock) + len(position.waste) + 1:
        legal = position.legal_moves()
        ranked = [(rank, move) for move in legal if (rank := _preference(position, move)) is not None]
        seen.add(position)  # or a card would go in and out of a cell for ever
        reached = (position.play(move) for _, move in sorted(ranked, key=lambda pair: pair[0]))
        if fresh := next((after for after in reached if after not in seen), None):
            position, idle_draws = fresh, 0
        elif DRAW in legal:
            position, idle_draws = position.play(DRAW), idle_draws + 1
        elif (filled := _fill_gaps(position)) is not None:
            position = filled.play(DRAW)
        else:
            break
    return position


def _preference(position: Position[BuildingRules], move: Move) -> tuple[int, int] | None:
    """Lower is better; None for a move that achieves nothing visible."""
    if move.source in (Pile.STOCK, Pile.FOUNDATION):
        return None
    if move.target is None:
        return 0, 0
    if move.column is None:
        return _parking(position, move)
    card, target = cards_moved(position, move)[0], position.columns[move.column].up
    if move.source is Pile.CELL:
        return (2, 0) if target else None
    if move.source is not Pile.COLUMN:
        return (2 if move.source is Pile.RESERVE else 4), not target
    down, up = position.columns[move.place]
    under = up[-move.size - 1] if move.size < len(up) else None
    by_suit = position.rules.together is Together.SUIT_RUN
    joins_suit = by_suit and bool(target) and target[-1].suit == card.suit
    if under and card in position.rules.followers[under]:
        return (1, -card.rank) if joins_suit and under.suit != card.suit else None
    if not target:
        return (6, -len(down)) if under or down else None
    return (1, -card.rank) if joins_suit else (3, -len(down))


def _parking(position: Position[BuildingRules], move: Move) -> tuple[int, int] | None:
    """A card goes to a cell from the column in which a card for home lies nearest the top."""
    under = position.columns[move.place].up[-2::-1]
    depths = [at for at, card in enumerate(under) if foundation_for(position, card) is not None]
    return (7, depths[0]) if depths else None


def _fill_gaps(position: Position[BuildingRules]) -> Position[BuildingRules] | None:
    """Break up runs, if that is the only way to be dealt more cards."""
    while position.stock and position.refusal(DRAW):
        fillers = [
            move
            for move in position.legal_moves()
            if move.target is not None
            and not position.columns[move.target].up
            and move.size < len(position.columns[move.place].up)
        ]
        if not fillers:
            return None
        position = position.play(fillers[0])
    return position if position.stock else None
