"""/settings."""

from bot import render
from bot.chat.features.options import slash
from bot.chat.features.reminders import try_a_dm
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.board import look_of
from bot.chat.messages.pages import GREEN, GREY, Button, Menu, Option, Page, Upload
from bot.play.people.players import Preferences
from engine import Game
from engine.game import Scene
from engine.wording import Phrase, say

# By the word in their ids.
_SWITCHES = {
    "auto": "auto",
    "private": "private",
    "text": "text_board",
    "name": "public_name",
    "remind": "remind",
    "challenges": "challenges",
}
_LOOKS = {"theme": ("theme", render.THEMES), "deck": ("cards", render.CARD_STYLES)}


@slash("settings")
async def settings_command(call: Call) -> None:
    await call.reply.send(await call.draw(_page, await call.app.players.get(call.player)), private=True)


def _page(preferences: Preferences) -> Page:
    menus = []
    for word, (name, looks) in _LOOKS.items():
        title = say(f"setting.{name}")
        options = [
            Option(f"{title}: {say(f'look.{look}')}", look, look == getattr(preferences, name))
            for look in looks
        ]
        menus.append(Menu(title, ids.encode("style", word), options))
    switches = []
    for word, name in _SWITCHES.items():
        on = getattr(preferences, name)
        label = say("setting.on" if on else "setting.off", name=Phrase(f"setting.{name}"))
        switches.append(Button(label, ids.encode("switch", word, int(not on)), GREEN if on else GREY))
    sample = render.board_png(
        Scene(Game.new(number=1).view, tag=Phrase("setting.preview")), look_of(preferences)
    )
    return Page(
        say("setting.title"),
        [*menus, switches[:2], switches[2:4], switches[4:]],
        Upload("preview.png", sample, say("setting.sample")),
    )


async def _change(call: Call, name: str, value: str | bool) -> None:
    await call.reply.edit(await call.draw(_page, await call.app.players.change(call.player, **{name: value})))


async def style(call: Call, word: str, value: str) -> None:
    if word not in _LOOKS or value not in _LOOKS[word][1]:
        raise ids.UnknownButtonError
    await _change(call, _LOOKS[word][0], value)


async def switch(call: Call, word: str, on: int) -> None:
    if word not in _SWITCHES:
        raise ids.UnknownButtonError
    if word == "remind" and on:
        await try_a_dm(call)
    await _change(call, _SWITCHES[word], bool(on))


COMMANDS: Commands = (settings_command,)
ROUTES = {"style": Route(style, str, str), "switch": Route(switch, str, int)}
