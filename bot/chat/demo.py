"""A small simulated server with the real bot in it, which simcord shows as a web page on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial

import discord
import simcord
from simcord.preview import Preview

from bot.chat.chores import Chore, repeat, schedule
from bot.chat.client import HarpBot
from bot.chat.features.welcome import say_hello
from bot.play.app import App
from bot.tasks import in_background

_CHORE_SECONDS = 3  # a visitor will not wait as long as a server does
_PATIENCE_SECONDS = 300  # for one press, which may have to wait for the solver to compile


@asynccontextmanager
async def demo_page(app: App) -> AsyncIterator[str]:
    """Serve the page, and give its address. Whoever has that can press its buttons."""
    # simcord waits for every task that the bot starts, so those that never end are started from here.
    app.searcher.warm_up()
    bot = HarpBot(app, shard_count=1, background=False)
    async with simcord.run(bot, settle_timeout=_PATIENCE_SECONDS, check_errors=False) as env:
        await _catch_up_with_the_clock(env)
        server = env.create_guild("Card table")
        channel = server.create_text_channel("solitaire")
        managers = server.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
        )
        visitor = server.add_member(env.create_user("You"), roles=[managers])
        friend = server.add_member(env.create_user("Friend"))
        await env.settle()
        with env.time_context():
            joined = bot.get_guild(server.id)
            assert joined
            await say_hello(app, joined, joined.text_channels[0])

        async with env.preview(channel, viewers=[visitor, friend], layout="channel") as preview:
            with env.time_context():
                chores = [
                    in_background(repeat(_CHORE_SECONDS, [partial(_shown, env, preview, some)]))
                    for _, some in schedule(bot, app, bot.note_servers)
                ]
            try:
                yield preview.url
            finally:
                for task in chores:
                    task.cancel()
                await asyncio.gather(*chores, return_exceptions=True)


async def _shown(env: simcord.Env, preview: Preview, chores: list[Chore]) -> None:
    """Do the chores, and bring the page up to date if a message was sent meanwhile."""
    for chore in chores:
        requests_before = len(env.http_requests)
        await chore()
        if any("/channels/" in request.path for request in env.http_requests[requests_before:]):
            with suppress(simcord.SetupError):  # a press is being answered, which does the same
                await _catch_up_with_the_clock(env)
                await preview.refresh()


async def _catch_up_with_the_clock(env: simcord.Env) -> None:
    """The simulation's own clock stands still, and begins on a fixed date."""
    await env.advance_time(max((datetime.now(UTC) - env.now()).total_seconds(), 0))
