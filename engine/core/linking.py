"""Compiling an inner function once, and only as far as its callers need it.

Left alone, Numba compiles it for each kind of caller, and each time optimises it and makes machine code.
None of that is ever run: an entry has its own copy of all that it calls. This halves the time.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numba.extending
from numba.core import codegen, compiler, types
from numba.core.typing.templates import infer_global

_codegen: Any = codegen
_compiler: Any = compiler
_types: Any = types


class _Part(_codegen.JITCodeLibrary):  # type: ignore[misc]
    codegen = SimpleNamespace(set_env=lambda *_: None)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class _PartCompiler(_compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _Part(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class _Callee(_types.Dispatcher):  # type: ignore[misc]
    def get_call_type(self, context: Any, args: Any, kws: Any) -> Any:
        """One version serves every constant."""
        return super().get_call_type(context, tuple(map(_types.unliteral, args)), kws)


numba.extending.register_model(_Callee)(numba.extending.models.OpaqueModel)


def link(function: Callable[..., Any], **options: object) -> None:
    """Let compiled code call a function, which stays plain Python for everybody else."""
    jit: Any = numba.njit
    dispatcher = jit(pipeline_class=_PartCompiler, no_cpython_wrapper=True, **options)(function)
    vars(function)["compiled"] = dispatcher  # the type holds it only weakly
    register: Any = infer_global
    register(function, _Callee(dispatcher))
