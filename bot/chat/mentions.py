"""Turns a command's name in a message into a mention, a link that each client shows in its own language."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from bot.chat.limits import TEXT_SIZE

_COMMAND = re.compile(r"(?<![\w\\/<`*])/([a-z]+)( [a-z]+)?")
_SUBCOMMAND = 1

_ids: dict[str, int] = {}
"""By each command's whole name, such as `server time`. A process serves one application."""


def note_commands(commands: Iterable[Mapping[str, Any]]) -> None:
    """Take the ids from the commands as Discord lists them."""
    _ids.clear()
    for command in commands:
        options = command.get("options") or ()
        names = [f"{command['name']} {option['name']}" for option in options if option["type"] == _SUBCOMMAND]
        _ids.update(dict.fromkeys(names or [command["name"]], int(command["id"])))


def with_mentions(text: str) -> str:
    """A name stays as it is until Discord has told its id, and where the mentions would not fit."""
    linked = _COMMAND.sub(_mention, text)
    return linked if len(linked) <= TEXT_SIZE else text


def _mention(found: re.Match[str]) -> str:
    name, next_word = found[1], found[2] or ""
    if name + next_word in _ids:
        return f"</{name}{next_word}:{_ids[name + next_word]}>"
    return f"</{name}:{_ids[name]}>{next_word}" if name in _ids else found[0]
