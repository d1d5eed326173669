"""The real bot process under load, beside a bare discord.py bot. Linux only; about 15 minutes."""

import argparse
import asyncio
import gc
import itertools
import math
import os
import re
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.loading import stored
from benchmarks.loading.crowd import (
    Presser,
    Tally,
    at_a_pace,
    flat_out,
    hammer_hint,
    hammer_long_jobs,
    one_at_a_time,
)
from bot.play.app import App
from bot.play.contests.series import PUZZLES
from bot.render import CARD_STYLES, THEMES, board_png
from bot.store import players as settings
from bot.store.database import Database, open_database
from engine import GAMES, Game
from engine.game import MAX_MOVES
from engine.scene import Scene
from support.loopback.player import Player
from support.loopback.process import BotProcess, until
from support.loopback.server import Discord, Exchange

PARTS = (
    "new",
    "daily",
    "single",
    "paced",
    "stored",
    "long",
    "hammer",
    "endurance",
    "overload",
    "mixed",
    "longest",
    "jobs",
)
PLAYERS, FLAT_OUT_PLAYERS, STORED_GAMES, LONG_MOVES = 100, 50, 10_000, 2_000
MEMORY_CAP_MB = 2_000
_HEADINGS = "boards/s  median     99%     max  ≤250 ms  hints (median, guessed)  busy  failed  late"


def megabytes(pid: int, kind: str = "VmRSS") -> float:
    found = re.search(rf"{kind}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def memory(bot: BotProcess, kind: str = "VmRSS") -> str:
    own, worker = megabytes(bot.process.pid, kind), sum(megabytes(pid, kind) for pid in bot.children())
    if own + worker > MEMORY_CAP_MB:
        raise SystemExit(f"Stopped: the bot uses more than {MEMORY_CAP_MB} MB.")
    return f"bot {own:.1f} MB + worker {worker:.1f} MB = {own + worker:.1f} MB"


def cpu_of_others(*bots: BotProcess) -> float:
    """CPU seconds that the machine has spent on anything but the benchmark and its bots."""
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    ours = [os.getpid(), *(pid for bot in bots for pid in (bot.process.pid, *bot.children()))]
    fields = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in ours)
    spent = sum(int(ticks) for f in fields for ticks in f[11:15])  # with the children that have ended
    return (user + nice + system - spent) / os.sysconf("SC_CLK_TCK")


def report(name: str, tally: Tally) -> None:
    moves = sorted(1000 * seconds for seconds in tally.moves) or [math.inf]
    quick = sum(millis <= 250 for millis in moves) / len(moves)
    hints = (
        f"{len(tally.hints)} ({1000 * median(tally.hints):.0f} ms, {tally.guessed})" if tally.hints else ""
    )
    print(
        f"{name:34}{tally.boards / tally.seconds:8.1f}{median(moves):8.1f}"
        f"{moves[math.ceil(0.99 * len(moves)) - 1]:8.1f}{moves[-1]:8.1f}{quick:9.1%}{hints:>25}"
        f"{tally.busy:6}{tally.failed:8}{tally.late:6}",
        flush=True,
    )


async def _arrive(player: Player) -> Presser:
    """Half play Harp, and half Big Harp."""
    return Presser(player, await player.command("play", game=("harp", "big-harp")[player.id % 2]))


def _has_file(exchange: Exchange) -> bool:
    return any(reply["attachments"] for reply in exchange.replies)


