from types import SimpleNamespace

from townsfolk.study.bench.sheet import Sheet

THEIRS = """Round one
Note;ID;Question;Options;Answer;Labelled by;;Score
unsure;q-b;Blunt?;yes or no;Y;Zoë;aside;=1+1
ask Al about these;;;;;;;
;q-a;Kind?;yes or no;;;;-1,5
"""


def item(key, question, *options):
    return SimpleNamespace(id=key, question=question, options=options or ("yes", "no"))


def test_what_a_reader_added_is_kept_in_its_place(tmp_path):
    (path := tmp_path / "labels.csv").write_text(THEIRS, encoding="cp1252")
    sheet = Sheet(path)
    sheet.fill(item("a", "Kind?"), "no", "a model")
    sheet.label(item("0", "=Shy?"))
    sheet.label(item("z", "Who?", "A", "B"))
    sheet.save()
    title, header, blunt, note, _ = THEIRS.splitlines()
    blind, kind, shy = ";q-z;Who?;A or B;;;;", ";q-a;Kind?;yes or no;no;a model;;-1,5", ";q-0;'=Shy?;yes or no;;;;"
    assert path.read_text("utf-8-sig").splitlines() == [title, header, blind, blunt, note, kind, shy]


def test_an_answer_typed_meanwhile_wins_and_removed_columns_come_back(tmp_path):
    sheet = Sheet(path := tmp_path / "labels.csv")
    sheet.fill(item("a", "Kind?"), "no", "a model")
    sheet.fill(item("b", "Blunt?"), "no", "a model")
    path.write_text("id,answer,mine\nq-a,yes,x\nq-b,,y\n")
    sheet.save()
    assert path.read_text("utf-8-sig").splitlines() == [
        "id,answer,mine,question,options,labelled_by",
        "q-a,yes,x,,,",
        "q-b,no,y,,,a model",
    ]
