"""People copy a run, and restore a backup, with no thought for the files beside it."""

import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import PureWindowsPath
from types import SimpleNamespace

import psutil
import pytest

from tests.towns import HARBOUR
from townsfolk import Town, Watcher
from townsfolk.store import RunFile, RunFileError, formats, log


class Copier(Watcher):
    """Copies files at every `every`th instant, as they would be found after a kill."""

    def __init__(self, path, every, pattern=""):
        self.path, self.every, self.pattern = path, every, pattern
        self.instants, self.copies = 0, {}

    def reach(self, now, events):
        self.instants += 1
        if self.instants % self.every == 0:
            (folder := self.path.parent / f"copy-{self.instants}").mkdir()
            for file in self.path.parent.glob(self.path.name + self.pattern):
                shutil.copy(file, folder)
            self.copies[folder / self.path.name] = now.isoformat()


def as_it_was(town, copy):
    info = Town.open(copy).info()
    return town.fork(info["now"], copy.with_name("fork.run")).info()["digest"] == info["digest"]


def test_a_copy_of_a_live_run_holds_it_and_says_what_it_is(create, monkeypatch, caplog):
    monkeypatch.setattr(log, "INTERVAL", 0)
    town = create(HARBOUR)
    town.run(duration="1h", watcher=(copier := Copier(town.path, 25)))
    assert copier.copies
    for copy, now in copier.copies.items():
        assert Town.open(copy).info()["now"] == now
        assert as_it_was(town, copy)
        assert caplog.text.count(f"{copy} is a copy of a run that was still being written") == 1
    caplog.clear()
    Town.open(copy).run(until="07:30")
    assert Town.open(copy).info()["digest"] == town.info()["digest"]
    assert not caplog.text


def test_the_file_catches_up_while_the_model_is_silent(create, stand_in, tmp_path):
    town, caught_up = create(HARBOUR, concurrency=1), threading.Event()

    def hold(body):
        for _ in range(300 * (len(stand_in.requests) == 3)):
            with closing(formats.guarded(town.path, "immutable=1")) as alone:
                if alone.execute("SELECT count(*) FROM calls").fetchone() == (2,):
                    return caught_up.set()
            caught_up.wait(0.1)
        return None

    stand_in.interfere = hold
    town.run(duration="10m")
    assert caught_up.is_set()


def test_a_copy_that_a_slow_reader_left_half_written_is_whole_or_refused(create, monkeypatch):
    town = create(HARBOUR)

    class Reader(Copier):
        def reach(self, now, events):
            monkeypatch.setattr(log, "INTERVAL", 0 if self.instants % 12 in (0, 10) else 1000)
            if self.instants % 12 == 7:
                self.held = RunFile.read(town.path)
                assert self.held.clock
            super().reach(now, events)
            if self.instants % 12 == 0:
                self.held.db.close()

    town.run(duration="2h", watcher=(copier := Reader(town.path, 12)))
    copier.held.db.close()
    refused = 0
    for copy in copier.copies:
        try:
            assert as_it_was(town, copy)
        except RunFileError as error:
            assert "is damaged" in str(error)
            refused += 1
    assert refused


@pytest.mark.parametrize("taken", ["stopped", "live"])
def test_a_backup_opens_in_the_place_of_a_killed_run(create, monkeypatch, tmp_path, taken):
    town = create(HARBOUR)
    town.run(duration="30m")
    backup = shutil.copy(town.path, tmp_path / "backup")

    class Killer(Copier):
        def reach(self, now, events):
            monkeypatch.setattr(log, "INTERVAL", 0 if self.instants < 10 else 1000)
            if self.instants == 5 and taken == "live":
                shutil.copy(town.path, backup)
            super().reach(now, events)

    town.run(duration="1h", watcher=(killer := Killer(town.path, 15, "*")))
    (killed, _), (untouched, now), *_ = killer.copies.items()
    shutil.copy(backup, killed)
    assert Town.open(killed).info()["digest"] == Town.open(backup).info()["digest"]
    Town.open(killed).run(until="08:00")
    assert Town.open(killed).info()["digest"] == town.info()["digest"]
    assert Town.open(untouched).info()["now"] == now
    assert [file.name for file in untouched.parent.iterdir()] == [untouched.name]


def test_a_log_with_no_base_is_not_applied_to_a_stopped_backup(create, monkeypatch, tmp_path):
    town = create(HARBOUR)
    town.run(duration="30m")
    backup = shutil.copy(town.path, tmp_path / "backup")
    monkeypatch.setattr(log, "INTERVAL", 1000)
    town.run(duration="1h", watcher=(killer := Copier(town.path, 15, "-wal")))
    restored = shutil.copy(backup, next(iter(killer.copies)))
    assert Town.open(restored).info()["digest"] == Town.open(backup).info()["digest"]


def test_a_network_drive_gets_no_shared_memory(create, monkeypatch, tmp_path):
    mounts = [("/", "ext4"), (str(tmp_path), "nfs4")]
    disks = [SimpleNamespace(mountpoint=point, fstype=kind, opts="rw") for point, kind in mounts]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
    town = create(HARBOUR)
    town.run(duration="30m", watcher=(copier := Copier(town.path, 5, "-shm")))
    assert copier.copies and not any(any(copy.parent.iterdir()) for copy in copier.copies)
    assert town.verify()
    assert not log.is_networked(tmp_path.parent)


def test_the_address_of_a_windows_share_is_one_that_sqlite_takes(tmp_path):
    assert formats.address_of(PureWindowsPath(r"\\lab\runs\a b.run")) == "file:////lab/runs/a%20b.run"
    assert formats.address_of(PureWindowsPath(r"C:\runs\a.run")) == "file:///C:/runs/a.run"
    sqlite3.connect(f"file:///{tmp_path}/a.run", uri=True).execute("CREATE TABLE t (a)")
    assert (tmp_path / "a.run").exists()
