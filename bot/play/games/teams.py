"""Who plays on a shared board, and which steps are whose."""

from collections import Counter
from dataclasses import replace

from bot import chance
from bot.play import RefusedError
from bot.play.games.session import Session
from bot.play.games.snapshot import Team
from bot.store import games
from bot.store.driver import Database
from bot.store.games import SeatRow


class Teams:
    """A step's author is stored as a random seat number, so that /forget has only the seat to delete."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def signed(
        self, old: Session, new: Session, player: int, name: str
    ) -> tuple[Session, SeatRow | None]:
        """`new` with the player as the author of its new steps, and a newcomer's seat to store with it.

        Only the host may take back another player's step.
        """
        kept = len(new.own_steps)
        added = kept - len(old.own_steps)
        own_seats = {row.seat for row in await games.seats(self._db, old.id) if row.player == player}
        if added > 0:
            seat = min(own_seats) if own_seats else chance.source.randrange(2**31)
            new_seat = None if own_seats else SeatRow(old.id, player, seat, name)
            return replace(new, authors=old.authors + (seat,) * added), new_seat
        if not added:
            return new, None
        if player != old.owner and not own_seats.issuperset(old.authors[kept:]):
            raise RefusedError("refused.not-your-step")
        return replace(new, authors=old.authors[:kept]), None

    async def of(self, session: Session) -> Team:
        names = {row.seat: row.name for row in await games.seats(self._db, session.id)}
        steps = Counter(dict.fromkeys(names, 0))
        steps.update(session.authors)
        last = names.get(session.authors[-1]) if session.authors else None
        return Team(last, tuple((names.get(seat), count) for seat, count in steps.most_common()))
