"""A week's champion: the crowning, the role that an admin may choose for it, and the list of past ones."""

import asyncio
import logging
from datetime import date
from functools import partial
from itertools import groupby

import discord

from bot.chat.calls import Call, Routes
from bot.chat.features.posts import PACE_SECONDS
from bot.chat.markup import name_text, stacked
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, may_pass
from bot.chat.shards import serves
from bot.play import RefusedError
from bot.play.app import App
from bot.play.calendar import dated
from bot.play.champions import RoleChanges
from bot.present.leaderboards import names_phrase
from engine.wording import Phrase, say

log = logging.getLogger(__name__)

NO_SUCH_MEMBER = 10007
_ROLE_PACE_SECONDS = 0.25  # between two servers, each of which takes about three requests
_WEEKS_LISTED = 12
_NAMES = 3  # for each of them


async def crown(client: discord.Client, app: App) -> None:
    async def is_member(server: int, player: int) -> bool:
        if not client.get_guild(server):  # only a member may ask
            return True
        await asyncio.sleep(PACE_SECONDS)
        try:
            await client.http.get_member(server, player)
        except discord.HTTPException as error:
            if may_pass(error):
                raise  # the crowning waits for an answer
            return error.code != NO_SUCH_MEMBER
        return True

    await app.champions.crown(partial(serves, client), is_member)


def fault_of(role: discord.Role | None, admin: discord.Member | None) -> str:
    """Why a role cannot be a prize, if it cannot. Anybody can become champion, so it must grant nothing."""
    if not role:
        return "gone"
    everyone = role.guild.default_role
    if role.is_default() or role.managed:
        return "special"
    if not role.permissions <= everyone.permissions:
        return "powers"
    for channel in role.guild.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        if not allowed <= channel.permissions_for(everyone):
            return "powers"
    if not (admin and _can_give(admin, role)):
        return "admin"
    return "" if _can_give(role.guild.me, role) else "bot"


def _can_give(member: discord.Member, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and member.top_role > role)


async def move_roles(client: discord.Client, app: App) -> None:
    """Take the role from those who no longer reign, and give it to those who do."""
    for changes in await app.champions.role_changes(partial(serves, client)):
        guild = client.get_guild(changes.server.id)
        if guild and not guild.unavailable:
            await asyncio.sleep(_ROLE_PACE_SECONDS)
            try:
                await _take(client, app, changes)
                await _give(client, app, changes, guild)
            except NETWORK_ERRORS as error:
                log.warning("The champion's role in server %d has to wait: %s", guild.id, error)


async def _take(client: discord.Client, app: App, changes: RoleChanges) -> None:
    for holder in changes.to_take:
        try:
            await client.http.remove_role(holder.server, holder.player, holder.role)
        except discord.NotFound:
            pass  # the member or the role is gone
        except discord.Forbidden:
            await app.champions.note_role_fault(changes.server, "bot")
        await app.champions.note_taken(holder)


async def _give(client: discord.Client, app: App, changes: RoleChanges, guild: discord.Guild) -> None:
    server = changes.server
    if not changes.to_give:
        return
    try:
        admin = await guild.fetch_member(server.role_admin) if server.role_admin else None
    except discord.NotFound:
        admin = None
    if fault := fault_of(guild.get_role(server.champion_role or 0), admin):
        return await app.champions.note_role_fault(server, fault)
    for holder in changes.to_give:
        await app.champions.note_giving(holder)
        try:
            await client.http.add_role(holder.server, holder.player, holder.role)
        except discord.NotFound:
            pass  # they have left since
        except discord.Forbidden:
            await app.champions.note_taken(holder)
            return await app.champions.note_role_fault(server, "bot")
        await app.champions.note_given(holder)


async def list_champions(call: Call) -> None:
    if not call.server:
        raise RefusedError("refused.no-server")
    lines = [say("champion.heading")]
    for week, of_week in groupby(await call.app.champions.of_weeks(call.server), lambda one: one.week):
        tied = list(of_week)
        names = names_phrase([name_text(one.name) for one in tied[:_NAMES]], len(tied))
        score = Phrase("result.points", n=tied[0].points)
        lines.append(say("champion.week", day=dated(date.fromisoformat(week)), names=names, score=score))
    await call.reply.send(Page(stacked(*lines[: _WEEKS_LISTED + 1])), private=True)


ROUTES: Routes = {"champions": list_champions}
