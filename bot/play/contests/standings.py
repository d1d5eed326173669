"""Leaderboards, streaks and a player's statistics."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Calendar, Period, Today, days_of, live_periods
from bot.play.contests.series import PUZZLES
from bot.play.games.ratings import Form, form_of
from bot.store import games, installation, members, players, servers
from bot.store import standings as store
from bot.store.driver import Database, Queries
from bot.store.games import Tally
from bot.store.standings import EVERYONE, Ranking, Result, Score

__all__ = ["EVERYONE", "Ranking", "Result", "Score"]

PAGE = 10
_BEST_OF_WEEK = 5


class Entry(NamedTuple):
    place: int
    player: int
    name: str | None
    """None if it may not be shown here."""
    score: Score
    result: Result | None = None
    """On a single day's leaderboard."""
    won: bool = False
    """On one of the leaderboard's days. Nobody else gets a medal or a crown."""


@dataclass(frozen=True)
class Leaderboard:
    entries: list[Entry]
    page: int
    pages: int
    own: Entry | None


class Solvers(NamedTuple):
    stars: int
    number: int
    names: list[str | None]


@dataclass(frozen=True)
class Stats:
    tallies: list[Tally]
    streak: int
    longest_streak: int
    today: date
    month: dict[int, bool]
    """For each day of this month with a daily played, whether one was won."""
    stars: Counter[int]
    """How many daily puzzles were solved with each number of stars."""
    form: Form | None


def score_of(result: Result) -> Score:
    return Score(-result.points, result.undos + result.restarts, result.moves, result.millis)


def totals(results: Iterable[Result], live: set[str]) -> dict[tuple[str, str], Score]:
    """One player's score for each series and live period."""
    days: dict[tuple[str, Period, str], list[Score]] = defaultdict(list)
    for result in results:
        day = date.fromisoformat(result.day)
        for period in (Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL):
            if (key := period.key(day)) in live:
                days[result.series, period, key].append(score_of(result))
    return {
        (series, key): Score(
            *map(sum, zip(*sorted(scores)[: _BEST_OF_WEEK if period is Period.WEEK else None], strict=True))
        )
        for (series, period, key), scores in days.items()
    }


async def refresh(transaction: Queries, player: int, today: date, series: str | None = None) -> None:
    """Bring a player's rows on every ranking in line with the results and servers."""
    await players.lock(transaction, player)
    scopes = [EVERYONE, *await members.listing(transaction, player)]
    results = await store.results(transaction, player, series)
    fresh = {result.day for result in results if result.won and result.day >= (today - ONE_DAY).isoformat()}
    await servers.add_days(transaction, itertools.product(scopes[1:], fresh))
    sums = totals(results, live_periods(today))
    scores = {Ranking(scope, *key): score for key, score in sums.items() for scope in scopes}
    await store.replace_scores(transaction, player, series, scores)


async def rank(transaction: Queries, result: Result, today: date) -> bool:
    """True if it counts: as the first of its day, or as a better try."""
    if not await store.add_result(transaction, result):
        old = (await store.results_on(transaction, result.series, result.day, [result.player]))[result.player]
        if score_of(old) <= score_of(result):
            return False
        await store.replace_result(transaction, result)
    await refresh(transaction, result.player, today, result.series)
    return True


def streaks(won: set[date], today: Today) -> tuple[int, int]:
    """The current and the longest run of days. A day that has not closed breaks nothing."""
    run = 0
    lengths = {}
    for day in sorted(won):
        run = lengths[day] = run + 1 if day - ONE_DAY in won else 1
    current = run if won and max(won) >= today.last_closed else 0
    return current, max(lengths.values(), default=0)


