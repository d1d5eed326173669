"""Saying hello to a new server, and the one form that sets it up."""

import asyncio
import logging
from typing import Any

import discord

from bot.chat.board import puzzle_button
from bot.chat.calls import Call, Routes
from bot.chat.controls import Button, button_id
from bot.chat.features.posts import may_post_in
from bot.chat.features.server import managed_server, settings_page, zone_question
from bot.chat.limits import BOX_LABEL_SIZE, clipped
from bot.chat.options import series_named
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS
from bot.play import RefusedError
from bot.play.app import App
from bot.play.contests.series import PUZZLES, SERIES
from bot.play.searcher import has_coach
from bot.present.zones import zone_chosen
from engine.games import SHORT_GAME, search_games
from engine.wording import in_language, say

log = logging.getLogger(__name__)

_ZONE_SIZE = 100  # characters


async def say_hello(app: App, guild: discord.Guild, channel: discord.TextChannel | None) -> None:
    """Once for each server, and only if the bot may write in this channel."""
    if not (channel and may_post_in(channel) and await app.servers.claim_welcome(guild.id)):
        return
    with in_language(await app.servers.language_of(guild.id, guild.preferred_locale)):
        buttons = [puzzle_button(), Button(say("welcome.set-up"), button_id("set-up"))]
        try:
            await channel.send(**Page(say("welcome.text"), [buttons]).as_new())
        except NETWORK_ERRORS as error:
            log.info("Discord did not take the welcome in server %d: %s", guild.id, error)


async def open_form(call: Call) -> None:
    server = await call.app.servers.get(managed_server(call))
    series = [SERIES[rules.id] for rules in search_games("") if has_coach(rules)]
    chosen = server.game or SHORT_GAME
    games = [
        discord.SelectOption(label=say(one.phrase), value=one.key, default=one.key == chosen)
        for one in (*series, PUZZLES)
    ]
    fields: dict[str, discord.ui.Item[Any]] = {
        "welcome.zone": discord.ui.TextInput(
            custom_id="zone", default=server.zone or None, max_length=_ZONE_SIZE, required=False
        ),
        "welcome.channel": discord.ui.ChannelSelect(
            custom_id="channel",
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
            default_values=[discord.Object(server.channel)] if server.channel else [],
            min_values=0,
            required=False,
        ),
        "welcome.game": discord.ui.Select(custom_id="game", options=games),
    }
    form = discord.ui.Modal(title=say("welcome.set-up"), custom_id=button_id("set-up-sent"))
    for label, field in fields.items():
        form.add_item(discord.ui.Label(text=clipped(say(label), BOX_LABEL_SIZE), component=field))
    await call.reply.show_form(form)


async def set_up(call: Call, zone: str, channel_id: str, game: str) -> None:
    """What is left empty stays as it is."""
    server = managed_server(call)
    series = series_named(game)
    guild = call.interaction.guild
    channel = guild.get_channel(int(channel_id)) if guild and channel_id.isdecimal() else None
    if channel_id and not (isinstance(channel, discord.TextChannel) and may_post_in(channel)):
        raise RefusedError("refused.cannot-post")

    chosen = await asyncio.to_thread(zone_chosen, zone, call.app.clock())
    await call.app.servers.set_time(server, chosen, None)
    await call.app.servers.feature(server, series.key)
    if channel:
        await call.app.servers.announce_in(server, channel.id, call.player)
    await call.reply.send(await settings_page(call), private=True)
    if zone.strip() and not chosen:
        await call.reply.send(await zone_question(call, zone), private=True)


ROUTES: Routes = {"set-up": open_form, "set-up-sent": set_up}
