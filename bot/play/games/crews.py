"""Who made which step of a shared board, and who may take it back."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot import chance
from bot.play.errors import RefusedError
from bot.play.games.session import Session
from bot.store import seats
from bot.store.driver import Database
from bot.store.seats import SeatRow


class Crew(NamedTuple):
    """A name is None for a player who has since been forgotten."""

    last: str | None
    steps: tuple[tuple[str | None, int], ...]
    """Everybody who has played, with the steps of theirs that stand, the most first."""


class Crews:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def signed(
        self, old: Session, new: Session, player: int, name: str
    ) -> tuple[Session, SeatRow | None]:
        """With the player as the author of its new steps, and the seat that is to be stored with them.

        Refused if it takes back another's.
        """
        kept, added = len(new.game.steps), len(new.game.steps) - len(old.game.steps)
        own = {row.seat for row in await seats.of_game(self._db, old.id) if row.player == player}
        if added > 0:
            seat = SeatRow(old.id, player, min(own or [chance.source.randrange(2**31)]), name)
            return replace(new, authors=old.authors + (seat.seat,) * added), None if own else seat
        if player != old.owner and not own.issuperset(old.authors[kept:]):
            raise RefusedError("refused.not-your-step")
        return replace(new, authors=old.authors[:kept]) if added else new, None

    async def of(self, session: Session) -> Crew:
        names = {row.seat: row.name for row in await seats.of_game(self._db, session.id)}
        steps = Counter(dict.fromkeys(names, 0))
        steps.update(session.authors)
        last = names.get(session.authors[-1]) if session.authors else None
        return Crew(last, tuple((names.get(seat), count) for seat, count in steps.most_common()))
