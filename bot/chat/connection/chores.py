"""What the bot does without being asked. Every chore is safe to repeat, and to run in many processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.features.announcer import announce
from bot.chat.features.challenge import post_comparison
from bot.chat.features.reminders import remind
from bot.chat.interactions.reply import NETWORK_ERRORS
from bot.play.app import App
from bot.play.contests.series import PUZZLES, SERIES
from bot.play.errors import RefusedError, StoreError

log = logging.getLogger(__name__)
_NO_SUCH_MEMBER = 10007
Chore = Callable[[], Awaitable[None]]


async def conclude_challenges(client: discord.Client, app: App) -> None:
    async for comparison in app.challenges.conclude_overdue():
        await post_comparison(client, comparison, [rival.id for rival in comparison.results])


async def tidy_servers(client: discord.Client, app: App) -> None:
    async def is_there(server: int, player: int) -> bool:
        try:
            await client.http.get_member(server, player)
        except discord.HTTPException as error:
            return error.code != _NO_SUCH_MEMBER
        return True

    if client.application_id and client.is_ready():
        await app.servers.forget_departed(client.application_id)
        await app.members.check(client.application_id, is_there)


def schedule(client: discord.Client, app: App, note_servers: Chore) -> list[tuple[float, list[Chore]]]:
    """Lists of chores, each with the seconds between its rounds. The lists run side by side."""
    return [
        (30, [app.saves.close_overdue, partial(conclude_challenges, client, app), app.forgetting.drop_marks]),
        (30, [app.standings.keep_up, partial(announce, client, app)]),
        (
            60,
            [
                *(partial(app.dailies.prepare_ahead, some) for some in ([PUZZLES], SERIES.values())),
                app.puzzles.restock,
            ],
        ),
        (30, [partial(remind, client, app)]),
        (300, [note_servers, partial(tidy_servers, client, app)]),
    ]


async def repeat(seconds: float, chores: list[Chore]) -> None:
    while True:
        for chore in chores:
            try:
                await chore()
            except RefusedError:
                log.warning("Background work has to wait for the search worker.")
            except (StoreError, *NETWORK_ERRORS) as error:
                log.error("Background work has to wait: %s", error)
            except Exception:
                log.exception("Background work failed, and will be tried again")
        await asyncio.sleep(seconds)
