"""The one DM before a streak ends, for those who asked for it."""

from contextlib import suppress

import discord

from bot.chat.interactions.call import Call
from bot.chat.interactions.desk import Route
from bot.chat.interactions.reply import NETWORK_ERRORS
from bot.chat.messages import ids
from bot.chat.messages.controls import daily_button
from bot.chat.messages.pages import Button, Page
from bot.play.app import App
from bot.play.contests.days import moment
from bot.play.contests.series import PUZZLES
from bot.present.amounts import counted
from engine.wording import say


async def remind(client: discord.Client, app: App) -> None:
    async for player, streak, ends_at in app.ritual.reminders():
        buttons = [
            daily_button("button.today", PUZZLES, ""),
            Button(say("reminder.stop"), ids.encode("unremind")),
        ]
        page = Page(say("reminder.text", days=counted(streak, "day"), when=moment(ends_at)), [buttons])
        with suppress(*NETWORK_ERRORS):  # closed DMs
            await (await client.create_dm(discord.Object(player))).send(**page.as_new())


async def stop(call: Call) -> None:
    await call.app.players.change(call.player, remind=False)
    await call.reply.edit(Page(say("reminder.stopped")))


ROUTES = {"unremind": Route(stop)}
