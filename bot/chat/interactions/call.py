"""What a handler is given: who asks, and the ways to answer."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, ParamSpec, TypeVar

from discord import app_commands

from bot.chat.interactions.desk import Desk
from bot.chat.interactions.reply import NETWORK_ERRORS, Interaction, Reply, Sent
from bot.chat.messages import ids
from bot.chat.messages.board import board_page, board_rows
from bot.chat.messages.markup import name_text
from bot.chat.messages.pages import Button, Page
from bot.play.app import App
from bot.play.errors import RefusedError, StoreError
from bot.play.games.session import require_no_secret
from bot.play.games.snapshot import Snapshot
from bot.play.people.members import Who
from bot.present.boards import heading_text, status_text
from engine.wording import say

P = ParamSpec("P")
T = TypeVar("T")

Commands = tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...]


class UnpostedError(Exception):
    """A message for everyone came out private. Its player has been told."""


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.desk: Desk = interaction.client.desk
        self.app: App = self.desk.app
        self.player, self.server = interaction.user.id, interaction.guild_id
        self.reply = Reply(interaction)
        self.admission: asyncio.Timeout | None = None

    @property
    def who(self) -> Who:
        user = self.interaction.user
        return Who(self.player, user.global_name or user.name, self.server, user.display_name)

    @property
    def name(self) -> str:
        return name_text(self.interaction.user.display_name)

    async def draw(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self.desk.drawing, partial(function, *args, **kwargs)
        )

    async def _page(self, board: Snapshot, **parts: Any) -> Page:
        """An open board is pasted from sprites. In a thread it would wait for the GIL after every one."""
        return board_page(board, **parts) if board.open else await self.draw(board_page, board, **parts)

    def long_job(self) -> AbstractAsyncContextManager[None]:
        return self.desk.long_job(self.player, self.reply.defer)

    async def slowly(self, job: Callable[[], T]) -> T:
        """A long job's work has a thread of its own, so that boards never queue behind it."""
        return await asyncio.get_running_loop().run_in_executor(self.desk.slow, job)

    async def post(self, page: Page) -> Sent:
        """A message that is of no use unless others see it."""
        if not (sent := await self.reply.send(page, private=False)).public:
            await sent.edit(Page(say("discord.forced-private")))
            raise UnpostedError
        return sent

    async def open(self, board: Snapshot, private: bool | None = None, note: str = "") -> None:
        """Show a board in a new message."""
        private = board.private if private is None else private
        if not private:
            require_no_secret(board.secret_until)
        self._remember(board, await self.reply.send(await self._page(board, note=note), private=private))

    async def show(
        self,
        board: Snapshot,
        *,
        note: str = "",
        panel: Sequence[Button] | None = None,
        group: int | None = None,
    ) -> None:
        """Show a board in place of the message that was pressed."""
        public, asks = self.reply.on_public_message, panel is not None or group is not None or board.outlook
        if public:
            require_no_secret(board.secret_until)
        if public and asks and board.crew:
            # One player's question must not take the others' buttons away.
            sent = await self.reply.edit(await self._page(replace(board, outlook=None)))
            self._remember(board, sent)
            text = note or (status_text if board.outlook else heading_text)(board)
            await self.reply.send(Page(text, board_rows(board, panel, group)), private=True)
            return await self._keep_up(board, sent)
        page = await self._page(board, note=note, panel=panel, group=group)
        # A typed command is answered privately, so that it does not flood the channel.
        sent = await (
            self.reply.edit(page) if self.interaction.message else self.reply.send(page, private=True)
        )
        self._remember(board, sent)
        await self._keep_up(board, sent)
        if not public and panel is None and group is None and (shown := self.desk.boards.get(board.game.id)):
            with suppress(*NETWORK_ERRORS):
                await shown.edit(await self._page(replace(board, outlook=None)) if asks or note else page)
                await self._keep_up(board, shown)

    async def _keep_up(self, board: Snapshot, sent: Sent) -> None:
        """A later board may have overtaken this one on its way, and been overwritten by it."""
        with suppress(RefusedError, StoreError):
            while await self.app.saves.has_moved_on(board.game):
                board = await self.app.boards.look(self.player, board.game.id)
                await sent.edit(await self._page(board))

    def _remember(self, board: Snapshot, sent: Sent) -> None:
        if sent.public:
            self.desk.boards[board.game.id] = sent

    async def press(self, custom_id: str, values: Sequence[str] = ()) -> None:
        """Do what a button id says. A menu's value or a box's text follows the id's arguments."""
        action, args = ids.decode(custom_id)
        route, args = self.desk.routes.get(action), [*args, *values]
        if not route or len(args) != len(route.kinds):
            return await self._retired(args)
        await route.handler(
            self,
            *(ids.number(arg) if kind is int else arg for kind, arg in zip(route.kinds, args, strict=True)),
        )

    async def _retired(self, args: Sequence[str]) -> None:
        """A button of another version shows its game as it stands, or else the player's latest."""
        with suppress(RefusedError):
            return await self.show(await self.app.boards.look(self.player, ids.number(next(iter(args), ""))))
        if not (board := await self.app.boards.latest(self.player)):
            raise ids.UnknownButtonError
        await self.open(board, private=True)
