"""What commands write: to a place that is full, and under a name that promises another format."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from townsfolk import Town
from townsfolk.cli import app

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs /dev/full.")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Town.create("cafe", tmp_path_factory.mktemp("run") / "cafe.run").path


def printed(words, stdout, stderr=subprocess.PIPE):
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    line = [sys.executable, "-m", "townsfolk", *map(str, words)]
    done = subprocess.run(line, stdout=stdout, stderr=stderr, encoding="utf-8", env=buffered)
    return done.returncode, done.stderr


def little_room():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))


@pytest.mark.parametrize("words", ["--version", "--help", "export RUN residents"])
def test_a_full_standard_output_is_an_error_with_its_cure(run, words):
    with Path("/dev/full").open("w") as full:
        status, error = printed([run if word == "RUN" else word for word in words.split()], full)
    assert (status, error.count("\n")) == (2, 1)
    assert "cannot write to standard output: No space left on device" in error


def test_the_status_tells_when_not_even_the_error_can_be_written():
    with Path("/dev/full").open("w") as full:
        assert printed(["--version"], full, full) == (2, None)


def test_a_reader_that_has_left_is_no_error(run):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert printed(["export", run, "residents"], pipe) == printed(["--version"], pipe) == (0, "")


@pytest.mark.parametrize("words", ["new --from cafe --out a.yaml", "survey --template a.yaml", "prompts --out a"])
def test_a_full_disk_leaves_no_cut_file(townsfolk, tmp_path, words):
    assert "Make room" in townsfolk(*words.split(), status=2, preexec_fn=little_room)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_full_disk_leaves_the_earlier_report(tmp_path):
    earlier = '<meta name="generator" content="Townsfolk report">'
    (out := tmp_path / "r.html").write_text(earlier)
    program = "import pathlib; from townsfolk.study.report import save; save(pathlib.Path('r.html'), lambda: 'x' * 999)"
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, preexec_fn=little_room, capture_output=True)
    assert b"cannot write r.html: File too large" in done.stderr
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], earlier)


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        ("report a.run --out r.pdf", "r.html"),
        ("survey a.run --out r.tsv", "r.csv"),
        ("survey --template r.docx", "r.yaml"),
        ("rank a.csv --sheet r.xlsx", "r.csv"),
        ("rank a.csv --export r.json", "r.csv"),
        ("run --out r.csv", "r.run"),
        ("fork a.run --at 9:00 --out r.yaml", "r.run"),
        ("new --from cafe --out r.json", "r.yaml"),
        ("import a --out r.tmj", "r.yaml"),
        ("schema --out r.yaml", "r.json"),
        ("experiment forum --template r.csv", "r.yaml"),
    ],
)
def test_a_name_that_promises_another_format_is_refused(tmp_path, monkeypatch, words, cure):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, words.split())
    assert f"Name it {cure}." in " ".join(f"{result.stderr} {result.exception}".replace("│", "").split())
    assert not any(tmp_path.iterdir())
