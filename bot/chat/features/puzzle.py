"""/puzzle, unranked puzzles, and stepping through a solution."""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.chat.features import daily
from bot.chat.features.options import day_named, game_named, slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.board import scene_page
from bot.chat.messages.markup import small, stacked
from bot.chat.messages.pages import BLUE, GREY, Button, Page
from bot.play.contests.series import PUZZLES
from bot.play.errors import RefusedError
from bot.play.people.players import Preferences
from engine import DRAW
from engine.game import Scene
from engine.notation.captions import step_label
from engine.puzzles import Puzzle, Theme
from engine.puzzles.puzzle import in_presses
from engine.wording import say, speak


@app_commands.choices(
    theme=[app_commands.Choice(name=say(f"about.{theme}", name=theme), value=theme.value) for theme in Theme]
)
@slash("puzzle")
async def puzzle_command(
    call: Call, game: str | None = None, theme: str | None = None, date: str = ""
) -> None:
    if date and theme:
        raise RefusedError("refused.theme-and-date")
    if date or not (game or theme):
        return await enter(call, date)
    await practise(call, game_named(game).id if game else "", theme or "")


async def enter(call: Call, day: str) -> None:
    async def opening() -> None:
        board, why_not = await call.app.puzzles.enter(call.who)
        await call.open(board, note=say(why_not) if why_not else "")

    await (
        daily.enter(call, PUZZLES.key, day) if day.strip() else daily.or_another_day(call, PUZZLES, opening())
    )


async def practise(call: Call, game: str, theme: str) -> None:
    if theme and theme not in tuple(Theme):
        raise ids.UnknownButtonError
    await call.open(await call.app.puzzles.another(call.player, game, theme=Theme(theme) if theme else None))


async def another(call: Call, game_id: int, _revision: int, *, alike: bool = False) -> None:
    """The board of a ranked puzzle stays, for its Share button."""
    old = (await call.app.boards.look(call.player, game_id)).game
    theme = old.goal.solved.theme if alike and old.goal.solved else None
    board = await call.app.puzzles.another(call.player, old.rules.id, theme=theme)
    await (call.open(board) if old.occasion.deadline else call.show(board))


async def of_day(call: Call, day: str, step: int, *, in_place: bool = False) -> None:
    if not (when := await day_named(call, day)):
        raise ids.UnknownButtonError
    puzzle, preferences = await call.app.puzzles.of_day(when), await call.app.players.get(call.player)
    page = await call.draw(_solution, puzzle, step, preferences, ids.encode("solving", when))
    await (call.reply.edit(page) if in_place else call.reply.send(page, private=True))


async def of_game(call: Call, game_id: int, _revision: int, step: int = 0) -> None:
    puzzle, preferences = (
        await call.app.puzzles.of_game(call.player, game_id),
        await call.app.players.get(call.player),
    )
    done = Button(say("puzzle.done"), ids.encode("show", game_id, 0))
    page = await call.draw(_solution, puzzle, step, preferences, ids.encode("stepping", game_id, 0), done)
    await (call.reply.edit(page) if call.interaction.message else call.reply.send(page, private=True))


def _solution(puzzle: Puzzle, step: int, preferences: Preferences, route: str, *more: Button) -> Page:
    """Each page shows the next press as an arrow."""
    solved, voice = in_presses(puzzle), speak if preferences.text_board else say
    step, last = min(step, len(solved.steps) - 1), len(solved.steps) - 1
    game, moves = solved.undo(len(solved.steps) - step), solved.steps[step]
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


COMMANDS: Commands = (puzzle_command,)
ROUTES = {
    "puzzle": Route(enter, str),
    "practise": Route(practise, str, str),
    "another": Route(another, int, int),
    "alike": Route(partial(another, alike=True), int, int),
    "solve": Route(of_day, str, int),
    "solving": Route(partial(of_day, in_place=True), str, int),
    "solution": Route(of_game, int, int),
    "stepping": Route(of_game, int, int, int),
}
