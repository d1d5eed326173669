"""A puzzle's idea in words. It needs no search: `forks.py` finds what it is made from."""

import json
from typing import NamedTuple

from engine.building.puzzles.puzzle import Puzzle
from engine.building.puzzles.themes import uses_in
from engine.reasons import first_press, label_of, reason_for
from engine.rules.cards import Card
from engine.rules.moves import Moves, format_moves, parse_moves
from engine.wording import Phrase


class Setback(NamedTuple):
    """What a slip costs."""

    kind: str
    """For a loss `stuck`, `never-home` or `lost`; else `no-place`, `extra`, `returns`, `wasted`, `longer`."""
    card: Card | None = None
    column: int | None = None
    """The one that a stuck card lies in."""

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"harm.{self.kind}", card=self.card, column=(self.column or 0) + 1)


class Fork(NamedTuple):
    """A position of a puzzle, with a line that reaches par from there and a decision that loses it."""

    before: Moves
    """The moves that lead to the position."""
    good: Moves
    bad: Moves
    setback: Setback
    step: int | None = None
    """Set if the player took the bad way: how many of their steps came before it."""

    def to_json(self) -> str:
        kind, card, column = self.setback
        lines = [format_moves(moves) for moves in (self.before, self.good, self.bad)]
        return json.dumps([*lines, kind, str(card or ""), column, self.step])

    @classmethod
    def parse(cls, text: str) -> "Fork":
        before, good, bad, kind, card, column, step = json.loads(text)
        setback = Setback(kind, Card.parse(card) if card else None, column)
        return cls(parse_moves(before), parse_moves(good), parse_moves(bad), setback, step)


def slip_label(puzzle: Puzzle, fork: Fork) -> Phrase:
    return label_of(puzzle.start.play_all(fork.before), fork.bad, 0, name_all_twins=True)


def idea_of(puzzle: Puzzle, fork: Fork) -> Phrase:
    """The good press and the bad one, with what each leads to. It names the theme if that is what differs."""
    position = puzzle.start.play_all(fork.before)
    if not fork.good:
        return Phrase("why.harm", move=slip_label(puzzle, fork), harm=fork.setback.phrase)
    press = first_press(position, fork.good, 0, name_all_twins=True)
    reason = reason_for(position, press, fork.good, 0, fork.bad, name_all_twins=True)
    idea = reason._replace(harm=fork.setback.phrase).worded()
    theme = puzzle.theme
    if theme and uses_in(theme, position, press.moves) and not uses_in(theme, position, fork.bad):
        return Phrase("puzzle.idea", theme=theme, idea=idea)
    return idea
