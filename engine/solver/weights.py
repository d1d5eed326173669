"""What the quick search counts against a position. `python -m benchmarks.solver_tuning` tunes these."""

from typing import NamedTuple

from engine.rules import Rules, Together


class Weights(NamedTuple):
    """Penalties, but for those marked as a bonus. `core/score.py` has the exact terms."""

    press: int = 4
    """Each button press so far."""
    crowd: int = 10
    """Each doubling of the searched states that have dug equally far."""
    away: int = 20
    """Each card that is not home."""
    down: int = 60
    down_squared: int = 10
    down_low: int = 8
    """Face-down cards: each, their square in a column, and how low they are."""
    breaks: int = 30
    over_suit: int = 20
    over_rank: int = 8
    over_base: int = 10
    over_both: int = 10
    """A card that is not built on the one below: each, and if it covers a lower card or its own base."""
    load: int = 10
    load_depth: int = 6
    load_over_suit: int = 10
    """A built card above a break: each, by the breaks below, and if it covers a lower card of its suit."""
    mixed: int = 0
    suit_run: int = 0
    """A card built on another suit; a bonus for long runs of one suit."""
    buried: int = 10
    """Cards on top of one that could go home."""
    first_gap: int = 20
    gap: int = 40
    tidy: int = 10
    king_base: int = 30
    """Bonuses: any gap, each gap, a column that is one run, and one that starts with a King."""
    stuck: int = 10
    open: int = 5
    """A run on face-down cards with nowhere to go; a bonus for each different base on offer."""
    reserve: int = 120
    talon: int = 50
    talon_high: int = 0
    talon_unwanted: int = 5
    """Cards in the reserve, and in the stock and waste: each, by rank, and if they have no place."""
    last_waste: int = 20
    waste_over_suit: int = 20
    waste_over_rank: int = 8
    waste_buried: int = 5
    """The waste of the last pass, counted like a column."""
    uneven: int = 5
    twin_lead: int = 0
    """The variance of the foundations, and how far one leads its twin."""


# fmt: off
RUNS = Weights()
KING_RUNS = Weights(load=25)
SINGLES = Weights(away=40, gap=100, first_gap=40, talon=20, king_base=20)
RESERVE = Weights()
SUIT_RUNS = Weights(away=10, down=50, down_squared=0, down_low=0, breaks=80, over_suit=0, over_rank=4, over_base=5,
                    over_both=0, load=0, load_depth=0, load_over_suit=0, mixed=50, suit_run=4, gap=80, first_gap=40, tidy=20)
# fmt: on


def weights_for(rules: Rules) -> Weights:
    if rules.reserve:
        return RESERVE
    return {
        Together.RUN: RUNS,
        Together.KING_RUN: KING_RUNS,
        Together.SINGLE: SINGLES,
        Together.SUIT_RUN: SUIT_RUNS,
    }[rules.together]
