"""One process for searches, at a low priority so that they hold up no move, and taking turns at it."""

import asyncio
import ctypes
import logging
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar

from engine import GAMES, Deal, Game, Position, Rules, coach, get_rules, puzzles, solver
from engine.coach import Counsel, Sight
from engine.puzzles import Puzzle, Theme
from engine.solver import Budget, Solution

log = logging.getLogger(__name__)
T = TypeVar("T")

_HUNG = 120.0
_RESTART_PAUSE = 5.0
_LOADING = 5.0
_LONGEST_PAUSE = 300.0
_BELOW_NORMAL = 0x4000


class WorkerError(Exception):
    """The worker died or hung. The next call starts another."""


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL)  # -1 is this process
    else:
        os.nice(10)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _load_dealing() -> None:
    solver.try_deal(get_rules(), b"")


def _load_the_rest() -> bool:
    """True if anything had to be compiled, and the next worker can load it."""
    from engine.core.cache import Cache

    for rules in {rules.family: rules for rules in [*GAMES.values()][::-1]}.values():
        solver.try_deal(rules, b"")
        coach.counsel(Sight.of(Game.new(rules.id, number=1)))
    return Cache.written and not Cache.troubled


def _first_deal(rules: Rules, seeds: Sequence[bytes]) -> Deal | None:
    return next(filter(None, (solver.try_deal(rules, seed) for seed in seeds)), None)


def _cause(error: Exception) -> str:
    if isinstance(error, BrokenExecutor):
        return "its process was ended, perhaps for want of memory; it needs 400 MB to compile"
    return f"{type(error).__name__}: {error}"


async def check_worker() -> str | None:
    """Why a worker cannot start here, if it cannot."""
    worker = Worker(quiet=True)
    try:
        await worker.settled()
        return worker.fault
    finally:
        await worker.close()


class Worker:
    def __init__(self, *, quiet: bool = False) -> None:
        self.fault: str | None = None
        """Why the last start failed, until one succeeds."""
        self._failed = asyncio.Event()
        self._quiet = quiet
        self._pool: ProcessPoolExecutor | None = None
        self._loading: asyncio.Task[ProcessPoolExecutor] | None = None
        self._not_before = 0.0
        self._launched = math.inf
        self._stage = asyncio.Lock()

    @property
    def ready(self) -> bool:
        return bool(self._loading and self._loading.done())

    @property
    def compiling(self) -> bool:
        """Its start has taken longer than loading does, so it will take a while yet."""
        return not self.start().done() and time.monotonic() > self._launched + _LOADING

    def start(self) -> "asyncio.Task[ProcessPoolExecutor]":
        """Done when the worker is ready."""
        self._loading = self._loading or asyncio.create_task(self._launch())
        return self._loading

    async def settled(self) -> None:
        """Wait until it is ready, or has failed to start."""
        failed = asyncio.create_task(self._failed.wait())
        try:
            await asyncio.wait((self.start(), failed), return_when=asyncio.FIRST_COMPLETED)
        finally:
            failed.cancel()

    async def _launch(self) -> ProcessPoolExecutor:
        pause = _RESTART_PAUSE
        compiled = False
        while True:
            await asyncio.sleep(self._not_before - time.monotonic())
            self._launched = time.monotonic()
            try:
                self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
                for stage in (_load_dealing, solver.warm_up, _load_the_rest):
                    async with self._stage:
                        afresh = await asyncio.wrap_future(self._pool.submit(stage)) and not compiled
                        if afresh:
                            self._end()  # compiling leaves 70 MB behind; the next worker loads the result
                if not (compiled := bool(afresh)):
                    self.fault = None
                    self._failed.clear()
                    return self._pool
            except Exception as error:
                self.fault = _cause(error)
                self._failed.set()
                self._bury(f"could not start: {self.fault}", pause)
                pause = min(2 * pause, _LONGEST_PAUSE)

    async def call(self, function: Callable[..., T], *args: object) -> T:
        pool = None
        try:
            async with asyncio.timeout(_HUNG):
                if not self.ready:
                    await self.settled()
                if self.fault:
                    raise WorkerError
                pool = await asyncio.shield(self.start())
                return await asyncio.wrap_future(pool.submit(function, *args))
        except (BrokenExecutor, TimeoutError) as error:
            if pool and pool is self._pool:
                self._bury("hung" if isinstance(error, TimeoutError) else "died", _RESTART_PAUSE)
                self._loading = None
                self.start()
            raise WorkerError from error

    async def between_stages(self, function: Callable[..., T], *args: object) -> T | None:
        """A call that does not wait for the whole start. None if there is no process to take it."""
        with suppress(BrokenExecutor, TimeoutError):
            async with asyncio.timeout(_HUNG), self._stage:
                return await asyncio.wrap_future(self._pool.submit(function, *args)) if self._pool else None
        return None

    def _bury(self, what: str, pause: float) -> None:
        if not self._quiet:
            log.warning("The search worker %s. Another one starts in %.0f s.", what, pause)
        self._not_before = time.monotonic() + pause
        self._end()

    def _end(self) -> None:
        if pool := self._pool:
            # Before Python 3.14 a pool has no public way to stop a call that is running.
            for process in pool._processes.values():
                process.kill()
            pool.shutdown()
        self._pool = None

    async def close(self) -> None:
        if self._loading:
            self._loading.cancel()
            await asyncio.wait([self._loading])
        self._end()


