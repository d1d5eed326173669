"""What Easy, Normal and Hard mean, by how the model players fare."""

import statistics
from functools import cache
from typing import NamedTuple

from engine.building.compiled.grading import Grade, Panel
from engine.building.rules import BuildingRules
from engine.rules.position import Position
from engine.rules.shuffles import shuffle
from engine.rules.spec import Level

EFFORT = {Level.EASY: 60_000, Level.NORMAL: 150_000, Level.HARD: 200_000}
"""Positions within which the solver must win a deal."""

# Shares of the model players who win a deal.
_EASY_WINS = 0.55  # at least
_MOST_EASY_WINS = 0.8  # how high that floor may rise in a game that is often won anyway
_EASY_WINS_PER_SUIT = 0.09  # by how much it falls for each further suit, where only whole runs go home
_NORMAL_WINS = 0.2  # at most
_HARD_WINS = 0.03  # at most
_GENEROUS_WINS = 0.2  # in a game won this often without a plan, even the narrowest search hardly ever fails

_HARD_SHARE_HOME = 0.2  # of the pack, at most
_NORMAL_LEAD = 14  # cards home above Hard's ceiling, at least


class Band(NamedTuple):
    """The grades of a level: the least and the most of each."""

    wins: tuple[float, float]
    home: tuple[float, float]
    tricky: bool = False
    """The narrowest quick search must fail, although it sees every card."""

    def holds(self, grade: Grade, slack: float = 0) -> bool:
        """`slack` widens the band, for a first look with few players."""
        wins = self.wins[0] - slack <= grade.wins <= self.wins[1] + slack
        return wins and self.home[0] * (1 - slack) <= grade.home <= self.home[1] * (1 + slack)


@cache
def band(rules: BuildingRules) -> Band:
    """A level's band, fitted to how the model players fare on the game's first plain shuffles."""
    pack = len(rules.pack)
    plain = [Panel(Position.deal(rules, shuffle(rules, n))).grade(8 * n, 8) for n in range(64)]
    wins = sorted(grade.wins for grade in plain)
    easy = max(_EASY_WINS, min(wins[len(wins) * 4 // 5], _MOST_EASY_WINS))
    ceiling = _HARD_SHARE_HOME * pack
    lead = min(_NORMAL_LEAD, 0.3 * pack)
    if rules.whole_runs_home:  # cards go home by the run, and every further suit makes that much rarer
        easy -= _EASY_WINS_PER_SUIT * (len(set(rules.suits)) - 1)
        ceiling = min(ceiling, rules.ranks)
    if rules.cells:  # a game that gets far is won, so few are lost with many cards home
        lead /= 4
    homes = [grade.home for grade in plain]
    # Lower where most shuffles stay below it, and a little higher where none does.
    ceiling = max(1, min(*homes, 1.4 * ceiling), min(ceiling, statistics.median(homes)))
    if rules.level is Level.EASY:
        return Band((easy, 1), (easy * pack, pack))
    if rules.level is Level.NORMAL:
        return Band((0, min(_NORMAL_WINS, easy / 3)), (ceiling + lead, pack))
    return Band(
        (0, _HARD_WINS), (0, ceiling), tricky=statistics.mean(wins) < _GENEROUS_WINS or bool(rules.cells)
    )
