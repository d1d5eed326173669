"""/server: what an admin can set."""

import discord
from discord import app_commands

from bot.chat import options
from bot.chat.call import Call, Commands, answered
from bot.play.errors import RefusedError
from engine import GAMES, find_game

server = app_commands.Group(
    name="server",
    description="This server's featured game, announcements and leaderboard",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)


def _managed(call: Call) -> int:
    """Checked here too, since a server can hand the command to anyone."""
    if not call.server or not call.interaction.permissions.manage_guild:
        raise RefusedError("This needs the Manage Server permission.")
    return call.server


@server.command(description="Show this server's settings")
@answered
async def show(call: Call) -> None:
    settings = await call.app.servers.get(_managed(call))
    lines = [
        f"Featured game: **{GAMES[await call.app.servers.featured(call.server)].name}**",
        f"Announcements: {f'<#{settings.channel}>' if settings.channel else 'off'}",
    ]
    await call.reply.note("\n".join([*lines, f"⚠️ {settings.fault}"] if settings.fault else lines))


@server.command(name="game", description="Choose the default game of /daily and /leaderboard")
@app_commands.describe(game=options.GAME_HELP)
@app_commands.autocomplete(game=options.games)
@answered
async def feature(call: Call, game: str) -> None:
    await call.app.servers.feature(_managed(call), find_game(game).id)
    await call.reply.note(f"This server now features **{find_game(game).name}**.")


@server.command(description="Post each day's opening and podium in a channel")
@app_commands.describe(channel="Leave it out to stop the announcements")
@answered
async def announce(call: Call, channel: discord.TextChannel | None = None) -> None:
    managed = _managed(call)
    if channel:
        allowed = channel.permissions_for(channel.guild.me)
        if not (allowed.view_channel and allowed.send_messages):
            raise RefusedError(
                "The bot needs View Channel and Send Messages in that channel. Nothing was changed."
            )
    await call.app.servers.announce_in(managed, channel.id if channel else None, call.player)
    await call.reply.note(f"Announcements go to {channel.mention}." if channel else "Announcements are off.")


@server.command(description="Hide a player from this server's leaderboard, or show them again")
@app_commands.describe(player="Who", hidden="False shows them again")
@answered
async def hide(call: Call, player: discord.User, hidden: bool = True) -> None:
    await call.app.standings.hide(_managed(call), player.id, hidden)
    await call.reply.note(
        f"{player.mention} is {'hidden from' if hidden else 'allowed on'} this server's leaderboard."
    )


COMMANDS: Commands = (server,)
