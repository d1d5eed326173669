"""A game as the decisions that its player made. They follow from the moves, however those were pressed."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Game
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, is_automatic
from engine.view import View


class Decision(NamedTuple):
    """One move with the draws that lead to it; or draws that lead to nothing, or to an unseen card."""

    first: int
    """The number of its first move, counted from 1."""
    moves: Moves
    following: Moves
    """The automatic moves after it."""
    before: View
    after: View
    had_choice: bool
    last_shown: View
    """The view when a card had last been shown before it."""
    last_shown_at: int
    """How many moves had been made by then."""

    @property
    def last(self) -> int:
        return self.first + len(self.moves) - 1

    @property
    def shows(self) -> bool:
        """Whether it, or what followed by itself, showed a new card."""
        return self.after.unshown < self.before.unshown


def decisions_of(game: Game) -> Iterator[Decision]:
    """In their order. Automatic moves that open a game are a decision in which there was no choice."""
    moves = game.moves
    stage = game.opening
    view = last_shown = stage.view
    last_shown_at = 0
    while stage.move_count < len(moves):
        start = stage
        stage, had_choice = _past_the_decision(stage, moves)
        decided = stage.move_count
        while stage.move_count < len(moves) and _is_automatic(stage, moves[stage.move_count]):
            stage = stage.play([moves[stage.move_count]])
        after = stage.view
        yield Decision(
            first=start.move_count + 1,
            moves=moves[start.move_count : decided],
            following=moves[decided : stage.move_count],
            before=view,
            after=after,
            had_choice=had_choice,
            last_shown=last_shown,
            last_shown_at=last_shown_at,
        )
        if after.unshown < view.unshown:
            showing = _until_the_last_card_shown(start, moves, stage.unshown)
            last_shown = showing.view
            last_shown_at = showing.move_count
        view = after


def _past_the_decision(start: Game, moves: Moves) -> tuple[Game, bool]:
    """The game after the next decision, and whether its player could have done anything else."""
    stage = start.play([moves[start.move_count]])
    if _is_automatic(start, moves[start.move_count]):
        return stage, False
    had_choice = len(start.position.legal_moves()) > 1
    if moves[start.move_count] != DRAW:
        return stage, had_choice

    last_drawn = stage  # automatic moves belong to the draws only if more of the decision comes after them
    while stage.move_count < len(moves) and stage.unshown == start.unshown:
        move = moves[stage.move_count]
        is_own = not _is_automatic(stage, move)
        if is_own and move != DRAW and not _uses_the_drawn_card(stage.position, move):
            break
        had_choice = had_choice or (is_own and len(stage.position.legal_moves()) > 1)
        stage = stage.play([move])
        if is_own or move == DRAW or move.source is Pile.WASTE:
            last_drawn = stage
        if is_own and move != DRAW:
            break
    return last_drawn, had_choice


def _is_automatic(stage: Game, move: Move) -> bool:
    return is_automatic(stage.position, move, stage.held)


def _uses_the_drawn_card(position: Position, move: Move) -> bool:
    play = position.preview(move)
    if not play.vanishes:
        return move.source is Pile.WASTE
    return play.onto is not None or any(card not in position.layout for card in play.cards)


def _until_the_last_card_shown(stage: Game, moves: Moves, unshown: int) -> Game:
    while stage.unshown > unshown:
        stage = stage.play([moves[stage.move_count]])
    return stage
