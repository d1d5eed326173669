"""Search and grading. Importing this is cheap: compiled code loads on first use."""

from collections.abc import Iterable
from importlib import import_module
from typing import Protocol, cast

from engine.family import family_of
from engine.rules.games import GAMES, Deal, seeded_shuffle
from engine.rules.position import Position
from engine.rules.spec import Rules
from engine.solver.budget import Budget, Cancelled, Solution, Verdict

__all__ = ["Budget", "Solution", "Verdict", "can_deal", "solve", "try_deal", "warm_up"]

SHUFFLES_PER_ATTEMPT = 40


class Search(Protocol):
    def understood(self, rules: Rules) -> bool: ...
    def solve(self, position: Position, budget: Budget, cancelled: Cancelled) -> Solution: ...
    def warm_up(self) -> None: ...


class Dealing(Protocol):
    def make_deal(
        self,
        rules: Rules,
        shuffles: Iterable[Deal],
        seed: bytes,
        cancelled: Cancelled = None,
        polish: int = 1,
    ) -> Deal | None:
        """One of the shuffles, as it is or eased, that is of `rules.level`, with its line."""


def _search(rules: Rules) -> Search:
    return cast(Search, import_module(family_of(rules).search))


def dealer(rules: Rules) -> Dealing:
    return cast(Dealing, import_module(family_of(rules).dealing))


def solve(position: Position, budget: Budget, cancelled: Cancelled = None) -> Solution:
    """Search with every card known. A winning line includes the automatic moves, and has been replayed."""
    search = _search(position.rules)
    return (
        search.solve(position, budget, cancelled)
        if search.understood(position.rules)
        else Solution(Verdict.UNKNOWN)
    )


def try_deal(rules: Rules, seed: bytes, cancelled: Cancelled = None) -> Deal | None:
    """One bounded, repeatable attempt to make a proved deal of `rules.level` from a secret seed."""
    decks = (seeded_shuffle(rules, b"shuffle:%d:%b" % (n, seed)) for n in range(SHUFFLES_PER_ATTEMPT))
    return dealer(rules).make_deal(rules, map(Deal, decks), seed, cancelled) if can_deal(rules) else None


def can_deal(rules: Rules) -> bool:
    """Whether `try_deal` can succeed for these rules."""
    return _search(rules).understood(rules)


def warm_up() -> None:
    """Compile every search now, or load it from the disk cache."""
    for search in dict.fromkeys(map(_search, GAMES.values())):
        search.warm_up()
