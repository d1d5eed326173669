"""The buttons of an open board, and typed moves."""

from functools import partial

from discord import app_commands

from bot import render
from bot.chat.answering import suggesting
from bot.chat.board import control, look_of, more_panel
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import RED, Button, UnknownButtonError, Upload, board_id, id_number
from bot.chat.delivery import show_board
from bot.chat.features.challenge import concluding
from bot.chat.moves import GROUP, MENUS
from bot.chat.options import slash
from bot.chat.pages import Page
from bot.chat.reply import Interaction
from bot.chat.routing import press
from bot.play import RefusedError
from bot.play.games.actions import Action, Ask, Choose, Do, TakeBack
from bot.play.games.snapshot import Snapshot
from bot.present.labels import priced, read_command, suggestions
from bot.present.sheets import stock_text
from engine import EngineError
from engine.family import guide_of
from engine.notation.typed import MAX_TYPED_CHARS
from engine.wording import Phrase, say


async def act(call: Call, game_id: int, revision: int, action: Action) -> None:
    board, note = await call.app.boards.act(call.player, game_id, revision, action, call.who.name_there)
    async with concluding(call, board) as board:
        await show_board(call, board, note=note)
    if board.game.occasion.against_coach and not (board.open or board.game.coach):
        await call.app.start.let_coach_play(call.player, game_id)
        await show(call, game_id, 0)


async def move(call: Call, game_id: int, revision: int, key: str) -> None:
    if key.startswith(GROUP):
        await show_board(
            call,
            await call.app.boards.look(call.player, game_id, revision),
            group=id_number(key.removeprefix(GROUP)),
        )
    else:
        await act(call, game_id, revision, Choose(key))


async def back(call: Call, game_id: int, revision: int, steps: int) -> None:
    await act(call, game_id, revision, TakeBack(steps))


async def show(call: Call, game_id: int, _revision: int) -> None:
    await show_board(call, await call.app.boards.look(call.player, game_id))


async def more(call: Call, game_id: int, _revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id)
    await show_board(call, board, panel=more_panel(board))


async def confirm(call: Call, game_id: int, revision: int, action: Do) -> None:
    board = await call.app.boards.look(call.player, game_id, revision)
    board.game.occasion.require(action, call.player, board.owner)
    yes = Button(
        say(priced(Phrase(f"confirm.{action}-yes"), board.prices.get(action, 0))),
        board_id(board, action),
        RED,
    )
    await show_board(call, board, note=Phrase(f"confirm.{action}"), panel=[yes])


async def warn(call: Call, game_id: int, revision: int, name: str) -> None:
    """Say what a press will cost, with a button that pays it."""
    board = await call.app.boards.look(call.player, game_id, revision)
    action = next((action for action in board.extras.warnings if action == name), None)
    if not action:
        raise UnknownButtonError
    button = control(board, action, confirmed=True)
    anyway = button._replace(label=say("button.anyway", label=button.label), style=RED)
    await show_board(call, board, note=board.extras.warnings[action], panel=[anyway])


async def stock(call: Call, game_id: int, _revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id)
    page = Page(text := stock_text(board.scene.view))
    if not board.preferences.text_board:
        picture = await call.draw(render.stock_png, board.scene.view, look_of(board.preferences))
        page = Page(say("stock.seen"), upload=Upload("stock.png", picture, text))
    await call.reply.send(page, private=True)


async def _obey(call: Call, board: Snapshot, text: str) -> None:
    command = read_command(text, board)
    if isinstance(command, Do | Ask):
        # A box cannot open another.
        return await press(call, control(board, Ask.MORE if command is Ask.TYPE else command).id)
    try:
        await act(call, board.game.id, board.game.revision, command)
    except EngineError as error:
        # The text comes back, since Discord has already thrown it away.
        raise RefusedError("typed.returned", cause=error.phrase, text=text) from None


@suggesting
async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """A list is offered as it is: completing it could show cards."""
    board = await interaction.client.services.app.boards.latest(interaction.user.id)
    typed = typed.strip()
    found = list(suggestions(board, typed)) if board else []
    if 0 < len(typed) <= 100 and not found:
        found = [(typed, typed)]
    return [app_commands.Choice(name=name, value=value) for name, value in found]


@app_commands.autocomplete(moves=_suggest)
@slash("move")
async def move_command(call: Call, moves: app_commands.Range[str, 1, MAX_TYPED_CHARS]) -> None:
    if not (board := await call.app.boards.latest(call.player)):
        raise RefusedError("refused.no-game")
    await _obey(call, board, moves)


async def open_box(call: Call, game_id: int, revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id, revision)
    example = say(guide_of(board.game.rules).typed_example)
    await call.reply.ask(say("button.type"), say("typed.box"), example, board_id(board, "typed"))


async def typed(call: Call, game_id: int, revision: int, text: str) -> None:
    await _obey(call, await call.app.boards.look(call.player, game_id, revision), text)


COMMANDS: Commands = (move_command,)
ROUTES: Routes = {
    **{action.value: partial(act, action=action) for action in Do if action is not Do.DRAW},
    "move": move,
    **dict.fromkeys(MENUS, move),
    "back": back,
    "ask-restart": partial(confirm, action=Do.RESTART),
    "ask-give-up": partial(confirm, action=Do.GIVE_UP),
    "warn": warn,
    "show": show,
    "more": more,
    "stock": stock,
    "type": open_box,
    "typed": typed,
}
