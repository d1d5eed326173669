"""Compiled code on disk. Numba's own cache trusts its files, and fails with one that it cannot write."""

import hashlib
import logging
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from numba.core import caching, compiler, serialize

from engine.search.cache_folder import cache_folder, remove_unused

log = logging.getLogger(__name__)


class Cache(caching.NullCache):
    """The compiled code of one function. Whatever goes wrong with it, the function is compiled instead."""

    written = False
    """Whether this process has compiled and stored any function."""
    troubled = False
    """Whether any file could not be read or written in this process."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._module = function.__module__
        self._name = function.__name__

    def _path(self, signature: Any, codegen: Any) -> Path:
        own_source = Path(sys.modules[self._module].__file__ or "").read_bytes()
        key = repr((signature, codegen.magic_tuple(), own_source))
        return cache_folder() / f"{self._module}.{self._name}.{hashlib.sha256(key.encode()).hexdigest()[:16]}"

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            target_context.refresh()
            # Its checksum keeps damaged machine code from being run.
            path = self._path(sig, target_context.codegen())
            parts = pickle.loads(zlib.decompress(path.read_bytes()))
            with suppress(OSError):
                os.utime(path)  # it is in use, so `remove_unused` has to leave it
            return cast(Any, compiler.CompileResult)._rebuild(target_context, *parts)
        except FileNotFoundError:
            pass
        except Exception as error:
            _warn_once(error)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        try:
            path = self._path(sig, cres.codegen)
            draft = path.with_name(f"{path.name}.{os.getpid()}")
            draft.write_bytes(zlib.compress(cast(Any, serialize).dumps(cres._reduce()), 1))
            draft.replace(path)
            Cache.written = True
            remove_unused(path.parent.parent)
        except Exception as error:
            _warn_once(error)


def _warn_once(error: Exception) -> None:
    if not Cache.troubled:
        log.warning("The solver's cache cannot be used, so the solver is compiled again. (%s)", error)
    Cache.troubled = True
