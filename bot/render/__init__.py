"""A position as a picture or as text. It is given only `engine.View`, so it cannot show a hidden card.

Every function may be called from any thread.
"""

from bot.render.board import board_png, warm_up
from bot.render.charts import calendar_png, progress_png
from bot.render.guide import rules_png, rules_text
from bot.render.look import DECKS, THEMES, Look
from bot.render.replay import replay_gif
from bot.render.scene import Scene
from bot.render.stock import stock_png, stock_text
from bot.render.terminal import board_terminal
from bot.render.words import alt_text, board_text

__all__ = [
    "DECKS",
    "THEMES",
    "Look",
    "Scene",
    "alt_text",
    "board_png",
    "board_terminal",
    "board_text",
    "calendar_png",
    "progress_png",
    "replay_gif",
    "rules_png",
    "rules_text",
    "stock_png",
    "stock_text",
    "warm_up",
]
