"""What the bot does unasked. Every chore is safe to repeat, and to run in many processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.features.account import remind
from bot.chat.features.challenge import conclude_challenges
from bot.chat.features.champions import NO_SUCH_MEMBER, crown, move_roles
from bot.chat.features.open_challenge import keep_challenges_alive
from bot.chat.features.posts import announce, keep_posts_alive
from bot.chat.reply import NETWORK_ERRORS
from bot.play import RefusedError, StoreError
from bot.play.app import App
from bot.play.contests.series import PUZZLES, SERIES

log = logging.getLogger(__name__)

_MEMBER_PACE_SECONDS = 0.25  # posts, edits and threads may take 45 of Discord's 50 requests a second

Chore = Callable[[], Awaitable[None]]


def schedule(
    client: discord.AutoShardedClient, app: App, note_servers: Chore
) -> list[tuple[float, list[Chore]]]:
    """Lists of chores, each with the seconds between its rounds. The lists run side by side."""
    # A server's language is known only once the gateway has told of that server.
    gateway = client.wait_until_ready
    running = partial(note_running, client, app)
    conclude = partial(conclude_challenges, client, app)
    make_puzzles = partial(app.dailies.prepare_ahead, [PUZZLES])
    make_deals = partial(app.dailies.prepare_ahead, SERIES.values())
    return [
        (30, [app.saves.close_overdue, app.privacy.drop_marks, gateway, conclude]),
        # What a restore has lost is settled before a post, which shows a streak and may have been sent.
        (
            30,
            [
                app.standings.keep_up,
                gateway,
                running,
                partial(crown, client, app),
                partial(announce, client, app),
            ],
        ),
        (10, [gateway, partial(keep_posts_alive, client, app)]),
        (20, [gateway, partial(keep_challenges_alive, client, app), partial(move_roles, client, app)]),
        (60, [make_puzzles, make_deals, app.puzzles.restock]),
        (30, [partial(remind, client, app)]),
        (300, [note_servers, partial(tidy_servers, client, app)]),
    ]


async def repeat(seconds: float, chores: list[Chore]) -> None:
    """Do the chores in their order for ever, with a pause after each round. A failure is only logged."""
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


async def note_running(client: discord.AutoShardedClient, app: App) -> None:
    """The bot counts as running only while players can reach it."""
    if not all(shard.is_closed() for shard in client.shards.values()):
        await app.outages.note_running()


async def tidy_servers(client: discord.Client, app: App) -> None:
    """Erase the servers that the bot has left, and take players off those that they have left."""

    async def is_member(server: int, player: int) -> bool:
        await asyncio.sleep(_MEMBER_PACE_SECONDS)
        try:
            await client.http.get_member(server, player)
        except discord.HTTPException as error:
            return error.code != NO_SUCH_MEMBER
        return True

    if client.application_id and client.is_ready():
        await app.servers.forget_departed(client.application_id)
        await app.members.check(client.application_id, is_member)
