"""The one post a day in the channel that a server has named."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import discord

from bot.chat.board import daily_button, scene_page
from bot.chat.controls import GREY, Button, button_id
from bot.chat.features.leaderboard import names_of
from bot.chat.limits import TEXT_SIZE
from bot.chat.markup import name_text, stacked
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, NO_UPLOADS, NOT_ALLOWED, may_pass, nonce_of
from bot.chat.rows import rows_of
from bot.chat.shards import serves
from bot.play.app import App
from bot.play.calendar import ONE_DAY, dated
from bot.play.contests.series import PUZZLES
from bot.play.players import Preferences
from bot.play.posts import Post
from bot.play.servers import Server
from bot.present.results import score_text, stars_text
from engine.scene import Scene
from engine.wording import Language, Phrase, current_language, english, in_language, say

log = logging.getLogger(__name__)

PACE_SECONDS = 0.05
"""Between two posts. Discord allows 50 requests a second, and presses need most of the bot's time."""
_AT_ONCE = 8  # posts on their way, so that a slow answer holds up no other server's
_FAULTS = {403: "barred", 404: "gone"}


async def announce(client: discord.Client, app: App) -> None:
    """Send each post that is due."""

    def can_post_in(server: int) -> bool:
        # During an outage, and for a moment after a new login, a server's language is not known.
        guild = client.get_guild(server)
        return serves(client, server) and not (guild and guild.unavailable)

    sending: set[asyncio.Task[bool]] = set()
    try:
        for count, server in enumerate(await app.posts.due(can_post_in)):
            if len(sending) == _AT_ONCE:
                done, sending = await asyncio.wait(sending, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*done)
            if count:
                await asyncio.sleep(PACE_SECONDS)
            sending.add(asyncio.create_task(send_post(client, app, server.id)))
        await asyncio.gather(*sending)
    finally:
        for task in sending:
            task.cancel()


async def send_post(client: discord.Client, app: App, server_id: int) -> bool:
    """Send today's post, unless that has been done. True if it was sent now."""
    post = await app.posts.claim(server_id)
    if not post:
        return False
    guild = client.get_guild(server_id)
    try:
        with in_language(await app.servers.language_of(server_id, guild and guild.preferred_locale)):
            await _send(client, post)
    except NETWORK_ERRORS as error:
        await app.posts.not_sent(post, try_again=may_pass(error))
        if may_pass(error):
            log.warning("The post for server %d will be tried again: %s", server_id, error)
        else:
            await _tell_admin(client, app, post.server, _FAULTS.get(getattr(error, "status", 0), "blocked"))
        return False
    await app.posts.sent(post)
    return True


async def _send(client: discord.Client, post: Post) -> None:
    """With a nonce, by which Discord drops a copy that a crash makes us send again."""
    server = post.server
    channel = client.get_partial_messageable(server.channel or 0)
    nonce = nonce_of(server.id, post.day)
    if may_attach(client, server):
        try:
            await channel.send(**post_page(post).as_new(), nonce=nonce)
            return
        except discord.HTTPException as error:
            if error.code not in (NO_UPLOADS, *NOT_ALLOWED):
                raise
    await channel.send(**post_page(post, picture=False).as_new(), nonce=nonce)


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


@lru_cache(maxsize=32)
def _puzzle_page(puzzle: Scene, picture: bool, _language: Language) -> Page:
    """Every server gets the same picture, or the same text in place of it."""
    return scene_page(puzzle, Preferences(text_board=not picture), "")


def post_page(post: Post, *, picture: bool = True) -> Page:
    """With as many of yesterday's solvers as fit."""
    puzzle = _puzzle_page(post.puzzle, picture, current_language())
    most = max((len(group.named) for group in post.solvers), default=0)
    for names in range(max(most, 3), 0, -1):
        text = stacked(_text(post, names), puzzle.text)
        if len(text) <= TEXT_SIZE:
            break
    buttons = [
        daily_button("post.play", PUZZLES, post.day),
        daily_button("post.daily", post.daily, post.day)._replace(style=GREY),
    ]
    if post.has_solution:
        buttons.append(Button(say("post.solution"), button_id("solve", post.day - ONE_DAY, 0)))
    return Page(text, rows_of(buttons), puzzle.upload, role=post.server.role)


def _text(post: Post, names: int) -> str:
    """With at most so many names on a line."""
    opening = say("post.opening", day=dated(post.day), n=post.puzzle.par)
    lines = [f"{opening} <@&{post.server.role}>" if post.server.role else opening]
    if post.solvers:
        lines.append(say("post.solvers"))
    for group in post.solvers:
        lines.append(say("post.starred", stars=stars_text(group.score.points), names=names_of(group, names)))
    for period, series, group in post.leaders:
        score = score_text(series, group.score.points)
        lines.append(say(f"post.best-{period}", series=series, names=names_of(group, names), score=score))
    if post.streak:
        lines.append(say("post.streak", n=post.streak))
    return stacked(*lines)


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
