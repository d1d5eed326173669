"""The Discord client: it registers the commands, takes the interactions and starts the chores."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot import render
from bot.chat.answering import answer
from bot.chat.calls import Call, Commands, Routes, Services
from bot.chat.chores import repeat, schedule
from bot.chat.clock import CheckedClock
from bot.chat.features import (
    account,
    challenge,
    champions,
    dailies,
    ended,
    leaderboard,
    listing,
    open_challenge,
    playing,
    puzzles,
    reviewing,
    rules,
    server,
    starting,
    stats,
    welcome,
)
from bot.chat.portal import invite_link, learn_command_ids, register_commands
from bot.chat.reply import Interaction
from bot.chat.routing import dispatch
from bot.chat.shards import serves
from bot.play import RefusedError, StoreError
from bot.play.app import App
from bot.tasks import in_background
from engine.wording import bundle_of, languages, say

_FEATURES = (
    starting,
    rules,
    playing,
    ended,
    reviewing,
    dailies,
    puzzles,
    leaderboard,
    listing,
    stats,
    challenge,
    open_challenge,
    champions,
    account,
    server,
    welcome,
)
COMMANDS: Commands = tuple(command for feature in _FEATURES for command in getattr(feature, "COMMANDS", ()))
ROUTES: Routes = {
    action: route for feature in _FEATURES for action, route in getattr(feature, "ROUTES", {}).items()
}
_REGISTERING_SECONDS = 5
_RELEARNING_SECONDS = 600  # the process that registers the commands may start later than this one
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
        self,
        app: App,
        *,
        shard_ids: list[int] | None = None,
        shard_count: int | None = None,
        background: bool = True,
        clock: CheckedClock | None = None,
    ) -> None:
        """Without `background`, no chore runs and the solver starts at its first use.

        The `clock` is told Discord's time.
        """
        sharding: dict[str, Any] = {"shard_ids": shard_ids, "shard_count": shard_count}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=clock.trace if clock else None,  # type: ignore[arg-type]
            **sharding,
        )
        self.services = Services(app, ROUTES)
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
        self._clock = clock
        self._chores: list[asyncio.Task[None]] = []

    async def setup_hook(self) -> None:
        for language in languages():  # now, so that no press waits for one to be read
            bundle_of(language)
        if not self.shard_ids or 0 in self.shard_ids:
            # The library's retries take longer than players should wait, so they go on beside the serving.
            self._chores.append(in_background(register_commands(self.tree)))
            await asyncio.wait(self._chores, timeout=_REGISTERING_SECONDS)
        else:
            self._chores.append(
                in_background(repeat(_RELEARNING_SECONDS, [partial(learn_command_ids, self)]))
            )
        if self._background:
            self.services.app.searcher.warm_up()
            await asyncio.to_thread(render.warm_up)  # before the gateway, so that no press competes with it
            rounds = schedule(self, self.services.app, self.note_servers)
            rounds.append((60, [self._ask_the_time]))
            self._chores += [in_background(repeat(seconds, chores)) for seconds, chores in rounds]

    async def _ask_the_time(self) -> None:
        """After the machine has slept, our note of Discord's time is what is wrong. An answer renews it."""
        if self._clock and self._clock.contradicted:
            await self.application_info()

    async def on_interaction(self, interaction: Interaction) -> None:
        # Not dynamic items: the library leaves a press unanswered once its button has left the message.
        if interaction.type in _PRESSES:
            await answer(interaction, dispatch)

    async def on_ready(self) -> None:
        with suppress(StoreError):  # a chore tries again
            await self.note_servers()

    async def note_servers(self) -> None:
        """Note which servers of our shards have the bot, and which have removed it."""
        if self.application_id and self.is_ready() and not self.services.admission.draining:
            await self.services.app.servers.note_membership(
                self.application_id, {guild.id for guild in self.guilds}, partial(serves, self)
            )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_ready()
        with suppress(StoreError):
            await welcome.say_hello(self.services.app, guild, guild.system_channel)

    async def on_guild_remove(self, _: discord.Guild) -> None:
        await self.on_ready()

    async def close(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        await super().close()
        for pool in (self.services.drawing_threads, self.services.slow_thread):
            pool.shutdown(wait=False, cancel_futures=True)
