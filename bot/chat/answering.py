"""Every interaction gets an answer, whatever happens. This tells a player's mistake from a bug."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from discord.app_commands import Choice

from bot.chat.board import play_button
from bot.chat.calls import Call, UnpostedError
from bot.chat.delivery import show_board
from bot.chat.limits import MENU_SIZE, OPTION_LABEL_SIZE, clipped
from bot.chat.markup import escaped
from bot.chat.mentions import picker_language
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, TOO_LATE, Interaction
from bot.chat.suits import readable
from bot.play import NotYoursError, RefusedError, StaleError, StoreError
from engine import EngineError
from engine.wording import Phrase, Voice, in_language, language_for, say, speak

log = logging.getLogger(__name__)
P = ParamSpec("P")

Work = Callable[[Call], Awaitable[object]]


async def answer(interaction: Interaction, work: Work) -> None:
    """Do the work in the player's language, and apologise privately if it fails."""
    call = Call(interaction)
    admission = call.services.admission
    admission.answering += 1
    picker_language.set(language_for(interaction.locale))  # each interaction has a task of its own
    try:
        async with admission.admitted(call.player) as call.timeout:
            await call.load_preferences()
            with in_language(call.preferences.effective_language):
                await _do(call, work)
                await _tell_of_missed_reminder(call)
    except Exception as error:
        await _apologise(call, error)
    finally:
        admission.answering -= 1
        await call.reply.close()


async def _do(call: Call, work: Work) -> None:
    """Do the work. A press on a board that is out of date brings the current one."""
    try:
        await work(call)
    except StaleError as stale:
        board = await call.app.boards.look(call.player, stale.game_id)
        if board.team:
            await show_board(call, board)
            await call.reply.note(say("team.late"))
        else:
            await show_board(call, board, note=Phrase("board.stale"))


async def _tell_of_missed_reminder(call: Call) -> None:
    if call.preferences.missed_reminder:
        with suppress(StoreError):  # then it is told next time
            await call.app.players.told_of_reminder(call.player)
            await call.reply.note(say("reminder.closed"))


async def _apologise(call: Call, error: Exception) -> None:
    with in_language(call.preferences.effective_language):
        page = _apology(error, speak if call.preferences.text_board else say)
    try:
        if page:
            await call.reply.send(page, private=True)
    except NETWORK_ERRORS as second:
        log.warning("Discord did not take a notice to a player: %s", second)


def _apology(error: Exception, voice: Voice) -> Page | None:
    """What the player is told of an error, if anything. Errors that are not the player's are logged."""
    match error:
        case UnpostedError():
            return None
        case NotYoursError():
            return Page(say(error.phrase), [[play_button(error.game, label="button.my-own")]])
        case RefusedError() | EngineError():
            return Page(voice(escaped(error.phrase)))
        case StoreError():
            log.error("%s", error)
            return Page(say(error.phrase))
    if not isinstance(error, NETWORK_ERRORS):
        log.error("An interaction failed", exc_info=error)
        return Page(say("discord.bug"))
    log.warning("Discord did not take an answer: %s", error)
    return None if getattr(error, "code", None) in TOO_LATE else Page(say("discord.not-taken"))


def answered(
    handler: Callable[Concatenate[Call, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a slash command's callback from a function that takes a Call."""

    @wraps(handler)
    async def callback(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        async def work(call: Call) -> None:
            with suppress(StoreError):  # the command itself will meet this, if it matters
                await call.app.members.rename(call.who)
                if call.server and interaction.is_guild_integration():
                    await call.app.servers.still_installed(call.server)
            await handler(call, *args, **kwargs)

        await answer(interaction, work)

    return callback


def suggesting(
    offers: Callable[[Interaction, str], Awaitable[list[Choice[str]]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Make an option's autocomplete, in the player's language. It stores nothing."""

    async def callback(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            stored = await interaction.client.services.app.players.get(interaction.user.id)
            preferences = replace(stored, last_language=language_for(interaction.locale))
            with in_language(preferences.effective_language):
                found = await offers(interaction, typed)
        except StoreError as error:
            log.error("%s", error)
            return []
        return [
            Choice(name=readable(clipped(one.name, OPTION_LABEL_SIZE), OPTION_LABEL_SIZE), value=one.value)
            for one in found[:MENU_SIZE]
        ]

    return callback
