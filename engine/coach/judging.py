"""How the coach judges a player's step, by what could be known before it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.advice import GUESSES, chance_along, chances, plan_of, reason_for
from engine.family import MistakeKind, family_of
from engine.game import Game
from engine.rules.moves import Move, Moves, Pile, Play
from engine.search.unseen import imagined_game
from engine.view import View
from engine.wording import Phrase

_QUICK_GUESSES = 4
_WORTH_A_SECOND_LOOK = 0.06  # a loss of this much chance is measured again, on twice the guesses


class Finding(NamedTuple):
    """One step of a player's, examined. The numbers are chances to win."""

    agrees: bool
    """The coach would have played the same."""
    played: float
    """After the step, but before seeing what it showed."""
    later: float
    """After seeing that."""
    rival: float
    """After the `other` move."""
    other: Play | None
    """The coach's move, or where it agrees, the obvious other one."""
    reason: Phrase
    lapse: MistakeKind | None = None
    """The kind of mistake that the step is, if it is one."""


def glances(steps: Sequence[tuple[View, Moves]]) -> list[tuple[float, float]]:
    """For each view and the step played in it, a quick chance before the step and one after it.

    The second leaves out what the step showed.
    """
    return [_glance(view, step) for view, step in steps]


def _glance(view: View, step: Moves) -> tuple[float, float]:
    game = imagined_game(view)
    if not view.unshown:
        (before,) = chances([view], _QUICK_GUESSES)
        return before, chance_along(game, step, _QUICK_GUESSES)
    plan = plan_of(view, brief=True)
    before = chance_along(game, plan, _QUICK_GUESSES)
    if step[:1] == plan[:1]:
        return before, before
    played = _with_plan_after(game, step[0], brief=True) if step else ()
    return before, chance_along(game, played, _QUICK_GUESSES)


def examine(before: View, played: Move | None, after: View, shows: bool) -> Finding:
    """Judge the step that begins with `played` and leads to `after`. `shows` says whether it showed a card.

    `played` is None where the player gave up.
    """
    game = imagined_game(before)
    plan = plan_of(before)
    best = chance_along(game, plan, GUESSES)
    coachs_move = game.position.preview(plan[0]) if plan else None
    if not played:
        kind = MistakeKind.GAVE_UP if plan else None
        return Finding(False, 0.0, 0.0, best, coachs_move, reason_for(game, plan), kind)

    later = chance_along(imagined_game(after), plan_of(after), GUESSES)
    if plan[:1] == (played,):
        other = _obvious_other_move(game, plan)
        if not other:
            return Finding(True, best, later, best, None, reason_for(game, plan))
        rival = _chance_after(game, other, GUESSES)
        return Finding(True, best, later, rival, game.position.preview(other), reason_for(game, plan, other))

    own = _chance_after(game, played, GUESSES) if shows else later
    if best - own >= _WORTH_A_SECOND_LOOK:  # of many steps, some look bad by chance
        best = chance_along(game, plan, 2 * GUESSES)
        own = _chance_after(game, played, 2 * GUESSES)
        if not shows:
            later = own
    kind = family_of(game.rules).mistake_kind(game.position, played, plan) if plan else None
    return Finding(False, own, later, best, coachs_move, reason_for(game, plan, played), kind)


def _obvious_other_move(game: Game, plan: Moves) -> Move | None:
    for move in game.position.legal_moves():
        if move not in plan and move.source is not Pile.FOUNDATION:
            return move
    return None


def _chance_after(game: Game, move: Move, guesses: int) -> float:
    return chance_along(game, _with_plan_after(game, move, brief=False), guesses)


def _with_plan_after(game: Game, move: Move, *, brief: bool) -> Moves:
    """The move and the coach's plan from there, so that a move which only delays that plan loses nothing."""
    after = game.play([move])
    if after.unshown < game.unshown:
        return (move,)
    return (move, *plan_of(after.view, brief=brief))
