"""/daily, and the result card that Share posts."""

from collections.abc import Awaitable

from bot import render
from bot.chat.features.options import day_named, series_named, slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.board import look_of
from bot.chat.messages.controls import daily_button
from bot.chat.messages.markup import small, stacked
from bot.chat.messages.pages import BLUE, Button, Page, Upload
from bot.play.contests.dailies import LateError, UnfinishedError
from bot.play.contests.days import moment
from bot.play.contests.series import SERIES, Series
from bot.play.contests.sharing import Shared
from bot.present.amounts import counted, dotted, effort_text
from bot.present.results import help_text, reached_text, score_text, share_line
from engine.wording import say


@slash("daily")
async def daily(call: Call, game: str | None = None, date: str = "") -> None:
    await enter(call, game, date)


async def enter(call: Call, name: str | None, day: str) -> None:
    series, when = await series_named(call, name), await day_named(call, day)

    async def opening() -> None:
        await call.open(await call.app.dailies.enter(call.who, series, when))

    await or_another_day(call, series, opening())


async def or_another_day(call: Call, series: Series, opening: Awaitable[None]) -> None:
    """Around midnight, say which days can be played."""
    try:
        return await opening
    except LateError as error:
        page = Page(say(error.phrase), [[daily_button("daily.today", series, "")]])
    except UnfinishedError as error:
        buttons = [
            Button(say("daily.finish"), ids.encode("resume", "", error.game.id), BLUE),
            daily_button("daily.today", series, error.today),
        ]
        page = Page(say("daily.which", when=moment(error.game.occasion.deadline or 0)), [buttons])
    await call.reply.send(page, private=True)


async def share(call: Call, game_id: int, _revision: int) -> None:
    async with call.app.sharing.once(call.who, game_id, call.interaction.channel_id or 0) as shared:
        await call.post(await call.draw(_card, shared, call.name))


def _card(shared: Shared, name: str) -> Page:
    board, result, homes, streak = shared
    series, rules = SERIES[result.series], board.game.rules
    by = small(dotted(name, say("daily.streak", days=counted(streak, "day")) if streak else ""))
    rows = [[daily_button("daily.this", series, result.day)]]
    if board.scene.par is not None:
        return Page(stacked(share_line(result, board.scene.par), by), rows)
    text = stacked(
        say("daily.card", series=series, day=result.day, level=rules.level),
        dotted(score_text(series, result.points), reached_text(result), effort_text(result.millis, 0, 0)),
        help_text(result),
        by,
    )
    picture = render.progress_png(homes, rules.goal, look_of(board.preferences), result.hints)
    return Page(text, rows, Upload("progress.png", picture, say("daily.curve", n=homes[-1])))


COMMANDS: Commands = (daily,)
ROUTES = {"daily": Route(enter, str, str), "share": Route(share, int, int)}
