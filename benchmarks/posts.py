"""How long the real bot process takes to send every server its post, while 100 players go on pressing."""

import argparse
import asyncio
import random
import tempfile
import time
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
from support.loopback.server import Discord

_SOLVERS = 8  # of yesterday's puzzle, in each server
_MOST_SECONDS = 900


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


async def _count_posts(discord: Discord, servers: int) -> list[int]:
    """How many arrive in each second, until all have."""
    counts: list[int] = []
    while sum(counts) < servers and len(counts) < _MOST_SECONDS:
        await asyncio.sleep(1)
        counts.append(len(discord.posts) - sum(counts))
    return counts


async def _measure(folder: Path, count: int) -> None:
    servers = [(2000 + number) << 22 for number in range(count)]
    async with Discord(checking=False) as discord, BotProcess(discord, folder) as bot:
        discord.gateway.guilds.update(servers)
        database = await open_database(str(bot.database))
        try:
            await prepare(database)
            await _fill(database, servers)
            await bot.start()
            players = [Player(discord, number + 1) for number in range(PLAYERS)]
            crowd = [Presser(player, await player.command("play")) for player in players]
            report("before the posts", await at_a_pace(crowd, 20))
            await database.execute("UPDATE servers SET channel = id + 1 WHERE zone != ''")
        finally:
            await database.close()

        start = time.monotonic()
        counting = asyncio.create_task(_count_posts(discord, count))
        total = Tally()
        while not counting.done():
            part = await at_a_pace(crowd, 10)
            if discord.posts:  # the bot looks for due posts only every 30 s
                total = Tally(**{name: value + getattr(part, name) for name, value in vars(total).items()})
        report("during the posts", total)
        seconds = time.monotonic() - start
        channels = {post["channel_id"] for post in discord.posts}
        print(f"{len(discord.posts):,} posts in {len(channels):,} channels after {seconds:.0f} s")
        print(f"at most {max(counting.result())} in one second; {memory(bot, 'VmHWM')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=2500)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder), parser.parse_args().servers))


if __name__ == "__main__":
    main()
