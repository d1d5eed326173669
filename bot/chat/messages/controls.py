"""The buttons that are not a move of cards."""

from datetime import date

import discord

from bot.chat.messages import ids
from bot.chat.messages.pages import BLUE, GREEN, GREY, Button
from bot.play.contests.series import Series
from bot.play.games.actions import Ask, Control, Do
from bot.play.games.snapshot import Snapshot
from bot.present.labels import control_label, voice_of
from engine import DRAW, GAMES, Level
from engine.rules.games import DEFAULT_GAME
from engine.wording import say


def board_id(board: Snapshot, action: str, *args: object) -> str:
    return ids.encode(action, board.game.id, board.game.revision, *args)


_STYLES: dict[Control, discord.ButtonStyle] = {
    Do.DRAW: BLUE,
    Do.DRAW_ON: BLUE,
    Do.FINISH: GREEN,
    Do.GO_BACK: BLUE,
    Ask.NEW_GAME: GREEN,
    Ask.EASY_GAME: GREEN,
    Ask.SHARE: BLUE,
    Ask.TODAY: BLUE,
    Ask.ANOTHER: GREEN,
}


def control(board: Snapshot, action: Control) -> Button:
    rules = board.game.rules
    if action is Do.DRAW:
        target = board_id(board, "move", DRAW)
    elif action is Ask.TODAY:
        target = ids.encode("puzzle", "")
    elif action is Ask.RULES:
        target = ids.encode("rules", rules.id, rules.level)
    elif action is Ask.EASY_GAME:
        target = ids.encode("new", rules.id, Level.EASY)
    elif action in (Do.RESTART, Do.GIVE_UP) and board.open and not board.telling.missed:
        target = board_id(board, f"ask-{action}")
    else:
        target = board_id(board, action)
    # Beside a press that is marked, no other draws the eye.
    outdone = (board.hinted or board.no_draw) and action in (Do.DRAW, Do.DRAW_ON)
    style = GREEN if action is board.hinted else GREY if outdone else _STYLES.get(action, GREY)
    return Button(voice_of(board)(control_label(board, action)), target, style, action in board.allowed)


def controls(board: Snapshot, *actions: Control) -> list[Button]:
    """Those of these that are allowed."""
    return [control(board, action) for action in actions if action in board.allowed]


def play_button(game: str = DEFAULT_GAME, level: str = Level.NORMAL, label: str = "button.play") -> Button:
    return Button(say(label, game=GAMES[game]), ids.encode("new", game, level), GREEN)


def daily_button(label: str, series: Series, day: date | str) -> Button:
    return Button(say(label, series=series), ids.encode("daily", series.key, day), GREEN)


def puzzle_button() -> Button:
    """As /puzzle."""
    return Button(say("button.today"), ids.encode("puzzle", ""), GREEN)
