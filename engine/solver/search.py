"""The order of searches: ever wider quick ones, and between them ever longer complete ones."""

import itertools
import random
from functools import cache

from engine.aids import safe_moves
from engine.deals import shuffle
from engine.position import Position
from engine.rules import Rules
from engine.solver.answers import Budget, Cancelled, Solution, Verdict
from engine.solver.core import layout as L
from engine.solver.core.jit import Array
from engine.solver.core.quick import ENDED, FULL, WON
from engine.solver.limits import fits_core
from engine.solver.lines import Line
from engine.solver.meter import Meter
from engine.solver.runs import CompleteRun, QuickRun, drive, widest
from engine.solver.weights import Weights, weights_for

_FIRST_WIDTH = 4
_GROWTH = 2.5


def solve(position: Position, budget: Budget, cancelled: Cancelled = None) -> Solution:
    if not fits_core(position.rules):
        return Solution(Verdict.UNKNOWN)
    warm_up()
    meter = Meter(budget, cancelled)
    L.pack_position(position)
    opening = safe_moves(position)
    position = position.play_all(opening)
    if position.won:
        return Solution(Verdict.WINNABLE, opening)
    found = _search(position, meter)
    if isinstance(found, Verdict):
        return Solution(found, (), meter.positions)
    found.shorten(meter)
    return Solution(Verdict.WINNABLE, opening + found.moves(position), meter.positions)


def _search(position: Position, meter: Meter) -> Line | Verdict:
    rules, state = position.rules, L.pack_position(position)
    exact = L.pack_game(rules, position.base, L.COMPLETE)
    limit, may_prove = widest(exact, state, meter.bytes), True
    for attempt in itertools.count():
        start = meter.positions
        width = min(limit, int(_FIRST_WIDTH * _GROWTH ** min(attempt, 30)))
        game = L.pack_game(rules, position.base, L.QUICK, _varied(weights_for(rules), attempt))
        if (line := quick_line(game, state, width, meter)) is not None:
            return line
        if may_prove:
            positions = max(meter.positions - start, 500 << min(2 * attempt, 40)) // 2
            run = CompleteRun(exact, state, positions, meter.bytes)
            status = drive(run, meter, positions)
            if status == WON:
                return Line(exact, state, run.line())
            if status == ENDED:
                return Verdict.UNWINNABLE
            may_prove = status != FULL
            del run
        if not meter.next_slice() or not (meter.bounded or may_prove or width < limit):
            break
    return Verdict.UNKNOWN


def quick_line(game: Array, state: Array, width: int, meter: Meter) -> Line | None:
    run = QuickRun(game, state, width, meter.bytes)
    return Line(game, state, run.line()) if drive(run, meter) == WON else None


def _varied(weights: Weights, attempt: int) -> list[int]:
    """Later attempts judge a little differently, so that they do not fail in the same way."""
    rng = random.Random(attempt)
    spread = 0.0 if attempt == 0 else 0.5
    return [round(weight * (1 + spread * (rng.random() - 0.5))) for weight in weights]


@cache
def warm_up() -> None:
    rules = Rules("warm-up", "Warm-up", (1, 2), "SH", ranks=3)
    position = Position.deal(rules, shuffle(rules, 0))
    position = position.play_all(safe_moves(position))
    state, meter = L.pack_position(position), Meter(Budget(positions=1000, megabytes=1))
    game = L.pack_game(rules, 1, L.COMPLETE)
    QuickRun(game, state, 1, meter.bytes).advance(1)
    run = CompleteRun(game, state, 1000, meter.bytes)
    drive(run, meter)
    Line(game, state, run.line()).shorten(meter)
