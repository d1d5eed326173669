"""/server, and the one post a day in the channel that it names."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.board import daily_button, scene_page
from bot.chat.calls import Call, Commands
from bot.chat.controls import GREY, Button, button_id
from bot.chat.features.standings import entry_name
from bot.chat.limits import TEXT_SIZE
from bot.chat.markup import name_text, stacked
from bot.chat.options import game_named, language_name, slash, worded
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, NO_UPLOADS, NOT_ALLOWED, may_pass, nonce_of
from bot.chat.rows import rows_of
from bot.play import RefusedError
from bot.play.announcements import Leaders, Post
from bot.play.app import App
from bot.play.calendar import ONE_DAY, dated, moment
from bot.play.contests.series import PUZZLES
from bot.play.contests.standings import Solvers
from bot.play.players import Preferences
from bot.play.servers import Server
from bot.present.results import score_text, stars_text
from bot.present.scenes import piles_text
from engine import GAMES
from engine.wording import Phrase, english, in_language, languages, say

log = logging.getLogger(__name__)

_LEADERS = 3


async def announce(client: discord.Client, app: App) -> None:
    """Send each post that is due."""

    def can_post_in(server: int) -> bool:
        # During an outage, and for a moment after a new login, a server's language is not known.
        guild = client.get_guild(server)
        return serves(client, server) and not (guild and guild.unavailable)

    async for post in app.announcements.posts(can_post_in):
        server = post.server
        guild = client.get_guild(post.server.id)
        try:
            with in_language(await app.servers.language_of(server.id, guild and guild.preferred_locale)):
                await _send(client, post)
        except NETWORK_ERRORS as error:
            if may_pass(error):
                log.warning("The post for server %d will be tried again: %s", server.id, error)
                continue
            await app.announcements.posted(post)
            fault = {403: "barred", 404: "gone"}.get(getattr(error, "status", 0), "blocked")
            await _tell_admin(client, app, server, fault)
        else:
            await app.announcements.posted(post)
            await app.servers.set_fault(server, "")


def serves(client: discord.Client, server: int) -> bool:
    """Whether this process has the server's shard. Direct messages are server 0."""
    shards = getattr(client, "shard_ids", None)
    return shards is None or (server >> 22) % (client.shard_count or 1) in shards


async def _send(client: discord.Client, post: Post) -> None:
    server = post.server
    channel = client.get_partial_messageable(server.channel or 0)
    nonce = nonce_of(server.id, post.day)
    if may_attach(client, server):
        try:
            await channel.send(**(await asyncio.to_thread(post_page, post)).as_new(), nonce=nonce)
            return
        except discord.HTTPException as error:
            if error.code not in (NO_UPLOADS, *NOT_ALLOWED):
                raise
    await channel.send(**post_page(post, picture=False).as_new(), nonce=nonce)


def may_attach(client: discord.Client, server: Server) -> bool:
    channel = client.get_channel(server.channel or 0)
    return (
        not isinstance(channel, discord.TextChannel) or channel.permissions_for(channel.guild.me).attach_files
    )


def post_page(post: Post, *, picture: bool = True) -> Page:
    """With as many of yesterday's solvers as fit."""
    role = post.server.role
    room = TEXT_SIZE - (0 if picture else len(piles_text(post.puzzle)) + 1)

    def text(names: int) -> str:
        return stacked(
            say("post.opening", day=dated(post.day), n=post.puzzle.par) + (f" <@&{role}>" if role else ""),
            say("post.solvers") if post.solvers else "",
            *(_solvers_text(solvers, names) for solvers in post.solvers),
            *(_leaders_text("post.yesterday", leaders, names) for leaders in post.yesterday),
            *(_leaders_text("post.week", leaders, names) for leaders in post.week),
            say("post.streak", n=post.streak) if post.streak else "",
        )

    most = max((len(solvers.names) for solvers in post.solvers), default=0) + _LEADERS
    fitting = next((found for found in map(text, range(most, 0, -1)) if len(found) <= room), text(1))
    buttons = [
        daily_button("post.play", PUZZLES, post.day),
        daily_button("post.daily", post.featured, post.day)._replace(style=GREY),
    ]
    if post.has_solution:
        buttons.append(Button(say("post.solution"), button_id("solve", post.day - ONE_DAY, 0)))
    return replace(
        scene_page(post.puzzle, Preferences(text_board=not picture), fitting, rows_of(buttons)), role=role
    )


def _some(names: list[str], number: int) -> tuple[str, ...]:
    return (*names, say("post.others", n=number - len(names))) if number > len(names) else tuple(names)


def _solvers_text(solvers: Solvers, most: int) -> str:
    names = [name_text(name) if name else say("leaderboard.somebody") for name in solvers.names[:most]]
    return say("post.starred", stars=stars_text(solvers.stars), names=_some(names, solvers.number))


