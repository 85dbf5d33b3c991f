"""A user's own rules of the world."""

import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.towns import PAIR, rows
from townsfolk import Mechanism, ModelStopped, Offer, Row, Town
from townsfolk.engine import mechanisms
from townsfolk.mechanism import DEFINED

PAGE = (Path(__file__).parents[2] / "docs" / "mechanisms.md").read_text(encoding="utf-8")
EPIDEMIC, FEVER = (re.search(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1] for kind in ("python", "yaml"))
QUIET = """
start: 2024-05-06 09:00
duration: 30m
settings: {talk: false, planning: none}
places: {Green: {}}
residents: [{name: Noor, about: Noor bakes.}, {name: Pavel, about: Pavel rows.}]
"""


@pytest.fixture(autouse=True)
def only_those_of_this_test():
    before = dict(DEFINED)
    yield
    DEFINED.clear()
    DEFINED.update(before)


@pytest.fixture
def files(tmp_path):
    (tmp_path / "epidemic.py").write_text(EPIDEMIC, encoding="utf-8")
    (tmp_path / "fever.yaml").write_text(FEVER, encoding="utf-8")
    return tmp_path


def flags(stand_in):
    return *stand_in.flags, "--no-viewer"


def test_the_epidemic_of_the_docs_spreads_is_treated_and_repeats(files, townsfolk, stand_in):
    assert len(EPIDEMIC.splitlines()) < 60
    told = townsfolk("run", "fever.yaml", "--mechanism", "epidemic.py", "--detail", "lean", *flags(stand_in))
    assert "Noor was given medicine" in told
    town = Town.open(files / "fever.run", **stand_in.options)
    health = [(row["resident"], row["state"]) for row in town.table("health")]
    assert health[0] == ("Noor", "ill")
    assert [state for _, state in health].count("cured") == 2
    assert any(row["source"] for row in town.table("health"))
    assert rows(town, "memories", "Ines", "Pavel has come down with", source="mechanism")
    assert rows(town, "memories", containing="could not get medicine at the clinic. The clinic has run out")
    assert rows(town, "decisions", "Noor", subject="whether to get medicine at the clinic")[0]["options"] == [
        "no",
        "yes",
    ]
    assert any("feverish" in row["prompt"] for row in rows(town, "calls", "Noor"))
    assert town.verify()
    fork = town.fork("2024-05-06 09:37", files / "fork.run")
    fork.run()
    assert fork.info()["digest"] == town.info()["digest"]

    del DEFINED["epidemic"]
    assert "Noor,cured" in townsfolk("export", "fever.run", "health")
    assert "add --mechanism FILE.py" in townsfolk("resume", "fever.run", "--for", "1h", *flags(stand_in), status=2)
    assert "repeats exactly" in townsfolk("verify", "fever.run", "--mechanism", "epidemic.py")


def test_a_scenario_that_names_a_file_does_not_run_it(files, townsfolk):
    (files / "epidemic.py").write_text("open('ran', 'w')")
    (files / "fever.yaml").write_text(QUIET + "mechanisms: [epidemic.py]")
    assert "the mechanism epidemic is named, and its code is not here" in townsfolk("run", "fever.yaml", status=2)
    assert not (files / "ran").exists()
    assert not (files / "fever.run").exists()


def test_an_exception_shows_the_users_line_and_the_run_goes_on_once_it_is_mended(files, townsfolk, stand_in):
    (files / "epidemic.py").write_text(EPIDEMIC.replace("< self.chance", "< self.chanse"))
    given = "--mechanism", "epidemic.py", *flags(stand_in)
    said = " ".join(townsfolk("run", "fever.yaml", "--for", "30m", *given, status=3).split())
    assert re.search(r"epidemic failed at 2024-05-06 09:.0: AttributeError.* epidemic.py, line 28: if other not", said)
    assert "resume fever.run" in said
    (files / "epidemic.py").write_text(EPIDEMIC)
    townsfolk("resume", "fever.run", *given)
    assert Town.open(files / "fever.run").verify()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("def (", "SyntaxError"), ("x = 1", "defines no subclass"), ("import nowhere", "line 1: import nowhere")],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(files, townsfolk, text, cause):
    (files / "epidemic.py").write_text(text)
    assert cause in " ".join(townsfolk("run", "fever.yaml", "--mechanism", "epidemic.py", status=2).split())


