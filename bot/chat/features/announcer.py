"""A server's one post a day, in the channel that its admin named."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.chat.features.leaderboard import entry_name
from bot.chat.interactions.reply import NETWORK_ERRORS, NO_UPLOADS, NOT_ALLOWED, may_pass, nonce_of
from bot.chat.messages import ids
from bot.chat.messages.board import scene_page
from bot.chat.messages.controls import daily_button
from bot.chat.messages.markup import name_text, stacked
from bot.chat.messages.pages import GREY, TEXT_SIZE, Button, Page
from bot.chat.messages.rows import rows_of
from bot.play.app import App
from bot.play.contests.days import ONE_DAY
from bot.play.contests.series import PUZZLES
from bot.play.contests.standings import Solvers
from bot.play.people.players import Preferences
from bot.play.people.ritual import Leaders, Post
from bot.play.people.servers import Server
from bot.present.amounts import counted
from bot.present.results import score_text, stars_text
from bot.present.scenes import piles_text
from engine.wording import Phrase, say, words

log = logging.getLogger(__name__)

_LEADERS = 3


async def announce(client: discord.Client, app: App) -> None:
    async for post in app.ritual.posts(partial(serves, client)):
        server = post.server
        try:
            await _send(client, post)
        except NETWORK_ERRORS as error:
            if may_pass(error):
                log.warning("The post for server %d will be tried again: %s", server.id, error)
                continue
            await app.ritual.posted(post)
            fault = {403: "barred", 404: "gone"}.get(getattr(error, "status", 0), "blocked")
            await _tell_admin(client, app, server, fault)
        else:
            await app.ritual.posted(post)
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
    role, room = post.server.role, TEXT_SIZE - (0 if picture else len(piles_text(post.puzzle)) + 1)

    def text(names: int) -> str:
        return stacked(
            say("post.opening", day=post.day, n=post.puzzle.par) + (f" <@&{role}>" if role else ""),
            say("post.solvers") if post.solvers else "",
            *(_solvers_text(solvers, names) for solvers in post.solvers),
            *(_leaders_text("post.yesterday", leaders, names) for leaders in post.yesterday),
            *(_leaders_text("post.week", leaders, names) for leaders in post.week),
            say("post.streak", days=counted(post.streak, "day")) if post.streak else "",
        )

    most = max((len(solvers.names) for solvers in post.solvers), default=0) + _LEADERS
    fitting = next((found for found in map(text, range(most, 0, -1)) if len(found) <= room), text(1))
    buttons = [
        daily_button("post.play", PUZZLES, post.day),
        daily_button("post.daily", post.featured, post.day)._replace(style=GREY),
    ]
    if post.has_solution:
        buttons.append(Button(say("post.solution"), ids.encode("solve", post.day - ONE_DAY, 0)))
    return replace(
        scene_page(post.puzzle, Preferences(text_board=not picture), fitting, rows_of(buttons)), role=role
    )


def _some(names: list[str], number: int) -> tuple[str, ...]:
    return (*names, say("post.others", n=number - len(names))) if number > len(names) else tuple(names)


def _solvers_text(solvers: Solvers, most: int) -> str:
    names = [name_text(name) if name else say("leaderboard.somebody") for name in solvers.names[:most]]
    return say("post.starred", stars=stars_text(solvers.stars), names=_some(names, solvers.number))


def _leaders_text(key: str, leaders: Leaders, most: int) -> str:
    series, entries = leaders
    names = _some([entry_name(entry) for entry in entries[: min(most, _LEADERS)]], len(entries))
    return say(key, series=series, names=names, score=score_text(series, entries[0].score.points))


def fault_text(server: Server) -> str:
    """Schema 1 stored a sentence in place of a key."""
    key = f"post.fault-{server.fault}"
    return say("post.fault", cause=Phrase(key, channel=server.channel)) if key in words() else server.fault


async def _tell_admin(client: discord.Client, app: App, server: Server, fault: str) -> None:
    if await app.servers.set_fault(server, fault):
        text, guild = fault_text(replace(server, fault=fault)), client.get_guild(server.id)
        log.warning("Server %d: %s", server.id, text)
        if server.admin:
            with suppress(*NETWORK_ERRORS):  # closed DMs: /server show has it too
                await (await client.create_dm(discord.Object(server.admin))).send(
                    f"{name_text(guild.name) if guild else server.id}: {text}"
                )
