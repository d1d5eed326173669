"""Hints and their reasons, and the coach."""
