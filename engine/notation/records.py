"""The game record: one JSON object that holds a start and its moves."""

import difflib
import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from engine.errors import BadRecordError, EngineError, quoted
from engine.family import family_of
from engine.game import MAX_MOVES, Game
from engine.notation.boards import is_board, read_board
from engine.notation.standard import play_standard, standard_words, stray_word
from engine.rules.cards import Cards, format_cards, parse_cards
from engine.rules.games import get_rules
from engine.rules.moves import Move, Moves, Pile, format_moves
from engine.rules.position import Position
from engine.rules.spec import Level, Rules
from engine.wording import Phrase


def with_keys(data: Mapping[str, object], ours: Collection[str]) -> dict[str, object]:
    """Our keys, in any letter case. Another is ignored, unless it looks like a slip for one of them."""
    found: dict[str, object] = {}
    for key, value in data.items():
        if (name := key.strip().lower()) in ours and found.setdefault(name, value) is not value:
            raise BadRecordError(Phrase("record.key-twice", name=name))
    for key in data:
        name = key.strip().lower()
        for meant in difflib.get_close_matches(name, ours, cutoff=0.7) if name not in ours else ():
            if meant not in found or sorted(meant) == sorted(name):
                raise BadRecordError(Phrase("record.near-key", text=quoted(key), name=meant))
    return found


def text_of(data: Mapping[str, object], key: str, default: str | None = None) -> str:
    value = default if data.get(key) is None else data[key]
    if value is None:
        raise BadRecordError(Phrase("record.no-key", name=key))
    return as_text(value, key)


def as_text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise BadRecordError(Phrase("record.not-text", name=key, text=quoted(json.dumps(value))))
    if has_stray_bytes(value):
        raise BadRecordError(Phrase("record.not-utf", name=key))
    return value


def has_stray_bytes(text: str) -> bool:
    """Whether decoding with `surrogateescape` met bytes that are not UTF."""
    return re.search("[\udc80-\udcff]", text) is not None


def count_of(data: Mapping[str, object], key: str) -> int | None:
    value = data.get(key)
    if value is None:
        return None
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or value % 1
        or not 0 <= value <= MAX_COUNT
    ):
        raise BadRecordError(
            Phrase("record.not-count", name=key, most=MAX_COUNT, text=quoted(json.dumps(value)))
        )
    return int(value)


MAX_RECORD_CHARS = 1_000_000
MAX_COUNT = 999_999_999


@dataclass(frozen=True)
class Record:
    rules: Rules
    deck: Cards
    """Empty in format 2, which has a `start` in its place."""
    moves: Moves = ()
    start: Position | None = None
    par: int | None = None
    """Set in a puzzle, whose stock is shown."""

    @classmethod
    def of(cls, game: Game) -> "Record":
        return cls(game.rules, game.deck, game.moves, None if game.deck else game.opening.position)

    @classmethod
    def parse(cls, text: str) -> "Record":
        """Read one record. Its moves are checked against the rules by `replay`."""
        if len(text) > MAX_RECORD_CHARS:
            raise BadRecordError(Phrase("record.too-long", most=MAX_RECORD_CHARS))
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise _not_json(error, text, 1) from None
        return _record(data)

    def to_json(self, **extra: object) -> str:
        """One line, with any further keys after the record's own."""
        own: dict[str, object] = {
            "format": 2 if self.start else 1,
            "game": self.rules.id,
            "level": self.rules.level.value,
        }
        own |= {"start": write_start(self.start)} if self.start else {"deck": format_cards(self.deck)}
        own |= {} if self.par is None else {"par": self.par}
        return json.dumps({**own, "moves": format_moves(self.moves), **extra})

    @property
    def opening(self) -> Game:
        if self.start:
            return Game.at(self.start, stock_seen=self.par is not None)
        return Game.start(self.rules, self.deck)

    def replay(self) -> Game:
        """The game after every move, one step each. Raises BadRecordError at an illegal one."""
        game = self.opening
        for number, move in enumerate(self.moves, 1):
            try:
                game = game.play((move,))
            except EngineError as error:
                raise BadRecordError(
                    Phrase("record.illegal", number=number, move=str(move), cause=error.phrase)
                ) from None
        return game


