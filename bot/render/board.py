"""The picture of a scene. It draws whichever piles the scene's table has."""

from bot.present.marks import Marks, marks_of
from bot.render import cards, puzzle, tray
from bot.render.bar import draw_bar
from bot.render.canvas import Canvas
from bot.render.cards import Shown
from bot.render.celebration import celebrate
from bot.render.columns import draw_column, draw_number, mark_column
from bot.render.felt import bare_table
from bot.render.geometry import BAR, WIDTH, layout_of, size_of, spread
from bot.render.marks import moved, ring, turned_up
from bot.render.palette import DEFAULT_LOOK, GOLD, Look, palette_of
from bot.render.piles import draw_cells, draw_foundations, draw_reserve, draw_stock, draw_waste
from bot.render.places import draw_places, places_layout
from bot.render.pointing import Whereabouts, draw_hint, mark_card
from engine import Game, Pile, View
from engine.family import table_of
from engine.scene import Scene

_MOST_PLAYED = ("harp", "big-harp")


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
    where = Whereabouts(layout)
    if table.stock:
        where.tops[Pile.STOCK] = draw_stock(canvas, layout, table.stock, won=won)
    if table.waste and layout.waste:
        where.tops[Pile.WASTE] = draw_waste(canvas, layout.waste, layout.fan, table.waste)
    if won:
        celebrate(canvas, layout.stock.bottom, scene)
        return canvas

    where.columns = dict(enumerate(spread(layout, table.columns)))
    if table.reserve and layout.reserve:
        box = where.columns[0].slot._replace(x=layout.reserve.x)
        where.tops[Pile.RESERVE] = draw_reserve(canvas, box, table.reserve)
    _draw_columns(canvas, scene, changed, where)
    if table.coming:
        where.coming = tray.draw_tray(canvas, table.coming)
    _draw_marks(canvas, scene, changed, where)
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

    where = Whereabouts(layout)
    if opening.stock or opening.waste:
        puzzle.open_stock(canvas, view, where)
    is_drawn = puzzle.lanes_of(scene, opening)
    laid = spread(layout, [view.columns[index] for index in is_drawn])
    where.columns = {index: lane for index, lane in zip(is_drawn, laid, strict=True) if is_drawn[index]}
    changed = marks_of(scene)
    _draw_columns(canvas, scene, changed, where)
    _draw_marks(canvas, scene, changed, where)
    for lane in where.columns.values():
        if not lane.up:
            puzzle.count_gaps(canvas, lane.slot, view)
    return canvas


def _draw_columns(canvas: Canvas, scene: Scene, changed: Marks, where: Whereabouts) -> None:
    for index, laid in where.columns.items():
        draw_column(canvas, laid, scene.table.columns[index], scene.table.gap_rank)
        draw_number(canvas, laid, index + 1, changed.columns[index])
    for index, laid in where.columns.items():
        mark_column(canvas, laid, changed.columns[index])


def _draw_marks(canvas: Canvas, scene: Scene, changed: Marks, where: Whereabouts) -> None:
    """Those of the piles that the last step changed, and over all else the hint."""
    layout = where.layout
    for index in changed.foundations:
        moved(canvas, layout.foundations[index])
    for index in changed.cells:
        moved(canvas, layout.cells[index])
    if changed.drawn and (waste := where.tops.get(Pile.WASTE)):
        turned_up(canvas, waste)
    if changed.restocked and (stock := where.tops.get(Pile.STOCK)):
        ring(canvas, stock, GOLD)
    reserve = where.tops.get(Pile.RESERVE)
    if changed.reserve_turned and reserve:
        turned_up(canvas, reserve)
    if scene.marked:
        mark_card(canvas, scene, scene.marked, where)
    if scene.hint:
        draw_hint(canvas, scene, scene.hint, where)