def _leaders_text(key: str, leaders: Leaders, most: int) -> str:
    named = leaders.entries[: min(most, _LEADERS)]
    names = _some([entry_name(entry) for entry in named], leaders.number)
    return say(
        key, series=leaders.series, names=names, score=score_text(leaders.series, named[0].score.points)
    )


def _fault(server: Server) -> Phrase:
    return Phrase("post.fault", cause=Phrase(f"post.fault-{server.fault}", channel=str(server.channel)))


async def _tell_admin(client: discord.Client, app: App, server: Server, fault: str) -> None:
    if await app.servers.set_fault(server, fault):
        told = _fault(replace(server, fault=fault))
        guild = client.get_guild(server.id)
        log.warning("Server %d: %s", server.id, english(told))
        if server.admin:
            with in_language((await app.players.get(server.admin)).effective_language):
                text = say("list.named", name=name_text(guild.name) if guild else str(server.id), text=told)
            with suppress(*NETWORK_ERRORS):  # closed DMs: /server show has it too
                await (await client.create_dm(discord.Object(server.admin))).send(**Page(text).as_new())


_GROUP = app_commands.Group(
    name=worded("name.server"),
    description=worded("slash.server"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)


def _managed(call: Call) -> int:
    """Checked here too, since a server can hand the command to anyone."""
    if not call.server or not call.interaction.permissions.manage_guild:
        raise RefusedError("refused.not-admin")
    return call.server


@slash("show", _GROUP)
async def show_settings(call: Call) -> None:
    settings = await call.app.servers.get(_managed(call))
    game = GAMES[await call.app.servers.featured(call.server)]
    channel = settings.channel
    fault = settings.fault and f"⚠️ {say(_fault(settings))}"
    await call.reply.note(
        stacked(
            say("server.featured", game=game),
            await _language_text(call),
            say("server.channel" if channel else "server.no-channel", channel=str(channel)),
            _role_text(call.interaction.guild, settings),
            fault,
        )
    )


def _role_text(guild: discord.Guild | None, settings: Server) -> str:
    if not settings.role:
        return ""
    key = "server.role"
    if guild and (channel := guild.get_channel(settings.channel or 0)) and guild.roles:
        if not (role := guild.get_role(settings.role)):
            key = "server.role-gone"
        elif not (role.mentionable or channel.permissions_for(guild.me).mention_everyone):
            key = "server.role-mute"
    return say(key, role=str(settings.role))


@slash("game", _GROUP)
async def feature(call: Call, game: str) -> None:
    await call.app.servers.feature(_managed(call), game_named(game).id)
    await call.reply.note(say("server.featured", game=game_named(game)))


@app_commands.choices(
    language=[app_commands.Choice(name=language_name(one), value=one) for one in languages()]
)
@slash("language", _GROUP)
async def choose_language(call: Call, language: str = "") -> None:
    await call.app.servers.choose_language(_managed(call), language)
    await call.reply.note(await _language_text(call))


async def _language_text(call: Call) -> str:
    async with call.publicly():
        name = say("language.name")
    return say("server.language", language=name)


@slash("announce", _GROUP)
async def announce_in(
    call: Call, channel: discord.TextChannel | None = None, role: discord.Role | None = None
) -> None:
    managed = _managed(call)
    if channel and not (
        (allowed := channel.permissions_for(channel.guild.me)).view_channel and allowed.send_messages
    ):
        raise RefusedError("refused.cannot-post")
    if role and not channel:
        raise RefusedError("refused.role-alone")
    if role and (role.is_default() or not (role.mentionable or allowed.mention_everyone)):
        raise RefusedError("refused.role")
    await call.app.servers.announce_in(
        managed, channel.id if channel else None, call.player, role.id if role else None
    )
    if not channel:
        return await call.reply.note(say("server.no-channel"))
    settings = await call.app.servers.get(managed)
    due = await call.app.announcements.next_post_at(settings)
    await call.reply.note(say("server.first-post", channel=str(channel.id), when=moment(due)))
    # On a new installation this waits for the first puzzle.
    post = await call.app.announcements.preview(settings)
    async with call.publicly():
        page = await call.draw(post_page, post, picture=may_attach(call.interaction.client, settings))
    await call.reply.send(replace(page, role=None), private=True)


@slash("hide", _GROUP)
async def hide(call: Call, player: discord.User, hidden: bool = True) -> None:
    await call.app.members.hide(_managed(call), player.id, hidden)
    await call.reply.note(
        say("server.hidden" if hidden else "server.shown", name=name_text(player.display_name))
    )


COMMANDS: Commands = (_GROUP,)
