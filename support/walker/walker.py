"""One random player: the messages on their screen, and all that they may do with them."""

import random
from collections import deque
from collections.abc import Awaitable
from typing import NamedTuple

from bot.chat.client import ROUTES
from bot.chat.controls import read_id
from bot.chat.limits import OVERFLOW
from bot.chat.routing import takes
from support.loopback.payloads import Json
from support.loopback.player import Player
from support.loopback.server import Exchange
from support.walker.stage import Stage

_TYPED = ("d", "d d d", "undo", "redo", "hint", "w3", "1f", "7h 8s", "1-2", "3a", "give up", "@everyone **")

#: How much less often these are pressed than other buttons: they take seconds, or end a walker's history.
_SELDOM = {"replay": 0.02, "review": 0.05, "erase": 0.1, "takeout": 0.3, "language": 0.1}


class Control(NamedTuple):
    """A button, or one entry of a menu."""

    custom_id: str
    value: str | None
    label: str

    @property
    def action(self) -> str:
        return self.custom_id.split(":")[1]


def controls_of(message: Json) -> list[Control]:
    found = []
    for row in message["components"]:
        for part in row["components"]:
            if "options" in part:
                found += [Control(part["custom_id"], one["value"], one["label"]) for one in part["options"]]
            elif "custom_id" in part and not part.get("disabled"):
                found.append(Control(part["custom_id"], None, part["label"]))
    return found


class Walker:
    def __init__(self, stage: Stage, player: Player, language: str, rng: random.Random) -> None:
        self.stage = stage
        self.player = player
        self.language = language
        self._rng = rng
        #: Messages with controls, as they looked when they arrived. The latest is last.
        self.screen: deque[Json] = deque(maxlen=40)

    async def command(self, name: str, **options: "str | int | bool | Player") -> Json:
        shown = {option: str(value)[:30] for option, value in options.items()}
        return await self._do(f"/{name} {shown}", self.player.send_command(name, **options))

    async def press(self, message: Json, control: Control) -> Json:
        if control.value is None:
            sending = self.player.send_press(message, control.custom_id)
        else:
            sending = self.player.send_pick(message, control.custom_id, control.value)
        return await self._do(f"[{control.label}]", sending)

    async def press_action(self, message: Json, *actions: str) -> Json | None:
        """Press the first button that has one of these actions. None if the message has no such button."""
        for control in controls_of(message):
            if control.action in actions:
                return await self.press(message, control)
        return None

    async def fill_in(self, message: Json | None, box: Json, text: str) -> Json:
        return await self._do(f"typed {text[:30]!r}", self.player.send_text(message, box, text))

    async def press_at_random(self, message: Json) -> None:
        controls = controls_of(message)
        if not controls:
            return
        (control,) = self._rng.choices(controls, [_weight(control) for control in controls])
        answer = await self.press(message, control)
        if "title" in answer:
            await self.fill_in(message, answer, self._rng.choice(_TYPED))

    def some_old_message(self) -> Json:
        """One from further up the chat: as it stands now, or as a phone that is out of date shows it."""
        if self._rng.random() < 0.3:
            return self._rng.choice(self.screen)
        latest_first = list(dict.fromkeys(message["id"] for message in reversed(self.screen)))
        return self.stage.discord.messages[self._rng.choice(latest_first[1:4] or latest_first)]

    async def _do(self, what: str, sending: Awaitable[Exchange]) -> Json:
        """Gives the last answer that has controls, or else the last of all."""
        answers = await self.stage.answers(f"{self.language} {what}", sending)
        pressable = [answer for answer in answers if "id" in answer and answer["components"]]
        self.screen.extend(pressable)
        for control in (control for answer in pressable for control in controls_of(answer)):
            if not _has_a_handler(control):
                self.stage.fail(f"no handler takes {control.custom_id}")
        return (pressable or answers)[-1]


def _has_a_handler(control: Control) -> bool:
    """The bot would take such a button for one of an older version, and show a board."""
    action, args = read_id(control.custom_id)
    count = len(args) + (control.value is not None)
    return action == OVERFLOW or (action in ROUTES and takes(ROUTES[action], count))


def _weight(control: Control) -> float:
    # A menu of 25 would otherwise crowd out every button.
    return _SELDOM.get(control.action, 1) * (1 if control.value is None else 0.2)
