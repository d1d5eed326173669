"""What is derived from the installation's secret."""

import hmac
from datetime import date

_MARKED = {"win": "", "par": "puzzle "}


def keyed(secret: bytes, text: str) -> bytes:
    return hmac.digest(secret, text.encode(), "sha256")


def forgotten_mark(secret: bytes, player: int, goal: str, day: date) -> str:
    """One for all of a day's games, and one for its puzzle."""
    return keyed(secret, f"forgotten:{player}:{_MARKED[goal]}{day}").hex()


def hidden_mark(secret: bytes, player: int, server: int) -> str:
    return keyed(secret, f"hidden:{player}:{server}").hex()
