"""Results side by side: for a terminal, as JSON, and as a page of charts."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gloaming.engine.figures import Figure
from gloaming.engine.translation import ENGLISH
from gloaming.games import find_game
from gloaming.lab.chart import chart
from gloaming.lab.experiment import Result

CAVEAT = (
    "These are results of scripted players, not of people. Ranges are 95% confidence intervals."
)


@dataclass(frozen=True, slots=True)
class Comparison:
    """One figure, for each variant that has it."""

    columns: dict[str, Figure]

    @property
    def first(self) -> Figure:
        return next(iter(self.columns.values()))

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(label for it in self.columns.values() for label in it.points))


def _shared(results: Sequence[Result]) -> list[str]:
    terms = results[0].variant.terms
    return [term for term in terms if all(term in it.variant.terms for it in results)]


def _named(results: Sequence[Result]) -> dict[str, Result]:
    """By what sets each apart."""
    shared = _shared(results)
    return {
        ", ".join(term for term in it.variant.terms if term not in shared) or "Result": it
        for it in results
    }


def _compare(results: Sequence[Result]) -> list[Comparison]:
    by_title: dict[str, dict[str, Figure]] = {}
    for name, result in _named(results).items():
        for figure in result.findings.figures:
            by_title.setdefault(figure.title, {})[name] = figure
    return [it for it in map(Comparison, by_title.values()) if it.labels]


def _title(results: Sequence[Result]) -> str:
    return find_game(results[0].variant.game).about.title


def _method(results: Sequence[Result]) -> list[str]:
    lines = ["; ".join([*_shared(results), f"seed {results[0].seed}"])]
    for name, it in _named(results).items():
        which = f"{name}: " if len(results) > 1 else ""
        lines.append(f"{which}{it.finished} of {it.games} games finished.")
    return [*lines, CAVEAT]


def summary(results: Sequence[Result]) -> Iterator[RenderableType]:
    yield Text(_title(results), style="bold")
    yield from map(Text, _method(results))
    for it in _compare(results):
        table = Table(it.first.title, *it.columns, box=box.SIMPLE_HEAD)
        for label in it.labels:
            table.add_row(label, *(figure.reads(label) for figure in it.columns.values()))
        yield table
        if it.first.note:
            yield Text(f"  {it.first.note}", style="dim")


def as_json(results: Sequence[Result]) -> str:
    """The first variant; and if there are several, all of them under `variants`."""
    each = [
        {
            **asdict(it.variant),
            "seed": it.seed,
            "games": it.games,
            "finished": it.finished,
            **it.findings.data,
            "figures": it.findings.figures,
        }
        for it in results
    ]
    whole = each[0] | {"variants": each} if len(each) > 1 else each[0]
    return msgspec.json.format(ENGLISH.encode(whole)).decode()


def as_html(results: Sequence[Result]) -> str:
    pages = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    names = list(_named(results))
    return pages.get_template("report.html").render(
        title=_title(results),
        method=_method(results),
        names=names,
        sections=[(it, chart(it.labels, it.columns, names)) for it in _compare(results)],
    )