_QUEUE = 2  # searches that may wait for the worker; a further player gets a best guess at once
_MEGABYTES = 40
_START_WAIT = 3.0  # seconds that a player waits for the worker to load; compiling takes longer


class Searcher:
    def __init__(self) -> None:
        self._worker = Worker()
        self._searching: set[int] = set()
        self._dealing = asyncio.Lock()
        self._aside: asyncio.Task[None] | None = None

    @property
    def fault(self) -> str | None:
        """Why the worker cannot start."""
        return self._worker.fault

    def warm_up(self) -> None:
        """Start the worker, and do not wait for it."""
        self._worker.start()

    async def _is_up(self) -> bool:
        ready, _ = await asyncio.wait(
            [self._worker.start()], timeout=0 if self._worker.compiling or self.fault else _START_WAIT
        )
        return bool(ready)

    async def promptly(self, function: Callable[..., T], *args: object) -> T:
        """A short search that is never turned away. Raises WorkerError unless the worker is up."""
        if not await self._is_up():
            raise WorkerError
        return await self._worker.call(function, *args)

    async def has_room(self, player: int) -> bool:
        """A player has one search at a time, and they take turns."""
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

    async def try_deal(self, rules: Rules, seed: bytes) -> Deal | None:
        """One short attempt. Only one is ever queued, so a hint waits for one at most."""
        async with self._dealing:
            return await self._worker.call(solver.try_deal, rules, seed)

    async def early_deal(self, rules: Rules, seeds: Sequence[bytes]) -> Deal | None:
        """While the worker is still compiling, the first of these attempts that succeeds."""
        return None if await self._is_up() else await self._worker.between_stages(_first_deal, rules, seeds)

    async def try_puzzle(self, rules: Rules, seed: bytes, theme: Theme) -> Puzzle | None:
        async with self._dealing:
            return await self._worker.call(puzzles.try_puzzle, rules, seed, theme)

    async def counsel(self, player: int, sight: Sight) -> Counsel | None:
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
            self._aside = asyncio.create_task(search())

    async def coach_plays(self, game: Game) -> Game:
        """A plan at a time, so that a hint waits for one at most."""
        while True:
            async with self._dealing:
                after = await self.in_turn(coach.play, game, 1)
            if after.move_count == game.move_count:
                return game
            game = after

    async def looks_winnable(self, game: Game) -> bool:
        return await self.in_turn(coach.looks_winnable, game)

    async def close(self) -> None:
        if self._aside:
            self._aside.cancel()
        await self._worker.close()
