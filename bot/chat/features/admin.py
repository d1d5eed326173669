"""/server: what an admin can set."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.chat.features.announcer import fault_text, may_attach, post_page
from bot.chat.features.options import game_named, slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.messages.markup import name_text, stacked
from bot.play.contests.days import moment
from bot.play.errors import RefusedError
from bot.play.people.servers import Server
from engine import GAMES
from engine.wording import say

server = app_commands.Group(
    name="server",
    description=say("slash.server"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)


def _managed(call: Call) -> int:
    """Checked here too, since a server can hand the command to anyone."""
    if not call.server or not call.interaction.permissions.manage_guild:
        raise RefusedError("refused.not-admin")
    return call.server


@slash("show", server)
async def show_settings(call: Call) -> None:
    settings = await call.app.servers.get(_managed(call))
    game, channel = GAMES[await call.app.servers.featured(call.server)], settings.channel
    fault = settings.fault and f"⚠️ {fault_text(settings)}"
    await call.reply.note(
        stacked(
            say("server.featured", game=game),
            say("server.channel" if channel else "server.no-channel", channel=channel),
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
    return say(key, role=settings.role)


@slash("game", server)
async def feature(call: Call, game: str) -> None:
    await call.app.servers.feature(_managed(call), game_named(game).id)
    await call.reply.note(say("server.featured", game=game_named(game)))


@slash("announce", server)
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
    post, due = await call.app.ritual.preview(settings)
    await call.reply.note(say("server.first-post", channel=channel.id, when=moment(due)))
    page = await call.draw(post_page, post, picture=may_attach(call.interaction.client, settings))
    await call.reply.send(replace(page, role=None), private=True)


@slash("hide", server)
async def hide(call: Call, player: discord.User, hidden: bool = True) -> None:
    await call.app.members.hide(_managed(call), player.id, hidden)
    await call.reply.note(
        say("server.hidden" if hidden else "server.shown", name=name_text(player.display_name))
    )


COMMANDS: Commands = (server,)
