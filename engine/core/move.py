"""A move as one word. No other module knows which bits hold what."""

from engine.core.jit import inlined

# From the lowest bit: source (4 bits), target (4), amount (7), duty (2), presses (5).
_TARGET = 4
_AMOUNT = 8
_DUTY = 15
_PRESSES = 17
_MOST_PRESSES = 31
BITS = 22

# Sources are the piles of a state, and these two. Targets are the columns, a free cell, and home.
LENDER = 14
DEALER = 15
TO_CELL = 14
TO_HOME = 15

# A move that only prepares another one obliges the search to make that one next.
FREE, TAKE_FROM, BUILD_ON, FILL_GAPS = range(4)


@inlined
def make(source: int, amount: int, presses: int) -> int:
    """A move that has no target and no duty yet."""
    return source | amount << _AMOUNT | min(presses, _MOST_PRESSES) << _PRESSES


@inlined
def aimed(move: int, target: int) -> int:
    return move | target << _TARGET


@inlined
def with_duty(move: int, duty: int) -> int:
    return move & ~(3 << _DUTY) | duty << _DUTY


@inlined
def source(move: int) -> int:
    return move & 15


@inlined
def target(move: int) -> int:
    return move >> _TARGET & 15


@inlined
def amount(move: int) -> int:
    """The cards moved, or the draws before a talon card is played, or the source's foundation or cell."""
    return move >> _AMOUNT & 127


@inlined
def duty(move: int) -> int:
    return move >> _DUTY & 3


@inlined
def presses(move: int) -> int:
    return move >> _PRESSES & _MOST_PRESSES


@inlined
def same_effect(one: int, other: int) -> bool:
    """Equal but for duty and presses."""
    return (one ^ other) & ((1 << _DUTY) - 1) == 0


@inlined
def tagged(move: int, tag: int) -> int:
    """The bits above a move are its holder's to use."""
    return tag << BITS | move


@inlined
def tag(word: int) -> int:
    return word >> BITS


@inlined
def untagged(word: int) -> int:
    return word & ((1 << BITS) - 1)
