"""What the search can say of a puzzle: its themes, how hard it is, and where a try lost par."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from statistics import geometric_mean

from engine.game import Game
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.themes import Theme, first_use, possible_themes
from engine.rules.moves import cost
from engine.rules.position import Position, automatic_moves
from engine.solver import Verdict
from engine.solver.cheapest import ParSearch

POSITIONS = 40_000
MOST_COST = 40
_PLAYERS = 24
_PER_DOUBLING = 150
_PER_MOVE = 40
_OFFSET = -20


def proved_themes(puzzle: Puzzle, search: ParSearch) -> tuple[Theme, ...] | None:
    """The leading one first. None if a search gives up."""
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
        lost = search.within(None, theme) is Verdict.UNWINNABLE
        if (lowest := math.inf if lost else search.lowest(MOST_COST, theme)) is None:
            return None
        costs[theme] = lowest
    return tuple(sorted(needed, key=lambda theme: (-costs[theme], first_use(theme, start, puzzle.solution))))


def rating(puzzle: Puzzle, search: ParSearch) -> int:
    """By how much searching it takes simulated players to find par, and how many moves they hold in mind."""
    effort = geometric_mean(search.effort(puzzle.par, player) for player in range(_PLAYERS))
    return round(_PER_DOUBLING * math.log2(effort) + _PER_MOVE * puzzle.par + _OFFSET)


@lru_cache(maxsize=16)
def studied(puzzle: Puzzle) -> Puzzle:
    search = ParSearch(puzzle.start, 25 * POSITIONS)
    themes = proved_themes(puzzle, search) or ()
    return puzzle._replace(themes=themes, rating=rating(puzzle, ParSearch(puzzle.start, POSITIONS)))


def loses_par(position: Position, left: int, positions: int = POSITIONS) -> bool:
    """True only if it is proved that no win costs as little as `left`."""
    position = position.play_all(automatic_moves(position))
    return left < 0 or (
        not position.won and ParSearch(position, positions).within(left) is Verdict.UNWINNABLE
    )


def slip(game: Game, par: int) -> int | None:
    """How many steps came before the one that lost par, if one did."""

    def lost(stage: Game) -> bool:
        return loses_par(stage.position, par - cost(stage.moves), 10 * POSITIONS)

    if not lost(game):
        return None
    backs: Sequence[int] = range(len(game.steps) - 1, 0, -1)
    return bisect_left(backs, True, key=lambda back: lost(game.undo(back)))
