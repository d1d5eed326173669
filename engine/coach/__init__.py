"""A player that sees only what the human sees. Compiled code loads on first use."""

import itertools
import operator
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from itertools import takewhile
from typing import Protocol, cast

from engine.coach.sight import Counsel, Finding, Sight, imagined
from engine.family import Lapse, family_of
from engine.game import MAX_MOVES, Game, View
from engine.rules.moves import Move, Moves, Pile
from engine.rules.spec import Rules
from engine.wording import Phrase

__all__ = ["Counsel", "Finding", "Sight", "chances", "counsel", "examine", "looks_winnable", "play"]

_FRESH_STARTS = 2
_GLANCE = 4
_GUESSES = 32
_DOUBTFUL = 0.06


class Mind(Protocol):
    """A family's coach."""

    def decide(self, view: View, brief: bool = False) -> Moves:
        """A plan, as far as the next card that is shown. A brief look takes about a tenth of the time."""

    def chance(self, view: View, guesses: int, first: Move | None = None) -> float:
        """With `first`, before the player sees what that move shows. More guesses also look further."""

    def looks_winnable(self, game: Game) -> bool: ...


def _mind(rules: Rules) -> Mind:
    return cast(Mind, import_module(family_of(rules).coach))


def counsel(sight: Sight) -> Counsel:
    """What the coach would do. The same sight always gives the same answer."""
    game = _now(sight)
    plan = _following(sight)
    return Counsel(plan, _reason(game, plan), round(_chance_along(game, plan, _GUESSES), 2))


def _reason(game: Game, plan: Moves, other: Move | None = None) -> Phrase:
    if not plan:
        return Phrase("hint.won" if game.position.won else "coach.gives-up")
    return family_of(game.rules).explain(game.position, plan, game.unseen, other)


def _chance_along(game: Game, plan: Moves, guesses: int) -> float:
    """By what can be known before the plan shows a card. An empty plan ends the game."""
    for move in plan:
        if (after := game.play([move])).unshown < game.unshown:
            return _mind(game.rules).chance(game.view, guesses, move)
        game = after
    return _mind(game.rules).chance(game.view, guesses) if plan else float(game.position.won)


def play(game: Game, plans: int | None = None) -> Game:
    """The game after the coach has played on to its end, or for so many plans. It takes nothing back."""
    for _ in itertools.count() if plans is None else range(plans):
        moves = _following(Sight.of(game))
        if not moves or game.move_count + len(moves) > MAX_MOVES:
            break
        game = game.play(moves)
    return game


def looks_winnable(game: Game) -> bool:
    """Whether the coach's plans win with no trying out. That takes a small part of the time of `play`."""
    return _mind(game.rules).looks_winnable(game)


def chances(views: Sequence[View], guesses: int) -> list[float]:
    """A rough chance for each view, from so many guesses at its unseen cards."""
    return [_mind(view.rules).chance(view, guesses) for view in views]


def _going_on(game: Game, moves: Moves, brief: bool) -> Moves:
    """With the coach's plan from there, so that a move which only delays that plan loses nothing."""
    then = game.play(moves)
    return moves if then.unshown < game.unshown else moves + _mind(game.rules).decide(then.view, brief)


def glances(steps: Sequence[tuple[View, Moves]]) -> list[tuple[float, float]]:
    """A quick chance before each step, and after it but for what it showed."""
    return [_glance(view, step) for view, step in steps]


def _glance(view: View, step: Moves) -> tuple[float, float]:
    mind = _mind(view.rules)
    game = _now(Sight(view))
    if not view.unshown:
        return mind.chance(view, _GLANCE), _chance_along(game, step, _GLANCE)
    before = _chance_along(game, plan := mind.decide(view, True), _GLANCE)
    if step[:1] == plan[:1]:
        return before, before
    return before, _chance_along(game, step and _going_on(game, step[:1], True), _GLANCE)


def _now(sight: Sight, moves: int | None = None) -> Game:
    view = sight.view
    return replace(Game.at(imagined(view)), unseen=view.stock - len(view.seen_stock)).play(
        sight.since[:moves]
    )


def _following(sight: Sight) -> Moves:
    """The rest of the plan that was made when a card was last shown, or where the player left that one.

    Plans made afresh after each move could lead back and forth.
    """
    at = 0
    decide = _mind(sight.view.rules).decide
    for _ in range(_FRESH_STARTS if sight.since else 0):
        plan = decide(_now(sight, at).view)
        rest = sight.since[at:]
        kept = len(list(takewhile(bool, map(operator.eq, rest, plan))))
        if kept == len(rest) and (kept < len(plan) or not kept):
            return plan[kept:]
        at += min(kept + (kept < len(plan)), len(rest)) or 1
    return decide(_now(sight).view)


def examine(before: View, played: Move | None, after: View, shows: bool) -> Finding:
    """Judge a step by what could be known before it. `shows` says whether it showed a card.

    `played` begins the step that led to `after`. It is None where the player gave up.
    """
    mind = _mind(before.rules)
    family = family_of(before.rules)
    game = _now(Sight(before))
    position = game.position
    plan = mind.decide(before)

    def worth(move: Move, guesses: int = _GUESSES) -> float:
        return _chance_along(game, _going_on(game, (move,), False), guesses)

    later = _chance_along(_now(Sight(after)), mind.decide(after), _GUESSES) if played else 0.0
    best = _chance_along(game, plan, _GUESSES)
    agrees = plan[:1] == (played,)
    if agrees:
        others = (
            move for move in position.legal_moves() if move not in plan and move.source is not Pile.FOUNDATION
        )
        other = next(others, None)
        own = best
        rival = worth(other) if other else best
    else:
        other = plan[0] if plan else None
        rival = best
        own = worth(played) if played and shows else later
        if played and rival - own >= _DOUBTFUL:  # of many steps, some look bad by chance
            rival = _chance_along(game, plan, 2 * _GUESSES)
            own = worth(played, 2 * _GUESSES)
            later = later if shows else own
    lapse = None if agrees or not plan else family.lapse(position, played, plan) if played else Lapse.GAVE_UP
    reason = _reason(game, plan, other if agrees else played)
    return Finding(agrees, own, later, rival, position.preview(other) if other else None, reason, lapse)
