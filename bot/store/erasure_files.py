"""The marks of /forget in files beside the database and beside its backups, which are never rewritten."""

import os
import re
from collections.abc import Iterable, Set
from pathlib import Path

from bot.store import installation
from bot.store.driver import Queries
from bot.store.marks import Erasure
from bot.store.sqlite import peek

SUFFIX = ".erasures"

# Each ends in a full stop, so that one which a crash cut short is not read.
_LINE = re.compile(r"(\w{64}) (\d{1,18})\.")
_FOLDER_NOTE = "backups in "


def read(file: Path) -> set[Erasure]:
    """The marks in a file. One that is missing or cannot be read has none."""
    try:
        text = file.read_text("ascii", "replace")
    except OSError:
        return set()
    return {Erasure(mark, int(erased_at)) for mark, erased_at in _LINE.findall(text)}


def append(file: Path, erasures: Set[Erasure]) -> None:
    """Add the marks that the file lacks. Raises OSError."""
    missing = sorted(erasures - read(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o600)
    with file.open("a", encoding="ascii") as marks:
        marks.writelines(f"\n{erasure.hash} {erasure.erased_at}." for erasure in missing)
        marks.flush()
        os.fsync(marks.fileno())


async def note_backup_folder(db: Queries, folder: Path) -> None:
    """From now on each new mark is written to this folder too."""
    await installation.note(db, f"{_FOLDER_NOTE}{folder.resolve()}", "")


async def backup_folders(db: Queries) -> list[Path]:
    """The folders that backups have been made in, as far as they still exist."""
    names = await installation.notes_beginning(db, _FOLDER_NOTE)
    folders = (Path(name.removeprefix(_FOLDER_NOTE)) for name in names)
    return [folder for folder in folders if os.path.isdir(folder)]


def erasures_in(folder: Path) -> set[Erasure]:
    """All marks in a folder: in files of marks, and in databases."""
    found = erasures_in_databases(folder.glob("*.db"))
    for file in folder.glob(f"*{SUFFIX}"):
        found |= read(file)
    return found


def erasures_in_databases(databases: Iterable[Path]) -> set[Erasure]:
    """As far as these SQLite files can be read. They may be damaged, older, or somebody else's."""
    rows = (row for path in databases for row in peek(path, "SELECT hash, erased_at FROM erasures"))
    return set(map(Erasure._make, rows))
