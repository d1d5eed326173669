"""A game's chance to win after each decision, from rough looks at them all and careful ones at some."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from math import exp
from statistics import harmonic_mean, median, pstdev

_SMOOTHED_OVER = 2  # points on each side
_ALIVE = 0.05  # with a lower chance than this, no decision matters any more
_FADING = 8  # points over which a correction fades
_DECAY = 4.35  # a decision that loses 16 points of the chance scores a half
_WEIGHTS = (0.005, 0.12)  # the least and the most that a decision weighs
_WORST_SCORE = 0.05  # of one decision, so that a harmonic mean of scores is never 0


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


def accuracy_of(chart: Sequence[float], losses: Mapping[int, float]) -> float | None:
    """How well the decisions that mattered were made, from 0 to 1. None if there was none to make.

    `losses` has the chance that each decision with a choice lost, by its index. The method is lichess's: the
    mean of a harmonic mean, and of a mean in which a decision weighs more where the chance was moving.
    """
    mattered = [index for index in losses if chart[index] >= _ALIVE] or list(losses)
    if not mattered:
        return None
    scores = [max(exp(-_DECAY * losses[index]), _WORST_SCORE) for index in mattered]
    least, most = _WEIGHTS
    swings = (pstdev(chart[max(index - 2, 0) : index + 3]) for index in mattered)
    weights = [min(max(swing, least), most) for swing in swings]
    weighted = sum(score * weight for score, weight in zip(scores, weights, strict=True)) / sum(weights)
    return (weighted + float(harmonic_mean(scores))) / 2
