"""The coach of the games that build: it plans with the visible cards, and tries close plans on guesses."""

import math
from functools import lru_cache

import numpy as np

from engine.building.advice.belief import WHOLE_GAME, Belief, Steps
from engine.building.advice.training import is_trained
from engine.building.rules import BuildingRules, building
from engine.building.solver import solve
from engine.game import Game
from engine.games import get_rules
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position
from engine.rules.shuffles import shuffle
from engine.search.budget import Budget, Solution, Verdict
from engine.search.calibration import calibrated
from engine.search.jit import Array
from engine.search.unseen import imagined_game
from engine.view import View

# Positions for the solver, which takes over once every card is known.
_PROOF = 400_000
_QUICK_PROOF = 40_000
_PROOF_WITH_CELLS = 2_000_000  # there the search is quick, and plans are no stand-in for it

# Trying close plans on guesses.
_PLANS_AHEAD = 6
_ROUNDS = 3
_MOST_GUESSES = 300
_FIRST_TRIAL_GUESS = 1000  # so that these guesses are not those on which the chance is measured
_SAFE = 990  # thousandths; with this on every guess, it does not matter what is played


@lru_cache(maxsize=64)
def plan(view: View[BuildingRules], brief: bool = False) -> Moves:
    """The coach's moves, as far as the next card that is shown. Empty if it gives up."""
    if view.won:
        return ()
    belief = Belief(view)
    if not view.unshown:
        solution = _solved(belief.position, _QUICK_PROOF if brief else _PROOF)
        if solution.verdict is not Verdict.UNKNOWN:
            return solution.moves
    if automatic := belief.moves_of(()):
        after = imagined_game(view).play(automatic)
        return automatic if after.unshown < view.unshown else automatic + plan(after.view, brief)
    if belief.unseen and view.redeals_left is None:
        return (DRAW,)  # a look through the stock is free
    plans = belief.plans(brief)
    return belief.moves_of(_best_on_guesses(belief, plans)) if plans else ()


def _solved(position: Position[BuildingRules], positions: int) -> Solution:
    return solve(position, Budget(positions=_PROOF_WITH_CELLS if position.cells else positions, megabytes=32))


def _best_on_guesses(belief: Belief, plans: list[Steps]) -> Steps:
    """Play the plans out on the same guesses. Each round drops the worse half of the first plan's rivals."""
    first, *rivals = plans
    if not rivals:
        return first
    worths = dict.fromkeys(plans, np.zeros(0, np.int64))
    spent_before = belief.spent
    guesses = range(_FIRST_TRIAL_GUESS, _FIRST_TRIAL_GUESS + 2)
    for round_number in range(1, _ROUNDS + 1):
        allowed = belief.trials * round_number // _ROUNDS
        while belief.spent - spent_before < allowed and len(worths[first]) < _MOST_GUESSES:
            for steps in (first, *rivals):
                worths[steps] = np.append(worths[steps], belief.worths(steps, guesses, _PLANS_AHEAD))
            if min(worths[first]) > _SAFE:
                return first
            guesses = range(guesses.stop, guesses.stop + 2 + len(worths[first]) // 4)
        rivals.sort(key=lambda steps: _sure_lead(worths[steps] - worths[first]), reverse=True)
        rivals = rivals[: math.ceil(len(rivals) / 2)]
    return rivals[0] if _sure_lead(worths[rivals[0]] - worths[first]) > 0 else first


def _sure_lead(gains: Array) -> float:
    """The mean of a plan's gains over another on the same guesses, less a standard error."""
    count = len(gains)
    total = int(gains.sum())
    deviation = math.sqrt(count * int(gains @ gains) - total * total) / count
    return total / count - (deviation + 10) / math.sqrt(count)


def chance(view: View[BuildingRules], guesses: int, first: Move | None = None) -> float:
    """The coach's chance to win. With `first`, after that move, but before seeing what it shows."""
    if view.won:
        return 1.0
    belief = Belief(view)
    if not view.unshown:
        position = belief.position.play(first) if first else belief.position
        verdict = _solved(position, _QUICK_PROOF).verdict
        if verdict is not Verdict.UNKNOWN:
            return 1.0 if verdict is Verdict.WINNABLE else 0.0
    # Without a network to judge an unfinished game, each guess has to be played to its end.
    plans = max(guesses // 4, 1) if is_trained(view.rules.id) else WHOLE_GAME
    steps = (belief.step_of(first),) if first else ()
    per_mille = int(belief.worths(steps, range(guesses), plans).sum()) / guesses
    return calibrated(view, math.log((per_mille + 2) / (1002 - per_mille)))


def looks_winnable(game: Game[BuildingRules]) -> bool:
    return Belief(game.view).wins_on(game.position)


def warm_up() -> None:
    """Compile the coach's search, or load it from the disk cache."""
    rules = building(get_rules())
    Belief(Game.start(rules, shuffle(rules, 1)).view).plans(brief=True)
