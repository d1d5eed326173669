"""Which games the compiled searches can be given. Asking needs no Numba."""

from engine.building.rules import Build, BuildingRules, Gap, Together
from engine.search.traits import ANY_VALUE, Traits, understands

# What a packed state has room for.
MAX_CARDS = 104
MAX_COLUMNS = 12
MAX_FOUNDATIONS = 8

_TRAITS: Traits = {
    "build": (Build.ALTERNATE, Build.SUIT, Build.ANY),
    "together": (Together.RUN, Together.SUIT_RUN, Together.KING_RUN, Together.SINGLE),
    "gap": (Gap.KING, Gap.ANY),
    "columns": ANY_VALUE,
    "suits": ANY_VALUE,
    "ranks": ANY_VALUE,
    "lowest_rank": ANY_VALUE,
    "all_face_up": ANY_VALUE,
    "draw": ANY_VALUE,
    "passes": ANY_VALUE,
    "borrow": ANY_VALUE,
    "reserve": ANY_VALUE,
    "cells": ANY_VALUE,
    "wrap": ANY_VALUE,
    "deal_to_columns": ANY_VALUE,
    "whole_runs_home": ANY_VALUE,
}


def can_search(rules: BuildingRules) -> bool:
    # Cells take the reserve's number as a pile, and the last bytes of the cards.
    if rules.cells and (rules.reserve or len(rules.pack) + rules.cells > MAX_CARDS):
        return False
    fits = len(rules.columns) <= MAX_COLUMNS and len(rules.suits) <= MAX_FOUNDATIONS
    return fits and understands(_TRAITS, rules)
