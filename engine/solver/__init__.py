"""Search and grading. Importing this is cheap: the compiled core loads on first use."""

from engine.core import fits_core
from engine.rules.deals import Deal
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.solver.budget import Budget, Cancelled, Solution, Verdict

__all__ = ["Budget", "Solution", "Verdict", "can_deal", "solve", "try_deal", "warm_up"]


def solve(position: Position, budget: Budget, cancelled: Cancelled = None) -> Solution:
    """Search with every card known. A winning line includes the automatic moves, and has been replayed."""
    from engine.solver import search

    return search.solve(position, budget, cancelled)


def try_deal(rules: Rules, seed: bytes, cancelled: Cancelled = None) -> Deal | None:
    """One bounded, repeatable attempt to make a proved deal of `rules.level` from a secret seed."""
    from engine.solver import dealing

    return dealing.try_deal(rules, seed, cancelled)


def can_deal(rules: Rules) -> bool:
    """Whether `try_deal` can succeed for these rules."""
    return fits_core(rules)


def warm_up() -> None:
    """Compile the core now, or load it from the disk cache."""
    from engine.solver import search

    search.warm_up()
