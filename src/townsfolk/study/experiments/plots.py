"""The summary as a picture: a panel for each measure and group, with every run as a dot."""

import io
import math
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import TYPE_CHECKING, Any

from townsfolk.study.experiments.design import END
from townsfolk.study.experiments.intervals import CONFIDENCE
from townsfolk.study.experiments.summary import Figures, Sample, interval

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COLOURS = ("#555555", "#D55E00", "#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
"""After grey for the first condition, Okabe and Ito's, which the colour-blind can tell apart."""
_MARKERS = "osD^vP"
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "font.size": 9,
    "svg.fonttype": "none",
    "svg.hashsalt": "",
    "pdf.fonttype": 42,
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_WIDEST, _MOST_ROWS, _MOST_TICKS = 6, 10, 4

_Panel = dict[str, dict[str, Sample]]
"""By moment and condition."""


def plot(title: str, figures: Figures, conditions: Sequence[str], form: str = "png") -> bytes:
    """In SVG and PDF the text stays text, and the same figures give the same bytes."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

    panels: dict[str, dict[str, _Panel]] = {}
    for (measure, choice, moment, by, group), numbers in figures.items():
        of_measure = panels.setdefault(f"{measure}: {choice}" if choice else measure, {})
        of_measure.setdefault(f"{by} {group}" if by else "", {})[moment] = numbers
    width = min(_WIDEST, max(map(len, panels.values()), default=1))
    width = max(width, min(3, len(panels))) if width == 1 else width
    places: list[tuple[str, str] | None] = []
    for name, groups in panels.items():
        # A measure with groups has rows of its own.
        places += [None] * (-len(places) % width * (len(groups) > 1))
        places += [(name, group) for group in groups]
        places += [None] * (-len(places) % width * (len(groups) > 1))
    cut, places = len(places) > width * _MOST_ROWS, places[: width * _MOST_ROWS]
    rows = max(1, math.ceil(len(places) / width))

    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        picture = Figure(figsize=(max(7, 2.9 * width), 1.1 + 2.2 * rows), layout="constrained")
        scales: dict[str, Axes] = {}
        for number, place in enumerate(places, 1):
            if place:
                name, group = place
                axes = picture.add_subplot(rows, width, number, sharey=scales.get(name))
                whose = f"\n{group[:32] or 'everyone'}" if group or len(panels[name]) > 1 else ""
                axes.set_title(textwrap.fill(name[:64], 32) + whose)
                scales.setdefault(name, axes)
                _draw(axes, panels[name][group], conditions)
        for name, axes in scales.items():
            moments = (at for panel in panels[name].values() for at in panel.values())
            _scale(axes, [sample for at in moments for sample in at.values()])
        keys = [Line2D([], [], color=colour, marker=marker) for _, colour, marker in _styled(conditions)]
        method = f"Large marks are means over runs, with {CONFIDENCE:.0%} intervals. Small ones are runs."
        more = " The rest is in summary.csv." * cut
        picture.legend(keys, conditions, loc="outside lower center", ncols=4, frameon=False, title=method + more)
        if title:
            picture.suptitle(title, fontweight="bold", fontsize=12)
        file = io.BytesIO()
        picture.savefig(file, format=form, dpi=130, metadata=_UNDATED.get(form))
    return file.getvalue()


def _styled(conditions: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    return zip(conditions, cycle(_COLOURS), cycle(_MARKERS))


def _draw(axes: "Axes", panel: _Panel, conditions: Sequence[str]) -> None:
    step = (0.5 if len(panel) > 1 else 0.9) / len(conditions)
    shifts = [(number - (len(conditions) - 1) / 2) * step for number in range(len(conditions))]
    for shift, (condition, colour, marker) in zip(shifts, _styled(conditions), strict=True):
        runs = {at + shift: own[condition] for at, own in enumerate(panel.values()) if condition in own}
        means = []
        for x, sample in runs.items():
            numbers, (mean, low, high) = list(sample.by_seed.values()), interval(sample)
            means.append(mean or 0)
            # Side by side, since runs often tie.
            spread = [x + step * 0.6 * ((n + 0.5) / len(numbers) - 0.5) for n in range(len(numbers))]
            axes.plot(spread, numbers, ".", color=colour, alpha=0.45, markersize=5)
            if low is not None and high is not None:
                axes.plot([x, x], [low, high], "_-", color=colour, linewidth=1.2)
        axes.plot(list(runs), means, marker=marker, color=colour, linewidth=1, markersize=6)
    ticks = range(len(panel))[:: -math.ceil(len(panel) / _MOST_TICKS)]
    moments = list(panel)
    axes.set_xticks(ticks, ["\n".join(reversed(moments[tick].split())) for tick in ticks])
    if len(panel) == 1 and len(conditions) <= _MOST_TICKS:
        axes.set_xticks(shifts, [textwrap.fill(name[:24], 36 // len(conditions)) for name in conditions])
        axes.set_xlabel(moments[0] * (moments[0] != END))
    axes.set_xlim(-0.5, len(panel) - 0.5)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.2)


def _scale(axes: "Axes", samples: Sequence[Sample]) -> None:
    """From the least that a run can give to the most, if there is a most."""
    least, most = min(one.least for one in samples), max(one.most for one in samples)
    least = least if math.isfinite(least) else axes.get_ylim()[0]
    top = most if math.isfinite(most) else axes.get_ylim()[1]
    margin = 0.06 * (top - least) or 1
    axes.set_ylim(least - margin, top + margin)
