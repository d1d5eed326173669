"""The order of searches: ever wider quick ones, and between them ever longer complete ones."""

import itertools
from functools import cache

from engine.core import WON, fits_core
from engine.core import packing as L
from engine.core.jit import Array
from engine.rules.games import shuffle
from engine.rules.position import Position, automatic_moves
from engine.rules.spec import Rules, Together
from engine.solver.budget import Budget, Cancelled, Meter, Solution, Verdict, drive
from engine.solver.cheapest import ParSearch
from engine.solver.complete import CompleteRun, Found
from engine.solver.grading import Panel
from engine.solver.lines import Line
from engine.solver.outline import OutlineProof, OutlineRun, proof_for
from engine.solver.quick import QuickRun, widest
from engine.solver.score import varied, weights_for

understood = fits_core
_FIRST_WIDTH = 4
_GROWTH = 2.5
_NARROW = 300
_NARROW_WITH_CELLS = 50
_MOST_SEARCHES = 16
_BOLD = 2.0


def solve(position: Position, budget: Budget, cancelled: Cancelled = None) -> Solution:
    warm_up()
    meter = Meter(budget, cancelled)
    L.pack_position(position)
    opening = automatic_moves(position)
    position = position.play_all(opening)
    if position.won:
        return Solution(Verdict.WINNABLE, opening)
    found = find_line(position, meter)
    if isinstance(found, Verdict):
        return Solution(found, (), meter.positions)
    found.shorten(meter)
    return Solution(Verdict.WINNABLE, opening + found.moves(position), meter.positions)


def find_line(position: Position, meter: Meter) -> Line | Verdict:
    found = find_steps(position, meter)
    if isinstance(found, Verdict):
        return found
    game = L.pack_game(position.rules, position.base, L.COMPLETE)
    state = L.pack_position(position)
    return Line(game, state, found)


def find_steps(position: Position, meter: Meter) -> Found:
    rules = position.rules
    state = L.pack_position(position)
    exact = L.pack_game(rules, position.base, L.COMPLETE)
    proof = proof_for(position, exact, state, meter.bytes // 2)
    spent = 0
    for attempt in itertools.count():
        memory = meter.bytes - proof.memory
        wanted, judges = _round(rules, attempt)
        limit = widest(exact, state, memory)
        start = meter.positions
        spent_before = spent
        for weights in judges:
            # The hardest deals with cells turn on shifts that look useless.
            game = L.pack_game(
                rules, position.base, L.COMPLETE if rules.cells and attempt > 1 else L.QUICK, weights
            )
            if (steps := quick_steps(game, state, min(wanted, limit), meter, memory)) is not None:
                return steps
            if not meter.next_slice():
                break
        spent = meter.positions - start
        # A wider search that saw little more has run out of positions, so a proof is near.
        # With one deck that is also likely once the search cannot get wider.
        cramped = spent < 1.8 * spent_before if wanted <= limit else len(rules.suits) <= 4
        eager = cramped or isinstance(proof, OutlineProof)
        share = 8 * spent if eager else spent // (2 if rules.cells else 2 * len(judges))
        if (found := proof.advance(meter, 1000 + share)) is not Verdict.UNKNOWN:
            return found
        if not meter.next_slice() or not (meter.bounded or proof.memory or wanted < limit):
            break
    return Verdict.UNKNOWN


def _round(rules: Rules, number: int) -> tuple[int, list[list[int]]]:
    """The width of a round's quick searches, and the weights of each."""
    width = int(_FIRST_WIDTH * _GROWTH ** min(number, 30))
    weights = weights_for(rules)
    narrow = _NARROW_WITH_CELLS if rules.cells else _NARROW
    if not (rules.cells or rules.together is Together.SINGLE) or width < narrow:
        return width, [varied(weights, number)]
    # With cells or single moves, many narrow searches that judge very differently win more than a wide one.
    count = min(width // narrow, _MOST_SEARCHES)
    return width // count, [varied(weights, number * _MOST_SEARCHES + at, _BOLD) for at in range(count)]


def quick_steps(game: Array, state: Array, width: int, meter: Meter, memory: int) -> list[int] | None:
    run = QuickRun(game, state, width, memory)
    return run.line() if drive(run, meter) == WON else None


@cache
def warm_up() -> None:
    rules = Rules("warm-up", "Warm-up", (1, 2), "SH", ranks=3)
    position = Position.deal(rules, shuffle(rules, 0))
    position = position.play_all(automatic_moves(position))
    state = L.pack_position(position)
    meter = Meter(Budget(positions=1000, megabytes=1))
    game = L.pack_game(rules, 1, L.COMPLETE)
    QuickRun(game, state, 1, meter.bytes).advance(1)
    OutlineRun(position, 1, meter.bytes).advance(0)
    run = CompleteRun(game, state, meter.bytes)
    drive(run, meter)
    Line(game, state, run.line()).shorten(meter)
    Panel(position).grade(0, 1)
    ending = ParSearch(position, 100)
    ending.within(1)
    ending.unplanned_wins(1, 1)
