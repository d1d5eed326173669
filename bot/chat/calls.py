"""One interaction on its way through the bot: admitted, routed, and answered whatever happens."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from contextvars import copy_context
from dataclasses import replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from cachetools import TTLCache
from discord import app_commands

from bot.chat.board import board_page, board_rows, note_text, play_button
from bot.chat.controls import Button, UnknownButtonError, id_number, read_id
from bot.chat.limits import MENU_SIZE, OPTION_LABEL_SIZE, OVERFLOW, clipped
from bot.chat.markup import escaped, name_text
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, TOO_LATE, Interaction, Reply, Sent
from bot.play import NotYoursError, RefusedError, StaleError, StoreError
from bot.play.app import App
from bot.play.contests.members import Who
from bot.play.games.session import require_no_secret
from bot.play.games.snapshot import Snapshot
from bot.play.players import Preferences
from bot.present.boards import heading_text, status_text
from engine import EngineError
from engine.wording import Phrase, Voice, language_for, say, speak, speaking, tongue

_CAPACITY = 120
_PER_PLAYER = 6
_LONG_JOBS = 6
_TOKEN_SECONDS = 14.5 * 60
_TELLING_SECONDS = 2.0


class Route:
    """What a button id leads to. The kinds of its arguments are part of the released id."""

    def __init__(self, handler: Callable[..., Awaitable[object]], *kinds: type[int] | type[str]) -> None:
        self.handler = handler
        self.kinds = kinds


class Lanes:
    def __init__(self, app: App, routes: Mapping[str, Route]) -> None:
        self.app = app
        self.routes = routes
        self._in_hand: dict[asyncio.Timeout, int] = {}
        self._leaving: set[int] = set()
        self.draining = False
        self.answering = 0
        self.drawing = ThreadPoolExecutor(2, "draw")
        self.slow = ThreadPoolExecutor(1, "slow")
        self._long_players: set[int] = set()
        self._long_turn = asyncio.Lock()
        # The message that last showed each public board, so that /move can keep it up to date.
        self.boards: TTLCache[int, Sent] = TTLCache(256, _TOKEN_SECONDS)

    def require_running(self) -> None:
        if self.draining:
            raise RefusedError("refused.restarting")

    @asynccontextmanager
    async def admitted(self, player: int) -> AsyncIterator[asyncio.Timeout]:
        self.require_running()
        players = list(self._in_hand.values())
        if len(players) >= _CAPACITY or players.count(player) >= _PER_PLAYER or player in self._leaving:
            raise RefusedError("refused.busy")
        limit = asyncio.timeout(None)
        try:
            async with limit:
                self._in_hand[limit] = player
                yield limit
        except TimeoutError:
            if not limit.expired():
                raise
            raise RefusedError("refused.cut-short" if self.draining else "forget.cut-short") from None
        finally:
            del self._in_hand[limit]

    async def _wind_up(self, limits: list[asyncio.Timeout], seconds: float) -> None:
        """Give these interactions so long to finish, and then cut them short."""
        for limit in limits:
            if not limit.expired():
                limit.reschedule(asyncio.get_running_loop().time() + seconds)
        while any(limit in self._in_hand for limit in limits):
            await asyncio.sleep(0.02)

    async def drain(self, seconds: float) -> None:
        """Take no new interactions, and finish those in hand or tell their players."""
        self.draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wind_up(list(self._in_hand), seconds - _TELLING_SECONDS)
                while self.answering:
                    await asyncio.sleep(0.02)

    @asynccontextmanager
    async def alone(self, player: int, own: asyncio.Timeout | None) -> AsyncIterator[None]:
        """No interaction of the player's but `own` runs meanwhile."""
        if player in self._leaving:
            raise RefusedError("refused.busy")
        self._leaving.add(player)
        try:
            await self._wind_up(
                [other for other, who in self._in_hand.items() if who == player and other is not own], 1
            )
            yield
        finally:
            self._leaving.discard(player)

    @asynccontextmanager
    async def long_job(self, player: int, defer: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """Long jobs run one after another, and each player has at most one among them."""
        if player in self._long_players:
            raise RefusedError("refused.one-job")
        if len(self._long_players) >= _LONG_JOBS:
            raise RefusedError("refused.busy")
        self._long_players.add(player)
        try:
            await defer()
            async with self._long_turn:
                self.require_running()
                yield
        finally:
            self._long_players.discard(player)


P = ParamSpec("P")
T = TypeVar("T")

Commands = tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...]


