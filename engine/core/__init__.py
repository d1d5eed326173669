"""What every compiled search of a game that builds stands on. This file alone needs no Numba."""

from collections.abc import Container, Mapping
from dataclasses import fields

from engine.errors import EngineError
from engine.rules.spec import Build, Gap, Rules, Together

MAX_CARDS = 104
MAX_COLUMNS = 12
MAX_FOUNDATIONS = 8
RUNNING, WON, ENDED, FULL = range(4)
POSITIONS = 0
NODES = 1
PROGRESS_SIZE = 10
"""The first of the counts that a search keeps between calls, and how many there are."""

Traits = Mapping[str, Container[object] | None]
"""The fields of `Rules` that a search knows, each with the values that it knows, or None for any."""

_NO_RULES = ("id", "name", "level", "aliases", "summary", "minutes", "microsoft_numbers", "opening_draw")
TRAITS: Traits = {
    "build": (Build.ALTERNATE, Build.SUIT, Build.ANY),
    "together": (Together.RUN, Together.SUIT_RUN, Together.KING_RUN, Together.SINGLE),
    "gap": (Gap.KING, Gap.ANY),
    **dict.fromkeys(
        ("columns", "suits", "ranks", "all_face_up", "draw", "passes", "borrow", "reserve", "cells")
    ),
    **dict.fromkeys(("wrap", "deal_to_columns", "whole_runs_home")),
}


def understands(traits: Traits, rules: Rules) -> bool:
    """Any other field must have its default, or a proof would be about another game."""
    return all(
        (known := traits.get(field.name, (field.default,))) is None or getattr(rules, field.name) in known
        for field in fields(rules)
        if field.name not in _NO_RULES
    )


def unsearchable(rules: Rules) -> EngineError:
    return EngineError(f"{rules.name} has a rule that the searches do not know.")


def fits_core(rules: Rules) -> bool:
    # Cells take the reserve's number as a pile, and the last bytes of the cards.
    if rules.cells and (rules.reserve or len(rules.pack) + rules.cells > MAX_CARDS):
        return False
    return (
        understands(TRAITS, rules)
        and len(rules.columns) <= MAX_COLUMNS
        and len(rules.suits) <= MAX_FOUNDATIONS
    )
