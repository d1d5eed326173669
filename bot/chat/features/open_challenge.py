"""The message of a challenge that anybody in the channel may take: offer, standings and result."""

import logging

import discord

from bot.chat.calls import Call, Routes
from bot.chat.controls import GREEN, Button, button_id
from bot.chat.delivery import open_board
from bot.chat.markup import medal, shown_name, small, stacked
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, may_pass
from bot.chat.shards import serves
from bot.play.app import App
from bot.play.calendar import moment
from bot.play.contests.challenges import Rival
from bot.play.contests.open_challenges import Standing
from bot.play.contests.series import Series
from bot.present.figures import dotted
from bot.present.results import reached_text, score_text
from engine.wording import in_language, say

log = logging.getLogger(__name__)

_NAMED = 12


def _page(standing: Standing) -> Page:
    row = standing.row
    series = standing.series
    if standing.is_over:
        lines = [say("open.over" if standing.placed else "open.unplayed", game=series)]
    else:
        lines = [say("open.offer", name=shown_name(standing.host), game=series, when=moment(row.closes_at))]
    for place, name, result in standing.placed[:_NAMED]:
        who = f"{medal(place, won=bool(result.won))} {score_text(series, result.points)} {shown_name(name)}"
        lines.append(dotted(who, reached_text(result)))
    if len(standing.placed) > _NAMED:
        lines.append(say("post.others", n=len(standing.placed) - _NAMED))
    if standing.is_over:
        return Page(stacked(*lines))
    playing = say("open.playing", n=standing.playing) if standing.playing else ""
    join = Button(say("challenge.play"), button_id("join", row.id), GREEN)
    return Page(stacked(*lines, small(dotted(playing, say("open.named")))), [[join]])


async def open_to_all(call: Call, series: Series) -> None:
    host = Rival(call.player, call.who.name_there)
    where = call.server or 0, call.interaction.channel_id or 0
    async with call.app.open_challenges.open(host, series, *where) as standing:
        async with call.publicly():
            page = _page(standing)
        sent = await call.post(page)
    is_a_member = call.interaction.client.get_guild(call.server or 0) is not None
    await call.app.open_challenges.note_shown(standing, sent.message if is_a_member else None, page.digest)


async def join(call: Call, challenge: int) -> None:
    """The press also brings the message up to date, which is the only way where the bot is no member."""
    challenges = call.app.open_challenges
    session = await challenges.join(challenge, Rival(call.player, call.who.name_there))
    standing = await challenges.standing(challenge)
    async with call.publicly():
        page = _page(standing)
    await call.reply.edit(page)
    await challenges.note_shown(standing, standing.row.message, page.digest)
    if session:
        await open_board(call, await call.app.boards.of(session), private=True)


async def keep_challenges_alive(client: discord.Client, app: App) -> None:
    challenges = app.open_challenges
    async for standing in challenges.alive():
        row = standing.row
        if not serves(client, row.server):
            continue
        guild = client.get_guild(row.server)
        with in_language(await app.servers.language_of(row.server, guild and guild.preferred_locale)):
            page = _page(standing)
            if page.digest == row.shown or not await challenges.claim_edit(standing):
                continue
            message = client.get_partial_messageable(row.channel).get_partial_message(row.message or 0)
            try:
                await message.edit(**page.as_edit())
            except NETWORK_ERRORS as error:
                log.info("Discord did not take the standings of an open challenge: %s", error)
                if not may_pass(error):
                    await challenges.note_shown(standing, None, row.shown)
                continue
        await challenges.note_shown(standing, row.message, page.digest)


ROUTES: Routes = {"join": join}
