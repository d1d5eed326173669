"""How long a leaderboard page takes with 100,000 stored results and with a million."""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import astuple, fields
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path

from bot.play.calendar import ONE_DAY, Calendar
from bot.play.contests.standings import Standings, totals
from bot.play.games.scoring import points
from bot.play.periods import Period, live_periods
from bot.store.database import Database, open_database
from bot.store.standings import EVERYONE, Result, band_of

_TODAY = date(2026, 5, 31)  # a Sunday and a month's end, when the week and the month are fullest
_NOW = int(datetime(_TODAY.year, _TODAY.month, _TODAY.day, 22, tzinfo=UTC).timestamp() * 1000)
_SERVER = 7
_TURNS = 60


def _results(player: int, rng: random.Random) -> list[Result]:
    """A regular of the last year, all in one game. Most play a few days, and some very many."""
    days = rng.sample(range(365), min(int(rng.expovariate(1 / 20)) + 1, 365))
    results = []
    for ago in days:
        home, hints = 104 if rng.random() < 0.35 else rng.randrange(104), rng.choice([0, 0, 0, 1, 2, 5])
        effort = rng.choice([0, 0, 1, 3, 9]), rng.randrange(60, 300), rng.randrange(60_000, 2_000_000)
        day = (_TODAY - ago * ONE_DAY).isoformat()
        results.append(
            Result(player, "harp", day, home == 104, home, hints, points(home, 104, hints), *effort)
        )
    return results


async def _fill(db: Database, count: int) -> int:
    """Ten times the results means ten times the players. A fifth of them share one server."""
    rng, live, stored, player = random.Random(1), live_periods(_TODAY), 0, 0
    bands: Counter[tuple[int, str, str, int]] = Counter()
    while stored < count:
        results: list[Result] = []
        standings, first = [], player + 1
        while len(results) < min(50_000, count - stored):
            player += 1
            own = _results(player, rng)
            results += own
            for (game, period), score in totals(own, live).items():
                for scope in (EVERYONE, _SERVER) if player % 5 == 0 else (EVERYONE,):
                    standings.append((player, game, scope, period, *score))
                    bands[scope, game, period, band_of(score)] += 1
        new = range(first, player + 1)
        await db.execute_many(
            f"INSERT INTO results VALUES ({', '.join('?' * len(fields(Result)))})", map(astuple, results)
        )
        await db.execute_many(f"INSERT INTO standings VALUES ({', '.join('?' * 8)})", standings)
        await db.execute_many("INSERT INTO players (id, name) VALUES (?, 'name')", [(p,) for p in new])
        await db.execute_many(
            "INSERT INTO members VALUES (?, ?, 'name', 0, 0)", [(p, _SERVER) for p in new if p % 5 == 0]
        )
        stored += len(results)
    await db.execute_many(
        "INSERT INTO bands VALUES (?, ?, ?, ?, ?)", [(*band, n) for band, n in bands.items()]
    )
    return player


async def _time(standings: Standings, period: Period, scope: int, depth: float, turn: int) -> float:
    """Milliseconds for the page at this depth, asked for by a caller who is somewhere on the ranking."""
    ranking = await standings.ranking("harp", period, scope)
    pages = (await standings.page(ranking)).pages
    caller = (await standings.page(ranking, pages * turn // _TURNS)).entries[0].player
    start = time.perf_counter()
    await standings.page(ranking, int(pages * depth), caller=caller, server=_SERVER)
    return 1000 * (time.perf_counter() - start)


async def _run(results: int) -> None:
    async with AsyncExitStack() as stack, asyncio.timeout(900):
        folder, sizes = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for count in (results // 10, results):
            db = await open_database(str(folder / f"{count}.db"))
            stack.push_async_callback(db.close)
            print(f"{count:,} results of {await _fill(db, count):,} players")
            sizes.append(Standings(db, Calendar(db, lambda: _NOW, UTC)))
        medians = []
        for period, scope, depth in product(Period, (EVERYONE, _SERVER), (0, 0.5, 1)):
            # The two sizes take turns, so that both meet the same noise.
            turns = [
                [await _time(size, period, scope, depth, turn) for size in sizes] for turn in range(_TURNS)
            ]
            small, large = map(statistics.median, zip(*turns, strict=True))
            medians.append((small, large, large / small))
            name = f"{period}, {'server' if scope else 'everyone'}, {depth:.0%} down"
            print(f"{name:32} {small:6.2f} ms {large:6.2f} ms  ×{large / small:.2f}")
        print(
            "slowest page {:.2f} ms and {:.2f} ms; worst ratio {:.2f}".format(
                *map(max, zip(*medians, strict=True))
            )
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    asyncio.run(_run(parser.parse_args().results))
