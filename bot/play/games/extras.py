"""What a goal adds to a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.play.games.actions import Control
from engine.rules.moves import Moves
from engine.scene import Marked, Scene
from engine.solver import Verdict
from engine.wording import Phrase


class Outlook(NamedTuple):
    """The answer to "Can I still win?"."""

    verdict: Verdict
    steps_back: int = 0
    """How far it is to a position known to be winnable, if this one is not."""
    moves_back: int = 0
    price: int = 0
    """The points that going back there costs."""
    chance: float | None = None
    """The coach's chance to win, in place of a verdict."""


@dataclass(frozen=True)
class BoardExtras:
    """What a goal adds to a board."""

    heading: tuple[Phrase, ...]
    news: tuple[Phrase, ...] = ()
    """Lines that take the place of the usual status line."""
    offers: Mapping[Control, bool] = field(default_factory=dict)
    """The controls that it adds, or with False takes away."""
    at_hand: tuple[Control, ...] = ()
    """Those that get a button on the open board, and not only behind More."""
    labels: Mapping[Control, Phrase] = field(default_factory=dict)
    """The controls that it calls by another name."""
    warnings: Mapping[Control, Phrase] = field(default_factory=dict)
    """The controls that ask first, each with the price that it names."""
    warnings_with_rating: Mapping[Control, Phrase] = field(default_factory=dict)
    """The same for a player who is shown their rating."""
    scene: Scene | None = None
    """A position that the news is about, in place of the present one."""
    rules: Phrase | None = None
    """What the Rules button says, where that is not the game's own page."""
    names_twins: bool = False
    """Every card is planned for, so a label has to tell any two twins apart."""
    missed: bool = False
    """The player knows that the goal is out of reach."""
    urged: Moves = ()
    """The moves whose button is lit without a hint."""
    marked: Marked | None = None
    """A card that the news is about."""
