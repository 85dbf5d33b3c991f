"""What the release's manual showed still works. Only the model is replaced, and some runs are cut short."""

import json
import re
import shlex
import sys
import textwrap
import time
from datetime import datetime
from pathlib import Path

import httpx2
import pandas
import pytest
import typer

from tests.scenario.generating import lines
from townsfolk import Action, Mind, Models, Place, Town, cli

_, *_PARTS = re.split(r"(?m)^=== (.*)\n", (Path(__file__).parent / "manual.txt").read_text(encoding="utf-8"))
BLOCKS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
"""By page, language and number: `games python 2`."""

NO_SCENARIOS = ("experiments yaml 1", "studying yaml 2", "surveys yaml 1")
SCENARIOS = [name for name in BLOCKS if " yaml " in name and name not in NO_SCENARIOS]
BEFORE_A_FRAGMENT = {
    "generating yaml 1": "places: {Raine House: {kind: home, rooms: {bedroom: [bed]}}, Cove Harbor: {}, "
    "Fishing Hole Tavern: {}}\nresidents:\n",
    "measures yaml 1": "extends: bakery.yaml\n",
}
TAKE_A_MODEL = ("run", "resume", "ask", "survey", "experiment")


def save(path, block):
    Path(path).write_text(BLOCKS[block], encoding="utf-8")


def play(block, changes=(), **names):
    """Gives the program's variables. `names` are those that the manual leaves to the reader."""
    text = BLOCKS[block]
    for old, new in dict(changes).items():
        assert old in text
        text = text.replace(old, new)
    exec(compile(text, block, "exec"), names)
    return names


def command_lines(block):
    """Less the synopses, whose options are in brackets."""
    found = [shlex.split(line, comments=True) for line in BLOCKS[block].splitlines() if line.startswith("townsfolk ")]
    return [words[1:] for words in found if not any(word.startswith("[") for word in words)]


@pytest.fixture
def shell(command, stand_in):
    """Runs the line of a block that begins with these words, and gives what it printed."""

    def shell(block, beginning, *more):
        words = next(words for words in command_lines(block) if " ".join(words).startswith(beginning))
        words, out = (words[:-2], words[-1]) if ">" in words else (words, None)
        printed = command(*words, *more, *(stand_in.flags if words[0] in TAKE_A_MODEL else ()))
        if out:
            Path(out).write_text(printed, encoding="utf-8")
        return printed

    return shell


@pytest.fixture
def models(game_model):
    models = Models(**game_model.options, detail="lean")
    yield models
    models.close().result()


def test_every_command_line_parses():
    commands = typer.main.get_command(cli.app).commands
    shown = [
        words for block in BLOCKS if " sh " in block and block != "commands sh 1" for words in command_lines(block)
    ]
    assert len(shown) > 80
    for name, *words in shown:
        commands[name].make_context(name, words[:-2] if ">" in words else words)


def test_every_command_has_the_options_that_it_had():
    commands = typer.main.get_command(cli.app).commands
    for name, *options in map(str.split, BLOCKS["commands options 1"].splitlines()):
        assert set(options) <= {word for one in commands[name].params for word in (*one.opts, *one.secondary_opts)}


@pytest.mark.parametrize("block", SCENARIOS)
def test_a_scenario_passes_check(command, block):
    save("pavel.md", "scenarios markdown 1")
    save("history.csv", "scenarios csv 1")
    save("people.csv", "scenarios csv 2")
    save("bakery.yaml", "scenarios yaml 1")
    if block == "maps yaml 1":
        command(*command_lines("maps sh 1")[0])
    Path("town.yaml").write_text(BEFORE_A_FRAGMENT.get(block, "") + BLOCKS[block], encoding="utf-8")
    assert command("check", "town.yaml")


def test_an_experiment_with_every_field_is_estimated(command, stand_in):
    # Without Pavel, the nurse needs someone else to ask.
    save("base.yaml", "scenarios yaml 5")
    Path("town.yaml").write_text("extends: base.yaml\nresidents: [{name: Ada Berg, about: Ada is retired., age: 80}]")
    save("vote.yaml", "surveys yaml 1")
    save("rumour.yaml", "experiments yaml 1")
    assert "5 conditions by 5 seeds" in command("experiment", "rumour.yaml", "--estimate", *stand_in.flags)


def test_the_readmes_commands_run_one_after_another(command, shell, stand_in):
    readme = "README sh 1"
    command("run", "--for", "20m", "--detail", "lean", *stand_in.flags)
    assert shell(readme, "ask").strip()
    for beginning in ("whisper", "set", "resume", "export", "measure", "report", "verify", "new --from", "map"):
        shell(readme, beginning)
    town = Town.open("cafe.run")
    assert [(row["kind"], bool(row["applied"])) for row in town.table("inputs")][:2] == [
        ("whisper", True),
        ("set", True),
    ]
    assert len(pandas.read_csv("decisions.csv")) == len(town.table("decisions")) > 0
    assert "Klaus" in Path("cafe.html").read_text(encoding="utf-8")
    assert Town.check("mine.yaml") == [] and Path("mine.tmj").is_file()

    shell("repeating sh 2", "fork")
    shell("repeating sh 2", "whisper")
    shell("repeating sh 2", "resume", "--for", "5m")
    assert any("see Maria" in row["text"] for row in Town.open("what-if.run").table("inputs"))


