"""The pictures of the stock, as far as it has been seen, and of a game's rules."""

from bot.present.scenes import passes_text
from bot.present.sheets import Group, legend, sections
from bot.render import cards
from bot.render.board import draw_board
from bot.render.canvas import Box, Canvas, text_width
from bot.render.cards import Shown, Size
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR, MARGIN, WIDTH, layout_of, spread
from bot.render.marks import ring, token
from bot.render.palette import CREAM, DEFAULT_LOOK, GOLD, WHITE, Look, palette_of
from engine import DRAW, Position, Rules, View, shuffle
from engine.game import Scene
from engine.rules.position import automatic_moves
from engine.wording import say

_CARD = Size(62, 86)
_LEFT = 16
_ROW = 100
_TITLE = 52


def _rows(groups: list[Group]) -> list[list[Group]]:
    size = max((len(group.cards) for group in groups), default=1)
    across = max(12 // size, 1)
    return [groups[start : start + across] for start in range(0, len(groups), across)]


def _draw_row(canvas: Canvas, row: list[Group], y: int, grouped: bool) -> None:
    x = _LEFT
    for group in row:
        for card in group.cards:
            canvas.put(cards.face(card, _CARD, canvas.palette.style, Shown.WHOLE), x, y)
            x += _CARD.width + (2 if grouped else 9)
        if group.playable:
            box = Box(x - _CARD.width - 2, y, *_CARD)
            ring(canvas, box, GOLD)
            token(canvas, box._replace(x=box.x + 6), "tick", GOLD)
        x += 27 if grouped else 0


def stock_png(view: View, look: Look = DEFAULT_LOOK) -> bytes:
    parts = sections(view)
    palette = palette_of(look)
    marked = any(group.playable for part in parts for group in part.groups)
    needed = sum(_TITLE + len(_rows(part.groups)) * _ROW + 44 * bool(part.note) for part in parts)
    canvas = bare_table(palette, WIDTH, max(BAR + 12 + needed + 48 * marked, 560))
    canvas.text(say("stock.title"), 12, BAR // 2, 20, WHITE, palette.theme.bar)
    canvas.text(passes_text(view), WIDTH - 12, BAR // 2, 20, palette.soft, palette.theme.bar, 1)
    y = BAR + 6
    for title, groups, note in parts:
        canvas.text(title, _LEFT, y + _TITLE // 2, 22, WHITE)
        y += _TITLE
        for row in _rows(groups):
            _draw_row(canvas, row, y, any(len(group.cards) > 1 for group in groups))
            y += _ROW
        if note:
            canvas.text(note, _LEFT, y + 16, 20, palette.soft)
            y += 44
    if marked:
        canvas.text(say("stock.ticked"), _LEFT, y + 22, 20, GOLD, room=WIDTH - 2 * _LEFT)
    return canvas.png()


_LINE = 40


def rules_png(rules: Rules, look: Look = DEFAULT_LOOK) -> bytes:
    """An opening, with its parts named and their rules below."""
    position = Position.deal(rules, shuffle(rules, 1))
    if rules.places:  # its table says the rule, so a move is shown
        position = position.play_all(automatic_moves(position))
        return draw_board(
            Scene(View.of(position), hint=position.preview(position.legal_moves()[-1])), look
        ).png()
    if position.stock and not position.waste and not rules.deal_to_columns:
        position = position.play(DRAW)
    view = View.of(position)
    layout = layout_of(rules)
    canvas = draw_board(Scene(view), look)
    bar = canvas.palette.theme.bar
    lines = legend(rules)
    spreads = spread(layout, view.columns)
    tall = len(lines) * _LINE + 16
    plate = Box(MARGIN, layout.height - MARGIN - tall, WIDTH - MARGIN * 2, tall)
    free = 0
    names = {lines[0][0]: (layout.stock.x + (layout.cells or [layout.stock])[-1].right) // 2}
    if layout.waste:
        names[say("guide.waste")] = layout.waste.centre[0] + 18 * (rules.draw - 1) + 12
    names[lines[1][0]] = (layout.foundations[0].x + layout.foundations[-1].right) // 2
    for name, x in sorted(names.items(), key=lambda named: named[1]):
        half = text_width(name, 18) // 2 + 12
        free = max(x, free + half) + half
        canvas.badge(name, free - half, layout.stock.bottom - 19, 18, bar, CREAM)
    under = max(laid.end.bottom for laid in spreads[: len(spreads) // 2 + 1]) + 26
    middle = (spreads[0].slot.x + spreads[-1].slot.right) // 2
    canvas.badge(say("guide.columns"), middle, min(under, plate.y - 22), 18, bar, CREAM)
    panel(canvas, plate)
    for index, (part, rule) in enumerate(lines):
        y = plate.y + 8 + index * _LINE + _LINE // 2
        canvas.text(part, plate.x + 16, y, 20, GOLD, bar, room=200)
        canvas.text(rule, plate.x + 226, y, 20, WHITE, bar, room=plate.width - 236)
    return canvas.png()
