"""A player's puzzle rating, by Glicko, against difficulties that are taken as exact."""

import heapq
import math
import random
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from bot.play.games.goals import Attempt
from bot.store import puzzles
from bot.store.driver import Queries
from bot.store.puzzles import RatingRow
from engine.puzzles import Puzzle, Theme

_Q = math.log(10) / 400
_LEAST_DEVIATION = 80  # so that it keeps following a player who gets better
_RECENT = 100
_EASED = 70


class Rating(NamedTuple):
    value: int = 800
    deviation: int = 250

    def chance(self, difficulty: int) -> float:
        return 1 / (1 + math.exp(_Q * (difficulty - self.value)))

    def after(self, difficulty: int, won: bool) -> "Rating":
        chance = self.chance(difficulty)
        variance = 1 / (self.deviation**-2 + _Q**2 * chance * (1 - chance))
        gain = math.ceil(_Q * variance * abs(won - chance)) * (1 if won else -1)
        return Rating(max(self.value + gain, 100), max(round(math.sqrt(variance)), _LEAST_DEVIATION))


def suited(puzzles: Iterable[Puzzle], rating: Rating, rng: random.Random) -> Puzzle:
    """One of the few that are nearest to what the player wins three times in five."""
    nearest = heapq.nsmallest(5, puzzles, lambda puzzle: abs((puzzle.rating or 0) + _EASED - rating.value))
    return rng.choice(nearest)


class Form(NamedTuple):
    rating: int
    weakest: Theme | None


async def rating_of(db: Queries, player: int) -> Rating:
    return _rating(await puzzles.ratings(db, player, 1))


def _rating(latest: list[RatingRow]) -> Rating:
    return Rating(latest[0].rating, latest[0].deviation) if latest else Rating()


async def rate(transaction: Queries, player: int, game_id: int, attempt: Attempt) -> None:
    """The player's row must be locked."""
    puzzle, won = attempt
    latest = await puzzles.ratings(transaction, player, 1)
    old = _rating(latest)
    difficulty = puzzle.rating or 0
    new = old.after(difficulty, won)
    number = latest[0].number + 1 if latest else 1
    await puzzles.add_rating(
        transaction,
        RatingRow(
            player,
            number,
            game_id,
            str(puzzle.theme or ""),
            difficulty,
            int(won),
            new.value,
            new.value - old.value,
            new.deviation,
        ),
    )


async def form_of(db: Queries, player: int) -> Form | None:
    """The weakest theme is the one in which the latest results fall furthest short of the rating."""
    if not (latest := await puzzles.ratings(db, player, _RECENT)):
        return None
    misses: dict[str, list[float]] = defaultdict(list)
    for row in latest:
        misses[row.theme].append(Rating(row.rating - row.gain).chance(row.difficulty) - row.won)
    # As if each had two more results that were as expected, so that one slip does not outweigh many.
    short = {theme: sum(all_) / (len(all_) + 2) for theme, all_ in misses.items() if theme and max(all_) > 0}
    return Form(latest[0].rating, Theme(max(short, key=short.__getitem__)) if short else None)
