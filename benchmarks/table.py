"""The real bot with its real search worker, and a player's phone, for benchmarks that press buttons."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.play.app import App
from bot.play.searcher import Urgency
from bot.store.database import open_database
from engine import coach
from support.phone import Phone, simulated


@asynccontextmanager
async def running_app() -> AsyncIterator[App]:
    with tempfile.TemporaryDirectory() as scratch:
        db = await open_database(str(Path(scratch) / "harp.db"))
        app = await App.open(db)
        try:
            await app.searcher.run(Urgency.PATIENT, coach.chances, [], 0)  # for the worker to load
            yield app
        finally:
            await app.close()
            await db.close()


@asynccontextmanager
async def a_phone(app: App) -> AsyncIterator[Phone]:
    async with simulated(app) as env:
        guild = env.create_guild()
        yield Phone(app, guild.add_member(env.create_user("player")), guild.create_text_channel("cards"))
