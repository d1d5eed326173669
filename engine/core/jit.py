"""How the core is compiled, and the raw memory access that it is written in.

Inner functions take pointers, not arrays: that spares reference counts and index checks, and
compiles faster. Nothing is bounds-checked, so `packing.pack_position` checks what comes in.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from engine.core.cache import Cache
from engine.core.linking import link

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class Pointer(Protocol):
    def __getitem__(self, index: int) -> int: ...
    def __setitem__(self, index: int, value: int) -> None: ...


def inner(function: F, **options: bool) -> F:
    """A function that only compiled code calls."""
    link(function, **_OPTIONS, **options)
    return function


def inlined(function: F) -> F:
    """The same, copied into each caller, so that giving a few operations a name costs no time."""
    return inner(function, forceinline=True)


def entry(function: F) -> F:
    """A function that Python calls. It releases the GIL, and is kept on disk where that is possible."""
    compiled = _numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = Cache(function)
    return cast(F, compiled)


def _at(_: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.gep(context.make_array(array)(context, builder, args[0]).data, [args[1]])

    return _numba.types.CPointer(array.dtype)(array, _numba.int64), build


def _offset(_: Any, pointer: Any, index: Any) -> Any:
    return pointer(pointer, _numba.int64), lambda context, builder, signature, args: builder.gep(
        args[0], [args[1]]
    )


def _copy(_: Any, target: Any, to: Any, source: Any, start: Any, count: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        ends = builder.gep(args[0], [args[1]]), builder.gep(args[2], [args[3]])
        cast(Any, cgutils).raw_memmove(builder, *ends, args[4], 1)
        return context.get_dummy_value()

    return _numba.void(target, _numba.int64, source, _numba.int64, _numba.int64), build


def _lowest_bit(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cast(Any, cgutils).true_bit)

    return _numba.int64(_numba.int64), build


def _bit_count(_: Any, word: Any) -> Any:
    return _numba.int64(_numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _on_rows(gather: bool) -> Any:
    def typed(_: Any, table: Any, rows: Any, count: Any, one: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            row = ir.VectorType(context.get_value_type(table.dtype), ROW)
            tools = cast(Any, cgutils)
            first, own = (builder.bitcast(args[at], row.as_pointer()) for at in (0, 3))
            add = builder.fadd if isinstance(table.dtype, _numba.types.Float) else builder.add
            held = tools.alloca_once_value(builder, row(None) if gather else builder.load(own, align=1))
            with tools.for_range(builder, args[2]) as loop:
                place = builder.gep(first, [builder.load(builder.gep(args[1], [loop.index]))])
                total = add(builder.load(held), builder.load(place, align=1))
                builder.store(total, held) if gather else builder.store(total, place, align=1)
            builder.store(builder.load(held), own, align=1)
            return context.get_dummy_value()

        return _numba.void(table, rows, _numba.int64, one), build

    return cast(Any, intrinsic)(typed)


ROW = 32
sum_rows: Callable[[Pointer, Pointer, int, Pointer], None] = _on_rows(gather=True)
"""sum_rows(table, rows, count, out): add up so many rows of ROW numbers, in registers."""
add_to_rows: Callable[[Pointer, Pointer, int, Pointer], None] = _on_rows(gather=False)
"""add_to_rows(table, rows, count, row): the other way round."""
lowest: Callable[[int], int] = cast(Any, intrinsic)(_lowest_bit)
"""lowest(set): its lowest member. It must have one."""
members: Callable[[int], int] = cast(Any, intrinsic)(_bit_count)
"""members(set): how many it has."""

at: Callable[[Array, int], Pointer] = cast(Any, intrinsic)(_at)
"""at(array, index): a pointer to that element of a flat array."""
past: Callable[[Pointer, int], Pointer] = cast(Any, intrinsic)(_offset)
"""past(pointer, count): a pointer to so many elements further on."""

copy: Callable[[Pointer, int, Pointer, int, int], None] = cast(Any, intrinsic)(_copy)
"""copy(target, to, source, start, count): move bytes, which may overlap."""
