"""Writing the site's folder, whole or not at all."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic_core import to_json

from townsfolk.engine.errors import BadInput
from townsfolk.engine.setup import Setup
from townsfolk.files import output
from townsfolk.mind.core import clock
from townsfolk.models import Progress
from townsfolk.store import RunFile, demo, fork
from townsfolk.web.publishing.answers import answers
from townsfolk.web.viewer import PAGE

_DATA = "townsfolk-run"
"""The folder of the run's files, by which an earlier site is known too."""
_CHARSET = '<meta charset="utf-8">'
_FROM_DISK = "It opens only from a web server, and not from a folder on your disk."
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"


def publish(path: Path, out: Path, typed: bool, progress: Progress) -> dict[str, Any]:
    """What someone typed shows in all that follows from it, so without `typed` the site ends before the first of it."""
    with output.explained(out):
        _check(out)
        with RunFile.read(path) as run:
            start, until = Setup.of(run).scenario.start, run.clock
            (first,) = run.db.execute("SELECT min(time) FROM inputs WHERE origin = 'user'").fetchone()
        if until < start:
            raise BadInput(f"{path} has not begun, so there is nothing to publish. Resume it first.")
        until = until if typed or first is None else min(until, first - 1)
        if until < start:
            raise BadInput(f"someone typed into {path} at its very start. To publish that too, add --typed.")
        out.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out, prefix=".partial-") as scratch:
            draft, source = Path(scratch, "site"), path
            if not demo.is_named_by(path):
                # A copy up to that moment has nothing later, and stands still if the run is live.
                fork(path, until, source := Path(scratch, "copy.run"))
            _write(draft, source, progress)
            sizes = [one.stat().st_size for one in draft.rglob("*") if one.is_file()]
            for part in draft.iterdir():
                if (out / part.name).is_dir():
                    (out / part.name).rename(Path(scratch, part.name))
                part.replace(out / part.name)
    is_cut = not typed and first is not None and until == first - 1
    return {"folder": str(out), "files": len(sizes), "bytes": sum(sizes), "until": clock.iso(until), "cut": is_cut}


def _check(out: Path) -> None:
    """Hidden files, such as a repository's, may be there."""
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, and a site needs a folder. Pick another --out.")
    if out.exists() and not (out / _DATA).is_dir() and any(one.name[0] != "." for one in out.iterdir()):
        raise BadInput(f"{out} holds files that are no earlier site. Pick a new or empty folder.")


def _write(site: Path, source: Path, progress: Progress) -> None:
    shutil.copytree(PAGE, site, copy_function=shutil.copyfile)
    page = (site / "index.html").read_text(encoding="utf-8")
    marks = f'<meta name="shelf" content="{_DATA}"><meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    page = page.replace(_CHARSET, f"{_CHARSET}\n  {marks}").replace("<noscript>", f"<p>{_FROM_DISK}</p><noscript>")
    (site / "index.html").write_text(page, encoding="utf-8")
    (site / _DATA).mkdir()
    names = []
    with RunFile.read(source) as run:
        for number, (name, answer) in enumerate(answers(run, demo.is_named_by(source), progress)):
            (site / _DATA / f"{number}.json").write_bytes(to_json(answer))
            names.append(name)
    (site / _DATA / "names.json").write_bytes(to_json(names))
