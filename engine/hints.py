"""A hint: the next move of a winning line or a best guess, with its reason."""

import math
from enum import StrEnum
from typing import NamedTuple

from engine.family import family_of
from engine.game import Game
from engine.reasons import Press, first_press, reason_for
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.search.budget import Solution, Verdict
from engine.wording import Phrase, english

HINT_SECONDS = 2.0
"""How long the solver may search for a hint."""


class Basis(StrEnum):
    """What stands behind a hint. The values are stored."""

    PROVED = "proved"
    """The plan is a whole winning line, of which each press is a hint of its own."""
    CHECKED = "checked"
    """The coach chose it, and the solver has won the game from there."""
    PEEKED = "peeked"
    """The solver chose it, because the coach's choice does not win with the hidden cards as they lie."""
    COACH = "coach"
    GUESS = "guess"
    HURRIED = "hurried"
    """A guess, made because the solver was busy."""
    WON = "won"
    LOST = "lost"
    """The solver proved it."""
    DEAD_END = "dead-end"
    STUCK = "stuck"
    """No move was found that helps, but there may be one."""


class Plan(NamedTuple):
    """What a hint follows. Its later moves may depend on hidden cards."""

    basis: Basis
    moves: Moves = ()

    @property
    def is_one_hint(self) -> bool:
        """Whether all its moves are given away at once."""
        return self.basis in (Basis.CHECKED, Basis.PEEKED, Basis.COACH)

    def is_followed_by(self, step: Moves) -> bool:
        """Whether a step keeps to it. What follows by itself may go further than the plan."""
        return bool(self.moves) and self.moves[: len(step)] == step[: len(self.moves)]

    def after(self, before: Position, step: Moves) -> "Plan | None":
        """What is left of the hint after a step that followed it, if anything."""
        rest = self.moves[len(step) :]
        if self.is_one_hint:
            return self._replace(moves=rest) if rest and self.is_followed_by(step) else None
        is_followed = self.moves[: len(step)] == step
        if not (is_followed and rest) or step[0] != DRAW or before.rules.deals_rows:
            return None
        position = before
        for move in step:
            if move not in (DRAW, automatic_move(position)):
                return None
            position = position.play(move)
        return self._replace(moves=rest) if rest[0].source in (Pile.STOCK, Pile.WASTE) else None


class Hint(NamedTuple):
    move: Move | None
    why: str
    proved: bool = False
    """The move is on a line that wins."""


def proved_plan(solution: Solution) -> Plan | None:
    """The plan that a search has proved: its winning line, or that there is none."""
    if solution.verdict is Verdict.UNKNOWN:
        return None
    if solution.verdict is Verdict.UNWINNABLE:
        return Plan(Basis.LOST)
    return Plan(Basis.PROVED, solution.moves) if solution.moves else Plan(Basis.WON)


def plan_for(position: Position, unseen: int, line: Moves = ()) -> Plan:
    """A plan that needs no search: the winning `line` if one is known, and else a best guess."""
    if position.won:
        return Plan(Basis.WON)
    if line:
        return Plan(Basis.PROVED, line)
    family = family_of(position.rules)
    if guess := family.guess(position, unseen):
        return Plan(Basis.GUESS, guess)
    return Plan(Basis.DEAD_END if family.is_dead_end(position, unseen, math.inf) else Basis.STUCK)


def words_of(position: Position, plan: Plan, unseen: int, press: Press | None = None) -> Phrase:
    """A plan's first press, with its reason. A front end with buttons of its own says which that is."""
    if not plan.moves:
        return Phrase(f"hint.{plan.basis}")
    press = press or first_press(position, plan.moves, unseen)
    if plan.is_one_hint and (why := _manoeuvre_words(position, plan.moves, press)):
        return Phrase(f"hint.{plan.basis}", why=why)
    # It is held against no other move, since that one may well win too.
    reason = reason_for(position, press, plan.moves, unseen, ())
    wins = plan.basis in (Basis.PROVED, Basis.CHECKED, Basis.PEEKED)
    return Phrase(f"hint.{plan.basis}", why=reason.worded(proved=wins))


def _manoeuvre_words(position: Position, moves: Moves, press: Press) -> Phrase | None:
    aim = family_of(position.rules).aim(position, moves) if len(moves) > len(press.moves) else None
    if not aim or moves[-1].cards:  # a game that clears names every card in the aim
        return aim
    return Phrase("why.manoeuvre", aim=aim, move=press.label)


def hint_for(game: Game, line: Moves = (), unseen: int | None = None) -> Hint:
    """A hint that needs no search. `line` wins from the game's position, if one is known.

    `unseen` overrides `game.unseen`.
    """
    unseen = game.unseen if unseen is None else unseen
    plan = plan_for(game.position, unseen, line)
    reason = words_of(game.position, plan, unseen)
    return Hint(plan.moves[0] if plan.moves else None, english(reason), plan.basis is Basis.PROVED)