def test_a_run_is_surveyed_reported_and_read_with_pandas(unpack, command, shell):
    unpack("lean")
    save("vote.yaml", "surveys yaml 1")
    shell("surveys sh 1", "survey town.run", "--out", "answers.csv")
    answers = pandas.read_csv("answers.csv")
    assert list(answers.resident) == ["Oto Maki"] * 4 and answers.question_id[1] == "vote"

    shell("reports sh 1", "report town.run --out")
    assert "Pavel is selling his boat" in Path("noon.html").read_text(encoding="utf-8")

    Path("knowledge.csv").write_text(command("export", "town.run", "knowledge"), encoding="utf-8")
    shares = play("measures python 1", {"pandas.read_csv": "shares = pandas.read_csv"}, pandas=pandas)["shares"]
    assert list(shares.index.get_level_values("group")) == ["élus"]


def test_a_town_is_driven_from_python(stand_in, capsys):
    changes = {"seed=1": "seed=1, detail='lean', **model", "town.run()": "town.run(duration='5m')"}
    town = play("python python 1", changes, model=stand_in.options)["town"]
    assert town.table("utterances")[0]["text"] in capsys.readouterr().out
    assert [row["role"] for row in town.table("interviews")] == ["a reporter"]


def test_a_mind_recalls_with_no_model(capsys):
    play("python python 2")["noor"].close().result()
    assert capsys.readouterr().out == "Pavel lent Noor his rowing boat.\n"


def test_an_experiment_is_run_from_python_and_read_with_pandas(stand_in):
    save("town.yaml", "studying yaml 1")
    save("rumour.yaml", "studying yaml 2")
    model = {"detail": "lean", "prices": {"openai:stand-in": (1, 2)}, **stand_in.options}
    changes = {"range(1, 6)": "range(1, 2)", 'model="openai:NAME"': "**model"}
    results = play("experiments python 1", changes, model=model)["results"]
    assert set(results.condition) == {"control", "one-told", "young-told"}
    read = play("studying python 1")
    assert len(read["knows"]) == 3 * 3 and len(read["shares"]) == 3 * 2


def test_a_character_talks_and_acts_in_a_game(models):
    game = play(
        "games python 1", {'autosave="brom.mind"': 'autosave="brom.mind", models=models'}, models=models, draw=len
    )
    with game["brom"] as brom:
        reply = game["answer"].result()
        assert reply.text and (reply.action.name, reply.action.arguments) == ("sell", {"item": "shield"})
        names = {"brom": brom, "Action": Action, "Place": Place}
        play("games python 2", has_pass=False, **names)
        play("games python 3", game_time=datetime(1250, 5, 6, 10), **names)
        assert brom.act(datetime(1250, 5, 6, 10)).result().place == brom.intent.place == "Forge"
    assert Path("brom.mind").is_file()


def test_characters_share_a_model(game_model):
    names = {"Mind": Mind, "Models": Models, "model": game_model.options, "cast": [("Ann", "Ann guards the gate.")]}
    game = play("games python 4", {'"ollama:llama3.1"': "**model"}, **names)
    with game["guards"][0] as ann:
        assert ann.say("Ada", "Good morning.").result().text
    assert game["models"].status.calls > 0
    game["models"].close().result()


def test_the_blacksmith_answers(game_model, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["", "Good morning.", *game_model.options.values()])
    game = play("blacksmith python 1")
    game["brom"].close().result()
    game["models"].close().result()
    assert capsys.readouterr().out.strip() == game["reply"].text != ""


def test_a_robot_is_driven_by_policies():
    example = play("robot_policies python 1", __name__="robot_policies")
    steps = """
        for policy in [attentive, random] * 10:
            observation, *_, info = env.step(policy(observation, info, np.random.default_rng(0)))
    """
    last = "action_space.sample())\n"
    episode = play("robots python 1", {last: last + textwrap.indent(textwrap.dedent(steps), "    ")}, **example)
    assert not (episode["terminated"] or episode["truncated"])
    info = Town.open("episode.run").info()
    assert (info["now"][11:], info["calls"]) == ("08:21:00", 0)


def test_the_service_answers_what_curl_sends(game_model, models):
    def ask(line):
        _, path, *words = (word for word in shlex.split(line, comments=True) if word != "-N")
        options = dict(zip(words[::2], words[1::2], strict=True))
        headers = {"Authorization": f"Bearer {Path('characters/token').read_text().strip()}"}
        headers |= {"Content-Type": "application/x-www-form-urlencoded"} if "-d" in options else {}
        headers |= [options["-H"].split(": ")] if "-H" in options else []
        method = options.get("-X", "POST" if "-d" in options else "GET")
        reply = httpx2.request(method, f"{address}/api/{path}", content=options.get("-d"), headers=headers, timeout=600)
        return reply.raise_for_status()

    with Town.serve("characters", models) as (address, _):
        *_, stream = map(ask, BLOCKS["service sh 2"].splitlines()[1:])
        events = [json.loads(line[5:]) for line in stream.text.splitlines() if line.startswith("data:")]
        assert "".join(event["text"] for event in events if event["type"] == "speech") == events[-1]["result"]["text"]
        game_model.script = lines.answer
        order, look = BLOCKS["service sh 3"].splitlines()
        ask(order)
        while (cast := ask(look).json())["state"] == "running":
            time.sleep(0.05)
    assert (cast["state"], len(cast["members"])) == ("done", 6)
