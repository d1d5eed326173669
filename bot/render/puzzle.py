"""What only a puzzle's picture has: the moves left, an open stock, and no more columns than matter."""

from bot.render import cards
from bot.render.canvas import Box, Canvas, text_width
from bot.render.cards import FAN, Shown, Size
from bot.render.felt import place
from bot.render.geometry import BAR, MARGIN, NUMBERS, WIDTH, Layout
from bot.render.palette import GOLD, PINK, WHITE
from bot.render.pointing import Whereabouts
from engine import Pile, View
from engine.rules.cards import Cards
from engine.scene import Scene
from engine.wording import say

_CARD = Size(80, 104)
_HEIGHT = 768
_LABEL = 38
_FEWEST_LANES = 6
_BETWEEN = 6
_PARTED = 30


def puzzle_layout(opening: View) -> Layout:
    """The layout for a puzzle that begins so. It is the same on all of its boards."""
    homes = len(opening.foundations)
    y = BAR + _LABEL + 2
    width = min(_CARD.width, 600 // homes)
    left = WIDTH - MARGIN - homes * (width + 4) + 4
    foundations = tuple(Box(left + at * (width + 4), y, width, _CARD.height) for at in range(homes))
    if opening.stock or opening.waste:  # they get a row of their own
        y += _CARD.height + _LABEL + 4
    stock = Box(MARGIN, y, *_CARD)
    filled = [column for column in opening.columns if column.up]
    lanes = min(len(filled) + 1, len(opening.columns))
    top = stock.bottom + NUMBERS + 10
    return Layout(_HEIGHT, max(lanes, _FEWEST_LANES), stock, None, 0, foundations, None, top)


def lanes_of(scene: Scene, opening: View) -> dict[int, bool]:
    """The columns that get a lane, and whether each is drawn. One gap stands for all, if a King can use it.

    A column keeps its lane when it is cleared, so that the others stay where they are.
    """
    view = scene.view
    aim = scene.hint and scene.hint.move.column
    movable = [
        *view.seen_stock,
        *view.waste,
        *view.foundations,
        *(c for _, up in view.columns for c in up[1:]),
    ]
    gaps = [at for at, (_, up) in enumerate(view.columns) if not up]
    wanted = any(card and card.rank == view.rules.highest_rank for card in movable)
    gap = aim if aim in gaps else gaps[0] if gaps and wanted else None
    return {
        at: bool(now.up) or at == gap
        for at, (then, now) in enumerate(zip(opening.columns, view.columns, strict=True))
        if then.up or now.up or at == gap
    }


def goal(canvas: Canvas, layout: Layout, scene: Scene, par: int) -> None:
    home = layout.foundations[0]
    left = par - scene.moves
    canvas.text(say("picture.home"), home.x + 2, home.y - 20, 20, WHITE, room=WIDTH - MARGIN - home.x)
    if scene.view.won:
        return
    ink, label = (GOLD, "picture.left") if left >= 0 else (PINK, "picture.over")
    x = MARGIN + 8 + canvas.text(str(abs(left)), MARGIN + 2, home.centre[1] - 16, 84, ink)
    for row, word in enumerate(say(label, n=abs(left)).split("\n")):
        canvas.text(word, x, home.centre[1] - 38 + 44 * row, 28, ink, room=home.x - x - 8)


def missed(canvas: Canvas, layout: Layout, scene: Scene, par: int) -> None:
    """A win above par, which is not celebrated."""
    y = (layout.foundations[0].bottom + layout.height) // 2
    canvas.text(
        say("picture.solved-in", n=scene.moves), WIDTH // 2, y - 50, 40, WHITE, align=0.5, room=WIDTH - 40
    )
    canvas.text(say("picture.can-be", n=par), WIDTH // 2, y + 30, 32, GOLD, align=0.5)


def open_stock(canvas: Canvas, view: View, where: Whereabouts) -> None:
    """Lay out the waste and the stock face up, and note `where` their cards lie."""
    y = where.layout.stock.y
    size = _CARD
    style = canvas.palette.style
    waste_width = max(len(view.waste) - 1, 0) * FAN + size.width
    groups = max(view.stock - 1, 0) // view.rules.draw if view.rules.draw > 1 else 0
    room = WIDTH - 2 * MARGIN - _PARTED - groups * 2 * _BETWEEN
    spread = waste_width - size.width + (view.stock - 1) * (size.width + _BETWEEN)
    squeeze = min(1, (room - 2 * size.width) / max(spread, 1))

    def lay(pile: Cards, x: int, step: int, grouped: bool) -> list[Box]:
        between_draws = 2 * _BETWEEN if grouped else 0
        boxes = [
            Box(x + at * step + at // view.rules.draw * between_draws, y, *size)
            for at in range(max(len(pile), 1))
        ]
        if not pile:
            canvas.put(place(canvas.palette, size), x, y)
        covered = Shown.WHOLE if step > size.width - 4 else Shown.FAN if step >= FAN - 4 else Shown.SPINE
        for card, box in zip(pile, boxes, strict=False):
            canvas.put(cards.face(card, size, style, Shown.WHOLE if box is boxes[-1] else covered), box.x, y)
        return boxes

    waste = lay(view.waste, MARGIN, int(FAN * squeeze), False)
    x = max(waste[-1].right, MARGIN + text_width(say("guide.waste"), 20) - 10) + _PARTED
    stock = lay(view.seen_stock, x, int((size.width + _BETWEEN) * squeeze), groups > 0)
    canvas.text(say("guide.waste"), MARGIN + 2, y - 20, 20, WHITE)
    label = say("picture.by-threes" if view.rules.draw > 1 else "picture.next-first")
    fits = view.stock > 1 and stock[0].x + text_width(label, 20) < WIDTH
    canvas.text(label if fits else say("guide.stock"), stock[0].x + 2, y - 20, 20, WHITE)
    where.tops[Pile.STOCK] = stock[0]
    where.tops[Pile.WASTE] = waste[-1] if view.waste else None
    where.coming = list(zip(view.seen_stock, stock, strict=False))
    where.waste = list(zip(view.waste, waste, strict=False))


def count_gaps(canvas: Canvas, slot: Box, view: View) -> None:
    """Say under the one gap that is drawn how many there are."""
    gaps = [column for column in view.columns if not column.up]
    text = say("picture.gaps", n=len(gaps))
    canvas.text(text, slot.centre[0], slot.bottom + 22, 18, WHITE, align=0.5, room=slot.width + 8)
