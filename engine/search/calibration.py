"""Turning a cheap estimate of a position into the chance that the coach really has."""

import json
import math
from functools import cache
from importlib import resources

from engine.view import View

_UNCHANGED = [1.0, 0.0, 0.0]


@cache
def calibration(game: str) -> list[float]:
    """The slope, the shift for unshown cards, and the constant shift of a game's log-odds.

    `python -m benchmarks.coach --fit assets/coach` writes these.
    """
    file = resources.files("assets") / "coach" / f"{game}.fit.json"
    return json.loads(file.read_text("utf-8")) if file.is_file() else _UNCHANGED


def calibrated(view: View, log_odds: float) -> float:
    """The coach's chance in a view, from the estimated log-odds of a win."""
    slope, per_unshown, shift = calibration(view.rules.id)
    return 1 / (1 + math.exp(-slope * log_odds - per_unshown * view.unshown / len(view.rules.pack) - shift))
