"""The pictures of results: one game's progress, and a month of dailies."""

import calendar
from collections.abc import Mapping, Sequence

from bot.render.canvas import Box
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR
from bot.render.palette import DEFAULT_LOOK, GOLD, SKY, WHITE, Look, mix, palette_of
from bot.render.pen import Pen
from engine.wording import say

_MARK_WIDTH = 26
_MOST_POINTS = 200


def progress_png(home_by_step: Sequence[int], total: int, look: Look = DEFAULT_LOOK, hints: int = 0) -> bytes:
    """Cards home after each step, as a curve. It shows no card, so it spoils nothing."""
    if total < 1:
        raise ValueError(f"A game has at least one card, not {total}.")
    steps = list(home_by_step) or [0]
    return _curve_png(
        steps,
        total,
        (
            say("picture.hinted" if hints else "picture.cards-home", n=hints),
            say("picture.of", n=max(steps), of=total),
        ),
        (),
        look,
    )


def chance_png(chances: Sequence[float], marked: Sequence[int], look: Look = DEFAULT_LOOK) -> bytes:
    """The chance to win over a game, with a number at each of the `marked` places."""
    return _curve_png(chances, 1, (say("review.chart"), say("picture.scale")), marked, look)


def _curve_png(
    steps: Sequence[float], total: int, titles: tuple[str, str], marked: Sequence[int], look: Look
) -> bytes:
    palette = palette_of(look)
    bar = palette.theme.bar
    canvas = bare_table(palette, 560, 240)
    canvas.text(titles[0], 14, BAR // 2, 18, WHITE, bar)
    canvas.text(titles[1], 546, BAR // 2, 18, GOLD, bar, 1)
    plate = Box(14, BAR + 14, 532, 166)
    panel(canvas, plate)
    count = min(max(len(steps), 2), _MOST_POINTS)
    left, right, top, bottom = 16, plate.width - 22, 22, plate.height - 14
    shares = (steps[index * (len(steps) - 1) // (count - 1)] / total for index in range(count))
    points = [
        (left + (right - left) * index / (count - 1), bottom - (bottom - top) * min(max(share, 0), 1))
        for index, share in enumerate(shares)
    ]
    pen = Pen(plate.width, plate.height, 3)
    for quarter in range(5):
        y = top + (bottom - top) * quarter // 4
        pen.box((left, y, right - left, 1), 0, mix(bar, WHITE, 2 / 11))
    pen.polygon([(left, bottom), *points, (right, bottom)], mix(bar, GOLD, 2 / 9))
    pen.line(points, GOLD, 4)
    if steps[-1] >= total:
        pen.figure("sparkle", *points[-1], 40, WHITE)
    else:
        pen.disc(*points[-1], 6, WHITE)
    for number, place in enumerate(_apart([points[min(at, count - 1)] for at in marked], right), 1):
        pen.disc(*place, 13, SKY)
        pen.text(str(number), *place, 15, bar)
    canvas.blend(pen.finish(), plate.x, plate.y)
    return canvas.png()


def _apart(places: Sequence[tuple[float, float]], right: int) -> list[tuple[float, float]]:
    """Moved sideways, so that no number hides another."""
    found, least = [], 0.0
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
    palette, weeks = palette_of(look), calendar.Calendar(calendar.MONDAY).monthdayscalendar(year, month)
    bar, shade = palette.theme.bar, palette.theme.shade
    results = [days[day] for week in weeks for day in week if day and day in days]
    width, top, across, down = 700, BAR + 48, 96, 70
    canvas = bare_table(palette, width, top + len(weeks) * down + 54)
    canvas.text(f"{say(f'month.{month}')} {year}", 14, BAR // 2, 20, WHITE, bar)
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
            x, y, result = 18 + column * across, 4 + row * down, days.get(day)
            if day:
                tile(x, y, across - 8, down - 8, result)
                ink = palette.soft if result is None else bar
                pen.text(str(day), x + (44 if result is None else 29), y + 31, 22, ink)
                if day == today:
                    pen.frame((x - 3, y - 3, across - 2, down - 2), 12, SKY, 5)
    y = len(weeks) * down + 10
    tile(150, y, 36, 30, True)
    tile(282, y, 36, 30, False)
    pen.frame((442, y, 36, 30), 9, SKY, 4)
    canvas.blend(pen.finish(), 0, top)
    for x, word in ((196, "picture.day-won"), (328, "picture.day-played"), (488, "picture.today")):
        canvas.text(say(word), x, top + y + 15, 17, WHITE)
    for column, name in enumerate(say("picture.weekdays").split()):
        canvas.text(name, 62 + column * across, top - 20, 17, WHITE, align=0.5)
    return canvas.png()
