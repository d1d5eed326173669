"""/move, and the box for typed moves."""

import logging

from discord import app_commands

from bot.chat.features.options import slash
from bot.chat.features.playing import act
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.interactions.reply import Interaction
from bot.chat.messages.controls import board_id, control
from bot.chat.messages.pages import MENU_SIZE
from bot.play.errors import RefusedError, StoreError
from bot.play.games.actions import Ask, Do
from bot.play.games.snapshot import Snapshot
from bot.present.commands import read_command, suggestions
from engine import EngineError
from engine.notation.typed import MAX_TYPED_CHARS
from engine.wording import say

log = logging.getLogger(__name__)


async def _obey(call: Call, board: Snapshot, text: str) -> None:
    command = read_command(text, board)
    if isinstance(command, Do | Ask):
        # A box cannot open another.
        return await call.press(control(board, Ask.MORE if command is Ask.TYPE else command).id)
    try:
        await act(call, board.game.id, board.game.revision, command)
    except EngineError as error:
        # The text comes back, since Discord has already thrown it away.
        raise RefusedError("typed.returned", cause=error.phrase, text=text) from None


async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """A list is offered as it is: completing it could show cards."""
    try:
        board = await interaction.client.desk.app.boards.latest(interaction.user.id)
    except StoreError as error:
        log.error("%s", error)
        return []
    typed = typed.strip()
    found = list(suggestions(board, typed)) if board else []
    if 0 < len(typed) <= 100 and not found:
        found = [(typed, typed)]
    return [app_commands.Choice(name=name, value=value) for name, value in found[:MENU_SIZE]]


@app_commands.autocomplete(moves=_suggest)
@slash("move")
async def move_command(call: Call, moves: app_commands.Range[str, 1, MAX_TYPED_CHARS]) -> None:
    if not (board := await call.app.boards.latest(call.player)):
        raise RefusedError("refused.no-game")
    await _obey(call, board, moves)


async def open_box(call: Call, game_id: int, revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id, revision)
    example = say("typed.cell-example" if board.scene.view.cells else "typed.example")
    await call.reply.ask(say("button.type"), say("typed.box"), example, board_id(board, "typed"))


async def typed(call: Call, game_id: int, revision: int, text: str) -> None:
    await _obey(call, await call.app.boards.look(call.player, game_id, revision), text)


COMMANDS: Commands = (move_command,)
ROUTES = {"type": Route(open_box, int, int), "typed": Route(typed, int, int, str)}
