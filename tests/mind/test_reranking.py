from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.reranking import rerank
from townsfolk.mind.retrieval import Recalled
from townsfolk.models.reranker import Reranker


def reranked(question, scores, count):
    found = [Recalled(Memory(1, 0, "speech", text, 3, Source("input")), n, 0, 0, 0, 0) for text, n in scores.items()]
    return [one.memory.text for one in rerank(Reranker(), question, found, count)]


def test_a_memory_that_answers_overtakes_one_that_only_shares_words():
    scores = {"Ann wondered how old the mill is.": 8000, "The mill is ninety years old.": 7900, "It rained.": 7800}
    assert reranked("How old is the mill?", scores, 1) == ["The mill is ninety years old."]


def test_an_outdated_memory_stays_behind():
    scores = {"Greta moved to Bristol.": 8000, "Greta lives in Leeds.": 8000}
    assert reranked("Where does Greta live?", scores, 2) == list(scores)
