"""/daily and /puzzle, sharing their results, and stepping through a solution."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial

from discord import app_commands

from bot import render
from bot.chat.board import daily_button, look_of, scene_page
from bot.chat.calls import Call, Commands, Route
from bot.chat.controls import BLUE, GREY, Button, UnknownButtonError, Upload, button_id
from bot.chat.delivery import open_board, show_board
from bot.chat.markup import small, stacked
from bot.chat.options import day_named, game_named, series_named, slash, worded
from bot.chat.pages import Page
from bot.play import RefusedError
from bot.play.calendar import moment
from bot.play.contests.dailies import LateError, Shared, UnfinishedError
from bot.play.contests.series import PUZZLES, SERIES, Series
from bot.play.players import Preferences
from bot.present.figures import dotted, effort_text
from bot.present.results import day_of, help_text, reached_text, score_text, share_line
from engine import DRAW
from engine.notation.captions import step_label
from engine.puzzles import Puzzle, Theme, in_presses
from engine.scene import Scene
from engine.wording import Phrase, say, speak


@slash("daily")
async def daily(call: Call, game: str | None = None, date: str = "") -> None:
    await enter(call, game, date)


async def enter(call: Call, name: str | None, day: str) -> None:
    series = await series_named(call, name)
    when = await day_named(call, day)

    async def opening() -> None:
        await open_board(call, await call.app.dailies.enter(call.who, series, when))

    await or_another_day(call, series, opening())


async def or_another_day(call: Call, series: Series, opening: Awaitable[None]) -> None:
    """Around midnight, say which days can be played."""
    try:
        return await opening
    except LateError as error:
        page = Page(say(error.phrase), [[daily_button("daily.today", series, "")]])
    except UnfinishedError as error:
        buttons = [
            Button(say("daily.finish"), button_id("resume", "", error.game.id), BLUE),
            daily_button("daily.today", series, error.today),
        ]
        page = Page(say("daily.which", when=moment(error.game.occasion.deadline or 0)), [buttons])
    await call.reply.send(page, private=True)


async def share(call: Call, game_id: int, _revision: int) -> None:
    async with call.app.sharing.once(call.who, game_id, call.interaction.channel_id or 0) as shared:
        async with call.publicly():
            page = await call.draw(_card, shared, call.name)
        await call.post(page)


def _card(shared: Shared, name: str) -> Page:
    board, result, homes, streak = shared
    series = SERIES[result.series]
    rules = board.game.rules
    by = small(dotted(name, say("daily.streak", n=streak) if streak else ""))
    rows = [[daily_button("daily.this", series, result.day)]]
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


@app_commands.choices(
    theme=[
        app_commands.Choice(name=worded(Phrase(f"about.{theme}", name=theme)), value=theme.value)
        for theme in Theme
    ]
)
@slash("puzzle")
async def puzzle_command(
    call: Call, game: str | None = None, theme: str | None = None, date: str = ""
) -> None:
    if date and theme:
        raise RefusedError("refused.theme-and-date")
    if date or not (game or theme):
        return await enter_puzzle(call, date)
    await practise(call, game_named(game).id if game else "", theme or "")


async def enter_puzzle(call: Call, day: str) -> None:
    async def opening() -> None:
        board, why_not = await call.app.puzzles.enter(call.who)
        await open_board(call, board, note=why_not)

    await (enter(call, PUZZLES.key, day) if day.strip() else or_another_day(call, PUZZLES, opening()))


async def practise(call: Call, game: str, theme: str) -> None:
    if theme and theme not in tuple(Theme):
        raise UnknownButtonError
    await open_board(
        call, await call.app.puzzles.another(call.player, game, theme=Theme(theme) if theme else None)
    )


async def another(call: Call, game_id: int, _revision: int, *, alike: bool = False) -> None:
    """The board of a ranked puzzle stays, for its Share button."""
    old = (await call.app.boards.look(call.player, game_id)).game
    theme = old.goal.solved.theme if alike and old.goal.solved else None
    board = await call.app.puzzles.another(call.player, old.rules.id, theme=theme)
    await (open_board(call, board) if old.occasion.deadline else show_board(call, board))


async def of_day(call: Call, day: str, step: int, *, in_place: bool = False) -> None:
    if not (when := await day_named(call, day)):
        raise UnknownButtonError
    puzzle = await call.app.puzzles.of_day(when)
    preferences = await call.app.players.get(call.player)
    page = await call.draw(_solution, puzzle, step, preferences, button_id("solving", when))
    await (call.reply.edit(page) if in_place else call.reply.send(page, private=True))


async def of_game(call: Call, game_id: int, _revision: int, step: int = 0) -> None:
    puzzle = await call.app.puzzles.of_game(call.player, game_id)
    preferences = await call.app.players.get(call.player)
    done = Button(say("puzzle.done"), button_id("show", game_id, 0))
    page = await call.draw(_solution, puzzle, step, preferences, button_id("stepping", game_id, 0), done)
    await (call.reply.edit(page) if call.interaction.message else call.reply.send(page, private=True))


def _solution(puzzle: Puzzle, step: int, preferences: Preferences, route: str, *more: Button) -> Page:
    """Each page shows the next press as an arrow."""
    solved = in_presses(puzzle)
    voice = speak if preferences.text_board else say
    step = min(step, len(solved.steps) - 1)
    last = len(solved.steps) - 1
    game = solved.undo(len(solved.steps) - step)
    moves = solved.steps[step]
    text = stacked(
        voice("puzzle.solution", n=step + 1, of=last + 1, move=step_label(game.position, moves)),
        small(voice("puzzle.idea", theme=puzzle.theme, idea=puzzle.idea())) if puzzle.theme else "",
    )
    # After a draw, the arrow starts from the card that was drawn.
    game = game.play(moves[: next((at for at, move in enumerate(moves) if move != DRAW), 0)])
    arrow = game.position.preview(next(move for move in moves if move != DRAW))
    buttons = [
        Button(say(label), f"{route}:{to}", style)
        for label, to, style in (("puzzle.next", step + 1, BLUE), ("puzzle.previous", step - 1, GREY))
        if 0 <= to <= last
    ]
    scene = replace(Scene.of(game, puzzle.par), events=(), hint=arrow)
    return scene_page(scene, preferences, text, [[*buttons, *more]] if buttons or more else [])


COMMANDS: Commands = (daily, puzzle_command)
ROUTES = {
    "daily": Route(enter, str, str),
    "share": Route(share, int, int),
    "puzzle": Route(enter_puzzle, str),
    "practise": Route(practise, str, str),
    "another": Route(another, int, int),
    "alike": Route(partial(another, alike=True), int, int),
    "solve": Route(of_day, str, int),
    "solving": Route(partial(of_day, in_place=True), str, int),
    "solution": Route(of_game, int, int),
    "stepping": Route(of_game, int, int, int),
}
