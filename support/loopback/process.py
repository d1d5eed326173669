"""Starts the real bot as a process of its own, pointed at the stand-in."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from support.loopback.server import TOKEN, Discord

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60
LAUNCHER = "support.loopback.launch"


async def until(condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s.")
        await asyncio.sleep(0.01)


def clean_environment(folder: Path, **settings: str) -> dict[str, str]:
    """This process's environment, with none of the developer's own settings for the bot."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("HARP_", "DISCORD_"))}
    return {**kept, "PYTHONPATH": str(ROOT), "HARP_DATABASE": str(folder / "harp.db"), **settings}


class BotProcess:
    """Runs in `folder`, where its database and its log are. It can be started again after it ends."""

    def __init__(self, discord: Discord, folder: Path, launcher: str = LAUNCHER, **settings: str) -> None:
        folder.mkdir(exist_ok=True)
        self.discord = discord
        self.folder = folder
        self.database = folder / "harp.db"
        self.settings = {"DISCORD_TOKEN": TOKEN, **settings}
        self.launcher = launcher
        self._process: subprocess.Popen[bytes] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.kill()

    @property
    def process(self) -> subprocess.Popen[bytes]:
        assert self._process is not None
        return self._process

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(encoding="utf-8")

    def _environment(self) -> dict[str, str]:
        return clean_environment(self.folder, LOOPBACK_SEED=str(next(self.discord.starts)), **self.settings)

    def _launch(self) -> None:
        self.spawn()

    def spawn(self, *arguments: str, prefix: Sequence[str] = ()) -> None:
        self.kill()
        with (self.folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [*prefix, sys.executable, "-m", self.launcher, str(self.discord.port), *arguments],
                cwd=self.folder,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    async def start(self) -> None:
        """Returns once the bot is on the gateway."""
        logins = self.discord.gateway.logins
        self._launch()
        await until(lambda: self.discord.gateway.logins > logins or self.process.poll() is not None)
        if self.process.poll() is not None:
            raise RuntimeError(f"The bot did not start:\n{self.log}")

    async def run(self, *arguments: str, prefix: Sequence[str] = ()) -> int:
        """Run to the end, and return the exit status."""
        self.spawn(*arguments, prefix=prefix)
        return await self.exit_status()

    async def exit_status(self) -> int:
        await until(lambda: self.process.poll() is not None)
        return self.process.wait()

    async def stop(self) -> int:
        self.process.terminate()
        return await self.exit_status()

    def kill(self) -> None:
        """End the bot and its workers at once, as a power cut would."""
        if self._process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()  # it may not have its own group yet
            self._process.wait()
            self._process = None

    def children(self) -> list[int]:
        """The ids of the processes that the bot started. Linux only."""
        found = []
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):
                found += [int(pid) for pid in (thread / "children").read_text().split()]
        return found

    def workers(self) -> list[int]:
        """The same without the helper that multiprocessing starts."""
        return [pid for pid in self.children() if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def midday_zone() -> str:
    """A zone in which the day's post is due now, whatever the hour."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
