"""Running and looking after an installation, and what all commands share: how they fail and show progress."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

# EX_CONFIG of sysexits.h: starting again will not help, and the systemd unit does not try.
BAD_SETTINGS = 78
INTERRUPTED = 130
PIPE_CLOSED = 141


class CommandError(Exception):
    """Ends the command with a message in place of a traceback."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with the work done and the work in all."""
    with tqdm(desc=label, disable=None, leave=False, delay=0.5) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


def print_all(label: str, lines: Iterable[str], total: int) -> None:
    """Print results as they come. On a terminal they are their own progress."""
    for line in tqdm(lines, label, total, leave=False, disable=sys.stdout.isatty() or None):
        print(line, flush=True)
