"""A scene as a picture. It knows no rule and no hidden card, and is safe in any thread."""

from bot.render.board import board_png, warm_up
from bot.render.charts import chance_png, progress_png
from bot.render.leaderboard import spread_png
from bot.render.palette import CARD_STYLES, THEMES, Look
from bot.render.pen import label_width
from bot.render.replay import replay_gif, scenes_of
from bot.render.sheets import rules_png, stock_png
from bot.render.statistics import calendar_png

__all__ = [
    "CARD_STYLES",
    "THEMES",
    "Look",
    "board_png",
    "calendar_png",
    "chance_png",
    "label_width",
    "progress_png",
    "replay_gif",
    "rules_png",
    "scenes_of",
    "spread_png",
    "stock_png",
    "warm_up",
]
