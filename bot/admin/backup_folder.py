"""One installation's backups in a folder that others may share: finding, adding and thinning them out."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.store import backups, erasure_files
from bot.store.backups import OnProgress, Origin, origin_of
from bot.store.driver import StoreError, Trouble

log = logging.getLogger(__name__)

DAILY = "daily"
BEFORE_UPGRADE = "before-upgrade"
KEPT_DAILIES = 7
_REPLACED = "replaced"
_ONE_WEEK = timedelta(days=7)

_NAME = re.compile(
    rf"-(?:(?P<kind>{DAILY}|{BEFORE_UPGRADE}|{_REPLACED})-)?(?:schema-(?P<schema>\d+)-)?"
    r"(?P<time>\d{8}-\d{6})(?:-(?P<code>[0-9a-f]{8}))?\.db"
)


class Backup(NamedTuple):
    taken_at: datetime
    path: Path
    kind: str
    """Empty for one that `harp-bot backup` made, which the bot never removes."""
    schema: str
    """Only one from before an upgrade has that in its name."""
    origin: Origin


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


class BackupFolder:
    def __init__(self, folder: Path, database: Path) -> None:
        self.path = folder
        self._database = database

    def own(self) -> list[Backup]:
        """The database's backups, the newest last. If it is lost, those that may be its own."""
        found = sorted(backup for backup in self._named_in(self.path) if backup.kind != _REPLACED)
        others = [backup for backup in found if self._is_of_another_database(backup)]
        candidates = [backup for backup in found if backup not in others]
        if installation := origin_of(self._database).installation:
            return [backup for backup in candidates if backup.origin.installation == installation]

        here = str(self._database.resolve())
        if ours := {backup.origin.installation for backup in candidates if backup.origin.source == here}:
            return [backup for backup in candidates if backup.origin.installation in ours]
        theirs = {backup.origin.installation for backup in others}
        return [backup for backup in candidates if backup.origin.installation not in theirs]

    def dailies(self) -> list[Backup]:
        return [backup for backup in self.own() if backup.kind == DAILY]

    def add_daily(self, now: datetime, progress: OnProgress = backups.no_progress) -> Path:
        """The seven newest stay however old they are, so that a bot which was off for a month has them."""
        out = self._add(DAILY, now, progress)
        for backup in self.dailies()[:-KEPT_DAILIES]:
            if backup.path != out:
                _remove(backup)
        return out

    def add_before_upgrade(self, schema: int, now: datetime) -> Path:
        """It takes the place of one from an earlier try at the same upgrade."""
        earlier = [backup for backup in self.own() if backup.schema == str(schema)]
        for backup in earlier:
            if backup.taken_at == now.replace(microsecond=0):
                return backup.path

        out = self._add(f"{BEFORE_UPGRADE}-schema-{schema}", now, backups.no_progress)
        for backup in earlier:
            _remove(backup)
        return out

    def drop_expired(self, now: datetime) -> None:
        """Remove what an upgrade or a restore has left, once it is a week old and a later daily is whole."""
        left = [backup for backup in self.own() if backup.kind == BEFORE_UPGRADE]
        left += (file for file in self._named_in(self._database.parent) if file.kind == _REPLACED)
        for backup in left:
            if now - backup.taken_at >= _ONE_WEEK and self._has_a_whole_one_after(backup):
                _remove(backup)

    def _add(self, kind: str, now: datetime, progress: OnProgress) -> Path:
        installation = origin_of(self._database).installation
        parts = (self._database.stem, kind, backups.timestamp(now), installation)
        out = self.path / f"{'-'.join(filter(None, parts))}.db"
        while True:
            try:
                take_backup(self._database, out, progress)
                return out
            except StoreError as error:
                if error.trouble is not Trouble.FULL or not self._make_room():
                    raise

    def _make_room(self) -> bool:
        """Remove the oldest daily that can be spared, which the last whole one never can."""
        for backup in self.dailies():
            if self._has_a_whole_one_after(backup) or not backups.is_whole(backup.path):
                log.warning("%s is short of room, so %s has to go early.", self.path, backup.path.name)
                _remove(backup)
                return True
        return False

    def _has_a_whole_one_after(self, backup: Backup) -> bool:
        newer = (daily for daily in reversed(self.dailies()) if daily.taken_at > backup.taken_at)
        return any(backups.is_whole(daily.path) for daily in newer)

    def _is_of_another_database(self, backup: Backup) -> bool:
        """One that has moved has left nothing at its old path, and keeps its backups."""
        source = backup.origin.source
        return source != str(self._database.resolve()) and os.path.exists(source)

    def _named_in(self, folder: Path) -> Iterator[Backup]:
        """Each file with the name of a backup. The name's code still says whose a damaged one is."""
        with suppress(OSError):
            for path in folder.iterdir():
                name = _NAME.fullmatch(path.name.removeprefix(self._database.stem))
                if not (name and path.name.startswith(self._database.stem) and path.is_file()):
                    continue
                try:
                    taken_at = datetime.strptime(name["time"], backups.TIME_FORMAT).replace(tzinfo=UTC)
                except ValueError:
                    continue

                origin = origin_of(path)
                origin = origin._replace(installation=origin.installation or name["code"] or "")
                yield Backup(taken_at, path, name["kind"] or "", name["schema"] or "", origin)


def _remove(backup: Backup) -> None:
    for suffix in (*backups.SIDE_FILES, ""):
        Path(f"{backup.path}{suffix}").unlink(missing_ok=True)
