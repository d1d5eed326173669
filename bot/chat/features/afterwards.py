"""The buttons of an ended board that give away its deal: Export and Post replay."""

from bot import render
from bot.chat.interactions.call import Call
from bot.chat.interactions.desk import Route
from bot.chat.messages.board import look_of
from bot.chat.messages.markup import stacked
from bot.chat.messages.pages import Page, Upload
from bot.present.amounts import counted
from engine import Record
from engine.wording import say


async def export(call: Call, game_id: int, _revision: int) -> None:
    async with call.long_job():
        game = await call.app.afterwards.game(call.player, game_id)
        record = Upload(f"{game.rules.id}.jsonl", f"{Record.of(game).to_json()}\n".encode())
    await call.reply.send(Page(say("afterwards.record"), upload=record), private=True)


async def replay(call: Call, game_id: int, _revision: int) -> None:
    async with call.long_job():
        game = await call.app.afterwards.game(call.player, game_id)
        look, limit = (
            look_of(await call.app.players.get(call.player)),
            min(call.interaction.filesize_limit, 8_000_000),
        )
        data = await call.slowly(
            lambda: render.replay_gif(
                render.scenes_of(game), look, limit, lambda *_: call.desk.require_running()
            )
        )
    text = say("afterwards.replay", name=call.name, game=game.rules, moves=counted(game.move_count, "move"))
    await call.post(
        Page(
            text,
            upload=Upload("replay.gif", data, say("afterwards.replay-alt")),
            as_text=lambda: Page(stacked(text, say("discord.no-uploads"))),
        )
    )


ROUTES = {
    "export": Route(export, int, int),
    "replay": Route(replay, int, int),
}
