"""Keeping the rankings in line with the results, and a player's statistics."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from bot.play.calendar import ONE_DAY, Calendar
from bot.play.contests.rounds import round_results, schedule_of
from bot.play.contests.series import PUZZLES
from bot.play.contests.streaks import Streak, Streaks
from bot.play.games.occasions import COUNTED
from bot.play.games.ratings import Form, form_of
from bot.play.periods import Period, live_periods
from bot.store import games, installation, members, players, servers
from bot.store import standings as store
from bot.store.driver import Database, Queries
from bot.store.games import Tally
from bot.store.standings import EVERYONE, Ranking, Result, Score
from engine import GAMES

__all__ = ["EVERYONE", "Ranking", "Result", "Score"]

_BEST_OF_WEEK = 5  # days that a week's score adds up
_REBUILT_DAYS = 70  # enough for last month's ranking


@dataclass(frozen=True)
class Stats:
    tallies: list[Tally]
    streak: Streak
    today: date
    month: dict[int, bool]
    """For each day of this month with a daily played, whether one was won."""
    stars: Counter[int]
    """How many daily puzzles were solved with each number of stars."""
    form: Form | None

    @property
    def rest_days(self) -> set[int]:
        """Those of this month."""
        return {day.day for day in self.streak.rest_days if day.replace(day=1) == self.today.replace(day=1)}


def score_of(result: Result) -> Score:
    return Score(-result.points, result.undos + result.restarts, result.moves, result.millis)


def totals(results: Iterable[Result], live: set[str]) -> dict[tuple[str, str], Score]:
    """One player's score for each series and live period."""
    scores: dict[tuple[str, str], list[Score]] = defaultdict(list)
    for result in results:
        day = date.fromisoformat(result.day)
        for period in (Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL):
            if (key := period.key(day)) in live:
                scores[result.series, key].append(score_of(result))
    sums = {}
    for (series, key), days in scores.items():
        counted = sorted(days)[:_BEST_OF_WEEK] if key.startswith(Period.WEEK) else days
        sums[series, key] = Score(*map(sum, zip(*counted, strict=True)))
    return sums


async def refresh(transaction: Queries, player: int, today: date) -> None:
    """Bring a player's rows on every ranking in line with the results and servers."""
    await players.lock(transaction, player)
    scopes = [EVERYONE, *await members.listing(transaction, player)]
    results = await store.results(transaction, player)
    fresh = {
        result.day for result in results if result.won and result.day >= (today - 2 * ONE_DAY).isoformat()
    }
    await servers.add_days(transaction, itertools.product(scopes[1:], fresh))
    live = live_periods(today)
    sums = totals(results, live)
    scores: dict[Ranking, Score] = {}
    for scope in scopes:
        rounds = totals(round_results(results, await schedule_of(transaction, scope)), live)
        scores |= {Ranking(scope, *key): score for key, score in (sums | rounds).items()}
    await store.replace_scores(transaction, player, scores)


async def rank(transaction: Queries, result: Result, today: date) -> bool:
    """True if it counts: as the first of its day, or as a better try."""
    if not await store.add_result(transaction, result):
        old = (await store.results_on(transaction, result.series, result.day, [result.player]))[result.player]
        if score_of(old) <= score_of(result):
            return False
        await store.replace_result(transaction, result)
    await refresh(transaction, result.player, today)
    return True


class Standings:
    def __init__(self, db: Database, calendar: Calendar, streaks: Streaks) -> None:
        self._db = db
        self._calendar = calendar
        self._streaks = streaks

    async def result(self, player: int, series: str, day: date | str) -> Result | None:
        return (await store.results_on(self._db, series, str(day), [player])).get(player)

    async def stats(self, player: int, server: int | None = None) -> Stats:
        today = await self._calendar.today_for(player, server)
        results = await store.results(self._db, player)
        won = {date.fromisoformat(result.day) for result in results if result.won}
        played = {date.fromisoformat(result.day) for result in results}
        return Stats(
            tallies=[one for one in await games.tallies(self._db, player, COUNTED) if one.game in GAMES],
            streak=await self._streaks.of_player(player),
            today=today.day,
            month={day.day: day in won for day in played if day.replace(day=1) == today.day.replace(day=1)},
            stars=Counter(result.points for result in results if result.series == PUZZLES.key),
            form=await form_of(self._db, player) if (await players.get(self._db, player)).rating else None,
        )

    async def keep_up(self) -> None:
        """Once a day, drop the rankings that are past. After a jump of the clock, rebuild the live ones."""
        today = (await self._calendar.today()).day
        live = live_periods(today)
        kept = await installation.noted(self._db, "rankings")
        if kept == today.isoformat():
            return
        if kept != (today - ONE_DAY).isoformat():
            for player in await store.players_since(self._db, (today - _REBUILT_DAYS * ONE_DAY).isoformat()):
                async with self._db.transaction() as transaction:
                    await refresh(transaction, player, today)
        for ranking in await store.rankings(self._db):
            if ranking.period not in live:
                async with self._db.transaction() as transaction:
                    await store.drop_ranking(transaction, ranking)
        await installation.note(self._db, "rankings", today.isoformat())
