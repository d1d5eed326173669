"""The curves of one game: its progress, and its chance to win."""

from collections.abc import Mapping, Sequence

from bot.render.canvas import Box
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR
from bot.render.palette import DEFAULT_LOOK, GOLD, SKY, WHITE, Look, mix, palette_of
from bot.render.pen import Pen
from engine.wording import say

_MARK_WIDTH = 30
_MOST_POINTS = 200


def progress_png(home_by_step: Sequence[int], total: int, look: Look = DEFAULT_LOOK, hints: int = 0) -> bytes:
    """Cards home after each step, as a curve. It shows no card, so it spoils nothing."""
    if total < 1:
        raise ValueError(f"A game has at least one card, not {total}.")
    steps = list(home_by_step) or [0]
    title = say("picture.hinted" if hints else "picture.cards-home", n=hints)
    shares = {at: home / total for at, home in enumerate(steps)}
    return _curve_png(shares, (title, say("picture.of", n=max(steps), of=total)), None, look)


def chance_png(chances: Mapping[int, float], marked: Sequence[int], look: Look = DEFAULT_LOOK) -> bytes:
    """The chance to win by the moves made, with a number at each of the `marked` ones."""
    return _curve_png(chances, (say("review.chart"), ""), marked, look)


def _curve_png(
    shares: Mapping[int, float], titles: tuple[str, str], marked: Sequence[int] | None, look: Look
) -> bytes:
    """With `marked`, it has axes."""
    palette = palette_of(look)
    axes = marked is not None
    end = max(*shares, 1)
    bar = palette.theme.bar
    canvas = bare_table(palette, 560, 320 if axes else 240)
    taken = canvas.text(titles[1], 546, BAR // 2, 18, GOLD, bar, 1)
    canvas.text(titles[0], 14, BAR // 2, 18, WHITE, bar, room=520 - taken)
    plate = Box(14, BAR + 14, 532, canvas.indices.height - BAR - 28)
    panel(canvas, plate)
    left, right, top, bottom = 72 if axes else 16, plate.width - 22, 22, plate.height - (36 if axes else 14)

    def point(at: int) -> tuple[float, float]:
        return left + (right - left) * at / end, bottom - (bottom - top) * min(max(shares[at], 0), 1)

    places = list(shares)
    points = list(map(point, (*places[:: len(places) // _MOST_POINTS + 1], places[-1])))
    pen = Pen(plate.width, plate.height, 3)
    for quarter in range(5):
        y = bottom - (bottom - top) * quarter // 4
        pen.box((left, y, right - left, 1), 0, mix(bar, WHITE, 2 / 11))
        if axes and quarter % 2 == 0:
            pen.text(say("review.percent", n=25 * quarter), left / 2, y, 14, WHITE)
    if axes:
        every = next(step for step in (5, 10, 20, 50, 100, 200, 500, 1000, 5000) if end <= 5 * step)
        for at in range(0, end + 1, every):
            if (x := left + (right - left) * at / end) < right - 110:
                pen.text(str(at), x, bottom + 19, 14, WHITE)
        pen.text(say("count.move", n=places[-1]), right - 40, bottom + 19, 14, WHITE, 116)
    pen.polygon([(left, bottom), *points, (points[-1][0], bottom)], mix(bar, GOLD, 2 / 9))
    pen.line(points, GOLD, 4)
    if shares[places[-1]] >= 1:
        pen.figure("sparkle", *points[-1], 40, WHITE)
    else:
        pen.disc(*points[-1], 6, WHITE)
    for number, place in enumerate(_apart(list(map(point, marked or ())), right), 1):
        pen.disc(*place, 14, SKY)
        pen.text(str(number), *place, 16, bar)
    canvas.blend(pen.finish(), plate.x, plate.y)
    return canvas.png()


def _apart(places: Sequence[tuple[float, float]], right: int) -> list[tuple[float, float]]:
    """Moved sideways, so that no number hides another."""
    found = []
    least = 0.0
    for index, (x, y) in enumerate(places):
        x = min(max(x, least), right - _MARK_WIDTH * (len(places) - 1 - index))
        found.append((x, y))
        least = x + _MARK_WIDTH
    return found
