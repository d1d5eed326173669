"""How long /leaderboard takes with 100,000 stored results and with a million, through the real client.

The times include drawing the picture, and the simulated Discord's own work.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import astuple, fields
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path

from bot.play.app import App
from bot.play.calendar import ONE_DAY
from bot.play.contests.standings import totals
from bot.play.games.scoring import points
from bot.play.periods import Period, live_periods
from bot.store.database import Database, open_database
from bot.store.standings import EVERYONE, Result, band_of
from support.phone import Phone, simulated

_TODAY = date(2026, 5, 31)  # a Sunday and a month's end, when the week and the month are fullest
_NOW = int(datetime(_TODAY.year, _TODAY.month, _TODAY.day, 22, tzinfo=UTC).timestamp() * 1000)
_SERVER = 7
_TURNS = 15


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
            "INSERT INTO members (player, server, name) VALUES (?, ?, 'name')",
            [(p, _SERVER) for p in new if p % 5 == 0],
        )
        stored += len(results)
    await db.execute_many(
        "INSERT INTO bands VALUES (?, ?, ?, ?, ?)", [(*band, n) for band, n in bands.items()]
    )
    return player


async def _time_pages(app: App, db: Database, players: int) -> dict[str, float]:
    """The median milliseconds of each first page, and of the page of the reader's own place."""
    times: dict[str, list[float]] = defaultdict(list)
    async with simulated(app) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("cards")
        for table, column in (("standings", "scope"), ("bands", "scope"), ("members", "server")):
            await db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", guild.id, _SERVER)
        for turn in range(_TURNS):
            phone = Phone(app, guild.add_member(env.create_user(f"reader {turn}")), channel)
            regular = 5 * (1 + players // 5 * turn // _TURNS)  # whose results the reader takes over
            for table in ("standings", "results", "members"):
                await db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", phone.actor.id, regular)
            for period, scope in product(Period, ("everyone", "server")):
                start = time.perf_counter()
                await phone.slash("leaderboard", period=period.value, scope=scope, game="harp")
                times[f"{period}, {scope}, first page"].append(time.perf_counter() - start)
                assert phone.message.attachments
            await phone.press("All places")
            start = time.perf_counter()
            await phone.press("My place" if "My place" in phone.buttons else "Next")
            times["all, server, own place"].append(time.perf_counter() - start)
    return {name: 1000 * statistics.median(seconds) for name, seconds in times.items()}


async def _measure(results: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        db = await open_database(str(Path(folder) / "harp.db"))
        app = await App.open(db, clock=lambda: _NOW)
        try:
            players = await _fill(db, results)
            print(f"{results:,} results of {players:,} players")
            return await _time_pages(app, db, players)
        finally:
            await app.close()
            await db.close()


async def _run(results: int) -> None:
    async with asyncio.timeout(900):
        small, large = await _measure(results // 10), await _measure(results)
    for name in large:
        print(f"{name:36} {small[name]:6.1f} ms {large[name]:6.1f} ms")
    print(f"slowest page {max(small.values()):.1f} ms and {max(large.values()):.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    asyncio.run(_run(parser.parse_args().results))
