"""Compiled code on disk. Numba's own cache trusts its files, and fails with one that it cannot write."""

import hashlib
import logging
import os
import pickle
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba
import platformdirs
from numba.core import caching, compiler, serialize

log = logging.getLogger(__name__)

_UNUSED_SECONDS = 7 * 24 * 3600


class Cache(caching.NullCache):
    """One function's. Whatever goes wrong with it, the function is compiled instead."""

    written = False
    troubled = False
    """Of all caches in this process."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._module = function.__module__
        self._name = function.__name__

    def _path(self, signature: Any, codegen: Any) -> Path:
        key = repr((signature, codegen.magic_tuple(), numba.__version__, sys.version, _sources(self._module)))
        return cache_folder() / f"{self._module}.{self._name}.{hashlib.sha256(key.encode()).hexdigest()[:16]}"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            target_context.refresh()
            # Its checksum keeps damaged machine code from being run.
            path = self._path(sig, target_context.codegen())
            parts = pickle.loads(zlib.decompress(path.read_bytes()))
            with suppress(OSError):
                os.utime(path)  # it is in use, so `_remove_unused` has to leave it
            return cast(Any, compiler.CompileResult)._rebuild(target_context, *parts)
        except FileNotFoundError:
            pass
        except Exception as error:
            _tell(error)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        try:
            path = self._path(sig, cres.codegen)
            draft = path.with_name(f"{path.name}.{os.getpid()}")
            draft.write_bytes(zlib.compress(cast(Any, serialize).dumps(cres._reduce()), 1))
            draft.replace(path)
            Cache.written = True
            _remove_unused(path.parent.parent)
        except Exception as error:
            _tell(error)


@cache
def _sources(name: str) -> list[bytes]:
    """Of a module, and of those whose compiled functions it imports."""
    module = sys.modules[name]
    others = {used.__module__ for used in vars(module).values() if hasattr(used, "compiled")} - {name}
    return [
        Path(module.__file__ or "").read_bytes(),
        *(text for other in sorted(others) for text in _sources(other)),
    ]


def _remove_unused(parent: Path) -> None:
    """Remove the compiled code of other versions. Two installations may share a cache, so only the idle."""
    for folder in parent.glob("solver-*"):
        with suppress(OSError):
            for file in folder.iterdir():
                if file.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                    file.unlink()
            folder.rmdir()  # fails unless it is empty


def _tell(error: Exception) -> None:
    if not Cache.troubled:
        log.warning("The solver's cache cannot be used, so the solver is compiled again. (%s)", error)
    Cache.troubled = True


@cache
def cache_folder() -> Path:
    """The first that can be written. It is named after all the core's sources."""
    core = Path(__file__).parent
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(core.glob("*.py")))).hexdigest()[
        :16
    ]
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    for parent in filter(None, (chosen, str(core / "__pycache__"), platformdirs.user_cache_dir("harp-bot"))):
        folder = Path(parent) / f"solver-{digest}"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            # Not by `tempfile`, which on Windows tries new names for hours where it may not write.
            probe = folder / f"probe.{os.getpid()}"
            probe.touch()
            probe.unlink()
            break
    return folder
