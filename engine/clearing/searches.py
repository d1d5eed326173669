"""The searches of the games that clear. Importing this imports Numba."""

from engine.clearing import coach, dealing, solver
from engine.clearing.rules import ClearingRules
from engine.family import Searches


class ClearingSearches(Searches[ClearingRules]):
    solve = staticmethod(solver.solve)
    make_deal = staticmethod(dealing.make_deal)
    plan = staticmethod(coach.plan)
    chance = staticmethod(coach.chance)
    warm_up_solver = staticmethod(solver.warm_up)
    warm_up_coach = staticmethod(coach.warm_up)