class UnpostedError(Exception):
    """A message for everyone came out private. Its player has been told."""


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.lanes: Lanes = interaction.client.lanes
        self.app: App = self.lanes.app
        self.player = interaction.user.id
        self.server = interaction.guild_id
        self.reply = Reply(interaction)
        self.admission: asyncio.Timeout | None = None
        self.preferences = Preferences(last_language=language_for(interaction.locale))

    async def meet(self) -> None:
        """Learn the player's settings. Without them Discord's language will do."""
        with suppress(StoreError):
            self.preferences = await self.app.players.seen(self.player, self.preferences.last_language)

    @asynccontextmanager
    async def publicly(self, public: bool = True) -> AsyncIterator[None]:
        """What is worded here is for the whole server, if there is one."""
        server = public and self.server
        locale = self.interaction.guild_locale
        with speaking(await self.app.servers.tongue(server, locale) if server else tongue()):
            yield

    @property
    def who(self) -> Who:
        user = self.interaction.user
        guest = self.interaction.is_user_integration() and not self.interaction.is_guild_integration()
        return Who(self.player, user.global_name or user.name, self.server, user.display_name, guest)

    @property
    def name(self) -> str:
        return name_text(self.interaction.user.display_name)

    async def draw(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self.lanes.drawing, copy_context().run, partial(function, *args, **kwargs)
        )

    async def _page(self, board: Snapshot, public: bool, **parts: Any) -> Page:
        """An open board is pasted from sprites. In a thread it would wait for the GIL after every one."""
        with speaking(board.preferences.tongue if public else tongue()):
            return board_page(board, **parts) if board.open else await self.draw(board_page, board, **parts)

    def long_job(self) -> AbstractAsyncContextManager[None]:
        return self.lanes.long_job(self.player, self.reply.defer)

    async def slowly(self, job: Callable[[], T]) -> T:
        """A long job's work has a thread of its own, so that boards never queue behind it."""
        return await asyncio.get_running_loop().run_in_executor(self.lanes.slow, copy_context().run, job)

    async def post(self, page: Page) -> Sent:
        """A message that is of no use unless others see it."""
        if not (sent := await self.reply.send(page, private=False)).public:
            await sent.edit(Page(say("discord.forced-private")))
            raise UnpostedError
        return sent

    async def open(self, board: Snapshot, private: bool | None = None, note: Phrase | None = None) -> None:
        """Show a board in a new message."""
        private = board.private if private is None else private
        if not private:
            require_no_secret(board.secret_until)
        self._remember(
            board, await self.reply.send(await self._page(board, not private, note=note), private=private)
        )

    async def show(
        self,
        board: Snapshot,
        *,
        note: Phrase | None = None,
        panel: Sequence[Button] | None = None,
        group: int | None = None,
    ) -> None:
        """Show a board in place of the message that was pressed."""
        public = self.reply.on_public_message
        asks = panel is not None or group is not None or board.outlook
        if public:
            require_no_secret(board.secret_until)
        if public and asks and board.crew:
            # One player's question must not take the others' buttons away.
            sent = await self.reply.edit(await self._page(replace(board, outlook=None), True))
            self._remember(board, sent)
            text = note_text(board, note) or (status_text if board.outlook else heading_text)(board)
            await self.reply.send(Page(text, board_rows(board, panel, group)), private=True)
            return await self._keep_up(board, sent)
        page = await self._page(board, public, note=note, panel=panel, group=group)
        # A typed command is answered privately, so that it does not flood the channel.
        sent = await (
            self.reply.edit(page) if self.interaction.message else self.reply.send(page, private=True)
        )
        self._remember(board, sent)
        await self._keep_up(board, sent)
        if not public and panel is None and group is None and (shown := self.lanes.boards.get(board.game.id)):
            with suppress(*NETWORK_ERRORS):
                other = asks or note or board.owner != self.player
                await shown.edit(await self._page(replace(board, outlook=None), True) if other else page)
                await self._keep_up(board, shown)

    async def _keep_up(self, board: Snapshot, sent: Sent) -> None:
        """A later board may have overtaken this one on its way, and been overwritten by it."""
        with suppress(RefusedError, StoreError):
            while await self.app.saves.has_moved_on(board.game):
                board = await self.app.boards.look(self.player, board.game.id)
                await sent.edit(await self._page(board, sent.public))

    def _remember(self, board: Snapshot, sent: Sent) -> None:
        if sent.public:
            self.lanes.boards[board.game.id] = sent

    async def press(self, custom_id: str, values: Sequence[str] = ()) -> None:
        """Do what a button id says. A menu's value or a box's text follows the id's arguments."""
        action, args = read_id(custom_id)
        if action == OVERFLOW and values:
            return await self.press(values[0])
        route = self.lanes.routes.get(action)
        args = [*args, *values]
        if not route or len(args) != len(route.kinds):
            return await self._retired(args)
        await route.handler(
            self,
            *(id_number(arg) if kind is int else arg for kind, arg in zip(route.kinds, args, strict=True)),
        )

    async def _retired(self, args: Sequence[str]) -> None:
        """A button of another version shows its game as it stands, or else the player's latest."""
        with suppress(RefusedError):
            return await self.show(await self.app.boards.look(self.player, id_number(next(iter(args), ""))))
        if not (board := await self.app.boards.latest(self.player)):
            raise UnknownButtonError
        await self.open(board, private=True)


