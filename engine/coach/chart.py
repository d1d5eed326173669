"""A game's chance to win after each decision, from rough looks at them all and careful ones at some."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from statistics import median

_SMOOTHED_OVER = 2  # points on each side
_FADING = 8  # points over which a correction fades


def chart_of(rough: Sequence[float], exact: Mapping[int, float]) -> list[float]:
    """A curve with the shape of the rough values that passes through the exact ones, which are by index."""
    smooth = _steadied(rough)
    known = sorted(exact)
    chart = []
    for index, value in enumerate(smooth):
        if index in exact:
            chart.append(exact[index])
            continue
        at = bisect(known, index)
        neighbours = known[max(at - 1, 0) : at + 1]
        # A correction fades with the distance from the exact value, so that it makes no step of its own.
        shift = sum((exact[near] - smooth[near]) * _weight(index, near, neighbours) for near in neighbours)
        chart.append(min(max(value + shift, 0.0), 1.0))
    return chart


def _weight(index: int, near: int, neighbours: Sequence[int]) -> float:
    reach = min(neighbours[-1] - neighbours[0], _FADING) if len(neighbours) == 2 else _FADING
    return max(1 - abs(index - near) / reach, 0.0)


def _steadied(values: Sequence[float]) -> list[float]:
    """A running median takes out the jitter, and leaves a real fall as steep as it was."""
    steady = []
    for index in range(len(values)):
        reach = min(index, len(values) - 1 - index, _SMOOTHED_OVER)
        steady.append(median(values[index - reach : index + reach + 1]))
    return steady
