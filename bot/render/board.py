"""The picture of a scene. It draws whichever piles the scene's table has."""

from collections.abc import Mapping

from bot.present.marks import Marks, marks_of
from bot.render import cards, puzzle, tray
from bot.render.bar import draw_bar
from bot.render.canvas import Box, Canvas, text_width
from bot.render.cards import Shown
from bot.render.celebration import celebrate
from bot.render.columns import draw_column, draw_number, mark_column, outlines
from bot.render.felt import bare_table, went_by
from bot.render.geometry import BAR, WIDTH, Layout, Spread, layout_of, size_of, spread
from bot.render.marks import arrow, moved, ring, turned_up
from bot.render.palette import DEFAULT_LOOK, GOLD, PINK, WHITE, Look, palette_of
from bot.render.piles import draw_cells, draw_foundations, draw_reserve, draw_stock, draw_waste
from bot.render.places import draw_places, places_layout
from engine import Game, Pile, View
from engine.family import table_of
from engine.rules.cards import Cards
from engine.rules.moves import Play
from engine.scene import Scene
from engine.table import Table
from engine.wording import say

_MOST_PLAYED = ("harp", "big-harp")

Tops = Mapping[Pile, Box | None]
"""Where the top card of the stock, the waste and the reserve lies."""


def board_png(scene: Scene, look: Look = DEFAULT_LOOK) -> bytes:
    """The board. Every scene of one game has the same size."""
    return draw_board(scene, look).png()


def warm_up(look: Look = DEFAULT_LOOK) -> None:
    """Build the sprites of Harp and Big Harp, so that their first players do not wait for them."""
    palette = palette_of(look)
    for game in _MOST_PLAYED:
        view = Game.new(game, number=1).view
        layout = layout_of(table_of(view))
        coming = table_of(view).coming
        column = size_of(spread(layout, view.columns)[0].slot)
        bare_table(palette, WIDTH, layout.height + tray.room_for(coming), emblem_foot=layout.height)
        for card in set(view.rules.pack):
            cards.face(card, column, palette.style, Shown.WHOLE)
            cards.face(card, column, palette.style, Shown.STRIP)
            cards.face(card, size_of(layout.stock), palette.style, Shown.WHOLE)
        tray.warm_up(palette, set(view.rules.pack))


def draw_board(scene: Scene, look: Look) -> Canvas:
    if scene.par is not None and scene.opening:
        return _puzzle(scene, scene.par, scene.opening, look)
    if scene.table.places:
        return _with_places(scene, look)
    return _with_columns(scene, look)


def _with_places(scene: Scene, look: Look) -> Canvas:
    canvas = bare_table(palette_of(look), WIDTH, places_layout(scene.table).height)
    draw_bar(canvas, scene)
    if scene.view.won:
        celebrate(canvas, BAR, scene)
    else:
        draw_places(canvas, scene, marks_of(scene))
    return canvas


def _with_columns(scene: Scene, look: Look) -> Canvas:
    table = scene.table
    won = scene.view.won
    changed = marks_of(scene)
    layout = layout_of(table)
    height = layout.height + tray.room_for(table.coming)
    canvas = bare_table(palette_of(look), WIDTH, height, emblem_foot=0 if won else layout.height)
    layout = layout._replace(height=height - tray.height_of(table.coming))
    draw_bar(canvas, scene)
    draw_foundations(canvas, layout, table)
    draw_cells(canvas, layout, table)
    tops: dict[Pile, Box | None] = {}
    if table.stock:
        tops[Pile.STOCK] = draw_stock(canvas, layout, table.stock, won=won)
    if table.waste and layout.waste:
        tops[Pile.WASTE] = draw_waste(
            canvas, layout.waste, layout.fan, table.waste, len(_gone_by(table, changed))
        )
    if won:
        celebrate(canvas, layout.stock.bottom, scene)
        return canvas

    spreads = spread(layout, table.columns)
    if table.reserve and layout.reserve:
        tops[Pile.RESERVE] = draw_reserve(canvas, spreads[0].slot._replace(x=layout.reserve.x), table.reserve)
    _columns_and_marks(canvas, layout, scene, changed, dict(enumerate(spreads)), tops)
    if table.coming:
        tray.draw_tray(canvas, table.coming)
    return canvas


