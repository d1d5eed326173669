"""A line on the terminal that shows how far a long command has come."""

import sys
import time
from typing import Self

_REDRAW_SECONDS = 0.2


class Progress:
    """Silent unless standard error is a terminal, and while the work is still quick."""

    def __init__(self, label: str, quiet_seconds: float = 0.5) -> None:
        self._label = label
        self._started = time.monotonic()
        self._next_draw = self._started + quiet_seconds
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, done: int, total: int) -> None:
        now = time.monotonic()
        if now < self._next_draw or not sys.stderr.isatty():
            return
        self._next_draw = now + _REDRAW_SECONDS
        line = f"{self._label}: {done:,} of {total:,}"
        if 0 < done < total:
            line += f", about {(now - self._started) * (total - done) / done:.0f} s left"
        print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
        self._width = len(line)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def print(self, line: str) -> None:
        """Print a result on standard output, without running it into the progress line."""
        if self._width and sys.stdout.isatty():
            self.clear()
            self._next_draw = 0
        print(line, flush=True)
