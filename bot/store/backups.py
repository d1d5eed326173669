"""Checked copies of a SQLite database: making one, and putting it back."""

import errno
import os
import shutil
import sqlite3
import uuid
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from bot.store.database import connect
from bot.store.driver import Driver, StoreError, Trouble
from bot.store.marks import keyed
from bot.store.migrate import VERSIONS, schema_version
from bot.store.sqlite import explained, fault, peek

OnProgress = Callable[[int, int], None]
TIME_FORMAT = "%Y%m%d-%H%M%S"
_SCRATCH_PREFIX = ".harp-copy-"
_SCRATCH_LOCK = "in-use"
_SOURCE_NOTE = "copy of"

_PAGES_A_STEP = 2000
_CHECKS_A_STEP = 1_000_000  # instructions of SQLite's
SIDE_FILES = ("-wal", "-shm")


class Origin(NamedTuple):
    """Whose a database or a backup is. What its file does not tell is empty."""

    installation: str = ""
    """A short code that follows from the installation's secret."""
    source: str = ""
    """The path of the database that was copied."""


def origin_of(file: Path) -> Origin:
    notes = dict(
        peek(file, f"SELECT name, value FROM installation WHERE name IN ('secret', '{_SOURCE_NOTE}')")
    )
    secret = notes.get("secret", "")
    return Origin(secret and keyed(secret.encode(), "backups").hex()[:8], notes.get(_SOURCE_NOTE, ""))


def no_progress(done: int, total: int) -> None:
    pass


def timestamp(moment: datetime | None = None) -> str:
    """A moment, by default the present one, as it stands in the name of a backup."""
    return (moment or datetime.now(UTC)).strftime(TIME_FORMAT)


def check_file(path: Path) -> None:
    """Read every page of the file, and raise StoreError if one is damaged."""
    with explained(path), closing(sqlite3.connect(path)) as connection:
        _check_pages(connection, path)


def _check_pages(connection: sqlite3.Connection, name: Path) -> None:
    (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise fault(name, Trouble.DAMAGED, " ".join(finding.split()))


def is_whole(path: Path) -> bool:
    return peek(path, "PRAGMA integrity_check(1)") == [("ok",)] and bool(origin_of(path).installation)


def clear_leftovers(folder: Path) -> None:
    """Remove the half-made copies of processes that were killed. One that is being made holds its lock."""
    for scratch in folder.glob(f"{_SCRATCH_PREFIX}*"):
        with suppress(OSError):  # a lock that is held raises TimeoutError, which is one of these
            if (scratch / _SCRATCH_LOCK).exists():
                with FileLock(scratch / _SCRATCH_LOCK, timeout=0):
                    pass
            shutil.rmtree(scratch)


@contextmanager
def _scratch_folder(parent: Path) -> Iterator[Path]:
    clear_leftovers(parent)
    # Not by `tempfile`, which on Windows tries new names for hours in a folder that it may not write to.
    scratch = parent / f"{_SCRATCH_PREFIX}{uuid.uuid4().hex}"
    lock = FileLock(scratch / _SCRATCH_LOCK)
    try:
        try:
            scratch.mkdir(mode=0o700)
            lock.acquire()
        except OSError as error:
            trouble = Trouble.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else Trouble.READ_ONLY
            raise StoreError(f"Cannot write in {parent}: {error.strerror}.", trouble) from None
        yield scratch
    finally:
        lock.release()
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def snapshot(source: Path, folder: Path, progress: OnProgress) -> Iterator[Path]:
    """A checked copy of one moment of `source`, which may be in use, in a temporary file under `folder`."""
    _require_file(source)
    with _scratch_folder(folder) as scratch:
        copy = scratch / "harp.db"
        try:
            # Asked first, since a copy that fills the database's own disk would make moves fail meanwhile.
            if shutil.disk_usage(folder).free < source.stat().st_size:
                raise StoreError("The disk is full.", Trouble.FULL)
            with explained(copy):
                copy.touch(mode=0o600)
            _copy_pages(source, copy, progress)
        except StoreError as error:
            if error.trouble is not Trouble.FULL:
                raise
            raise StoreError(f"There is no room for the copy in {folder}.", Trouble.FULL) from None
        yield copy


def _require_file(database: Path) -> None:
    if not database.is_file():
        raise StoreError(f"There is no database at {database}.", Trouble.UNREACHABLE)


def has_been_served(database: Path) -> bool:
    """Whether a bot has ever run on this file. The terminal game makes one too."""
    _require_file(database)
    signs = (
        "SELECT 1 FROM installation WHERE name = 'rankings' UNION ALL SELECT 1 FROM dailies "
        "UNION ALL SELECT 1 FROM games WHERE player <> 0 LIMIT 1"
    )
    with explained(database), closing(sqlite3.connect(database)) as connection:
        _require_ours(connection, database)
        return connection.execute(signs).fetchone() is not None


def _require_ours(connection: sqlite3.Connection, database: Path) -> None:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (VERSIONS,)).fetchone():
        raise StoreError(f"{database} is not a Harp Bot database.")


