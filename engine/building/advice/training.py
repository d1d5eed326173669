"""What the coach has learned of each game that builds, from `assets/coach`."""

import json
from collections.abc import Mapping
from functools import cache
from importlib import resources

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.network import NETWORK_SIZE
from engine.building.compiled.packing import pack_game
from engine.building.compiled.planner import HABIT, Habits
from engine.building.compiled.weights import Weights, weights_for
from engine.building.rules import BuildingRules
from engine.search.jit import Array

_FOLDER = resources.files("assets") / "coach"


@cache
def habits(rules: BuildingRules) -> dict[str, int]:
    """A game's weights and habits by name. One that has not been tuned plans by the solver's weights."""
    file = _FOLDER / f"{rules.id}.json"
    tuned = json.loads(file.read_bytes()) if file.is_file() else {}
    return {**weights_for(rules)._asdict(), **Habits()._asdict(), **tuned}


@cache
def is_trained(game: str) -> bool:
    return (_FOLDER / f"{game}.npz").is_file()


@cache
def network_of(game: str) -> Array:
    """A game's network. One that has not been trained has a blank one, which finds all positions even."""
    if not is_trained(game):
        return np.zeros(NETWORK_SIZE, np.int16)
    with (_FOLDER / f"{game}.npz").open("rb") as file:
        return np.array(np.load(file)["network"])


def game_of(rules: BuildingRules, base: int, weights: Mapping[str, int] | None = None) -> Array:
    """The packed game that the coach plans with, by its own habits unless `weights` are given."""
    weights = weights or habits(rules)
    game = pack_game(rules, base, slots.QUICK, [weights[name] for name in Weights._fields])
    game[HABIT[0] :] = [weights[name] for name in Habits._fields]
    return game
