"""Harp, Big Harp and their relatives as a typed library. `__all__` is the public interface."""

from engine.cards import Card, Suit
from engine.deals import Deal, shuffle
from engine.describe import describe
from engine.errors import (
    AmbiguousMoveError,
    BadRecordError,
    EngineError,
    IllegalMoveError,
    MalformedMoveError,
    UnknownGameError,
)
from engine.game import Game
from engine.games import GAMES, find_game, get_rules
from engine.hints import Hint, hint_for
from engine.moves import DRAW, Move, Pile
from engine.position import Position
from engine.records import Record, read_records
from engine.rules import Level, Rules
from engine.typed import read_moves
from engine.view import View

__all__ = [
    "DRAW",
    "GAMES",
    "AmbiguousMoveError",
    "BadRecordError",
    "Card",
    "Deal",
    "EngineError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Level",
    "MalformedMoveError",
    "Move",
    "Pile",
    "Position",
    "Record",
    "Rules",
    "Suit",
    "UnknownGameError",
    "View",
    "describe",
    "find_game",
    "get_rules",
    "hint_for",
    "read_moves",
    "read_records",
    "shuffle",
]
