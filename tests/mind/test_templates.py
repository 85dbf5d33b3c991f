import pytest

from tests.towns import PAIR
from townsfolk import Town
from townsfolk.mind.core.templates import BadTemplate, built_in, read_folder

SPEAK = built_in()["brief/speak.j2"] + '\n{% set hint = "Speak like a café pirate." %}'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine" / "brief").mkdir(parents=True)
    (tmp_path / "mine" / "brief" / "speak.j2").write_text(SPEAK, encoding="utf-8")
    return tmp_path / "mine"


def test_a_template_is_replaced_recorded_and_never_run_from_the_file(create, folder, stand_in, townsfolk, tmp_path):
    town = create(PAIR, prompts=folder)
    town.run(until="09:02")
    assert {row["purpose"] for row in town.table("calls") if "pirate" in row["prompt"]} == {"speak"}
    assert town.info()["own_prompts"] == ["brief/speak.j2"]

    shared = Town.open(town.path)
    for act in (shared.run, shared.verify, shared.fork("09:01", tmp_path / "fork.run").run):
        with pytest.raises(BadTemplate, match=r"templates of its own \(brief/speak.j2\)"):
            act()
    townsfolk("prompts", town.path, "--out", "theirs")
    trusted = Town.open(town.path, prompts=tmp_path / "theirs")
    trusted.run()
    assert len(trusted.info()["history"]) == 1
    assert trusted.verify()

    (folder / "brief" / "speak.j2").write_text(SPEAK.replace("pirate", "poet"), encoding="utf-8")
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
    (folder / "brief" / "speak.j2").rename(folder / "brief" / "speak.j2.bak")
    (folder / "brief" / "._speak.j2").write_bytes(b"\0\5")
    (folder / "brief" / name).write_bytes(SPEAK.replace("\n", "\r\n").encode(encoding))
    assert read_folder(folder) == (("brief/speak.j2", SPEAK),)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("speak.j2", "", "Did you mean brief/speak.j2 or judged/speak.j2"),
        ("brief/plan_day.j2", "\n{% if %}", r"plan_day.j2, line 2"),
        ("brief/plan_day.j2", "x" * 60_000, "at most 50,000 bytes"),
        ("brief/plan_day.j2", "Plan the day.", "must put its question between"),
        ("brief/plan_day.j2", "\n\n{% set user %}{{ mood }}{% endset %}", "line 3, failed: 'mood' is undefined.*given"),
        ("brief/plan_day.j2", "{% set user = me.__class__.__name__ %}", "unsafe"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_template_is_named(create, folder, name, text, message):
    (folder / name).write_text(text, encoding="utf-8")
    with pytest.raises(BadTemplate, match=message):
        create(PAIR, prompts=folder).run()
