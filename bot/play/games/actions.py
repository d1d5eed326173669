"""What a player can ask of a game."""

from dataclasses import dataclass
from enum import StrEnum


class Do(StrEnum):
    """These change a game. The values are the actions of button ids."""

    DRAW = "draw"
    DRAW_ON = "draw-on"
    DRAW_REST = "draw-rest"
    FINISH = "finish"
    PLAY_OUT = "play-out"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    GO_BACK = "go-back"
    GIVE_UP = "give-up"
    HINT = "hint"
    FOLLOW = "follow"
    """Make all the moves of the hint."""
    OUTLOOK = "outlook"


class Ask(StrEnum):
    """These leave it as it is."""

    MORE = "more"
    TYPE = "type"
    STOCK = "stock"
    RULES = "rules"
    NEW_GAME = "again"
    EASY_GAME = "easy"
    SHORT_GAME = "short"
    SAME_DEAL = "same"
    SHARE = "share"
    LEADERBOARD = "ranks"
    REVIEW = "review"
    REPLAY = "replay"
    EXPORT = "export"
    ANOTHER = "another"
    SAME_THEME = "alike"
    TODAY = "today"
    DAILY = "todays-game"
    SOLUTION = "solution"
    COACH = "coach"


@dataclass(frozen=True)
class Choose:
    key: str
    """That of a choice, or a move's notation."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class TakeBack:
    steps: int


Control = Do | Ask
Action = Do | Choose | Typed | TakeBack
