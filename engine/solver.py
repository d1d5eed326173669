"""The solver, which sees every card, and the deals that it proves. Compiled code loads on first use."""

from engine import catalogue
from engine.family import families, family_of
from engine.games import listed
from engine.rules.position import Position
from engine.rules.shuffles import Deal, seeded_shuffle
from engine.rules.spec import Rules
from engine.search.budget import Budget, Cancelled, Solution, Verdict

__all__ = ["Budget", "Solution", "Verdict", "can_deal", "solve", "try_deal", "warm_up"]

SHUFFLES_PER_ATTEMPT = 40
_HOUSE_DEALS = 20  # that are tried under house rules
_HOUSE_SECONDS = 4.0  # for them all


def solve(position: Position, budget: Budget, cancelled: Cancelled = None) -> Solution:
    """Search with every card known. A winning line includes the automatic moves, and has been replayed."""
    family = family_of(position.rules)
    if not family.can_search(position.rules):
        return Solution(Verdict.UNKNOWN)
    return family.searches.solve(position, budget, cancelled)


def try_deal(rules: Rules, seed: bytes, cancelled: Cancelled = None) -> Deal | None:
    """One bounded, repeatable attempt to make a proved deal of `rules.level` from a secret seed."""
    if not can_deal(rules):
        return None
    seeds = (b"shuffle:%d:%b" % (number, seed) for number in range(SHUFFLES_PER_ATTEMPT))
    shuffles = (Deal(seeded_shuffle(rules, one)) for one in seeds)
    return family_of(rules).searches.make_deal(rules, shuffles, seed, cancelled, 1)


def house_deal(rules: Rules, first: int) -> Deal:
    """A deal of the listed game that can be won under house rules too, from the catalogue's `first` on.

    If a few seconds find none, it is that first one, with neither its number nor a line.
    """
    usual = listed(rules)
    for offset in range(_HOUSE_DEALS):
        deal = catalogue.entry(usual, (first + offset) % catalogue.size(usual))
        found = solve(Position.deal(rules, deal.deck), Budget(seconds=_HOUSE_SECONDS / _HOUSE_DEALS))
        if found.verdict is Verdict.WINNABLE:
            return deal._replace(line=found.moves)
    return Deal(catalogue.entry(usual, first).deck)


def can_deal(rules: Rules) -> bool:
    """Whether the searches know every rule of the game, so that `try_deal` and the coach can work."""
    return family_of(rules).can_search(rules)


def warm_up() -> None:
    """Compile every search now, or load it from the disk cache."""
    for family in families():
        family.searches.warm_up_solver()
