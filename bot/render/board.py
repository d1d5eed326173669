"""The picture of a position."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from bot.present.marks import ColumnMarks, Marks, marks_of
from bot.present.scenes import counted, passes_text
from bot.render import cards, puzzle
from bot.render.canvas import Box, Canvas, text_width
from bot.render.cards import FAN, SPINE, Shown
from bot.render.celebration import celebrate
from bot.render.felt import bare_table, place, went_by
from bot.render.geometry import BAR, NUMBERS, WIDTH, Layout, Placed, Spread, layout_of, size_of, spread
from bot.render.marks import arrow, continued, moved, ring, turned_up
from bot.render.palette import DEFAULT_LOOK, GOLD, PINK, SKY, WHITE, Look, palette_of
from bot.render.places import draw_places, table_of
from engine import Card, Pile, View, get_rules
from engine.game import ColumnView, Scene
from engine.rules.moves import Play
from engine.rules.spec import Gap
from engine.wording import rank_phrase, say

_MOST_PLAYED = ("harp", "big-harp")
_DEAL_STEP = 22
_RESERVE_STEP = 7


def board_png(scene: Scene, look: Look = DEFAULT_LOOK) -> bytes:
    """The board. Every scene of one game has the same size."""
    return draw_board(scene, look).png()


def warm_up(look: Look = DEFAULT_LOOK) -> None:
    """Build the sprites of Harp and Big Harp, so that their first players do not wait for them."""
    palette = palette_of(look)
    for rules in map(get_rules, _MOST_PLAYED):
        layout = layout_of(rules)
        column = size_of(spread(layout, [ColumnView(0, ())] * len(rules.columns))[0].slot)
        bare_table(palette, WIDTH, layout.height, emblem=True)
        for card in set(rules.pack):
            cards.face(card, column, palette.style, Shown.WHOLE)
            cards.face(card, column, palette.style, Shown.STRIP)
            cards.face(card, size_of(layout.stock), palette.style, Shown.WHOLE)


def draw_board(scene: Scene, look: Look) -> Canvas:
    if scene.par is not None and scene.opening:
        return _puzzle(scene, scene.par, scene.opening, look)
    if scene.view.layout:
        return _clearing(scene, look)
    view = scene.view
    changed = marks_of(scene)
    layout = layout_of(scene.view.rules)
    canvas = bare_table(palette_of(look), WIDTH, layout.height, emblem=not view.won)
    _top_bar(canvas, scene, say(view.rules.phrase), counted(scene.moves, "move"), passes_text(view))
    _foundations(canvas, layout, view)
    stock = _cells(canvas, layout, view) if view.cells else _stock(canvas, layout, view)
    waste = _waste(canvas, layout, view, changed)
    if view.won:
        celebrate(canvas, layout.stock.bottom, scene)
        return canvas
    spreads = spread(layout, view.columns)
    reserve = _reserve(canvas, layout, view, spreads[0].slot)
    piles = {Pile.STOCK: stock, Pile.WASTE: waste, Pile.RESERVE: reserve}
    _table(canvas, layout, scene, changed, dict(enumerate(spreads)), piles)
    return canvas


def _clearing(scene: Scene, look: Look) -> Canvas:
    canvas = bare_table(palette_of(look), WIDTH, table_of(scene.view.rules).height)
    _top_bar(
        canvas, scene, say(scene.view.rules.phrase), counted(scene.moves, "move"), passes_text(scene.view)
    )
    celebrate(canvas, BAR, scene) if scene.view.won else draw_places(canvas, scene, marks_of(scene))
    return canvas


def _puzzle(scene: Scene, par: int, opening: View, look: Look) -> Canvas:
    view = scene.view
    layout = puzzle.puzzle_layout(opening)
    canvas = bare_table(palette_of(look), WIDTH, layout.height)
    _top_bar(canvas, scene, say("picture.puzzle", game=view.rules))
    _foundations(canvas, layout, view)
    puzzle.goal(canvas, layout, scene, par)
    if view.won:
        celebrate(canvas, layout.foundations[0].bottom, scene) if scene.moves <= par else puzzle.missed(
            canvas, layout, scene, par
        )
        return canvas
    stock, waste = puzzle.open_stock(canvas, layout, view) if opening.stock or opening.waste else (None, None)
    lanes = puzzle.lanes_of(scene, opening)
    laid = zip(lanes, spread(layout, [view.columns[at] for at in lanes]), strict=True)
    spreads = {at: lane for at, lane in laid if lanes[at]}
    _table(canvas, layout, scene, marks_of(scene), spreads, {Pile.STOCK: stock, Pile.WASTE: waste})
    gaps = sum(not up for _, up in view.columns)
    for slot in (lane.slot for lane in spreads.values() if not lane.up):
        canvas.text(
            say("picture.gaps", n=gaps),
            slot.centre[0],
            slot.bottom + 22,
            18,
            WHITE,
            align=0.5,
            room=slot.width + 8,
        )
    return canvas


def _table(
    canvas: Canvas, layout: Layout, scene: Scene, changed: Marks, spreads: Mapping[int, Spread],
    piles: Mapping[Pile, Box | None],
) -> None:  # fmt: skip
    """The columns, and every mark."""
    view = scene.view
    stock, waste, reserve = map(piles.get, (Pile.STOCK, Pile.WASTE, Pile.RESERVE))
    for at, laid in spreads.items():
        _column(canvas, laid, view.columns[at], view)
        _number(canvas, laid, at + 1, changed.columns[at])
    for at, laid in spreads.items():
        _mark_column(canvas, laid, changed.columns[at])
    for index in changed.foundations:
        moved(canvas, layout.foundations[index])
    for index in changed.cells:
        moved(canvas, layout.cells[index])
    if waste and changed.drawn:
        turned_up(canvas, waste)
    if stock and changed.restocked:
        ring(canvas, stock, GOLD)
    if reserve and changed.reserve_turned:
        turned_up(canvas, reserve)
    if layout.waste and len(changed.drawn) > layout.fan:
        went_by(canvas, list(spreads.values()), changed.drawn[:-1], reserve)
    if hint := scene.hint:
        source = (
            layout.cells[hint.move.place] if hint.move.source is Pile.CELL else piles.get(hint.move.source)
        )
        _hint(canvas, layout, view, hint, spreads, source)


def _top_bar(canvas: Canvas, scene: Scene, name: str, moves: str = "", passes: str = "") -> None:
    view = scene.view
    bar = canvas.palette.theme.bar
    soft = canvas.palette.soft
    base = say("picture.base", rank=rank_phrase(view.base)) if view.rules.wrap else ""
    left = [
        (name, WHITE),
        (say(view.rules.level.phrase), soft),
        (say(scene.tag) if scene.tag else "", GOLD),
        (base, SKY),
    ]
    right = [(moves, WHITE), (passes, soft)]
    words = [text for text, _ in left + right if text]
    fits = (
        cap for cap in (20, 18, 16, 14, 12) if sum(text_width(text, cap) + cap for text in words) < WIDTH - 16
    )
    cap = next(fits, 10)
    for parts, x, side in ((left, 12, 0), (right, WIDTH - 12, 1)):
        for text, ink in parts:
            if text:
                x += (canvas.text(text, x, BAR // 2, cap, ink, bar, side) + cap) * (-1 if side else 1)


def _face(canvas: Canvas, card: Card, box: Box, shown: Shown = Shown.WHOLE) -> None:
    canvas.put(cards.face(card, size_of(box), canvas.palette.style, shown), box.x, box.y)


def _foundations(canvas: Canvas, layout: Layout, view: View) -> None:
    base = say(rank_phrase(view.base)) if view.rules.wrap else ""
    for box, top, suit in zip(layout.foundations, view.foundations, view.rules.foundation_suits, strict=True):
        if top:
            _face(canvas, top, box)
        else:
            canvas.put(place(canvas.palette, size_of(box), suit.name.lower(), base), box.x, box.y)
    if view.rules.whole_runs_home:
        x, y = layout.foundations[0].x - 12, layout.stock.centre[1]
        canvas.text(say("picture.runs"), x, y - 16, 18, WHITE, align=1)
        canvas.text(
            say("picture.of", n=view.home // view.rules.ranks, of=len(view.foundations)),
            x,
            y + 16,
            20,
            GOLD,
            align=1,
        )


def _cells(canvas: Canvas, layout: Layout, view: View) -> Box:
    """Returns the first."""
    for box, card in zip(layout.cells, view.cells, strict=True):
        if card:
            _face(canvas, card, box)
        else:
            canvas.put(place(canvas.palette, size_of(box)), box.x, box.y)
    return layout.cells[0]


def _count(canvas: Canvas, box: Box, count: int) -> None:
    canvas.badge(str(count), box.centre[0], box.bottom - 19, 20, WHITE, canvas.palette.theme.bar)


def _stock(canvas: Canvas, layout: Layout, view: View) -> Box:
    """Returns the card that is drawn next."""
    box = layout.stock
    palette = canvas.palette
    if not view.stock:
        figure, ink = ("redeal", WHITE) if view.can_redeal else ("" if view.won else "cross", None)
        canvas.put(place(palette, size_of(box), figure, "", ink), box.x, box.y)
        return box
    packets = view.deals_left if view.rules.deal_to_columns else 1
    step = min(_DEAL_STEP, (layout.foundations[0].x - box.right - 10) // packets)
    for packet in range(packets):
        box = layout.stock._replace(x=layout.stock.x + packet * step)
        canvas.put(cards.back(size_of(box), palette), box.x, box.y)
    _count(canvas, box, view.stock)
    return box


def _waste(canvas: Canvas, layout: Layout, view: View, changed: Marks) -> Box | None:
    """Returns the playable card."""
    box = layout.waste
    if box is None:
        return None
    if not view.waste:
        canvas.put(place(canvas.palette, size_of(box)), box.x, box.y)
        return None
    *covered, top = view.waste[-min(max(view.rules.draw, len(changed.drawn)), layout.fan) :]
    shown, step = (Shown.FAN, FAN) if len(covered) * FAN <= (layout.fan - 1) * SPINE else (Shown.SPINE, SPINE)
    for card in covered:
        _face(canvas, card, box, shown)
        box = box._replace(x=box.x + step)
    _face(canvas, top, box)
    return box


def _reserve(canvas: Canvas, layout: Layout, view: View, column: Box) -> Box | None:
    """Returns the playable card."""
    palette = canvas.palette
    if layout.reserve is None:
        return None
    box = column._replace(x=layout.reserve.x)
    canvas.text(
        say("picture.reserve"), box.centre[0], box.y - NUMBERS // 2, 18, WHITE, align=0.5, room=box.width + 8
    )
    if view.reserve_top is None:
        canvas.put(place(palette, size_of(box)), box.x, box.y)
        return None
    if covered := view.reserve - 1:
        canvas.put(cards.back_strips(size_of(box), palette, covered, _RESERVE_STEP), box.x, box.y)
        box = box._replace(y=box.y + covered * _RESERVE_STEP)
    _face(canvas, view.reserve_top, box)
    canvas.badge(str(view.reserve), box.centre[0], box.bottom + 26, 20, WHITE, palette.theme.bar)
    return box


def _column(canvas: Canvas, laid: Spread, column: ColumnView, view: View) -> None:
    palette = canvas.palette
    size = size_of(laid.slot)
    style = canvas.palette.style
    if not column.up:
        letter = say(rank_phrase(view.rules.ranks)) if view.rules.gap is Gap.KING else ""
        canvas.put(place(palette, size, "", letter), laid.slot.x, laid.slot.y)
    if count := len(laid.down):
        step = (laid.up[0].box.y - laid.slot.y) // count
        canvas.put(cards.back_strips(size, palette, count, step), laid.slot.x, laid.slot.y)
    below = None
    for card, (box, shown) in zip(column.up, laid.up, strict=True):
        canvas.put(cards.face(card, size, style, shown), box.x, box.y)
        if below and box.y > laid.slot.y:
            canvas.put(cards.lip(size.width, below, style), box.x, box.y)
        below = style.papers[card.suit]
    for (box, _), (following, _) in pairwise(laid.up):
        if following.x != box.x:
            continued(canvas, box)


def _number(canvas: Canvas, laid: Spread, number: int, change: ColumnMarks) -> None:
    """Above each column; a bracket joins the lanes of one that is folded."""
    x, y = (laid.slot.x + laid.end.right) // 2, laid.slot.y - NUMBERS // 2
    folded = laid.end.x != laid.slot.x
    if folded:
        left, right = laid.slot.x + 4, laid.end.right - 4
        for box in (Box(left, y - 1, right - left, 3), Box(left, y, 3, 13), Box(right - 3, y, 3, 13)):
            canvas.fill(box, WHITE)
    if change.left or folded:
        canvas.badge(str(number), x, y - 1, 18, canvas.palette.theme.bar, GOLD if change.left else WHITE)
    else:
        canvas.text(str(number), x, y, 20, WHITE, align=0.5)


def _outlines(tail: Sequence[Placed]) -> list[Box]:
    """The end of a column as one box for each lane that it lies in."""
    lanes = (list(group) for _, group in groupby((placed.box for placed in tail), lambda box: box.x))
    return [boxes[0]._replace(height=boxes[-1].bottom - boxes[0].y) for boxes in lanes]


def _mark_column(canvas: Canvas, laid: Spread, change: ColumnMarks) -> None:
    if change.turned:
        box = laid.up[0].box
        alone = len(laid.up) == 1
        turned_up(canvas, box if alone else box._replace(height=laid.up[1].box.y - box.y), alone)
    for box in _outlines(laid.up[len(laid.up) - change.arrived :]):
        moved(canvas, box)


def _hint(
    canvas: Canvas, layout: Layout, view: View, play: Play, spreads: Mapping[int, Spread], pile: Box | None
) -> None:
    move = play.move
    home = layout.foundations[play.foundation or 0]
    sources = (
        _outlines(spreads[move.place].up[-move.size :]) if move.source is Pile.COLUMN else [pile or home]
    )
    for box in sources:
        ring(canvas, box, PINK)
    source = sources[-1]
    if move.source is Pile.STOCK:
        word = say(view.draw.phrase)
        x = max(source.centre[0], text_width(word, 18) // 2 + 10)
        canvas.badge(
            word, x, source.y + 20 if source.y == layout.stock.y else source.bottom - 20, 18, WHITE, PINK
        )
        return
    target = home if play.cell is None else layout.cells[play.cell]
    target = target if move.column is None else spreads[move.column].end
    ring(canvas, target, PINK)
    start, end = ((box.centre[0], min(box.bottom - 16, layout.height - 8)) for box in (source, target))
    if move.size > 1:  # a run is named by its first card, so the arrow leaves from beside that
        first = sources[0]
        start = min(max(first.x if target.x < first.x else first.right, 12), WIDTH - 12), first.y + 20
    headings = [box for laid in spreads.values() for box in laid.headings]
    top_row = zip(layout.foundations + layout.cells, view.foundations + view.cells, strict=True)
    homes = (box for box, top in top_row if top)
    headings += [box._replace(height=size_of(box).strip) for box in homes]
    arrow(canvas, start, end, headings)
