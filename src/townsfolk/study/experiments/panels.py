"""The figure for a paper: the panels that the user picks, in the format that its name gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.files import output
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.study.experiments.plots import plot
from townsfolk.study.experiments.summary import Figure, Figures

_FORMATS = (".svg", ".pdf", ".png")


@dataclass(frozen=True)
class Picture:
    path: Path
    panels: Sequence[str]
    """Each is `MEASURE`, `MEASURE: CHOICE`, or either followed by `by GROUPING`. None stands for the summary's."""

    def check(self) -> None:
        if self.path.suffix.casefold() not in _FORMATS:
            raise BadInput(f"{self.path}: A figure is SVG, PDF or PNG. End its name in .svg, .pdf or .png.")
        output.check_new(self.path)

    def save(self, figures: Figures, leading: Figures, conditions: Sequence[str]) -> None:
        picked = {figure: figures[figure] for panel in self.panels for figure in _named(panel, figures)}
        output.write(self.path, plot("", picked or leading, conditions, self.path.suffix.casefold()[1:]))


def _named(panel: str, figures: Figures) -> list[Figure]:
    names: dict[str, list[Figure]] = {}
    for one in figures:
        for name in (one.measure, *[f"{one.measure}: {one.choice}"] * bool(one.choice)):
            names.setdefault(name + f" by {one.by}" * bool(one.by), []).append(one)
    wanted = "".join(panel.casefold().split())
    if found := next((own for name, own in names.items() if "".join(name.casefold().split()) == wanted), None):
        return found
    raise BadInput(f"--panel: The tables are saved, but they have no {quoted(panel)}. {suggest(panel, names)}")
