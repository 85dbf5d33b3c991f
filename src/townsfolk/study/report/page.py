"""The report's page: gathering what it shows, and saving it."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from townsfolk.engine.errors import BadInput
from townsfolk.engine.setup import Setup
from townsfolk.files import output
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.models import Progress, say_cost
from townsfolk.models.choice import title_of
from townsfolk.store import RunFile
from townsfolk.study import measures
from townsfolk.study.measures.overview import News
from townsfolk.study.report import circle, curves, days, phrases, trees
from townsfolk.study.totals import totals

_MARK = '<meta name="generator" content="Townsfolk report">'
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def report(run: RunFile, at: Time | None = None, news: News = (), progress: Progress | None = None) -> str:
    """The page, as of `at`. The same run always gives the same text."""
    setup = Setup.of(run)
    if run.clock < setup.scenario.start:
        raise BadInput(f"{run.path} has not begun, so there is nothing to report. Resume it first.")
    found, sums = measures.measure(run, at, news, progress), totals(run)
    now = clock.from_datetime(found.time)
    talk = "SELECT count(DISTINCT conversation), count(*) FROM utterances WHERE time <= ?"
    deciders = "SELECT decided_by, count(*) FROM decisions GROUP BY 1 ORDER BY 2 DESC, 1"
    faults = "SELECT purpose, fault, count(*) FROM calls WHERE verdict = 'fallback' GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2"
    page = (
        _templates()
        .get_template("page.html")
        .render(
            found=found,
            totals=sums,
            scenario=setup.scenario,
            file=run.path.name,
            model=title_of(sums["model"]),
            is_partial=now < run.clock,
            talk=run.db.execute(talk, (now,)).fetchone(),
            days=days.days(run, setup, now),
            deciders=run.db.execute(deciders).fetchall(),
            faults=run.db.execute(faults).fetchall(),
        )
    )
    return _CONTROL.sub(" ", page)


def save(out: Path, make: Callable[[], str]) -> None:
    """`out` is checked before the page is made. Only an earlier report is written over."""
    output.check_ending(out, ".html", ".htm")
    output.check_ours(out, _MARK, "report")
    output.write(out.resolve() if out.is_symlink() else out, make(), overwrite=True)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(curves=curves, tree=trees.tree, most_in_tree=trees.MOST, circle=circle, phrases=phrases)
    templates.filters.update(
        n="{:,}".format,
        percent="{:.0%}".format,
        when=lambda moment: phrases.when(moment).replace(" ", "\xa0"),
        date=phrases.date,
        counted=phrases.counted,
        dollars=say_cost,
        tally=lambda values: dict(Counter(values).most_common()),
    )
    return templates
