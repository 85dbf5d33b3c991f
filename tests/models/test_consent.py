"""A run's word alone spends nothing, and a cap in dollars holds until it is raised."""

import json
import re
import shutil

import pytest

from tests.models.test_sharing import KEY, tamper
from tests.towns import HARBOUR, PAIR
from townsfolk import ModelStopped, Town
from townsfolk.models import BadModel, ModelChoice, budget, purse
from townsfolk.store import RunFile

DEAR, CHEAP = "openai:o1-pro", "openai:gpt-4o"
POLL = {"questions": ["How are you?"]}
USES = {
    "resume": lambda town: town.run(),
    "ask": lambda town: town.ask("Noor", "How are you?"),
    "survey": lambda town: town.survey(POLL),
    "measure": lambda town: town.measure(interview=True),
}


@pytest.fixture
def hosted(create, stand_in, monkeypatch):
    """Makes a town on a model that is paid for with the user's key."""
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", stand_in.url)
    return lambda scenario=PAIR, model=CHEAP, **options: create(scenario, model=model, base_url=None, **options)


@pytest.fixture
def send(stand_in, monkeypatch, tmp_path):
    """From here on, another user has the run."""

    def send(town):
        monkeypatch.setenv("TOWNSFOLK_HOME", str(tmp_path / "receiver"))
        stand_in.keys.clear()
        stand_in.requests.clear()
        return town.path

    return send


@pytest.mark.parametrize("use", USES)
def test_someone_elses_paid_model_is_called_only_once_it_is_named(hosted, send, stand_in, use):
    (town := hosted(model=DEAR)).run(duration="3m")
    path = send(town)
    with pytest.raises(BadModel, match=f"add this once: --model {DEAR}"):
        USES[use](Town.open(path))
    assert not stand_in.keys
    USES[use](Town.open(path, model=DEAR))
    assert Town.open(path).ask("Pavel", "And you?").text
    assert set(stand_in.keys) == {f"Bearer {KEY}"}


def test_a_model_for_one_purpose_needs_naming_too_and_is_shown(hosted, send, stand_in, townsfolk):
    (town := hosted(model_for={"interview": DEAR})).run(duration="3m")
    path = send(town)
    assert re.search(f"Model for interview +{DEAR}", townsfolk("info", path))
    with pytest.raises(BadModel, match=f"once: --model-for interview={DEAR}"):
        USES["ask"](Town.open(path, model=CHEAP))
    USES["ask"](Town.open(path, model="openai:gpt-4.1"))
    assert {body["model"] for body in stand_in.requests} == {"gpt-4.1"}


def test_no_fork_address_or_price_gets_round_the_naming(hosted, send, stand_in, tmp_path):
    (town := hosted(model="openai:unlisted", prices={"": (0, 0)})).run(duration="3m")
    path = send(town)
    fork = Town.open(path).fork("09:02", tmp_path / "fork.run")
    for town in (fork, Town.open(fork.path), Town.open(path, base_url=stand_in.url)):
        with pytest.raises(BadModel, match="add this once"):
            town.run()
    assert not stand_in.keys


def test_ones_own_run_goes_on_with_no_flags_even_moved_or_forked_but_not_on_another_model(hosted, tmp_path):
    (town := hosted(model_for={"speak": DEAR})).run(duration="3m")
    moved = Town.open(shutil.move(town.path, tmp_path / "moved.run"))
    for path in (moved.fork("09:02", tmp_path / "fork.run").path, moved.path):
        Town.open(path).run(until="09:10")
        assert Town.open(path).info()["now"].endswith("09:10:00")
    tamper(moved, model="openai:gpt-4")
    with pytest.raises(BadModel, match="add this once: --model openai:gpt-4\n"):
        Town.open(moved.path).run()


def test_a_run_with_no_account_needs_its_model_named_once(hosted):
    (town := hosted()).run(duration="3m")
    with RunFile.write(town.path) as run:
        run.db.execute("DELETE FROM meta WHERE key IN ('account', 'max_cost')")
    with pytest.raises(BadModel, match="add this once"):
        Town.open(town.path).run()
    USES["ask"](Town.open(town.path, model=CHEAP))
    Town.open(town.path).run(until="09:10")
    Town.open(town.path).run()


