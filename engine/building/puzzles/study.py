"""What the search can say of a puzzle: its themes, how hard it is, and where a try lost par."""

import math
from bisect import bisect_left
from functools import lru_cache
from statistics import geometric_mean

from engine.building.compiled.cheapest import ParSearch
from engine.building.puzzles.puzzle import Puzzle
from engine.building.puzzles.themes import Theme, first_use, possible_themes
from engine.building.rules import BuildingRules
from engine.building.solver import solve
from engine.game import Game
from engine.rules.moves import cost
from engine.rules.position import Position, automatic_moves
from engine.search.budget import Budget, Solution
from engine.solver import Verdict

POSITIONS = 40_000
"""For each question about a puzzle."""
MOST_COST = 40
"""No search looks for a win that costs more."""

_PLAYERS = 24  # simulated ones, by whose effort a puzzle is rated
_PER_DOUBLING = 150  # rating points for each doubling of that effort
_PER_MOVE = 40  # rating points for each move of par
_OFFSET = -20


def cheapest_line(position: Position[BuildingRules], positions: int) -> Solution:
    """A win of the lowest cost, or the proof that there is none. Unknown if that takes more positions."""
    any_win = solve(position, Budget(positions=positions // 4))
    is_free = any_win.verdict is Verdict.WINNABLE and not cost(any_win.moves)
    if is_free or any_win.verdict is Verdict.UNWINNABLE:
        return any_win
    opening = automatic_moves(position)
    search = ParSearch(position.play_all(opening), positions)
    if search.lowest(MOST_COST) is None:
        return Solution(Verdict.UNKNOWN)
    return Solution(Verdict.WINNABLE, opening + search.line())


def proved_themes(puzzle: Puzzle, search: ParSearch) -> tuple[Theme, ...] | None:
    """The themes without which par cannot be reached, the leading one first. None if a search gives up."""
    par = puzzle.par
    start = puzzle.start
    verdicts = {theme: search.within(par, theme) for theme in possible_themes(start)}
    if Verdict.UNKNOWN in verdicts.values():
        return None
    needed = [theme for theme, verdict in verdicts.items() if verdict is Verdict.UNWINNABLE]
    if Theme.BORROW in needed:  # a borrowed card is always held back
        needed = [theme for theme in needed if theme is not Theme.HOLD_BACK]
    if len(needed) < 2:
        return tuple(needed)
    costs: dict[Theme, float] = {}
    for theme in needed:
        is_lost_without = search.within(None, theme) is Verdict.UNWINNABLE
        lowest = math.inf if is_lost_without else search.lowest(MOST_COST, theme)
        if lowest is None:
            return None
        costs[theme] = lowest
    return tuple(sorted(needed, key=lambda theme: (-costs[theme], first_use(theme, start, puzzle.solution))))


def rating(puzzle: Puzzle, search: ParSearch) -> int:
    """A puzzle's difficulty: how much simulated players search to find par, and how many moves that has."""
    effort = geometric_mean(search.effort(puzzle.par, player) for player in range(_PLAYERS))
    return round(_PER_DOUBLING * math.log2(effort) + _PER_MOVE * puzzle.par + _OFFSET)


@lru_cache(maxsize=16)
def studied(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its themes and its rating."""
    search = ParSearch(puzzle.start, 25 * POSITIONS)
    themes = proved_themes(puzzle, search) or ()
    return puzzle._replace(themes=themes, rating=rating(puzzle, ParSearch(puzzle.start, POSITIONS)))


def loses_par(position: Position[BuildingRules], left: int, positions: int = POSITIONS) -> bool:
    """True only if it is proved that no win costs as little as `left`."""
    position = position.play_all(automatic_moves(position))
    return left < 0 or (
        not position.won and ParSearch(position, positions).within(left) is Verdict.UNWINNABLE
    )


def slip(game: Game[BuildingRules], par: int) -> int | None:
    """How many steps came before the one that lost par, if one did."""

    def lost(stage: Game[BuildingRules]) -> bool:
        return loses_par(stage.position, par - cost(stage.moves), 10 * POSITIONS)

    if not lost(game):
        return None
    steps = len(game.steps)
    return bisect_left(range(1, steps), True, key=lambda played: lost(game.undo(steps - played)))
