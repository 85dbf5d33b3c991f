import csv

import pytest

from tests.study.ranking.conftest import rows_of
from townsfolk.study.ranking import Contest, read_ranks


@pytest.mark.parametrize(
    "text",
    [
        "rater,item,condition,rank\nAna,1,a,1\nBen,1,c,1\nana,1,b,2\nAna,1,c,2\nBen,1,b,2\nBen,1,A,3\n",
        "Pilot\n\nParticipant;Question ID;a;b;c;Comments\nAna;1;1;2,5;2,5;hard one\nBen;1;3rd;2nd;1st;\n",
        ",a,b,c\n0,1.0,2.0,2.0\n1,3.0,2.0,1.0\n",
        "rater\t1st\t2nd\t3rd\nAna\ta\tb = c\nBen\tc\tb\ta\n",
    ],
)
def test_long_and_wide_tables_give_the_same_ranks(tmp_path, text):
    (tmp_path / "ranks.csv").write_text(text, encoding="utf-16")
    found = [one.ranks for one in read_ranks([tmp_path / "ranks.csv"])]
    assert found == [{"a": 1, "b": 2.5, "c": 2.5}, {"a": 3, "b": 2, "c": 1}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rater,condition,rank\nana,full,1\nana,no-memory,best", "ranks.csv:3: 'best' is no rank"),
        ("rater,condition,rank\nana,full,1\nana,full,2", "ranks.csv:3: 'full' is ranked twice"),
        ("rater,condition,rank\nana,ful,1\nana,no-memory,2", "Did you mean full?"),
        ("rater,condition,rank\nana,full,1\nana,no-memory,", "Only one answer"),
        ("rater,condition,rank\nana,full,1\n,no-memory,2\nben,full,1", "ranks.csv:3: This row has no rater"),
        ("rater,full,no-memory\nana,1,34", "'no-memory' has 34"),
        ("rater,full,no-memory\nana,,", "no ranks in it"),
        ("resident,question,full,no-memory\nNoor Haddad,Why?,1,2", "no such question"),
        ("code,rank\na-123,1", "No answer has the code"),
    ],
)
def test_a_bad_table_of_ranks_is_explained(answers, rank, text, cause):
    answers.with_name("ranks.csv").write_text(text)
    assert cause in rank("answers.csv", "--ranks", "ranks.csv", status=2)


def test_an_order_forced_on_identical_answers_is_no_preference(answers):
    path = answers.with_name("ranks.csv")
    path.write_text("resident,question_id,Full,no.reflection,No memory\nnoor haddad,friend,1,2,3")
    (ranking,) = read_ranks([path], Contest([answers]))
    assert (ranking.ranks, ranking.item.area) == ({"full": 1.5, "no-reflection": 1.5, "no-memory": 3}, "memory")


def test_a_blind_sheet_comes_back_as_ranks_and_an_export_reads_back_the_same(answers, rank):
    rank("answers.csv", "--sheet", sheet := answers.with_name("ana.csv"))
    assert not any(word in sheet.read_text("utf-8") for word in ("full", "reflection", "memory", ",="))
    assert "never overwritten" in rank("answers.csv", "--sheet", sheet, status=2)
    rows = rows_of(sheet)
    with sheet.open("w", newline="") as file:
        places = ({"I bake.": 2, "Who?": 2, "'=Hard to say.": 3}.get(row["answer"], 1) for row in rows)
        csv.writer(file).writerows([("code", "rank"), *zip((row["code"] for row in rows), places, strict=True)])
    found = rank("answers.csv", "--ranks", "ana.csv", "--export", "all.csv", "--json")["results"]
    means = {row["condition"]: row["mean_rank"] for row in found[0]["conditions"]}
    assert means == {"full": 1.25, "no-reflection": 1.75, "no-memory": 3}
    assert list(found[0]["areas"]) == ["memory", "self"]
    assert rank("--ranks", "all.csv", "--json")["results"] == found
    assert "2 rankings by 1 rater" in rank("answers.csv", "--ranks", "all.csv", "--ranks", "ana.csv")


def test_names_in_a_table_of_ranks_are_one_whatever_their_case_and_spacing(rank, tmp_path):
    rows = [
        "made_by,rater,resident,area,question,condition,rank",
        *("person,Ana Li,Noor,Self,Why so?,FULL,1", "person,ana  li,NOOR,Self,why  so?,no memory,2"),
        *("person,ANA LI,noor,self,How?,full,1", "person, Ana Li ,Noor,self,how?,No  Memory,2"),
        *("model,GPT,Noor,self,How?,full,1", "model,gpt,Noor,self,How?,no memory,2"),
        *("model,gpt,Noor,self,Why so?,full,1", "model,gpt,Noor,self,Why so?,no memory,2"),
    ]
    (tmp_path / "ranks.csv").write_text("\n".join(rows))
    people, model = rank("--ranks", "ranks.csv", "--json")["results"]
    for group in (people, model):
        assert (group["raters"], group["rankings"], list(group["areas"])) == (1, 2, ["self"])
        assert [row["condition"] for row in group["conditions"]] == ["full", "no memory"]
