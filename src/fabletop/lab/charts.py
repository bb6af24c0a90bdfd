"""A report's charts, as SVG."""

from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fabletop.lab.results import ArmResult, Interval, Results
from fabletop.lab.tables import ENDINGS_SHOWN

INK, FAINT = "#2b2118", "#b9ab94"
COLOURS = ("#8a4b12", "#1f6a8a", "#3d7a3a", "#8d2f5b", "#5b4b9a", "#8a7a12")
BARS = 24
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "fabletop",
    "text.parse_math": False,  # a dollar sign in a card's name is only a dollar sign
    "font.family": "serif",
    "text.color": INK,
    "axes.edgecolor": FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


class Chart(NamedTuple):
    title: str
    svg: str


class _Point(NamedTuple):
    name: str
    value: float
    interval: Interval
    arm: int


def charts(results: Results) -> list[Chart]:
    if not results.games:
        return []
    with matplotlib.rc_context(_STYLE):
        return list(_charts(results))


def _charts(results: Results) -> Iterator[Chart]:
    def tag(name: str, arm: ArmResult) -> str:
        return f"{name}, {arm.label}" if results.variants else name

    arms = list(enumerate(results.arms))
    wins = [
        _Point(tag(it.name, arm), it.win_rate, it.interval, number)
        for seat in range(max(len(arm.seats) for _, arm in arms))
        for number, arm in arms
        for it in arm.seats[seat : seat + 1]
    ]
    fair = results.fair_share if results.seats[0].edge else None
    yield Chart("Win rates" + "; the line is the fair share" * bool(fair), _forest(wins, fair))
    scores = [
        _Point(tag(it.name, arm), it.score, it.interval, number)
        for number, arm in arms
        for it in arm.skill or (arm.bots if arm.bots[0].lead else ())
    ]
    if scores:
        yield Chart("Bots' scores", _forest(scores, None))
    yield Chart("Length of games", _lengths(results))
    common = Counter[str]()
    for _, arm in arms:
        common.update(arm.endings)
    endings = [
        _Point(tag(reason, arm), arm.endings[reason] / arm.games, arm.ending_intervals[reason], number)
        for reason, _ in common.most_common(max(2, ENDINGS_SHOWN // len(arms)))
        for number, arm in arms
        if reason in arm.endings
    ]
    yield Chart("The commonest endings", _forest(endings, None))


def _forest(points: Sequence[_Point], mark: float | None) -> str:
    axes = Figure((6.4, 0.6 + 0.32 * len(points))).subplots()
    for row, point in enumerate(points):
        colour = COLOURS[point.arm % len(COLOURS)]
        axes.plot(point.interval, (row, row), color=colour, linewidth=5, alpha=0.4, clip_on=False)
        axes.plot(point.value, row, "o", color=colour, clip_on=False)
    if mark:
        axes.axvline(mark, color=INK, linewidth=0.8, linestyle="--")
    axes.set_yticks(range(len(points)), [point.name[:48] for point in points])
    axes.set(xlim=(0, 1), ylim=(len(points) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return _svg(axes)


def _lengths(results: Results) -> str:
    axes = Figure((6.4, 2.6)).subplots()
    every = [moves for arm in results.arms for moves, _ in arm.lengths]
    width = (max(every) - min(every)) // BARS + 1
    edges = [edge - 0.5 for edge in range(min(every), max(every) + width + 1, width)]
    for number, arm in enumerate(results.arms):
        if arm.lengths:
            moves, games = zip(*arm.lengths, strict=True)
            colour = COLOURS[number % len(COLOURS)]
            fill = {"histtype": "stepfilled", "facecolor": f"{colour}30", "edgecolor": colour}
            axes.hist(moves, edges, weights=games, label=arm.label, **fill)  # type: ignore[arg-type]
    axes.set(xlabel="moves", ylabel="games")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    if results.variants:
        axes.legend(frameon=False)
    return _svg(axes)


def _svg(axes: Axes) -> str:
    text, figure = StringIO(), axes.figure
    assert isinstance(figure, Figure)
    nothing = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", bbox_inches="tight", transparent=True, metadata=nothing)
    return text.getvalue()
