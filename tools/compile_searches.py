"""Compiles the searches on two cores, so that each test process only has to load them.

python -m tools.compile_searches
"""

from concurrent.futures import ProcessPoolExecutor

from engine import get_rules
from engine.family import families, family_of
from engine.search import cache_folder


def _compile(part: str) -> None:
    largest = family_of(get_rules())
    if part == "solver":
        largest.searches.warm_up_solver()
        return
    for family in families():
        family.searches.warm_up_coach()
        if family is not largest:
            family.searches.warm_up_solver()


if __name__ == "__main__" and not cache_folder.is_complete():
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(_compile, ("solver", "the rest")))
