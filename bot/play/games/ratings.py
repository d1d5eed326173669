"""A player's puzzle rating, by Glicko, against difficulties that are taken as exact."""

import heapq
import math
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.store import puzzles
from bot.store.driver import Queries
from bot.store.puzzles import RatingRow
from engine.puzzles import Puzzle, Theme

_Q = math.log(10) / 400  # Glicko's scale
_LOWEST = 150  # at this rating the easiest puzzles are still won three times in five
_FIRST_DEVIATION = 350
_LEAST_DEVIATION = 80  # so that the rating keeps following a player who gets better
_STREAK = 3  # so many like results before another show that the rating is far off
_STREAK_WIDENS = 1.4  # the deviation, by this factor
_EASED = 70  # a puzzle that is so far below a rating is won three times in five
_NEAREST = 5  # puzzles, among which one is drawn
SETTLED_AFTER = 8  # results; before that, one of them moves the rating by 100 points or more
_THEME_RESULTS = 4  # that a theme needs before it can be called the weakest
_RECENT = 100  # results that the statistics look at


class Cause(StrEnum):
    """What decided a try at a puzzle. The values are stored."""

    SOLVED = "solved"
    HINT = "hint"
    UNDO = "undo"
    RESTART = "restart"
    SLIP = "slip"
    TOO_MANY = "too-many"
    GAVE_UP = "gave-up"
    LEFT = "left"
    """The player opened another puzzle."""
    CLOSED = "closed"
    """Its time ran out."""


class Attempt(NamedTuple):
    """A player's first try at a puzzle, once it is decided."""

    puzzle: Puzzle
    cause: Cause

    @property
    def won(self) -> bool:
        return self.cause is Cause.SOLVED


class Rating(NamedTuple):
    value: int = 800
    deviation: int = _FIRST_DEVIATION

    def chance(self, difficulty: int) -> float:
        return 1 / (1 + math.exp(_Q * (difficulty - self.value)))

    def after(self, difficulty: int, won: bool, earlier: Sequence[bool] = ()) -> "Rating":
        """The rating after one more result. `earlier` are those before it, the latest first."""
        chance = self.chance(difficulty)
        variance = 1 / (self.deviation**-2 + _Q**2 * chance * (1 - chance))
        if won:
            value = self.value + math.ceil(_Q * variance * (1 - chance))
        else:
            value = max(self.value - math.ceil(_Q * variance * chance), min(_LOWEST, self.value))
        deviation = math.sqrt(variance)
        if all(result == won for result in earlier[:_STREAK]):
            deviation = min(deviation * _STREAK_WIDENS, _FIRST_DEVIATION)
        return Rating(value, max(round(deviation), _LEAST_DEVIATION))


def suited(candidates: Iterable[Puzzle], rating: Rating, rng: random.Random) -> Puzzle:
    """One of the few that are nearest to what the player wins three times in five."""
    wanted = rating.value - _EASED
    return rng.choice(
        heapq.nsmallest(_NEAREST, candidates, lambda puzzle: abs((puzzle.rating or 0) - wanted))
    )


class Form(NamedTuple):
    history: list[int]
    """The rating before the oldest of the recent results, and after each."""
    weakest: Theme | None

    @property
    def rating(self) -> int:
        return self.history[-1]


async def rating_of(db: Queries, player: int) -> Rating:
    return _rating(await puzzles.ratings(db, player, 1))


async def is_settled(db: Queries, player: int) -> bool:
    """Whether the rating means enough to be shown."""
    return len(await puzzles.ratings(db, player, SETTLED_AFTER)) == SETTLED_AFTER


def _rating(latest: list[RatingRow]) -> Rating:
    return Rating(latest[0].rating, latest[0].deviation) if latest else Rating()


async def rate(transaction: Queries, player: int, game_id: int, attempt: Attempt) -> None:
    """Store what a try does to the rating. The player's row must be locked."""
    latest = await puzzles.ratings(transaction, player, _STREAK)
    old = _rating(latest)
    difficulty = attempt.puzzle.rating or 0
    new = old.after(difficulty, attempt.won, [bool(row.won) for row in latest])
    is_out_of_sight = attempt.cause in (Cause.LEFT, Cause.CLOSED)
    row = RatingRow(
        player=player,
        number=latest[0].number + 1 if latest else 1,
        game_id=game_id,
        theme=str(attempt.puzzle.theme or ""),
        difficulty=difficulty,
        won=int(attempt.won),
        rating=new.value,
        gain=new.value - old.value,
        deviation=new.deviation,
        cause=attempt.cause.value,
        told_in=None if is_out_of_sight else game_id,
    )
    await puzzles.add_rating(transaction, row)


async def form_of(db: Queries, player: int) -> Form | None:
    latest = await puzzles.ratings(db, player, _RECENT)
    if not latest or len(latest) < SETTLED_AFTER:
        return None
    first = latest[-1].rating - latest[-1].gain
    return Form([first, *(row.rating for row in reversed(latest))], _weakest_theme(latest))


def _weakest_theme(results: Iterable[RatingRow]) -> Theme | None:
    """The one in which the results fall furthest short of what the rating expected."""
    shortfalls: dict[str, list[float]] = defaultdict(list)
    for row in results:
        expected = Rating(row.rating - row.gain).chance(row.difficulty)
        shortfalls[row.theme].append(expected - row.won)
    # As if each theme had two more results that were as expected, so that one slip does not outweigh many.
    telling = {theme: own for theme, own in shortfalls.items() if theme and len(own) >= _THEME_RESULTS}
    means = {theme: sum(own) / (len(own) + 2) for theme, own in telling.items() if sum(own) > 0}
    return Theme(max(means, key=means.__getitem__)) if means else None
