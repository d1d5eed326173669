"""The searches behind a review. A decision is judged by what could be known before it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.advice import GUESSES, chance_along, chances, plan_being_followed, plan_of
from engine.coach.sight import Sight
from engine.facts import Comparison
from engine.family import family_of
from engine.game import Game
from engine.reasons import first_press
from engine.rules.moves import Moves
from engine.search.unseen import imagined_game
from engine.view import View

_QUICK_GUESSES = 8
_CAREFUL_GUESSES = 2 * GUESSES
_WORTH_A_SECOND_LOOK = 0.05  # a loss of this much chance is measured again, carefully


class Glance(NamedTuple):
    """Rough chances to win."""

    before: float
    played: float
    """After the moves, but before seeing what they showed. The same as `before` if they showed nothing."""


class Finding(NamedTuple):
    """One decision, examined. The numbers are chances to win."""

    plan: Moves
    """The coach's own, from the position before the decision."""
    agrees: bool
    best: float
    """Along that plan."""
    played: float
    """After the decision, but before seeing what it showed."""
    later: float
    """After seeing that."""


def glances(decisions: Sequence[tuple[View, Moves]]) -> list[Glance]:
    """A quick look at each view, and at the moves made in it. Give those only where they showed a card."""
    found: list[Glance] = []
    is_lost = False
    for view, moves in decisions:
        if not view.unshown:
            (before,) = [0.0] if is_lost else chances([view], _QUICK_GUESSES)
            is_lost = before == 0  # that is a proof, and holds for the rest of the game
            found.append(Glance(before, before))
            continue
        game = imagined_game(view)
        plan = plan_of(view, brief=True)
        before = chance_along(game, plan, _QUICK_GUESSES)
        differs = moves and not _begin_alike(plan, moves)
        found.append(Glance(before, chance_along(game, moves, _QUICK_GUESSES) if differs else before))
    return found


def examine(sight: Sight, moves: Moves, after: View) -> Finding:
    """Judge the moves of one decision, with all that followed them, which lead from the sight to `after`.

    With no moves it gives the chance of the position as it stands.
    """
    game = imagined_game(sight.view).play(sight.since)
    plan = plan_being_followed(sight)
    best = chance_along(game, plan, GUESSES)
    if not moves:
        return Finding(plan, not plan, best, best, best)
    agrees = _begin_alike(plan, moves)
    if after.unshown < game.unshown:
        later = chance_along(imagined_game(after), plan_of(after), GUESSES)
        played = best if agrees else chance_along(game, moves, GUESSES)
    else:
        later = played = best if agrees else _chance_after(game, moves, GUESSES)

    if best - played >= _WORTH_A_SECOND_LOOK:  # of many decisions, some look bad by chance
        best = chance_along(game, plan, _CAREFUL_GUESSES)
        played = _chance_after(game, moves, _CAREFUL_GUESSES)
        if after.unshown == game.unshown:
            later = played
    return Finding(plan, agrees, best, played, later)


def chance_after(view: View, moves: Moves) -> float:
    """The chance after these moves, measured as carefully as a mistake is."""
    return _chance_after(imagined_game(view), moves, _CAREFUL_GUESSES)


def rival_of(view: View, plan: Moves) -> tuple[Moves, float] | None:
    """The most tempting move that a plan passes over, with the chance after it."""
    game = imagined_game(view)
    press = first_press(game.position, plan, game.unseen)
    comparison = Comparison(game.position, game.unseen, press.moves, plan[len(press.moves) :])
    rival = family_of(game.rules).rival(comparison)
    return ((rival,), _chance_after(game, (rival,), GUESSES)) if rival else None


def _begin_alike(plan: Moves, moves: Moves) -> bool:
    """Whether the moves follow the plan, as far as both go."""
    return bool(plan) and plan[: len(moves)] == moves[: len(plan)]


def _chance_after(game: Game, moves: Moves, guesses: int) -> float:
    """The coach plays on after moves that show nothing, so one that only delays its plan loses nothing."""
    after = game
    for move in moves:
        after = after.play([move])
        if after.unshown < game.unshown:
            return chance_along(game, moves, guesses)
    return chance_along(after, plan_of(after.view), guesses)
