"""What `Town` offers beside running: each is the command of the same name."""

import asyncio
import io
import json
from urllib.request import Request, urlopen

import networkx
import pytest

from tests.importing import original
from tests.scenario.generating import lines
from tests.standin import talk
from tests.study.ranking.conftest import ANSWERS
from tests.towns import PAIR
from townsfolk import Models, ModelStopped, Town

TRACKED = PAIR + "track: {lighthouse: The old lighthouse is going to be torn down}"


def test_a_run_is_surveyed_and_measured_inside_a_notebooks_event_loop(live, monkeypatch):
    monkeypatch.setattr(talk, "HEDGES", ["Yes, {}"])

    async def cell():
        town = live(TRACKED)
        rows = town.survey({"questions": ["Is there any news?"]}, residents=["Pavel"], conditions=["full", "no-memory"])
        return rows, town.measure(interview=True, pairs=None), town.gexf("knowledge"), town.report()

    rows, found, graph, page = asyncio.run(cell())
    assert ["lighthouse" in row["answer"] for row in rows] == [True, False]
    assert found["headlines"]["lighthouse.know"] == 2
    assert {one["verdict"] for one in found["interviews"][0]["people"]} - {"unclear"} == {"supported"}
    assert "lighthouse" in page.read_text(encoding="utf-8")
    assert networkx.read_gexf(io.StringIO(graph)).number_of_edges() == 1


def test_the_viewer_serves_until_its_block_ends(create):
    with create(PAIR).view() as address:
        base, token = address.split("#token=")
        request = Request(f"{base}api/runs/main/town", headers={"Authorization": f"Bearer {token}"})
        assert json.load(urlopen(request))["name"] == "Cove"
    with pytest.raises(OSError):
        urlopen(request, timeout=1)


def test_the_map_of_a_lost_run_is_refused_as_a_run_whatever_its_name(tmp_path):
    with pytest.raises(ValueError, match="there is no run at"):
        Town(tmp_path / "cove.db").save_map(tmp_path / "cove.tmj")


def test_a_scenario_is_copied_checked_and_given_its_own_map(create, tmp_path):
    assert {"cafe", "forum", "robot", "smallville", "study-group"} <= set(Town.scenarios())
    Town.copy_scenario("study-group", tmp_path / "mine.yaml")
    assert Town.check(tmp_path / "mine.yaml") == []
    assert create(PAIR).save_map(tmp_path / "cove.tmj")[0].is_file()
    (tmp_path / "late.yaml").write_text("residents: [{name: Ann, about: Ann rows, arrives: 2025-01-01}]")
    assert "Ann arrives" in Town.check(tmp_path / "late.yaml")[0]
    with pytest.raises(ValueError, match="already exists"):
        Town.copy_scenario("cafe", tmp_path / "mine.yaml")


def test_a_town_is_generated(stand_in, tmp_path):
    stand_in.interfere = lines.answer
    Town.generate("a port with a feud", tmp_path / "port.yaml", residents=2, **stand_in.options)
    assert Town.create(tmp_path / "port.yaml", tmp_path / "port.run").info()["residents"] == 2


def test_the_originals_town_is_imported(tmp_path):
    files = Town.import_original(original.write_start(tmp_path), tmp_path / "cove.yaml")
    assert Town.create(files[0], tmp_path / "cove.run").info()["residents"] == 3


def test_an_experiment_stops_at_its_cap_and_goes_on(stand_in, tmp_path):
    (tmp_path / "cove.yaml").write_text(TRACKED.replace("40m", "6m"))
    (tmp_path / "x.yaml").write_text("scenario: cove.yaml\nconditions: {talk: {}, mute: {settings: {talk: false}}}")
    with pytest.raises(ModelStopped):
        Town.experiment(tmp_path / "x.yaml", tmp_path / "out", detail="lean", max_calls=1, **stand_in.options)
    tables = Town.experiment(tmp_path / "x.yaml", tmp_path / "out", detail="lean", **stand_in.options)
    know = {row["condition"]: row["value"] for row in tables["results"] if row["measure"] == "lighthouse.know"}
    assert know == {"talk": 2, "mute": 1}


def test_ranks_are_rated(tmp_path):
    (tmp_path / "answers.csv").write_text(ANSWERS, encoding="utf-8")
    ranks = [f"{rater},Noor Haddad,work,{one}" for rater in "AB" for one in ("full,1", "no-memory,2")]
    (tmp_path / "ranks.csv").write_text("\n".join(["rater,resident,question_id,condition,rank", *ranks]))
    (people,) = Town.ranking([tmp_path / "answers.csv"], ranks=[tmp_path / "ranks.csv"])
    assert [one["condition"] for one in people["conditions"]] == ["full", "no-memory"]


def test_answers_are_ranked_on_a_page_and_by_a_judge(stand_in, tmp_path):
    (table := tmp_path / "answers.csv").write_text(ANSWERS, encoding="utf-8")
    with Town.ranking_page([table]) as address:
        assert b"<title>" in urlopen(address).read()
    stand_in.interfere = lambda body: '{"ranking": "A B C"}'
    with pytest.raises(ModelStopped):
        Town.ranking([table], judge="openai:reader", base_url=stand_in.url, max_calls=1)
    assert len(stand_in.requests) == 1
    with pytest.raises(ValueError, match="in a list"):
        Town.ranking(table)


def test_characters_are_served(stand_in, tmp_path):
    with Town.serve(tmp_path / "cast", Models(**stand_in.options)) as (address, token):
        body, headers = b'{"name": "Ann", "about": "Ann rows."}', {"Authorization": f"Bearer {token}"}
        assert urlopen(Request(f"{address}/api/characters/ann", body, headers, method="PUT")).status == 201


def test_the_prompts_are_copied_and_used(create, stand_in, tmp_path):
    Town.copy_prompts(tmp_path / "mine")
    plan = tmp_path / "mine" / "plan_day.j2"
    plan.write_text(plan.read_text(encoding="utf-8").replace("{% set case %}", "{% set case %}Ahoy. "), "utf-8")
    create(PAIR, prompts=tmp_path / "mine").run(duration="10m")
    assert "Ahoy. " in json.dumps(stand_in.requests)
    assert "residents" in Town.schema()["properties"]


def test_the_benchmark_plays_a_scene(stand_in, tmp_path):
    rows = Town.bench(tmp_path / "bench", groups=["hazard"], cases=1, detail="lean", **stand_in.options)
    assert [(row["row"], row["trials"]) for row in rows] == [("hazard", 1)]


def test_the_encoder_is_copied_for_shipping(tmp_path):
    files = Town.download(tmp_path / "models", models="none")
    assert {file.suffix for file in files if file.is_relative_to(tmp_path)} == {
        ".json",
        ".onnx",
        ".safetensors",
        ".txt",
    }
