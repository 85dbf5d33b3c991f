from pathlib import Path

import pytest

from townsfolk.files.cells import Verbatim, csv_lines
from townsfolk.files.tables import read_table
from townsfolk.files.text import NamedFile


def cells_of(text):
    file = NamedFile(Path("t.csv"), "t.csv", text.encode())
    table = read_table(file, lambda cells: len({"name", "about"} & set(cells)), "name,about")
    return [row.cells for row in (table.header, *table.rows)]


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("heading", ["age", "Income, EUR", "likes; dislikes", "yes|no", "who's who", "work\nhours"])
def test_punctuation_in_titles_headings_and_cells_is_not_taken_for_the_delimiter(delimiter, heading):
    rows = [["name", "about", heading], ["Al", "Al bakes; Al sings; Al rows, and rows, and rows", "1,5"]]
    assert cells_of("Gull Point; May, 2024\n" + "".join(csv_lines(rows, delimiter))) == rows


def test_a_table_may_have_one_column():
    assert cells_of("name\nAl; Bo\n") == [["name"], ["Al; Bo"]]


def test_only_a_formula_that_the_user_typed_is_written_as_one():
    assert list(csv_lines([["=1+1", " @x", -1, None, Verbatim("=A2")]])) == ["'=1+1,' @x,-1,,=A2\n"]