class Bench:
    def __init__(
        self, bot: BotProcess, bare: BotProcess, database: Database, args: argparse.Namespace
    ) -> None:
        self.bot, self.bare, self.database, self.args = bot, bare, database, args
        self._ids = itertools.count(1)
        self._capacity = 0.0

    async def crowd(self, size: int, bot: BotProcess | None = None) -> list[Presser]:
        return [await _arrive(Player((bot or self.bot).discord, next(self._ids))) for _ in range(size)]

    async def new(self) -> None:
        """The first minute of an installation: no database, no compiled solver, and everybody at once."""
        folder = self.bot.folder / "new"
        async with (
            Discord(checking=False) as discord,
            BotProcess(discord, folder, NUMBA_CACHE_DIR=str(folder)) as bot,
        ):
            await bot.start()
            players, start = [Player(discord, next(self._ids)) for _ in range(PLAYERS)], time.perf_counter()
            crowd = await asyncio.gather(*map(_arrive, players))
            print(f"  {PLAYERS} games begun at once are all shown after {time.perf_counter() - start:.1f} s")
            report(f"{PLAYERS} players, first minute", await at_a_pace(crowd, 60))
            print(f"  peak memory: {memory(bot, 'VmHWM')}")

    async def daily(self) -> None:
        """The wait of a new installation's first player, who asks for the daily at once."""
        folder = self.bot.folder / "daily"
        async with Discord() as discord, BotProcess(discord, folder, NUMBA_CACHE_DIR=str(folder)) as bot:
            await bot.start()
            start, exchange = time.monotonic(), await Player(discord, 1).send_command("daily")
            await until(partial(_has_file, exchange), 300)
            print(f"  the first daily is shown after {time.monotonic() - start:.1f} s")

    async def single(self) -> None:
        """The two bots take turns, so that both meet the same machine."""
        ours, bares = await self.crowd(20), await self.crowd(1, self.bare)
        real, bare = Tally(), Tally()
        for presser in ours:
            await one_at_a_time(presser, 30, real)
            await one_at_a_time(bares[0], 30, bare)
        for name, tally in (("one press at a time, bare bot", bare), ("one press at a time", real)):
            tally.seconds = sum(tally.moves)
            report(name, tally)
        print(f"  one press takes {median(real.moves) / median(bare.moves):.1f} times the bare bot's time")

    async def paced(self) -> None:
        seconds = self.args.seconds
        report(
            f"{PLAYERS} players, bare bot", await at_a_pace(await self.crowd(PLAYERS, self.bare), seconds / 3)
        )
        report(f"{PLAYERS} players", await at_a_pace(await self.crowd(PLAYERS), seconds))

    async def stored(self) -> None:
        await stored.add_won_games(self.database, 9 * STORED_GAMES)
        name = f"{PLAYERS} players, {10 * STORED_GAMES:,} games"
        report(name, await at_a_pace(await self.crowd(PLAYERS), self.args.seconds))
        if self.bot.database.exists():
            print(f"  the database takes {self.bot.database.stat().st_size / 2**20:.0f} MB")

    async def long(self) -> None:
        players = [Player(self.bot.discord, next(self._ids)) for _ in range(PLAYERS)]
        await stored.add_long_games(self.database, [player.id for player in players], LONG_MOVES)
        crowd = [Presser(player, await player.command("board"), gives_up=False) for player in players]
        report(f"{PLAYERS} players, {LONG_MOVES:,} moves each", await at_a_pace(crowd, self.args.seconds))

    async def longest(self) -> None:
        """The longest game that is allowed, through all that reads a whole game."""
        player = Player(self.bot.discord, next(self._ids))
        (game,) = await stored.add_lost_games(self.database, player.id, 1, MAX_MOVES)
        board, pids = await player.command("play"), (self.bot.process.pid, *self.bot.workers())
        for pid in pids:
            Path(f"/proc/{pid}/clear_refs").write_text("5")  # forgets the peak so far
        before = sum(map(megabytes, pids))
        for action in ("review", "export", "replay"):
            exchange, start = await player.send_press(board, f"h1:{action}:{game}:0"), time.monotonic()
            await until(partial(_has_file, exchange), 300)
            peak = sum(megabytes(pid, "VmHWM") for pid in pids)
            print(f"  longest game, {action}: {time.monotonic() - start:.1f} s, {peak - before:.0f} MB more")

    async def hammer(self) -> None:
        pest, *crowd = await self.crowd(PLAYERS + 1)
        others, own = await asyncio.gather(
            at_a_pace(crowd, self.args.seconds), hammer_hint(pest, self.args.seconds, 20)
        )
        report(f"{PLAYERS} players beside a hammerer", others)
        report("  the hammerer, 20 hints a second", own)

    async def endurance(self) -> None:
        report("flat out, bare bot", await flat_out(await self.crowd(FLAT_OUT_PLAYERS, self.bare), 3000, 10))
        print(f"  bare bot {megabytes(self.bare.process.pid):.1f} MB")
        crowd, total = await self.crowd(FLAT_OUT_PLAYERS), Tally()
        print(f"  before: {memory(self.bot)}")
        while total.boards < self.args.presses and (left := self.args.limit - total.seconds) > 0:
            part = await flat_out(crowd, min(5_000, self.args.presses - total.boards), left)
            total = Tally(**{name: value + getattr(part, name) for name, value in vars(total).items()})
            print(f"  after {total.boards:,} presses: {memory(self.bot)}", flush=True)
        report("flat out", total)
        self._capacity = total.boards / total.seconds

    async def overload(self) -> None:
        """Twice as many presses as the bot answered flat out."""
        size = round(4 * (self._capacity or 200))
        report(f"overload, {size} players", await at_a_pace(await self.crowd(size), self.args.seconds / 2))

    async def mixed(self) -> None:
        """Every game, theme and deck at once, which is the most that the sprite caches can be asked for."""
        crowd = []
        looks = itertools.cycle(itertools.product(THEMES, CARD_STYLES))
        for _, game, (theme, deck) in zip(range(PLAYERS), itertools.cycle(GAMES), looks, strict=False):
            player = Player(self.bot.discord, next(self._ids))
            await settings.save(self.database, player.id, theme=theme, deck=deck)
            crowd.append(Presser(player, await player.command("play", game=game)))
        report(f"{PLAYERS} players, all games and looks", await at_a_pace(crowd, 4 * self.args.seconds))
        print(f"  {memory(self.bot)}")

    async def jobs(self) -> None:
        """It ends by stopping the bot, in the middle of the hammering."""
        pest, *crowd = await self.crowd(51)
        ended, seconds = (
            await stored.add_lost_games(self.database, pest.player.id, 1000),
            2 * self.args.seconds,
        )
        others, served = await asyncio.gather(
            at_a_pace(crowd, seconds), hammer_long_jobs(pest, ended, seconds, 10)
        )
        report("50 players beside long jobs", others)
        presses = others.moves + others.hints
        print(
            f"  with their hints, {sum(s <= 0.25 for s in presses) / len(presses):.1%} within 250 ms; the "
            f"hammerer got {dict(served)}"
        )
        print(f"peak memory: {memory(self.bot, 'VmHWM')}")
        hammering = asyncio.create_task(hammer_long_jobs(pest, ended, 10, 10))
        await asyncio.sleep(3)
        start, status = time.monotonic(), await self.bot.stop()
        print(f"  SIGTERM ended the process in {time.monotonic() - start:.1f} s, with status {status}")
        hammering.cancel()
        await self.bot.start()


