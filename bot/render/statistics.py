"""The picture of a player's statistics: a month of dailies, and the puzzle rating over time."""

import calendar
from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto

from babel.dates import get_day_names

from bot.present.figures import month_text
from bot.render.canvas import Box, Canvas
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR
from bot.render.palette import DEFAULT_LOOK, GOLD, SKY, WHITE, Look, Palette, mix, palette_of
from bot.render.pen import Pen
from engine.wording import locale, say

_WIDTH = 700
_TOP = BAR + 48  # of the first week
_DAY_WIDTH = 96
_DAY_HEIGHT = 70
_LEGEND_HEIGHT = 54
_RATING_HEIGHT = 210


class _Day(Enum):
    WON = auto()
    PLAYED = auto()
    REST = auto()
    BLANK = auto()


def calendar_png(
    year: int,
    month: int,
    days: Mapping[int, bool],
    today: int | None,
    look: Look = DEFAULT_LOOK,
    *,
    rest_days: Collection[int] = (),
    ratings: Sequence[int] = (),
) -> bytes:
    """`days` holds True for a day won and False for one only played. Weeks start on Monday."""
    if not 1 <= month <= 12:
        raise ValueError(f"There is no month {month}.")
    palette = palette_of(look)
    bar = palette.theme.bar
    weeks = calendar.Calendar(calendar.MONDAY).monthdayscalendar(year, month)
    foot = _TOP + len(weeks) * _DAY_HEIGHT + _LEGEND_HEIGHT
    has_ratings = len(ratings) > 1
    canvas = bare_table(palette, _WIDTH, foot + _RATING_HEIGHT if has_ratings else foot)
    results = [days[day] for week in weeks for day in week if day and day in days]
    canvas.text(month_text(year, month), 14, BAR // 2, 20, WHITE, bar)
    score = say("picture.won-of", n=results.count(True), of=len(results))
    canvas.text(score, _WIDTH - 14, BAR // 2, 18, GOLD, bar, 1)
    for column, name in get_day_names("abbreviated", "stand-alone", locale()).items():
        canvas.text(name, 62 + column * _DAY_WIDTH, _TOP - 20, 17, WHITE, align=0.5)

    kinds = {day: _Day.WON if won else _Day.PLAYED for day, won in days.items()}
    kinds |= dict.fromkeys(rest_days, _Day.REST)
    pen = Pen(_WIDTH, foot - _TOP, 2)
    for row, week in enumerate(weeks):
        for column, day in enumerate(week):
            if day:
                box = Box(18 + column * _DAY_WIDTH, 4 + row * _DAY_HEIGHT, _DAY_WIDTH - 8, _DAY_HEIGHT - 8)
                _day(pen, palette, box, day, kinds.get(day, _Day.BLANK), is_today=day == today)
    legend_y = len(weeks) * _DAY_HEIGHT + 10
    legend = {"picture.day-won": _Day.WON, "picture.day-played": _Day.PLAYED, "picture.day-rest": _Day.REST}
    for index, kind in enumerate(legend.values()):
        _tile(pen, palette, Box(20 + 225 * index, legend_y, 36, 30), kind)
    canvas.blend(pen.finish(), 0, _TOP)
    for index, word in enumerate(legend):
        canvas.text(say(word), 66 + 225 * index, _TOP + legend_y + 15, 17, WHITE, room=170)
    if has_ratings:
        _rating_chart(canvas, foot, ratings)
    return canvas.png()


def _day(pen: Pen, palette: Palette, box: Box, day: int, kind: _Day, *, is_today: bool) -> None:
    _tile(pen, palette, box, kind)
    is_dark = kind in (_Day.BLANK, _Day.REST)
    x = box.centre[0] if kind is _Day.BLANK else box.x + 29
    pen.text(str(day), x, box.centre[1], 22, palette.soft if is_dark else palette.theme.bar)
    if is_today:
        pen.frame((box.x - 3, box.y - 3, box.width + 6, box.height + 6), 12, SKY, 5)


def _tile(pen: Pen, palette: Palette, box: Box, kind: _Day) -> None:
    """A day's colour, and a sign for those who cannot tell the colours apart."""
    dark = palette.theme.bar
    x = box.right - 18
    y = box.centre[1]
    fill = {_Day.WON: GOLD, _Day.PLAYED: palette.soft}.get(kind, palette.theme.shade)
    pen.box(box, 9, fill)
    if kind is _Day.WON:
        pen.figure("tick", x, y, 22, dark)
    elif kind is _Day.PLAYED:
        pen.disc(x, y, 6, dark)
    elif kind is _Day.REST:  # a crescent moon
        pen.frame(box, 9, GOLD, 2)
        pen.disc(x, y, 10, GOLD)
        pen.disc(x + 5, y - 3, 8, fill)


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
