import json
import signal
import sys
import threading

import pytest

from tests.scenario.generating import lines
from tests.towns import rows
from townsfolk import Town
from townsfolk.cli import main

NEW = ("new", "a port with a feud, 2 people")


@pytest.fixture
def new(stand_in, tmp_path, monkeypatch, capsys):
    """The command in this process, which saves starting Python. Returns all that it printed."""
    stand_in.interfere = lines.answer
    monkeypatch.chdir(tmp_path)

    def new(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["townsfolk", *arguments, *stand_in.flags])
        with pytest.raises(SystemExit) as stop:
            main()
        out, error = capsys.readouterr()
        assert stop.value.code == status, error
        return error if status else out

    return new


def test_a_generated_town_is_checked_and_its_news_and_invitation_spread(new, stand_in, tmp_path):
    facts = json.loads(new(*NEW, "--out", "towns/port.yaml", "--residents", "3", "--json"))
    assert (facts["residents"], facts["left_out"], facts["calls"]) == (3, 0, len(stand_in.requests))
    assert [path.name for path in (tmp_path / "towns").iterdir()] == ["port.yaml"]
    stand_in.interfere = None
    town = Town.create(tmp_path / "towns/port.yaml", tmp_path / "port.run", detail="lean", **stand_in.options)
    town.run(duration="60m")
    assert town.info()["conversations"]
    assert rows(town, "utterances", containing="7 pm")


def test_a_cap_an_outage_and_ctrl_c_lose_no_answer(new, stand_in, townsfolk, tmp_path, short_pauses):
    new(*NEW, "--out", "whole.yaml")
    needed = len(stand_in.requests)
    stand_in.requests.clear()
    assert "The same command goes on" in new(*NEW, "--out", "t.yaml", "--max-calls", "9", status=3)

    stand_in.interfere = lambda body: (500, {}, {}) if len(stand_in.requests) > 20 else lines.answer(body)
    assert "The same command goes on" in new(*NEW, "--out", "t.yaml", status=3)
    del stand_in.requests[20:]
    with (tmp_path / "t.yaml.answers").open("a") as journal:
        journal.write('\n["cut sho')

    if sys.platform != "win32":
        waiting, sent = threading.Event(), threading.Event()

        def hold(body):
            if len(stand_in.requests) == 30:
                waiting.set()
                sent.wait(60)
            return lines.answer(body)

        stand_in.interfere = hold
        process = townsfolk.start(*NEW, "--out", "t.yaml", *stand_in.flags)
        assert waiting.wait(120)
        process.send_signal(signal.SIGINT)
        sent.set()
        assert "The same command goes on" in process.communicate(timeout=120)[1]
        assert process.returncode == 130

    assert not (tmp_path / "t.yaml").exists()
    stand_in.interfere = lines.answer
    new(*NEW, "--out", "t.yaml")
    assert len(stand_in.requests) == needed
    assert (tmp_path / "t.yaml").read_bytes() == (tmp_path / "whole.yaml").read_bytes()
    assert not (tmp_path / "t.yaml.answers").exists()


def test_a_model_that_only_refuses_is_quoted_as_plain_text(new, stand_in, tmp_path):
    stand_in.interfere = lambda body: "\x1b[2JSorry, I can't."
    error = new(*NEW, "--out", "t.yaml", status=3)
    assert "Sorry, I can't" in error and "--model" in error and "\x1b" not in error
    assert len(stand_in.requests) == 9
    assert not (tmp_path / "t.yaml").exists()


def test_a_file_that_appears_meanwhile_is_not_overwritten(new, stand_in, tmp_path):
    def intrude(body):
        (tmp_path / "t.yaml").write_text("mine")
        return lines.answer(body)

    stand_in.interfere = intrude
    assert "already exists" in new(*NEW, "--out", "t.yaml", status=2)
    assert (tmp_path / "t.yaml").read_text() == "mine"
    assert (tmp_path / "t.yaml.answers").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((*NEW, "--out", "mine.answers"), "already exists"),
        ((*NEW, "--out", "mine"), "is in the way"),
        ((*NEW, "--out", "."), "is a folder"),
        ((*NEW, "--out", "mine.answers/t.yaml"), "cannot write"),
        ((*NEW, "--out", "t.yaml", "--residents", "41"), "from 2 to 40"),
        ((*NEW, "--out", "t.yaml", "--max-cost", "1"), "--price"),
        ((*NEW, "--out", "t.yaml", "--from", "cafe"), "not both"),
        (("new", "--out", "t.yaml"), "either a description"),
        (("new", "--out", "t.yaml", "--from", "cafe"), "copies a scenario as it is"),
    ],
)
def test_bad_usage_is_refused_before_any_call(new, stand_in, tmp_path, arguments, message):
    (tmp_path / "mine.answers").write_text("mine")
    assert message in new(*arguments, status=2)
    assert not stand_in.requests
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.answers": "mine"}
