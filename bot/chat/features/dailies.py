"""/daily, and sharing a day's result."""

from functools import partial

from bot import render
from bot.chat.board import daily_button, look_of, take_me_off_button
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import BLUE, RED, Button, Upload, button_id
from bot.chat.delivery import open_board
from bot.chat.markup import small, stacked
from bot.chat.options import day_named, series_named, slash
from bot.chat.pages import Page
from bot.play.calendar import dated, moment
from bot.play.contests.dailies import LateError, Shared, StillRankedError, UnfinishedError
from bot.play.contests.series import PUZZLES, SERIES, daily_game
from bot.present.figures import dotted, effort_text
from bot.present.results import day_of, help_text, reached_text, score_text, share_line
from bot.present.rounds import round_text
from engine.wording import say


@slash("daily")
async def daily(call: Call, game: str | None = None, date: str = "") -> None:
    await enter(call, game or "", date)


async def enter(call: Call, name: str, day: str, *, anyway: bool = False) -> None:
    """Open a day's game or puzzle. Around midnight, say which days can be played."""
    series = series_named(name) if name else daily_game(await call.app.servers.featured(call.server))
    when = await day_named(call, day)
    try:
        if not series.hides_cards:
            if when and not anyway:
                await call.app.dailies.require_nothing_at_stake(call.who, when)
            board, why_not = await call.app.puzzles.enter(call.who, when)
            return await open_board(call, board, note=why_not)
        return await open_board(call, await call.app.dailies.enter(call.who, series, when))
    except StillRankedError as error:
        page = still_ranked_page(error, "daily.play-anyway", button_id("daily-anyway", series.key, error.day))
    except LateError as error:
        page = Page(say(error.phrase), [[daily_button("daily.today", series, "")]])
    except UnfinishedError as error:
        buttons = [
            Button(say("daily.finish"), button_id("resume", "", error.game.id), BLUE),
            daily_button("daily.today", series, error.today),
        ]
        page = Page(say("daily.which", when=moment(error.game.occasion.deadline or 0)), [buttons])
    await call.reply.send(page, private=True)


def still_ranked_page(error: StillRankedError, label: str, anyway_id: str) -> Page:
    return Page(say("daily.still-ranked", day=dated(error.day)), [[Button(say(label), anyway_id, RED)]])


async def share(call: Call, game_id: int, _revision: int) -> None:
    async with call.app.sharing.once(call.who, game_id, call.interaction.channel_id or 0) as shared:
        async with call.publicly():
            page = await call.draw(_card, shared, call.name)
        await call.post(page)

    async with call.app.members.telling(call.who) as is_news:
        if is_news:
            await call.reply.send(Page(say("listing.notice"), [[take_me_off_button()]]), private=True)


def _card(shared: Shared, name: str) -> Page:
    board, result, homes, streak, whole = shared
    series = SERIES[result.series]
    rules = board.game.rules
    by = small(dotted(name, say("daily.streak", n=streak) if streak else ""))
    rows = [[daily_button("daily.this", series, result.day)]]
    if whole:
        return Page(stacked(round_text(whole), by), [[daily_button("daily.this", PUZZLES, result.day)]])
    if board.scene.par is not None:
        return Page(stacked(share_line(result, board.scene.par), by), rows)
    text = stacked(
        say("daily.card", series=series, day=day_of(result), level=rules.level),
        dotted(score_text(series, result.points), reached_text(result), effort_text(result.millis, 0, 0)),
        help_text(result),
        by,
    )
    picture = render.progress_png(homes, rules.goal, look_of(board.preferences), result.hints)
    return Page(text, rows, Upload("progress.png", picture, say("daily.curve", n=homes[-1])))


COMMANDS: Commands = (daily,)
ROUTES: Routes = {
    "daily": enter,
    "daily-anyway": partial(enter, anyway=True),
    "share": share,
}
