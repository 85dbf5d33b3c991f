import base64
import json
from collections import Counter

import networkx as nx
import pytest
from PIL import Image, PngImagePlugin

from tests.scenario.files import load
from townsfolk import Town
from townsfolk.scenario import ScenarioError, load_scenario
from townsfolk.scenario.maps import map_of
from townsfolk.scenario.population.sample import sampled

CENSUS = (
    "age,sex,occupation,income,party\n34,female,welder,41000,Green\n58,male,pharmacist,87000,Blue\n70,F,retired,,Red"
)
NAMED = "name,about,age,occupation,party,arm\n"
NAMED += "Orla Finch,Orla lives here.,34,engineer,Green,treated\nHugo Brandt,Hugo too.,58,,Blue,control"
PERSONA = {
    "name": "Orla Finch",
    "age": 34,
    "occupation": {"title": "welder", "organization": "Finch Boatyard"},
    "personality": {"traits": ["blunt", "patient"]},
    "preferences": {"likes": ["sea swimming", "chess"]},
}
CARD = {
    "name": "Maud Tarrow",
    "description": "{{char}} keeps the lighthouse.",
    "personality": "dry, kind",
    "scenario": "{{user}} shelters in it.",
    "first_mes": "Shut that door.",
}


@pytest.fixture
def town(tmp_path):
    def town(content, options="", file="people.csv", more="", seed=0):
        (tmp_path / file).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        (tmp_path / "town.yaml").write_text(f"residents: [{{table: {file}, {options}}}]\n{more}", encoding="utf-8")
        return load_scenario(tmp_path / "town.yaml", seed)

    return town


def panel(count):
    jobs = ("teacher", "nurse", "cashier", "clerk")
    return "age,sex,occupation\n" + "".join(f"{5 + n * 7 % 80},{'fm'[n % 2]},{jobs[n % 4]}\n" for n in range(count))


def test_a_census_gives_names_stories_and_workplaces_from_its_columns(town):
    welder, pharmacist, retired = town(CENSUS).residents
    assert welder.about.startswith(f"{welder.name} works as a welder.") and "party: Green" in welder.about
    assert [one.works and one.works.at for one in (welder, pharmacist, retired)] == ["Workshop", "Clinic", None]
    assert "retired" in retired.about and "income" not in retired.about
    assert welder.attributes["party"] == "Green"


def test_the_seed_draws_the_town_unless_the_table_has_its_own(town):
    first, again, other = (town(panel(12), seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert town(panel(12), "seed: 1", seed=2) == first


def test_a_large_panel_is_one_network_with_homes_and_can_be_laid_out(town):
    drawn = town(panel(200))
    ties = nx.Graph((one.id, other) for one in drawn.residents for other in one.ties)
    assert len(ties) == len({one.name for one in drawn.residents}) == 200 and nx.is_connected(ties)
    adults = Counter(one.home for one in drawn.residents if one.age >= 18)
    assert all(adults[one.home] for one in drawn.residents) and 1 < max(adults.values()) <= 4
    assert max(Counter(one.works.at for one in drawn.residents if one.works).values()) <= 12
    assert max(Counter((habit.at, habit.hours) for one in drawn.residents for habit in one.routine).values()) <= 24
    assert len(map_of(drawn).places) == len(drawn.places)


def test_what_the_table_gives_wins_over_what_is_drawn(town):
    rows = "age,household,sleeps,workplace\n30-39,h1,1:00-9:00,Mill\n8,h1,,\n65+,h2,,\n"
    one, child, old = town(rows, more="places: [Mill, Inn]").residents
    assert one.home == child.home != old.home and one.name.split()[1] == child.name.split()[1]
    assert 30 <= one.age <= 39 and one.attributes["age band"] == "30-39" and old.age >= 65
    assert (one.works.at, one.routine, child.works.at) == ("Mill", (), "School")
    assert {habit.at for habit in old.routine} <= {"Mill", "Inn"}


def test_beside_a_story_a_column_is_hidden_unless_the_template_names_it(town, tmp_path):
    orla, _ = town(NAMED).residents
    assert (orla.about, orla.ties, orla.works) == ("Orla lives here.", {}, None)
    assert "reach no prompt: occupation, party and arm" in Town.check(tmp_path / "town.yaml")[0]
    orla, hugo = town(NAMED, 'about: "{first name} is a {Occupation}; {name}, {age}, votes {party}."').residents
    assert orla.about == "Orla lives here. Orla is an engineer. Orla Finch, 34, votes Green."
    assert hugo.about == "Hugo too. Hugo Brandt, 58, votes Blue."
    assert "reach no prompt: arm." in Town.check(tmp_path / "town.yaml")[0]


def test_a_label_reaches_nothing_that_a_resident_knows(town):
    rows = "id,age,occupation,attribute: arm\n771,30,nurse,placebo\n"
    for options in ("", 'about: "{name} is {age}."'):
        (one,) = town(rows, options).residents
        assert not {"placebo", "771"} & set(one.model_dump_json(exclude={"attributes"}).replace(".", " ").split())
    assert one.works is None, "a hidden occupation must not show in the workplace"


def test_a_column_of_personas_describes_and_a_column_of_names_names(town):
    rows = "persona,background,age\nA retired lock keeper who grows dahlias.,Grew up by the canal.,71\n"
    (one,) = town(rows).residents
    assert one.about == f"{one.name} is a retired lock keeper who grows dahlias. Grew up by the canal."
    assert town("persona,bio\nAl Green,Al bakes.").residents[0].name == "Al Green"


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("p.json", [PERSONA]),
        ("p.json", {"type": "person", "persona": PERSONA}),
        ("p.json", {"Orla Finch": {key: one for key, one in PERSONA.items() if key != "name"}}),
        ("p.jsonl", f"\ufeff{json.dumps(PERSONA)}\r\n\r\n"),
    ],
)
def test_a_nested_persona_has_a_job_traits_and_tastes(town, file, content):
    (one,) = town(content, file=file).residents
    assert (one.name, one.age, one.traits, one.works.at) == ("Orla Finch", 34, "blunt, patient", "Finch Boatyard")
    assert one.about.startswith("Orla Finch works as a welder at Finch Boatyard.") and "swimming, chess" in one.about


