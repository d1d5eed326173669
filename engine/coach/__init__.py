"""A player that sees only what the human sees. Compiled code loads on first use."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from itertools import takewhile
from typing import Protocol, cast

from engine.coach.sight import Counsel, Decision, Finding, Sight, imagined
from engine.family import family_of
from engine.game import MAX_MOVES, Game, View
from engine.rules.moves import Move, Pile
from engine.rules.spec import Rules
from engine.wording import Phrase

__all__ = ["Counsel", "Finding", "Sight", "chances", "counsel", "examine", "looks_winnable", "play"]

_FRESH_STARTS, _GUESSES = 2, range(1000, 1060)


class Mind(Protocol):
    """A family's coach."""

    def decide(self, view: View) -> Decision: ...
    def chance(self, view: View, guesses: range, first: Move | None = None) -> float: ...
    def looks_winnable(self, game: Game) -> bool: ...


def _mind(rules: Rules) -> Mind:
    return cast(Mind, import_module(family_of(rules).coach))


def counsel(sight: Sight) -> Counsel:
    """What the coach would do. The same sight always gives the same answer."""
    game, (moves, chance) = _now(sight), _following(sight)
    reason = Phrase("hint.won" if game.position.won else "coach.gives-up")
    if moves:
        reason = family_of(game.rules).explain(game.position, moves, game.unseen, True)
    return Counsel(moves, reason, round(chance(), 2))


def play(game: Game, plans: int | None = None) -> Game:
    """The game after the coach has played on to its end, or for so many plans. It takes nothing back."""
    for _ in itertools.count() if plans is None else range(plans):
        moves = _following(Sight.of(game)).moves
        if not moves or game.move_count + len(moves) > MAX_MOVES:
            break
        game = game.play(moves)
    return game


def looks_winnable(game: Game) -> bool:
    """Whether the coach's plans win with no trying out. That takes a small part of the time of `play`."""
    return _mind(game.rules).looks_winnable(game)


def chances(views: Sequence[View], guesses: int) -> list[float]:
    """A rough chance for each view, from so many guesses at its unseen cards."""
    return [_mind(view.rules).chance(view, range(guesses)) for view in views]


def _now(sight: Sight, moves: int | None = None) -> Game:
    view = sight.view
    return replace(Game.at(imagined(view)), unseen=view.stock - len(view.seen_stock)).play(
        sight.since[:moves]
    )


def _following(sight: Sight) -> Decision:
    """The rest of the plan that was made when a card was last shown, or where the player left that one.

    Plans made afresh after each move could lead back and forth.
    """
    at, decide = 0, _mind(sight.view.rules).decide
    for _ in range(_FRESH_STARTS if sight.since else 0):
        decision, rest = decide(_now(sight, at).view), sight.since[at:]
        kept = sum(
            1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(rest, decision.moves, strict=False))
        )
        if kept == len(rest) and (kept < len(decision.moves) or not kept):
            return decision._replace(moves=decision.moves[kept:])
        at += min(kept + (kept < len(decision.moves)), len(rest)) or 1
    return decide(_now(sight).view)


def examine(before: View, played: Move | None, after: View, shows: bool) -> Finding:
    """Judge a step by what could be known before it. `shows` says whether it showed a card.

    `played` begins the step that led to `after`. It is None where the player gave up.
    """
    chance = _mind(before.rules).chance
    advice, position = counsel(Sight(before)), imagined(before)
    later = chance(after, _GUESSES) if played else 0.0
    own = chance(before, _GUESSES, played) if shows else later
    other, rival = advice.move, advice.chance
    if agrees := other == played:
        # Then it is held against drawing, or else against the first other move on offer.
        other = next(
            (
                move
                for move in position.legal_moves()
                if move != played and move.source is not Pile.FOUNDATION
            ),
            None,
        )
        rival = chance(before, _GUESSES, other) if other else own
    return Finding(agrees, own, later, rival, position.preview(other) if other else None, advice.reason)
