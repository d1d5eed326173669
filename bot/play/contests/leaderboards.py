"""Reading a leaderboard: its groups of equal results, how the results are spread, and one's own place."""

import itertools
import math
import random
from datetime import date
from typing import NamedTuple

from bot.play.contests.rounds import Round, rounds_between
from bot.play.contests.series import LEADERBOARDS, PUZZLES, ROUND
from bot.play.periods import days_of
from bot.store import games
from bot.store import standings as store
from bot.store.driver import Database
from bot.store.standings import Ranking, Result, Score

_BARS = 6  # at most
_ROUND_STEPS = (1, 2, 5, 10, 25, 50, 100, 250, 500)  # points that one bar may cover


class Reader(NamedTuple):
    """Who looks at a leaderboard, where and when."""

    player: int
    server: int
    """The names that may be shown in this server are."""
    today: date


class Tie(NamedTuple):
    """The players who have one score."""

    place: int
    size: int
    score: Score
    named: dict[int, str | None]
    """Some of them, with their names where those may be shown."""
    won: bool
    """On one of the leaderboard's days. Nobody else gets a medal or a crown."""
    result: Result | None = None
    """On a single day's leaderboard, what each of them did."""


class Listed(NamedTuple):
    player: int
    name: str | None
    """None where it may not be shown."""
    score: Score


class Bar(NamedTuple):
    least: int
    most: int
    """Points."""
    players: int


class Overview(NamedTuple):
    played: int
    """In a day's puzzle this includes those who have not solved it."""
    bars: list[Bar]
    own: Tie | None
    """The reader's group, in which only the reader is named."""

    @property
    def beaten(self) -> float | None:
        """The share of the others who did worse than the reader."""
        if not self.own or self.played < 2:
            return None
        return (self.played - self.own.place + 1 - self.own.size) / (self.played - 1)


