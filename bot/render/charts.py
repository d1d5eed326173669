"""The pictures of results: one game's progress, and a month of dailies."""

import calendar
from collections.abc import Mapping, Sequence

from babel.dates import get_day_names

from bot.present.figures import month_text
from bot.render.canvas import Box, Canvas
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR
from bot.render.palette import DEFAULT_LOOK, GOLD, SKY, WHITE, Look, mix, palette_of
from bot.render.pen import Pen
from engine.wording import locale, say

_MARK_WIDTH = 30
_MOST_POINTS = 200
_RATING_HEIGHT = 210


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


def _rating_chart(canvas: Canvas, top: int, history: Sequence[int]) -> None:
    """The rating after each puzzle, on a plate below `top`."""
    bar = canvas.palette.theme.bar
    plate = Box(18, top, canvas.indices.width - 36, _RATING_HEIGHT - 14)
    panel(canvas, plate)
    title = say("picture.rating", n=len(history) - 1)
    canvas.text(title, plate.x + 16, plate.y + 24, 19, WHITE, bar, room=plate.width - 130)
    canvas.text(str(history[-1]), plate.right - 16, plate.y + 24, 24, GOLD, bar, 1)
    lowest = min(history) // 100 * 100
    highest = max(history) // 100 * 100 + 100
    area = Box(84, 62, plate.width - 108, plate.height - 82)

    def height_of(rating: int) -> float:
        return area.bottom - area.height * (rating - lowest) / (highest - lowest)

    pen = Pen(plate.width, plate.height, 3)
    for rating in (lowest, (lowest + highest) // 2, highest):
        pen.box((area.x, height_of(rating), area.width, 1), 0, mix(bar, WHITE, 2 / 11))
        pen.text(str(rating), area.x / 2, height_of(rating), 17, WHITE)
    points = [
        (area.x + area.width * at / (len(history) - 1), height_of(one)) for at, one in enumerate(history)
    ]
    pen.line(points, GOLD, 4)
    pen.disc(*points[-1], 7, WHITE)
    canvas.blend(pen.finish(), plate.x, plate.y)


def _apart(places: Sequence[tuple[float, float]], right: int) -> list[tuple[float, float]]:
    """Moved sideways, so that no number hides another."""
    found = []
    least = 0.0
    for index, (x, y) in enumerate(places):
        x = min(max(x, least), right - _MARK_WIDTH * (len(places) - 1 - index))
        found.append((x, y))
        least = x + _MARK_WIDTH
    return found


def calendar_png(
    year: int, month: int, days: Mapping[int, bool], today: int | None, look: Look = DEFAULT_LOOK
) -> bytes:
    """`days` holds True for a day won and False for one only played. Weeks start on Monday."""
    if not 1 <= month <= 12:
        raise ValueError(f"There is no month {month}.")
    palette = palette_of(look)
    weeks = calendar.Calendar(calendar.MONDAY).monthdayscalendar(year, month)
    bar = palette.theme.bar
    shade = palette.theme.shade
    results = [days[day] for week in weeks for day in week if day and day in days]
    width = 700
    top = BAR + 48
    across = 96
    down = 70
    canvas = bare_table(palette, width, top + len(weeks) * down + 54)
    canvas.text(month_text(year, month), 14, BAR // 2, 20, WHITE, bar)
    canvas.text(
        say("picture.won-of", n=sum(results), of=len(results)), width - 14, BAR // 2, 18, GOLD, bar, 1
    )
    pen = Pen(width, canvas.indices.height - top, 2)

    def tile(x: float, y: float, wide: float, high: float, result: bool | None) -> None:
        pen.box((x, y, wide, high), 9, shade if result is None else GOLD if result else palette.soft)
        if result:
            pen.figure("tick", x + wide - 18, y + high / 2, 22, bar)
        elif result is not None:
            pen.disc(x + wide - 18, y + high / 2, 6, bar)

    for row, week in enumerate(weeks):
        for column, day in enumerate(week):
            x = 18 + column * across
            y = 4 + row * down
            result = days.get(day)
            if day:
                tile(x, y, across - 8, down - 8, result)
                ink = palette.soft if result is None else bar
                pen.text(str(day), x + (44 if result is None else 29), y + 31, 22, ink)
                if day == today:
                    pen.frame((x - 3, y - 3, across - 2, down - 2), 12, SKY, 5)
    y = len(weeks) * down + 10
    tile(60, y, 36, 30, True)
    tile(260, y, 36, 30, False)
    pen.frame((460, y, 36, 30), 9, SKY, 4)
    canvas.blend(pen.finish(), 0, top)
    for x, word in ((106, "picture.day-won"), (306, "picture.day-played"), (506, "picture.today")):
        canvas.text(say(word), x, top + y + 15, 17, WHITE)
    for column, name in get_day_names("abbreviated", "stand-alone", locale()).items():
        canvas.text(name, 62 + column * across, top - 20, 17, WHITE, align=0.5)
    return canvas.png()
