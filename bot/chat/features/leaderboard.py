"""/leaderboard."""

from discord import app_commands

from bot.chat.features.options import series_named, slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.controls import daily_button
from bot.chat.messages.markup import name_text, small, stacked
from bot.chat.messages.pages import Button, Page
from bot.chat.messages.rows import rows_of
from bot.play.contests.days import Period, live_periods, parse_day
from bot.play.contests.series import PUZZLES, SERIES, Series
from bot.play.contests.standings import EVERYONE, PAGE, Entry
from bot.play.errors import RefusedError
from bot.present.amounts import dotted, effort_text
from bot.present.results import reached_text, score_text
from engine.wording import say

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@app_commands.choices(
    period=[app_commands.Choice(name=say(f"period.{period}"), value=period.value) for period in Period],
    scope=[app_commands.Choice(name=say(f"scope.{scope}"), value=scope) for scope in ("server", "everyone")],
)
@slash("leaderboard")
async def leaderboard(
    call: Call, game: str | None = None, period: str = "today", scope: str | None = None
) -> None:
    if scope == "server" and not call.server:
        raise RefusedError("refused.no-server")
    series = await series_named(call, game)
    await call.reply.send(await _page(call, series.key, period, scope or "server", 0), private=False)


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
    turned = await _page(call, game, period, scope, page)
    await (call.reply.edit(turned) if owner == call.player else call.reply.send(turned, private=True))


def entry_name(entry: Entry) -> str:
    return name_text(entry.name) if entry.name else say("leaderboard.somebody")


def _lines(entry: Entry, series: Series, call: Call) -> str:
    score, result = entry.score, entry.result
    who = f"{call.name} ◀" if entry.player == call.player else entry_name(entry)
    place = _MEDALS[entry.place] if entry.won and entry.place in _MEDALS else f"`{entry.place}.`"
    details = (
        dotted(reached_text(result), effort_text(result.millis * result.won, result.hints, result.undos))
        if result
        else effort_text(0, 0, score.undos)
    )
    return stacked(f"{place} {score_text(series, score.points)} {who}", small(details))


async def _page(call: Call, game: str, period: str, scope: str, page: int) -> Page:
    if not (series := SERIES.get(game)):
        raise ids.UnknownButtonError
    when = (
        Period(period)
        if period in tuple(Period)
        else parse_day(period, (await call.app.calendar.today()).day)
    )
    scope = "server" if call.server and scope == "server" else "everyone"
    standings, server = call.app.standings, call.server or EVERYONE
    found = await standings.page(
        await standings.ranking(game, when, server if scope == "server" else EVERYONE),
        page,
        caller=call.player,
        server=server,
    )

    lines = [
        dotted(
            say("leaderboard.title", series=series),
            say(f"period.{when}") if isinstance(when, Period) else str(when),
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
            ids.encode("page", name, call.player, game, period, scope, target),
        )
        for name, target in (("previous", found.page - 1), ("next", found.page + 1), ("own", own_page))
        if 0 <= target < found.pages and target != found.page
    ]
    if series is not PUZZLES:
        buttons.append(
            Button(
                say("leaderboard.to-puzzle"),
                ids.encode("page", "other", call.player, PUZZLES.key, period, scope, 0),
            )
        )
    return Page(
        stacked(*lines, small(say(f"ranking.{series.goal}"))),
        rows_of([*buttons, daily_button("daily.today", series, "")]),
    )


COMMANDS: Commands = (leaderboard,)
ROUTES = {
    "leaderboard": Route(open_today, str),
    "ranks": Route(open_played, int, int),
    "page": Route(turn, str, int, str, str, str, int),
}
