"""A server's round: the day's puzzle and its daily game, which are scored together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.play.contests.series import PUZZLES, ROUND, SERIES, Series, daily_game
from bot.store import servers
from bot.store import standings as store
from bot.store.driver import Queries
from bot.store.standings import Result

STAR_POINTS = 10


class Schedule(NamedTuple):
    """What a server has featured over time."""

    choices: Sequence[tuple[str, str]]
    """Each with its first day, the oldest first."""

    def featured(self, day: object) -> Series | None:
        chosen = [key for first_day, key in self.choices if first_day <= str(day)]
        return SERIES.get(chosen[-1]) if chosen else None

    def game(self, day: object) -> Series | None:
        """None where the puzzle is the whole round."""
        featured = self.featured(day)
        return None if featured is PUZZLES else daily_game(featured)


class Round(NamedTuple):
    """What one player did in one day's round."""

    puzzle: Result | None = None
    deal: Result | None = None

    @property
    def points(self) -> int:
        return (STAR_POINTS * self.puzzle.points if self.puzzle else 0) + (
            self.deal.points if self.deal else 0
        )

    @property
    def result(self) -> Result:
        """As one result, whose ties go as they do in a daily."""
        parts = [part for part in (self.deal, self.puzzle) if part]
        undos = sum(part.undos + part.restarts for part in parts)
        return replace(parts[0], series=ROUND.key, points=self.points, undos=undos, restarts=0)


async def schedule_of(db: Queries, server: int) -> Schedule:
    return Schedule(await servers.featured(db, server))


def rounds_of(results: Iterable[Result], schedule: Schedule) -> dict[tuple[int, str], Round]:
    """By player and day."""
    rounds: dict[tuple[int, str], Round] = {}
    for result in results:
        key = result.player, result.day
        if result.series == PUZZLES.key:
            rounds[key] = rounds.get(key, Round())._replace(puzzle=result)
        elif (game := schedule.game(result.day)) and game.key == result.series:
            rounds[key] = rounds.get(key, Round())._replace(deal=result)
    return rounds


def round_results(results: Iterable[Result], schedule: Schedule) -> Iterator[Result]:
    return (one.result for one in rounds_of(results, schedule).values())


async def rounds_between(
    db: Queries, server: int, players: list[int], first: str, last: str
) -> dict[tuple[int, str], Round]:
    return rounds_of(await store.results_between(db, players, first, last), await schedule_of(db, server))