def _record(data: object) -> Record:
    if not isinstance(data, dict):
        raise BadRecordError(Phrase("record.shape"))
    second = any(key.strip().lower() == "format" and value in (2, "2") for key, value in data.items())
    data = with_keys(data, ("format", "game", "level", "moves", *(("start", "par") if second else ("deck",))))
    if "format" not in data:
        raise BadRecordError(Phrase("record.no-key", name="format"))
    if isinstance(data["format"], bool) or data["format"] not in (1, 2, "1", "2"):
        raise BadRecordError(Phrase("record.format", text=json.dumps(data["format"])[:30]))
    try:
        game = text_of(data, "game")
        level = text_of(data, "level", Level.NORMAL)
        rules = get_rules(game.strip().lower(), level.strip().lower())
        if not second:
            deck = parse_cards(text_of(data, "deck"))
            return Record(rules, deck, _moves(Position.deal(rules, deck), text_of(data, "moves", "")))
        start = read_start(rules, data.get("start"))
        par = count_of(data, "par")
    except EngineError as error:
        raise BadRecordError(error.phrase) from None
    is_puzzle = start.redeals_left == 0 and not start.face_down
    return Record(rules, (), _moves(start, text_of(data, "moves", "")), start, par if is_puzzle else None)


def read_start(rules: Rules, start: object) -> Position:
    return family_of(rules).read_start(rules, start if isinstance(start, dict) else {})


def write_start(position: Position) -> dict[str, object]:
    start = family_of(position.rules).write_start(position)
    start |= {
        name: format_cards(cards)
        for name in ("stock", "waste", "reserve")
        if (cards := getattr(position, name))
    }
    if position.redeals_left is not None and position.rules.has(Pile.STOCK):
        start["redeals_left"] = position.redeals_left
    return start


def _board_record(text: str) -> Record:
    if len(text) > MAX_RECORD_CHARS:
        raise BadRecordError(Phrase("record.too-long", most=MAX_RECORD_CHARS))
    start, moves = read_board(text)
    if tuple(len(up) for _, up in start.columns) == start.rules.columns:
        return Record(
            start.rules, tuple(card for _, up in start.columns for card in up), _moves(start, moves)
        )
    return Record(start.rules, (), _moves(start, moves), start)


def _moves(start: Position, text: str) -> Moves:
    words = text.lower().replace(",", " ").split()
    if len(words) > MAX_MOVES:
        raise BadRecordError(Phrase("record.too-many-moves", most=MAX_MOVES, n=len(words)))
    if standard := standard_words(start, text):
        game, error, _ = play_standard(Game.at(start), standard)
        if error:
            raise BadRecordError(error.phrase)
        return game.moves
    if start.cells and (stray := stray_word(text)):
        raise BadRecordError(stray)
    moves = []
    for number, word in enumerate(words, 1):
        try:
            moves.append(Move.parse(word))
        except EngineError as fault:
            raise BadRecordError(Phrase("record.bad-move", number=number, cause=fault.phrase)) from None
    return tuple(moves)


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
    if is_board(text):
        try:
            yield _board_record(text)
        except EngineError as error:
            yield BadRecordError(error.phrase)
        return
    if text.strip() and not _JSON_LINE.search(text):
        yield BadRecordError(Phrase("record.unknown-text"))
        return
    line = 1
    for piece in _PIECES.split(text):
        at = 0
        while (between := _BETWEEN.match(piece, at)) and (start := between.end()) < len(piece):
            line += piece.count("\n", at, start)
            found, at = _read_at(piece, start, line)
            line += piece.count("\n", start, at)
            yield found
        line += piece.count("\n", at)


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
        return _not_json(error, piece, line), len(piece) if has_many_lines else end
    try:
        if end - start > MAX_RECORD_CHARS:
            raise BadRecordError(Phrase("record.too-long-at", line=line, most=MAX_RECORD_CHARS))
        return _record(data), end
    except BadRecordError as error:
        return error, end


def _not_json(error: Exception, text: str, line: int) -> BadRecordError:
    """It quotes where the JSON goes wrong. The decoder's own message would be English in every language."""
    if not isinstance(error, json.JSONDecodeError):
        cause = Phrase("record.too-deep")
    elif rest := text[error.pos : error.pos + 40].strip():
        cause = Phrase("record.goes-wrong", text=quoted(rest.partition("\n")[0]))
    else:
        cause = Phrase("record.cut-short")
    return BadRecordError(Phrase("record.broken", line=line, cause=cause))


def _line_end(piece: str, start: int) -> int:
    return piece.find("\n", start) + 1 or len(piece)


def redeals_of(rules: Rules, start: Mapping[str, object]) -> int | None:
    left = count_of(start, "redeals_left")
    if left is not None and rules.redeals is not None and left > rules.redeals:
        raise BadRecordError(Phrase("position.redeals", game=rules, n=rules.redeals))
    return rules.redeals if left is None else left
