"""How searches are compiled, and the raw memory access that they are written in.

Inner functions take pointers, not arrays: that spares reference counts and index checks, and compiles
faster. Nothing is bounds-checked, so whatever packs a position for a search has to check it.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

import numba
from llvmlite import ir
from numba import extending
from numba.core import cgutils
from numpy.typing import NDArray

from engine.search.cache import Cache

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

ROW = 32
"""How many numbers `sum_rows` and `add_to_rows` take for one row."""

# These modules have no types that mypy could use.
_numba: Any = numba
_extending: Any = extending
_cgutils: Any = cgutils

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class Pointer(Protocol):
    def __getitem__(self, index: int) -> int: ...

    def __setitem__(self, index: int, value: int) -> None: ...


def inner(function: F, **options: bool) -> F:
    """Mark a function that compiled code calls. For Python callers it stays plain Python."""
    _extending.register_jitable(**_OPTIONS, **options)(function)
    return function


def inlined(function: F) -> F:
    """As `inner`, but copied into each caller, so that giving a few operations a name costs no time."""
    return inner(function, forceinline=True)


def entry(function: F) -> F:
    """Compile a function that Python calls.

    It releases the GIL, and is kept on disk where that is possible.
    """
    compiled = _numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = Cache(function)
    return cast(F, compiled)


# Each of the following is given the types of a call's arguments. It returns the call's signature, and a
# function that writes its LLVM code.


def _at(_: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.gep(context.make_array(array)(context, builder, args[0]).data, [args[1]])

    return _numba.types.CPointer(array.dtype)(array, _numba.int64), build


def _past(_: Any, pointer: Any, count: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.gep(args[0], [args[1]])

    return pointer(pointer, _numba.int64), build


def _copy(_: Any, target: Any, to: Any, source: Any, start: Any, count: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        destination = builder.gep(args[0], [args[1]])
        origin = builder.gep(args[2], [args[3]])
        _cgutils.raw_memmove(builder, destination, origin, args[4], 1)
        return context.get_dummy_value()

    return _numba.void(target, _numba.int64, source, _numba.int64, _numba.int64), build


def _lowest_bit(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], _cgutils.true_bit)

    return _numba.int64(_numba.int64), build


def _bit_count(_: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return _numba.int64(_numba.int64), build


def _on_rows(gather: bool) -> Any:
    """A loop over some rows of a table, which either gathers their sum or adds one row to each."""

    def typed(_: Any, table: Any, rows: Any, count: Any, one: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            row_type = ir.VectorType(context.get_value_type(table.dtype), ROW)
            first_row = builder.bitcast(args[0], row_type.as_pointer())
            own_row = builder.bitcast(args[3], row_type.as_pointer())
            add = builder.fadd if isinstance(table.dtype, _numba.types.Float) else builder.add
            start = row_type(None) if gather else builder.load(own_row, align=1)
            held = _cgutils.alloca_once_value(builder, start)
            with _cgutils.for_range(builder, args[2]) as loop:
                row = builder.gep(first_row, [builder.load(builder.gep(args[1], [loop.index]))])
                total = add(builder.load(held), builder.load(row, align=1))
                if gather:
                    builder.store(total, held)
                else:
                    builder.store(total, row, align=1)
            builder.store(builder.load(held), own_row, align=1)
            return context.get_dummy_value()

        return _numba.void(table, rows, _numba.int64, one), build

    return _extending.intrinsic(typed)


sum_rows: Callable[[Pointer, Pointer, int, Pointer], None] = _on_rows(gather=True)
"""sum_rows(table, rows, count, out): write the sum of so many rows of the table, given by their numbers."""
add_to_rows: Callable[[Pointer, Pointer, int, Pointer], None] = _on_rows(gather=False)
"""add_to_rows(table, rows, count, row): add one row to so many rows of the table."""
lowest: Callable[[int], int] = _extending.intrinsic(_lowest_bit)
"""lowest(set): the lowest member of a set of bits. It must have one."""
members: Callable[[int], int] = _extending.intrinsic(_bit_count)
"""members(set): how many members a set of bits has."""
at: Callable[[Array, int], Pointer] = _extending.intrinsic(_at)
"""at(array, index): a pointer to that element of a flat array."""
past: Callable[[Pointer, int], Pointer] = _extending.intrinsic(_past)
"""past(pointer, count): a pointer to so many elements further on."""
copy: Callable[[Pointer, int, Pointer, int, int], None] = _extending.intrinsic(_copy)
"""copy(target, to, source, start, count): move so many bytes, which may overlap."""
