"""An installation's backups: taking one, finding them, and keeping a week of daily ones."""

import asyncio
import logging
import re
import shutil
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.play.calendar import Clock
from bot.store import backups, erasure_files, installation
from bot.store.backups import OnProgress
from bot.store.driver import Queries, StoreError

log = logging.getLogger(__name__)

DAILY = "daily"
BEFORE_UPGRADE = "before-upgrade"
KEPT_DAILIES = 7
FAILURE_NOTE = "backup failure"
"""The installation's note of why the last daily backup failed. It is empty if that succeeded."""

_ONE_DAY = timedelta(days=1)
_SECONDS_BETWEEN_LOOKS = 15 * 60


class Backup(NamedTuple):
    taken_at: datetime
    path: Path
    kind: str
    """DAILY or BEFORE_UPGRADE for the bot's own, and empty for one that `harp-bot backup` made."""


def backup_name(database: Path, kind: str = "", moment: datetime | None = None) -> str:
    return "-".join(filter(None, (database.stem, kind, backups.timestamp(moment)))) + ".db"


def backups_in(folder: Path, database: Path) -> list[Backup]:
    """The backups of a database in a folder, known by their names. The newest is last."""
    pattern = re.compile(rf"{re.escape(database.stem)}-(?:({DAILY}|{BEFORE_UPGRADE})-)?(\d{{8}}-\d{{6}})\.db")
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if name := pattern.fullmatch(path.name):
                taken_at = datetime.strptime(name[2], backups.TIME_FORMAT).replace(tzinfo=UTC)
                found.append(Backup(taken_at, path, name[1] or ""))
    return sorted(found)


def take_backup(database: Path, out: Path, progress: OnProgress = backups.no_progress) -> None:
    """Copy the database to `out`, and lay the marks of /forget beside it for the older backups there."""
    backups.back_up(database, out, progress)
    marks = out.with_name(f"{database.name}{erasure_files.SUFFIX}")
    if erasures := erasure_files.erasures_in_databases([out]):
        try:
            erasure_files.append(marks, erasures)
            backups.give_to_owner_of(database, marks)
        except OSError as error:
            raise StoreError(f"{out} is whole, but {marks} cannot be written: {error.strerror}.") from None


class DailyBackups:
    """Backs a SQLite database up once a day, in a thread, and keeps the newest seven."""

    def __init__(self, db: Queries, database: Path, folder: Path, clock: Clock) -> None:
        self._db = db
        self._database = database
        self._folder = folder
        self._clock = clock
        self._stopping = threading.Event()

    async def run(self) -> None:
        """Go on until cancelled, which also ends a copy that is under way."""
        try:
            while True:
                await self.back_up_if_due()
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            self._stopping.set()

    async def back_up_if_due(self) -> None:
        """A failure is logged, and noted for `doctor`."""
        now = datetime.fromtimestamp(self._clock() // 1000, UTC)
        dailies = await asyncio.to_thread(self._dailies)
        if any(abs(now - backup.taken_at) < _ONE_DAY for backup in dailies):
            return
        with suppress(StoreError):  # a database that takes no write is worth a backup all the more
            await erasure_files.note_backup_folder(self._db, self._folder)
        failure = ""
        try:
            await asyncio.to_thread(self._back_up, now)
        except (StoreError, OSError) as error:
            failure = str(error)
            log.error("The daily backup failed, and will be tried again: %s", failure)
        with suppress(StoreError):
            await installation.note(self._db, FAILURE_NOTE, failure)

    def _dailies(self) -> list[Backup]:
        return [backup for backup in backups_in(self._folder, self._database) if backup.kind == DAILY]

    def _back_up(self, now: datetime) -> None:
        out = self._folder / backup_name(self._database, DAILY, now)
        take_backup(self._database, out, self._end_if_stopping)
        log.info("Backed up to %s", out)
        self._drop_old_ones(now)

    def _end_if_stopping(self, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise StoreError("The bot is stopping.")

    def _drop_old_ones(self, now: datetime) -> None:
        """By their number and not their age, so that a bot which was off for a month still has seven."""
        dailies = self._dailies()
        if len(dailies) > KEPT_DAILIES:
            oldest_kept = dailies[-KEPT_DAILIES]
            for backup in backups_in(self._folder, self._database):
                if backup.kind and backup.taken_at < oldest_kept.taken_at:
                    backup.path.unlink()
        for scratch in self._folder.glob(f"{backups.SCRATCH_PREFIX}*"):  # left by a bot that was killed
            if scratch.stat().st_mtime < (now - _ONE_DAY).timestamp():
                shutil.rmtree(scratch, ignore_errors=True)
