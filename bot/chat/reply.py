"""Answering one interaction: in time, in the right place, and once."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord

from bot.chat.pages import Page

log = logging.getLogger(__name__)

_DEFER_AFTER = 1.2  # seconds; leaves room for one retry within Discord's three
ALREADY_ANSWERED, MESSAGE_GONE = 40060, 10008
TOO_LATE = (10062, 50027, 10015)
NOT_ALLOWED = (50001, 50013)


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        self._turn = asyncio.Lock()
        self._thinking = False  # a command was deferred, and its placeholder is still showing
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER, self._running_late)

    def _running_late(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        async with self._turn:
            response = self._interaction.response
            if not response.is_done():
                with suppress(
                    discord.HTTPException, OSError
                ):  # the answer itself will meet this and report it
                    await response.defer(ephemeral=True, thinking=not self._interaction.message)
                    self._thinking = not self._interaction.message

    async def close(self) -> None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral

    @property
    def on_public_message(self) -> bool:
        message = self._interaction.message
        return message is not None and not message.flags.ephemeral

    async def send(self, page: Page, *, private: bool) -> None:
        """A new message. If this channel forbids a public one, the player gets it privately."""
        async with self._turn:
            try:
                await self._send(page, private)
            except discord.HTTPException as error:
                if private or error.code not in NOT_ALLOWED:
                    raise
                await self._send(page, True)

    async def _send(self, page: Page, private: bool) -> None:
        interaction = self._interaction
        if not interaction.response.is_done():
            try:
                await interaction.response.send_message(**page.as_new(), ephemeral=private)
                return
            except discord.HTTPException as error:
                if error.code != ALREADY_ANSWERED:  # a retry of a request that had got through
                    raise
                return
        if self._thinking:
            # The placeholder is private and must be replaced before a public message can follow.
            await interaction.edit_original_response(
                **(page if private else Page("Here it comes.")).as_edit()
            )
            self._thinking = False
            if private:
                return
        await interaction.followup.send(**page.as_new(), ephemeral=private)

    async def edit(self, page: Page) -> None:
        """Replace the message that was pressed. If it is gone or barred, send the page privately."""
        interaction = self._interaction
        async with self._turn:
            try:
                if interaction.response.is_done():
                    await interaction.edit_original_response(**page.as_edit())
                else:
                    await interaction.response.edit_message(**page.as_edit())
            except discord.HTTPException as error:
                if error.code == MESSAGE_GONE or error.code in NOT_ALLOWED:
                    await self._send(page, True)
                elif error.code != ALREADY_ANSWERED:
                    raise

    async def note(self, text: str) -> None:
        await self.send(Page(text), private=True)

    async def ask(self, title: str, label: str, example: str, custom_id: str, limit: int) -> None:
        """Open a box for text. Its answer arrives like a press, so nothing waits for it."""
        modal = discord.ui.Modal(title=title, custom_id=custom_id)
        modal.add_item(
            discord.ui.TextInput(label=label, placeholder=example, custom_id="text", max_length=limit)
        )
        modal.stop()
        async with self._turn:
            if self._interaction.response.is_done():
                await self._send(
                    Page("The bot was too slow to open the box. Press again, or use /move."), True
                )
            else:
                await self._interaction.response.send_modal(modal)
