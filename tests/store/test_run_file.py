import os
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.towns import HARBOUR
from townsfolk import Town
from townsfolk.store import RunFile, RunFileError


def test_a_run_is_one_file_and_is_never_overwritten(create, tmp_path):
    town = create(HARBOUR)
    town.run(duration="1h")
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".run", ".yaml"]
    content = town.path.read_bytes()
    with pytest.raises(RunFileError, match="already exists"):
        Town.create("cafe", town.path)
    assert town.path.read_bytes() == content


def test_a_new_run_is_at_no_moment_an_empty_file(tmp_path):
    path, sizes = tmp_path / "new.run", set()
    sys.setprofile(lambda *call: sizes.add(path.stat().st_size if path.exists() else None))
    try:
        RunFile.create(path, {}, [])
    finally:
        sys.setprofile(None)
    assert sizes == {None, path.stat().st_size}


def test_a_run_is_saved_on_a_file_system_without_links(create, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    assert create(HARBOUR).info()["residents"] == 4


def test_a_second_writer_is_refused_but_a_reader_is_not(create):
    town = create(HARBOUR)
    with RunFile.write(town.path):
        with pytest.raises(RunFileError, match="another process"):
            town.run()
        assert town.info()["residents"] == 4


@pytest.mark.parametrize("content", [b"", b"name: not a run\n" * 20])
def test_another_kind_of_file_is_refused_by_name(tmp_path, content):
    (tmp_path / "other.run").write_bytes(content)
    with pytest.raises(RunFileError, match=r"other\.run is not a Townsfolk run"):
        Town.open(tmp_path / "other.run")
    assert (tmp_path / "other.run").read_bytes() == content


def test_a_file_that_was_cut_short_is_called_damaged(create):
    town = create(HARBOUR)
    town.run(duration="2h")
    town.path.write_bytes(town.path.read_bytes()[:60_000])
    with pytest.raises(RunFileError, match="damaged"):
        town.info()


def test_a_newer_format_asks_for_an_upgrade(create):
    town = create(HARBOUR)
    with closing(sqlite3.connect(town.path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(RunFileError, match=r"format 99.*Upgrade"):
        town.info()
