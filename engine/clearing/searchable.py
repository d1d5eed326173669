"""Which games the compiled searches can be given. Asking needs no Numba."""

from engine.rules.spec import Rules
from engine.search.traits import ANY_VALUE, Traits, understands

_TRAITS: Traits = {
    "family": ("clearing",),
    "columns": ((),),
    "borrow": (False,),
    "passes": range(1, 16),
    "places": ANY_VALUE,
    "pairs": ANY_VALUE,
    "round_the_corner": ANY_VALUE,
    "all_face_up": ANY_VALUE,
    "ranks": ANY_VALUE,
}


def can_search(rules: Rules) -> bool:
    # A card that is played to the waste would come round again in a second pass, and a key has no room for
    # that.
    return understands(_TRAITS, rules) and (rules.pairs or rules.passes == 1)
