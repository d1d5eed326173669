"""How soon the real bot sends every server its post and keeps it up to date, while 100 players press."""

import argparse
import asyncio
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.load import PLAYERS, memory, prepare, report
from benchmarks.loading.crowd import Presser, Tally, at_a_pace
from bot.play.calendar import ONE_DAY
from bot.play.contests.series import PUZZLES
from bot.play.contests.standings import Result, rank
from bot.store.database import Database, open_database
from support.loopback.player import Player
from support.loopback.process import BotProcess
from support.loopback.rate_limits import RateLimits
from support.loopback.server import Discord

_SOLVERS = 8  # of yesterday's puzzle, in each server
_RESULTS_A_SECOND = 20


def _zone_at_noon() -> str:
    """One in which the post's hour has passed, and the day is far from its end."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


async def _fill(database: Database, servers: list[int]) -> None:
    rng = random.Random(1)
    today = datetime.now(UTC).date()
    async with database.transaction() as transaction:
        for server in servers:
            await transaction.execute(
                "INSERT INTO servers (id, zone, first_day) VALUES (?, ?, ?)",
                server,
                _zone_at_noon(),
                str(today),
            )
            for player in range(server + 2, server + 2 + _SOLVERS):
                await transaction.execute(
                    "INSERT INTO members (player, server, name) VALUES (?, ?, 'name')", player, server
                )
                stars = rng.randint(1, 3)
                result = Result(player, PUZZLES.key, str(today - ONE_DAY), True, 20, 0, stars, 0, 4, 0)
                await rank(transaction, result, today)


async def _write_results(database: Database, servers: list[int], written: list[tuple[int, float]]) -> None:
    """Each is a member's first of the day, and so changes the post. Its channel and its time are noted."""
    today = datetime.now(UTC).date()
    members = [(server, server + 2 + number) for server in servers for number in range(_SOLVERS)]
    random.Random(2).shuffle(members)
    start = time.monotonic()
    for number, (server, player) in enumerate(members):
        await asyncio.sleep(start + number / _RESULTS_A_SECOND - time.monotonic())
        async with database.transaction() as transaction:
            await rank(transaction, Result(player, PUZZLES.key, str(today), True, 20, 0, 3, 0, 4, 0), today)
        written.append((server + 1, time.monotonic()))


async def _pressing(crowd: list[Presser], is_done: Callable[[], bool]) -> Tally:
    total = Tally()
    while not is_done():
        part = await at_a_pace(crowd, 10)
        total = Tally(**{name: value + getattr(part, name) for name, value in vars(total).items()})
    return total


def _longest_wait(written: list[tuple[int, float]], edits: list[tuple[int, float]]) -> float:
    """From a result to the next edit of its post, or until now if none has come."""
    by_channel = defaultdict(list)
    for channel, at in edits:
        by_channel[channel].append(at)
    now = time.monotonic()
    return max(next((edit for edit in by_channel[channel] if edit > at), now) - at for channel, at in written)


async def _measure(folder: Path, count: int, seconds_alive: int) -> None:
    servers = [(2000 + number) << 22 for number in range(count)]
    async with Discord(checking=False) as discord, BotProcess(discord, folder) as bot:
        discord.gateway.guilds.update(servers)
        discord.rate_limits = limits = RateLimits()
        database = await open_database(str(bot.database))
        try:
            await prepare(database)
            await _fill(database, servers)
            await bot.start()
            players = [Player(discord, number + 1) for number in range(PLAYERS)]
            crowd = [Presser(player, await player.command("play")) for player in players]
            await database.execute("UPDATE servers SET channel = id + 1 WHERE zone != ''")

            start = time.monotonic()
            report("while they are sent", await _pressing(crowd, lambda: len(discord.posts) >= count))
            print(f"{len(discord.posts):,} posts after {time.monotonic() - start:.0f} s", flush=True)

            written: list[tuple[int, float]] = []
            writing = asyncio.create_task(_write_results(database, servers, written))
            end = time.monotonic() + seconds_alive
            report("while they are alive", await _pressing(crowd, lambda: time.monotonic() > end))
            writing.cancel()
        finally:
            await database.close()
        print(f"{len(written):,} results, {len(discord.edits):,} edits")
        print(f"a post was at most {_longest_wait(written, discord.edits):.0f} s behind")
        print(f"at most {limits.most_in_a_second} requests in a second, and {limits.refused} refused")
        print(memory(bot, "VmHWM"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=2500)
    parser.add_argument("--seconds", type=int, default=420, help="for which results keep coming")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), arguments.servers, arguments.seconds))


if __name__ == "__main__":
    main()
