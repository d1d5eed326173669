"""Reads text files however an editor or a shell has saved them."""

import codecs
import sys
from pathlib import Path

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class UnreadableFileError(Exception):
    """The message names the file and the cause."""


def read_text(path: Path | None, max_bytes: int) -> str:
    """The text of a file, or of standard input for None."""
    name = path or "standard input"
    try:
        if path is None:
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with path.open("rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableFileError(f"Cannot read {name}: {error.strerror}.") from None
    if len(data) > max_bytes:
        raise UnreadableFileError(f"Cannot read {name}: it is over the limit of {max_bytes:,} bytes.")
    # DOS tools end a file with Ctrl-Z, and an interrupted write pads it with zeros.
    text = _decode(data).rstrip("\x1a\0")
    if "\0" in text:
        raise UnreadableFileError(f"Cannot read {name}: it is not a text file. Save it as plain UTF-8 text.")
    return text.replace("\ufeff", "")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
