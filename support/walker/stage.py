"""The real client in this process, against the stand-in, with everything that goes wrong written down."""

import asyncio
import logging
import random
from collections import deque
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from unittest.mock import patch

import discord
import yarl

from bot import chance
from bot.chat.client import HarpBot
from bot.play.app import App
from bot.store.database import open_database
from support.loopback.payloads import Json
from support.loopback.server import TOKEN, Discord, Exchange
from support.walker.searcher import RepeatableSearcher

_PATIENCE_SECONDS = 180  # the first search may have to be compiled
_START = datetime(2026, 3, 1, 12, tzinfo=UTC)


class MovedClock:
    """A clock that stands still until it is told to move."""

    def __init__(self) -> None:
        self.millis = int(_START.timestamp() * 1000)

    def __call__(self) -> int:
        return self.millis

    @property
    def day(self) -> date:
        return datetime.fromtimestamp(self.millis // 1000, UTC).date()


class Stage(logging.Handler):
    """A running bot. `failures` has each logged error and refused request, with the presses before it."""

    def __init__(self, stand_in: Discord, bot: HarpBot, app: App, clock: MovedClock) -> None:
        super().__init__(logging.ERROR)
        self.discord = stand_in
        self.bot = bot
        self.app = app
        self.clock = clock
        self.presses = 0
        self.failures: list[str] = []
        self._trail: deque[str] = deque(maxlen=4)

    def emit(self, record: logging.LogRecord) -> None:
        self.fail(f"logged: {self.format(record)}")

    def fail(self, what: str) -> None:
        self.failures.append(f"press {self.presses}, after {' | '.join(self._trail)}\n{what}")

    async def answers(self, what: str, sending: Awaitable[Exchange]) -> list[Json]:
        """Send one interaction, and give all that the bot answered once it has finished with it."""
        self.presses += 1
        self._trail.append(what)
        self.clock.millis += 2000
        exchange = await sending
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await exchange.answered.wait()
            while self.bot.services.admission.answering:
                await asyncio.sleep(0.001)
        self.note_refused_requests()
        return exchange.replies

    def note_refused_requests(self) -> None:
        while self.discord.misfits:
            self.fail(f"outside Discord's limits: {self.discord.misfits.pop(0)}")


@asynccontextmanager
async def staged(folder: Path, seed: int) -> AsyncIterator[Stage]:
    """A new installation in `folder`. The same seed gives the same deals and ids."""
    async with AsyncExitStack() as stack:
        stand_in = await stack.enter_async_context(Discord(by_description=False))
        stand_in.deadline = _PATIENCE_SECONDS  # searches run on the event loop here
        address = f"127.0.0.1:{stand_in.port}"
        gateway = yarl.URL(f"ws://{address}/gateway")
        stack.enter_context(patch.object(discord.http.Route, "BASE", f"http://{address}/api"))
        stack.enter_context(patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway))
        stack.enter_context(patch.object(chance, "source", random.Random(seed)))

        database = await open_database(str(folder / "harp.db"))
        stack.push_async_callback(database.close)
        await database.execute("PRAGMA synchronous = OFF")
        clock = MovedClock()
        app = await App.open(database, clock=clock, searcher=RepeatableSearcher())

        bot = await stack.enter_async_context(HarpBot(app, shard_count=1, background=False))
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        stack.callback(connection.cancel)
        await bot.wait_until_ready()

        stage = Stage(stand_in, bot, app, clock)
        logging.getLogger().addHandler(stage)
        stack.callback(logging.getLogger().removeHandler, stage)
        yield stage
