"""All that is held on a player: a copy of it, forgetting it, and doing so again after a restore."""

import asyncio
import json
import logging
from collections.abc import Set
from datetime import UTC, date, datetime
from pathlib import Path

from bot.play.calendar import ONE_DAY, Calendar, Clock, latest_close
from bot.play.games import rows
from bot.play.games.session import Status
from bot.store import erasure_files, games, marks, members, players, standings
from bot.store.driver import Database
from bot.store.games import GameRow
from bot.store.marks import Erasure, forgotten_mark, hidden_mark, keyed

log = logging.getLogger(__name__)


class Privacy:
    def __init__(
        self, db: Database, clock: Clock, calendar: Calendar, secret: bytes, file: Path | None
    ) -> None:
        """`file` repeats the erasures outside the database."""
        self._db = db
        self._clock = clock
        self._calendar = calendar
        self._secret = secret
        self._file = file

    def _hash(self, player: int) -> str:
        return keyed(self._secret, f"erased:{player}").hex()

    async def export(self, player: int) -> str:
        """Everything held on a player, as JSON. A deal that is open or secret stays out of it."""
        settings = await players.get(self._db, player)
        held = await players.holdings(self._db, player)
        played = await games.of_player(self._db, player)
        now = self._clock()
        closed = await self._calendar.last_closed_everywhere()

        def written() -> str:
            data = {
                "settings": vars(settings),
                **held,
                "games": [_exported(row, now, closed) for row in played],
            }
            return json.dumps(data, ensure_ascii=False, indent=1)

        return await asyncio.to_thread(written)

    async def forget(self, player: int) -> None:
        erasure = Erasure(self._hash(player), self._clock())
        await self._erase(player, erasure)
        for file in await self._files():
            try:
                await asyncio.to_thread(_write_mark, file, erasure)
            except OSError as error:
                log.warning("An erasure is in the database, but not in %s: %s", file, error.strerror)

    async def _files(self) -> list[Path]:
        """Where the erasures are repeated: beside the database, and beside its backups."""
        if not self._file:
            return []
        folders = await erasure_files.backup_folders(self._db)
        return [self._file, *(folder / self._file.name for folder in folders)]

    async def _erase(self, player: int, erasure: Erasure) -> None:
        now = self._clock()
        oldest_open = datetime.fromtimestamp(now // 1000, UTC).date() - 2 * ONE_DAY
        async with self._db.transaction() as transaction:
            await players.lock(transaction, player)
            for row in await games.dailies_since(transaction, player, oldest_open.isoformat()):
                day = date.fromisoformat(row.ref)
                if now < latest_close(day):
                    await marks.add(
                        transaction, forgotten_mark(self._secret, player, row.goal, day), latest_close(day)
                    )
            for server in await members.hiding(transaction, player):
                await members.add_mark(transaction, server, hidden_mark(self._secret, player, server))
            await standings.replace_scores(transaction, player, None, {})
            await players.erase(transaction, player)
            await marks.add_erasure(transaction, erasure)

    async def catch_up(self, elsewhere: Set[Erasure] = frozenset()) -> int:
        """Repeat the erasures that the database has missed. Returns how many players that removes."""
        noted = set(elsewhere)
        for file in await self._files():
            noted |= erasure_files.read(file)
        if not (missed := noted - await marks.erasures(self._db)):
            return 0
        known = {self._hash(player): player for player in await players.everybody(self._db)}
        for erasure in missed:
            if erasure.hash in known:
                await self._erase(known[erasure.hash], erasure)
            else:
                await marks.add_erasure(self._db, erasure)
        return len(known.keys() & {erasure.hash for erasure in missed})

    async def drop_marks(self) -> None:
        await marks.drop_closed(self._db, self._clock())


def _write_mark(file: Path, erasure: Erasure) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    erasure_files.append(file, {erasure})


_SHOWN = (
    "game",
    "level",
    "goal",
    "origin",
    "ref",
    "status",
    "moves",
    "hints",
    "undos",
    "started_at",
    "ended_at",
)


def _exported(row: GameRow, now: int, closed: date) -> dict[str, object]:
    """`closed` is the last date that has closed everywhere."""
    occasion = rows.occasion_of(row)
    is_secret = occasion.secret_until(now) or (occasion.day and occasion.day > closed)
    shown: dict[str, object] = {name: getattr(row, name) for name in _SHOWN}
    if row.status == Status.OPEN or is_secret:
        return {**shown, "played": row.steps}
    return {**shown, "record": json.loads(rows.record_of(row).to_json())}
