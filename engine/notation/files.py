"""The records in a file or a pasted text, as people save and paste them."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace

from engine.errors import BadRecordError, EngineError
from engine.family import families
from engine.notation.records import MAX_RECORD_CHARS, Record, moves_from_text, not_json, record_from_json
from engine.wording import Phrase

# Each piece is decoded by itself, so that a fault neither swallows later records nor costs the file's length.
_PIECES = re.compile(r'^(?=\{|[ \t]+\{"format")', re.MULTILINE)
_FENCE = re.compile(r"^[ \t]*(?:```+[\w+#.-]+[ \t]*$|`+)|(?<!`)`++[ \t]*$", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^[ \t]*(?:>[ \t]?)++", re.MULTILINE)
_JSON_LINE = re.compile(r"^[ \t]*+[\[{]", re.MULTILINE)
# The brackets and commas of a JSON list of records only stand between them.
_BETWEEN = re.compile(r"(?:[\s,\]]|\[(?=\s*(?:\{|\Z)))*+")


def read_records(text: str) -> Iterator[Record | BadRecordError]:
    """Each record of a file, or its fault in its place. A JSON list, or one FreeCell board, works too."""
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")
    text = _FENCE.sub("", _QUOTE_MARK.sub("", text))
    try:
        board = _foreign_board(text)
    except EngineError as error:
        yield BadRecordError(error.phrase)
        return
    if board:
        yield board
    elif _JSON_LINE.search(text):
        yield from _json_records(text)
    elif text.strip():
        yield BadRecordError(Phrase("record.unknown-text"))


def _foreign_board(text: str) -> Record | None:
    """The game in a text that is one board in another program's notation, with any moves after it."""
    for family in families():
        if found := family.read_foreign_board(text):
            game, rest = found
            return replace(Record.of(game), moves=moves_from_text(game.position, rest))
    return None


def _json_records(text: str) -> Iterator[Record | BadRecordError]:
    line = 1
    for piece in _PIECES.split(text):
        end = 0
        while (between := _BETWEEN.match(piece, end)) and between.end() < len(piece):
            start = between.end()
            line += piece.count("\n", end, start)
            found, end = _read_at(piece, start, line)
            line += piece.count("\n", start, end)
            yield found
        line += piece.count("\n", end)


def _read_at(piece: str, start: int, line: int) -> tuple[Record | BadRecordError, int]:
    """The record that begins here or its fault, and where to read on."""
    if piece[start] not in "{[":
        # One fault for a whole stretch of other text, and not one for each of its lines.
        next_json = _JSON_LINE.search(piece, _line_end(piece, start))
        fault = Phrase("record.at-line", line=line, cause=Phrase("record.shape"))
        return BadRecordError(fault), next_json.start() if next_json else len(piece)
    try:
        data, end = json.JSONDecoder().raw_decode(piece, start)
    except (ValueError, RecursionError) as error:
        end = _line_end(piece, start)
        has_many_lines = piece[start:end].strip() in ("{", "[")
        return not_json(error, piece, line), len(piece) if has_many_lines else end
    try:
        if end - start > MAX_RECORD_CHARS:
            raise BadRecordError(Phrase("record.too-long-at", line=line, most=MAX_RECORD_CHARS))
        return record_from_json(data), end
    except BadRecordError as error:
        return error, end


def _line_end(piece: str, start: int) -> int:
    return piece.find("\n", start) + 1 or len(piece)
