"""The hash and the random numbers of compiled code."""

from engine.search.jit import inner

ODD = 0x2545F4914F6CDD1D
"""A large odd number, with which a product spreads each bit over all the higher ones."""


@inner
def mix(value: int) -> int:
    """Scramble a 64-bit word, so that neighbouring values give unrelated ones."""
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * ODD
    value = (value ^ (value >> 29 & 0x7FFFFFFFF)) * ODD
    return value ^ (value >> 32 & 0xFFFFFFFF)
