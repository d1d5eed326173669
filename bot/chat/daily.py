"""/daily, and the result card that Share posts."""

from discord import app_commands

from bot import render
from bot.chat import ids, options, wording
from bot.chat.call import Call, Commands, Handler, answered
from bot.chat.pages import GREEN, Button, Page, Upload
from bot.chat.scenes import look_of
from bot.play.dailies import parse_day
from bot.play.errors import RefusedError
from bot.play.session import Session, history
from bot.play.standings import result_of
from bot.store.games import DAILY
from engine import find_game


@app_commands.command(description="Play today's deal, the same for everyone")
@app_commands.describe(game=options.GAME_HELP, date="An earlier day, unranked, such as 2026-01-31")
@app_commands.autocomplete(game=options.games)
@answered
async def daily(call: Call, game: str | None = None, date: str = "") -> None:
    await enter(call, game or await call.app.servers.featured(call.server), date)


async def enter(call: Call, game: str, day: str) -> None:
    session = await call.app.dailies.enter(call.player, find_game(game).id, parse_day(day, call.app.clock()))
    if session.row.origin == DAILY:
        await _join(call)
    await call.show(session, private=session.private)


async def _join(call: Call) -> None:
    user = call.interaction.user
    await call.app.standings.join(call.player, user.global_name or user.name, call.server, user.display_name)


def daily_button(label: str, game: str, day: object) -> Button:
    return Button(label, ids.encode("daily", game, day), GREEN)


async def share(call: Call, game_id: int, _revision: int) -> None:
    session = await call.app.sessions.load(game_id, call.player)
    if session.open or session.row.origin != DAILY:
        raise RefusedError("Only a finished daily has a result to share.")
    await _join(call)
    streak = (await call.app.standings.stats(call.player)).streak
    await call.reply.send(await call.draw(_card, session, streak), private=False)


def _card(session: Session, streak: int) -> Page:
    """Counts only: no card and no move is in it."""
    result, rules = result_of(session.row), session.game.rules
    homes = [stage.position.home for stage in history(session.game)]
    picture = render.progress_png(homes, len(rules.pack), look_of(session.player))
    text = (
        f"**{rules.name} daily, {result.day}** · {rules.level.label}\n"
        f"<@{result.player}>: {wording.outcome(result)}\n"
        f"{wording.effort(result.moves, result.millis, result.hints, result.undos)}\n"
        f"Streak: {wording.count(streak, 'day')}"
    )
    upload = Upload("progress.png", picture, f"Cards home over the game, ending at {homes[-1]}.")
    return Page(text, [[daily_button("Play this daily", rules.id, result.day)]], upload)


COMMANDS: Commands = (daily,)
ACTIONS: dict[str, Handler] = {"daily": enter, "share": share}
