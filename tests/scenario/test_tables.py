"""Residents and history files, however they were saved or typed."""

import csv
import io
import zipfile
from collections.abc import Sequence
from datetime import date, datetime, time
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.scenario.files import load
from townsfolk.files import tables, workbooks
from townsfolk.scenario import Habit, Resident, Scenario, ScenarioError, limits

AS_YAML = """
residents:
  - name: Zoë O’Brien
    age: 41
    about: Zoë runs the café; Zoë is blunt, and "fair"
    works: {at: Cafe, hours: 7:00-15:00}
    knows: [I hold a tasting., I saw a whale.]
    attributes: {income: 1234.5}
  - name: John Lin
    about: John rows
    arrives: 2024-05-13 17:00
"""
ROWS = [
    ["name", "age", "about", "works", "work hours", "knows", "arrives", "income"],
    ["Zoë O’Brien", "41", 'Zoë runs the café; Zoë is blunt, and "fair"', "Cafe", "7:00-15:00",
     "I hold a tasting.; I saw a whale.", "", "1234.5"],
    ["John Lin", "", "John rows", "", "", "", "2024-05-13 17:00", ""],
]  # fmt: skip
HISTORY = [["Name", "Whisper"], ["Zoë O’Brien", "You love the café; For lunch, you eat figs"], ["John Lin", "You row"]]


def saved(rows: Sequence[Sequence[str]], delimiter: str = ",", encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*sheets: Sequence[Sequence[object]]) -> bytes:
    book, raw = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(raw)
    return raw.getvalue()


def town_of(folder: Path, table: bytes | str, name: str = "people.csv") -> Scenario:
    (folder / name).write_bytes(table.encode() if isinstance(table, str) else table)
    return load(folder, f"residents: {name}")


def resident_of(folder: Path, table: str) -> Resident:
    (resident,) = town_of(folder, table).residents
    return resident


def histories(folder: Path, table: bytes | str) -> list[tuple[str, ...]]:
    (folder / "history.csv").write_bytes(table.encode() if isinstance(table, str) else table)
    return [one.memories for one in load(folder, AS_YAML + "history: history.csv").residents]


WAYS_TO_SAVE = {
    "clean": saved,
    "BOM": lambda rows: saved(rows, encoding="utf-8-sig"),
    "Unicode text": lambda rows: saved(rows, "\t", "utf-16"),
    "European Excel": lambda rows: saved(rows, ";", "cp1252"),
    "stated separator": lambda rows: b"sep=;\n" + saved(rows, ";"),
    "old Mac line ends": lambda rows: saved(rows).replace(b"\r\n", b"\r"),
    "title": lambda rows: saved([["Gull Point; May, 2024"], [], *rows]),
    "empty rows": lambda rows: saved([*rows[:2], [""] * 8, *rows[2:], [""] * 8, []]),
    "margin": lambda rows: saved([["", *row, ""] for row in rows]),
    "row numbers": lambda rows: saved([[str(number or ""), *row] for number, row in enumerate(rows)]),
    "other order": lambda rows: saved([row[::-1] for row in rows]),
    "repeated header": lambda rows: saved([*rows[:2], rows[0], *rows[2:]]),
    "code fence": lambda rows: b"```csv\n" + saved(rows) + b"```\n",
    "Markdown": lambda rows: "".join(
        f"| {' | '.join(row)} |\n" for row in [rows[0], [":---"] * len(rows[0]), *rows[1:]]
    ).encode(),
    "workbook": lambda rows: workbook([["Read me first"]], [["Gull Point"], [], *rows]),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_residents_saved_in_any_way_give_the_town_that_yaml_does(tmp_path: Path, way: str) -> None:
    assert town_of(tmp_path, WAYS_TO_SAVE[way](ROWS)) == load(tmp_path, AS_YAML)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_history_saved_in_any_way_gives_the_same_memories(tmp_path: Path, way: str) -> None:
    expected = [("You love the café", "For lunch, you eat figs"), ("You row",)]
    assert histories(tmp_path, WAYS_TO_SAVE[way](HISTORY)) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name", "Full Name"),
        ("age", "Age (years)"),
        ("about", "Bio"),
        ("", "n/a"),
        ("41", "41.0"),
        ("7:00-15:00", "7am – 3pm"),
        *(("2024-05-13 17:00", new) for new in ("13/05/2024 5pm", "5/13/24 17:00", "13-May-24 17:00", "May 13, 5 PM")),
        *(("1234.5", new) for new in ("1234,5", "1,234.5", "1.234,5", "1\u202f234,5")),
        (ROWS[1][2], ROWS[1][2].replace("; ", "\n")),
        (ROWS[1][5], ROWS[1][5].replace("; ", "\n")),
    ],
)
def test_a_cell_may_be_spelt_in_other_ways(tmp_path: Path, old: str, new: str) -> None:
    rows = [[new if cell == old else cell for cell in row] for row in ROWS]
    assert rows != ROWS
    assert town_of(tmp_path, saved(rows, ";")) == load(tmp_path, AS_YAML)


