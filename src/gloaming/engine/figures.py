"""Estimates with 95% confidence intervals, and the figures made of them."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import Literal

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float
    samples: int


class Figure(Struct, frozen=True):
    """A table in the summary and a chart in the report. Variants are matched by `title`."""

    title: str
    unit: Literal["share", "number"]
    points: dict[str, Estimate]
    """By label, in the order to show them."""
    shape: Literal["bars", "line"] = "bars"
    note: str = ""

    def show(self, number: float) -> str:
        return f"{number:.1%}" if self.unit == "share" else f"{number:.2f}"

    def reads(self, label: str) -> str:
        it = self.points.get(label)
        if not it or not it.samples:
            return "–"
        return f"{self.show(it.value)} ({self.show(it.low)} to {self.show(it.high)})"


def _estimate(value: float, low: float, high: float, samples: int) -> Estimate:
    return Estimate(round(value, 4), round(low, 4), round(high, 4), samples)


def share(hits: float, trials: int) -> Estimate:
    """With Wilson's interval, which holds up near none and all.

    >>> share(50, 100)
    Estimate(value=0.5, low=0.4038, high=0.5962, samples=100)
    """
    if not trials:
        return Estimate(0, 0, 1, 0)
    seen, slack = hits / trials, _Z**2 / trials
    middle = (seen + slack / 2) / (1 + slack)
    half = sqrt(slack * (seen * (1 - seen) + slack / 4)) / (1 + slack)
    return _estimate(seen, max(0, middle - half), min(1, middle + half), trials)


def mean(values: Sequence[float]) -> Estimate:
    """With the normal interval, which assumes independent values."""
    if not values:
        return Estimate(0, 0, 0, 0)
    count, middle = len(values), fmean(values)
    variance = sum((value - middle) ** 2 for value in values) / max(1, count - 1)
    half = _Z * sqrt(variance / count)
    return _estimate(middle, middle - half, middle + half, count)


def percentile(values: Sequence[float], percent: float) -> Estimate:
    """By nearest rank, with an interval from the ranks on either side.

    >>> percentile(range(1, 101), 50)
    Estimate(value=50, low=41, high=60, samples=100)
    """
    if not values:
        return Estimate(0, 0, 0, 0)
    ranked, part = sorted(values), percent / 100
    rank, half = len(ranked) * part, _Z * sqrt(len(ranked) * part * (1 - part))
    value, low, high = (
        ranked[min(len(ranked), max(1, ceil(it))) - 1] for it in (rank, rank - half, rank + half)
    )
    return _estimate(value, low, high, len(ranked))
