"""A game's occasion says who may act, what is secret, when it closes and where its result goes."""

from dataclasses import dataclass, replace
from datetime import date

from bot.play import RefusedError
from bot.play.games.actions import Action, Do


@dataclass(frozen=True)
class Occasion:
    name: str
    """Stored, and the key of its words."""
    scored: bool = False
    """Its result is compared with somebody else's."""
    ranked: bool = False
    """Its result goes on the leaderboards."""
    final: bool = False
    """There is no second try."""
    shared: bool = False
    """Anyone may play, each step has an author, and a player may host several."""
    counted: bool = True
    """It counts in its player's statistics."""
    against_coach: bool = False
    day: date | None = None
    challenge: int | None = None
    deadline: int | None = None
    """When the game ends as it stands. Until then, others may be playing the same deal."""
    open_elsewhere_until: int | None = None
    """Set while its day has not closed in every time zone. It is not stored."""

    def require(self, action: Action, player: int, owner: int) -> None:
        if action in (Do.RESTART, Do.GIVE_UP) and player != owner:
            raise RefusedError("refused.host-only")

    def admits(self, player: int, owner: int) -> bool:
        return self.shared or player == owner

    def running_until(self, now: int) -> int | None:
        """The deadline, unless that has passed."""
        return self.deadline if self.deadline is not None and now < self.deadline else None

    def secret_until(self, now: int) -> int | None:
        """While this is set, the deal goes nowhere but to its player's private board."""
        ends = [end for end in (self.deadline, self.open_elsewhere_until) if end is not None and now < end]
        return max(ends, default=None)


FREE = Occasion("free")
TOGETHER = Occasion("together", shared=True, counted=False)
SPARRING = Occasion("sparring", scored=True, final=True, against_coach=True)
WHAT_IF = Occasion("what-if", counted=False)
PASTED = Occasion("pasted", counted=False)
DAILY = Occasion("daily", scored=True, ranked=True)
PAST_DAILY = Occasion("past-daily")
CHALLENGE = Occasion("challenge", scored=True, final=True)
OCCASIONS = {
    kind.name: kind for kind in (FREE, TOGETHER, SPARRING, WHAT_IF, PASTED, DAILY, PAST_DAILY, CHALLENGE)
}


COUNTED = [name for name, kind in OCCASIONS.items() if kind.counted]


def daily(day: date, deadline: int | None) -> Occasion:
    """Unranked once the day has closed."""
    return replace(PAST_DAILY if deadline is None else DAILY, day=day, deadline=deadline)


def challenge(number: int, deadline: int) -> Occasion:
    return replace(CHALLENGE, challenge=number, deadline=deadline)
