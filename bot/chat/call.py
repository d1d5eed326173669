"""One interaction on its way through the bot: admitted, routed, and answered whatever happens."""

import asyncio
import functools
import inspect
import logging
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiohttp
import discord
from discord import app_commands

from bot.chat import ids
from bot.chat.board import board_page
from bot.chat.pages import GREEN, Button, Page
from bot.chat.reply import TOO_LATE, Reply
from bot.chat.wording import plain
from bot.play.app import App
from bot.play.errors import NotYoursError, RefusedError, StaleError
from bot.play.session import Session
from bot.store.database import StoreError
from engine import EngineError

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Interaction = discord.Interaction[Any]
Handler = Callable[..., Awaitable[None]]
Commands = tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...]

_CAPACITY, _PER_PLAYER, _SLOW_JOBS = 120, 6, 4
_REMEMBERED_BOARDS = 256
_NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


class Desk:
    """What all of one client's interactions share."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.in_hand: Counter[int] = Counter()
        self.draining = False
        self.drawing = ThreadPoolExecutor(2, "draw")
        self.slow = ThreadPoolExecutor(1, "animate")
        self.slow_players: set[int] = set()
        # The interaction that last showed each public board, so that /move can keep it up to date.
        self.boards: OrderedDict[int, Interaction] = OrderedDict()

    def refusal(self, player: int) -> str | None:
        if self.draining:
            return "The bot is restarting. Nothing was changed: try again in a moment."
        if self.in_hand.total() >= _CAPACITY or self.in_hand[player] >= _PER_PLAYER:
            return "The bot is busy right now. Nothing was changed: try again in a moment."
        return None


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.desk: Desk = interaction.client.desk
        self.app: App = self.desk.app
        self.player = interaction.user.id
        self.server = interaction.guild_id
        self.reply = Reply(interaction)

    async def draw(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = functools.partial(function, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self.desk.drawing, job)

    async def animate(self, job: Callable[[], T]) -> T:
        """Slow drawing has a thread of its own, so that boards never queue behind it."""
        waiting = self.desk.slow_players
        if self.player in waiting or len(waiting) >= _SLOW_JOBS:
            raise RefusedError("The bot is busy with other replays. Try again in a moment.")
        waiting.add(self.player)
        try:
            return await asyncio.get_running_loop().run_in_executor(self.desk.slow, job)
        finally:
            waiting.discard(self.player)

    async def show(self, session: Session, page: Page | None = None, *, private: bool | None = None) -> None:
        """Show a board: in place of the message that was pressed, or with `private` in a new one."""
        in_place = private is None and self.interaction.message is not None
        if in_place:
            private = not self.reply.on_public_message
        elif private is None:
            private = session.private
        if not private:
            session.require_no_secret()
        page = page or await self.draw(board_page, session)
        await (self.reply.edit(page) if in_place else self.reply.send(page, private=private))
        if not private and (in_place or not self.interaction.message):
            boards = self.desk.boards
            boards.pop(session.row.id, None)
            boards[session.row.id] = self.interaction
            if len(boards) > _REMEMBERED_BOARDS:
                boards.popitem(last=False)


async def answer(interaction: Interaction, work: Callable[[Call], Awaitable[None]]) -> None:
    """The one error handler. It tells a player's mistake from a fault of ours or of Discord's."""
    call = Call(interaction)
    in_hand, refusal = call.desk.in_hand, call.desk.refusal(call.player)
    in_hand[call.player] += not refusal
    try:
        if refusal:
            raise RefusedError(refusal)
        try:
            await work(call)
        except StaleError as stale:
            session = await call.app.sessions.load(stale.game_id, call.player)
            note = "That was for an earlier position, so nothing changed. This is the current board."
            await call.show(session, await call.draw(board_page, session, note=note))
    except Exception as error:
        await _apologise(call, error)
    finally:
        await call.reply.close()
        in_hand[call.player] -= not refusal
        if not in_hand[call.player]:
            del in_hand[call.player]


async def _apologise(call: Call, error: Exception) -> None:
    if isinstance(error, NotYoursError):
        page = Page(
            str(error), [[Button("Start my own game", ids.encode("new", error.game, "normal"), GREEN)]]
        )
    elif isinstance(error, RefusedError | EngineError):
        page = Page(plain(str(error))[:2000])
    elif isinstance(error, StoreError):
        log.error("%s", error)
        page = Page(error.for_player)
    elif isinstance(error, _NETWORK_ERRORS):
        log.warning("Discord did not take an answer: %s", error)
        if isinstance(error, discord.HTTPException) and error.code in TOO_LATE:
            return
        page = Page("Discord did not take the bot's answer. Your game is saved: /board shows it.")
    else:
        log.error("An interaction failed", exc_info=error)
        page = Page(
            "Something went wrong on our side, and it is logged. Your game is saved: /board shows it."
        )
    try:
        await call.reply.send(page, private=True)
    except _NETWORK_ERRORS as second:
        log.warning("Discord did not take a notice to a player: %s", second)


def answered(
    handler: Callable[Concatenate[Call, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Make a slash command's callback from a function that takes a Call."""

    @functools.wraps(handler)
    async def callback(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await answer(interaction, lambda call: handler(call, *args, **kwargs))

    return callback


async def dispatch(call: Call, actions: dict[str, Handler]) -> None:
    """Route a press by its id. A menu's value or a box's text follows the id's arguments."""
    data: Any = call.interaction.data
    action, args = ids.decode(data["custom_id"])
    args += data.get("values", [])
    for row in data.get("components", []):
        args += [field["value"] for field in row.get("components") or [row["component"]]]
    if action not in actions or len(args) != len(kinds := _argument_kinds(actions[action])):
        raise ids.UnknownButtonError
    await actions[action](
        call, *(ids.number(a) if kind is int else a for kind, a in zip(kinds, args, strict=True))
    )


@functools.cache
def _argument_kinds(handler: Handler) -> list[type]:
    return [parameter.annotation for parameter in inspect.signature(handler).parameters.values()][1:]
