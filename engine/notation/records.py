"""The game record: one JSON object that holds a start and its moves."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.errors import BadRecordError, EngineError, quoted
from engine.family import family_of
from engine.game import MAX_MOVES, Game
from engine.games import get_rules, spelling_of
from engine.notation.fields import count_of, text_of, with_keys
from engine.rules.cards import Cards, format_cards, parse_cards
from engine.rules.moves import Move, Moves, Pile, format_moves
from engine.rules.position import Position
from engine.rules.spec import Level, Rules
from engine.wording import Phrase

MAX_RECORD_CHARS = 1_000_000


@dataclass(frozen=True)
class Record:
    rules: Rules
    deck: Cards
    """Empty in format 2, which has a `start` in its place."""
    moves: Moves = ()
    start: Position[Any] | None = None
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
            raise not_json(error, text, 1) from None
        return record_from_json(data)

    def to_json(self, **extra: object) -> str:
        """One line, with any further keys after the record's own. Rules that have no spelling are refused."""
        data: dict[str, object] = {
            "format": 2 if self.start else 1,
            "game": spelling_of(self.rules),
            "level": self.rules.level.value,
        }
        if self.start:
            data["start"] = write_start(self.start)
        else:
            data["deck"] = format_cards(self.deck)
        if self.par is not None:
            data["par"] = self.par
        return json.dumps({**data, "moves": format_moves(self.moves), **extra})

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


def record_from_json(data: object) -> Record:
    """The record in a decoded JSON value. Raises BadRecordError."""
    if not isinstance(data, dict):
        raise BadRecordError(Phrase("record.shape"))
    has_start = any(key.strip().lower() == "format" and value in (2, "2") for key, value in data.items())
    own_keys = ("start", "par") if has_start else ("deck",)
    data = with_keys(data, ("format", "game", "level", "moves", *own_keys))
    if "format" not in data:
        raise BadRecordError(Phrase("record.no-key", name="format"))
    if isinstance(data["format"], bool) or data["format"] not in (1, 2, "1", "2"):
        raise BadRecordError(Phrase("record.format", text=json.dumps(data["format"])[:30]))
    try:
        game = text_of(data, "game")
        level = text_of(data, "level", Level.NORMAL)
        rules = get_rules(game.strip().lower(), level.strip().lower())
        return _from_start(rules, data) if has_start else _from_deck(rules, data)
    except EngineError as error:
        raise BadRecordError(error.phrase) from None


def _from_deck(rules: Rules, data: Mapping[str, object]) -> Record:
    deck = parse_cards(text_of(data, "deck"))
    return Record(rules, deck, moves_from_text(Position.deal(rules, deck), text_of(data, "moves", "")))


def _from_start(rules: Rules, data: Mapping[str, object]) -> Record:
    start = read_start(rules, data.get("start"))
    par = count_of(data, "par")
    is_puzzle = start.redeals_left == 0 and not start.face_down
    moves = moves_from_text(start, text_of(data, "moves", ""))
    return Record(rules, (), moves, start, par if is_puzzle else None)


def read_start(rules: Rules, start: object) -> Position:
    """The position in the `start` of a format 2 record."""
    return family_of(rules).read_start(rules, start if isinstance(start, dict) else {})


def write_start(position: Position) -> dict[str, object]:
    """A position as the `start` of a format 2 record."""
    start = family_of(position.rules).write_start(position)
    for name, cards in (("stock", position.stock), ("waste", position.waste), ("reserve", position.reserve)):
        if cards:
            start[name] = format_cards(cards)
    if position.redeals_left is not None and position.rules.has(Pile.STOCK):
        start["redeals_left"] = position.redeals_left
    return start


def not_json(error: Exception, text: str, line: int) -> BadRecordError:
    """The error for a text that does not decode. It quotes the text where it goes wrong.

    The decoder's own message would be English in every language.
    """
    if not isinstance(error, json.JSONDecodeError):
        cause = Phrase("record.too-deep")
    elif rest := text[error.pos : error.pos + 40].strip():
        cause = Phrase("record.goes-wrong", text=quoted(rest.partition("\n")[0]))
    else:
        cause = Phrase("record.cut-short")
    return BadRecordError(Phrase("record.broken", line=line, cause=cause))


def moves_from_text(start: Position, text: str) -> Moves:
    """A record's moves, in our notation or in that of other programs. They are not checked."""
    words = text.lower().replace(",", " ").split()
    if len(words) > MAX_MOVES:
        raise BadRecordError(Phrase("record.too-many-moves", most=MAX_MOVES, n=len(words)))
    foreign_moves = family_of(start.rules).read_foreign_moves(start, text)
    if foreign_moves is not None:
        return foreign_moves
    moves = []
    for number, word in enumerate(words, 1):
        try:
            moves.append(Move.parse(word))
        except EngineError as fault:
            raise BadRecordError(Phrase("record.bad-move", number=number, cause=fault.phrase)) from None
    return tuple(moves)
