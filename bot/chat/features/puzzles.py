"""/puzzle, its rules, and stepping through a solution."""

from functools import partial

from discord import app_commands

from bot.chat.board import scene_page
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import BLUE, GREY, Button, UnknownButtonError, button_id
from bot.chat.delivery import open_board, show_board
from bot.chat.features.dailies import enter, still_ranked_page
from bot.chat.markup import small, stacked
from bot.chat.options import LEVELS, day_named, game_named, slash, worded
from bot.chat.pages import Page
from bot.play import RefusedError
from bot.play.contests.dailies import StillRankedError
from bot.play.contests.puzzles import Solved
from bot.play.contests.series import PUZZLES
from bot.play.players import Preferences
from bot.present.boards import rating_phrase
from bot.present.solutions import solution_steps
from engine import Level
from engine.puzzles import Theme, idea_of
from engine.wording import Phrase, say, speak

_THEMES = [
    app_commands.Choice(name=worded(Phrase(f"about.{theme}", name=theme)), value=theme.value)
    for theme in Theme
]


@app_commands.choices(theme=_THEMES, level=LEVELS)
@slash("puzzle")
async def puzzle_command(
    call: Call, game: str | None = None, theme: str | None = None, date: str = "", level: str | None = None
) -> None:
    if date and (theme or level):
        raise RefusedError("refused.theme-and-date")
    if date or not (game or theme or level):
        return await enter_puzzle(call, date)
    await practise(
        call, game_named(game).id if game else "", theme or "", level=Level(level) if level else None
    )


async def enter_puzzle(call: Call, day: str) -> None:
    await enter(call, PUZZLES.key, day)


async def practise(call: Call, game: str, theme: str, *, level: Level | None = None) -> None:
    if theme and theme not in tuple(Theme):
        raise UnknownButtonError
    board = await call.app.puzzles.another(call.player, game or None, level, Theme(theme) if theme else None)
    await open_board(call, board)


async def another(call: Call, game_id: int, _revision: int, *, alike: bool = False) -> None:
    old = (await call.app.boards.look(call.player, game_id)).game
    theme = old.goal.puzzle.theme if alike and old.goal.puzzle else None
    board = await call.app.puzzles.after(call.player, old, theme)
    if old.occasion.deadline:  # that board stays, for its Share button
        await open_board(call, board)
    else:
        await show_board(call, board)


async def solution_of_day(call: Call, day: str, step: int, *, in_place: bool = False) -> None:
    when = await day_named(call, day)
    if not when:
        raise UnknownButtonError
    try:
        if not in_place:
            await call.app.dailies.require_nothing_at_stake(call.who, when)
    except StillRankedError as error:
        question = still_ranked_page(error, "daily.show-anyway", button_id("solving", when, step))
        await call.reply.send(question, private=True)
        return

    solved = await call.app.puzzles.solution_of_day(call.who, when)
    page = await call.draw(_solution_page, solved, step, call.preferences, button_id("solving", when))
    if in_place:
        await call.reply.edit(page)
    else:
        await call.reply.send(page, private=True)


async def solution_of_game(call: Call, game_id: int, _revision: int, step: int = 0) -> None:
    solved = await call.app.puzzles.solution_of_game(call.player, game_id)
    done = Button(say("puzzle.done"), button_id("show", game_id, 0))
    page = await call.draw(
        _solution_page, solved, step, call.preferences, button_id("stepping", game_id, 0), done
    )
    if call.interaction.message:
        await call.reply.edit(page)
    else:
        await call.reply.send(page, private=True)


def _solution_page(solved: Solved, step: int, preferences: Preferences, route: str, *more: Button) -> Page:
    """One press of a solution. The last page also gives the idea. `route` is an id without its step."""
    voice = speak if preferences.text_board else say
    steps = solution_steps(solved.puzzle)
    last = len(steps) - 1
    step = min(step, last)
    notes = [rating_phrase(change) for change in solved.ratings]
    if solved.fork and step == last:
        notes.append(idea_of(solved.puzzle, solved.fork))
    text = stacked(
        voice("puzzle.solution", n=step + 1, of=last + 1, move=steps[step].words),
        *(small(voice(note)) for note in notes),
    )
    buttons = [
        Button(say(label), f"{route}:{to}", style)
        for label, to, style in (("puzzle.next", step + 1, BLUE), ("puzzle.previous", step - 1, GREY))
        if 0 <= to <= last
    ]
    return scene_page(steps[step].scene, preferences, text, [[*buttons, *more]])


COMMANDS: Commands = (puzzle_command,)
ROUTES: Routes = {
    "puzzle": enter_puzzle,
    "practise": practise,
    "another": another,
    "alike": partial(another, alike=True),
    "solve": solution_of_day,
    "solving": partial(solution_of_day, in_place=True),
    "solution": solution_of_game,
    "stepping": solution_of_game,
}
