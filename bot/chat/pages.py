"""A whole message as plain data, and handing it to discord.py."""

import hashlib
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.chat.controls import GREY, LINK, Button, Menu, Row, Upload
from bot.chat.limits import (
    ALT_SIZE,
    BUTTON_LABEL_SIZE,
    OPTION_LABEL_SIZE,
    PROMPT_SIZE,
    TEXT_SIZE,
    clipped,
    fitted_rows,
)
from bot.chat.mentions import with_mentions
from bot.chat.suits import readable
from engine.wording import say


@dataclass(frozen=True)
class Page:
    """One message. Whatever it is given is fitted to Discord's limits as it is built."""

    text: str
    rows: Sequence[Row] = ()
    upload: Upload | None = None
    pings: Sequence[int] = ()
    """The only players whom it notifies."""
    role: int | None = None
    """The only role that it notifies."""
    as_text: Callable[[], "Page"] | None = None
    """Makes the same message with words in place of its upload."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", clipped(self.text, TEXT_SIZE))
        object.__setattr__(self, "rows", fitted_rows(self.rows))
        if self.upload and self.upload.alt:
            object.__setattr__(self, "upload", self.upload._replace(alt=clipped(self.upload.alt, ALT_SIZE)))

    def without_upload(self) -> "Page":
        """The message for a server in which Discord takes no files."""
        if self.as_text:
            return self.as_text()
        instead = self.upload.alt if self.upload and self.upload.alt else say("discord.no-uploads")
        return replace(self, text=f"{self.text}\n{instead}", upload=None)

    def as_new(self) -> dict[str, Any]:
        """The keywords with which discord.py sends it."""
        parts: dict[str, Any] = {"content": self._content()}
        if self.pings or self.role:
            parts["allowed_mentions"] = discord.AllowedMentions(
                everyone=False,
                roles=[discord.Object(self.role)] if self.role else False,
                users=[discord.Object(player) for player in self.pings],
            )
        if self.upload:
            parts["files"] = self._files()
        if self.rows:
            parts["view"] = self._view()
        return parts

    def as_edit(self) -> dict[str, Any]:
        """The keywords with which discord.py puts it in the place of another message."""
        return {"content": self._content(), "attachments": self._files(), "view": self._view()}

    def as_new_words(self) -> dict[str, Any]:
        """The same for an edit that leaves the message's picture as it is."""
        return {"content": self._content(), "view": self._view()}

    @property
    def digest(self) -> str:
        """Differs wherever the words or the controls do, and holds no name."""
        return hashlib.sha256(repr((self.text, self.rows)).encode()).hexdigest()[:16]

    def _content(self) -> str:
        return with_mentions(readable(self.text, TEXT_SIZE))

    def _files(self) -> list[discord.File]:
        if not self.upload:
            return []
        return [discord.File(io.BytesIO(self.upload.data), self.upload.name, description=self.upload.alt)]

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            if isinstance(row, Menu):
                view.add_item(_select(row, number))
            else:
                for button in row:
                    view.add_item(_button(button, number))
        # The library keeps nothing of a stopped view. Presses arrive through `on_interaction`.
        view.stop()
        return view


def _button(button: Button, row: int) -> discord.ui.Item[Any]:
    if button.style is LINK:
        return discord.ui.Button(label=button.label, url=button.id, row=row)
    label = readable(button.label, BUTTON_LABEL_SIZE, on_colour=button.style is not GREY)
    return discord.ui.Button(
        label=label, custom_id=button.id, style=button.style, disabled=not button.enabled, row=row
    )


def _select(menu: Menu, row: int) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            label=readable(option.label, OPTION_LABEL_SIZE),
            value=option.value,
            default=option.chosen,
            description=option.detail and readable(option.detail, OPTION_LABEL_SIZE),
        )
        for option in menu.options
    ]
    prompt = readable(menu.prompt, PROMPT_SIZE)
    return discord.ui.Select(custom_id=menu.id, placeholder=prompt, options=options, row=row)
