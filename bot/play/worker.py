"""The one process that runs searches. It has a low priority, so that it holds up no move."""

import asyncio
import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import TypeVar

from bot.play import RefusedError
from engine import get_rules, solver
from engine.family import families
from engine.games import first_game_of_each_family
from engine.search import cache_folder

log = logging.getLogger(__name__)
T = TypeVar("T")

_HUNG_SECONDS = 120.0  # no search takes this long, and no compile
_FIRST_PAUSE_SECONDS = 5.0  # before a new start; it doubles with each start that fails
_LONGEST_PAUSE_SECONDS = 300.0
_WINDOWS_BELOW_NORMAL = 0x4000


class WorkerError(RefusedError):
    """A search was turned away; or the worker died or hung, and the next call starts another."""

    def __init__(self) -> None:
        super().__init__("refused.solver-busy")


def _settle_in() -> None:
    """Runs first in the new process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(10)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _load_dealing() -> None:
    """Load no more than the default game's first daily needs."""
    solver.try_deal(get_rules(), b"")


def _load_coaches() -> bool:
    """Load all that is left. True if anything was compiled and stored, for the next process to load."""
    from engine.search.cache import Cache  # imports Numba, which only the worker needs

    for rules in first_game_of_each_family():
        solver.try_deal(rules, b"")
    for family in families():
        family.searches.warm_up_coach()
    if Cache.troubled:
        return False
    cache_folder.mark_complete()
    return Cache.written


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
    """Starts the process, loads the compiled code in it, and replaces it when it dies or hangs."""

    def __init__(self, *, quiet: bool = False) -> None:
        self.fault: str | None = None
        """Why the last start failed, until one succeeds."""
        self._failed = asyncio.Event()
        self._quiet = quiet
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._starting: asyncio.Task[ProcessPoolExecutor] | None = None
        self._not_before = 0.0
        self._stage = asyncio.Lock()

    @property
    def ready(self) -> bool:
        return self._starting is not None and self._starting.done()

    @property
    def compiling(self) -> bool:
        """Whether it is starting without stored code, which takes far longer than loading that."""
        return not self.ready and not cache_folder.is_complete()

    def start(self) -> "asyncio.Task[ProcessPoolExecutor]":
        """Start it, unless it has been started. The task is done when the worker is ready."""
        if not self._starting:
            self._starting = asyncio.create_task(self._keep_trying())
        return self._starting

    async def settled(self) -> None:
        """Wait until it is ready, or has failed to start."""
        failed = asyncio.create_task(self._failed.wait())
        try:
            await asyncio.wait((self.start(), failed), return_when=asyncio.FIRST_COMPLETED)
        finally:
            failed.cancel()

    async def call(self, function: Callable[..., T], *args: object) -> T:
        """Run a function in the worker, once that is ready. Raises WorkerError."""
        pool = None
        try:
            async with asyncio.timeout(_HUNG_SECONDS):
                if not self.ready:
                    await self.settled()
                if self.fault:
                    raise WorkerError
                pool = await asyncio.shield(self.start())
                return await asyncio.wrap_future(pool.submit(function, *args))
        except (BrokenExecutor, TimeoutError) as error:
            if pool and pool is self._pool:
                self._give_up("hung" if isinstance(error, TimeoutError) else "died", _FIRST_PAUSE_SECONDS)
                self._starting = None
                self.start()
            raise WorkerError from error

    async def between_stages(self, function: Callable[..., T], *args: object) -> T:
        """Run a function without waiting for the whole start. Raises WorkerError if no process takes it."""
        with suppress(BrokenExecutor, TimeoutError):
            async with asyncio.timeout(_HUNG_SECONDS), self._stage:
                if self._pool:
                    return await asyncio.wrap_future(self._pool.submit(function, *args))
        raise WorkerError

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await asyncio.wait([self._starting])
        self._end_process()

    async def _keep_trying(self) -> ProcessPoolExecutor:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            await asyncio.sleep(self._not_before - time.monotonic())
            try:
                pool = await self._start_loaded()
            except Exception as error:
                self.fault = _cause(error)
                self._failed.set()
                self._give_up(f"could not start: {self.fault}", pause)
                pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
            else:
                self.fault = None
                self._failed.clear()
                return pool

    async def _start_loaded(self) -> ProcessPoolExecutor:
        pool = self._start_process()
        has_compiled = await self._load(pool)
        if has_compiled:  # that leaves 70 MB behind, which a process that only loads the result has not
            async with self._stage:
                self._end_process()
                pool = self._start_process()
            await self._load(pool)
        return pool

    def _start_process(self) -> ProcessPoolExecutor:
        others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        self._pool.submit(int)  # a pool starts its process at its first task
        self._processes = set(multiprocessing.active_children()) - others
        return self._pool

    async def _load(self, pool: ProcessPoolExecutor) -> bool:
        """Load in stages, between which a deal can be made. True if code was compiled and stored."""
        for stage in (_load_dealing, solver.warm_up):
            async with self._stage:
                await asyncio.wrap_future(pool.submit(stage))
        async with self._stage:
            return await asyncio.wrap_future(pool.submit(_load_coaches))

    def _give_up(self, what_happened: str, pause: float) -> None:
        if not self._quiet:
            log.warning("The search worker %s. Another one starts in %.0f s.", what_happened, pause)
        self._not_before = time.monotonic() + pause
        self._end_process()

    def _end_process(self) -> None:
        for process in self._processes:
            process.kill()  # shutting a pool down does not stop a call that is running
        if self._pool:
            self._pool.shutdown()
        self._pool = None
        self._processes = set()
