"""A move as one word. No other module knows which bits hold what."""

from engine.search.jit import inlined

# The lowest bit of each part. The source has the four bits below the target.
_TARGET = 4
_AMOUNT = 8
_DUTY = 15
_PRESSES = 17
_BITS = 22  # of a whole move

_MOST_PRESSES = 31

# A source is a pile of the state, or one of these.
LENDER = 14  # a foundation, which lends its top card
DEALER = 15  # the stock, which is drawn from or dealt

# A target is a column, or one of these.
TO_CELL = 14
TO_HOME = 15

# A move that only prepares another one has a duty: it obliges the search to make that one next.
FREE = 0  # no duty
TAKE_FROM = 1  # play the card that this move has uncovered
BUILD_ON = 2  # build on the card that this move has borrowed
FILL_GAPS = 3  # go on filling the empty columns, and then deal


@inlined
def make_move(source: int, amount: int, presses: int) -> int:
    """A move that has no target and no duty yet."""
    return source | amount << _AMOUNT | min(presses, _MOST_PRESSES) << _PRESSES


@inlined
def aimed(move: int, target: int) -> int:
    """The move with its target."""
    return move | target << _TARGET


@inlined
def with_duty(move: int, duty: int) -> int:
    return move & ~(3 << _DUTY) | duty << _DUTY


@inlined
def source_of(move: int) -> int:
    return move & 15


@inlined
def target_of(move: int) -> int:
    return move >> _TARGET & 15


@inlined
def amount_of(move: int) -> int:
    """The cards moved, or the draws before a talon card is played, or the source's foundation or cell."""
    return move >> _AMOUNT & 127


@inlined
def duty_of(move: int) -> int:
    return move >> _DUTY & 3


@inlined
def presses_of(move: int) -> int:
    """How many button presses the move takes a player."""
    return move >> _PRESSES & _MOST_PRESSES


@inlined
def same_effect(one: int, other: int) -> bool:
    """Whether two moves are equal but for duty and presses."""
    return (one ^ other) & ((1 << _DUTY) - 1) == 0


@inlined
def tagged(move: int, tag: int) -> int:
    """The move with a number of the caller's in the bits above it."""
    return tag << _BITS | move


@inlined
def tag_of(word: int) -> int:
    return word >> _BITS


@inlined
def untagged(word: int) -> int:
    return word & ((1 << _BITS) - 1)
