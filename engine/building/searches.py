"""The searches of the games that build. Importing this imports Numba."""

from engine.building import solver
from engine.building.advice import coach
from engine.building.deals import making
from engine.building.rules import BuildingRules
from engine.family import Searches


class BuildingSearches(Searches[BuildingRules]):
    solve = staticmethod(solver.solve)
    make_deal = staticmethod(making.make_deal)
    plan = staticmethod(coach.plan)
    chance = staticmethod(coach.chance)
    looks_winnable = staticmethod(coach.looks_winnable)
    warm_up_solver = staticmethod(solver.warm_up)
    warm_up_coach = staticmethod(coach.warm_up)
