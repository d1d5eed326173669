"""The searches behind a review. A decision is judged by what could be known before it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.advice import GUESSES, chance_along, chances, plan_being_followed, plan_of
from engine.coach.gloom import second_opinion
from engine.coach.sight import Sight
from engine.facts import Comparison
from engine.family import family_of
from engine.game import Game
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
    if not agrees:
        played = second_opinion(game.view, played, _until_a_card_is_shown(game, moves))
        best = second_opinion(game.view, best)
    return Finding(plan, agrees, best, played, later if after.unshown < game.unshown else played)


def _until_a_card_is_shown(game: Game, moves: Moves) -> Moves:
    for count in range(1, len(moves)):
        if game.play(moves[:count]).unshown < game.unshown:
            return moves[:count]
    return moves


def second_opinions(views: Sequence[View]) -> list[float]:
    """The least chance that each view has, however gloomy the coach is."""
    return [second_opinion(view, 0.0) for view in views]


def chance_after(view: View, moves: Moves) -> float:
    """The chance after these moves, measured as carefully as a mistake is."""
    game = imagined_game(view)
    return second_opinion(
        view, _chance_after(game, moves, _CAREFUL_GUESSES), _until_a_card_is_shown(game, moves)
    )


def lead_over_rival(view: View, moves: Moves) -> tuple[float, Moves]:
    """How much more chance a decision keeps than the most tempting other move, and that move."""
    game = imagined_game(view)
    rival = family_of(game.rules).rival(Comparison(game.position, game.unseen, moves, ()))
    if not rival:
        return 0.0, ()
    lead = 0.0
    for guesses in (_QUICK_GUESSES, _CAREFUL_GUESSES):  # of many decisions, some look good by chance
        rivals = second_opinion(view, _chance_after(game, (rival,), guesses), (rival,))
        lead = _chance_after(game, moves, guesses) - rivals
        if lead < _WORTH_A_SECOND_LOOK:
            break
    return lead, (rival,)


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