class Standings:
    def __init__(self, db: Database, calendar: Calendar) -> None:
        self._db = db
        self._calendar = calendar

    async def ranking(self, series: str, period: Period | date, scope: int) -> Ranking:
        if isinstance(period, Period):
            return Ranking(scope, series, period.key((await self._calendar.today()).day))
        return Ranking(scope, series, period.isoformat())

    async def result(self, player: int, series: str, day: date | str) -> Result | None:
        return (await store.results_on(self._db, series, str(day), [player])).get(player)

    async def server_streak(self, server: int) -> int:
        return streaks(
            set(map(date.fromisoformat, await servers.days(self._db, server))), await self._calendar.today()
        )[0]

    async def page(self, ranking: Ranking, page: int = 0, *, caller: int = 0, server: int = 0) -> Leaderboard:
        """One page, counted from 0, with the names that may be shown in `server`."""
        pages = max(-(-await store.size(self._db, ranking) // PAGE), 1)
        page = min(max(page, 0), pages - 1)
        found = await store.page(self._db, ranking, page * PAGE, PAGE)
        names = await store.names(self._db, [caller, *(player for player, _ in found)], server)
        results = await store.results_on(self._db, ranking.series, ranking.period, [caller, *dict(found)])
        won = await store.winners(self._db, ranking.series, *days_of(ranking.period), [caller, *dict(found)])

        def entry(place: int, player: int, score: Score) -> Entry:
            return Entry(place, player, names.get(player), score, results.get(player), player in won)

        entries: list[Entry] = []
        for row, (player, score) in enumerate(found, page * PAGE + 1):
            if not entries:
                place = await store.place_of(self._db, ranking, score) if page else 1
            elif score != entries[-1].score:
                place = row
            entries.append(entry(place, player, score))
        own = next((listed for listed in entries if listed.player == caller), None)
        if not own and (own_score := await store.score_of(self._db, ranking, caller)):
            own = entry(await store.place_of(self._db, ranking, own_score), caller, own_score)
        return Leaderboard(entries, page, pages, own)

    async def count_tied(self, ranking: Ranking, entry: Entry) -> int:
        """How many players have this entry's score, its own player included."""
        next_best = entry.score._replace(millis=entry.score.millis + 1)
        return await store.place_of(self._db, ranking, next_best) - entry.place

    async def solvers(self, server: int, day: date, most: int) -> list[Solvers]:
        """Those who solved a day's puzzle, by their stars, with the first few of each."""
        ranking = Ranking(server, PUZZLES.key, day.isoformat())
        found = []
        above = 0
        for stars in (3, 2, 1):
            count = await store.place_of(self._db, ranking, Score(1 - stars, -1, 0, 0)) - 1 - above
            if count:
                first = list(dict(await store.page(self._db, ranking, above, min(count, most))))
                names = await store.names(self._db, first, server)
                found.append(Solvers(stars, count, [names.get(player) for player in first]))
            above += count
        return found

    async def stats(self, player: int) -> Stats:
        today = await self._calendar.today()
        results = await store.results(self._db, player)
        won = {date.fromisoformat(result.day) for result in results if result.won}
        played = {date.fromisoformat(result.day) for result in results}
        month = {day.day: day in won for day in played if day.replace(day=1) == today.day.replace(day=1)}
        stars = Counter(result.points for result in results if result.series == PUZZLES.key)
        tallies = await games.tallies(self._db, player)
        form = await form_of(self._db, player)
        return Stats(tallies, *streaks(won, today), today.day, month, stars, form)

    async def keep_up(self) -> None:
        """Once a day, drop the rankings that are past. After a jump of the clock, rebuild the live ones."""
        today = (await self._calendar.today()).day
        live = live_periods(today)
        kept = await installation.noted(self._db, "rankings")
        if kept == today.isoformat():
            return
        if kept != (today - ONE_DAY).isoformat():
            for player in await store.players_since(self._db, (today - 40 * ONE_DAY).isoformat()):
                async with self._db.transaction() as transaction:
                    await refresh(transaction, player, today)
        for ranking in await store.rankings(self._db):
            if ranking.period not in live:
                async with self._db.transaction() as transaction:
                    await store.drop_ranking(transaction, ranking)
        await installation.note(self._db, "rankings", today.isoformat())
