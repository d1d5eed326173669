"""The rules of the games that clear once more, and their searches, in Python that Numba compiles."""
