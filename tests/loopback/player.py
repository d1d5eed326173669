"""A person who types commands and presses buttons in the stand-in."""

import re
from dataclasses import dataclass

from tests.loopback.gateway import GUILDS
from tests.loopback.payloads import Json
from tests.loopback.server import Discord, Exchange

_COMMAND, _COMPONENT, _BUTTON = 2, 3, 2
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def buttons(message: Json) -> dict[str, str]:
    """The id of each button that can be pressed, by its label."""
    return {
        item["label"]: item["custom_id"]
        for row in message["components"]
        for item in row["components"]
        if item["type"] == _BUTTON and not item.get("disabled")
    }


def move_count(message: Json) -> int | None:
    """The moves that a board shows; None if the message is no board."""
    found = re.search(r" · ([\d,]+) moves? · ", message["content"])
    return int(found[1].replace(",", "")) if found else None


def move_labels(message: Json) -> list[str]:
    """The labels of the buttons that draw or move a card."""
    return [label for label, custom_id in buttons(message).items() if ":move:" in custom_id]


@dataclass
class Player:
    discord: Discord
    id: int
    guild_id: int = GUILDS[0]

    async def send_command(self, name: str, **options: str | int | bool) -> Exchange:
        given = [
            {"name": option, "type": _OPTION_TYPES[type(value)], "value": value}
            for option, value in options.items()
        ]
        data = {"id": "1", "type": 1, "name": name, "options": given}
        return await self.discord.interact(_COMMAND, self.id, self.guild_id, data)

    async def send_press(self, message: Json, label: str) -> Exchange:
        data = {"component_type": _BUTTON, "custom_id": buttons(message)[label]}
        return await self.discord.interact(_COMPONENT, self.id, self.guild_id, data, message)

    async def command(self, name: str, **options: str | int | bool) -> Json:
        return await (await self.send_command(name, **options)).reply()

    async def press(self, message: Json, label: str) -> Json:
        return await (await self.send_press(message, label)).reply()
