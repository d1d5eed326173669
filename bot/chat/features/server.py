"""/server: what an admin can set, and see."""

import asyncio
from dataclasses import replace
from datetime import date

import discord
from discord import app_commands

from bot.chat.answering import suggesting
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import GREEN, RED, Button, Menu, Option, Row, UnknownButtonError, button_id
from bot.chat.features.champions import fault_of
from bot.chat.features.posts import fault_phrase, may_attach, may_post_in, send_post
from bot.chat.limits import MENU_SIZE
from bot.chat.markup import name_text, plain, stacked
from bot.chat.options import language_name, series_named, slash, worded
from bot.chat.pages import Page
from bot.chat.post_page import post_page
from bot.chat.reply import Interaction
from bot.play import RefusedError
from bot.play.calendar import ONE_DAY, moment
from bot.play.champions import MOST_ROLE_HOLDERS
from bot.play.posts import is_resting
from bot.play.servers import Activity, Server
from bot.present.leaderboards import names_phrase
from bot.present.zones import clock_text, suggestions, zone_chosen
from bot.zones import zone_title
from engine.errors import quoted
from engine.wording import Phrase, languages, say

_MOST_HIDDEN = 30  # players that /server show names
_ZONES_ASKED_ABOUT = 10

_GROUP = app_commands.Group(
    name=worded("name.server"),
    description=worded("slash.server"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)


def managed_server(call: Call) -> int:
    """Checked here too, since a server can hand the command to anyone."""
    if not call.server or not call.interaction.permissions.manage_guild:
        raise RefusedError("refused.not-admin")
    return call.server


@slash("show", _GROUP)
async def show_settings(call: Call) -> None:
    await call.reply.send(await settings_page(call), private=True)


async def settings_page(call: Call) -> Page:
    server = await call.app.servers.get(managed_server(call))
    activity = await call.app.servers.activity(server.id)
    text = stacked(
        say("server.played", today=activity.today, week=activity.this_week, before=activity.last_week),
        await _round_text(call, server),
        await _language_text(call),
        await _time_text(call, server),
        await _post_text(call, server),
        _role_text(call.interaction.guild, server),
        f"⚠️ {say(fault_phrase(server))}" if server.fault else "",
        await _champion_text(call, server),
        _hidden_text(activity),
    )
    return Page(text, await _post_now_row(call, server))


async def _round_text(call: Call, server: Server) -> str:
    day = (await call.app.calendar.today_in(server)).day
    schedule = await call.app.servers.schedule(server.id)
    today, tomorrow = schedule.game(day), schedule.game(day + ONE_DAY)
    chosen = say("server.round" if tomorrow else "server.round-puzzle", game=tomorrow)
    return chosen if today == tomorrow else f"{chosen} {say('server.from-tomorrow')}"


async def _champion_text(call: Call, server: Server) -> str:
    if not server.champion_role:
        return ""
    role = str(server.champion_role)
    if server.role_fault:
        return say("champion.no-role", role=role, cause=Phrase(f"champion.fault-{server.role_fault}"))
    week = date.fromisoformat(server.crowned) if server.crowned else date.min
    if len(await call.app.champions.of_weeks(server.id, week, week)) > MOST_ROLE_HOLDERS:
        return say("champion.no-role", role=role, cause=Phrase("champion.too-many", n=MOST_ROLE_HOLDERS))
    return say("champion.role", role=role)


@slash("champion", _GROUP)
async def choose_champions_role(call: Call, role: discord.Role | None = None) -> None:
    managed = managed_server(call)
    admin = call.interaction.user
    if role:
        if not call.interaction.client.get_guild(managed):
            raise RefusedError("champion.fault-bot")
        if fault := fault_of(role, admin if isinstance(admin, discord.Member) else None):
            raise RefusedError(f"champion.fault-{fault}")
        await call.app.champions.choose_role(managed, role.id, call.player)
    server = await call.app.servers.get(managed)
    stop = [Button(say("champion.stop"), button_id("no-champions-role"))] if server.champion_role else []
    text = await _champion_text(call, server) or say("champion.none")
    await call.reply.send(Page(text, [stop]), private=True)


async def drop_champions_role(call: Call) -> None:
    await call.app.champions.choose_role(managed_server(call), None, None)
    await call.reply.edit(Page(say("champion.none")))


async def _time_text(call: Call, server: Server) -> str:
    today = await call.app.calendar.today_in(server)
    zone = zone_title(today.zone)
    return say("server.time", zone=zone, time=clock_text(today.zone, today.now), when=moment(today.ends_at))


async def _post_text(call: Call, server: Server) -> str:
    if not server.channel:
        return say("server.no-channel", time=f"{server.hour:02}:00")
    if is_resting(server, (await call.app.calendar.today_in(server)).day):
        return say("server.resting", channel=str(server.channel))
    when = moment(await call.app.posts.next_at(server))
    return say("server.channel", channel=str(server.channel), time=f"{server.hour:02}:00", when=when)


async def _post_now_row(call: Call, server: Server) -> list[Row]:
    is_waiting = await call.app.posts.is_waiting(server)
    return [[Button(say("server.post-now"), button_id("post-now"), GREEN)]] if is_waiting else []


def _hidden_text(activity: Activity) -> str:
    named = [f"<@{player}>" for player in activity.hidden[:_MOST_HIDDEN]]
    if named:
        return say(
            "server.hidden-list", names=names_phrase(named, len(activity.hidden) + activity.hidden_unknown)
        )
    return say("server.hidden-list", names=activity.hidden_unknown) if activity.hidden_unknown else ""


@suggesting
async def _zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = await asyncio.to_thread(suggestions, typed, interaction.client.services.app.clock(), MENU_SIZE)
    return [app_commands.Choice(name=label, value=name) for label, name in found]


@app_commands.autocomplete(zone=_zones)
@slash("time", _GROUP)
async def set_time(call: Call, zone: str = "", hour: app_commands.Range[int, 2, 23] | None = None) -> None:
    managed = managed_server(call)
    chosen = await asyncio.to_thread(zone_chosen, zone, call.app.clock())
    await call.app.servers.set_time(managed, chosen, hour)
    if zone.strip() and not chosen:
        await call.reply.send(await zone_question(call, zone), private=True)
    else:
        await call.reply.send(await _time_page(call), private=True)


async def zone_question(call: Call, text: str) -> Page:
    """Asks which zone an unclear text means."""
    found = await asyncio.to_thread(suggestions, text, call.app.clock(), _ZONES_ASKED_ABOUT)
    if not found:
        return Page(say("refused.no-zone", text=plain(quoted(text))))
    menu = Menu(say("server.choose-zone"), button_id("zone"), [Option(*one) for one in found])
    return Page(say("server.which-zone", text=plain(quoted(text))), [menu])


async def choose_zone(call: Call, name: str) -> None:
    managed = managed_server(call)
    zone = zone_chosen(name, call.app.clock())
    if not zone:
        raise UnknownButtonError
    await call.app.servers.set_time(managed, zone, None)
    await call.reply.edit(await _time_page(call))


async def _time_page(call: Call) -> Page:
    server = await call.app.servers.get(managed_server(call))
    return Page(stacked(await _time_text(call, server), await _post_text(call, server)))


async def post_now(call: Call) -> None:
    managed = managed_server(call)
    await call.reply.defer()
    was_sent = await send_post(call.interaction.client, call.app, managed)
    server = await call.app.servers.get(managed)
    if was_sent:
        await call.reply.note(say("server.posted", channel=str(server.channel)))
    elif server.fault:
        await call.reply.note(say(fault_phrase(server)))
    else:
        await call.reply.note(
            say("server.post-later" if await call.app.posts.is_waiting(server) else "server.post-done")
        )


def _role_text(guild: discord.Guild | None, settings: Server) -> str:
    if not settings.role:
        return ""
    key = "server.role"
    if guild and guild.roles:
        if not (role := guild.get_role(settings.role)):
            key = "server.role-gone"
        elif not _can_ping(role, settings.channel):
            key = "server.role-mute"
    return say(key, role=str(settings.role))


def _can_ping(role: discord.Role, channel_id: int | None) -> bool:
    if role.is_default():
        return False
    channel = role.guild.get_channel_or_thread(channel_id or 0)
    return role.mentionable or bool(channel and channel.permissions_for(role.guild.me).mention_everyone)


@slash("game", _GROUP)
async def feature(call: Call, game: str = "") -> None:
    managed = managed_server(call)
    if game:
        await call.app.servers.feature(managed, series_named(game).key)

    server = await call.app.servers.get(managed)
    await call.reply.note(await _round_text(call, server))


@app_commands.choices(
    language=[app_commands.Choice(name=language_name(one), value=one) for one in languages()]
)
@slash("language", _GROUP)
async def choose_language(call: Call, language: str = "") -> None:
    await call.app.servers.choose_language(managed_server(call), language)
    await call.reply.note(await _language_text(call))


async def _language_text(call: Call) -> str:
    async with call.publicly():
        name = say("language.name")
    return say("server.language", language=name)


@slash("announce", _GROUP)
async def announce_in(
    call: Call,
    channel: discord.TextChannel | discord.Thread | None = None,
    role: discord.Role | None = None,
) -> None:
    """What is left out stays as it is."""
    server = await call.app.servers.get(managed_server(call))
    if role and not (channel or server.channel):
        raise RefusedError("refused.role-alone")
    if channel and not may_post_in(channel):
        raise RefusedError("refused.cannot-post")
    if role and not _can_ping(role, channel.id if channel else server.channel):
        raise RefusedError("refused.role")

    if channel:
        await call.app.servers.announce_in(server.id, channel.id, call.player)
    if role:
        await call.app.servers.ping(server.id, role.id)
    server = await call.app.servers.get(server.id)
    await call.reply.send(await _post_page(call, server, with_preview=bool(channel)), private=True)
    if channel:
        await _preview(call, server)


async def stop_posting(call: Call) -> None:
    await call.app.servers.stop_posting(managed_server(call))
    await call.reply.edit(Page(say("server.stopped")))


async def stop_pinging(call: Call) -> None:
    managed = managed_server(call)
    await call.app.servers.ping(managed, None)
    await call.reply.edit(await _post_page(call, await call.app.servers.get(managed)))


async def _post_page(call: Call, server: Server, *, with_preview: bool = False) -> Page:
    """Where and when the post comes. Unless a preview follows, it has the buttons that take things away."""
    lines = [await _post_text(call, server), _role_text(call.interaction.guild, server)]
    if with_preview:
        lines += [await _time_text(call, server), say("server.preview")]
        return Page(stacked(*lines), await _post_now_row(call, server))

    buttons = []
    if server.role:
        buttons.append(Button(say("server.stop-pinging"), button_id("stop-pinging")))
    if server.channel:
        buttons.append(Button(say("server.stop-posting"), button_id("stop-posting"), RED))
    return Page(stacked(*lines), [buttons])


async def _preview(call: Call, server: Server) -> None:
    post = await call.app.posts.preview(server)  # on a new installation this waits for the first puzzle
    async with call.publicly():
        page = await call.draw(post_page, post, picture=may_attach(call.interaction.client, server))
    await call.reply.send(replace(page, role=None), private=True)


@slash("hide", _GROUP)
async def hide(call: Call, player: discord.User, hidden: bool = True) -> None:
    await call.app.members.hide(managed_server(call), player.id, hidden)
    await call.reply.note(
        say("server.hidden" if hidden else "server.shown", name=name_text(player.display_name))
    )


COMMANDS: Commands = (_GROUP,)
ROUTES: Routes = {
    "post-now": post_now,
    "zone": choose_zone,
    "no-champions-role": drop_champions_role,
    "stop-posting": stop_posting,
    "stop-pinging": stop_pinging,
}
