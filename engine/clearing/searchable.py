"""Which games the compiled searches can be given. Asking needs no Numba."""

from engine.clearing.rules import ClearingRules
from engine.search.traits import ANY_VALUE, Traits, understands

_TRAITS: Traits = {
    "passes": range(1, 16),
    "places": ANY_VALUE,
    "pairs": ANY_VALUE,
    "round_the_corner": ANY_VALUE,
    "all_face_up": ANY_VALUE,
    "ranks": ANY_VALUE,
}


def can_search(rules: ClearingRules) -> bool:
    # A card that is played to the waste would come round again in a second pass, and a key has no room for
    # that.
    return understands(_TRAITS, rules) and (rules.pairs or rules.passes == 1)