def test_a_card_is_one_resident_without_the_scene_of_its_chat(town, tmp_path):
    wrapped, info = {"spec": "chara_card_v2", "data": CARD}, PngImagePlugin.PngInfo()
    info.add_text("chara", base64.b64encode(json.dumps(wrapped).encode()).decode())
    Image.new("RGB", (2, 2)).save(tmp_path / "maud.png", pnginfo=info)
    for found in (town(CARD, file="c.json"), town(wrapped, file="c.json"), load(tmp_path, "residents: [maud.png]")):
        (one,) = found.residents
        assert (one.about, one.traits, one.attributes) == ("Maud Tarrow keeps the lighthouse.", "dry, kind", {})


def test_an_empty_cell_costs_a_template_none_of_the_others(town):
    template = "about: '{name} is {age}, works as a {occupation} and votes {party}.'"
    about = town("id,age,occupation,party\n3,40,engineer,.", template).residents[0].about
    assert "age: 40" in about
    assert "occupation: engineer" in about
    assert "vote" not in about


@pytest.mark.parametrize("heading", ["wt", "pweight", "survey weight", "Resp ID", "ResponseId", "Unnamed: 0"])
def test_ids_weights_and_totals_are_no_part_of_a_story(town, heading):
    (one,) = town(f"{heading},age,paid\n731,65 or older,weekly\nTotal,133,").residents
    assert "731" not in one.about
    assert "weekly" in one.about
    assert 65 <= one.age <= 80


@pytest.mark.parametrize(("first", "count"), [(",years,,kg", 2), (",-,,-", 2), (",,baker,", 3)])
def test_a_row_of_units_is_no_resident(town, first, count):
    assert len(town(f"id,age,job,mass\n{first}\n1,40,cook,70\n2,50,clerk,80").residents) == count


def test_a_column_of_labels_is_no_story(town):
    assert "ignette" not in town("id,age,story\n1,40,vignette_B", "about: '{name} is {age}.'").residents[0].about


@pytest.mark.parametrize(
    "content",
    [
        [{"name": {"first": "Bo", "last": "Yu"}, "demographics": {"job": "cook"}}],
        {"name": {"0": "Bo Yu"}, "job": {"0": "cook"}},
        [{"name": "Bo Yu", "age": 30}],
        {"char_name": "Bo Yu", "char_persona": "{{char}} cooks.", "char_greeting": "Hello."},
    ],
)
def test_other_shapes_of_json_give_the_same_resident(town, content):
    (one,) = town(content, file="people.json").residents
    assert one.name == "Bo Yu"
    assert "Hello" not in one.about


def test_a_rows_chance_follows_its_weight():
    weights = [0, 1, 1, 2, 4, 100]
    taken = Counter(row for seed in range(800) for row in sampled(weights, 2, seed))
    assert (taken[0], taken[5], taken.total()) == (0, 800, 1600)
    assert [taken[row] for row in (1, 3, 4)] == pytest.approx([100, 200, 400], abs=35)


def test_a_sample_is_taken_by_its_column_and_from_more_rows_than_a_town_holds(town):
    rows = "age;wt\n" + "20;0\n" * 3000 + "60;1,5\n" * 5
    assert [one.age for one in town(rows, "sample: 4, weight: WT").residents] == [60] * 4


def test_a_french_town_has_french_names_and_stories(town):
    (one,) = town("age,sexe,parti\n70,femme,Vert", more="language: fr").residents
    assert f"{one.name.split()[0]}, parti : Vert." in one.about


@pytest.mark.parametrize(
    ("file", "content", "options", "message"),
    [
        ("p.csv", CENSUS, 'about: "{name} votes {prty}."', "town.yaml:1: .*Did you mean party"),
        ("p.csv", CENSUS, "sample: 4", "the table has 3 rows"),
        ("p.csv", CENSUS, "weight: income", "Say how many"),
        ("p.csv", CENSUS, "sample: 1, weight: party", "p.csv:2: 'Green' is no weight"),
        ("p.csv", CENSUS, "sampel: 1", "Did you mean sample"),
        ("p.json", '[{"name": "Al",\n}]', "", "not JSON at line 2"),
        ("p.json", "[" * 100_000, "", "nested beyond"),
        ("p.json", "[]", "", "holds no persona"),
        ("p.png", "no picture", "", "no picture with a character card"),
    ],
    ids=range(9),
)
def test_a_mistake_names_its_cause(town, file, content, options, message):
    with pytest.raises(ScenarioError, match=message):
        town(content, options, file)
