"""The one DM before a streak ends, for those who asked for it."""

import asyncio
import logging

import discord

from bot.chat.features.announcer import serves
from bot.chat.interactions.call import Call
from bot.chat.interactions.desk import Route
from bot.chat.interactions.reply import NETWORK_ERRORS, may_pass, nonce_of
from bot.chat.messages import ids
from bot.chat.messages.controls import daily_button
from bot.chat.messages.pages import Button, Page
from bot.play.app import App
from bot.play.contests.days import moment
from bot.play.contests.series import PUZZLES
from bot.play.errors import RefusedError
from bot.present.amounts import counted
from engine.wording import say

log = logging.getLogger(__name__)
PACE_SECONDS = 0.5
_TOO_FAST = 40003


async def remind(client: discord.Client, app: App) -> None:
    if not serves(client, 0):
        return
    async for due in app.ritual.reminders():
        text = say("reminder.text", days=counted(due.streak, "day"), when=moment(due.ends_at))
        page = Page(text, [[daily_button("button.today", PUZZLES, ""), _stop_button()]])
        try:
            await _send(client, due.player, page, nonce_of(due.player, due.day))
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) == _TOO_FAST:
                return log.warning("Discord asks for fewer DMs, so the reminders pause.")
            if may_pass(error):
                log.warning("A reminder will be tried again: %s", error)
            else:
                await app.players.note_closed_dms(due.player)
        else:
            await app.ritual.reminded(due)
        await asyncio.sleep(PACE_SECONDS)


def _stop_button() -> Button:
    return Button(say("reminder.stop"), ids.encode("unremind"))


async def _send(client: discord.Client, player: int, page: Page, nonce: str) -> None:
    await (await client.create_dm(discord.Object(player))).send(**page.as_new(), nonce=nonce)


async def try_a_dm(call: Call) -> None:
    """Before reminders are turned on."""
    page = Page(say("reminder.started"), [[_stop_button()]])
    try:
        await _send(call.interaction.client, call.player, page, nonce_of(call.interaction.id))
    except NETWORK_ERRORS as error:
        passing = may_pass(error) or getattr(error, "code", 0) == _TOO_FAST
        raise RefusedError("reminder.untested" if passing else "reminder.closed") from None


async def stop(call: Call) -> None:
    await call.app.players.change(call.player, remind=False)
    await call.reply.edit(Page(say("reminder.stopped")))


ROUTES = {"unremind": Route(stop)}
