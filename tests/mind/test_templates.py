from pathlib import Path

import pytest

from tests.towns import PAIR
from townsfolk import Town
from townsfolk.mind.core.templates import BadTemplate, built_in, read_folder, write_out
from townsfolk.store import RunFile

SPEAK = built_in()["speak.j2"] + '\n{% set task = task ~ " Speak like a café pirate." %}'
OLD = "{% set system %}Be a pirate.{% endset %}{% set user %}Speak.{% endset %}"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "speak.j2").write_text(SPEAK, encoding="utf-8")
    return tmp_path / "mine"


def test_a_template_is_replaced_recorded_and_never_run_from_the_file(create, folder, stand_in, townsfolk, tmp_path):
    town = create(PAIR, prompts=folder)
    town.run(until="09:02")
    assert {row["purpose"] for row in town.table("calls") if "pirate" in row["prompt"]} == {"speak"}
    assert town.info()["own_prompts"] == ["speak.j2"]

    shared = Town.open(town.path)
    for act in (shared.run, shared.verify, shared.fork("09:01", tmp_path / "fork.run").run):
        with pytest.raises(BadTemplate, match=r"templates of its own \(speak.j2\)"):
            act()
    townsfolk("prompts", town.path, "--out", "theirs")
    trusted = Town.open(town.path, prompts=tmp_path / "theirs")
    trusted.run()
    assert len(trusted.info()["history"]) == 1
    assert trusted.verify()

    (folder / "speak.j2").write_text(SPEAK.replace("pirate", "poet"), encoding="utf-8")
    result = Town.open(town.path, prompts=folder).verify()
    assert "pirate" in result.difference.recorded["prompt"]
    assert result.notes == ("It was made with other prompt templates than these.",)


def test_the_templates_as_written_out_are_no_change(townsfolk, tmp_path):
    townsfolk("prompts", "--out", "all")
    assert read_folder(tmp_path / "all") == ()


@pytest.mark.parametrize(
    ("name", "encoding"), [("speak.j2", "utf-8-sig"), ("speak.j2.txt", "utf-16"), ("Speak.J2", "cp1252")]
)
def test_a_template_is_read_as_editors_save_it(folder, name, encoding):
    (folder / "speak.j2").rename(folder / "speak.j2.bak")
    (folder / "._speak.j2").write_bytes(b"\0\5")
    (folder / name).write_bytes(SPEAK.replace("\n", "\r\n").encode(encoding))
    assert read_folder(folder) == (("speak.j2", SPEAK),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("speek.j2", "", "Did you mean speak.j2"),
        ("approach.j2", "\n{% if %}", r"approach.j2, line 2"),
        ("approach.j2", "x" * 60_000, "at most 50,000 bytes"),
        ("look_back.j2", "Look back.", "must set the texts `task` and `case`"),
        ("approach.j2", "{% set task = 1 %}\n\n{% set case = mood.x %}", "line 3, failed: 'mood' is undefined.*given"),
        ("approach.j2", "{% set task, case = 1, me.__class__.__name__ %}", "unsafe"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_template_is_named(create, folder, name, text, message):
    (folder / name).write_text(text, encoding="utf-8")
    with pytest.raises(BadTemplate, match=message):
        create(PAIR, prompts=folder).run()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("brief/speak.j2", OLD),
        ("judged/plan_day.j2", SPEAK),
        ("post.j2", OLD),
        ("parts.j2", "{% macro briefly(me, summary) %}{{ me.name }}{% endmacro %}"),
    ],
    ids=lambda value: value[:20],
)
def test_a_folder_for_the_first_release_is_refused_before_a_run_is_made(create, folder, tmp_path, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    with pytest.raises(BadTemplate, match=r"for an older Townsfolk.*townsfolk prompts --out NEW"):
        create(PAIR, prompts=folder)
    assert not list(tmp_path.glob("*.run"))


def test_a_run_that_had_templates_for_the_first_release_says_how_to_go_on(create, townsfolk, tmp_path):
    town = create(PAIR)
    town.run(until="09:02")
    with RunFile.write(town.path) as run:
        run.set_meta(templates={"brief/speak.j2": OLD, "../outside.j2": OLD})
    with pytest.raises(BadTemplate, match=r"older Townsfolk.*prompts --out NEW.*--prompts NEW"):
        Town.open(town.path).run()
    assert "can only be read" in townsfolk("prompts", town.path, "--out", "old")
    assert [path.relative_to(tmp_path) for path in tmp_path.rglob("*.j2")] == [Path("old/brief/speak.j2")]

    write_out(built_in(), tmp_path / "new")
    Town.open(town.path, prompts=tmp_path / "new").run(until="09:04")
    Town.open(town.path).run(until="09:06")
    assert town.info()["now"].endswith("09:06:00")


def test_a_template_may_extend_another_and_loop_over_any_name(folder):
    (folder / "post.j2").write_text('{% extends "speak.j2" %}{% for user in [] %}{% endfor %}', encoding="utf-8")
    assert [name for name, _ in read_folder(folder)] == ["post.j2", "speak.j2"]


def test_the_check_of_a_claim_can_have_a_model_of_its_own(create):
    assert create(PAIR, model_for={"entails": "openai:other"}).info()["model_for"] == {"entails": "openai:other"}
