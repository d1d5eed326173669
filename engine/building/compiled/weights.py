"""The weights by which the quick search counts what is in the way of a win, for each way of moving cards.

`python -m benchmarks.solver_tuning` tunes them, and `score.py` has the exact terms.
"""

import random
from collections.abc import Iterable
from typing import NamedTuple

from engine.building.compiled import slots
from engine.building.rules import BuildingRules, Together


class Weights(NamedTuple):
    """Each is a penalty for every case of what it names, unless it is called a bonus. 0 turns one off."""

    press: int = 0  # a button press so far
    crowd: int = 0  # a doubling of the searched states that have dug equally far
    away: int = 0  # a card that is not home
    down: int = 0  # a face-down card
    down_squared: int = 0  # the square of a column's face-down cards
    down_low: int = 0  # how low a face-down card's rank is
    breaks: int = 0  # a break: a card that is not built on the one below it
    over_suit: int = 0  # a break above a lower card of its suit
    over_rank: int = 0  # by how many ranks a break is higher than the lowest card below it
    over_base: int = 0  # a break above a card that it could be built on
    over_both: int = 0  # a break above both of those
    load: int = 0  # a built card above a break
    load_depth: int = 0  # the breaks below such a card
    load_over_suit: int = 0  # such a card above a lower card of its suit
    mixed: int = 0  # a card built on another suit
    suit_run: int = 0  # a bonus for the length of a run of one suit
    buried: int = 0  # a card on top of one that could go home
    first_gap: int = 0  # a bonus for having any empty column
    gap: int = 0  # a bonus for each empty column
    tidy: int = 0  # a bonus for a column that is one run
    king_base: int = 0  # a bonus for such a column that starts with a King
    stuck: int = 0  # a run on face-down cards with nowhere to go
    open: int = 0  # a bonus for each different base that the columns offer
    reserve: int = 0  # a card in the reserve
    talon: int = 0  # a card in the stock or the waste
    talon_high: int = 0  # its rank
    talon_unwanted: int = 0  # such a card that has no place to go
    last_waste: int = 0  # a card in the waste of the last pass
    waste_over_suit: int = 0  # as `over_suit`, in that waste
    waste_over_rank: int = 0  # as `over_rank`, in that waste
    waste_buried: int = 0  # as `buried`, in that waste
    uneven: int = 0  # the variance of the foundations' heights
    twin_lead: int = 0  # how far a foundation leads its twin
    buried_next: int = 0  # a card on top of one that is second in line for home
    buried_soon: int = 0  # a card on top of one that is third or fourth in line
    nearest: int = 0  # a bonus for a card that could go home and lies near the top
    base_depth: int = 0  # a stuck run whose bases lie deep
    top_stuck: int = 0  # a column with face-down cards whose last card has nowhere to go
    waste_next: int = 0  # as `buried_next`, in the waste of the last pass
    match: int = 0  # a bonus for a run of one suit that can move to a base
    cell: int = 0  # a card in a cell
    cell_stuck: int = 0  # such a card that has no place to go
    cell_high: int = 0  # its rank
    no_room: int = 0  # having no free cell and no empty column
    little_room: int = 0  # having at most one of them


# fmt: off
RUNS = Weights(
    press=38, crowd=34, away=105, down=3, down_squared=178, down_low=93, breaks=21, over_suit=-24,
    over_rank=183, over_base=53, over_both=14, load=11, load_depth=-10, load_over_suit=-13, buried=33,
    first_gap=-1, gap=152, tidy=70, king_base=-8, stuck=48, open=6, talon=585, talon_high=54,
    talon_unwanted=161, last_waste=2, waste_over_suit=3, waste_over_rank=97, waste_buried=-19, uneven=-30,
    twin_lead=-15, buried_next=21, buried_soon=-13, nearest=-13, base_depth=2, top_stuck=-3, waste_next=-2,
)
KING_RUNS = Weights(
    press=10, crowd=199, away=224, down=52, down_squared=5, down_low=20, breaks=104, over_suit=-1,
    over_rank=101, over_base=15, over_both=31, load=369, load_depth=32, load_over_suit=226, buried=48,
    first_gap=138, gap=84, tidy=3, king_base=2, stuck=171, open=-1, talon=94, talon_high=9,
    talon_unwanted=-11, last_waste=146, waste_over_suit=-3, waste_over_rank=80, waste_buried=43, uneven=-6,
    twin_lead=9, buried_next=69, buried_soon=-4, nearest=57, base_depth=1, top_stuck=25, waste_next=-6,
)
SINGLES = Weights(
    press=1, crowd=100, away=135, breaks=114, over_suit=-52, over_rank=18, over_base=-63, over_both=-102,
    load=-13, load_depth=41, load_over_suit=60, buried=218, first_gap=13, gap=161, tidy=-78, king_base=36,
    open=4, talon_high=-70, talon_unwanted=13, last_waste=433, waste_over_suit=11, waste_over_rank=9,
    waste_buried=47, uneven=-49, twin_lead=1, buried_next=-2, buried_soon=11, nearest=-9, waste_next=13,
)
RESERVE = Weights(
    press=3, crowd=-21, away=157, breaks=41, over_suit=77, over_rank=-19, over_base=1, over_both=7, load=-8,
    load_depth=-93, load_over_suit=38, buried=-4, first_gap=4, gap=-17, tidy=6, king_base=36, open=-15,
    reserve=2436, talon=281, talon_high=16, talon_unwanted=-30, uneven=-36, buried_next=4, buried_soon=7,
    nearest=70,
)
SUIT_RUNS = Weights(
    press=51, crowd=87, away=1345, down=154, down_squared=10, down_low=-5, breaks=249, over_suit=-56,
    over_rank=25, over_base=20, over_both=25, load=-23, load_depth=21, load_over_suit=-13, mixed=438,
    suit_run=507, first_gap=11, gap=451, tidy=20, king_base=13, open=74, match=154,
)
CELLS = Weights(
    press=1, away=180, breaks=178, over_suit=2, over_rank=23, over_base=3, over_both=14, load=20,
    load_over_suit=5, buried=250, gap=221, uneven=-22, buried_next=37, buried_soon=-3, nearest=11, cell=516,
    cell_stuck=-7, no_room=15, little_room=45,
)
# fmt: on


def weights_for(rules: BuildingRules) -> Weights:
    if rules.cells:
        return CELLS
    if rules.reserve:
        return RESERVE
    return {
        Together.RUN: RUNS,
        Together.KING_RUN: KING_RUNS,
        Together.SINGLE: SINGLES,
        Together.SUIT_RUN: SUIT_RUNS,
    }[rules.together]


def varied(weights: Iterable[int], attempt: int, spread: float = 0.5) -> list[int]:
    """The weights for a numbered attempt.

    Later ones differ a little, so that they do not fail in the same way.
    """
    if attempt == 0:
        return list(weights)
    rng = random.Random(attempt)
    return [round(weight * (1 + spread * (rng.random() - 0.5))) for weight in weights]


WEIGHT = Weights(*range(slots.WEIGHTS, slots.WEIGHTS + len(Weights._fields)))
"""The slot of each weight in a packed game."""
