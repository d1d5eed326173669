"""/leaderboard and /stats."""

import discord
from discord import app_commands

from bot import render
from bot.chat.board import daily_button, look_of
from bot.chat.calls import Call, Commands, Route
from bot.chat.controls import GREEN, Button, UnknownButtonError, Upload, button_id
from bot.chat.markup import name_text, small, stacked
from bot.chat.options import series_named, slash, worded
from bot.chat.pages import Page
from bot.chat.rows import rows_of
from bot.play import RefusedError
from bot.play.calendar import Period, dated, live_periods, parse_day
from bot.play.contests.series import PUZZLES, SERIES, Series
from bot.play.contests.standings import EVERYONE, PAGE, Entry
from bot.present.figures import dotted, effort_text, month_text
from bot.present.results import reached_text, score_text, tally_lines
from engine.wording import Phrase, say

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@app_commands.choices(
    period=[app_commands.Choice(name=worded(f"period.{period}"), value=period.value) for period in Period],
    scope=[
        app_commands.Choice(name=worded(f"scope.{scope}"), value=scope) for scope in ("server", "everyone")
    ],
)
@slash("leaderboard")
async def leaderboard(
    call: Call, game: str | None = None, period: str = "today", scope: str | None = None
) -> None:
    if scope == "server" and not call.server:
        raise RefusedError("refused.no-server")
    series = await series_named(call, game)
    async with call.publicly():
        page = await _page(call, series.key, period, scope or "server", 0)
    await call.reply.send(page, private=False)


async def open_today(call: Call, game: str) -> None:
    await call.reply.send(await _page(call, game, Period.TODAY, "server", 0), private=True)


async def open_played(call: Call, game_id: int, _revision: int) -> None:
    """The leaderboard of the day that this game was played for, while that is kept."""
    result = (await call.app.boards.look(call.player, game_id)).result
    if not (result and result.day):
        raise RefusedError("refused.nothing-to-share")
    today = (await call.app.calendar.today()).day
    period = (
        Period.TODAY
        if result.day == str(today)
        else result.day
        if result.day in live_periods(today)
        else Period.ALL
    )
    await call.reply.send(await _page(call, result.series, period, "server", 0), private=True)


async def turn(call: Call, _button: str, owner: int, game: str, period: str, scope: str, page: int) -> None:
    """Whoever asked turns the page for all; anyone else gets a copy with their own place."""
    async with call.publicly(owner == call.player and call.reply.on_public_message):
        turned = await _page(call, game, period, scope, page)
    await (call.reply.edit(turned) if owner == call.player else call.reply.send(turned, private=True))


async def _drop_strangers(call: Call) -> None:
    if call.server and call.who.guest:
        await call.app.members.keep_only_sharers(call.server)


async def leave(call: Call) -> None:
    """Take whoever pressed off the leaderboards of this server, which does not have the app."""
    if call.server and call.who.guest:
        await call.app.members.leave(call.server, call.player)
        await call.reply.note(say("leaderboard.left"))
    else:
        raise UnknownButtonError


def entry_name(entry: Entry) -> str:
    return name_text(entry.name) if entry.name else say("leaderboard.somebody")


def _lines(entry: Entry, series: Series, call: Call) -> str:
    score = entry.score
    result = entry.result
    who = f"{call.name} ◀" if entry.player == call.player else entry_name(entry)
    place = _MEDALS[entry.place] if entry.won and entry.place in _MEDALS else f"`{entry.place}.`"
    details = (
        dotted(
            reached_text(result),
            effort_text(result.millis * result.won, result.hints, result.undos, result.restarts),
        )
        if result
        else effort_text(0, 0, score.undos)
    )
    return stacked(f"{place} {score_text(series, score.points)} {who}", small(details))


async def _page(call: Call, game: str, period: str, scope: str, page: int) -> Page:
    if not (series := SERIES.get(game)):
        raise UnknownButtonError
    when = (
        Period(period)
        if period in tuple(Period)
        else parse_day(period, (await call.app.calendar.today()).day)
    )
    scope = "server" if call.server and scope == "server" else "everyone"
    standings = call.app.standings
    server = call.server or EVERYONE
    await _drop_strangers(call)
    found = await standings.page(
        await standings.ranking(game, when, server if scope == "server" else EVERYONE),
        page,
        caller=call.player,
        server=server,
    )

    lines = [
        dotted(
            say("leaderboard.title", series=series),
            say(f"period.{when}") if isinstance(when, Period) else say(dated(when)),
            say(f"scope.{scope}"),
        )
    ]
    lines += [_lines(entry, series, call) for entry in found.entries]
    if not found.entries:
        lines.append(say("leaderboard.empty"))
    elif not found.own:
        lines.append(say("leaderboard.absent", name=call.name))
    elif found.own not in found.entries:
        lines += ["…", _lines(found.own, series, call)]

    own_page = (found.own.place - 1) // PAGE if found.own else found.page
    buttons = [
        Button(
            say(f"leaderboard.{name}", n=found.page + 1, of=found.pages),
            button_id("page", name, call.player, game, period, scope, target),
        )
        for name, target in (("previous", found.page - 1), ("next", found.page + 1), ("own", own_page))
        if 0 <= target < found.pages and target != found.page
    ]
    if series is not PUZZLES:
        buttons.append(
            Button(
                say("leaderboard.to-puzzle"),
                button_id("page", "other", call.player, PUZZLES.key, period, scope, 0),
            )
        )
    if call.who.guest and call.server in await call.app.members.guest_servers(call.player):
        buttons.append(Button(say("leaderboard.leave"), button_id("leave")))
    return Page(
        stacked(*lines, small(say(f"ranking.{series.goal}"))),
        rows_of([*buttons, daily_button("daily.today", series, "")]),
    )


_LINES = 20


@slash("stats")
async def stats(call: Call, player: discord.User | None = None) -> None:
    user = player or call.interaction.user
    await _drop_strangers(call)
    if not await call.app.members.may_see_stats(call.who, user.id):
        raise RefusedError("refused.private-stats")
    found = await call.app.standings.stats(user.id)
    look = look_of(await call.app.players.get(call.player))
    today = found.today
    picture = await call.draw(render.calendar_png, today.year, today.month, found.month, today.day, look)
    days = tuple(
        Phrase("stats.day-won" if won else "stats.day-played", n=day)
        for day, won in sorted(found.month.items())
    )
    alt = say(
        "stats.calendar", month=month_text(today.year, today.month), days=days or Phrase("stats.no-days")
    )
    ours = await call.app.standings.server_streak(call.server) if call.server else 0
    lines = [
        say("stats.of", name=name_text(user.display_name)),
        say("stats.streak", n=found.streak, longest=found.longest_streak),
        say("post.streak", n=ours) if ours else "",
        *tally_lines(found),
    ]
    weakest = found.form and found.form.weakest if user.id == call.player else None
    rows = (
        [[Button(say("stats.practise", theme=weakest), button_id("practise", "", weakest), GREEN)]]
        if weakest
        else []
    )
    await call.reply.send(
        Page(stacked(*lines[:_LINES]), rows, Upload("calendar.png", picture, alt)), private=True
    )
    for at in range(_LINES, len(lines), _LINES):
        await call.reply.note(stacked(*lines[at : at + _LINES]))


COMMANDS: Commands = (leaderboard, stats)
ROUTES = {
    "leaderboard": Route(open_today, str),
    "leave": Route(leave),
    "ranks": Route(open_played, int, int),
    "page": Route(turn, str, int, str, str, str, int),
}