def test_a_wrong_option_is_named(files, create):
    with pytest.raises(ValueError, match="epidemic are wrong: chanse: Extra inputs"):
        create(FEVER.replace("chance", "chanse"), mechanisms=[files / "epidemic.py"])


def test_an_installed_one_is_loaded_when_it_is_named(files, create, monkeypatch):
    (info := files / "plague-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: plague\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[townsfolk.mechanisms]\nepidemic = epidemic:Epidemic\n")
    monkeypatch.syspath_prepend(files)
    assert create(FEVER).table("health") == []


class Ring(Row):
    count: int


def test_one_from_python_keeps_its_options_and_acts_at_its_times(live):
    class Bell(Mechanism):
        strokes: int = 1
        tables = {"goals": Ring}

        def times(self):
            return [datetime(2024, 5, 6, 9, 10)]

        def tick(self, world):
            world.table(Ring).add(Ring(count=self.strokes))
            world.tell("Pavel", "The bell has cracked.", "news")

    town = live(QUIET, mechanisms=[Bell(strokes=3)])
    assert Town.open(town.path).table("bell.goals") == [{"time": "2024-05-06T09:10:00", "resident": None, "count": 3}]
    assert [row["resident"] for row in rows(town, "beliefs", claim="The bell has cracked.")] == ["Pavel"]


@pytest.mark.parametrize(
    ("offers", "cause"),
    [
        (lambda world: [Offer("ring", "ring {times} times")], "{times}, which is none of its arguments"),
        (lambda world: [Offer("ring", "ring", at="Belfry")], "Belfry"),
        (lambda world: [Offer("ring", "ring", takes=10)], "`takes` must be a timedelta"),
        (lambda world: world.release("book"), "no commitment has been bound"),
        (lambda world: ["ring"], "must give Offer"),
        (lambda world: world.tell("Noor", "Hello."), "may only read"),
        (lambda world: iter(lambda: Offer("ring", "ring"), None), "limit of 500"),
    ],
)
def test_a_faulty_offer_stops_the_run_with_the_cause(live, offers, cause):
    class Bell(Mechanism):
        def offers(self, world, resident):
            return offers(world)

        def carry_out(self, world, resident, deed): ...

    with pytest.raises(ModelStopped, match=re.escape(cause)):
        live(QUIET, mechanisms=[Bell])


def test_state_cannot_be_kept_outside_the_run(live):
    class Bell(Mechanism):
        strokes: int = 0
        every = timedelta(minutes=5)

        def tick(self, world):
            self.strokes += 1

    with pytest.raises(ModelStopped, match=r"(?s)frozen.*self.strokes \+= 1"):
        live(QUIET, mechanisms=[Bell])


def test_state_cannot_be_kept_in_a_list_among_the_options(live):
    class Bell(Mechanism):
        rung: list[int] = []

        def begin(self, world):
            self.rung.append(1)

    with pytest.raises(ModelStopped, match="changed one of its options"):
        live(QUIET, mechanisms=[Bell])


def test_an_argument_that_is_still_open_is_not_acted_out_as_its_first_option(live):
    class Library(Mechanism):
        def offers(self, world, resident):
            yield Offer("borrow", "borrow {title}", {"title": ["Dune", "Emma"]})

        def carry_out(self, world, resident, deed):
            return f"{resident} took {deed.arguments['title']}."

    town = live(QUIET, mechanisms=[Library])
    assert rows(town, "memories", containing="took")
    assert not rows(town, "actions", containing="Dune")


