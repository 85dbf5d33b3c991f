import csv
import io
import json
import os
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.towns import GULL_POINT, HARBOUR, MORNING, or_long, rows
from townsfolk import Town
from townsfolk.cli import app
from townsfolk.study.measures import tidy
from townsfolk.study.tables import TABLES

BUILT_IN = ["cafe", "feud", "forum", "market", "robot", "smallville", "study-group"]

COLUMNS = {
    "memories": {"id", "kind", "text", "importance", "source"},
    "actions": {"end", "text", "place", "object", "emoji"},
    "utterances": {"conversation", "text", "heard_by"},
    "calls": {"purpose", "prompt", "answer"},
}


def test_help_loads_no_heavy_library():
    listing = subprocess.run([sys.executable, "-X", "importtime", "-m", "townsfolk", "--help"], capture_output=True)
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in listing.stderr.decode().splitlines()}
    assert "typer" in loaded
    heavy = {"numpy", "scipy", "pydantic", "onnxruntime", "xllamacpp", "openai", "huggingface_hub", "jinja2", "ruamel"}
    assert not loaded & heavy


def test_the_help_of_export_names_every_table():
    told = CliRunner().invoke(app, ["export", "--help"]).stdout
    assert not [name for name in (*TABLES, *tidy.TABLES) if name not in told]


def test_a_folder_is_not_taken_for_the_name_of_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words in (
        "run",
        "fork a.run --at 9:00",
        "report a.run",
        "survey a.run",
        "schema",
        "map cafe",
        "new --from cafe",
    ):
        result = CliRunner().invoke(app, [*words.split(), "--out", "results/"])
        assert (result.exit_code, "results/ is a folder" in result.stderr) == (2, True)
    assert not any(tmp_path.iterdir())


def test_a_run_tells_its_story_sums_up_and_picks_a_free_name(townsfolk, stand_in, tmp_path):
    (tmp_path / "cafe.run").write_text("mine")
    out = townsfolk("run", "--no-viewer", *stand_in.flags)
    assert '💬 Isabella Rodriguez: "' in out
    assert "Digest" in out
    assert "townsfolk ask cafe-2.run Klaus" in out
    assert (tmp_path / "cafe.run").read_text() == "mine"
    assert "already exists" in townsfolk("run", "--out", "cafe.run", *stand_in.flags, status=2)


def test_a_stopped_run_is_inspected_questioned_nudged_and_resumed(townsfolk, live, stand_in):
    run = live(HARBOUR).path
    info = json.loads(townsfolk("info", run, "--json"))
    required = "residents start now calls tokens_in tokens_out fallbacks cost conversations memories digest"
    assert set(required.split()) <= set(info)
    assert townsfolk("ask", run, "noor", "Who is Pavel?", "--as", "a reporter").startswith('Noor Haddad: "')
    assert f"townsfolk resume {run}" in townsfolk("whisper", run, "Oto", "You want to bake a cake.")
    assert json.loads(townsfolk("set", run, "Lodge/sofa", "on fire", "--json"))["target"] == "Lodge/hall/sofa"
    assert "The sofa at Lodge is now on fire" in townsfolk("resume", run)

    for table in sorted(TABLES.keys() - {"needs"}):  # this town has none
        exported = list(csv.DictReader(io.StringIO(CliRunner().invoke(app, ["export", str(run), table]).stdout)))
        assert len(exported) == len(Town.open(run).table(table)) > 0
        assert {"time", "resident", *COLUMNS.get(table, ())} <= set(exported[0])
    first = json.loads(townsfolk("export", run, "utterances", "--format", "jsonl").splitlines()[0])
    assert isinstance(first["heard_by"], list)


def test_text_stays_text_in_terminals_and_spreadsheets_under_any_locale(townsfolk, stand_in, tmp_path):
    scenario = 'residents: [{name: "Zoë [bold]O\'Brien-李", about: "=1+1; {{ 7 * 7 }} is her motto"}]'
    (tmp_path / "odd.yaml").write_text(scenario, encoding="utf-8")
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "Zoë [bold]O'Brien-李" in townsfolk("run", "odd.yaml", "--for", "1h", *stand_in.flags, env=ascii_only)
    first, second, *_ = csv.DictReader(io.StringIO(townsfolk("export", "odd.run", "memories", env=ascii_only)))
    assert first["text"] == "'=1+1."
    assert "{{ 7 * 7 }}" in second["text"]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@or_long("way", "SIGINT", "SIGKILL")
def test_an_interrupted_run_resumes_to_the_same_digest(townsfolk, create, live, stand_in, way):
    town = create(MORNING)
    stand_in.latency = 0.05
    process = townsfolk.start("resume", town.path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert any("💬" in line for line in process.stdout)
    process.send_signal(getattr(signal, way))
    _, error = process.communicate(timeout=60)
    if way == "SIGINT":
        assert process.returncode == 130
        assert f"townsfolk resume {town.path}" in error
    assert town.info()["now"] < town.info()["end"]
    stand_in.latency = 0
    town.run()
    assert town.info()["digest"] == live(MORNING).info()["digest"]


def test_a_whisper_reaches_a_live_run_through_its_engine(townsfolk, create, stand_in):
    town = create(MORNING)
    stand_in.latency = 0.2
    process = townsfolk.start("resume", town.path)
    assert any("Noor" in line for line in process.stdout)
    receipt = town.whisper("Oto", "You want to bake a cake.")
    stand_in.latency = 0
    out, _ = process.communicate(timeout=120)
    assert receipt.live
    assert 'An inner voice tells Oto Maki: "You want to bake a cake."' in out
    assert [row["time"] for row in rows(town, "memories", "Oto", source="input")] == [receipt.time.isoformat()]


def test_a_cap_exits_3_and_says_how_to_go_on(townsfolk, stand_in):
    error = townsfolk("run", "--max-calls", "2", *stand_in.flags, status=3)
    assert f"townsfolk resume cafe.run --base-url {stand_in.url} --max-calls 2" in error


def test_a_copy_of_a_built_in_scenario_is_listed_written_and_checked(townsfolk):
    assert [one["name"] for one in json.loads(townsfolk("list", "--json"))] == BUILT_IN
    townsfolk("new", "--from", "cafe", "--out", "mine/town.yaml")
    assert "3 residents" in townsfolk("check", "mine/town.yaml")
    assert "already exists" in townsfolk("new", "--from", "cafe", "--out", "mine/town.yaml", status=2)


@pytest.mark.parametrize(
    ("arguments", "messages"),
    [
        (("run", "wrong.yaml"), ("wrong.yaml:", "'Bakry'", "Did you mean", "Bakery")),
        (("run", "caffe"), ("cafe",)),
        (("run", "--for", "soon"), ("not a duration",)),
        (("run", "--model", "gpt-4"), ("PROVIDER:NAME", "openai")),
        (("run", "--out", "wrong.yaml/x.run"), ("cannot write wrong.yaml/x.run",)),
        (("info", "absent.run"), ("no run at absent.run",)),
        (("resume", "wrong.yaml"), ("not a Townsfolk run",)),
    ],
)
def test_bad_usage_exits_2_with_its_cause_and_leaves_no_file(townsfolk, tmp_path, arguments, messages):
    (tmp_path / "wrong.yaml").write_text(GULL_POINT.replace("{at: Bakery", "{at: Bakry"), encoding="utf-8")
    error = townsfolk(*arguments, status=2)
    assert all(message in error for message in messages)
    assert [path.name for path in tmp_path.iterdir()] == ["wrong.yaml"]
