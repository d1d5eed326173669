"""The weights that the coach plans by. `python -m benchmarks.coach_tuning` writes `assets/coach/`."""

import json
from importlib import resources

from engine.rules.spec import Rules
from engine.solver.score import weights_for

OWN = {"showing": 200, "committing": 20, "drawing": 10, "redealing": 500}
"""Beyond those of the solver, in the order of `engine.solver.core.blind`."""


def habits(rules: Rules) -> dict[str, int]:
    """A game that has not been tuned plans by the solver's weights."""
    file = resources.files("assets") / "coach" / f"{rules.id}.json"
    tuned: dict[str, int] = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    return {
        name: tuned.get(name, int(weight)) for name, weight in (weights_for(rules)._asdict() | OWN).items()
    }
