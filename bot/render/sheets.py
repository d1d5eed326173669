"""The pictures of the stock, as far as it has been seen, and of a game's rules."""

from bot.present.scenes import passes_text
from bot.present.sheets import DrawnCards, legend, sections
from bot.render import cards
from bot.render.board import draw_board
from bot.render.canvas import Box, Canvas, text_width
from bot.render.cards import Shown, Size
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR, MARGIN, WIDTH, Layout, layout_of, spread
from bot.render.marks import ring, token
from bot.render.palette import CREAM, DEFAULT_LOOK, GOLD, WHITE, Look, palette_of
from engine import DRAW, Pile, Position, Rules, View, shuffle
from engine.family import guide_of, table_of
from engine.rules.position import automatic_moves
from engine.scene import Scene
from engine.wording import say

_CARD = Size(62, 86)
_LEFT = 16
_ROW = 100
_TITLE = 52


def _rows(groups: list[DrawnCards]) -> list[list[DrawnCards]]:
    size = max((len(group.cards) for group in groups), default=1)
    across = max(12 // size, 1)
    return [groups[start : start + across] for start in range(0, len(groups), across)]


def _draw_row(canvas: Canvas, row: list[DrawnCards], y: int, grouped: bool) -> None:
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
    needed = sum(_TITLE + len(_rows(part.groups)) * _ROW + (44 if part.note else 0) for part in parts)
    canvas = bare_table(palette, WIDTH, max(BAR + 12 + needed + (48 if marked else 0), 560))
    canvas.text(say("stock.title"), 12, BAR // 2, 20, WHITE, palette.theme.bar)
    canvas.text(passes_text(table_of(view)), WIDTH - 12, BAR // 2, 20, palette.soft, palette.theme.bar, 1)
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
    lines = legend(rules)
    if not lines:  # its table says the rule, so a move is shown
        position = position.play_all(automatic_moves(position))
        example = position.preview(position.legal_moves()[-1])
        return draw_board(Scene(View.of(position), hint=example), look).png()

    if rules.has(Pile.WASTE) and not position.waste:
        position = position.play(DRAW)
    scene = Scene(View.of(position))
    layout = layout_of(scene.table)
    canvas = draw_board(scene, look)
    canvas = Canvas(canvas.palette, canvas.indices.crop((0, 0, WIDTH, layout.height)))  # without the tray
    bar = canvas.palette.theme.bar
    _name_top_row(canvas, layout, rules)

    height = len(lines) * _LINE + 16
    plate = Box(MARGIN, layout.height - MARGIN - height, WIDTH - MARGIN * 2, height)
    spreads = spread(layout, scene.table.columns)
    under_columns = max(laid.end.bottom for laid in spreads[: len(spreads) // 2 + 1]) + 26
    middle = (spreads[0].slot.x + spreads[-1].slot.right) // 2
    canvas.badge(say("guide.columns"), middle, min(under_columns, plate.y - 22), 18, bar, CREAM)
    panel(canvas, plate)
    for index, (part, rule) in enumerate(lines):
        y = plate.y + 8 + index * _LINE + _LINE // 2
        canvas.text(part, plate.x + 16, y, 20, GOLD, bar, room=200)
        canvas.text(rule, plate.x + 226, y, 20, WHITE, bar, room=plate.width - 236)
    return canvas.png()


def _name_top_row(canvas: Canvas, layout: Layout, rules: Rules) -> None:
    """A label on each pile of the top row, moved to the right where two would overlap."""
    last_of_stock = layout.cells[-1] if layout.cells else layout.stock
    parts = guide_of(rules).legend
    first_parts = [part for part in ("guide.stock", "guide.cells") if part in parts]
    labels = [((layout.stock.x + last_of_stock.right) // 2, say(part)) for part in first_parts[:1]]
    foundations = say("guide.runs" if "guide.runs" in parts else "guide.foundations")
    if layout.waste:
        labels.append((layout.waste.centre[0] + 18 * (rules.draw - 1) + 12, say("guide.waste")))
    labels.append(((layout.foundations[0].x + layout.foundations[-1].right) // 2, foundations))
    taken_to = 0
    for wanted_x, name in labels:
        half = text_width(name, 18) // 2 + 12
        x = max(wanted_x, taken_to + half)
        canvas.badge(name, x, layout.stock.bottom - 19, 18, canvas.palette.theme.bar, CREAM)
        taken_to = x + half
