"""Button ids: `h1:action:argument:…`. An action never changes its meaning or its arguments."""

import re

from bot.play.errors import RefusedError

_ID = re.compile(r"h1(?::[a-z0-9.-]*)+")
_LIMIT = 100


class UnknownButtonError(RefusedError):
    def __init__(self) -> None:
        super().__init__("refused.unknown-button")


def encode(action: str, *args: object) -> str:
    return ":".join(("h1", action, *map(str, args)))


def decode(custom_id: str) -> tuple[str, list[str]]:
    if len(custom_id) > _LIMIT or not _ID.fullmatch(custom_id):
        raise UnknownButtonError
    _, action, *args = custom_id.split(":")
    return action, args


def number(text: str) -> int:
    """An argument that is a whole number, and fits a database column."""
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) >= 2**63:
        raise UnknownButtonError
    return int(text)
