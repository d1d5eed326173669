"""Laying buttons out in rows, so that each row is one line on a phone."""

from collections.abc import Iterable, Sequence

from bot import render
from bot.chat.controls import Button
from bot.chat.limits import BUTTONS_IN_ROW

# Estimates in pixels: Discord promises no sizes.
LINE_WIDTH = 310
_PADDING = 32
_BETWEEN = 8


def rows_of(buttons: Iterable[Button], *, narrow: bool = True) -> list[list[Button]]:
    """The buttons in their order. Without `narrow` a row holds five, however wide they are."""
    rows: list[list[Button]] = []
    room = 0.0
    for button in buttons:
        width = _PADDING + render.label_width(button.label) if narrow else 0
        if not rows or len(rows[-1]) == BUTTONS_IN_ROW or width > room:
            rows.append([])
            room = LINE_WIDTH
        rows[-1].append(button)
        room -= width + _BETWEEN
    return rows


def fitting(ranked: Sequence[Button], shown: Sequence[Button], rows: int, *, narrow: bool) -> list[Button]:
    """As many of the best ranked buttons as fit in so many rows, in the order in which they are `shown`."""
    best = ranked[: rows * BUTTONS_IN_ROW]
    best_ids = {button.id for button in best}
    chosen = [button for button in shown if button.id in best_ids]
    for worst in reversed(best):
        if len(rows_of(chosen, narrow=narrow)) <= rows:
            break
        chosen.remove(worst)
    return chosen
