"""The buttons of an open board."""

from functools import partial

from bot import render
from bot.chat.features.challenge import comparison_posted
from bot.chat.interactions.call import Call
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.board import look_of, more_panel
from bot.chat.messages.controls import board_id
from bot.chat.messages.markup import escaped
from bot.chat.messages.moves import GROUP
from bot.chat.messages.pages import RED, Button, Page, Upload
from bot.play.games.actions import Action, Choose, Do, TakeBack
from bot.present.labels import priced, voice_of
from bot.present.scenes import ALT_LIMIT
from bot.present.stock import stock_text
from engine.wording import Phrase, say


async def act(call: Call, game_id: int, revision: int | None, action: Action) -> None:
    board, comparison, note = await call.app.boards.act(
        call.player, game_id, revision, action, call.who.name_there
    )
    async with comparison_posted(call, comparison):
        await call.show(board, note=voice_of(board)(escaped(note)) if note else "")
    if board.game.occasion.against_coach and not (board.open or board.game.coach):
        await call.app.start.let_coach_play(call.player, game_id)
        await show(call, game_id, 0)


async def move(call: Call, game_id: int, revision: int, key: str) -> None:
    if key.startswith(GROUP):
        await call.show(
            await call.app.boards.look(call.player, game_id, revision),
            group=ids.number(key.removeprefix(GROUP)),
        )
    else:
        await act(call, game_id, revision, Choose(key))


async def back(call: Call, game_id: int, revision: int, steps: int) -> None:
    await act(call, game_id, revision, TakeBack(steps))


async def show(call: Call, game_id: int, _revision: int) -> None:
    await call.show(await call.app.boards.look(call.player, game_id))


async def more(call: Call, game_id: int, _revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id)
    await call.show(board, panel=more_panel(board))


async def confirm(call: Call, game_id: int, revision: int, action: Do) -> None:
    board = await call.app.boards.look(call.player, game_id, revision)
    board.game.occasion.require(action, call.player, board.owner)
    yes = Button(
        say(priced(Phrase(f"confirm.{action}-yes"), board.prices.get(action, 0))),
        board_id(board, action),
        RED,
    )
    await call.show(board, note=say(f"confirm.{action}"), panel=[yes])


async def stock(call: Call, game_id: int, _revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id)
    page = Page(text := stock_text(board.scene.view))
    if not board.preferences.text_board:
        picture = await call.draw(render.stock_png, board.scene.view, look_of(board.preferences))
        page = Page(say("stock.seen"), upload=Upload("stock.png", picture, text[:ALT_LIMIT]))
    await call.reply.send(page, private=True)


ROUTES = {
    **{action.value: Route(partial(act, action=action), int, int) for action in Do if action is not Do.DRAW},
    "move": Route(move, int, int, str),
    "pick": Route(move, int, int, str),
    "back": Route(back, int, int, int),
    "ask-restart": Route(partial(confirm, action=Do.RESTART), int, int),
    "ask-give-up": Route(partial(confirm, action=Do.GIVE_UP), int, int),
    "show": Route(show, int, int),
    "more": Route(more, int, int),
    "stock": Route(stock, int, int),
}
