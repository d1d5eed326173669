"""Taking turns at the search worker, so that no player waits long behind another."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from bot.play import RefusedError
from bot.play.worker import Worker, WorkerError
from engine import Game, Rules, coach, solver
from engine.games import is_listed

T = TypeVar("T")

_QUEUE = 2  # searches that may wait for the worker; a further player is told that it is busy
_START_WAIT = 3.0  # seconds that a player waits for the worker to load; compiling takes longer


class Urgency(Enum):
    """When a search gets its turn, and when it is turned away."""

    ASKED = auto()
    """A player waits for it. Each has one at a time, and only a few may queue."""
    NEEDED = auto()
    """A short one that a press cannot do without. It is turned away only while the worker is not up."""
    SPARE = auto()
    """Nice to have. It is turned away unless the worker is idle."""
    PATIENT = auto()
    """One short slice of a long job, which waits for the worker to start."""
    BACKGROUND = auto()
    """As PATIENT, but only one is ever queued, so that a hint waits for one at most."""
    EARLY = auto()
    """Run between two stages of the worker's start, and turned away once that is over."""


def has_coach(rules: Rules) -> bool:
    """Whether a game can have dailies, challenges, reviews and games against the coach."""
    return solver.can_deal(rules) and is_listed(rules)


def require_coach(rules: Rules) -> None:
    if not has_coach(rules):
        raise RefusedError("house.unranked" if solver.can_deal(rules) else "refused.unsearchable", game=rules)


class Searcher:
    def __init__(self) -> None:
        self._worker = Worker()
        self._asking: set[int | None] = set()
        self._background = asyncio.Lock()
        self._spare: dict[object, asyncio.Task[Any]] = {}
        """The latest of each function."""

    @property
    def fault(self) -> str | None:
        """Why the worker cannot start."""
        return self._worker.fault

    def warm_up(self) -> None:
        """Start the worker, and do not wait for it."""
        self._worker.start()

    async def has_room(self, player: int | None) -> bool:
        """Whether a search that this player asks for would be taken now."""
        return await self._is_up() and player not in self._asking and len(self._asking) <= _QUEUE

    async def run(
        self, urgency: Urgency, function: Callable[..., T], *args: object, player: int | None = None
    ) -> T:
        """Call a function in the worker. Raises WorkerError if it is turned away, or if the worker dies."""
        match urgency:
            case Urgency.ASKED if await self.has_room(player):
                self._asking.add(player)
                try:
                    return await self._worker.call(function, *args)
                finally:
                    self._asking.discard(player)
            case Urgency.NEEDED if await self._is_up():
                return await self._worker.call(function, *args)
            case Urgency.SPARE if self._is_idle(function):
                task = asyncio.create_task(self._worker.call(function, *args))
                self._spare[function] = task
                return await asyncio.shield(task)  # the worker stays busy although the caller gives up
            case Urgency.PATIENT:
                return await self._worker.call(function, *args)
            case Urgency.BACKGROUND:
                async with self._background:
                    return await self._worker.call(function, *args)
            case Urgency.EARLY if not await self._is_up():
                return await self._worker.between_stages(function, *args)
        raise WorkerError

    async def close(self) -> None:
        for task in self._spare.values():
            task.cancel()
        await self._worker.close()

    async def _is_up(self) -> bool:
        """Whether the worker is ready, after a short wait if it only has to load."""
        is_far_off = self._worker.compiling or self.fault
        ready, _ = await asyncio.wait([self._worker.start()], timeout=0 if is_far_off else _START_WAIT)
        return bool(ready)

    def _is_idle(self, function: object) -> bool:
        last = self._spare.get(function)
        return self._worker.ready and not self._asking and (not last or last.done())


async def played_by_coach(searcher: Searcher, game: Game) -> Game:
    """The game after the coach has played it out. That goes plan by plan, so hints get their turn."""
    while True:
        after = await searcher.run(Urgency.BACKGROUND, coach.play, game, 1)
        if after.move_count == game.move_count:
            return game
        game = after