class Leaderboards:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def sizes(self, scope: int, period: str) -> dict[str, int]:
        """How many players each series' leaderboard has in this period."""
        return await store.sizes(self._db, scope, period, LEADERBOARDS)

    async def size(self, ranking: Ranking) -> int:
        return await store.size(self._db, ranking)

    async def groups(self, ranking: Ranking, reader: Reader, place: int, count: int, names: int) -> list[Tie]:
        """So many groups from the one that holds this place on, each with at most so many names."""
        found: list[Tie] = []
        while len(found) < count and (
            rows := await store.page(self._db, ranking, place - 1, count * names + 1)
        ):
            runs = [
                (score, [row[0] for row in run]) for score, run in itertools.groupby(rows, lambda row: row[1])
            ]
            for number, (score, players) in enumerate(runs[: count - len(found)]):
                size = len(players)
                # The first group may begin before these rows, and the last may go on after them.
                if not found or number == len(runs) - 1:
                    place, size = await self._extent(ranking, score)
                if size > names or size > len(players):
                    players = await self._some_of(ranking, reader, place, size, names)
                found.append(await self._group(ranking, reader, Tie(place, size, score, {}, False), players))
                place += size
        return found

    async def place_before(self, ranking: Ranking, place: int, groups: int) -> int:
        """The place at which the group begins that is so many groups above this place."""
        for _ in range(groups):
            above = await store.page(self._db, ranking, place - 2, 1) if place > 1 else []
            if not above:
                break
            place = await store.place_of(self._db, ranking, above[0][1])
        return max(place, 1)

    async def names_from(self, ranking: Ranking, reader: Reader, place: int, count: int) -> list[Listed]:
        """So many players from this place on, one by one, however they tie."""
        rows = await store.page(self._db, ranking, place - 1, count)
        names = await store.names(self._db, [player for player, _ in rows], reader.server) if rows else {}
        return [Listed(player, names.get(player), score) for player, score in rows]

    async def rounds(self, server: int, listed: list[Listed], period: str) -> dict[tuple[int, str], Round]:
        """What these players did in the server's rounds, by player and day."""
        return await rounds_between(self._db, server, [one.player for one in listed], *days_of(period))

    async def points_by_day(self, ranking: Ranking, listed: list[Listed]) -> dict[tuple[int, str], int]:
        if ranking.series == ROUND.key:
            rounds = await self.rounds(ranking.scope, listed, ranking.period)
            return {key: one.points for key, one in rounds.items()}
        results = await store.results_between(
            self._db, [one.player for one in listed], *days_of(ranking.period)
        )
        return {(one.player, one.day): one.points for one in results if one.series == ranking.series}

    async def own_group(self, ranking: Ranking, reader: Reader) -> Tie | None:
        score = await store.score_of(self._db, ranking, reader.player)
        if not score:
            return None
        place, size = await self._extent(ranking, score)
        return await self._group(ranking, reader, Tie(place, size, score, {}, False), [reader.player])

    async def overview(self, ranking: Ranking, reader: Reader) -> Overview:
        ranked = await self.size(ranking)
        played = ranked
        first, last = days_of(ranking.period)
        if ranking.series == PUZZLES.key and first == last:
            begun = await games.count_attempts(self._db, PUZZLES.game, PUZZLES.goal, first, ranking.scope)
            played = max(begun, ranked)
            counts = [played, *[await self._count_from(ranking, stars) for stars in (1, 2, 3)], 0]
            bars = [Bar(stars, stars, counts[stars] - counts[stars + 1]) for stars in range(4)]
        else:
            bars = await self._bars(ranking, ranked)
        return Overview(played, bars, await self.own_group(ranking, reader))

    async def _bars(self, ranking: Ranking, size: int) -> list[Bar]:
        """Equal ranges of points from 0, of which the last reaches the best score."""
        top = await store.page(self._db, ranking, 0, 1)
        if not top:
            return []
        best = top[0][1].points
        wide = math.ceil(best / _BARS / 1000) * 1000
        step = next((step for step in _ROUND_STEPS if step * _BARS >= best), wide)
        starts = list(range(0, best + 1, step))[:_BARS]
        counts = [size, *[await self._count_from(ranking, start) for start in starts[1:]], 0]
        ends = [*(start - 1 for start in starts[1:]), best]
        return [Bar(start, ends[at], counts[at] - counts[at + 1]) for at, start in enumerate(starts)]

    async def _count_from(self, ranking: Ranking, points: int) -> int:
        """How many players have at least so many points."""
        return await store.place_of(self._db, ranking, Score(1 - points, -1, 0, 0)) - 1

    async def _extent(self, ranking: Ranking, score: Score) -> tuple[int, int]:
        """The place of a score, and how many share it."""
        place = await store.place_of(self._db, ranking, score)
        next_best = score._replace(millis=score.millis + 1)
        return place, max(await store.place_of(self._db, ranking, next_best) - place, 1)

    async def _some_of(
        self, ranking: Ranking, reader: Reader, place: int, size: int, count: int
    ) -> list[int]:
        """So many players of a group. Each is as likely as any other, and the choice changes every day."""
        rng = random.Random(f"{reader.today} {ranking} {place}")
        start = rng.randrange(size) if size > count else 0
        count = min(count, size)
        rows = await store.page(self._db, ranking, place - 1 + start, min(count, size - start))
        if len(rows) < count:  # go on from the group's first
            rows += await store.page(self._db, ranking, place - 1, count - len(rows))
        return [player for player, _ in rows]

    async def _group(self, ranking: Ranking, reader: Reader, group: Tie, players: list[int]) -> Tie:
        if not players:  # they have just been taken off
            return group
        random.Random(f"{reader.today} {ranking}").shuffle(players)
        names = await store.names(self._db, players, reader.server)
        results = await store.results_on(self._db, ranking.series, ranking.period, players[:1])
        series = None if ranking.series == ROUND.key else ranking.series
        winners = await store.winners(self._db, series, *days_of(ranking.period), players)
        named = {player: names.get(player) for player in players}
        return group._replace(named=named, won=bool(winners), result=results.get(players[0]))