def test_it_is_told_what_residents_live_through_and_can_direct_them(live):
    class Gossip(Mechanism):
        tables = {"rings": Ring}

        def notice(self, world, resident, experience):
            if experience.kind == "talk" and resident == "Pavel Novak":
                world.table(Ring).add(Ring(count=world.ties(resident)[experience.other]))
                world.direct(resident, "lying low", "ashamed", at="Green", pressing=True)

    town = live(PAIR.replace("places:", "places:\n  Green: {}"), mechanisms=[Gossip])
    assert town.table("rings")[0]["count"] > 0
    assert [row["place"] for row in rows(town, "actions", "Pavel", "lying low")] == ["Green"]


def test_check_finds_wrong_options_and_notes_missing_code(tmp_path):
    (file := tmp_path / "town.yaml").write_text(QUIET + "mechanisms: [thigns]")
    assert "Did you mean things?" in Town.check(file)[-1]
    file.write_text(QUIET + "mechanisms: {things: {curency: pounds}}")
    with pytest.raises(ValueError, match="curency"):
        Town.check(file)


def test_an_experiment_takes_a_mechanism_a_measure_and_prompts_for_one_condition(files, stand_in):
    def cases(town):
        return len(town.table("health"))

    def memories(town):
        return {name: len(rows(town, "memories", name)) for name in ("Noor", "Pavel")}

    Town.copy_prompts(files / "terse")
    (offer := files / "terse" / "offer.j2").write_text(offer.read_text().replace("have a reason", "feels driven"))
    (files / "fever.yaml").write_text(QUIET.replace("Green", "Clinic").replace("30m", "1h"))
    (files / "trial.yaml").write_text(
        "scenario: fever.yaml\ndetail: lean\nconditions: {plain: {}, terse: {prompts: terse}}"
    )
    given = {"mechanisms": [files / "epidemic.py"], "measures": [cases, memories], **stand_in.options}
    with pytest.raises(ValueError, match="--allow-prompts"):
        Town.experiment(files / "trial.yaml", files / "out", **given)
    tables = Town.experiment(files / "trial.yaml", files / "out", allow_prompts=True, **given)
    assert [row["value"] for row in tables["results"] if row["measure"] == "cases"] == [2, 2]
    assert {row["resident"] for row in tables["results"] if row["measure"] == "memories"} == {"Noor", "Pavel"}
    assert {"cases", "memories"} <= {row["measure"] for row in tables["summary"]}
    assert Town.experiment(files / "out")["results"] == tables["results"]
    prompts = {one: str(Town(files / "out" / f"{one}-1.run").table("calls")) for one in ("plain", "terse")}
    assert {one: "feels driven" in text for one, text in prompts.items()} == {"plain": False, "terse": True}


def test_a_function_can_take_the_place_of_the_retrieval_score(live):
    def shortest_first(text, recency, importance, relevance):
        return -len(text)

    story = QUIET.replace("Noor bakes.", "Noor bakes; Noor hums; Noor has a very old and very lazy cat.").replace(
        "none", "blocks"
    )
    town = live(story, score=shortest_first)
    memories = {row["id"]: row["text"] for row in rows(town, "memories", "Noor")}
    recalled = [one for row in rows(town, "decisions", "Noor") for one in row["recalled"]]
    assert recalled
    assert all(one["score"] == -1000 * len(memories[one["memory"]]) for one in recalled)
    del DEFINED["score shortest_first"]
    with pytest.raises(ValueError, match="pass that function as `score`"):
        town.verify()
    assert Town.open(town.path, score=shortest_first).verify()


def test_the_built_in_ones_have_tables_even_where_they_are_not_used(create):
    assert [create(QUIET).table(name) for one in mechanisms.BUILT_IN for name in one.tables] == [[]] * 6
