"""Runs searches in one worker process, so that they never hold up a move, and shares it fairly."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import engine
from engine import Deal, Position, Rules, solver
from engine.solver import Budget, Solution

log = logging.getLogger(__name__)
T = TypeVar("T")

_QUEUE = 2  # searches that may wait for the worker; a further player gets a best guess at once
_START_WAIT = 3.0  # seconds that a player waits for the worker to load; compiling takes longer
_HUNG = 120.0
_RESTART_PAUSE = 5.0


class WorkerError(Exception):
    """The worker died or hung. The next search starts another."""


class _Worker:
    """The child process. Its methods block, and run in one thread."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.ready = threading.Event()
        self.closed = False
        self._not_before = 0.0

    def start(self) -> None:
        if self.process and self.process.poll() is None:
            return
        if self.process:
            self._bury()
        if self.closed or time.monotonic() < self._not_before:
            raise WorkerError
        self._not_before = time.monotonic() + _RESTART_PAUSE
        if self._launch():
            # Compiling leaves 70 MB behind for good. A second worker loads the result without them.
            self._end()
            self._launch()
        self.ready.set()

    def _launch(self) -> bool:
        """Returns when the worker is ready: true if it had to compile the solver."""
        env = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DISCORD_TOKEN", "HARP_DATABASE")
        }
        env["PYTHONPATH"] = os.pathsep.join(
            filter(None, (str(Path(engine.__file__).parents[1]), env.get("PYTHONPATH")))
        )
        try:
            # A group of its own keeps Ctrl-C away. Not a session: Linux ignores `nice` between sessions.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "bot.play.worker"],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, process_group=0,
            )  # fmt: skip
        except OSError as error:
            log.warning("The search worker cannot start: %s", error)
            raise WorkerError from error
        if self.closed:
            self.process.kill()
        return bool(self._exchange(None))

    def call(self, function: Callable[..., T], *args: object) -> T:
        self.start()
        assert self.process
        watchdog = threading.Timer(_HUNG, self.process.kill)
        watchdog.start()
        try:
            answer: T = self._exchange((function, args))
        finally:
            watchdog.cancel()
        return answer

    def _exchange(self, call: object) -> Any:
        assert self.process and self.process.stdin and self.process.stdout
        try:
            if call:
                pickle.dump(call, self.process.stdin)
                self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self._bury()
            raise WorkerError from error

    def _end(self) -> int:
        process, self.process = self.process, None
        assert process
        self.ready.clear()
        process.kill()
        with suppress(OSError, ValueError):
            process.communicate()
        return process.returncode

    def _bury(self) -> None:
        status = self._end()
        if not self.closed:
            log.warning("The search worker died (status %s). Another one will start.", status)

    def stop(self) -> None:
        if self.process:
            self._bury()


class Searcher:
    def __init__(self) -> None:
        self._worker = _Worker()
        self._thread = ThreadPoolExecutor(1, "search")
        self._searching: set[int] = set()
        self._dealing = asyncio.Lock()

    def warm_up(self) -> None:
        """Start the worker, and do not wait for it."""
        if not self._worker.closed:
            self._thread.submit(self._worker.start)

    async def _call(self, function: Callable[..., T], *args: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._thread, self._worker.call, function, *args
        )

    async def solve(self, player: int, position: Position, seconds: float) -> Solution | None:
        """None if the solver is busy. A player has one search at a time, and they take turns."""
        if player in self._searching or len(self._searching) > _QUEUE:
            return None
        self._searching.add(player)
        try:
            if not self._worker.ready.is_set():
                self.warm_up()
                if not await asyncio.to_thread(self._worker.ready.wait, _START_WAIT):
                    return None
            return await self._call(solver.solve, position, Budget(seconds=seconds))
        except WorkerError:
            self.warm_up()
            return None
        finally:
            self._searching.discard(player)

    async def try_deal(self, rules: Rules, seed: bytes) -> Deal | None:
        """One short attempt. Only one is ever queued, so a hint waits for one at most."""
        async with self._dealing:
            return await self._call(solver.try_deal, rules, seed)

    async def close(self) -> None:
        self._worker.closed = True
        if process := self._worker.process:
            process.kill()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._worker.stop)
        self._thread.shutdown()
