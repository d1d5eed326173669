"""A bot that is forked from one with its modules and card art loaded, which saves two seconds a start."""

import multiprocessing
import os
import sys
from pathlib import Path

from bot.cli import main
from support.loopback.launch import aim_at_loopback
from support.loopback.process import LAUNCHER, BotProcess

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "support.loopback.preloaded"])


def _become_the_bot(port: int, folder: Path, environment: dict[str, str]) -> None:
    os.setpgid(0, 0)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with Path("log").open("ab") as log:
        for stream in (1, 2):
            os.dup2(log.fileno(), stream)
    aim_at_loopback(port)
    sys.exit(main([]))


class _Fork(_FORKS.Process):  # type: ignore[name-defined, misc]
    """It answers as a `Popen` does."""

    def poll(self) -> int | None:
        status: int | None = self.exitcode
        return status

    def wait(self) -> int | None:
        self.join()
        return self.poll()


class ForkedBot(BotProcess):
    """Only `start` forks. `spawn`, `run` and any other launcher begin with a new interpreter."""

    def _launch(self) -> None:
        if self.launcher != LAUNCHER:
            self.spawn()
            return
        self.kill()
        self._process = fork = _Fork(
            target=_become_the_bot, args=(self.discord.port, self.folder, self._environment())
        )
        fork.start()
