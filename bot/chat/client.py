"""The Discord client, and its chores. Every chore is safe to repeat, and to run in many processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot import render
from bot.chat.calls import Call, Commands, Lanes, Route, answer, dispatch
from bot.chat.features import account, challenge, dailies, ended, playing, server, standings, starting
from bot.chat.features.account import remind
from bot.chat.features.challenge import post_comparison
from bot.chat.features.server import announce, serves
from bot.chat.portal import invite_link, register_commands
from bot.chat.reply import NETWORK_ERRORS, Interaction
from bot.play import RefusedError, StoreError
from bot.play.app import App
from bot.play.contests.series import PUZZLES, SERIES
from engine.wording import bundle_of, languages, say, speaking

log = logging.getLogger(__name__)
_NO_SUCH_MEMBER = 10007
Chore = Callable[[], Awaitable[None]]


async def conclude_challenges(client: discord.Client, app: App) -> None:
    async for comparison in app.challenges.conclude_overdue():
        guild = getattr(client.get_channel(comparison.challenge.channel), "guild", None)
        own = (await app.players.get(comparison.challenge.challenger.id)).tongue
        with speaking(await app.servers.tongue(guild.id, guild.preferred_locale) if guild else own):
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
        (30, [app.saves.close_overdue, partial(conclude_challenges, client, app), app.privacy.drop_marks]),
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


_FEATURES = (starting, playing, ended, dailies, standings, challenge, account, server)
COMMANDS: Commands = tuple(command for feature in _FEATURES for command in getattr(feature, "COMMANDS", ()))
ROUTES: dict[str, Route] = {
    action: route for feature in _FEATURES for action, route in getattr(feature, "ROUTES", {}).items()
}
_REGISTERING_SECONDS = 5
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class _Tree(app_commands.CommandTree[Any]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """What fails before a command's own code runs."""

        async def explain(call: Call) -> None:
            if isinstance(error, app_commands.TransformerError):
                return await call.reply.note(
                    say("discord.no-member", link=invite_link(interaction.application_id))
                )
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise RefusedError("refused.command-changed")
            raise error

        if interaction.type is not discord.InteractionType.autocomplete:
            await answer(interaction, explain)


class HarpBot(discord.AutoShardedClient):
    def __init__(
        self, app: App, *, shard_ids: list[int] | None = None, shard_count: int | None = None,
        background: bool = True,
    ) -> None:  # fmt: skip
        """Without `background`, no chore runs and the solver starts at its first use."""
        sharding: dict[str, Any] = {"shard_ids": shard_ids, "shard_count": shard_count}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **sharding,
        )
        self.lanes = Lanes(app, ROUTES)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self._background = background
        self._chores: list[asyncio.Task[None]] = []

    async def setup_hook(self) -> None:
        for language in languages():  # now, so that no press waits for one to be read
            bundle_of(language)
        if not self.shard_ids or 0 in self.shard_ids:
            # The library's retries take longer than players should wait, so they go on beside the serving.
            self._chores.append(asyncio.create_task(register_commands(self.tree)))
            await asyncio.wait(self._chores, timeout=_REGISTERING_SECONDS)
        if self._background:
            self.lanes.app.searcher.warm_up()
            await asyncio.to_thread(render.warm_up)  # before the gateway, so that no press competes with it
            self._chores += [
                asyncio.create_task(repeat(*plan))
                for plan in schedule(self, self.lanes.app, self._note_servers)
            ]

    async def on_interaction(self, interaction: Interaction) -> None:
        # Not dynamic items: the library leaves a press unanswered once its button has left the message.
        if interaction.type in _PRESSES:
            await answer(interaction, dispatch)

    async def on_ready(self) -> None:
        with suppress(StoreError):  # a chore tries again
            await self._note_servers()

    async def _note_servers(self) -> None:
        """Note which servers of our shards have the bot, and which have removed it."""
        if self.application_id and self.is_ready() and not self.lanes.draining:
            await self.lanes.app.servers.note_membership(
                self.application_id, {guild.id for guild in self.guilds}, partial(serves, self)
            )

    async def on_guild_join(self, _: discord.Guild) -> None:
        await self.on_ready()

    async def on_guild_remove(self, _: discord.Guild) -> None:
        await self.on_ready()

    async def close(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await super().close()
        for pool in (self.lanes.drawing, self.lanes.slow):
            pool.shutdown(wait=False, cancel_futures=True)
