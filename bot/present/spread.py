"""What the picture of a leaderboard shows, already in words."""

from typing import NamedTuple


class Spread(NamedTuple):
    title: str
    played: str
    bars: list[tuple[str, int]]
    """The label and the count of each, the best first."""
    own_bar: int | None
    own: str
    stars: bool
    """The labels are numbers of stars."""
