import csv
import io
import json
import shutil

import networkx as nx
import pytest
from typer.testing import CliRunner

from townsfolk import Town
from townsfolk.cli import app
from townsfolk.cli.options import BadOptions
from townsfolk.engine.errors import BadInput
from townsfolk.models import ModelStopped
from townsfolk.study.measures import testimony, tidy


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, env={"COLUMNS": "140"}).stdout


def test_measure_prints_a_summary_or_json_and_leaves_the_file_as_it_was(market):
    before = market.path.read_bytes()
    told = run("measure", market.path)
    for part in ("Known to 5 of 6", "3 invited: 2 accepted, 1 declined, 1 came", "density 0.067 to 0.400"):
        assert part in told
    early = json.loads(run("measure", market.path, "--at", "8:15", "--json"))
    assert (early["headlines"]["boat.know"], early["news"][1]["learnings"][0]["since"]) == (3, "2024-05-06T07:00:00")
    assert market.path.read_bytes() == before


def test_a_run_that_has_not_begun_measures_as_empty(tmp_path):
    assert "Known to 0 of 3" in run("measure", Town.create("cafe", tmp_path / "new.run").path)


def test_each_table_has_time_resident_and_attributes(market):
    tables = {name: list(csv.DictReader(io.StringIO(run("export", market.path, name)))) for name in tidy.TABLES}
    assert all({"time", "resident", "group"} <= set(row) for rows in tables.values() for row in rows)
    assert [len(tables[name]) for name in ("knowledge", "attendance", "network", "repetition")] == [12, 6, 6, 6]
    boat = {row["resident"]: (row["knows"], row["source"], row["group"]) for row in tables["knowledge"][6:]}
    assert (boat["Noor"], boat["Zoe"]) == (("True", "Ines", "traders"), ("False", "", ""))


def test_the_graphs_are_read_back_with_attributes_and_times(market):
    network, tree = (
        nx.read_gexf(io.BytesIO(run("export", market.path, name, "--format", "gexf").encode()))
        for name in ("network", "knowledge")
    )
    assert (len(network), network.number_of_edges(), network.nodes["Noor"]["group"]) == (6, 6, "traders")
    assert (network["Ines"]["Noor"]["weight"], network["Ines"]["Noor"]["start"]) == (3, 2.5)
    boat = {(teller, hearer) for teller, hearer, edge in tree.edges(data=True) if edge["news"] == "boat"}
    assert boat == {("Pavel", "Ines"), ("Pavel", "Oto"), ("Ines", "Noor"), ("Oto", "Kai")}
    assert (tree.nodes["Kai"]["hands boat"], tree.nodes["Zoe"]["knows boat"]) == (2, False)
    with pytest.raises(BadInput, match="only network and knowledge"):
        run("export", market.path, "claims", "--format", "gexf")


def test_each_yes_is_checked_against_memory_and_each_no_against_the_record(market, monkeypatch):
    words = {
        ("zoe", "boat"): "Yes, I heard that!",
        ("kai", "boat"): "I haven't heard anything about it.",
        ("oto", "boat"): "Yes, Kai is.",
        ("ines", "boat"): "Pavel, sadly.",
        ("ines", "know Zoe"): "Zoe is a dear.",
        ("ines", "know Noor"): "Of course.",
        ("noor", "know Ines"): "Yes, I do.",
    }

    async def conduct(path, surveys, **_):
        return [
            {
                "question_id": one.id,
                "answer": next((v for (w, k), v in words.items() if w == who and k in one.text), "No."),
            }
            for who, survey in surveys.items()
            for one in survey.questions
        ]

    monkeypatch.setattr(testimony, "conduct", conduct)
    first, last = json.loads(run("measure", market.path, "--interview", "--before", "--json"))["interviews"]
    assert last["news"][-1]["question"] == "Do you know who is selling his boat?"
    boat = [one["verdict"] for one in last["news"] if one["about"] == "boat"]
    assert boat == ["denied", "denied", "supported", "unclear", "made up", "denied"]
    assert [(one["resident"], one["about"]) for one in last["people"] if one["verdict"] == "made up"] == [
        ("Ines", "Zoe")
    ]
    assert (last["pairs"], last["density"], last["recorded_density"]) == (15, round(1 / 15, 4), 0.4)
    assert (first["density"], first["recorded_density"]) == (0, round(1 / 15, 4))


def test_an_interview_stops_at_a_cap_and_goes_on_without_paying_twice(market, tmp_path, stand_in):
    path = shutil.copy(market.path, tmp_path)
    digest = Town.open(path).info()["digest"]
    model = ["--model", stand_in.options["model"], "--base-url", stand_in.options["base_url"]]
    asking = ["measure", path, "--interview", "--pairs", 2, *model]
    with pytest.raises(ModelStopped, match="goes on from there"):
        run(*asking, "--max-calls", 3)
    told = run(*asking)
    assert "among 2 pairs" in told
    assert run(*asking, "--max-calls", 0) == told
    assert Town.open(path).info()["digest"] == digest
    with pytest.raises(BadOptions, match="whole number or all"):
        run("measure", path, "--interview", "--pairs", "some")
