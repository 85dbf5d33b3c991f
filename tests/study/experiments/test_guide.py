"""The researcher's task, with the files, commands and pandas of docs/studying.md."""

import json
import re
import shlex
import shutil
import threading
from collections import Counter
from pathlib import Path

from tests.standin import StandIn

GUIDE = (Path(__file__).parents[3] / "docs" / "studying.md").read_text(encoding="utf-8")
EXAMPLE = Path(__file__).parents[3] / "examples" / "correction"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_a_researcher_survives_a_kill_and_a_reviewer_needs_no_key(tmp_path, monkeypatch, townsfolk, experiment):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    for name, text in zip(("town.yaml", "study.yaml"), blocks("yaml"), strict=True):
        assert text in Path(name).read_text(encoding="utf-8")
        Path(name).write_text(text.replace("duration: 3h", "duration: 1h"), encoding="utf-8")
    estimating, running, drawing, reviewing = (shlex.split(line)[2:] for line in "".join(blocks("sh")).splitlines())
    running += ["--detail", "lean"]
    under_way, killed = threading.Event(), threading.Event()

    def hold_up(body):
        if len(model.requests) > 12 and not killed.is_set():
            under_way.set()
            killed.wait(600)

    with StandIn(interfere=hold_up) as model:
        server = ["--base-url", model.url]
        assert "2 conditions by 2 seeds" in experiment(*estimating, *server)
        assert not model.requests and not Path("results").exists()

        process = townsfolk.start("experiment", *running, *server)
        try:
            assert under_way.wait(600)
            assert "another command is working" in experiment(*running, *server, status=2)
        finally:
            process.kill()
            process.communicate()
            killed.set()
        before = [json.dumps(body) for body in model.requests]
        done = json.loads(experiment(*running, *server, "--json"))
        after = Counter(json.dumps(body) for body in model.requests[len(before) :])

    assert [run["state"] for run in done["runs"]] == ["finished"] * 4
    assert sum(after[body] for body in set(before)) <= len(before) - 12 + 3, "only calls in flight are made again"
    assert 0 < done["spent"]["cost"] <= 2 and done["spent"]["calls"] > after.total()
    assert Path("results/summary.png").read_bytes().startswith(b"\x89PNG")

    exec(blocks("python")[0], read := {})
    knows = read["knows"]
    assert len(knows) == 4 * 8 and not knows[knows.condition == "control"].value.any()
    assert (knows.how == "whisper").sum() == 2 * 4
    towns = knows.groupby(["seed", "condition"]).resident.agg(frozenset)
    assert towns[1, "control"] == towns[1, "corrected"] != towns[2, "control"]
    effect = read["effect"]
    assert set(effect.group) == {"trusts", "distrusts"} and effect.groupby("condition").residents.sum().max() <= 8
    experiment(*drawing)
    assert Path("belief.pdf").read_bytes().startswith(b"%PDF")

    # The server is gone, and the reviewer has the folder and nothing else.
    shutil.move("results", tmp_path / "reviewer" / "results")
    monkeypatch.chdir(tmp_path / "reviewer")
    again = json.loads(experiment(*reviewing, "--json"))
    assert list(again["verified"].values()) == [True] * 4 and not again["rewritten"]
    assert (again["runs"], again["summary"]) == (done["runs"], done["summary"])
