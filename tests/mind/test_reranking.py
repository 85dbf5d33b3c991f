from datetime import datetime, timedelta

import pytest

from tests.towns import PAIR
from townsfolk import Mind, Models, ModelStopped, Town

THEN = datetime(2024, 5, 6, 9)


def recalled(texts, question, apart=timedelta(days=10), **options):
    with Mind("Ann", "") as ann:
        for number, text in enumerate(texts):
            ann.remember(text, THEN + number * apart)
        return [one.text for one in ann.recall(question, THEN + timedelta(days=90), **options)]


def test_a_memory_that_answers_overtakes_one_that_only_shares_words():
    texts = ["The mill is two centuries of age.", "Bo wondered how old the mill is.", "It rained.", "The cat slept."]
    assert recalled(texts, "How old is the mill?", k=1) == [texts[1]]
    assert recalled(texts, "How old is the mill?", k=1, rerank=True) == [texts[0]]


def test_a_reply_is_read_with_the_line_before_it():
    texts = [
        "Cy: I saw a puppy.",
        "Bo: Hm.",
        "Cy: So.",
        "Bo: Yes.",
        "Cy: What did you name your puppy?",
        "Bo: Biscuit.",
    ]
    found = recalled(texts, "What is the name of Bo's puppy?", timedelta(minutes=1), k=1, rerank=True)
    assert found == ["Bo: Biscuit."]


def test_an_outdated_memory_stays_behind():
    texts = ["Greta lives in Leeds.", "Greta moved to Bristol.", "It rained."]
    assert recalled(texts, "Where does Greta live?", k=2, rerank=True) == [texts[1], texts[0]]


def test_another_language_is_refused():
    with Mind("Anne", "", language="fr") as anne, pytest.raises(ValueError, match="English only"):
        anne.recall("Qui ?", rerank=True)


def test_a_folder_without_the_reranker_says_how_to_add_it(tmp_path, monkeypatch):
    monkeypatch.setattr("townsfolk.models.hub._shipped", [])
    Town.download(tmp_path, models=[])
    with Mind("Ann", "Ann mends nets.", models=Models(folder=tmp_path)) as ann:
        with pytest.raises(ModelStopped, match=r"lacks cross-encoder.* --reranker"):
            ann.recall("nets", rerank=True)
        assert ann.recall("nets")
        Town.download(tmp_path, models=[], reranker=True)
        assert ann.recall("nets", rerank=True)
    assert "ms-marco-MiniLM-L6-v2" in (tmp_path / "LICENSES.txt").read_text(encoding="utf-8")


def test_interviews_and_surveys_rerank_when_asked_to(live):
    known = "[The mill is two centuries of age., Bo wondered how old the mill is.]"
    town = live(PAIR.replace("[The old lighthouse is going to be torn down.]", known).replace("40m", "1m"))
    question = "How old is the mill?"
    assert "wondered" in town.ask("Noor", question).memories[0]
    assert "centuries" in town.ask("Noor", question, rerank=True).memories[0]
    plain, better = (town.survey({"questions": [question]}, residents=["Noor"], rerank=on)[0] for on in (False, True))
    assert plain["grounds"] != better["grounds"]
