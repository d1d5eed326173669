"""The order of a board's moves. It goes by what a move visibly does, and uses no hidden card."""

from enum import IntEnum, auto

from engine.building.rules import BuildingRules
from engine.rules.moves import Move, Pile
from engine.rules.position import Position


class Deed(IntEnum):
    """In the order in which they are offered."""

    TURNS_UP = auto()
    EMPTIES_A_COLUMN = auto()
    GOES_HOME = auto()
    LEAVES_THE_WASTE = auto()
    OTHER = auto()


def deed_of(position: Position[BuildingRules], move: Move) -> Deed:
    if move.source is Pile.RESERVE and len(position.reserve) > 1:
        return Deed.TURNS_UP
    if move.source is Pile.COLUMN:
        down, up = position.columns[move.place]
        fills_another = move.column is not None and not position.columns[move.column].up
        if move.size == len(up) and (down or len(position.reserve) > 1):
            return Deed.TURNS_UP
        if move.size == len(up) and not fills_another:
            return Deed.EMPTIES_A_COLUMN
    if move.goes_home:
        return Deed.GOES_HOME
    return Deed.LEAVES_THE_WASTE if move.source is Pile.WASTE else Deed.OTHER
