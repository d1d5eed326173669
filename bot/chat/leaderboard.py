"""/leaderboard and /stats."""

import discord
from discord import app_commands

from bot import render
from bot.chat import ids, options, wording
from bot.chat.call import Call, Commands, Handler, answered
from bot.chat.daily import daily_button
from bot.chat.pages import Button, Page, Upload
from bot.chat.scenes import look_of
from bot.play.days import Period
from bot.play.errors import RefusedError
from bot.play.standings import PAGE, Entry, Stats
from bot.store.standings import EVERYONE
from engine import GAMES, Level, find_game

_PERIODS = {
    Period.TODAY: "today",
    Period.YESTERDAY: "yesterday",
    Period.WEEK: "this week",
    Period.MONTH: "this month",
    Period.ALL: "all time",
}
_SCOPES = {"server": "this server", "everyone": "everyone"}
_RULE = (
    "-# Up to 100 for cards home, +50 for a win, −5 a hint; ties: fewest undos, moves, time; "
    "a week adds its best five days."
)
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@app_commands.command(description="Who did best in the dailies")
@app_commands.describe(
    game=options.GAME_HELP, period="Today unless you choose", scope="This server, or everyone"
)
@app_commands.choices(
    period=[app_commands.Choice(name=label, value=period.value) for period, label in _PERIODS.items()],
    scope=[app_commands.Choice(name=label, value=scope) for scope, label in _SCOPES.items()],
)
@app_commands.autocomplete(game=options.games)
@answered
async def leaderboard(
    call: Call, game: str | None = None, period: str = "today", scope: str | None = None
) -> None:
    if scope == "server" and not call.server:
        raise RefusedError("There is no server here. Ask in one, or choose the scope everyone.")
    game = find_game(game or await call.app.servers.featured(call.server)).id
    await call.reply.send(await _page(call, game, period, scope or "server", 0), private=False)


async def open_today(call: Call, game: str) -> None:
    await call.reply.send(await _page(call, game, Period.TODAY, "server", 0), private=True)


async def turn(call: Call, _button: str, owner: int, game: str, period: str, scope: str, page: int) -> None:
    """Whoever asked turns the page for all; anyone else gets a copy with their own place."""
    turned = await _page(call, game, period, scope, page)
    await (call.reply.edit(turned) if owner == call.player else call.reply.send(turned, private=True))


def entry_line(entry: Entry, caller: int = 0) -> str:
    who = wording.name(entry.name) if entry.name else "*a player*"
    if entry.player == caller:
        who = f"{who if entry.name else f'<@{caller}>'} ◀"
    return f"{_MEDALS.get(entry.place, f'`{entry.place}.`')} **{entry.score.points:,}** {who}"


def _lines(entry: Entry, caller: int) -> str:
    score = entry.score
    ties = (
        wording.count(score.undos, "undo"),
        wording.count(score.moves, "move"),
        wording.duration(score.millis),
    )
    return f"{entry_line(entry, caller)}\n-# {' · '.join(ties)}"


async def _page(call: Call, game: str, period: str, scope: str, page: int) -> Page:
    if period not in _PERIODS or game not in GAMES:
        raise ids.UnknownButtonError
    scope = "server" if call.server and scope == "server" else "everyone"
    standings, server = call.app.standings, call.server or EVERYONE
    board = standings.board(game, Period(period), server if scope == "server" else EVERYONE)
    table = await standings.table(board, page, caller=call.player, server=server)
    lines = [f"**{GAMES[game].name} daily** · {_PERIODS[Period(period)]} · {_SCOPES[scope]}"]
    lines += [_lines(entry, call.player) for entry in table.entries]
    if not table.entries:
        lines.append("Nobody is on this board yet. Be the first!")
    elif not table.own:
        lines.append(f"<@{call.player}> is not on this board yet.")
    elif table.own not in table.entries:
        lines += ["…", _lines(table.own, call.player)]

    def to(label: str, name: str, target: int, enabled: bool) -> Button:
        return Button(
            label, ids.encode("page", name, call.player, game, period, scope, max(target, 0)), enabled=enabled
        )

    own_page = (table.own.place - 1) // PAGE if table.own else table.page
    buttons = [
        to("Previous", "previous", table.page - 1, table.page > 0),
        to(f"Next ({table.page + 1}/{table.pages})", "next", table.page + 1, table.page + 1 < table.pages),
        to("My place", "own", own_page, own_page != table.page),
        daily_button("Play today's", game, ""),
    ]
    return Page("\n".join([*lines, _RULE]), [buttons])


@app_commands.command(description="Games, wins, best times and daily streaks")
@app_commands.describe(player="Yourself unless you choose")
@answered
async def stats(call: Call, player: discord.User | None = None) -> None:
    user = player or call.interaction.user
    found, look = await call.app.standings.stats(user.id), look_of(await call.app.players.get(call.player))
    today = found.today
    picture = await call.draw(render.calendar_png, today.year, today.month, found.month, today.day, look)
    days = ", ".join(f"{day} {'won' if won else 'played'}" for day, won in sorted(found.month.items()))
    upload = Upload("calendar.png", picture, f"Dailies of {today:%B %Y}: {days or 'none yet'}.")
    first, *rest = _pages_of(_stats_lines(user.display_name, found))
    await call.reply.send(Page(first, upload=upload), private=True)
    for text in rest:
        await call.reply.note(text)


def _stats_lines(player: str, found: Stats) -> list[str]:
    lines = [
        f"Statistics of {wording.name(player)}",
        f"Daily streak: **{wording.count(found.streak, 'day')}**, longest {found.longest_streak}",
    ]
    tallies = {(tally.game, tally.level): tally for tally in found.tallies}
    for rules in GAMES.values():
        for level in Level:
            if tally := tallies.get((rules.id, level)):
                line = (
                    f"**{rules.name}** {level.label}: {wording.count(tally.games, 'game')}, {tally.wins} won"
                )
                if tally.best_millis is not None:
                    line += f" · best {wording.duration(tally.best_millis)}, {tally.best_moves} moves"
                lines.append(line)
    return lines if tallies else [*lines, "No games yet. /play starts one."]


def _pages_of(lines: list[str]) -> list[str]:
    return ["\n".join(lines[at : at + 20]) for at in range(0, len(lines), 20)]


COMMANDS: Commands = (leaderboard, stats)
ACTIONS: dict[str, Handler] = {"leaderboard": open_today, "page": turn}
