"""The running bot's daily backup."""

import asyncio
import logging
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.admin.backup_folder import BackupFolder
from bot.play.calendar import Clock
from bot.store import erasure_files, installation
from bot.store.backups import clear_leftovers
from bot.store.driver import Queries, StoreError

log = logging.getLogger(__name__)

FAILURE_NOTE = "backup failure"
"""The installation's note of why the last daily backup failed. It is empty if that succeeded."""

_ONE_DAY = timedelta(days=1)
_SECONDS_BETWEEN_LOOKS = 15 * 60


class DailyBackups:
    """Backs a SQLite database up once a day, in a thread."""

    def __init__(self, db: Queries, database: Path, folder: Path, clock: Clock) -> None:
        self._db = db
        self._database = database
        self._folder = BackupFolder(folder, database)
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
        """Any failure is logged, and noted for `doctor`."""
        with suppress(StoreError):  # a database that takes no write is worth a backup all the more
            await installation.secret(self._db)  # which tells whose the backups are
            await erasure_files.note_backup_folder(self._db, self._folder.path)

        failure = ""
        try:
            await asyncio.to_thread(self._back_up_if_due)
        except Exception as error:
            failure = str(error) or repr(error)
            is_a_bug = not isinstance(error, StoreError | OSError)
            log.error("The daily backup failed, and will be tried again: %s", failure, exc_info=is_a_bug)

        with suppress(StoreError):
            await installation.note(self._db, FAILURE_NOTE, failure)

    def _back_up_if_due(self) -> None:
        now = datetime.fromtimestamp(self._clock() // 1000, UTC)
        clear_leftovers(self._database.parent)  # of a restore
        self._folder.drop_expired(now)
        if not any(abs(now - backup.taken_at) < _ONE_DAY for backup in self._folder.dailies()):
            log.info("Backed up to %s", self._folder.add_daily(now, self._end_if_stopping))

    def _end_if_stopping(self, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise StoreError("The bot is stopping.")
