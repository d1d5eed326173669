"""The buttons of an ended board that hand its game out: Export and Post replay."""

from bot import render
from bot.chat.board import look_of
from bot.chat.calls import Call, Routes
from bot.chat.controls import Upload
from bot.chat.markup import stacked
from bot.chat.pages import Page
from engine import Record
from engine.wording import say


async def export(call: Call, game_id: int, _revision: int) -> None:
    async with call.long_job():
        game = await call.app.ended.game(call.player, game_id)
        record = Upload(f"{game.rules.id}.jsonl", f"{Record.of(game).to_json()}\n".encode())
    await call.reply.send(Page(say("afterwards.record"), upload=record), private=True)


async def replay(call: Call, game_id: int, _revision: int) -> None:
    async with call.long_job():
        game = await call.app.ended.game(call.player, game_id)
        look = look_of(await call.app.players.get(call.player))
        limit = min(call.interaction.filesize_limit, 8_000_000)
        async with call.publicly():
            data = await call.slowly(
                lambda: render.replay_gif(
                    render.scenes_of(game), look, limit, lambda *_: call.services.admission.require_running()
                )
            )
    async with call.publicly():
        text = say("afterwards.replay", name=call.name, game=game.rules, n=game.move_count)
        bare = Page(stacked(text, say("discord.no-uploads")))
        page = Page(
            text, upload=Upload("replay.gif", data, say("afterwards.replay-alt")), as_text=lambda: bare
        )
    await call.post(page)


ROUTES: Routes = {"export": export, "replay": replay}
