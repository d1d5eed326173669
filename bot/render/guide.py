"""A game's rules as a labelled picture."""

from bot.present.guide import legend
from bot.render.board import draw_board
from bot.render.canvas import Box, text_width
from bot.render.geometry import MARGIN, WIDTH, layout_of, spread
from bot.render.look import DEFAULT_LOOK, Look
from bot.render.palette import CREAM, GOLD, WHITE
from bot.render.tray import panel
from engine import DRAW, Position, Rules, View, shuffle
from engine.game import Scene
from engine.wording import say

_LINE = 40


def rules_png(rules: Rules, look: Look = DEFAULT_LOOK) -> bytes:
    """An opening, with its parts named and their rules below."""
    position = Position.deal(rules, shuffle(rules, 1))
    if position.stock and not position.waste and not rules.deal_to_columns:
        position = position.play(DRAW)
    view, layout = View.of(position), layout_of(rules)
    canvas = draw_board(Scene(view), look)
    bar = canvas.palette.theme.bar

    def label(text: str, x: int, y: int) -> None:
        canvas.badge(text, max(x, text_width(text, 18) // 2 + 10), y, 18, bar, CREAM)

    lines, spreads = legend(rules), spread(layout, view.columns)
    label(
        lines[0][0],
        (layout.stock.x + (layout.cells or [layout.stock])[-1].right) // 2,
        layout.stock.bottom - 19,
    )
    if layout.waste:
        label(
            say("guide.waste"), layout.waste.centre[0] + 18 * (rules.draw - 1) + 12, layout.stock.bottom - 19
        )
    label(
        lines[1][0], (layout.foundations[0].x + layout.foundations[-1].right) // 2, layout.stock.bottom - 19
    )
    label(
        say("guide.columns"),
        (spreads[0].slot.x + spreads[-1].slot.right) // 2,
        max(laid.end.bottom for laid in spreads[: len(spreads) // 2 + 1]) + 26,
    )
    tall = len(lines) * _LINE + 16
    plate = Box(MARGIN, layout.height - MARGIN - tall, WIDTH - MARGIN * 2, tall)
    panel(canvas, plate)
    for index, (part, rule) in enumerate(lines):
        y = plate.y + 8 + index * _LINE + _LINE // 2
        canvas.text(part, plate.x + 16, y, 20, GOLD, bar)
        canvas.text(rule, plate.x + 226, y, 20, WHITE, bar)
    return canvas.png()
