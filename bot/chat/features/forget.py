"""/forget."""

import gzip

from bot.chat.features.options import slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.pages import GREEN, GREY, RED, Button, Page, Upload
from engine.wording import Phrase, say


@slash("forget")
async def forget(call: Call) -> None:
    buttons = [
        Button(say(f"forget.{action}"), ids.encode(action), style)
        for action, style in (("takeout", GREEN), ("erase", RED), ("cancel", GREY))
    ]
    await call.reply.send(Page(say("forget.question", kept=Phrase("forget.kept")), [buttons]), private=True)


async def takeout(call: Call) -> None:
    async with call.long_job():
        data = (await call.app.players.export(call.player)).encode()
        upload = Upload("harp-data.json", data)
        if len(data) > call.interaction.filesize_limit:
            upload = Upload(f"{upload.name}.gz", await call.slowly(lambda: gzip.compress(data)))
    await call.reply.send(Page(say("forget.copy"), upload=upload), private=True)


async def erase(call: Call) -> None:
    async with call.desk.alone(
        call.player, call.admission
    ):  # or a press on its way would store something again
        await call.app.forgetting.forget(call.player)
    await call.reply.edit(Page(say("forget.done", kept=Phrase("forget.kept"))))


async def cancel(call: Call) -> None:
    await call.reply.edit(Page(say("forget.cancelled")))


COMMANDS: Commands = (forget,)
ROUTES = {"takeout": Route(takeout), "erase": Route(erase), "cancel": Route(cancel)}
