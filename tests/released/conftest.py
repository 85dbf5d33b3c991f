import json
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

from tests.standin.game import GameStandIn
from townsfolk import cli


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    with tarfile.open(Path(__file__).parent / "files.tar.xz") as archive:
        archive.extractall(folder := tmp_path_factory.mktemp("stored"), filter="data")
    return folder


@pytest.fixture
def unpack(stored):
    """Puts the files of one case of `make.py` in the working folder, and gives what the release read from them."""

    def unpack(name):
        shutil.copytree(stored / name, ".", dirs_exist_ok=True)
        return json.loads(Path("expected.json").read_text(encoding="utf-8"))

    return unpack


@pytest.fixture
def game_model():
    with GameStandIn() as model:
        yield model


@pytest.fixture
def command(monkeypatch, capsys):
    """The command line, in this process. It gives standard output."""

    def command(*words, status=0):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["townsfolk", *words])
        with pytest.raises(SystemExit) as end:
            cli.main()
        out, error = capsys.readouterr()
        assert (end.value.code or 0) == status, f"{words}\n{out}{error}"
        return out

    return command
