import os
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.towns import HARBOUR, PAIR
from townsfolk import Town
from townsfolk.mind.core.thought import Decision, Outcome
from townsfolk.store import RunFile, RunFileError, formats, moments
from townsfolk.store.rows import Instant
from townsfolk.store.schema import FORMAT, SCRIPTS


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


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("DROP TABLE memories; CREATE VIEW memories AS SELECT 1", "table memories is missing or has been altered"),
        ("CREATE TRIGGER t AFTER INSERT ON calls BEGIN DELETE FROM state; END", "holds a trigger"),
        ("UPDATE meta SET value = '{' WHERE key = 'scenario'", "is damaged"),
        ("DELETE FROM meta WHERE key = 'clock'", "is damaged"),
        ("UPDATE meta SET value = '[1]' WHERE key = 'model'", "is damaged"),
        ("PRAGMA application_id = 7", "is not a Townsfolk run"),
    ],
)
def test_an_altered_file_is_refused_by_name(create, script, message):
    path = create(PAIR).path
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    with pytest.raises(RunFileError, match=f"{path.name}.*{message}"):
        Town.open(path).run()


@pytest.mark.parametrize("rows", ["memories WHERE id = 1", "state WHERE kind = 'profile'"])
def test_a_mind_with_a_part_missing_is_called_damaged(create, rows):
    town = create(PAIR)
    town.run(duration="5m")
    with closing(sqlite3.connect(town.path)) as db:
        db.executescript(f"DELETE FROM {rows}")
    with pytest.raises(RunFileError, match="is damaged: part of the mind"):
        town.run()


def test_a_users_own_tables_and_indexes_may_stay(create):
    town = create(PAIR)
    with closing(sqlite3.connect(town.path)) as db:
        db.executescript("CREATE TABLE notes (text); CREATE INDEX mine ON memories (kind); ANALYZE; VACUUM")
    town.run()
    assert town.verify()


def test_a_format_from_before_the_first_release_is_refused(create):
    town = create(PAIR)
    with closing(sqlite3.connect(town.path)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(RunFileError, match="format 2, which no release"):
        town.info()


def test_a_migration_is_whole_or_not_at_all_and_reading_changes_no_file(create, monkeypatch):
    path = create(PAIR).path
    content = path.read_bytes()
    monkeypatch.setattr(formats, "FORMAT", FORMAT + 1)
    monkeypatch.setitem(SCRIPTS, FORMAT + 1, "INSERT INTO meta VALUES ('new', '1');")
    with RunFile.read(path) as run:
        assert (run.meta("new"), path.read_bytes()) == (1, content)
    monkeypatch.setitem(SCRIPTS, FORMAT + 1, "INSERT INTO meta VALUES ('new', '1'); INSERT INTO nowhere VALUES (1);")
    with pytest.raises(RunFileError):
        RunFile.write(path)
    monkeypatch.undo()
    with RunFile.write(path) as run:
        assert (run.meta("new"), formats.format_of(run.db)) == (None, FORMAT)


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files as only Unix can")
def test_a_full_disk_stops_the_run_and_loses_nothing(live, stand_in, townsfolk, tmp_path):
    import resource

    clean = live(PAIR)
    scenario = clean.path.with_suffix(".yaml")
    stand_in.requests.clear()

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (130_000, 130_000))

    flags = ["--detail", "lean", "--no-viewer", "--concurrency", "1", *stand_in.flags]
    error = townsfolk("run", scenario, "--out", "a.run", *flags, status=3, preexec_fn=small_disk)
    assert "The disk may be full" in error
    assert "resume a.run" in error
    town = Town.open(tmp_path / "a.run")
    town.run()
    assert town.info()["digest"] == clean.info()["digest"]
    assert len(stand_in.requests) <= clean.info()["calls"] + 1


def test_acts_speakers_options_and_odds_are_kept_and_exported(live):
    town = live(PAIR)
    lines, decisions = town.table("utterances"), town.table("decisions")
    with RunFile.read(town.path) as run:
        stream = moments.mind_at(run, "pavel-novak", run.clock).stream
    remembered = [(one.speaker, one.act) for one in stream.latest(len(stream)) if one.kind == "speech"]
    assert remembered == [(row["resident"], row["act"]) for row in lines]
    assert "tell" in {row["act"] for row in lines}
    response = next(row for row in decisions if row["kind"] == "response")
    assert response["choice"] in response["options"] and response["odds"] == [], "the stand-in gives none"


def test_odds_are_exported_in_the_order_of_their_options_and_count_in_the_digest(create):
    def decided(odds):
        town, instant = create(PAIR), Instant(0)
        decision = Decision("response to Noor", "doubt", "model", "", (), (), "response", odds)
        moments.add_outcome(instant, "pavel-novak", "", Outcome(decisions=[decision]), [])
        with RunFile.write(town.path) as run:
            run.add_rows("decisions", instant.decisions, len(instant.decisions[0]))
        return town

    one, other = decided({"doubt": 1000, "believe": 0}), decided({"doubt": 700, "believe": 300})
    (row,) = one.table("decisions")
    assert (row["kind"], row["options"], row["odds"]) == ("response", ["doubt", "believe"], [1000, 0])
    assert one.info()["digest"] != other.info()["digest"]
