"""Proving that a card is to blame: that no cheapest line does without moving it."""

from engine.building.compiled.cheapest import ParSearch
from engine.building.laws import cards_moved
from engine.building.presses.equal_moves import distinct_moves
from engine.building.puzzles.study import POSITIONS
from engine.building.rules import BuildingRules
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Moves, Pile, cost
from engine.rules.position import Position, automatic_moves
from engine.search.budget import Verdict

_MOST_TRIED = 600  # positions; a press waits for this


def always_moves(
    start: Position[BuildingRules], cheapest: Moves, card: Card, times: int = 1, *, from_home: bool = False
) -> bool:
    """True only if every line that costs as little as `cheapest` puts the card on a column so many times."""
    first = (start.play_all(automatic_moves(start)), cost(cheapest), 0)
    waiting = [first]
    tried = {first}
    while waiting:
        position, left, moved = waiting.pop()
        if position.won or len(tried) > _MOST_TRIED:
            return False
        if ParSearch(position, POSITIONS).within(left) is Verdict.UNWINNABLE:
            continue
        for move in (*distinct_moves(position), *([DRAW] if position.allows(DRAW) else [])):
            counts = bool(cost([move])) and cards_moved(position, move)[0] == card
            counts = counts and (move.source is Pile.FOUNDATION or not from_home)
            after = position.play(move)
            stage = (after.play_all(automatic_moves(after)), left - cost([move]), moved + counts)
            if stage not in tried and stage[1] >= 0 and stage[2] < times:
                tried.add(stage)
                waiting.append(stage)
    return True
