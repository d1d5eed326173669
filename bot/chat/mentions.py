"""Turns a command's name in a message into a mention, which is a link that starts the command."""

import re
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from typing import Any

from bot.chat.limits import TEXT_SIZE
from engine.wording import Language, current_language, has_words, in_language, say

picker_language: ContextVar[str | None] = ContextVar("picker_language", default=None)
"""That of the reader's Discord, in which it lists the commands. It need not be the message's."""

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
    """A name is no link until Discord has told its id. The text stays as it is if the links would not fit."""
    linked = _COMMAND.sub(_mention, text)
    return linked if len(linked) <= TEXT_SIZE else text


def _mention(found: re.Match[str]) -> str:
    """Discord does not translate a mention, so the name in the reader's list of commands stands beside it."""
    name = found[1]
    rest = found[2] or ""
    if name + rest in _ids:
        name, rest = name + rest, ""
    if name not in _ids or not all(has_words(f"name.{word}") for word in name.split()):
        return found[0]

    with in_language(Language(picker_language.get() or current_language().code)):
        listed_as = " ".join(say(f"name.{word}") for word in name.split())
    beside = "" if listed_as == name else f" (/{listed_as})"
    return f"</{name}:{_ids[name]}>{beside}{rest}"
