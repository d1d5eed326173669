"""From the id of a button, a menu or a text box to the function that handles it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from inspect import Parameter, signature
from typing import Any

from bot.chat.calls import Call, Handler
from bot.chat.controls import UnknownButtonError, id_number, read_id
from bot.chat.delivery import open_board, show_board
from bot.chat.limits import OVERFLOW
from bot.play import RefusedError


async def dispatch(call: Call) -> None:
    """Handle an interaction that is no slash command."""
    data: Any = call.interaction.data
    values = list(data.get("values", []))
    for row in data.get("components", []):
        boxes = row.get("components") or [row["component"]]
        # A menu in a form has a list of values, of which ours take at most one.
        values += [box.get("value") or "".join(box.get("values") or ()) for box in boxes]
    await press(call, data["custom_id"], values)


async def press(call: Call, custom_id: str, values: Sequence[str] = ()) -> None:
    """Do what a button id says. A menu's value or a box's text follows the id's arguments."""
    action, args = read_id(custom_id)
    if action == OVERFLOW and values:  # each of this menu's values is the id of a button
        return await press(call, values[0])
    handler = call.services.routes.get(action)
    args = [*args, *values]
    if not handler or not takes(handler, len(args)):
        return await _press_retired(call, args)

    given = zip(parameters_of(handler), args, strict=False)
    await handler(call, *(id_number(arg) if one.annotation is int else arg for one, arg in given))


@cache
def parameters_of(handler: Handler) -> list[Parameter]:
    """Those that a button's id fills in: all after the Call that can be given by position."""
    _call, *others = signature(handler).parameters.values()
    return [one for one in others if one.kind is Parameter.POSITIONAL_OR_KEYWORD]


def takes(handler: Handler, count: int) -> bool:
    parameters = parameters_of(handler)
    return sum(one.default is Parameter.empty for one in parameters) <= count <= len(parameters)


async def _press_retired(call: Call, args: Sequence[str]) -> None:
    """A button of another version shows its game as it stands, or else the player's latest."""
    with suppress(RefusedError):
        game_id = id_number(args[0] if args else "")
        return await show_board(call, await call.app.boards.look(call.player, game_id))
    latest = await call.app.boards.latest(call.player)
    if not latest:
        raise UnknownButtonError
    await open_board(call, latest, private=True)
