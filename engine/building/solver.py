"""The solver of the games that build.

It runs ever wider quick searches, and between them ever longer complete ones.
"""

import itertools
from functools import cache

from engine.building.compiled import slots
from engine.building.compiled.cheapest import ParSearch
from engine.building.compiled.complete import CompleteRun, Found
from engine.building.compiled.grading import Panel
from engine.building.compiled.lines import Line
from engine.building.compiled.outline import OutlineProof, OutlineRun, proof_for
from engine.building.compiled.packing import pack_game, pack_position
from engine.building.compiled.quick import QuickRun, widest
from engine.building.compiled.weights import varied, weights_for
from engine.building.rules import BuildingRules, Together
from engine.rules.position import Position, automatic_moves
from engine.rules.shuffles import shuffle
from engine.search.budget import WON, Budget, Cancelled, Meter, Solution, Verdict, drive
from engine.search.jit import Array

_FIRST_WIDTH = 4
_GROWTH = 2.5  # of the width, from one round to the next

# With cells or single moves, many narrow searches that judge very differently win more than a wide one.
_NARROW = 300  # their width
_NARROW_WITH_CELLS = 50
_MOST_SEARCHES = 16  # in one round
_BOLD = 2.0  # how widely their weights are spread


def solve(position: Position[BuildingRules], budget: Budget, cancelled: Cancelled = None) -> Solution:
    warm_up()
    meter = Meter(budget, cancelled)
    pack_position(position)  # refuses a position that no deal of its game could lead to
    opening = automatic_moves(position)
    position = position.play_all(opening)
    if position.won:
        return Solution(Verdict.WINNABLE, opening)
    found = find_line(position, meter)
    if isinstance(found, Verdict):
        return Solution(found, (), meter.positions)
    found.shorten(meter)
    return Solution(Verdict.WINNABLE, opening + found.moves(position), meter.positions)


def find_line(position: Position[BuildingRules], meter: Meter) -> Line | Verdict:
    """A winning line that has not been shortened yet, or else why there is none."""
    found = find_steps(position, meter)
    if isinstance(found, Verdict):
        return found
    game = pack_game(position.rules, position.base, slots.COMPLETE)
    state = pack_position(position)
    return Line(game, state, found)


def find_steps(position: Position[BuildingRules], meter: Meter) -> Found:
    """Search a position whose automatic moves have been made, until it is decided or the budget ends."""
    rules = position.rules
    state = pack_position(position)
    exact = pack_game(rules, position.base, slots.COMPLETE)
    proof = proof_for(position, exact, state, meter.bytes // 2)
    last_spent = 0
    for number in itertools.count():
        memory = meter.bytes - proof.memory
        width, weightings = _round(rules, number)
        widest_possible = widest(exact, state, memory)
        # The hardest deals with cells turn on shifts that look useless.
        mode = slots.COMPLETE if rules.cells and number > 1 else slots.QUICK

        start = meter.positions
        for weights in weightings:
            game = pack_game(rules, position.base, mode, weights)
            steps = quick_steps(game, state, min(width, widest_possible), meter, memory)
            if steps is not None:
                return steps
            if not meter.next_slice():
                break
        spent = meter.positions - start

        # A wider search that saw little more has run out of positions, so a proof is near.
        # With one deck that is also likely once the search cannot get wider.
        is_cramped = spent < 1.8 * last_spent if width <= widest_possible else len(rules.suits) <= 4
        if is_cramped or isinstance(proof, OutlineProof):
            share = 8 * spent
        else:
            share = spent // (2 if rules.cells else 2 * len(weightings))
        found = proof.advance(meter, 1000 + share)
        if found is not Verdict.UNKNOWN:
            return found

        can_get_further = meter.bounded or proof.memory or width < widest_possible
        if not (meter.next_slice() and can_get_further):
            break
        last_spent = spent
    return Verdict.UNKNOWN


def _round(rules: BuildingRules, number: int) -> tuple[int, list[list[int]]]:
    """The width of a round's quick searches, and the weights of each."""
    width = int(_FIRST_WIDTH * _GROWTH ** min(number, 30))
    weights = weights_for(rules)
    narrow = _NARROW_WITH_CELLS if rules.cells else _NARROW
    if not (rules.cells or rules.together is Together.SINGLE) or width < narrow:
        return width, [varied(weights, number)]
    count = min(width // narrow, _MOST_SEARCHES)
    return width // count, [varied(weights, number * _MOST_SEARCHES + at, _BOLD) for at in range(count)]


def quick_steps(game: Array, state: Array, width: int, meter: Meter, memory: int) -> list[int] | None:
    """The moves of a win, if one quick search of this width finds any."""
    run = QuickRun(game, state, width, memory)
    return run.line() if drive(run, meter) == WON else None


@cache
def warm_up() -> None:
    """Compile every search, or load it from the disk cache, by running it on a game of six cards."""
    rules = BuildingRules("warm-up", "Warm-up", (1, 2), suits="SH", ranks=3)
    position = Position.deal(rules, shuffle(rules, 0))
    position = position.play_all(automatic_moves(position))
    state = pack_position(position)
    meter = Meter(Budget(positions=1000, megabytes=1))
    game = pack_game(rules, 1, slots.COMPLETE)
    QuickRun(game, state, 1, meter.bytes).advance(1)
    OutlineRun(position, 1, meter.bytes).advance(0)
    run = CompleteRun(game, state, meter.bytes)
    drive(run, meter)
    Line(game, state, run.line()).shorten(meter)
    Panel(position).grade(0, 1)
    ending = ParSearch(position, 100)
    ending.within(1)
    ending.unplanned_wins(1, 1)