def test_a_cap_holds_for_later_commands_until_it_is_raised(hosted, stand_in):
    town = hosted(HARBOUR, concurrency=1)
    with pytest.raises(ModelStopped, match="--max-cost"):
        town.run(max_cost=0.02)
    with pytest.raises(ModelStopped, match=r"limit of \$0\.0200"):
        Town.open(town.path).run()
    with pytest.raises(ModelStopped, match=r"limit of \$0\.0200.*allow this command more, as in --max-cost 0\.02\."):
        Town.open(town.path).survey()
    info = town.info()
    assert 0.01 < info["cost"] + info["interviews"]["cost"] <= info["max_cost"] == 0.02
    assert Town.open(town.path).ask("Noor", "How are you?", max_cost=0.015).text
    for cap in (0.06, None):
        with pytest.raises(ModelStopped, match=r"limit of \$0\.0600"):
            Town.open(town.path).run(max_cost=cap)
    assert 0.02 < town.info()["cost"] <= 0.06


def test_a_strangers_cap_does_not_lift_the_default(hosted, send, monkeypatch):
    (town := hosted(HARBOUR)).run(duration="30m", max_cost=1000)
    path, before = send(town), town.info()["cost"]
    monkeypatch.setattr(purse, "DEFAULT_CAP", 0.02)
    for _ in range(2):
        with pytest.raises(ModelStopped, match="--max-cost"):
            Town.open(path, model=CHEAP).run()
    assert before < town.info()["cost"] <= before + 0.02


def test_a_dear_model_stops_at_the_default_cap_and_says_how_to_go_on(hosted, townsfolk, tmp_path):
    (tmp_path / "harbour.yaml").write_text(HARBOUR, encoding="utf-8")
    error = townsfolk("run", "harbour.yaml", "--no-viewer", "--model", DEAR, status=3)
    again = re.search(r"townsfolk (resume harbour\.run --max-cost [\d.]+)", error)[1].split()
    assert 1 < (spent := Town.open(tmp_path / "harbour.run").info()["cost"]) <= budget.DEFAULT_CAP
    assert "limit of $5.00" in townsfolk("resume", "harbour.run", "--no-viewer", status=3)
    townsfolk(*again, "--no-viewer", status=3)
    assert spent + 1 < json.loads(townsfolk("info", "harbour.run", "--json"))["cost"] <= float(again[-1])


def test_a_paid_model_of_unknown_price_has_the_default_cap_too(hosted, monkeypatch):
    monkeypatch.setattr(purse, "DEFAULT_CAP", 0.2)
    with pytest.raises(ModelStopped, match="high guess: --price"):
        hosted(HARBOUR, "openai:unlisted").run()


def test_an_experiment_given_again_keeps_its_cap(hosted, tmp_path):
    def spend(**cap):
        with pytest.raises(ModelStopped, match="--max-cost"):
            Town.experiment("study-group", tmp_path / "out", seeds=[0], model=CHEAP, **cap)
        return sum(Town.open(path).info()["cost"] for path in (tmp_path / "out").glob("*.run"))

    assert 0 < spend(max_cost=0.02) <= spend() <= 0.02
    assert 0.02 < spend(max_cost=0.05) <= spend() <= 0.05
    (tmp_path / "out" / "spending.jsonl").unlink()
    assert spend() <= 0.1


def test_info_shows_the_cap_that_holds_though_it_was_raised_on_a_copy(hosted, tmp_path):
    (town := hosted()).run(duration="1m", max_cost=1)
    Town.open(shutil.copy(town.path, tmp_path / "copy.run")).run(duration="1m", max_cost=50)
    assert town.info()["max_cost"] == 50


def test_ollamas_own_host_is_not_free(monkeypatch):
    assert not ModelChoice("ollama:llama3.1").paid
    monkeypatch.setenv("OLLAMA_HOST", "ollama.com")
    assert ModelChoice("ollama:llama3.1").paid
