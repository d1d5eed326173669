"""The rules of the games that build once more, and their searches, in Python that Numba compiles.

Functions take pointers: `game` has the rules as numbers, and `state` a position. `docs/core.md` draws both.
"""
