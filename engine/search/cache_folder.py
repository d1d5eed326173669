"""Where compiled code is kept on disk. Asking needs no Numba."""

import hashlib
import os
import sys
import time
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import platformdirs

_ENGINE = Path(__file__).parents[1]
_COMPILED_SOURCES = ("*/compiled/*.py", "search/budget.py", "search/hashing.py", "search/jit.py")
_UNUSED_SECONDS = 7 * 24 * 3600
_COMPLETE = "complete"


@cache
def cache_folder() -> Path:
    """The first place that can be written.

    The folder is named after all that the compiled code depends on.
    """
    digest = hashlib.sha256(f"{sys.version} {metadata.version('numba')}".encode())
    for pattern in _COMPILED_SOURCES:
        for source in sorted(_ENGINE.glob(pattern)):
            digest.update(source.read_bytes())
    parents = (
        os.environ.get("NUMBA_CACHE_DIR"),
        _ENGINE / "__pycache__",
        platformdirs.user_cache_dir("harp-bot"),
    )
    folders = [Path(parent) / f"solver-{digest.hexdigest()[:16]}" for parent in parents if parent]
    return next(filter(_can_write, folders), folders[-1])


def _can_write(folder: Path) -> bool:
    # Not by `tempfile`, which on Windows tries new names for hours where it may not write.
    probe = folder / f"probe.{os.getpid()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def is_complete() -> bool:
    """Whether every search has been compiled and stored, so that a new process only has to load them."""
    return (cache_folder() / _COMPLETE).exists()


def mark_complete() -> None:
    with suppress(OSError):
        (cache_folder() / _COMPLETE).touch()


def remove_unused(parent: Path) -> None:
    """Remove compiled code that has lain unused for a week. Another installation may be using newer files."""
    for folder in parent.glob("solver-*"):
        with suppress(OSError):
            for file in folder.iterdir():
                if file.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                    file.unlink()
            folder.rmdir()  # fails unless it is empty
