import json

import pytest

from tests.standin import StandIn
from tests.towns import HARBOUR, PAIR
from townsfolk import ModelStopped, Town, Watcher
from townsfolk.models import BadModel

PRICES = {"": (10, 40, 1)}


def test_an_unknown_price_is_unknown_and_a_cap_asks_for_it(create, stand_in):
    town = create(PAIR)
    with pytest.raises(BadModel, match=r"price of openai:stand-in is unknown.*--price"):
        town.run(max_cost=1)
    assert not stand_in.requests
    town.run()
    assert (town.info()["cost"], town.estimate(duration="1h").cost) == (None, None)


def test_a_cost_cap_is_never_passed_and_changes_no_story(create, live):
    clean = live(PAIR, "full", prices=PRICES).info()
    town, cap, stops = create(PAIR, "full", prices=PRICES, concurrency=16), 0, 0
    while town.info()["now"] < clean["now"]:
        try:
            Town.open(town.path).run(max_cost=(cap := cap + 0.05))
        except ModelStopped as stop:
            assert "--max-cost" in str(stop)
            stops += 1
        assert 0 < town.info()["cost"] <= cap
    assert stops
    assert (town.info()["digest"], town.info()["calls"]) == (clean["digest"], clean["calls"])


def test_the_meter_and_the_breakdowns_add_up_to_the_bill(create):
    class Meter(Watcher):
        def spend(self, spent):
            self.spent = spent

    town, meter = create(PAIR, prices=PRICES), Meter()
    town.run(watcher=meter)
    town.ask("Noor", "How are you?")
    info = town.info()
    plain = info["tokens_in"] - info["tokens_cached"]
    assert info["cost"] == pytest.approx((10 * plain + info["tokens_cached"] + 40 * info["tokens_out"]) / 1e6)
    assert (meter.spent.calls, meter.spent.cost) == (info["calls"], pytest.approx(info["cost"]))
    for rows in (info["by_purpose"], info["by_resident"], info["by_model"]):
        assert sum(row["cost"] for row in rows.values()) == pytest.approx(info["cost"])
    assert set(info["by_resident"]) == {"Noor Haddad", "Pavel Novak"}
    assert info["interviews"]["cost"] > 0


def test_the_estimate_is_within_a_factor_of_two(create, detail):
    town = create(HARBOUR, detail, prices={"": (1, 4)})
    expected = town.estimate(duration="5h")
    town.run(duration="5h")
    assert 0.5 < town.info()["calls"] / expected.calls < 2
    assert 0.5 < town.info()["cost"] / expected.cost < 2


def test_each_purpose_can_have_its_own_model_and_every_model_is_checked_first(create, stand_in):
    with StandIn() as strong:
        speech = {"speak": f"vllm:strong@{strong.url}", "steps": "openai:cheap"}
        town = create(PAIR, model_for=speech)
        strong.interfere = lambda body: (404, {"error": {"message": "no such model"}}, {})
        with pytest.raises(ModelStopped, match="no such model"):
            town.run()
        assert not stand_in.requests
        strong.interfere = None
        Town.open(town.path).run()
    models = {row["purpose"]: row["model"] for row in town.table("calls")}
    assert models.items() >= {"plan_day": "openai:stand-in", "steps": "openai:cheap", "speak": "vllm:strong"}.items()
    assert len(strong.requests) == town.info()["by_purpose"]["speak"]["calls"]
    assert town.verify()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model_for": {"speach": "local"}}, "Did you mean speak"),
        ({"model_for": {"speak": "gpt"}}, "unknown model"),
        ({"prices": {"": (1,)}}, "two or three numbers"),
        ({"prices": {"": (-1, 2)}}, "cannot be negative"),
        ({"prices": {"openai:other": (1, 2)}}, "not a model of this run"),
    ],
)
def test_a_mistaken_option_is_named(create, options, message):
    with pytest.raises(BadModel, match=message):
        create(PAIR, **options)


def test_the_commands_estimate_cap_and_break_down(townsfolk, stand_in, tmp_path):
    (tmp_path / "cove.yaml").write_text(PAIR, encoding="utf-8")
    run = ("run", "cove.yaml", "--no-viewer", "--model", "openai:gpt-4o", "--base-url", stand_in.url)
    assert json.loads(townsfolk(*run, "--estimate", "--json"))["cost"] > 0
    assert not (stand_in.checks or (tmp_path / "cove.run").exists())
    error = townsfolk(*run, "--max-cost", "0.03", status=3)
    assert f"resume cove.run --base-url {stand_in.url} --max-cost 0.0" in error
    assert "plan_day" in townsfolk("info", "cove.run", "--by", "purpose")


def test_a_model_that_does_not_answer_is_found_before_a_run_is_made(townsfolk, stand_in, tmp_path):
    stand_in.interfere = lambda body: (403, b"", {})
    assert f"{stand_in.url} answered 403" in townsfolk("run", *stand_in.flags, status=3)
    assert not list(tmp_path.iterdir())
