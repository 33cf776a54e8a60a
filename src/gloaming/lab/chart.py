"""The geometry of a chart. `templates/report.html` draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from gloaming.engine.figures import Figure

_BAR, _GAP = 14, 12
_MOST_LINE_LABELS = 12


@dataclass(frozen=True, slots=True)
class Mark:
    """An estimate. `at` is along the axis of labels; the rest are along the axis of values."""

    at: float
    value: float
    low: float
    high: float
    text: str


@dataclass(frozen=True, slots=True)
class Chart:
    left: int
    right: int
    bottom: int
    zero: float
    ticks: list[tuple[float, str]]
    labels: list[tuple[float, str]]
    series: dict[int, list[Mark]]
    """By the variant's number, which gives its colour."""


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that span zero and both bounds.

    >>> _ticks(3, 17)
    [0, 5, 10, 15, 20]
    """
    low, high = min(low, 0), max(high, 0)
    span = high - low or 1
    power = 10 ** floor(log10(span / 5))
    step = next(it * power for it in (1, 2, 5, 10) if span <= 5 * it * power)
    return [step * it for it in range(floor(low / step), max(1, ceil(high / step)) + 1)]


def chart(labels: Sequence[str], columns: Mapping[str, Figure], names: Sequence[str]) -> Chart:
    first = next(iter(columns.values()))
    known = [it for figure in columns.values() for it in figure.points.values() if it.samples]
    ticks = _ticks(min([0, *(it.low for it in known)]), max([0, *(it.high for it in known)]))
    bars, band = first.shape == "bars", _BAR * len(columns) + _GAP
    left, right, bottom = (230, 610, band * len(labels) + 10) if bars else (50, 610, 220)

    def along(value: float) -> float:
        start, end = (left, right) if bars else (bottom, 10)
        return round(start + (end - start) * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    def across(place: int, column: float) -> float:
        if bars:
            return 10 + band * place + _BAR * (column + 0.5)
        return round(left + (right - left) * (place + 0.5) / len(labels), 1)

    series = {
        names.index(name): [
            Mark(
                across(at, column),
                along(it.value),
                along(it.low),
                along(it.high),
                figure.reads(label),
            )
            for at, label in enumerate(labels)
            if (it := figure.points.get(label)) and it.samples
        ]
        for column, (name, figure) in enumerate(columns.items())
    }
    every = 1 if bars else ceil(len(labels) / _MOST_LINE_LABELS)
    return Chart(
        left,
        right,
        bottom,
        along(0),
        [(along(it), f"{it * 100:g}%" if first.unit == "share" else f"{it:g}") for it in ticks],
        [(across(at, (len(columns) - 1) / 2), it) for at, it in enumerate(labels)][::every],
        series,
    )
