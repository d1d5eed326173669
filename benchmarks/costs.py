"""What a press costs, measured apart from the review: on guesses of its own, or by proof."""

from collections.abc import Callable
from typing import Any

from engine import Game, coach, solver
from engine.building.advice.belief import WHOLE_GAME, Belief
from engine.building.rules import BuildingRules
from engine.coach.advice import plan_of, searches_for
from engine.rules.moves import Move, Moves
from engine.solver import Budget, Verdict

_PROOF = Budget(positions=400_000, megabytes=32)


def wins_after(game: Game[Any], moves: Moves, guesses: range) -> float:
    """The share of games that are won after these moves, and before seeing what they show.

    The coach plays on as far as the next card shown, so that a move which can be repaired costs nothing.
    """
    waiting = list(moves)
    while waiting:
        move = waiting.pop(0)
        after = game.play([move])
        if after.unshown < game.unshown:
            return _estimator(game)(game, move, guesses)
        game = after
        if not waiting and not game.unshown:
            return _with_every_card_known(game)
        waiting = waiting or list(plan_of(game.view))
    return 0.0


def _with_every_card_known(game: Game[Any]) -> float:
    verdict = solver.solve(game.position, _PROOF).verdict
    won = coach.play(game).position.won if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE
    return 1.0 if won else 0.0


def _estimator(game: Game[Any]) -> Callable[[Game[Any], Move, range], float]:
    return _played_to_the_end if isinstance(game.rules, BuildingRules) else _by_many_guesses


def _played_to_the_end(game: Game[Any], move: Move, guesses: range) -> float:
    """Whole quick games, where the review asks a network after a few plans."""
    belief = Belief(game.view)
    return float((belief.worths((belief.step_of(move),), guesses, WHOLE_GAME) == 1000).mean())


def _by_many_guesses(game: Game[Any], move: Move, guesses: range) -> float:
    """The review's own kind of estimate, but on several times as many guesses."""
    return searches_for(game.rules).chance(game.view, len(guesses), move)
