"""The shortcuts that draw to a card which the player has seen, and play it."""

from collections.abc import Iterator

from engine.building.presses.drawing import Stop, plays_of, stops
from engine.building.presses.equal_moves import different
from engine.building.rules import BuildingRules
from engine.choices import Choice, Held, Kind, StockCost
from engine.rules.moves import DRAW, Moves
from engine.rules.position import Position


def fetches(position: Position[BuildingRules], unseen: int, held: Held) -> Iterator[tuple[Choice, Moves]]:
    """Each in the order in which its card comes. They end where a new card would be shown."""
    for stop in _stops_for_one_round(position, unseen, held):
        there = stop.position
        if len(there.stock) < unseen:
            return
        if there.face_down < position.face_down:  # an automatic move on the way turned it up
            return
        cost = _cost(position, stop)
        # In the middle of a pass, few players mean to give up the rest of it.
        minor = cost.redeals and bool(position.stock) and position.redeals_left is not None
        if stop.sent_home:
            if stop.draws > 1 or cost.redeals:  # or Draw does the same
                key = f"d{stop.draws}.{stop.sent_home.move}"
                yield Choice(key, stop.sent_home, Kind.FETCH, cost=cost, minor=minor), stop.moves
            continue
        for move in different(there, plays_of(there, there.waste[-1])):
            key = f"d{stop.draws}.{move}"
            choice = Choice(key, there.preview(move), Kind.FETCH, cost=cost, minor=minor)
            yield choice, (*stop.moves, move)


def _stops_for_one_round(position: Position[BuildingRules], unseen: int, held: Held) -> Iterator[Stop]:
    """The stops of this pass, and then those of the next as far as the cards now in the waste."""
    end = Stop((), position, None, 0)
    for end in stops(position, held):
        yield end
    if unseen or end.position.stock or not end.position.allows(DRAW):
        return
    # Drawing one, the waste's top card can be played as it lies.
    drawn_since = len(end.position.waste) - len(position.waste)
    least_left = drawn_since + 1 if position.rules.draw == 1 else drawn_since - position.rules.draw + 1
    for stop in stops(end.position.play(DRAW), held):
        if len(stop.position.stock) < least_left:
            return
        yield stop._replace(moves=(*end.moves, DRAW, *stop.moves), draws=end.draws + stop.draws)


def _cost(start: Position[BuildingRules], stop: Stop) -> StockCost:
    there = stop.position
    left_behind = len(there.waste) if stop.sent_home else len(there.waste) - 1
    redeals = stop.moves.count(DRAW) > stop.draws
    in_this_pass = max(left_behind if redeals else left_behind - len(start.waste), 0)
    skipped = in_this_pass + len(start.stock) if redeals else in_this_pass
    covers_the_old_top = bool(in_this_pass and start.waste) and not redeals
    buried = in_this_pass + covers_the_old_top if there.redeals_left == 0 else 0
    return StockCost(stop.draws, skipped, buried, redeals)
