"""Noting each erasure outside the database too, so that it can be repeated after a restore."""

import asyncio
import logging
from pathlib import Path

from bot.store import erasure_files
from bot.store.driver import Database
from bot.store.marks import Erasure

log = logging.getLogger(__name__)


class ErasureLog:
    def __init__(self, db: Database, file: Path | None) -> None:
        """`file` lies beside the database. One of the same name lies in each folder of backups."""
        self._db = db
        self._file = file

    async def write(self, erasure: Erasure) -> None:
        for file in await self._files():
            try:
                await asyncio.to_thread(erasure_files.append, file, {erasure})
            except OSError as error:
                log.warning("An erasure is in the database, but not in %s: %s", file, error.strerror)

    async def read(self) -> set[Erasure]:
        return set().union(*map(erasure_files.read, await self._files()))

    async def _files(self) -> list[Path]:
        if not self._file:
            return []
        folders = await erasure_files.backup_folders(self._db)
        return [self._file, *(folder / self._file.name for folder in folders)]
