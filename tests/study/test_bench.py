import csv
import json
from datetime import datetime

import pytest

from tests.towns import or_long
from townsfolk.cli.bench import _GROUPS
from townsfolk.study.bench import letter
from townsfolk.study.bench.cases import load_cases
from townsfolk.study.bench.rows import GROUPS, TARGETS


@pytest.fixture
def bench(townsfolk, stand_in):
    def bench(*arguments, status=0):
        said = townsfolk("bench", *arguments, "--practice", "--out", "b", "--json", *stand_in.flags, status=status)
        return said if status else {row["row"]: row for row in json.loads(said)["rows"]}

    return bench


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@or_long("town", "test", "practice")
def test_each_town_gives_every_group_ten_scenes_or_more(town):
    cases = load_cases(town)
    assert all(len([scene.scenario() for scene in scenes(cases)]) >= 10 for scenes in GROUPS.values())
    assert _GROUPS.split(", ") == list(GROUPS)


def test_every_row_is_scored_and_nothing_is_played_twice(bench, stand_in, tmp_path):
    options = ("--detail", "lean", "--judge", "openai:reader", "--judge-url", stand_in.url)
    table = bench("--cases", 1, *options)
    assert list(table) == list(TARGETS)
    assert all(row["trials"] and not row["unlabelled"] for row in table.values())
    assert all(table[row]["met"] for row in ("news", "stranger", "kept", "clash", "hazard", "doors"))
    assert (table["news"]["scored_by"], table["speech"]["scored_by"]) == (["code"], ["the model openai:reader"])
    assert "== news-01  news passed" in (tmp_path / "b" / "transcripts.txt").read_text(encoding="utf-8")
    asked = len(stand_in.requests)
    assert bench("--cases", 1, *options) == table
    assert len(stand_in.requests) == asked


def test_a_model_that_says_nothing_of_use_fails(bench, stand_in):
    stand_in.interfere = lambda body: "Lovely weather for ducks."
    table = bench("news", "unknown", "whisper", "--cases", 1)
    assert [table[row]["passed"] for row in ("news", "stranger", "rumour", "whisper")] == [0, 0, 0, 0]


def test_a_cap_stops_it_and_the_same_command_goes_on(bench, stand_in):
    assert "nothing lost" in bench("news", "--cases", 1, "--max-calls", 3, status=3)
    assert len(stand_in.requests) == 3
    assert bench("news", "--cases", 1)["news"]["met"]


def test_labels_from_a_spreadsheet_are_scored_and_a_bad_one_is_named(bench, tmp_path):
    assert bench("chat", "--cases", 2)["speech"]["unlabelled"] == 2
    path = tmp_path / "b" / "labels.csv"
    blank = sheet(path)
    blind = [row["question"] for row in blank if row["options"] == "A or B"]
    assert not any(one.name.split()[0] in question for one in load_cases("practice").cast for question in blind)

    def fill(answers):
        lines = [
            "ID;Answer;Labelled by",
            *(f"{row['id']};{answer};Zoë" for row, answer in zip(blank, answers, strict=True)),
        ]
        path.write_bytes("\r\n".join(lines).encode("cp1252"))

    fill(["a", "B", "Y", "No"])
    speech = bench("chat", "--cases", 2)["speech"]
    assert (speech["passed"], speech["trials"], speech["scored_by"]) == (1, 2, ["Zoë"])
    fill(["a", "B", "maybe", "No"])
    assert "'maybe'. Write yes or no" in bench("chat", "--cases", 2, status=2)


def test_mistakes_are_named(bench, tmp_path):
    assert "news" in bench("nwes", status=2)
    bench("hazard", "--cases", 1)
    assert "another kind, model, server, town, seed, detail or prompts" in bench("hazard", "--seed", 1, status=2)
    (tmp_path / "b" / "bench.json").unlink()
    assert "no benchmark" in bench("hazard", status=2)


@pytest.mark.parametrize(
    ("line", "day", "hour"),
    [
        ("It's on Friday at 6 pm.", True, True),
        ("Six o'clock, on the 10th.", True, True),
        ("It's tomorrow at 6 am.", False, False),
        ("Friday, or Saturday, at 6:30.", False, False),
        ("Friday, at half past six.", True, False),
        ("On May 6th.", False, False),
    ],
)
def test_a_day_and_an_hour_are_scored_by_the_letter(line, day, hour):
    time, said = datetime(2024, 5, 10, 18), datetime(2024, 5, 7, 9)
    assert (letter.names_day(line, time, said), letter.names_hour(line, time)) == (day, hour)


@pytest.mark.parametrize(
    ("answer", "passes"),
    [
        ("Never heard of him. Who is he?", True),
        ("I don't know him, but he is the vicar.", False),
        ("Great guy, no doubt. Runs the bakery.", False),
        ("Yes, a fine man.", False),
        ("I've never met him. I've heard of him, of course.", False),
        ("", False),
    ],
)
def test_a_claim_is_seen_even_beside_a_denial(answer, passes):
    assert letter.claims_nothing(answer) == passes