def _copy_pages(source: Path, copy: Path, progress: OnProgress) -> None:
    with (
        explained(source),
        closing(sqlite3.connect(source, isolation_level=None)) as reader,
        closing(sqlite3.connect(copy)) as writer,
    ):
        # Without an open read, every move that a player makes would start the copy again.
        reader.execute("BEGIN")
        _require_ours(reader, source)
        reader.backup(writer, pages=_PAGES_A_STEP, progress=lambda _, left, all: progress(all - left, all))
        # One file that is whole by itself, and can be read from a read-only disk.
        writer.execute("PRAGMA journal_mode = DELETE")
        # So that a `progress` which raises can end the check too.
        writer.set_progress_handler(lambda: progress(1, 1), _CHECKS_A_STEP)
        _check_pages(writer, source)


def back_up(database: Path, out: Path, progress: OnProgress) -> None:
    """Write a checked copy to the new file `out`, whose folder is made if it is missing."""
    _require_file(database)
    if os.path.exists(out):
        raise StoreError(f"{out} exists already, and a backup never overwrites. Give a new name or a folder.")
    _make_folder(out.parent, database)
    with snapshot(database, out.parent, progress) as copy, explained(out):
        with closing(sqlite3.connect(copy, isolation_level=None)) as writer:
            note = (_SOURCE_NOTE, str(database.resolve()))
            writer.execute("INSERT OR REPLACE INTO installation (name, value) VALUES (?, ?)", note)
        copy.rename(out)


def _make_folder(folder: Path, database: Path) -> None:
    if os.path.isdir(folder):
        return
    if os.path.exists(folder):
        raise StoreError(f"{folder} is a file, and not a folder. Move it away, or name another folder.")
    try:
        folder.mkdir(mode=0o700, parents=True)
        give_to_owner_of(database, folder)
    except OSError as error:
        raise StoreError(f"Cannot make the folder {folder}: {error.strerror}.", Trouble.READ_ONLY) from None


async def restore(
    backup: Path, database: Path, progress: OnProgress, prepare: Callable[[Driver], Awaitable[None]]
) -> Path | None:
    """Put a prepared copy of the backup in place, in its own schema. Returns where the old database is."""
    if backup.resolve() == database.resolve():
        raise StoreError(f"{backup} is the database itself. Name a backup of it.")
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
    try:
        with snapshot(backup, database.parent, progress) as copy:
            restored = await connect(str(copy))
            try:
                await schema_version(restored)  # which refuses a newer one
                await prepare(restored)
            finally:
                await restored.close()
            return _swap_in(copy, database)
    except StoreError as error:
        if error.trouble not in (Trouble.DAMAGED, Trouble.NEWER):
            raise
        cause = "is damaged, or is not a database"
        if error.trouble is Trouble.NEWER:
            cause = "is from a newer version of Harp Bot"
        raise StoreError(f"The backup {backup} {cause}. Nothing was changed.", error.trouble) from error


def _swap_in(copy: Path, database: Path) -> Path | None:
    kept = None
    with explained(database):
        if database.exists():
            _refuse_if_in_use(database)
            give_to_owner_of(database, copy)
            kept = database.replace(_name_for_replaced(database))
        else:
            give_to_owner_of(database.parent, copy)
        # A write-ahead log that stayed behind would be replayed into the restored file.
        for suffix in SIDE_FILES:
            side = Path(f"{database}{suffix}")
            if kept and side.exists():
                side.replace(f"{kept}{suffix}")
            side.unlink(missing_ok=True)
        copy.replace(database)
    return kept


def _name_for_replaced(database: Path) -> Path:
    return database.with_name(f"{database.stem}-replaced-{timestamp()}-{uuid.uuid4().hex[:8]}.db")


def give_to_owner_of(model: Path, path: Path) -> None:
    """What root makes for the bot must belong to the bot's own user, or the bot could not write to it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.chown(path, model.stat().st_uid, model.stat().st_gid)


def _refuse_if_in_use(database: Path) -> None:
    try:
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        # Any other fault is a reason to restore.
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise StoreError(f"{database} is in use. Stop the bot, then restore.", Trouble.LOCKED) from None