def test_a_workbooks_numbers_and_dates_read_as_they_show(tmp_path: Path) -> None:
    header = ["first name", "surname", "about", "age", "arrives", "leaves", "born", "member"]
    row = ["Al", "Bo", "x", 41.0, datetime(2024, 6, 5, 9), time(17), date(1983, 2, 1), True]
    expected = """residents: {Al Bo: {about: x, age: 41, arrives: June 5 9am, leaves: 5pm,
                                      attributes: {born: 1983-02-01, member: true}}}"""
    assert town_of(tmp_path, workbook([header, row]), "people.xlsx") == load(tmp_path, expected)


def test_an_attribute_that_may_not_be_a_number_stays_as_typed(tmp_path: Path) -> None:
    resident = resident_of(tmp_path, "name;about;a;b;c;d\nAl;x;1,234;007;1,2,3;20.000")
    assert resident.attributes == {"a": "1,234", "b": "007", "c": "1,2,3", "d": "20.000"}


@pytest.mark.parametrize("separator", ",;")
def test_about_needs_no_quotes_in_the_last_column(tmp_path: Path, separator: str) -> None:
    resident = resident_of(tmp_path, "name,age,about\nAl,3,Al bakes, Al sings".replace(",", separator))
    assert resident.about == f"Al bakes{separator} Al sings"


def test_a_routine_fits_in_a_cell(tmp_path: Path) -> None:
    resident = resident_of(tmp_path, 'name,about,routine\nAl,x,"Cafe, 8-9, eating, Mon, Tue; Park, 9-10, Sat, Sun"')
    assert resident.routine == (
        Habit(at="Cafe", hours=(480, 540), doing="eating", days=(0, 1)),
        Habit(at="Park", hours=(540, 600), days=(5, 6)),
    )


def test_tables_and_written_residents_mix(tmp_path: Path) -> None:
    (tmp_path / "people.csv").write_text("name,about\nJohn,x\nJohn,y")
    town = load(tmp_path, "residents: [people.csv, {name: Al, about: z}]")
    assert [(one.id, one.about) for one in town.residents] == [("john", "x"), ("john-2", "y"), ("al", "z")]


def _swollen() -> bytes:
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (workbooks.UNPACKED_BYTES + 1))
    return raw.getvalue()


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name,about,arrives\nAl,x,05/06/2024", "people.csv:2: .*May 6 or June 5"),
        ("name,about,arrives\nAl,x,5/6/24", "people.csv:2: .*May 6 or June 5"),
        ('name,about,age\nAl,"x\ny",3\nBo,x,old', "people.csv:4: `age`"),
        ("name,about,trats\nAl,x,shy", "people.csv:1: .*Did you mean traits"),
        ("name,about,age,Age\nAl,x,1,2", "people.csv:1: Two columns"),
        ("name,about\nAl,", "people.csv:2: This row has no `about`"),
        ("name,traits,about\nAl,shy, kind,Al bakes", "people.csv:2: .*more cells"),
        ("name,about,\nAl,Al bakes,call him back", "people.csv:2: .*more cells"),
        ('name,about\nAl,"Al bakes\nBo,x', "people.csv:2: A quote opens"),
        ("name,about,work hours\nAl,x,9-5", "people.csv:2: .*not where"),
        ("name,about\n", "people.csv:1: There is no row"),
        ("Al,Al bakes", "town.yaml:1: .*no header"),
        ("name,about\n李明,李明开面包店".encode("gbk"), "town.yaml:1: .*Save it as plain text, in UTF-8"),
        ("name,about\nИван,пекарь".encode("cp1251"), "town.yaml:1: .*Save it as plain text, in UTF-8"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "town.yaml:1: .*Save it as .xlsx"),
        pytest.param(b"x" * (limits.TABLE_BYTES + 1), "limit of 5,000,000 bytes", id="bytes"),
        pytest.param(b"\n" * (tables.LINES + 1), "limit of 1,100,000 lines", id="lines"),
        pytest.param("name,about\n" + "A,x\n" * (tables.ROWS + 1), "limit of 20,000 rows", id="rows"),
        pytest.param("name,about" + ",x" * tables.COLUMNS, "limit of 150 columns", id="columns"),
        pytest.param("name,about\n" + "A,x\n" * (limits.RESIDENTS + 1), "limit of 2,000 residents", id="residents"),
        pytest.param(_swollen(), "Unpacked.*limit", id="unpacked"),
    ],
)
def test_one_mistake_in_a_table_gives_one_message(tmp_path: Path, table: bytes | str, message: str) -> None:
    with pytest.raises(ScenarioError, match=message) as caught:
        town_of(tmp_path, table)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    "table",
    [
        "Name;Whisper\nJohn;You row; You sing",
        'Name,Whisper\njohn lin,"You row\nYou sing"',
        "Resident,Memory\nLin,You row\njohn-lin,You sing",
    ],
)
def test_a_history_may_be_typed_in_other_ways(tmp_path: Path, table: str) -> None:
    assert histories(tmp_path, table) == [(), ("You row", "You sing")]


@pytest.mark.parametrize(
    ("row", "advice"),
    [("Jo,You row", "Did you mean John Lin"), ("Pavel,You row", "Choose from"), (",You row", "no name")],
)
def test_a_history_never_goes_to_someone_else(tmp_path: Path, row: str, advice: str) -> None:
    with pytest.raises(ScenarioError, match=f"history.csv:2: .*{advice}"):
        histories(tmp_path, f"Name,Whisper\n{row}")
