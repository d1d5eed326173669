"""Taking turns at the search worker, so that no player waits long behind another."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from bot.play import RefusedError
from bot.play.worker import Worker, WorkerError
from bot.tasks import in_background
from engine import Deal, Game, Position, Rules, coach, puzzles, solver
from engine.coach import Counsel, Sight
from engine.puzzles import Puzzle, Theme
from engine.solver import Budget, Solution
from engine.wording import Phrase

T = TypeVar("T")

_QUEUE = 2  # searches that may wait for the worker; a further player gets a best guess at once
_MEGABYTES = 40  # for one search
_MOVE_WAIT = 0.1  # seconds that a move waits for a search
QUICK_PROOF = Budget(positions=30_000, megabytes=8)
_START_WAIT = 3.0  # seconds that a player waits for the worker to load; compiling takes longer


def require_searches(rules: Rules) -> None:
    """Refuse at once what needs the solver or the coach, in a game with a rule that they do not know."""
    if not solver.can_deal(rules):
        raise RefusedError("refused.unsearchable", game=rules)


def _first_deal(rules: Rules, seeds: Sequence[bytes]) -> Deal | None:
    for seed in seeds:
        if deal := solver.try_deal(rules, seed):
            return deal
    return None


class Searcher:
    def __init__(self) -> None:
        self._worker = Worker()
        self._searching: set[int] = set()
        self._dealing = asyncio.Lock()
        self._aside: asyncio.Task[None] | None = None
        self._quick: asyncio.Task[Solution | None] | None = None

    @property
    def fault(self) -> str | None:
        """Why the worker cannot start."""
        return self._worker.fault

    def warm_up(self) -> None:
        """Start the worker, and do not wait for it."""
        self._worker.start()

    async def _is_up(self) -> bool:
        """Whether the worker is ready, after a short wait if it only has to load."""
        is_far_off = self._worker.compiling or self.fault
        ready, _ = await asyncio.wait([self._worker.start()], timeout=0 if is_far_off else _START_WAIT)
        return bool(ready)

    async def promptly(self, function: Callable[..., T], *args: object) -> T:
        """A short search that is never turned away. Raises WorkerError unless the worker is up."""
        if not await self._is_up():
            raise WorkerError
        return await self._worker.call(function, *args)

    async def has_room(self, player: int) -> bool:
        """Whether `ask` would take a search now. Each player has one at a time."""
        return await self._is_up() and player not in self._searching and len(self._searching) <= _QUEUE

    async def ask(self, player: int, function: Callable[..., T], *args: object) -> T | None:
        """Run a search for a player. None if the solver is busy."""
        if not await self.has_room(player):
            return None
        self._searching.add(player)
        try:
            return await self._worker.call(function, *args)
        except WorkerError:
            return None
        finally:
            self._searching.discard(player)

    async def solve(self, player: int, position: Position, seconds: float) -> Solution | None:
        return await self.ask(player, solver.solve, position, Budget(seconds=seconds, megabytes=_MEGABYTES))

    async def solve_if_idle(self, position: Position) -> Solution | None:
        """A small search that a move can wait for. None at once if the worker is wanted for more."""
        if not self._worker.ready or self._searching or (self._quick and not self._quick.done()):
            return None
        self._quick = in_background(self._solve_quickly(position))
        done, _ = await asyncio.wait([self._quick], timeout=_MOVE_WAIT)
        return done.pop().result() if done else None

    async def _solve_quickly(self, position: Position) -> Solution | None:
        with suppress(WorkerError):
            return await self._worker.call(solver.solve, position, QUICK_PROOF)
        return None

    async def try_deal(self, rules: Rules, seed: bytes) -> Deal | None:
        """One short attempt at a proved deal. Only one is ever queued, so a hint waits for one at most."""
        async with self._dealing:
            return await self._worker.call(solver.try_deal, rules, seed)

    async def early_deal(self, rules: Rules, seeds: Sequence[bytes]) -> Deal | None:
        """While the worker is still compiling, the first of these attempts that succeeds."""
        return None if await self._is_up() else await self._worker.between_stages(_first_deal, rules, seeds)

    async def try_puzzle(self, rules: Rules, seed: bytes, theme: Theme) -> Puzzle | None:
        async with self._dealing:
            return await self._worker.call(puzzles.try_puzzle, rules, seed, theme)

    async def counsel(self, player: int, sight: Sight) -> Counsel | None:
        """What the coach would do. None if it is busy; in a game that it cannot play, it has no plan."""
        if not solver.can_deal(sight.view.rules):
            return Counsel((), Phrase("refused.unsearchable", game=sight.view.rules), 0.0)
        return await self.ask(player, coach.counsel, sight)

    async def in_turn(self, function: Callable[..., T], *args: object) -> T:
        """One short slice of a long piece of work. Raises WorkerError if the worker dies."""
        return await self._worker.call(function, *args)

    def aside(self, keep: Callable[[T], object], function: Callable[..., T], *args: object) -> None:
        """A search that nobody waits for. It is dropped unless the worker is up and has no other of these."""

        async def search() -> None:
            with suppress(WorkerError):
                keep(await self._worker.call(function, *args))

        if self._worker.ready and (not self._aside or self._aside.done()):
            self._aside = in_background(search())

    async def coach_plays(self, game: Game) -> Game:
        """The game after the coach has played it out. That goes plan by plan, so hints get their turn."""
        while True:
            async with self._dealing:
                after = await self.in_turn(coach.play, game, 1)
            if after.move_count == game.move_count:
                return game
            game = after

    async def looks_winnable(self, game: Game) -> bool:
        return await self.in_turn(coach.looks_winnable, game)

    async def close(self) -> None:
        for task in (self._aside, self._quick):
            if task:
                task.cancel()
        await self._worker.close()
