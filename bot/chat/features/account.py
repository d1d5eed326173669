"""What is a player's own: /settings, the reminder before a streak ends, and /forget."""

import asyncio
import gzip
import logging
from dataclasses import replace

import discord

from bot import render
from bot.chat.board import daily_button, look_of
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import GREEN, GREY, RED, Button, Menu, Option, UnknownButtonError, Upload, button_id
from bot.chat.features.champions import move_roles
from bot.chat.features.listing import listing_buttons
from bot.chat.markup import stacked
from bot.chat.options import language_name, slash
from bot.chat.pages import Page
from bot.chat.portal import link_buttons
from bot.chat.reply import NETWORK_ERRORS, may_pass, nonce_of
from bot.chat.shards import serves
from bot.play import RefusedError
from bot.play.app import App
from bot.play.calendar import moment
from bot.play.contests.series import PUZZLES
from bot.play.players import Preferences
from engine import Game
from engine.scene import Scene
from engine.wording import Phrase, english, in_language, languages, say

log = logging.getLogger(__name__)
PACE_SECONDS = 0.5
_TOO_FAST = 40003


async def remind(client: discord.Client, app: App) -> None:
    if not serves(client, 0):
        return
    async for due in app.reminders.due():
        with in_language((await app.players.get(due.player)).effective_language):
            text = say("reminder.text", n=due.streak, when=moment(due.ends_at))
            page = Page(text, [[daily_button("button.today", PUZZLES, ""), _stop_button()]])
        try:
            await _send(client, due.player, page, nonce_of(due.player, due.day))
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) == _TOO_FAST:
                return log.warning("Discord asks for fewer DMs, so the reminders pause.")
            if may_pass(error):
                log.warning("A reminder will be tried again: %s", error)
            else:
                await app.players.note_closed_dms(due.player)
        else:
            await app.reminders.sent(due)
        await asyncio.sleep(PACE_SECONDS)


def _stop_button() -> Button:
    return Button(say("reminder.stop"), button_id("unremind"))


async def _send(client: discord.Client, player: int, page: Page, nonce: str) -> None:
    await (await client.create_dm(discord.Object(player))).send(**page.as_new(), nonce=nonce)


async def try_a_dm(call: Call) -> None:
    """Before reminders are turned on."""
    page = Page(say("reminder.started"), [[_stop_button()]])
    try:
        await _send(call.interaction.client, call.player, page, nonce_of(call.interaction.id))
    except NETWORK_ERRORS as error:
        passing = may_pass(error) or getattr(error, "code", 0) == _TOO_FAST
        raise RefusedError("reminder.untested" if passing else "reminder.closed") from None


async def stop(call: Call) -> None:
    await call.app.players.change(call.player, remind=False)
    await call.reply.edit(Page(say("reminder.stopped")))


# By the word in their ids.
_SWITCHES = {
    "auto": "auto",
    "private": "private",
    "text": "text_board",
    "name": "public_name",
    "remind": "remind",
    "challenges": "challenges",
    "rating": "rating",
    "jqk": "jqk",
}
_FOLLOW = "discord"
_LOOKS = {"theme": ("theme", render.THEMES), "deck": ("cards", render.CARD_STYLES)}


@slash("settings")
async def settings_command(call: Call) -> None:
    await call.reply.send(await _settings_page(call), private=True)


async def _settings_page(call: Call) -> Page:
    preferences = await call.app.players.get(call.player)
    with in_language(preferences.effective_language):
        leaving = await listing_buttons(call)
        if set(await call.app.members.guest_servers(call.player)) - {call.server}:
            leaving.append(Button(say("setting.leave-all"), button_id("leave-all")))
        return await call.draw(_page, preferences, leaving)


