"""The one error handler. It tells a player's mistake from a fault of ours or of Discord's."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from bot.chat.interactions.call import Call, UnpostedError
from bot.chat.interactions.reply import NETWORK_ERRORS, TOO_LATE, Interaction
from bot.chat.messages.controls import play_button
from bot.chat.messages.markup import escaped
from bot.chat.messages.pages import TEXT_SIZE, Page
from bot.play.errors import NotYoursError, RefusedError, StaleError, StoreError
from engine import EngineError
from engine.wording import Voice, say, speak

log = logging.getLogger(__name__)
P = ParamSpec("P")


async def answer(interaction: Interaction, work: Callable[[Call], Awaitable[object]]) -> None:
    call = Call(interaction)
    call.desk.answering += 1
    try:
        async with call.desk.admitted(call.player) as call.admission:
            await _work(call, work)
    except Exception as error:
        voice = say
        with suppress(StoreError):
            voice = speak if (await call.app.players.get(call.player)).text_board else say
        if page := _apology(error, voice):
            try:
                await call.reply.send(page, private=True)
            except NETWORK_ERRORS as second:
                log.warning("Discord did not take a notice to a player: %s", second)
    finally:
        call.desk.answering -= 1
        await call.reply.close()


async def _work(call: Call, work: Callable[[Call], Awaitable[object]]) -> None:
    try:
        await work(call)
    except StaleError as stale:
        board = await call.app.boards.look(call.player, stale.game_id)
        await call.show(board, note="" if board.crew else say("board.stale"))
        if board.crew:
            await call.reply.note(say("crew.late"))
    with suppress(StoreError):  # then it is told next time
        if await call.app.players.missed_a_reminder(call.player):
            await call.reply.note(say("reminder.closed"))


def _apology(error: Exception, voice: Voice) -> Page | None:
    match error:
        case UnpostedError():
            return None
        case NotYoursError():
            return Page(say(error.phrase), [[play_button(error.game, label="button.my-own")]])
        case RefusedError() | EngineError():
            return Page(voice(escaped(error.phrase))[:TEXT_SIZE])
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


async def dispatch(call: Call) -> None:
    data: Any = call.interaction.data
    boxes = [box for row in data.get("components", []) for box in row.get("components") or [row["component"]]]
    await call.press(data["custom_id"], [*data.get("values", []), *(box["value"] for box in boxes)])
