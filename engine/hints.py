"""A hint: the next move of a winning line or a best guess, with its reason; and keeping to a line."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import accumulate, islice
from typing import NamedTuple

from engine.family import family_of
from engine.game import Game
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position, automatic_move
from engine.wording import Phrase, english


class Basis(StrEnum):
    """What stands behind a hint. The values are stored."""

    PROVED = "proved"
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

    def after(self, before: Position, step: Moves) -> "Plan | None":
        """What is left to show after a step that only drew towards the plan's card."""
        rest = self.moves[len(step) :]
        if step[0] != DRAW or before.rules.deal_to_columns or self.moves[: len(step)] != step or not rest:
            return None
        positions = accumulate(step, Position.play, initial=before)
        if any(
            move not in (DRAW, automatic_move(position))
            for move, position in zip(step, positions, strict=False)
        ):
            return None
        return self._replace(moves=rest) if rest[0].source in (Pile.STOCK, Pile.WASTE) else None


class Advice(NamedTuple):
    """What the player is shown of a plan."""

    basis: Basis
    play: Play | None
    reason: Phrase


class Hint(NamedTuple):
    move: Move | None
    why: str
    proved: bool = False
    """The move is on a line that wins."""


def plan_for(position: Position, unseen: int, line: Moves = ()) -> Plan:
    """`line` wins from the position, if one is known."""
    if position.won:
        return Plan(Basis.WON)
    if line:
        return Plan(Basis.PROVED, line)
    if guess := family_of(position.rules).guess(position, unseen):
        return Plan(Basis.GUESS, guess)
    return Plan(
        Basis.DEAD_END if family_of(position.rules).is_dead_end(position, unseen, math.inf) else Basis.STUCK
    )


def advise(position: Position, plan: Plan, unseen: int) -> Advice:
    explain = family_of(position.rules).explain
    why = explain(position, plan.moves, unseen, None) if plan.moves else None
    play = position.preview(plan.moves[0]) if plan.moves else None
    return Advice(plan.basis, play, Phrase(f"hint.{plan.basis}", why=why))


def hint_for(game: Game, line: Moves = (), unseen: int | None = None) -> Hint:
    """`line` wins from the game's position, if one is known. `unseen` overrides `game.unseen`."""
    unseen = game.unseen if unseen is None else unseen
    basis, play, reason = advise(game.position, plan_for(game.position, unseen, line), unseen)
    return Hint(play.move if play else None, english(reason), basis is Basis.PROVED)


def rest_of_line(game: Game, line: Moves) -> Moves:
    """What is left of a line from the start, if the game stands anywhere on it; else nothing."""
    at = line_positions(game, line).get(game.position)
    return () if at is None else line[at:]


def line_positions(game: Game, line: Moves) -> dict[Position, int]:
    """Each position on a line from the start, with the most moves of the line that lead to it."""
    position = game.opening.position
    positions = {position: 0} if line else {}
    for count, move in enumerate(line, 1):
        position = position.play(move)
        positions[position] = count
    return positions


def known_rest(game: Game, lines: Iterable[Moves]) -> Moves:
    """The shortest way on along any of these lines, so that two of them cannot pull back and forth."""
    return min(filter(None, (rest_of_line(game, line) for line in lines)), key=len, default=())


def last_on_line(game: Game, lines: Iterable[Moves]) -> tuple[Game, Moves] | None:
    """The latest earlier stage of a game that stood on a line, and the rest of that line."""
    rests = {
        position: line[at:]
        for line in lines
        for position, at in line_positions(game, line).items()
        if line[at:]
    }
    earlier = deque((stage for stage in islice(game.stages(), len(game.steps)) if stage.position in rests), 1)
    return (earlier[-1], rests[earlier[-1].position]) if earlier else None


def line_being_followed(game: Game, search: Callable[[Position], Moves]) -> Moves:
    """For a caller that stores no line: the rest of the one that its earlier hints came from.

    The lines from two neighbouring positions may each begin by going to the other. So one line is kept from
    the last real gain on, and replaced only where the player left it.
    """
    moves = game.moves
    positions = list(accumulate(moves, Position.play, initial=game.opening.position))
    standings = [(position.face_down, -position.home) for position in positions]
    line: Moves = ()
    for at in range(standings.index(min(standings)), len(moves)):
        line = line or search(positions[at])
        line = line[1:] if line[:1] == (moves[at],) else ()
    return line
