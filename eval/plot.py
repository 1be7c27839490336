"""One picture of an evaluation: a panel for the matchers, and one for each sweep."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from eval.results import Result, SweepPoint

_SERIES = {"hit1": ("Hit@1", "#08306b"), "hit3": ("Hit@3", "#3787c0"), "hit5": ("Hit@5", "#9ecae1")}
_AXES = {"tau": ("τ", "none"), "paraphrases": ("Paraphrases for each attribute", "all")}
_LABEL_LENGTH = 28
_drawing = Lock()  # matplotlib's settings are global


def draw(path: Path, title: str, results: Sequence[Result], points: Sequence[SweepPoint]) -> None:
    sweeps = list(dict.fromkeys(point.sweep for point in points))
    count = bool(results) + len(sweeps)
    with (
        _drawing,
        rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}),
    ):
        figure = Figure((max(6.0, 4.6 * count), max(4.2, 1.4 + 0.4 * len(results))), layout="constrained")
        panels = list(figure.subplots(1, count, squeeze=False)[0])
        if results:
            _bars(panels[0], results)
        for panel, sweep in zip(panels[bool(results) :], sweeps, strict=True):
            _lines(panel, [point for point in points if point.sweep == sweep])
        figure.legend(
            *panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3, frameon=False
        )
        figure.suptitle(title)
        figure.savefig(path, dpi=130)


def _bars(panel: Axes, results: Sequence[Result]) -> None:
    for place, (field, (label, colour)) in enumerate(_SERIES.items()):
        rows = [row + 0.27 * (place - 1) for row in range(len(results))]
        bars = panel.barh(rows, [getattr(r, field) for r in results], 0.27, color=colour, label=label)
        panel.bar_label(bars, fmt="%.2f", padding=2, fontsize=6.5)
    panel.set_yticks(range(len(results)), [_short(result.matcher) for result in results])
    panel.set(xlim=(0, 1.08), xlabel="Share of the columns that have a match")
    panel.invert_yaxis()


def _short(name: str) -> str:
    return name if len(name) <= _LABEL_LENGTH else name.partition(":")[0][:_LABEL_LENGTH]


def _lines(panel: Axes, points: Sequence[SweepPoint]) -> None:
    name, unlimited = _AXES[points[0].sweep]
    for field, (label, colour) in _SERIES.items():
        panel.plot([getattr(point, field) for point in points], "o-", color=colour, label=label)
    ticks = [f"{unlimited if p.value is None else f'{p.value:g}'}\n({p.paraphrases})" for p in points]
    panel.set_xticks(range(len(points)), ticks, fontsize=8)
    panel.set(ylim=(0, 1.02), xlabel=f"{name} (paraphrases kept)")
    panel.grid(axis="y", alpha=0.3)
