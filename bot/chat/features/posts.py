"""Sending the day's post to the channel that a server has named, and keeping it up to date."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.chat.markup import name_text
from bot.chat.pages import Page
from bot.chat.post_page import post_page
from bot.chat.reply import NETWORK_ERRORS, NO_UPLOADS, NOT_ALLOWED, may_pass, nonce_of
from bot.chat.shards import serves
from bot.play.app import App
from bot.play.calendar import dated
from bot.play.posts import Post, PostRow
from bot.play.servers import Server
from engine.wording import Phrase, english, in_language, say

log = logging.getLogger(__name__)

PACE_SECONDS = 0.05
"""Between two posts. Discord allows 50 requests a second, and presses need most of the bot's time."""
_AT_ONCE = 8  # posts on their way, so that a slow answer holds up no other server's
_EDIT_PACE_SECONDS = 0.08  # edits can wait longer than posts: this comes round to 2,500 in 200 s
_FAULTS = {403: "barred", 404: "gone"}


async def announce(client: discord.Client, app: App) -> None:
    """Send each post that is due."""
    due = await app.posts.due(partial(can_post_in, client))
    await _paced((partial(send_post, client, app, server.id) for server in due), PACE_SECONDS)


async def keep_posts_alive(client: discord.Client, app: App) -> None:
    """Edit each post whose results have changed, or whose day has closed."""
    outdated = await app.posts.outdated(partial(can_post_in, client))
    await _paced((partial(_edit_post, client, app, row) for row in outdated), _EDIT_PACE_SECONDS)


def can_post_in(client: discord.Client, server: int) -> bool:
    # During an outage, and for a moment after a new login, a server's language is not known.
    guild = client.get_guild(server)
    return serves(client, server) and not (guild and guild.unavailable)


async def _paced(jobs: Iterable[Callable[[], Coroutine[Any, Any, object]]], seconds: float) -> None:
    running: set[asyncio.Task[object]] = set()
    try:
        for count, job in enumerate(jobs):
            if len(running) == _AT_ONCE:
                done, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*done)
            if count:
                await asyncio.sleep(seconds)
            running.add(asyncio.create_task(job()))
        await asyncio.gather(*running)
    finally:
        for task in running:
            task.cancel()


async def _edit_post(client: discord.Client, app: App, due: PostRow) -> None:
    if not (claimed := await app.posts.claim_edit(due)):
        return
    row, post = claimed
    guild = client.get_guild(row.server)
    channel = client.get_partial_messageable(row.channel, guild_id=row.server)
    message = channel.get_partial_message(row.message)
    with in_language(await app.servers.language_of(row.server, guild and guild.preferred_locale)):
        page = post_page(post, picture=bool(row.has_picture))
        try:
            if page.digest != row.shown:
                await message.edit(**page.as_new_words())
            wants_thread = bool(post.players) and not (row.has_thread or post.is_final)
            has_thread = bool(row.has_thread) or (wants_thread and await _open_thread(client, message, post))
        except NETWORK_ERRORS as error:
            log.info("Discord did not take an edit of the post in server %d: %s", row.server, error)
            return None if may_pass(error) else await app.posts.drop(row)
    await app.posts.edited(row, post, page.digest, has_thread=has_thread)


async def _open_thread(client: discord.Client, message: discord.PartialMessage, post: Post) -> bool:
    """False if the bot may not. Discord allows one thread under a message, so a retry makes no second."""
    channel = client.get_channel(message.channel.id)
    if not isinstance(channel, discord.TextChannel):
        return False
    if not channel.permissions_for(channel.guild.me).create_public_threads:
        return False
    try:
        await message.create_thread(name=say("post.thread", day=dated(post.day)))
    except discord.HTTPException as error:
        if may_pass(error):
            raise
        log.info("No thread was opened in server %d: %s", post.server.id, error)
    return True


async def send_post(client: discord.Client, app: App, server_id: int) -> bool:
    """Send today's post, unless that has been done. True if it was sent now."""
    post = await app.posts.claim(server_id)
    if not post:
        return False
    guild = client.get_guild(server_id)
    try:
        with in_language(await app.servers.language_of(server_id, guild and guild.preferred_locale)):
            message, page = await _send(client, post)
    except NETWORK_ERRORS as error:
        await app.posts.not_sent(post, try_again=may_pass(error))
        if may_pass(error):
            log.warning("The post for server %d will be tried again: %s", server_id, error)
        else:
            await _tell_admin(client, app, post.server, _FAULTS.get(getattr(error, "status", 0), "blocked"))
        return False
    await app.posts.sent(post, message.id, page.digest, has_picture=page.upload is not None)
    return True


async def _send(client: discord.Client, post: Post) -> tuple[discord.Message, Page]:
    """With a nonce, by which Discord drops a copy that a crash makes us send again."""
    server = post.server
    channel = client.get_partial_messageable(server.channel or 0)
    nonce = nonce_of(server.id, post.day)
    if may_attach(client, server):
        try:
            page = post_page(post)
            return await channel.send(**page.as_new(), nonce=nonce), page
        except discord.HTTPException as error:
            if error.code not in (NO_UPLOADS, *NOT_ALLOWED):
                raise
    page = post_page(post, picture=False)
    return await channel.send(**page.as_new(), nonce=nonce), page


def may_post_in(channel: discord.TextChannel | discord.Thread) -> bool:
    allowed = channel.permissions_for(channel.guild.me)
    may_write = (
        allowed.send_messages_in_threads if isinstance(channel, discord.Thread) else allowed.send_messages
    )
    return allowed.view_channel and may_write


def may_attach(client: discord.Client, server: Server) -> bool:
    channel = client.get_channel(server.channel or 0)
    if not isinstance(channel, discord.TextChannel | discord.Thread):
        return True
    return channel.permissions_for(channel.guild.me).attach_files


def fault_phrase(server: Server) -> Phrase:
    return Phrase("post.fault", cause=Phrase(f"post.fault-{server.fault}", channel=str(server.channel)))


async def _tell_admin(client: discord.Client, app: App, server: Server, fault: str) -> None:
    """Tell of a lasting fault once."""
    if not await app.servers.set_fault(server, fault):
        return
    told = fault_phrase(replace(server, fault=fault))
    log.warning("Server %d: %s", server.id, english(told))
    if server.admin:
        guild = client.get_guild(server.id)
        with in_language((await app.players.get(server.admin)).effective_language):
            text = say("list.named", name=name_text(guild.name) if guild else str(server.id), text=told)
        with suppress(*NETWORK_ERRORS):  # their DMs are closed, but /server show has it too
            await (await client.create_dm(discord.Object(server.admin))).send(**Page(text).as_new())
