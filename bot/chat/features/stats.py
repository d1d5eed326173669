"""/stats: a player's streak, rating and games, with a picture of the month."""

import discord

from bot import render
from bot.chat.board import look_of
from bot.chat.calls import Call, Commands
from bot.chat.controls import GREEN, Button, Row, Upload, button_id
from bot.chat.features.leaderboard import drop_strangers
from bot.chat.markup import name_text, stacked
from bot.chat.options import slash
from bot.chat.pages import Page
from bot.play import RefusedError
from bot.play.contests.standings import Stats
from bot.present.figures import month_text
from bot.present.results import tally_lines
from engine.wording import Phrase, say

_LINES = 20  # in one message
_RATINGS_IN_WORDS = 10


@slash("stats")
async def stats(call: Call, player: discord.User | None = None) -> None:
    user = player or call.interaction.user
    await drop_strangers(call)
    if not await call.app.members.may_see_stats(call.who, user.id):
        raise RefusedError("refused.private-stats")
    found = await call.app.standings.stats(user.id, call.who.home)
    picture = await call.draw(
        render.calendar_png,
        found.today.year,
        found.today.month,
        found.month,
        found.today.day,
        look_of(call.preferences),
        rest_days=found.rest_days,
        ratings=found.form.history if found.form else (),
    )
    servers_streak = await call.app.streaks.of_server(call.server) if call.server else 0
    lines = [
        say("stats.of", name=name_text(user.display_name)),
        say("stats.streak", n=found.streak.current, longest=found.streak.longest),
        say("post.streak", n=servers_streak) if servers_streak else "",
        *tally_lines(found),
    ]
    rows: list[Row] = []
    if user.id == call.player and found.form and (weakest := found.form.weakest):
        rows.append([Button(say("stats.practise", theme=weakest), button_id("practise", "", weakest), GREEN)])
    upload = Upload("calendar.png", picture, _picture_text(found))
    await call.reply.send(Page(stacked(*lines[:_LINES]), rows, upload), private=True)
    for at in range(_LINES, len(lines), _LINES):
        await call.reply.note(stacked(*lines[at : at + _LINES]))


def _picture_text(found: Stats) -> str:
    keys = {day: "stats.day-won" if won else "stats.day-played" for day, won in found.month.items()}
    keys |= dict.fromkeys(found.rest_days, "stats.day-rest")
    days = tuple(Phrase(key, n=day) for day, key in sorted(keys.items()))
    month = month_text(found.today.year, found.today.month)
    text = say("stats.calendar", month=month, days=days or Phrase("stats.no-days"))
    if not found.form:
        return text
    latest = tuple(map(str, found.form.history[-_RATINGS_IN_WORDS:]))
    return f"{text} {say('stats.ratings', ratings=latest)}"


COMMANDS: Commands = (stats,)
