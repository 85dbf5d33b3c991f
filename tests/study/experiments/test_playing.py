import asyncio
import json
import os
import signal
from pathlib import Path

import pytest

from tests.standin import StandIn
from townsfolk.engine.errors import BadInput
from townsfolk.models import BadModel, Limits, ModelStopped, Reply
from townsfolk.models.purse import Purse
from townsfolk.study.experiments import run_experiment

pytestmark = pytest.mark.usefixtures("no_plot")

TWO = "seeds: 1-2\nconditions: {talking: {}, silent: {settings: {talk: false}}}\n"


def digests(outcome):
    return [run["digest"] for run in outcome.runs]


def test_one_cap_holds_over_commands_and_stopping_changes_nothing(write, stand_in, experiment):
    file = write(TWO)
    unbroken = run_experiment(file, "unbroken", **stand_in.options)
    calls = unbroken.spent.calls
    stand_in.requests.clear()
    for _ in range(2):
        said = experiment(file, "--out", "out", "--max-calls", calls - 1, *stand_in.flags, status=3)
        assert len(stand_in.requests) == calls - 1
    assert "The tables leave out 1 unfinished run" in said and "One run has no interval" in said
    assert "talking,2," not in Path("out/results.csv").read_text(encoding="utf-8")
    with pytest.raises(BadModel, match="--model openai:stand-in --base-url"):
        run_experiment(file, "out")

    resumed = run_experiment(file, "out", max_calls=calls, **stand_in.options)
    assert resumed.stopped is None and len(stand_in.requests) == calls
    assert digests(resumed) == digests(unbroken) and resumed.results == unbroken.results


def test_ctrl_c_keeps_the_answers_that_were_on_their_way(write, experiment):
    def interrupt(body):
        if len(model.requests) == 1:
            os.kill(os.getpid(), signal.SIGINT)

    with StandIn(interfere=interrupt) as model:
        words = write("conditions: {a: {}}"), "--out", "out", "--concurrency", 1, *model.flags
        assert "nothing lost" in experiment(*words, status=130)
        experiment(*words)
    asked = [json.dumps(body) for body in model.requests]
    assert len(set(asked)) == len(asked) > 1


def test_what_is_added_is_played_and_what_is_changed_is_refused(write, stand_in, experiment):
    first = run_experiment(write("conditions: {talking: {}}"), "out", **stand_in.options)
    with Path("town.yaml").open("a", encoding="utf-8") as town:
        town.write("track: {job: Noor runs the bakery}")
    more = run_experiment(write(TWO), "out", **stand_in.options)
    assert digests(more)[0] == digests(first)[0] and len(stand_in.requests) == sum(run["calls"] for run in more.runs)
    assert {row["seed"] for row in more.results if row["measure"] == "job.knows"} == {1, 2}

    with pytest.raises(BadInput, match="made with openai:stand-in, not openai:other"):
        run_experiment("x.yaml", "out", model="openai:other", base_url=stand_in.url)
    with pytest.raises(BadInput, match=r"silent-2\.run: `settings` changed") as refusal:
        run_experiment(write(TWO.replace("talk: false", "sociability: 0")), "out", **stand_in.options)
    assert "talking-1" not in str(refusal.value)

    honest = Path("out/summary.csv").read_bytes()
    Path("out/summary.csv").write_bytes(honest.replace(b"2.0", b"3.0"))
    assert "summary.csv differs" in experiment("out", "--verify", status=1)
    assert Path("out/summary.csv").read_bytes() == honest != Path("out/summary.before.csv").read_bytes()


def test_forks_share_their_past_and_may_change_the_model(write, stand_in):
    whisper = "timeline: [{at: 09:02, whisper: Pavel, text: The ferry is closing.}]"
    file = write(f"""
conditions:
  whole: {{{whisper}}}
  forked: {{fork: 09:02, {whisper}}}
  other: {{fork: 09:03, model: "openai:other"}}
surveys: [{{at: start, residents: Noor, questions: ["=What is new?"]}}]
interview: {{pairs: 1}}
""")
    outcome = run_experiment(file, "out", allow_models=["openai:other"], verify=True, **stand_in.options)
    runs = {run["condition"]: run for run in outcome.runs}
    assert runs["forked"]["digest"] == runs["whole"]["digest"] != runs["other"]["digest"]
    assert runs["shared"]["reached"] == "2024-05-06T09:02:59"
    assert [bool(one) for one in outcome.verified.values()] == [True] * 4
    assert {body["model"] for body in stand_in.requests} == {"stand-in", "other"}
    assert sum("What is new?" in text and "[say]" in text for text in map(json.dumps, stand_in.requests)) == 2, (
        "once in whole, once in shared"
    )
    for measure in ("q1", "density_said"):
        assert [row["condition"] for row in outcome.results if row["measure"] == measure] == list(runs)[:3]
    assert outcome.spent.calls == len(stand_in.requests) + len(stand_in.checks)


def test_several_servers_share_the_calls_and_a_folder_asks_for_each_again(write, stand_in, experiment):
    file = write("conditions: {control: {}}\nsurveys: [{questions: [How are you?]}]\n")
    with StandIn() as other:
        experiment(file, "--out", "out", "--detail", "lean", *stand_in.flags, "--base-url", other.url)
    assert stand_in.requests and other.requests
    refusal = " ".join(experiment(file, "--out", "out", "--seeds", "2", status=2).split())
    assert f"--base-url {stand_in.url} --base-url {other.url}" in refusal


def test_a_call_that_a_kill_left_unanswered_counts_at_its_worst(tmp_path):
    async def spend():
        first = Purse.of_folder(Limits(max_cost=1), tmp_path)
        first.settle(await first.hold(lambda: 0.5), Reply("", "", 1, 0, 1, 0.25))
        await first.hold(lambda: 0.5)
        second = Purse.of_folder(Limits(max_cost=1), tmp_path)
        assert (second.earlier.calls, second.earlier.cost) == (1, 0.75)
        with pytest.raises(ModelStopped, match="--max-cost"):
            await second.hold(lambda: 0.3)

    asyncio.run(spend())
