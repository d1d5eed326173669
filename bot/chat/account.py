"""/settings and /forget."""

import gzip

from discord import app_commands

from bot import render
from bot.chat import ids
from bot.chat.call import Call, Commands, Handler, answered
from bot.chat.pages import GREEN, GREY, RED, Button, Menu, Option, Page, Upload
from bot.chat.scenes import look_of
from bot.store.players import Player
from engine import Game

# Each id's word, with its column and its label.
_SWITCHES = {
    "auto": ("auto", "Automatic moves"),
    "private": ("private", "Private by default"),
    "text": ("text_board", "Text board"),
    "name": ("public_name", "My name in other servers"),
}
_STYLES = {"theme": render.THEMES, "deck": render.DECKS}
_KEPT = (
    "If you played a daily that is still open, a keyed hash of your id and that day stays until the day "
    "closes, so that it cannot be played twice."
)


@app_commands.command(description="Theme, deck, automatic moves, text board and privacy")
@answered
async def settings(call: Call) -> None:
    await call.reply.send(
        await call.draw(_settings_page, await call.app.players.get(call.player)), private=True
    )


def _settings_page(player: Player) -> Page:
    menus = [
        Menu(
            kind.capitalize(),
            ids.encode("style", kind),
            [
                Option(f"{kind.capitalize()}: {label}", key, key == getattr(player, kind))
                for key, label in labels.items()
            ],
        )
        for kind, labels in _STYLES.items()
    ]
    switches = []
    for word, (column, label) in _SWITCHES.items():
        on = getattr(player, column)
        switches.append(
            Button(
                f"{label}: {'on' if on else 'off'}",
                ids.encode("switch", word, int(not on)),
                GREEN if on else GREY,
            )
        )
    sample = render.board_png(render.Scene(Game.new(number=1).view, tag="Preview"), look_of(player))
    text = "**Your settings**, for every game and server. An open board takes them up at its next press."
    return Page(text, [*menus, switches[:2], switches[2:]], Upload("preview.png", sample, "A sample board."))


async def _change(call: Call, column: str, value: str | int) -> None:
    player = await call.app.players.change(call.player, **{column: value})
    await call.reply.edit(await call.draw(_settings_page, player))


async def style(call: Call, kind: str, value: str) -> None:
    if value not in _STYLES.get(kind, ()):
        raise ids.UnknownButtonError
    await _change(call, kind, value)


async def switch(call: Call, word: str, on: int) -> None:
    if word not in _SWITCHES:
        raise ids.UnknownButtonError
    await _change(call, _SWITCHES[word][0], int(bool(on)))


@app_commands.command(description="Delete everything that the bot holds on you")
@answered
async def forget(call: Call) -> None:
    buttons = [
        Button("Export my data", ids.encode("takeout"), GREEN),
        Button("Delete everything", ids.encode("erase"), RED),
        Button("Cancel", ids.encode("cancel")),
    ]
    text = f"This deletes your games, results, name and settings for good; you can take a copy first. {_KEPT}"
    await call.reply.send(Page(text, [buttons]), private=True)


async def takeout(call: Call) -> None:
    upload = Upload("harp-data.json", (await call.app.players.export(call.player)).encode())
    if len(upload.data) > call.interaction.filesize_limit:
        upload = Upload(f"{upload.name}.gz", await call.animate(lambda: gzip.compress(upload.data)))
    text = "All that the bot holds on you. Decks that are still in play or secret are left out."
    await call.reply.send(Page(text, upload=upload), private=True)


async def erase(call: Call) -> None:
    await call.app.players.forget(call.player)
    await call.reply.edit(Page(f"Your data is deleted. {_KEPT}"))


async def cancel(call: Call) -> None:
    await call.reply.edit(Page("Nothing was deleted."))


COMMANDS: Commands = (settings, forget)
ACTIONS: dict[str, Handler] = {
    "style": style,
    "switch": switch,
    "takeout": takeout,
    "erase": erase,
    "cancel": cancel,
}
