"""A message as plain data: button ids, players' text kept from being markup, and rows that fit a phone.

An id is `h1:action:argument:…`. An action never changes its meaning or its arguments.
"""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord

from bot import render
from bot.play import RefusedError
from engine.wording import Phrase, say

_ID = re.compile(r"h1(?::[a-z0-9.-]*)+")
_LIMIT = 100


class UnknownButtonError(RefusedError):
    def __init__(self) -> None:
        super().__init__("refused.unknown-button")


def button_id(action: str, *args: object) -> str:
    return ":".join(("h1", action, *map(str, args)))


def read_id(custom_id: str) -> tuple[str, list[str]]:
    if len(custom_id) > _LIMIT or not _ID.fullmatch(custom_id):
        raise UnknownButtonError
    _, action, *args = custom_id.split(":")
    return action, args


def id_number(text: str) -> int:
    """An argument that is a whole id_number, and fits a database column."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise UnknownButtonError
    return int(text)


_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markdown, mention, link or emoji code."""
    return re.sub(r"([\\*_~`|<>#@\[\]]|:(?=\S)|\.(?=\w)|^[-+])", r"\\\1", text, flags=re.MULTILINE)


def name_text(text: str) -> str:
    """A player's name on one line, isolated so that right-to-left writing cannot reorder its row."""
    kept = (c for c in text if c not in _BIDI_CONTROLS and unicodedata.category(c) not in ("Cc", "Zl", "Zp"))
    return f"\u2068{plain(''.join(kept)[:32])}\u2069"


def small(text: str) -> str:
    return text and f"-# {text}"


def stacked(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def escaped(phrase: Phrase) -> Phrase:
    """With every text in it made plain, since it may be a player's."""
    return Phrase(phrase.key, **{
        name: escaped(value) if isinstance(value, Phrase) else plain(value) if type(value) is str else value
        for name, value in phrase.values
    })  # fmt: skip


GREY, BLUE = discord.ButtonStyle.secondary, discord.ButtonStyle.primary
GREEN, RED = discord.ButtonStyle.success, discord.ButtonStyle.danger
MENU_SIZE, TEXT_SIZE = 25, 2000


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = GREY
    enabled: bool = True


class Option(NamedTuple):
    label: str
    value: str
    chosen: bool = False
    detail: str | None = None


class Menu(NamedTuple):
    prompt: str
    id: str
    options: Sequence[Option]


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


Row = list[Button] | Menu


@dataclass(frozen=True)
class Page:
    text: str
    rows: Sequence[Row] = ()
    upload: Upload | None = None
    pings: Sequence[int] = ()
    """The only players whom it notifies."""
    role: int | None = None
    as_text: Callable[[], "Page"] | None = None

    def without_upload(self) -> "Page":
        """For a server in which Discord takes no files."""
        if self.as_text:
            return self.as_text()
        instead = self.upload.alt if self.upload and self.upload.alt else say("discord.no-uploads")
        return replace(self, text=f"{self.text}\n{instead}"[:TEXT_SIZE], upload=None)

    def files(self) -> list[discord.File]:
        if not self.upload:
            return []
        return [discord.File(io.BytesIO(self.upload.data), self.upload.name, description=self.upload.alt)]

    def view(self) -> discord.ui.View:
        """Stopped, so that the library keeps nothing: presses arrive through `on_interaction`."""
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for item in (
                [_select(row, number)] if isinstance(row, Menu) else [_button(b, number) for b in row]
            ):
                view.add_item(item)
        view.stop()
        return view

    def as_new(self) -> dict[str, Any]:
        parts: dict[str, Any] = {"content": self.text}
        if self.pings or self.role:
            users = list(map(discord.Object, self.pings))
            parts["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=[discord.Object(self.role)] if self.role else False, users=users
            )
        if self.upload:
            parts["files"] = self.files()
        if self.rows:
            parts["view"] = self.view()
        return parts

    def as_edit(self) -> dict[str, Any]:
        return {"content": self.text, "attachments": self.files(), "view": self.view()}


def _button(button: Button, row: int) -> discord.ui.Item[Any]:
    return discord.ui.Button(
        label=button.label, custom_id=button.id, style=button.style, disabled=not button.enabled, row=row
    )


def _select(menu: Menu, row: int) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            label=option.label, value=option.value, default=option.chosen, description=option.detail
        )
        for option in menu.options
    ]
    return discord.ui.Select(custom_id=menu.id, placeholder=menu.prompt, options=options, row=row)


LINE, _PADDING, _BETWEEN = 310, 32, 8
_PER_ROW = 5


def rows_of(buttons: Iterable[Button], *, narrow: bool = True) -> list[list[Button]]:
    """In their order. With `narrow`, each row is one line of a phone."""
    rows: list[list[Button]] = []
    room = 0.0
    for button in buttons:
        width = _PADDING + render.label_width(button.label) if narrow else 0
        if not rows or len(rows[-1]) == _PER_ROW or width > room:
            rows.append([])
            room = LINE
        rows[-1].append(button)
        room -= width + _BETWEEN
    return rows


def fitting(ranked: Sequence[Button], shown: Sequence[Button], rows: int, *, narrow: bool) -> list[Button]:
    """As many of the best ranked as fit in so many rows, in the order in which they are `shown`."""
    best = {button.id for button in ranked[: rows * _PER_ROW]}
    chosen = [button for button in shown if button.id in best]
    for worst in reversed(ranked[: rows * _PER_ROW]):
        if len(rows_of(chosen, narrow=narrow)) <= rows:
            break
        chosen.remove(worst)
    return chosen
