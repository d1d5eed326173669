"""Players who press buttons in real games, and the times of their presses."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from engine.wording import say
from support.loopback.payloads import Json
from support.loopback.player import Player, buttons, move_count, move_labels

HINT_SHARE, UNDO_SHARE = 1 / 50, 1 / 20
# Random play seldom wins, so a player gives up after about as many presses as a real game takes.
PRESSES_A_GAME = 200
DISCORD_DEADLINE = 3.0
_PATIENCE = 20.0
_ENDING = ("New game", "Yes, give up", "Give up", "End game")


@dataclass
class Tally:
    """Seconds from a press to the reply that shows a board. Every press but Hint counts as a move."""

    moves: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    guessed: int = 0
    """Hints that got a best guess because the solver was busy."""
    busy: int = 0
    failed: int = 0
    """Presses that got neither a board nor the busy notice."""
    late: int = 0
    """Presses that were not acknowledged within Discord's deadline."""
    seconds: float = 0.0

    @property
    def boards(self) -> int:
        return len(self.moves) + len(self.hints)


class Presser:
    def __init__(self, player: Player, board: Json, *, gives_up: bool = True) -> None:
        self.player, self.board = player, board
        self.chance = random.Random(player.id)
        self._gives_up = gives_up
        self._presses_left = self.chance.randrange(PRESSES_A_GAME)

    def choose(self, hint_share: float) -> str:
        labels, moves = buttons(self.board), move_labels(self.board)
        if ending := next((label for label in _ENDING if label in labels), None):
            self._presses_left = PRESSES_A_GAME
            return ending
        self._presses_left -= 1
        if "More…" in labels and self._gives_up and (self._presses_left < 0 or not moves):
            return "More…"
        if "Hint" in labels and self.chance.random() < hint_share:
            return "Hint"
        if "Undo" in labels and (not moves or self.chance.random() < UNDO_SHARE):
            return "Undo"
        if not moves:
            raise LookupError(f"Nothing to press among {list(labels)} under {self.board['content']!r}")
        return self.chance.choice(moves)

    async def press(self, label: str, tally: Tally) -> None:
        exchange = await self.player.send_press(self.board, label)
        with suppress(TimeoutError):
            await exchange.reply(_PATIENCE)
        del self.player.discord.exchanges[exchange.id]
        tally.late += (exchange.acknowledged_at or time.perf_counter()) - exchange.sent_at > DISCORD_DEADLINE
        if exchange.answered_at is None:
            tally.failed += 1
        elif move_count(reply := await exchange.reply()) is not None:
            self.board = reply
            (tally.hints if label == "Hint" else tally.moves).append(exchange.answered_at - exchange.sent_at)
            tally.guessed += label == "Hint" and "solver is busy" in reply["content"]
        elif "bot is busy" in reply["content"]:
            tally.busy += 1
        else:
            tally.failed += 1


async def one_at_a_time(presser: Presser, presses: int, tally: Tally) -> None:
    for _ in range(presses):
        await presser.press(presser.choose(0), tally)


async def at_a_pace(crowd: Sequence[Presser], seconds: float, every: float = 2.0) -> Tally:
    """Each player keeps a beat of their own, but does not press again before the reply."""
    tally, start = Tally(seconds=seconds), time.perf_counter()

    async def play(presser: Presser) -> None:
        due = start + presser.chance.uniform(0, every)
        while max(due, time.perf_counter()) < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            await presser.press(presser.choose(HINT_SHARE), tally)
            due += every

    await asyncio.gather(*map(play, crowd))
    return tally


async def flat_out(crowd: Sequence[Presser], presses: int, seconds: float) -> Tally:
    """Each player presses as soon as the reply is there, until so many boards were shown or time is up."""
    tally, start = Tally(), time.perf_counter()

    async def play(presser: Presser) -> None:
        while tally.boards < presses and time.perf_counter() < start + seconds:
            await presser.press(presser.choose(HINT_SHARE), tally)

    await asyncio.gather(*map(play, crowd))
    tally.seconds = time.perf_counter() - start
    return tally


async def hammer_hint(presser: Presser, seconds: float, a_second: int) -> Tally:
    """Presses Hint without waiting for replies, with a move each second so that it needs new searches."""
    tally = Tally(seconds=seconds)
    async with asyncio.TaskGroup() as presses:
        for count in range(int(seconds * a_second)):
            hint = count % a_second and "Hint" in buttons(presser.board)
            presses.create_task(presser.press("Hint" if hint else presser.choose(0), tally))
            await asyncio.sleep(1 / a_second)
    return tally


async def hammer_long_jobs(
    pest: Presser, ended: Sequence[int], seconds: float, a_second: int
) -> Counter[str]:
    """Exports, reviews and replays of one ended game after another, and hints. Counts what was served."""
    served = Counter[str]()

    async def ask(action: str, custom_id: str) -> None:
        exchange = await pest.player.send_press(pest.board, custom_id)
        with suppress(TimeoutError):
            reply = await exchange.reply(_PATIENCE)
            under_way = reply["content"].startswith(say("review.working", done="").strip())
            served[action if reply["attachments"] or under_way else "refused"] += 1

    async with asyncio.TaskGroup() as presses:
        for _ in range(int(seconds * a_second)):
            action = pest.chance.choice(("takeout", "export", "review", "replay", "hint", "move"))
            if action in ("hint", "move"):
                label = "Hint" if action == "hint" and "Hint" in buttons(pest.board) else pest.choose(0)
                presses.create_task(pest.press(label, Tally()))
            else:
                game = "" if action == "takeout" else f":{pest.chance.choice(ended)}:0"
                presses.create_task(ask(action, f"h1:{action}{game}"))
            await asyncio.sleep(1 / a_second)
    return served