async def prepare(database: Database) -> None:
    """The solver is compiled and, as on any day but the first, the coming puzzles and deals are made."""
    app = await App.open(database)
    try:
        await app.dailies.prepare_ahead([PUZZLES])
        await stored.add_spare_puzzles(database)
        await stored.add_dailies(database)
    finally:
        await app.close()
    await stored.add_won_games(database, STORED_GAMES)


async def measure(folder: Path, parts: Sequence[str], args: argparse.Namespace) -> None:
    target = args.database or str(folder / "harp.db")
    async with (
        Discord(checking=False) as discord,
        Discord(checking=False) as other,
        BotProcess(discord, folder, HARP_DATABASE=target) as bot,
        BotProcess(other, folder / "bare", "benchmarks.loading.bare_bot") as bare,
    ):
        (bare.folder / "board.png").write_bytes(board_png(Scene(Game.new(number=1).view)))
        database = await open_database(target)
        try:
            await prepare(database)
            await asyncio.gather(bot.start(), bare.start())
            await asyncio.sleep(3)  # for the worker to load
            # A long collection in this process would be timed as the bot's delay.
            gc.freeze()
            print(f"{os.cpu_count()} cores. Moves in ms.\n{'':34}{_HEADINGS}")
            bench = Bench(bot, bare, database, args)
            for part in parts:
                start, others = time.monotonic(), cpu_of_others(bot, bare)
                await getattr(bench, part)()
                cores = (cpu_of_others(bot, bare) - others) / (time.monotonic() - start)
                print(f"  (other programs used {max(cores, 0):.1f} cores)", flush=True)
            if parts[-1] != "jobs":
                print(f"peak memory: {memory(bot, 'VmHWM')}")
        finally:
            await database.close()
        for line in [line for line in bot.log.splitlines() if " INFO " not in line][:10]:
            print(f"log: {line}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument("--seconds", type=float, default=25, help="the length of each paced part")
    parser.add_argument("--presses", type=int, default=50_000, help="presses in the endurance part")
    parser.add_argument("--limit", type=float, default=900, help="most seconds for the endurance part")
    parser.add_argument("--database", help="the URL of an empty PostgreSQL database, in place of SQLite")
    args, start = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), args.only, args))
    print(f"{time.monotonic() - start:.0f} s in all")


if __name__ == "__main__":
    main()
