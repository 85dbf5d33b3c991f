import sqlite3
from contextlib import closing

import pytest

from tests.towns import HARBOUR
from townsfolk import Town
from townsfolk.store import RunFileError, packer


@pytest.fixture
def packed(create, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(packer, "_FIRST_LESSON", 3_000)
        town = create(HARBOUR, "full")
        town.run(duration="2h")
        town.run(duration="1h")
    return town


def test_packing_makes_a_run_smaller_and_changes_nothing_in_it(packed, create, monkeypatch, tmp_path):
    monkeypatch.setattr(packer, "_FIRST_LESSON", 10**9)
    plain = create(HARBOUR, "full")
    plain.run(duration="3h")

    def size(town, column, table):
        with closing(sqlite3.connect(town.path)) as db:
            return db.execute(f"SELECT sum(length({column})) FROM {table}").fetchone()[0]

    for where in (("value", "state"), ("arguments", "thoughts"), ("prompt", "calls")):
        assert size(packed, *where) < 0.8 * size(plain, *where)
    fork = packed.fork("09:30", tmp_path / "fork.run")
    assert packed.info()["digest"] == plain.info()["digest"] == fork.info()["digest"]
    assert len({tuple(sorted(call["prompt"] for call in one.table("calls"))) for one in (packed, plain, fork)}) == 1


@pytest.mark.parametrize(
    "script", ["DELETE FROM dictionaries", "UPDATE state SET value = x'01ffff' WHERE kind = 'body'"]
)
def test_what_cannot_be_unpacked_is_called_damaged(packed, script):
    with closing(sqlite3.connect(packed.path)) as db:
        db.executescript(script)
    with pytest.raises(RunFileError, match="is damaged"):
        Town.open(packed.path).info()
