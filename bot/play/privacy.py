"""All that is held on a player: a copy of it, forgetting it, and doing so again after a restore."""

import asyncio
import json
from collections.abc import Collection, Mapping, Set
from datetime import UTC, date, datetime
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Calendar, Clock, latest_close
from bot.play.erasures import ErasureLog
from bot.play.games import rows
from bot.play.games.occasions import TOGETHER
from bot.play.games.session import Status
from bot.store import challenges, games, marks, members, players, standings
from bot.store.driver import Database, Queries
from bot.store.games import GameRow
from bot.store.marks import Erasure, forgetting_mark, forgotten_mark, hidden_mark, leaving_mark

_TELLING_COLUMNS = ("deck", "start", "number", "line", "hint", "puzzle", "fork")
"""Those that would give away a face-down card or a solution."""
_WAITS = "withheld until the game has ended, and its day or challenge has closed for everybody"


class Others(NamedTuple):
    """What ends for other people too when a player is forgotten."""

    shared_boards: int
    challenges: int


class Privacy:
    def __init__(
        self, db: Database, clock: Clock, calendar: Calendar, secret: bytes, log: ErasureLog
    ) -> None:
        self._db = db
        self._clock = clock
        self._calendar = calendar
        self._secret = secret
        self._log = log

    async def export(self, player: int) -> str:
        """Everything held on a player, as JSON. Where cards are still secret, it says so in their place."""
        settings = await players.get(self._db, player)
        held = await players.holdings(self._db, player)
        played = await games.of_player(self._db, player)
        now = self._clock()
        closed = await self._calendar.last_closed_everywhere()
        held["challenges"] = [
            row if row["status"] == challenges.DONE else _withheld(row) for row in held["challenges"]
        ]
        held["open_challenges"] = [
            row if row["closes_at"] <= now else _withheld(row) for row in held["open_challenges"]
        ]

        def written() -> str:
            exported = [_exported(row, now, closed) for row in played]
            data = {"settings": vars(settings), **held, "games": exported}
            return json.dumps(data, ensure_ascii=False, indent=1)

        return await asyncio.to_thread(written)

    async def others_affected(self, player: int) -> Others:
        hosted = await games.count_open(self._db, player, TOGETHER.name)
        return Others(hosted, len(await challenges.running(self._db, player, self._clock())))

    async def forget(self, player: int) -> None:
        erasure = Erasure(forgetting_mark(self._secret, player), self._clock())
        tables = await self._db.tables()
        async with self._db.transaction() as transaction:
            await self._erase(transaction, player, tables)
            await marks.add_erasure(transaction, erasure)
        await self._log.write(erasure)
        await self._db.drop_old_versions()

    async def catch_up(self, elsewhere: Set[Erasure] = frozenset()) -> int:
        """Repeat the erasures that the database has missed. Returns how many players that removes.

        It works on every released schema, since a restore keeps the backup's.
        """
        tables = await self._db.tables()
        missed = await self._log.read() | elsewhere
        if "erasures" in tables:
            missed -= await marks.erasures(self._db)
        if not missed:
            return 0

        hashes = {erasure.hash for erasure in missed}
        everybody = await players.everybody(self._db, tables)
        forgotten = [player for player in everybody if forgetting_mark(self._secret, player) in hashes]
        async with self._db.transaction() as transaction:
            for server, player in await members.every_listing(transaction):
                if leaving_mark(self._secret, player, server) in hashes:
                    await members.take_off_again(transaction, server, player, "still_off" in tables)
                    await standings.remove_player(transaction, player, server)
            for player in forgotten:
                await self._erase(transaction, player, tables)
            for erasure in missed if "erasures" in tables else ():
                await marks.add_erasure(transaction, erasure)
        return len(forgotten)

    async def drop_marks(self) -> None:
        await marks.drop_closed(self._db, self._clock())

    async def _erase(self, transaction: Queries, player: int, tables: Collection[str]) -> None:
        await players.lock(transaction, player)
        if "marks" in tables:
            await self._mark_open_days(transaction, player)
        for server in await members.hiding(transaction, player) if "still_hidden" in tables else ():
            mark = hidden_mark(self._secret, player, server)
            await members.add_mark(transaction, "still_hidden", server, mark)
        for server in await members.staying_off(transaction, player) if "still_off" in tables else ():
            mark = leaving_mark(self._secret, player, server)
            await members.add_mark(transaction, "still_off", server, mark)

        await standings.remove_player(transaction, player)
        await players.erase(transaction, player, tables)

    async def _mark_open_days(self, transaction: Queries, player: int) -> None:
        """So that the player cannot be ranked a second time on a day that they have played."""
        now = self._clock()
        oldest_open = datetime.fromtimestamp(now // 1000, UTC).date() - 2 * ONE_DAY
        for text, goal in await games.dailies_since(transaction, player, oldest_open.isoformat()):
            day = date.fromisoformat(text)
            if now < latest_close(day):
                await marks.add(
                    transaction, forgotten_mark(self._secret, player, goal, day), latest_close(day)
                )


def _exported(row: GameRow, now: int, closed: date) -> Mapping[str, object]:
    """`closed` is the last date that has closed everywhere."""
    occasion = rows.occasion_of(row)
    is_secret = occasion.secret_until(now) or (occasion.day and occasion.day > closed)
    if row.status == Status.OPEN or is_secret:
        return _withheld(vars(row))
    return {**vars(row), "record": json.loads(rows.record_of(row).to_json())}


def _withheld(row: Mapping[str, object]) -> Mapping[str, object]:
    return {name: _WAITS if name in _TELLING_COLUMNS else value for name, value in row.items()}
