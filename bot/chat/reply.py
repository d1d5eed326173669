"""Answering one interaction: in time, in the right place, and once."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord

from bot.chat.limits import BOX_EXAMPLE_SIZE, BOX_LABEL_SIZE, clipped
from bot.chat.pages import Page
from bot.chat.suits import readable
from engine.wording import say

_DEFER_AFTER = 1.2  # seconds; leaves room for one retry within Discord's three
_BOX_SIZE = 4000
_SLOW_UPLOAD = 200_000  # bytes that a poor uplink may not carry within those three
ALREADY_ANSWERED = 40060
MESSAGE_GONE = 10008
NO_UPLOADS = 400001
_BLOCKED_BY_CLOUDFLARE = 40333
TOO_LATE = (10062, 50027, 10015)
NOT_ALLOWED = (50001, 50013)
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

T = TypeVar("T")
Interaction = discord.Interaction[Any]


def may_pass(error: Exception) -> bool:
    """Whether the same request is worth sending later."""
    status = getattr(error, "status", 500)
    return not 400 <= status < 500 or status == 429 or getattr(error, "code", 0) == _BLOCKED_BY_CLOUDFLARE


def nonce_of(*parts: object) -> str:
    """For a few minutes Discord drops a second message with the same nonce, which makes a retry safe."""
    return hashlib.sha256(str(parts).encode()).hexdigest()[:24]


class Sent(NamedTuple):
    public: bool
    """Discord makes a message private, with no error, where the app or the player may not post."""
    change: Callable[..., Awaitable[object]]
    message: int | None = None
    """Its id, where it is a new message and Discord has told."""

    async def edit(self, page: Page) -> None:
        """Works for the 15 minutes of its interaction."""
        await _or_as_text(page, lambda page: self.change(**page.as_edit()))


async def _or_as_text(page: Page, deliver: Callable[[Page], Awaitable[T]]) -> T:
    try:
        return await deliver(page)
    except discord.HTTPException as error:
        if error.code != NO_UPLOADS or not page.upload:
            raise
        return await deliver(page.without_upload())


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._turn = asyncio.Lock()
        self._thinking = False  # a private placeholder is showing, or may be
        # Discord says that it has an answer; a deferral was sent
        self._taken = False
        self._deferred = False
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER, self._running_late)

    def _running_late(self) -> None:
        self._deferral = asyncio.create_task(self.defer())

    async def defer(self) -> None:
        async with self._turn:
            response = self._interaction.response
            thinking = not self._interaction.message
            if not self._answered:
                # It may have arrived although it failed. The answer itself will find out.
                self._thinking = thinking
                self._deferred = True
                with suppress(*NETWORK_ERRORS):
                    await response.defer(ephemeral=True, thinking=thinking)

    @property
    def _answered(self) -> bool:
        return self._taken or self._interaction.response.is_done()

    async def close(self) -> None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    @property
    def on_public_message(self) -> bool:
        message = self._interaction.message
        return message is not None and not message.flags.ephemeral

    async def send(self, page: Page, *, private: bool) -> Sent:
        """A new message. If this channel forbids a public one, the player gets it privately."""
        if page.upload and len(page.upload.data) > _SLOW_UPLOAD:
            await self.defer()
        async with self._turn:
            try:
                return await _or_as_text(page, partial(self._send, private))
            except discord.HTTPException as error:
                if private or error.code not in NOT_ALLOWED:
                    raise
                return await _or_as_text(page, partial(self._send, True))

    async def _send(self, private: bool, page: Page) -> Sent:
        interaction = self._interaction
        original = self._interaction.edit_original_response
        if not self._answered:
            try:
                answer = await interaction.response.send_message(**page.as_new(), ephemeral=private)
                self._thinking = False
                return Sent(not (private or answer.is_ephemeral()), original, answer.message_id)
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:
                    raise
                self._taken = True
                if not self._deferred:  # the library's retry of this very request, which had got through
                    return Sent(not private, original)
        if self._thinking:
            # The placeholder is private and must be replaced before a public message can follow.
            await original(**(page if private else Page(say("discord.coming"))).as_edit())
            self._thinking = False
            if private:
                return Sent(False, original)
        message = await interaction.followup.send(**page.as_new(), ephemeral=private, wait=True)
        return Sent(not (private or message.flags.ephemeral), message.edit, message.id)

    async def edit(self, page: Page) -> Sent:
        """Replace the message that was pressed. If it is gone or barred, send the page privately."""
        interaction = self._interaction
        async with self._turn:
            try:
                await _or_as_text(page, self._edit)
            except discord.HTTPException as error:
                if error.code != MESSAGE_GONE and error.code not in NOT_ALLOWED:
                    raise
                return await _or_as_text(page, partial(self._send, True))
            return Sent(self.on_public_message, interaction.edit_original_response)

    async def _edit(self, page: Page) -> None:
        if not self._answered:
            try:
                await self._interaction.response.edit_message(**page.as_edit())
                return
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:
                    raise
                self._taken = True
        await self._interaction.edit_original_response(**page.as_edit())

    async def note(self, text: str) -> None:
        await self.send(Page(text), private=True)

    async def ask(self, title: str, label: str, example: str, custom_id: str, *, lines: bool = False) -> None:
        """Open a box for text. Its answer arrives like a press, so nothing waits for it."""
        modal = discord.ui.Modal(title=clipped(title, BOX_LABEL_SIZE), custom_id=custom_id)
        style = discord.TextStyle.paragraph if lines else discord.TextStyle.short
        box = discord.ui.TextInput[Any](
            style=style,
            placeholder=readable(clipped(example, BOX_EXAMPLE_SIZE), BOX_EXAMPLE_SIZE),
            custom_id="text",
            max_length=_BOX_SIZE,
        )
        modal.add_item(discord.ui.Label(text=clipped(label, BOX_LABEL_SIZE), component=box))
        await self.show_form(modal)

    async def show_form(self, modal: discord.ui.Modal) -> None:
        modal.stop()
        async with self._turn:
            if self._answered or self._deferred:
                await self._send(True, Page(say("discord.box-too-late")))
            else:
                await self._interaction.response.send_modal(modal)
