"""What the bot does without being asked. Every chore is safe to repeat, and to run in many processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.announcer import announce
from bot.chat.challenge import post_comparison
from bot.play.app import App
from bot.play.errors import RefusedError
from bot.store.database import StoreError

log = logging.getLogger(__name__)
Chore = Callable[[], Awaitable[None]]


async def _conclude_challenges(client: discord.Client, app: App) -> None:
    for comparison in await app.challenges.conclude_overdue():
        await post_comparison(client, comparison)  # if that fails, its Play button shows it


def schedule(client: discord.Client, app: App) -> list[tuple[float, list[Chore]]]:
    """Lists of chores, each with the seconds between its rounds. The lists run side by side."""
    return [
        (
            30,
            [app.sessions.close_overdue, partial(_conclude_challenges, client, app), app.players.drop_marks],
        ),
        (30, [partial(announce, client, app, "podium"), partial(announce, client, app, "opening")]),
        (300, [app.dailies.prepare_ahead]),
        (6 * 3600, [app.standings.drop_old_boards]),
    ]


async def repeat(seconds: float, chores: list[Chore]) -> None:
    while True:
        for chore in chores:
            try:
                await chore()
            except (StoreError, RefusedError) as error:
                log.error("Background work has to wait: %s", error)
            except Exception:
                log.exception("Background work failed, and will be tried again")
        await asyncio.sleep(seconds)
