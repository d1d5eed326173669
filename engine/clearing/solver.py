"""The solver of the games that clear: ever wider beam searches, until one wins or has to drop nothing."""

from functools import cache

from engine.clearing.compiled.beam import Beam
from engine.clearing.rules import ClearingRules
from engine.clearing.searchable import can_search
from engine.games import GAMES
from engine.rules.position import Position
from engine.rules.shuffles import shuffle
from engine.search.budget import ENDED, Budget, Cancelled, Meter, Solution, Verdict, drive

_FIRST_WIDTH = 3000
_GROWTH = 10  # of the width, from one search to the next


def solve(position: Position[ClearingRules], budget: Budget, cancelled: Cancelled = None) -> Solution:
    warm_up()
    if position.won:
        return Solution(Verdict.WINNABLE)
    meter = Meter(budget, cancelled)
    width = _FIRST_WIDTH
    while True:
        beam = Beam(position, width, meter.bytes)
        status = drive(beam, meter)
        line = beam.line()
        if position.play_all(line).won:
            return Solution(Verdict.WINNABLE, line, meter.positions)
        if status != ENDED:
            return Solution(Verdict.UNKNOWN, (), meter.positions)
        if beam.left_out_nothing:
            return Solution(Verdict.UNWINNABLE, (), meter.positions)
        width *= _GROWTH


def sample_position() -> Position[ClearingRules]:
    """Any position of this family, on which a search can be run to have it compiled."""
    rules = next(rules for rules in GAMES.values() if isinstance(rules, ClearingRules) and can_search(rules))
    return Position.deal(rules, shuffle(rules, 0))


@cache
def warm_up() -> None:
    """Compile the search, or load it from the disk cache."""
    Beam(sample_position(), 1, 1 << 20).advance(0)