log = logging.getLogger(__name__)


async def answer(interaction: Interaction, work: Callable[[Call], Awaitable[object]]) -> None:
    call = Call(interaction)
    call.lanes.answering += 1
    try:
        async with call.lanes.admitted(call.player) as call.admission:
            await call.meet()
            with speaking(call.preferences.tongue):
                await _work(call, work)
    except Exception as error:
        with speaking(call.preferences.tongue):
            page = _apology(error, speak if call.preferences.text_board else say)
        if page:
            try:
                await call.reply.send(page, private=True)
            except NETWORK_ERRORS as second:
                log.warning("Discord did not take a notice to a player: %s", second)
    finally:
        call.lanes.answering -= 1
        await call.reply.close()


async def _work(call: Call, work: Callable[[Call], Awaitable[object]]) -> None:
    try:
        await work(call)
    except StaleError as stale:
        board = await call.app.boards.look(call.player, stale.game_id)
        await call.show(board, note=None if board.crew else Phrase("board.stale"))
        if board.crew:
            await call.reply.note(say("crew.late"))
    if call.preferences.missed_reminder:
        with suppress(StoreError):  # then it is told next time
            await call.app.players.told_of_reminder(call.player)
            await call.reply.note(say("reminder.closed"))


def _apology(error: Exception, voice: Voice) -> Page | None:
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


def suggesting(
    offers: Callable[[Interaction, str], Awaitable[list[app_commands.Choice[str]]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Make an option's autocomplete, in the player's language. It stores nothing."""

    async def callback(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            chosen = await interaction.client.lanes.app.players.get(interaction.user.id)
            with speaking(replace(chosen, last_language=language_for(interaction.locale)).tongue):
                found = await offers(interaction, typed)
        except StoreError as error:
            log.error("%s", error)
            return []
        return [
            app_commands.Choice(name=clipped(choice.name, OPTION_LABEL_SIZE), value=choice.value)
            for choice in found[:MENU_SIZE]
        ]

    return callback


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
