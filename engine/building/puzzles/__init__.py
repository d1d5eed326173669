"""Puzzles: small endings of the games that build, with every card shown. `engine.puzzles` offers them."""