def _puzzle(scene: Scene, par: int, opening: View, look: Look) -> Canvas:
    view = scene.view
    layout = puzzle.puzzle_layout(opening)
    canvas = bare_table(palette_of(look), WIDTH, layout.height)
    draw_bar(canvas, scene)
    draw_foundations(canvas, layout, scene.table)
    puzzle.goal(canvas, layout, scene, par)
    if view.won:
        if scene.moves <= par:
            celebrate(canvas, layout.foundations[0].bottom, scene)
        else:
            puzzle.missed(canvas, layout, scene, par)
        return canvas

    tops: dict[Pile, Box | None] = {}
    if opening.stock or opening.waste:
        tops[Pile.STOCK], tops[Pile.WASTE] = puzzle.open_stock(canvas, layout, view)
    is_drawn = puzzle.lanes_of(scene, opening)
    laid = spread(layout, [view.columns[index] for index in is_drawn])
    spreads = {index: lane for index, lane in zip(is_drawn, laid, strict=True) if is_drawn[index]}
    _columns_and_marks(canvas, layout, scene, marks_of(scene), spreads, tops)
    for lane in spreads.values():
        if not lane.up:
            puzzle.count_gaps(canvas, lane.slot, view)
    return canvas


def _columns_and_marks(
    canvas: Canvas, layout: Layout, scene: Scene, changed: Marks, spreads: Mapping[int, Spread], tops: Tops
) -> None:
    """`spreads` are by the index of their column."""
    for index, laid in spreads.items():
        draw_column(canvas, laid, scene.table.columns[index], scene.table.gap_rank)
        draw_number(canvas, laid, index + 1, changed.columns[index])
    for index, laid in spreads.items():
        mark_column(canvas, laid, changed.columns[index])
    for index in changed.foundations:
        moved(canvas, layout.foundations[index])
    for index in changed.cells:
        moved(canvas, layout.cells[index])
    if changed.drawn and (waste := tops.get(Pile.WASTE)):
        turned_up(canvas, waste)
    if changed.restocked and (stock := tops.get(Pile.STOCK)):
        ring(canvas, stock, GOLD)
    if changed.reserve_turned and (reserve := tops.get(Pile.RESERVE)):
        turned_up(canvas, reserve)
    gone_by = _gone_by(scene.table, changed)
    if layout.waste and len(gone_by) > layout.fan:
        went_by(canvas, layout.height, list(spreads.values()), gone_by[:-1], tops.get(Pile.RESERVE))
    if scene.hint:
        _hint(canvas, layout, scene, scene.hint, spreads, tops)


def _gone_by(table: Table, changed: Marks) -> Cards:
    """The cards that the last step drew, unless the tray shows them for the next pass."""
    is_in_tray = table.coming is not None and table.coming.next_pass is not None
    return () if is_in_tray else changed.drawn


def _hint(
    canvas: Canvas, layout: Layout, scene: Scene, play: Play, spreads: Mapping[int, Spread], tops: Tops
) -> None:
    """Rings round both ends of a move, and an arrow between them."""
    move = play.move
    home = layout.foundations[play.foundation or 0]
    if move.source is Pile.COLUMN:
        sources = outlines(spreads[move.place].up[-move.size :])
    elif move.source is Pile.CELL:
        sources = [layout.cells[move.place]]
    else:
        sources = [tops.get(move.source) or home]
    for box in sources:
        ring(canvas, box, PINK)
    if move.source is Pile.STOCK:
        _hint_to_draw(canvas, layout, scene, sources[0])
        return

    target = home
    if move.column is not None:
        target = spreads[move.column].end
    elif play.cell is not None:
        target = layout.cells[play.cell]
    ring(canvas, target, PINK)
    start = _foot_of(sources[-1], layout)
    if move.size > 1:  # a run is named by its first card, so the arrow leaves from beside that
        first = sources[0]
        side = first.x if target.x < first.x else first.right
        start = min(max(side, 12), WIDTH - 12), first.y + 20
    arrow(canvas, start, _foot_of(target, layout), _headings(layout, scene, spreads))


def _hint_to_draw(canvas: Canvas, layout: Layout, scene: Scene, stock: Box) -> None:
    word = say(scene.view.draw.phrase)
    x = max(stock.centre[0], text_width(word, 18) // 2 + 10)
    y = stock.y + 20 if stock.y == layout.stock.y else stock.bottom - 20
    canvas.badge(word, x, y, 18, WHITE, PINK)


def _foot_of(card: Box, layout: Layout) -> tuple[int, int]:
    """Where an arrow meets a card: below its rank and suit, and inside the picture."""
    return card.centre[0], min(card.bottom - 16, layout.height - 8)


def _headings(layout: Layout, scene: Scene, spreads: Mapping[int, Spread]) -> list[Box]:
    """Where there is a rank and suit, which an arrow should not cross."""
    headings = [box for laid in spreads.values() for box in laid.headings]
    top_row = [top for _, top in scene.table.foundations] + list(scene.table.cells)
    for box, card in zip(layout.foundations + layout.cells, top_row, strict=True):
        if card:
            headings.append(box._replace(height=size_of(box).strip))
    return headings
