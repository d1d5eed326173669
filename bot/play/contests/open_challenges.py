"""A challenge that anybody in a channel may take for a day, each privately and on the same cards."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot import chance
from bot.play import RefusedError
from bot.play.calendar import HOUR, Clock
from bot.play.contests.challenges import Challenges, ExpiredError, Rival, merit_of
from bot.play.contests.dealer import Dealer
from bot.play.contests.series import SERIES, Series
from bot.play.games import occasions
from bot.play.games.rows import setup_of
from bot.play.games.saves import Saves
from bot.play.games.session import Session
from bot.store import members, players
from bot.store import open_challenges as store
from bot.store.driver import Database, new_id
from bot.store.open_challenges import EntrantRow, OpenChallengeRow
from bot.store.standings import Result
from engine import Level

_OPEN_FOR = 24 * HOUR
_BETWEEN_EDITS = 20_000  # milliseconds


class Placed(NamedTuple):
    place: int
    name: str | None
    """None where it may not be shown."""
    result: Result


class Standing(NamedTuple):
    """An open challenge as it stands. It has no card in it."""

    row: OpenChallengeRow
    series: Series
    host: str | None
    placed: list[Placed]
    playing: int
    is_over: bool


class OpenChallenges:
    def __init__(self, db: Database, clock: Clock, saves: Saves, dealer: Dealer, duels: Challenges) -> None:
        self._db = db
        self._clock = clock
        self._saves = saves
        self._dealer = dealer
        self._duels = duels

    @asynccontextmanager
    async def open(self, host: Rival, series: Series, server: int, channel: int) -> AsyncIterator[Standing]:
        """The challenge is withdrawn if posting it raises."""
        if await store.is_hosting(self._db, host.id, channel, self._clock()):  # before any cards are dealt
            raise RefusedError("refused.one-open")
        setup = await self._dealer.setup(series, Level.NORMAL, chance.source.randbytes(32), host.id)
        closes_at = self._clock() + _OPEN_FOR
        deck, line, coach, puzzle = (setup.columns[name] for name in ("deck", "line", "coach", "puzzle"))
        row = OpenChallengeRow(
            new_id(), series.key, host.id, host.name, server, channel, closes_at, deck, line, coach, puzzle
        )
        async with self._db.transaction() as transaction:
            await players.lock(transaction, host.id)
            if await store.is_hosting(transaction, host.id, channel, self._clock()):
                raise RefusedError("refused.one-open")
            await self._duels.count_offer(transaction, host.id)
            await store.add(transaction, row)
        try:
            yield await self._standing(row)
        except Exception:
            await store.drop(self._db, row.id)
            raise

    async def join(self, challenge: int, player: Rival) -> Session | None:
        """The player's own game. None if the time is up, and they have none."""
        row = await self._get(challenge)
        series = SERIES[row.series]
        if attempt := await self._attempt(row, player.id):
            session = await self._saves.touch(attempt)
        elif self._clock() < row.closes_at:
            occasion = occasions.challenge(row.id, row.closes_at)
            session = await self._saves.start(player.id, occasion, setup_of(series.rules, row))
        else:
            return None
        await store.add_entrant(self._db, EntrantRow(row.id, player.id, player.name))
        return session

    async def standing(self, challenge: int) -> Standing:
        return await self._standing(await self._get(challenge))

    async def alive(self) -> AsyncIterator[Standing]:
        """Those whose message the bot keeps up to date, and has not just edited."""
        for row in await store.alive(self._db):
            if not 0 <= self._clock() - row.edited_at < _BETWEEN_EDITS:
                yield await self._standing(row)

    async def claim_edit(self, standing: Standing) -> bool:
        return await store.claim(self._db, standing.row, self._clock())

    async def note_shown(self, standing: Standing, message: int | None, shown: str) -> None:
        """`shown` is a hash of the message's words. Without a `message`, it changes only at a press."""
        await store.change(
            self._db, standing.row.id, shown=shown, message=None if standing.is_over else message
        )

    async def _get(self, challenge: int) -> OpenChallengeRow:
        row = await store.get(self._db, challenge)
        if not row:
            raise ExpiredError
        return row

    async def _attempt(self, row: OpenChallengeRow, player: int) -> Session | None:
        series = SERIES[row.series]
        return await self._saves.find(
            player, series.game, occasions.challenge(row.id, row.closes_at), series.goal
        )

    async def _standing(self, row: OpenChallengeRow) -> Standing:
        now = self._clock()
        for player in await store.newly_ended(self._db, row.id, now):
            attempt = await self._attempt(row, player)
            if attempt and (result := await asyncio.to_thread(attempt.goal.result, attempt)):
                await store.keep_result(self._db, row.id, player, json.dumps(vars(result)))

        entrants = await store.entrants(self._db, row.id)
        unnamed = await members.unnamed_in(self._db, row.server)
        finished = [(one, Result(**json.loads(one.result))) for one in entrants if one.result]
        finished.sort(key=lambda pair: merit_of(pair[1]))
        first_with: dict[tuple[int, ...], int] = {}
        placed = [
            Placed(
                first_with.setdefault(merit_of(result), number),
                None if one.player in unnamed else one.name,
                result,
            )
            for number, (one, result) in enumerate(finished, 1)
        ]
        host = None if row.host in unnamed else row.host_name or None
        return Standing(
            row, SERIES[row.series], host, placed, len(entrants) - len(placed), row.closes_at <= now
        )
