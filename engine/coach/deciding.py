"""Choosing a plan: several are proposed from the visible cards, and each is tried on the same guesses."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from engine import solver
from engine.advice.lessons import reason_for
from engine.coach.belief import Belief
from engine.coach.planner import DRAW_ONE, Planner, Steps
from engine.coach.sight import Counsel, Sight, imagined
from engine.core import fits_core
from engine.game.steps import Game
from engine.game.view import View
from engine.rules.moves import DRAW, Moves
from engine.rules.spec import Rules
from engine.solver import Budget, Verdict
from engine.solver.lines import spelled
from engine.solver.score import varied

BUDGET = 400_000
"""Positions for one decision, in a hint and in a whole game alike."""
_DEEP, _SHALLOW, _VARIED = 10_000, 1000, 3
_MOST_CANDIDATES, _ROUNDS, _MOST_GUESSES = 6, 3, 200
_SURE = 1.0  # standard errors by which a plan must beat the first proposal
_FRESH_STARTS = 2
# The coach wins more often than the plans alone, the more so in a long game.
# `python -m benchmarks.coach` fits this slope and shift of the log-odds.
_ONE_DECK, _TWO_DECKS = (0.7, 0.6), (0.85, 1.7)


class Decision(NamedTuple):
    moves: Moves
    wins: Callable[[], float]
    """The share of guesses that the plans alone win after it."""
    certain: bool = False


def chance_of(rules: Rules, wins: float, guesses: int = 60) -> float:
    slope, shift = _TWO_DECKS if len(rules.pack) > 52 else _ONE_DECK
    odds = (wins * guesses + 0.5) / ((1 - wins) * guesses + 0.5)
    return 1 / (1 + math.exp(-shift - slope * math.log(odds)))


def counsel(sight: Sight) -> Counsel:
    game = _now(sight)
    decision = _following(sight)
    chance = decision.wins() if decision.certain else chance_of(game.rules, decision.wins())
    return Counsel(decision.moves, reason_for(game.position, decision.moves, game.unseen), round(chance, 2))


def plan_for_sight(sight: Sight) -> Moves:
    return _following(sight).moves


def _now(sight: Sight, moves: int | None = None) -> Game:
    view = sight.view
    return replace(Game.at(imagined(view)), unseen=view.stock - len(view.seen_stock)).play(
        sight.since[:moves]
    )


def _following(sight: Sight) -> Decision:
    """The rest of the plan that was made when a card was last shown, or where the player left that one.

    Plans made afresh after each move could lead back and forth.
    """
    at = 0
    for _ in range(_FRESH_STARTS if sight.since else 0):
        decision, rest = decide(_now(sight, at).view), sight.since[at:]
        kept = sum(
            1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(rest, decision.moves, strict=False))
        )
        if kept == len(rest) and (kept < len(decision.moves) or not kept):
            return decision._replace(moves=decision.moves[kept:])
        at += min(kept + (kept < len(decision.moves)), len(rest)) or 1
    return decide(_now(sight).view)


@lru_cache(maxsize=64)
def decide(view: View) -> Decision:
    if view.won or not fits_core(view.rules):
        return Decision((), lambda: float(view.won), True)
    belief = Belief(view)
    if not (belief.position.face_down or view.stock - len(view.seen_stock)):
        found = solver.solve(belief.position, Budget(positions=BUDGET, megabytes=32))
        if found.verdict is not Verdict.UNKNOWN:
            return Decision(found.moves, lambda: float(bool(found.moves)), True)
    if opening := belief.moves_of(()):
        after = replace(Game.at(belief.position), unseen=view.stock - len(view.seen_stock)).play(opening)
        if after.position.face_down < belief.position.face_down:
            return Decision(opening, partial(_wins, view, ()))
        rest = decide(after.view)
        return rest._replace(moves=opening + rest.moves) if rest.moves or after.position.won else rest
    candidates, spent = propose(belief)
    if not candidates:
        return Decision((), lambda: 0.0, True)
    steps = _best(belief, candidates, BUDGET - spent)
    return Decision(belief.moves_of(steps), partial(_wins, view, steps))


def _wins(view: View, steps: Steps) -> float:
    """On other guesses than those that chose the plan, which would flatter it."""
    return Belief(view).wins(steps, range(_MOST_GUESSES, _MOST_GUESSES + 60))


def propose(belief: Belief) -> tuple[list[Steps], int]:
    """Plans that end by showing a card, the likeliest first, and the positions that finding them took."""
    position, found = belief.position, dict[bytes, Steps]()
    if belief.unseen and position.redeals_left is None:
        return [(DRAW_ONE,)], 0
    deep, shallow = belief.planner(belief.weights, _DEEP), belief.planner(belief.weights, _SHALLOW)
    others = [belief.planner(varied(belief.weights, attempt), _SHALLOW) for attempt in range(1, _VARIED + 1)]
    firsts = [DRAW_ONE] * bool(belief.unseen and position.allows(DRAW))
    firsts += [
        move
        for move in shallow.first_moves(belief.blank)
        if not (belief.unseen and DRAW in spelled(position, move))
    ]
    tries: list[tuple[Planner, Steps]] = [
        (planner, ()) for planner in (deep, shallow, belief.player, *others)
    ]
    tries += [(shallow, (first,)) for first in firsts]
    for planner, first in tries:
        steps, unshown, state = planner.to_next_card(belief.blank, belief.unseen, first)
        if unshown < belief.unshown and len(steps) < len(found.get(state, (*steps, 0))):
            found[state] = steps
        if len(found) == _MOST_CANDIDATES:
            break
    if not found:  # nothing to lose any more, so the whole budget goes into looking for a way on
        steps, unshown, _ = belief.planner(belief.weights, BUDGET // 8).to_next_card(
            belief.blank, belief.unseen, ()
        )
        return [steps] * (unshown < belief.unshown), BUDGET
    return list(dict.fromkeys(found.values())), sum(planner.spent for planner in (deep, shallow, *others))


def _best(belief: Belief, candidates: list[Steps], budget: int) -> Steps:
    """Each round drops the worse half, but never the first proposal: the others are measured against it."""
    first, *rivals = candidates
    worths: dict[Steps, list[float]] = {steps: [] for steps in candidates}

    def lead(steps: Steps) -> float:
        gains = np.subtract(worths[steps], worths[first])
        return float(gains.mean() - _SURE * (gains.std() + 0.05) / math.sqrt(len(gains)))

    for round_ in range(1, _ROUNDS + 1 if rivals else 0):
        while not worths[first] or (
            belief.player.spent < budget * round_ // _ROUNDS and len(worths[first]) < _MOST_GUESSES
        ):
            for steps in (first, *rivals):
                worths[steps].append(belief.worth(steps, len(worths[steps])))
        rivals = sorted(rivals, key=lead, reverse=True)[: -(-len(rivals) // 2)]
    return rivals[0] if rivals and lead(rivals[0]) > 0 else first
