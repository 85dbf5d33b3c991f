"""The recording that comes with the package."""

import json

import pytest

from townsfolk import Town


def test_the_recording_is_read_and_forked_like_any_run(townsfolk, tmp_path, stand_in):
    assert "A recording, made with SmolLM3" in townsfolk("info", "demo")
    info = json.loads(townsfolk("info", "demo", "--json"))
    assert (info["residents"], info["now"]) == (25, "2023-02-15T06:00:00")
    assert json.loads(townsfolk("measure", "demo", "--json"))["headlines"]["party.came"] == 17
    assert not list(tmp_path.iterdir())

    assert townsfolk("ask", "demo", "Klaus", "What are you working on?", *stand_in.flags)
    assert "What are you working on?" in townsfolk("export", "demo", "interviews")
    assert [path.name for path in tmp_path.iterdir()] == ["demo.interviews.jsonl"]

    townsfolk("fork", "demo", "--at", "2023-02-13 09:00", "--out", "mine.run")
    townsfolk("resume", "mine.run", "--for", "10m", *stand_in.flags)
    assert Town.open(tmp_path / "mine.run").info()["now"] == "2023-02-13T09:10:00"
    assert Town.open("demo").info()["digest"] == info["digest"]


@pytest.mark.long
def test_the_recording_repeats_from_its_answers():
    assert Town.open("demo").verify()


def test_the_recording_never_changes(townsfolk, tmp_path):
    for command in (("resume", "demo", "--for", "1h"), ("whisper", "demo", "Klaus", "Go home.")):
        assert "townsfolk fork demo" in townsfolk(*command, status=2)
    assert not list(tmp_path.iterdir())


def test_a_run_of_ones_own_named_demo_comes_first(townsfolk, stand_in):
    townsfolk("run", "forum", "--out", "demo", "--for", "1m", *stand_in.flags)
    assert json.loads(townsfolk("info", "demo", "--json"))["scenario"] != Town.open("demo").info()["scenario"]
