"""A person who types commands and presses buttons in the stand-in."""

import re
from dataclasses import dataclass

from support.loopback.payloads import GUILDS, Json, channel, user
from support.loopback.server import Discord, Exchange

_COMMAND, _COMPONENT, _SUGGESTIONS, _SUBMIT = 2, 3, 4, 5
_BUTTON, _MENU = 2, 3
_OPTION_TYPES = {str: 3, int: 4, bool: 5}
_USER, _CHANNEL = 6, 7


def buttons(message: Json) -> dict[str, str]:
    """The id of each button that can be pressed, by its label."""
    return {
        item["label"]: item["custom_id"]
        for row in message["components"]
        for item in row["components"]
        if item["type"] == _BUTTON and "custom_id" in item and not item.get("disabled")
    }


def move_count(message: Json) -> int | None:
    """The moves that a board shows; None if the message is no board."""
    shown = [attachment.get("description", "") for attachment in message["attachments"]]
    found = re.search(r"(?:^|, )([\d,]+) moves?\.", "\n".join((*shown, message["content"])), re.M)
    return int(found[1].replace(",", "")) if found else None


def move_labels(message: Json) -> list[str]:
    """The labels of the buttons that draw or move a card."""
    return [label for label, custom_id in buttons(message).items() if ":move:" in custom_id]


@dataclass
class Player:
    discord: Discord
    id: int
    guild_id: int = GUILDS[0]
    name: str = ""

    async def _send(self, kind: int, data: Json, message: Json | None = None) -> Exchange:
        return await self.discord.interact(kind, self.id, self.guild_id, data, message, self.name)

    async def send_command(self, name: str, **options: "str | int | bool | Player") -> Exchange:
        """`name` may hold a subcommand. The option `channel` takes a server's id."""
        given: list[Json] = []
        resolved: Json = {}
        for option, value in options.items():
            if isinstance(value, Player):
                resolved["users"] = {str(value.id): user(value.id, value.name)}
                given.append({"name": option, "type": _USER, "value": str(value.id)})
            elif option == "channel":
                resolved["channels"] = {str(int(value) + 1): channel(int(value))}
                given.append({"name": option, "type": _CHANNEL, "value": str(int(value) + 1)})
            else:
                given.append({"name": option, "type": _OPTION_TYPES[type(value)], "value": value})
        name, _, part = name.partition(" ")
        given = [{"name": part, "type": 1, "options": given}] if part else given
        return await self._send(
            _COMMAND, {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}
        )

    async def send_press(self, message: Json, label: str) -> Exchange:
        """`label` may also be a button id, as from an older version's message."""
        custom_id = label if label.startswith("h1:") else buttons(message)[label]
        return await self._send(_COMPONENT, {"component_type": _BUTTON, "custom_id": custom_id}, message)

    async def send_pick(self, message: Json, menu_id: str, value: str) -> Exchange:
        data = {"component_type": _MENU, "custom_id": menu_id, "values": [value]}
        return await self._send(_COMPONENT, data, message)

    async def command(self, name: str, **options: "str | int | bool | Player") -> Json:
        return await (await self.send_command(name, **options)).reply()

    async def press(self, message: Json, label: str) -> Json:
        return await (await self.send_press(message, label)).reply()

    async def suggested(self, name: str, option: str, typed: str = "") -> list[str]:
        """The names of the suggestions, which is what some clients send in place of a value."""
        focused = {"name": option, "type": 3, "value": typed, "focused": True}
        answer = await (
            await self._send(_SUGGESTIONS, {"id": "1", "type": 1, "name": name, "options": [focused]})
        ).reply()
        return [choice["name"] for choice in answer["choices"]]

    async def send_text(self, message: Json | None, box: Json, text: str) -> Exchange:
        """Answer a box that a press on `message`, or else a command, has opened."""
        field_id = box["components"][0]["component"]["custom_id"]
        field = {"type": 18, "component": {"type": 4, "custom_id": field_id, "value": text}}
        return await self._send(_SUBMIT, {"custom_id": box["custom_id"], "components": [field]}, message)

    async def fill_in(self, message: Json | None, box: Json, text: str) -> Json:
        return await (await self.send_text(message, box, text)).reply()
