"""The Discord client."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot import render
from bot.chat import account, admin, challenge, chores, daily, leaderboard, learning, playing, starting
from bot.chat.call import Call, Desk, Interaction, answer, dispatch
from bot.play.app import App
from bot.play.errors import RefusedError

log = logging.getLogger(__name__)

_COMMANDS = (
    *starting.COMMANDS, *daily.COMMANDS, *leaderboard.COMMANDS, *challenge.COMMANDS, *learning.COMMANDS,
    *account.COMMANDS, *admin.COMMANDS,
)  # fmt: skip
ACTIONS = (
    playing.ACTIONS | starting.ACTIONS | daily.ACTIONS | leaderboard.ACTIONS | challenge.ACTIONS
    | learning.ACTIONS | account.ACTIONS
)  # fmt: skip
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class _Tree(app_commands.CommandTree[Any]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """What fails before a command's own code runs."""

        async def explain(_: Call) -> None:
            if isinstance(error, app_commands.TransformerError):
                raise RefusedError("The bot cannot see the channel or player that you chose.")
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise RefusedError("That command has just changed. Reload Discord and try again.")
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
        self.desk = Desk(app)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for command in _COMMANDS:
            self.tree.add_command(command)
        self._background = background
        self._chores: list[asyncio.Task[None]] = []

    async def setup_hook(self) -> None:
        if not self.shard_ids or 0 in self.shard_ids:
            await self.tree.sync()
        if self._background:
            self.desk.drawing.submit(render.warm_up)
            self.desk.app.searcher.warm_up()
            self._chores = [
                asyncio.create_task(chores.repeat(*plan)) for plan in chores.schedule(self, self.desk.app)
            ]

    async def on_interaction(self, interaction: Interaction) -> None:
        # Not dynamic items: the library leaves a press unanswered once its button has left the message.
        if interaction.type in _PRESSES:
            await answer(interaction, lambda call: dispatch(call, ACTIONS))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.desk.app.servers.forget(guild.id)

    async def on_ready(self) -> None:
        """Forget the servers of our shards that removed the bot while it was down."""
        servers = self.desk.app.servers
        for server in await servers.ids():
            ours = self.shard_ids is None or (server >> 22) % (self.shard_count or 1) in self.shard_ids
            if ours and self.is_ready() and not self.get_guild(server):
                await servers.forget(server)

    async def drain(self, seconds: float) -> None:
        """Take no new interactions, and finish those in hand."""
        self.desk.draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self.desk.in_hand:
                    await asyncio.sleep(0.02)

    async def close(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await super().close()
        for pool in (self.desk.drawing, self.desk.slow):
            pool.shutdown(wait=False, cancel_futures=True)
