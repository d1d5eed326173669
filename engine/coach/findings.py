"""What a review says. Each part is counted, proved or estimated, and none is passed off as another."""

from enum import StrEnum
from typing import NamedTuple

from engine.facts import Habit
from engine.family import family_of
from engine.hints import Basis, Plan, words_of
from engine.reasons import Reason
from engine.rules.moves import Moves
from engine.search.unseen import imagined
from engine.view import View
from engine.wording import Phrase

NOTABLE = 0.08
"""A decision that loses this much of the chance is a mistake."""


class Ending(StrEnum):
    """How a game ended. That it could be won, and that it could not, is always proved."""

    WON = "won"
    STILL_WINNABLE = "still-winnable"
    MISTAKE = "mistake"
    """One move lost it, and a better one could be seen."""
    UNLUCKY = "unlucky"
    """One move lost it, which looked sound."""
    UNWINNABLE = "unwinnable"
    """The deal could not be won at all."""
    UNDECIDED = "undecided"
    """The searches cannot tell."""


class MomentKind(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    GOOD = "good"
    STOPPED = "stopped"


class Moment(NamedTuple):
    kind: MomentKind
    first: int
    last: int
    """The numbers of its decision's first and last move."""
    before: float
    after: float
    """Estimated chances to win, by what could be seen."""
    view: View
    """The position before the decision."""
    played: Moves = ()
    label: Phrase | None = None
    """Of the moves played."""
    reason: Reason | None = None
    """For the better press, or in a good moment for the player's own."""
    line: Moves = ()
    """A win from its position. Set where it is proved that the decision lost the game, or at a stop."""

    @property
    def moves_made(self) -> int:
        """How many moves lead to its decision."""
        return self.last if self.kind is MomentKind.STOPPED else self.first - 1

    @property
    def why(self) -> Phrase:
        if self.kind is MomentKind.STOPPED:
            position = imagined(self.view)
            hint, _ = family_of(position.rules).first_hint(position, self.view.unseen, self.line)
            return words_of(position, Plan(Basis.CHECKED, hint), self.view.unseen)
        assert self.reason
        return self.reason.worded(proved=bool(self.line))


def is_about_as_good(mistake: Moment, chance: float) -> bool:
    """Whether a move with this chance does about as well as the coach's did in the position of a mistake."""
    return mistake.before - chance <= (mistake.before - mistake.after) / 4


class Review(NamedTuple):
    chances: dict[int, float]
    """By the number of moves made. Only what is proved is 0 or 1."""
    moments: list[Moment]
    """In the order of the game."""
    ending: Ending
    habit: Habit | None
    """What would have avoided the costliest mistakes, if their reasons say."""
    drawn_past: int
    """How often the player drew while a card could be played."""
    winnable_at: int | None = None
    """In an undecided game, the most moves after which it is known to have been winnable."""
    coach_moves: int | None = None
    """In a won game, the moves of the coach's own win, if it has one."""

    @property
    def moves(self) -> int:
        return max(self.chances)
