"""The parts of a message as plain data, and the ids of its buttons.

An id is `h1:action:argument:…`. An action never changes its meaning or its arguments.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.play import RefusedError
from bot.play.games.snapshot import Snapshot

GREY = discord.ButtonStyle.secondary
BLUE = discord.ButtonStyle.primary
GREEN = discord.ButtonStyle.success
RED = discord.ButtonStyle.danger
LINK = discord.ButtonStyle.link
"""The id of such a button is the address that it opens."""

ID_SIZE = 100
_ID = re.compile(r"h1(?::[a-z0-9.+=-]*)+")


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = GREY
    enabled: bool = True
    short_label: str = ""
    """Takes the place of a label that is too long for Discord."""


class Option(NamedTuple):
    label: str
    value: str
    chosen: bool = False
    detail: str | None = None
    short_label: str = ""
    """Takes the place of a label that is too long for Discord."""


class Menu(NamedTuple):
    prompt: str
    id: str
    options: Sequence[Option]


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


Row = list[Button] | Menu


class UnknownButtonError(RefusedError):
    def __init__(self) -> None:
        super().__init__("refused.unknown-button")


def button_id(action: str, *args: object) -> str:
    return ":".join(("h1", action, *map(str, args)))


def board_id(board: Snapshot, action: str, *args: object) -> str:
    """The id of a button that acts on a board as it stands."""
    return button_id(action, board.game.id, board.game.revision, *args)


def read_id(custom_id: str) -> tuple[str, list[str]]:
    """The action of a button id, and its arguments."""
    if len(custom_id) > ID_SIZE or not _ID.fullmatch(custom_id):
        raise UnknownButtonError
    _, action, *args = custom_id.split(":")
    return action, args


def id_number(text: str) -> int:
    """Read an id's argument as a whole number that fits a database column."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise UnknownButtonError
    return int(text)