def _page(preferences: Preferences, leaving: list[Button]) -> Page:
    menus = []
    for word, (name, looks) in _LOOKS.items():
        title = say(f"setting.{name}")
        options = [
            Option(
                say("list.named", name=title, text=Phrase(f"look.{look}")),
                look,
                look == getattr(preferences, name),
            )
            for look in looks
        ]
        menus.append(Menu(title, button_id("style", word), options))
    title = say("setting.language")
    names = {_FOLLOW: say("setting.follow")}
    options = [
        Option(say("list.named", name=title, text=name), value, value == (preferences.language or _FOLLOW))
        for value, name in (names | {language: language_name(language) for language in languages()}).items()
    ]
    menus.append(Menu(title, button_id("language"), options))
    switches = []
    own_letters = preferences.jqk or say("rank.12") != english("rank.12")
    for word, name in _SWITCHES.items():
        if name == "jqk" and not own_letters:
            continue
        on = getattr(preferences, name)
        label = say("setting.on" if on else "setting.off", name=Phrase(f"setting.{name}"))
        switches.append(Button(label, button_id("switch", word, int(not on)), GREEN if on else GREY))
    switches += leaving
    sample = render.board_png(
        Scene(Game.new(number=1).view, tag=Phrase("setting.preview")), look_of(preferences)
    )
    return Page(
        say("setting.title"),
        [*menus, switches[:4], switches[4:]],
        Upload("preview.png", sample, say("setting.sample")),
    )


async def _change(call: Call, name: str, value: str | bool) -> None:
    await call.app.players.change(call.player, **{name: value})
    await call.reply.edit(await _settings_page(call))


async def leave_all(call: Call) -> None:
    """Also for a server that the player has left, and so cannot press Leave in."""
    for server in await call.app.members.guest_servers(call.player):
        await call.app.members.stay_off(server, call.player, guest=True)
    await call.reply.edit(await _settings_page(call))


async def choose_language(call: Call, language: str) -> None:
    if language not in (_FOLLOW, *languages()):
        raise UnknownButtonError
    await _change(call, "language", "" if language == _FOLLOW else language)


async def style(call: Call, word: str, value: str) -> None:
    if word not in _LOOKS or value not in _LOOKS[word][1]:
        raise UnknownButtonError
    await _change(call, _LOOKS[word][0], value)


async def switch(call: Call, word: str, on: int) -> None:
    if word not in _SWITCHES:
        raise UnknownButtonError
    if word == "remind" and on:
        await try_a_dm(call)
    await _change(call, _SWITCHES[word], bool(on))


@slash("forget")
async def forget(call: Call) -> None:
    buttons = [
        Button(say(f"forget.{action}"), button_id(action), style)
        for action, style in (("takeout", GREEN), ("erase", RED), ("cancel", GREY))
    ]
    others = await call.app.privacy.others_affected(call.player)
    text = stacked(
        say("forget.question", kept=Phrase("forget.kept")),
        say("forget.ends-boards") if others.shared_boards else "",
        say("forget.ends-challenges") if others.challenges else "",
    )
    await call.reply.send(Page(text, [buttons, link_buttons(call.interaction.client)]), private=True)


async def takeout(call: Call) -> None:
    async with call.long_job():
        data = (await call.app.privacy.export(call.player)).encode()
        upload = Upload("harp-data.json", data)
        if len(data) > call.interaction.filesize_limit:
            upload = Upload(f"{upload.name}.gz", await call.slowly(lambda: gzip.compress(data)))
    await call.reply.send(Page(say("forget.copy"), upload=upload), private=True)


async def erase(call: Call) -> None:
    # Or a press that is on its way would store something again.
    async with call.services.admission.alone(call.player, call.timeout):
        await call.app.privacy.forget(call.player)
        call.preferences = replace(call.preferences, missed_reminder=False)  # telling would store a row
    await call.reply.edit(Page(say("forget.done", kept=Phrase("forget.kept"))))
    await move_roles(call.interaction.client, call.app)


async def cancel(call: Call) -> None:
    await call.reply.edit(Page(say("forget.cancelled")))


COMMANDS: Commands = (settings_command, forget)
ROUTES: Routes = {
    "unremind": stop,
    "language": choose_language,
    "style": style,
    "switch": switch,
    "leave-all": leave_all,
    "takeout": takeout,
    "erase": erase,
    "cancel": cancel,
}
