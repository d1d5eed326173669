"""A player's phone: one message of the real client, pressed through simcord."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

import simcord

from bot import render
from bot.chat.client import HarpBot
from bot.chat.controls import GREEN, read_id
from bot.chat.moves import GROUP
from bot.chat.suits import AS_TEXT
from bot.play.app import App
from bot.play.games.actions import Do
from bot.play.games.session import Session
from bot.play.games.snapshot import held_cards
from engine import DRAW, Game, Position
from engine.family import family_of
from engine.known_lines import line_positions
from engine.rules.moves import Moves
from engine.wording import say


@asynccontextmanager
async def simulated(app: App) -> AsyncIterator[simcord.Env]:
    env = simcord.Env(HarpBot(app, shard_count=1, background=False), settle_timeout=180)
    await env.start()
    try:
        yield env
    finally:
        await env.shutdown()
    env.raise_errors()


class Phone:
    def __init__(self, app: App, actor: Any, channel: Any) -> None:
        self.app, self.actor, self.channel = app, actor, channel
        self.message: Any = None
        self.presses = self.picks = 0

    async def slash(self, name: str, /, **options: Any) -> Any:
        """Run a command, and look at its answer from now on."""
        where = (self.channel,) if self.channel else ()
        self.message = _answer(await self.actor.slash(*where, name, **options))
        return self.message

    def parts(self, kind: int) -> list[dict[str, Any]]:
        rows = (row if isinstance(row, dict) else row.to_dict() for row in self.message.components)
        return [part for row in rows for part in row["components"] if part["type"] == kind]

    @property
    def buttons(self) -> dict[str, dict[str, Any]]:
        return {as_read(button["label"]): button for button in self.parts(2)}

    def _button(self, label: str) -> dict[str, Any]:
        """By its label, with or without its price."""
        if label == say("button.more") and label not in self.buttons:
            label = say("button.more-short")
        return (
            self.buttons.get(label)
            or {shown.partition(" −")[0]: button for shown, button in self.buttons.items()}[label]
        )

    async def press(self, label: str = "", *, custom_id: str = "") -> Any:
        """The last message that the press changed or sent."""
        self.presses += 1
        return _answer(
            await self.actor.click(self.message, custom_id=custom_id or self._button(label)["custom_id"])
        )

    async def pay(self, label: str) -> Any:
        """Press a button, and agree if it names a price first."""
        asks = read_id(self._button(label)["custom_id"])[0] == "warn"
        answer = await self.press(label)
        return await self.press(say("button.anyway", label=label)) if asks else answer

    async def pick(self, value: str) -> Any:
        """Choose this value in the menu that has it, or else in the first."""
        self.presses += 1
        self.picks += 1
        menus = self.parts(3)
        having = [menu for menu in menus if value in (option["value"] for option in menu["options"])]
        custom_id = (having or menus)[0]["custom_id"]
        return _answer(await self.actor.select(self.message, [value], custom_id=custom_id))

    async def session(self) -> Session:
        """The stored game behind the board."""
        firsts = (arg for button in self.parts(2) for arg in read_id(button["custom_id"])[1][:1])
        return await self.app.saves.load(self.actor.id, int(next(filter(str.isdigit, firsts))))

    @property
    def options(self) -> list[dict[str, Any]]:
        options = (option for menu in self.parts(3) for option in menu["options"])
        return [option | {"label": as_read(option["label"])} for option in options]

    async def _presses(self, session: Session) -> dict[str, Moves]:
        """The moves of every press that the game has, by its key or its action."""
        position, held = session.game.position, held_cards(session, await self.app.players.get(session.owner))
        family, wanted = family_of(position.rules), session.plan.moves[:1] if session.plan else ()
        offered = family.choices(position, session.unseen, held, next(iter(wanted), None))
        known = {choice.key: moves for choice, moves in offered.items()}
        known |= {
            "d": (DRAW,),
            "draw-on": family.draw_on(position, held),
            "draw-rest": family.draw_rest(position, held),
            "finish": family.finish(position, session.unseen) or (),
        }
        return known

    async def offers(self, session: Session) -> list[tuple[str, Moves]]:
        """Each button id or menu value that moves cards, with its moves. Buttons come first."""
        known = await self._presses(session)
        offers = []
        for custom_id in (button["custom_id"] for button in self.parts(2) if not button.get("disabled")):
            action, args = read_id(custom_id)
            offers.append((custom_id, known.get(args[-1] if action == "move" else action, ())))
        offers += [(option["value"], known.get(option["value"], ())) for option in self.options]
        return [(name, moves) for name, moves in offers if moves]

    async def follow(self, line: Moves, watch: Callable[[Position], object] = lambda _: None) -> list[str]:
        """Play along a line, each time with the choice that gets furthest. Returns what was pressed."""
        session = await self.session()
        auto = (await self.app.players.get(self.actor.id)).auto
        counted = session.goal.counted
        places = {unordered(position): at for position, at in line_positions(session.game, line).items()}

        def place(game: Game) -> int:
            """In a puzzle, a press that rejoins the line at a higher cost is not on it."""
            at = len(line) if game.position.won else places.get(unordered(game.position), -1)
            return -1 if session.goal.puzzle and counted(game.moves + line[at:]) > counted(line) else at

        async def best_offer() -> str | None:
            game = session.game
            reach = {name: place(game.play(moves, auto=auto)) for name, moves in await self.offers(session)}
            name = max(reach, key=reach.__getitem__, default=None)
            known = await self._presses(session)
            choices = (moves for key, moves in known.items() if key not in tuple(Do) and key != str(DRAW))
            furthest = max((place(game.play(moves, auto=auto)) for moves in choices), default=0)
            return name if name and reach[name] > place(game) and reach[name] >= furthest else None

        pressed = []
        while session.open and place(session.game) < len(line):
            watch(session.game.position)
            name = await best_offer() or await self._look_in_groups(best_offer)
            await self.use(name)
            pressed.append(name)
            session = await self.session()
        return pressed

    async def press_for(self, step: Moves) -> None:
        """Make this step with one button or menu choice, looking behind More… and in groups if need be."""
        session = await self.session()
        wanted = session.game.play(step).moves

        async def offer() -> str | None:
            offers = await self.offers(session)
            return next(
                (name for name, moves in offers if session.game.play(moves, auto=True).moves == wanted), None
            )

        name = await offer()
        if not name and step.count(DRAW) > 1:
            await self.press(say("button.more"))
            name = await offer()
            if not name:
                await self.press(say("button.back"))
        await self.use(name or await self._look_in_groups(offer))

    async def ask_for_hint(self) -> Any:
        return await self.press(say("button.hint"))

    async def follow_hint(self) -> bool:
        """Press the button that the hint has lit. False if there is none."""
        lit = [button for button in self.parts(2) if button["style"] == GREEN.value]
        moving = [one for one in lit if read_id(one["custom_id"])[0] in ("move", Do.FOLLOW)]
        if moving:
            await self.press(custom_id=moving[0]["custom_id"])
        return bool(moving)

    async def use(self, name: str) -> Any:
        """Press the button with this id, or choose this value in a menu."""
        return await (self.press(custom_id=name) if ":" in name else self.pick(name))

    async def _look_in_groups(self, wanted: Callable[[], Awaitable[str | None]]) -> str:
        """Open the group that has a wanted press. A player reads labels, so a wrong one is not counted."""
        names = [button["custom_id"] for button in self.parts(2)] + [one["value"] for one in self.options]
        for group in (name for name in names if GROUP in name):
            counts = self.presses, self.picks
            await self.use(group)
            if found := await wanted():
                return found
            await self.press(say("button.back"))
            self.presses, self.picks = counts
        raise RuntimeError("The board offers no way on along the line.")


def as_read(text: str) -> str:
    """Without the marks that a reader does not see."""
    return text.replace(AS_TEXT, "")


def unordered(position: Position) -> Position:
    """The same for positions that differ only in the order of their columns or cells."""
    if position.rules.deals_rows and position.stock:
        return position
    cells = tuple(sorted(position.cells, key=str))
    return replace(position, columns=tuple(sorted(position.columns)), cells=cells)


def _answer(result: Any) -> Any:
    if not result.acknowledged:
        raise RuntimeError("The interaction got no answer.")
    return (result.followups or [result.response])[-1] if not result.modal else result


def phone_lines(rows: Iterable[Sequence[str] | None]) -> int:
    """The lines of 310 px that rows of labels take, at 32 px more for each button. None is a menu."""
    lines = 0
    for labels in rows:
        lines, used = lines + 1, -8.0
        for width in (32 + render.label_width(label) for label in labels or ()):
            lines, used = (
                (lines + 1, width) if used > 0 and used + 8 + width > 310 else (lines, used + 8 + width)
            )
    return lines


def lines_of(components: Iterable[Any]) -> int:
    return phone_lines(
        [part["label"] for part in row["components"]] if row["components"][0]["type"] == 2 else None
        for row in components
    )


def word_count(text: str) -> int:
    """A word is anything between spaces that holds a letter or a digit."""
    return sum(any(map(str.isalnum, word)) for word in text.split())
