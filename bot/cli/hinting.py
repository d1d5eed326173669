"""The plan behind `harp-bot hint`, which remembers nothing from one call to the next."""

import time

from engine import Game, Position, catalogue, solver
from engine.hints import Basis, Plan, line_being_followed, plan_for, rest_of_line
from engine.puzzles import cheapest_line, has_puzzles
from engine.solver import Budget, Solution, Verdict

SEARCH_SECONDS = 2.0


def plan_of(game: Game, *, puzzle: bool = False) -> Plan:
    if puzzle and has_puzzles(game.rules) and (line := cheapest_line(game.position).moves):
        return Plan(Basis.PROVED, line)
    proved = catalogue.find(game.rules, game.deck) if game.deck else None
    line = rest_of_line(game, proved.line) if proved else ()
    if not (line or game.position.won):
        found = _search(game.position, SEARCH_SECONDS)
        if found.verdict is Verdict.UNWINNABLE:
            return Plan(Basis.LOST)
        deadline = time.monotonic() + SEARCH_SECONDS
        line = found.moves and (
            line_being_followed(game, lambda position: _search(position, deadline - time.monotonic()).moves)
            or found.moves
        )
    return plan_for(game.position, game.unseen, line)


def _search(position: Position, seconds: float) -> Solution:
    return solver.solve(position, Budget(seconds=seconds)) if seconds > 0 else Solution(Verdict.UNKNOWN)
