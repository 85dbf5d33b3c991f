from pathlib import Path

import pytest

from townsfolk.models import BadModel
from townsfolk.scenario import ScenarioError, load_scenario
from townsfolk.study.experiments import run_experiment
from townsfolk.study.experiments.reading import load_experiment

CHANGES = """
    residents:
      - name: Pavel
        attributes: {code: 007, height: -1.5, "a: b": "true", keen: true}
        knows:
          - Tea, with milk, is best
          - so is "coffee" ☕😀
          - “Cocoa, less so”
        memories: [I came here in May, by boat., Why not?]
        about: |
          Pavel rows
          Pavel sings #1 hits
    timeline: [{at: 09:02, whisper: Noor, text: It's late}]
"""


def test_a_condition_means_what_a_scenario_that_extends_would(write):
    Path("same.yaml").write_text(f"    extends: town.yaml{CHANGES}", encoding="utf-8")
    design = load_experiment(write(f"conditions:\n  a:{CHANGES}"))
    assert design.conditions[0].scenario == load_scenario("same.yaml") != design.scenario


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("conditions:\n  a:\n    settings:\n\n      tallk: false", "x.yaml:6: 'tallk' .* Did you mean talk"),
        ("conditions:\n  a:\n    modle: local", "x.yaml:4: 'modle' .* Did you mean model"),
        ("conditions:\n  a:\n    fork: 09:02\n    settings: {talk: false}", "x.yaml:5: .*`settings`.* Remove `fork`"),
        ("conditions:\n  a: {fork: 09:02, timeline: [{at: 09:01, whisper: Noor, text: Hi}]}", ":3: .*Fork earlier"),
        ("conditions:\n  a: {fork: 11:00}", ":3: `fork`: .* outside the run"),
        ("conditions: {../a: {}}", ":2: .* name of a file"),
        ("conditions: {a: {}, A: {}}", ":2: .* another condition"),
        ("conditions: [a, b]", ":2: `conditions` needs names"),
        ("conditions: {a: {}}\nseeds: 1-999999999", ":3: .* limit of 1,000 seeds"),
        ("conditions: {a: {}}\nby: gruop", ":3: .* Did you mean group"),
        ("conditions: {a: {}}\nby: {age: [18-58, 58+]}", ":3: .*Noor Haddad is in two"),
        ("conditions: {a: {}}\nsurveys: [{at: 12:00, questions: [Why?]}]", ":3: `at`: .* outside 'a'"),
        ("conditions: {a: {}}\nsurveys: [{questions: [Why?]}, {questions: [How?]}]", ":3: .* id 'q1'"),
        ("conditions: {a: {}}\nsurveys: [../secret.txt]", ":3: .* outside the experiment's folder"),
    ],
)
def test_a_mistake_has_its_line_and_cure(write, text, message):
    with pytest.raises(ScenarioError, match=message):
        load_experiment(write(text))


def test_surveys_repeat_for_those_who_fit(write):
    text = "conditions: {a: {}}\nsurveys: [{every: 2m, where: {age: 50+}, file: q.txt}]"
    Path("q.txt").write_text("What is new?", encoding="utf-8")
    polls = load_experiment(write(text)).conditions[0].polls
    assert [poll.moment for poll in polls] == ["start", "2024-05-06 09:02", "end"]
    assert {poll.residents for poll in polls} == {("noor-haddad",)}


def test_conditions_share_one_detail_though_their_models_differ(write):
    Path("x.yaml").write_text("scenario: cafe\nconditions: {a: {}, b: {model: local}}", encoding="utf-8")
    assert run_experiment("x.yaml", estimate=True, model="openai:gpt-6-luna").outlook.detail == "lean"


@pytest.mark.parametrize("text", ["model: {0}\nconditions: {{a: }}", "conditions:\n  a:\n    model: {0}"])
def test_a_file_alone_reaches_no_server(write, stand_in, monkeypatch, text):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    file = write(text.format(f"openai:stand-in@{stand_in.url}"))
    for allowed in ([], ["openai:stand-in"]):
        with pytest.raises(BadModel, match=f"--allow-model openai:stand-in@{stand_in.url}"):
            run_experiment(file, "out", allow_models=allowed)
    assert not stand_in.keys and not Path("out").exists()


def test_the_built_in_experiments_can_be_written_out(write, experiment):
    experiment("study-group", "--template", "mine.yaml")
    assert "exists" in experiment("forum", "--template", "mine.yaml", status=2)
    assert "is a folder" in experiment("forum", "--template", "results/", status=2)
    assert not Path("results").exists()
    scenarios = [one.scenario for one in load_experiment("mine.yaml").conditions]
    kinds = [(one.settings.get("talk", True), one.puzzle.deal) for one in scenarios]
    assert kinds == [(True, "split"), (False, "split"), (False, "all")]
    civil, rude = (one.scenario.boards[0] for one in load_experiment("forum").conditions)
    assert civil == load_scenario("forum").boards[0] and not set(civil.rules) & set(rude.rules)
