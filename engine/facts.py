"""What a reason is made of: facts about a press, which a player can check on the table."""

from collections.abc import Hashable, Iterable
from enum import StrEnum
from typing import Generic, NamedTuple

from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.rules.spec import R
from engine.wording import Phrase


class Habit(StrEnum):
    """What a player can do differently next time. Each has a message."""

    CHECK_BURIED = "buried"
    USE_THE_CARD = "use-card"
    SAVE_PASSES = "passes"
    TIDY_FIRST = "tidy"
    KEEP_PLACES = "places"
    KEEP_UNCOVERED = "uncovered"
    KEEP_GAPS = "gaps"
    KEEP_CELLS = "cells"
    BUILD_IN_SUIT = "in-suit"
    TURN_UP = "turn-up"
    TRACE_CHAINS = "chains"
    COUNT_PARTNERS = "partners"


class Fact(NamedTuple):
    """Something that a press does, for better or worse, which the player can check on the table."""

    kind: Hashable
    """Equal for facts that make the same point, such as turning up a card in this column or in that."""
    phrase: Phrase
    size: int = 1
    """Of two facts of one kind, the larger says more."""
    habit: Habit | None = None


def first_unmatched(own: Iterable[Fact], others: Iterable[Fact]) -> Fact | None:
    """The first of one press's facts that the other press does not equal or outdo."""
    matched = {fact.kind: fact.size for fact in sorted(others, key=lambda fact: fact.size)}
    return next((fact for fact in own if fact.size > matched.get(fact.kind, 0)), None)


class Comparison(NamedTuple, Generic[R]):
    """A plan that is to be explained. It holds hidden cards, of which no fact may tell."""

    position: Position[R]
    unseen: int
    press: Moves
    """The plan's first decision: one move with the draws that lead to it, or a draw."""
    rest: Moves
    other: Moves = ()
    """The decision that it is held against, if any."""
