"""The compiled part of the solver: plain Python that Numba turns into machine code."""
