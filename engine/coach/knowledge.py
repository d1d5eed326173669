"""What the coach has learned of each game that builds, from `assets/coach`."""

import json
from collections.abc import Mapping
from functools import cache
from importlib import resources

import numpy as np

from engine.coach.planner import H, Habits
from engine.core import packing as L
from engine.core.jit import Array
from engine.rules.spec import Rules
from engine.solver.score import Weights, weights_for

_FOLDER = resources.files("assets") / "coach"


@cache
def habits(rules: Rules) -> dict[str, int]:
    """A game that has not been tuned plans by the solver's weights."""
    file = _FOLDER / f"{rules.id}.json"
    return (
        weights_for(rules)._asdict()
        | Habits()._asdict()
        | (json.loads(file.read_bytes()) if file.is_file() else {})
    )


@cache
def network_of(game: str) -> Array:
    with (_FOLDER / f"{game}.npz").open("rb") as file:
        return np.array(np.load(file)["network"])


def game_of(rules: Rules, base: int, weights: Mapping[str, int] | None = None) -> Array:
    weights = weights or habits(rules)
    game = L.pack_game(rules, base, L.QUICK, [weights[name] for name in Weights._fields])
    game[H[0] :] = [weights[name] for name in Habits._fields]
    return game
