"""Experiment folders and ranks that the release made open whole, and go on."""

import csv
import io
import json
from pathlib import Path

import httpx2
import pytest

from tests.released.expectations import SMOLLM2, assert_past_is_kept, assert_same, assert_whole
from townsfolk import Town

EXPERIMENT = ("experiment", "rumour.yaml", "--out", "out", "--json")


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def read(path):
    return table(Path(path).read_text(encoding="utf-8-sig"))


def votes():
    columns = ("condition", "seed", "moment", "resident", "choice", "text")
    return {tuple(map(row.get, columns)) for row in read("out/results.csv") if row["measure"] == "vote"}


@pytest.mark.parametrize("name", ["experiment", "local_experiment"])
def test_an_experiments_tables_are_rebuilt_from_its_folder(unpack, command, name):
    expected = unpack(name)
    before, runs = votes(), [{key: row[key] for key in ("state", "digest", "model")} for row in read("out/runs.csv")]
    for path in Path("out").glob("*.csv"):
        path.unlink()
    command("experiment", "out", status=3)
    assert votes() == before and len(before) == 8
    assert_same(read("out/runs.csv"), runs)
    for file, run in expected["runs"].items():
        assert_whole(f"out/{file}", run)


def test_a_half_done_experiment_keeps_its_account_and_goes_on(unpack, command, stand_in):
    expected, before = unpack("experiment"), votes()
    words, spent = (*EXPERIMENT, *stand_in.flags, "--detail", "lean", "--price", "1,2"), expected["spent"]
    command(*words, "--max-calls", str(spent["calls"]), status=3)
    assert not stand_in.requests

    done = json.loads(command(*words, "--max-cost", "1"))
    assert [run["state"] for run in done["runs"]] == ["finished"] * 4
    assert done["spent"]["calls"] >= spent["calls"] + len(stand_in.requests) > spent["calls"]
    assert done["spent"]["cost"] > spent["cost"] > 0
    assert votes() > before
    for file, run in expected["runs"].items():
        (assert_whole if file.endswith("-1.run") else assert_past_is_kept)(f"out/{file}", run)


def test_an_experiment_on_the_default_model_is_still_what_its_file_describes(unpack, command):
    unpack("local_experiment")
    assert json.loads(command(*EXPERIMENT, "--model", SMOLLM2, "--estimate"))["calls"] > 0
    command(*EXPERIMENT, "--model", "local:small", "--estimate", status=2)


def exported(command):
    command("rank", "answers.csv", "--export", "ranks.csv")
    return read("ranks.csv")


def test_ranks_open_whole(unpack, command):
    expected = unpack("ranks")
    assert_same(exported(command), table(expected["export"]))
    people, judge = Town.ranking(["answers.csv"])
    assert (people["raters"], people["rankings"]) == (2, sum(one["done"] for one in expected["raters"].values()))
    assert "human" in {one["condition"] for one in people["conditions"]}
    assert judge["model"] == "openai:stand-in"


def test_a_rater_goes_on_where_they_stopped_with_the_link_that_they_have(unpack, command):
    expected = unpack("ranks")
    ben, headers = expected["raters"]["Ben"], {"Authorization": f"Bearer {expected['token']}"}
    with (
        Town.ranking_page(["answers.csv"], run="town.run") as link,
        httpx2.Client(base_url=f"{link.partition('#')[0]}api", headers=headers) as page,
    ):
        turn = page.post("/next", json={"name": "Ben", "mode": "rank"}).json()
        assert_same(turn, ben)
        order = [card["id"] for card in turn["task"]["answers"]]
        turn = page.post("/ranks", json={"name": "Ben", "item": turn["task"]["id"], "order": order}).json()
    assert turn["done"] == ben["done"] + 1
    before = table(expected["export"])
    assert {tuple(map(row.get, before[0])) for row in exported(command)} > {tuple(row.values()) for row in before}
