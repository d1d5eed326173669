"""One process for searches, at a low priority, so that they never hold up a move."""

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
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from engine import solver

log = logging.getLogger(__name__)
T = TypeVar("T")

_HUNG = 120.0
_RESTART_PAUSE = _LOADING = 5.0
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


def _load() -> bool:
    """True if the solver had to be compiled, and the next worker can load it."""
    from engine.core.cache import Cache

    solver.warm_up()
    return Cache.written and not Cache.troubled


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
        self._failed, self._quiet = asyncio.Event(), quiet
        self._pool: ProcessPoolExecutor | None = None
        self._loading: asyncio.Task[ProcessPoolExecutor] | None = None
        self._not_before = 0.0
        self._launched = math.inf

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
        pause, compiled = _RESTART_PAUSE, False
        while True:
            await asyncio.sleep(self._not_before - time.monotonic())
            self._launched = time.monotonic()
            try:
                self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
                if not await asyncio.wrap_future(self._pool.submit(_load)) or compiled:
                    self.fault = None
                    self._failed.clear()
                    return self._pool
                compiled = True
                self._end()  # compiling leaves 70 MB behind for good; the next worker loads the result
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
