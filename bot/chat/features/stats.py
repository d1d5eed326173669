"""/stats."""

import discord

from bot import render
from bot.chat.features.options import slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.messages import ids
from bot.chat.messages.board import look_of
from bot.chat.messages.markup import name_text, stacked
from bot.chat.messages.pages import GREEN, Button, Page, Upload
from bot.present.amounts import counted
from bot.present.results import tally_lines
from engine.wording import Phrase, say

_LINES = 20


@slash("stats")
async def stats(call: Call, player: discord.User | None = None) -> None:
    user = player or call.interaction.user
    found, look = await call.app.standings.stats(user.id), look_of(await call.app.players.get(call.player))
    today = found.today
    picture = await call.draw(render.calendar_png, today.year, today.month, found.month, today.day, look)
    days = tuple(
        Phrase("stats.day-won" if won else "stats.day-played", n=day)
        for day, won in sorted(found.month.items())
    )
    alt = say("stats.calendar", month=Phrase(f"month.{today.month}"), days=days or Phrase("stats.no-days"))
    ours = await call.app.standings.server_streak(call.server) if call.server else 0
    lines = [
        say("stats.of", name=name_text(user.display_name)),
        say("stats.streak", days=counted(found.streak, "day"), n=found.longest_streak),
        say("post.streak", days=counted(ours, "day")) if ours else "",
        *tally_lines(found),
    ]
    weakest = found.form and found.form.weakest if user.id == call.player else None
    rows = (
        [[Button(say("stats.practise", theme=weakest), ids.encode("practise", "", weakest), GREEN)]]
        if weakest
        else []
    )
    await call.reply.send(
        Page(stacked(*lines[:_LINES]), rows, Upload("calendar.png", picture, alt)), private=True
    )
    for at in range(_LINES, len(lines), _LINES):
        await call.reply.note(stacked(*lines[at : at + _LINES]))


COMMANDS: Commands = (stats,)
