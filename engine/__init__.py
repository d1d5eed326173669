"""Harp, Big Harp and their relatives as a typed library. `__all__` is the public interface."""

from engine.building.family import Building
from engine.building.rules import BuildingRules
from engine.clearing.family import Clearing
from engine.clearing.rules import ClearingRules
from engine.errors import (
    AmbiguousMoveError,
    BadRecordError,
    EngineError,
    IllegalMoveError,
    MalformedMoveError,
    UnknownGameError,
)
from engine.game import Game
from engine.games import GAMES, find_game, get_rules, spelling_of
from engine.hints import Hint, hint_for
from engine.notation.captions import describe
from engine.notation.files import read_records
from engine.notation.records import Record
from engine.notation.typed import read_moves
from engine.rules.cards import Card, Suit
from engine.rules.moves import DRAW, Move, Pile
from engine.rules.position import FAMILIES, Position
from engine.rules.shuffles import Deal, shuffle
from engine.rules.spec import Level, Rules
from engine.view import View

__all__ = [
    "DRAW",
    "GAMES",
    "AmbiguousMoveError",
    "BadRecordError",
    "BuildingRules",
    "Card",
    "ClearingRules",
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
    "spelling_of",
]

FAMILIES[BuildingRules] = Building()
FAMILIES[ClearingRules] = Clearing()
