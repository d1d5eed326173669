"""Which cards and piles a board highlights, as told by the last step's events."""

from dataclasses import dataclass, field

from engine import Pile
from engine.rules.cards import Cards
from engine.rules.moves import Dealt, Drew, Play, Redealt, Refilled, Revealed, RunLeft, TurnedUp
from engine.scene import Scene


@dataclass
class ColumnMarks:
    arrived: int = 0
    """How many cards at the end of the column are new to it."""
    turned: bool = False
    """Its first face-up card was face down."""
    left: bool = False
    """Cards were taken from it."""

    def lose(self, count: int) -> None:
        self.turned = self.turned and count <= self.arrived
        self.arrived = max(self.arrived - count, 0)
        self.left = True


@dataclass
class Marks:
    columns: list[ColumnMarks]
    foundations: set[int] = field(default_factory=set)
    cells: set[int] = field(default_factory=set)
    drawn: Cards = ()
    """The end of the waste, as far as it came from the stock in this step."""
    played_to_waste: bool = False
    restocked: bool = False
    revealed: set[int] = field(default_factory=set)
    """The places whose cards turned up."""
    reserve_turned: bool = False


def marks_of(scene: Scene) -> Marks:
    marks = Marks([ColumnMarks() for _ in scene.view.columns])
    for event in scene.events:
        match event:
            case Play():
                _mark_play(marks, event)
            case Drew(cards):
                marks.drawn += cards
            case Redealt():
                marks.drawn = ()
                marks.restocked = True
            case Dealt(cards):
                for column in marks.columns[: len(cards)]:
                    column.arrived += 1
            case TurnedUp(_, None):
                marks.reserve_turned = True
            case TurnedUp(_, int(at)):
                marks.columns[at].turned = True
            case Revealed(_, at):
                marks.revealed.add(at)
            case Refilled(_, at):
                marks.columns[at].arrived += 1
            case RunLeft(cards, at, foundation):
                marks.columns[at].lose(len(cards))
                marks.foundations.add(foundation)
    return marks


def _mark_play(marks: Marks, play: Play) -> None:
    move = play.move
    if play.vanishes and play.onto:
        marks.played_to_waste = True
    if move.source is Pile.COLUMN:
        marks.columns[move.place].lose(move.size)
    elif move.source is Pile.WASTE:
        marks.drawn = marks.drawn[:-1]
    elif move.source is Pile.CELL:
        marks.cells.discard(move.place)
    if move.column is not None:
        marks.columns[move.column].arrived += move.size
    elif play.cell is not None:
        marks.cells.add(play.cell)
    elif play.foundation is not None:
        marks.foundations.add(play.foundation)
