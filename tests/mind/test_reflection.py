"""Reflection and the summary, on one mind."""

import pytest

from tests.mind.resident import ANN, BO, CY, MONDAY, Ann
from townsfolk.mind.core import ablation
from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.core.entries import Act, Opening, Relationship, Secret
from townsfolk.mind.core.records import Summary, Unread
from townsfolk.models import CUT

STORY = "Ann mends nets; Bo is a friend; Cy is a neighbour; Ann needs a boat to reach the island; Ann bakes on Sundays."
INSIGHT = "Ann fears that Bo cares more for his boat than for her trip to the island."
CRUSH = "Ann has a secret crush on Bo"


def refused(vectors, insight=INSIGHT, about=STORY, evidence="1 and 2", **settings):
    answers = {"insights": {"insight1": insight, "evidence1": evidence}}
    ann = Ann(vectors, about, answers, settings).read()
    ann.hear("What a fine morning.", Act(kind="remark"), CY, (ANN, CY))
    ann.part(CY)
    ann.hear("Hello there.", Act(kind="remark"))
    ann.hear("Would you lend me your boat?", Act(kind="request"), ANN)
    ann.hear("No, nobody takes my boat out.", Act(kind="refuse"))
    ann.part()
    ann.now += HOUR
    ann.think("reflect")
    return ann


def insights(ann):
    return [one for one in ann.mind.stream.latest(99) if one.kind == "reflection"]


def menu(ann, person):
    ann.think("approach", person=person, scene="They are walking by.", odds=100, why="")
    return " ".join(ann.decided("approach").options)


def test_an_insight_is_drawn_from_what_was_refused_and_the_story_that_bears_on_it(vectors):
    ann = refused(vectors)
    case, (insight,) = ann.last("insights").case, insights(ann)
    assert all(words in case for words in ("lend me your boat", "nobody takes my boat", "reach the island"))
    assert not any(words in case for words in ("fine morning", "Hello there", "bakes"))
    assert insight.text == ann.mind.get(Summary).progress == INSIGHT
    assert "questions" not in [form.purpose for form in ann.asked]


def test_a_dodged_question_and_other_peoples_quarrel_count_for_less_than_a_refusal_of_ones_own(vectors):
    ann = Ann(vectors, STORY).read()
    ann.hear("No, nobody takes my boat out.", Act(kind="refuse"))
    ann.part()
    ann.hear("I would rather not say what I paid.", Act(kind="dodge"), CY, (ANN, CY))
    ann.part(CY)
    ann.hear("You never sweep the yard.", Act(kind="complain"), CY, (BO, CY), BO)
    ann.think("reflect")
    assert "nobody takes my boat" in ann.last("insights").case


def test_news_is_joined_to_what_it_bears_on_and_not_to_who_told_it(vectors):
    ann = Ann(vectors, STORY).read()
    ann.hear("The ferry to the island has sunk.", Act(kind="tell", claim="The ferry to the island has sunk."))
    ann.hear("What a shame.", Act(kind="believe"), ANN)
    ann.part()
    ann.now += HOUR
    ann.think("reflect")
    case = ann.last("insights").case
    assert "reach the island" in case
    assert not any(words in case for words in ("Bo is a friend", "What a shame"))


@pytest.mark.parametrize("evidence", ["1, 2, 3 and 4", "", "none", "0, 77", "9" * 5000], ids=range(5))
def test_evidence_bears_on_the_insight_whatever_is_cited(vectors, evidence):
    ann = refused(vectors, evidence=evidence)
    cited = [ann.mind.stream.get(one).text for one in insights(ann)[0].source.evidence]
    assert len(cited) >= 2
    assert all("boat" in text or "Bo" in text for text in cited)


@pytest.mark.parametrize(
    ("insight", "fault"),
    [
        ("Ann needs a boat to reach the island.", "only repeats"),
        ("Ann values honesty and personal growth.", "does not rest on"),
        ("Ann thinks that Bo has promised his boat to Cy.", "speaks of Cy"),
        ("Ann has no need of a boat and never asked Bo for one.", "goes against"),
        (f"Ann fears that Bo and his boat{CUT}", "unfinished"),
    ],
)
def test_a_bad_insight_is_asked_for_again_and_then_dropped(vectors, insight, fault):
    ann = refused(vectors, insight)
    faults = [call.fault for call in ann.calls if call.purpose == "insights"]
    assert len(faults) == 3
    assert fault in faults[0]
    assert not insights(ann)


def test_an_insight_in_the_first_person_is_kept_in_the_third(vectors):
    (insight,) = insights(refused(vectors, "I doubt that Bo will ever lend me his boat."))
    assert insight.text == "Ann doubts that Bo will ever lend Ann his boat."


def test_each_question_is_about_one_episode_and_gets_its_own_insights(vectors):
    ann = refused(vectors, questions=2)
    cases = list(dict.fromkeys(form.case for form in ann.asked if form.purpose == "insights"))
    assert len(cases) == 2
    assert "What is to be made of nobody takes my boat out?" in cases[0]


def test_a_later_reflection_builds_on_an_earlier_one(vectors):
    ann = refused(vectors)
    ann.answers["insights"] = {"insight1": "Ann hopes that Bo will come round about the boat.", "evidence1": "1, 2, 3"}
    ann.hear("I am sorry that I was so mean about my boat and your trip.", Act(kind="apologise"))
    ann.think("reflect")
    earlier, later = insights(ann)
    assert earlier.id in later.source.evidence


def test_with_nothing_new_the_model_is_not_asked(vectors):
    ann = refused(vectors, questions=3)
    ann.asked.clear()
    ann.think("reflect")
    assert not ann.asked


def test_an_insight_from_a_secret_is_one_too(vectors):
    hope = "Ann hopes that a day out in Bo's boat would bring them closer."
    open_, secret = (refused(vectors, hope, f"Ann mends nets; {tie}.") for tie in ("Bo is a friend", CRUSH))
    assert hope in menu(open_, BO)
    assert [one.text for one in insights(secret)] == [hope]
    assert hope not in menu(secret, BO) + menu(secret, CY) + secret.mind.get(Summary).progress


def test_without_reflection_a_resident_has_other_things_to_raise(vectors):
    assert INSIGHT in menu(refused(vectors), BO)
    assert INSIGHT not in menu(refused(vectors, memory="no-reflection"), BO)


def test_without_reflection_an_offer_is_weighed_on_other_grounds(vectors):
    resolve = "Ann is tired of begging for a boat and means never to go sailing again."

    def grounds(memory):
        ann = refused(vectors, resolve, memory=memory)
        ann.hear("Shall we go sailing?", Act(kind="propose"), CY, (ANN, CY))
        ann.speak(CY)
        return ann.last("accept").case

    assert resolve in grounds("full")
    assert resolve not in grounds("no-reflection")


@pytest.mark.parametrize(("retrieval", "raised"), [("balanced", "Ann bakes on Sundays."), ("paper", INSIGHT)])
def test_the_papers_formula_raises_what_is_weighty_over_what_is_to_the_point(vectors, retrieval, raised):
    ann = refused(vectors, retrieval=retrieval)
    ann.mind.put(Relationship(key=CY.id, name=CY.name, closeness=60, tie="Cy is a friend."))
    ann.think("approach", person=CY, scene="Cy is baking a cake.", odds=100, why="")
    assert f"share: {raised}" in ann.decided("approach").options


@pytest.mark.parametrize("retrieval", ["balanced", "paper"])
def test_the_papers_formula_weighs_an_offer_by_what_is_recent(vectors, retrieval):
    ann = Ann(vectors, STORY, {"read": "fact"}, {"retrieval": retrieval}).read()
    ann.now += 3 * DAY
    for text in ("My roof blew off.", "My sister has had twins.", "I have been robbed.", "My father is dying."):
        ann.whisper(text)
    ann.hear("Shall we bake something on Sunday?", Act(kind="propose"))
    ann.speak()
    assert ("bakes on Sundays" in ann.last("accept").case) == (retrieval == "balanced")


@pytest.mark.parametrize("daily", [False, True])
def test_the_summary_keeps_its_head_and_is_written_from_no_secret(vectors, daily):
    ann = Ann(vectors, f"{CRUSH}; Ann mends nets.", settings={"daily_summary": daily, "planning": "none"})
    for day in (MONDAY, MONDAY + DAY):
        ann.think("plan_day", day=day)
    written = [form.case for form in ann.asked if form.purpose == "summary"]
    assert ann.mind.get(Summary).character == "Ann mends nets."
    assert ann.mind.get(Summary).occupation == "Ann is seldom idle." * daily
    assert len(written) == 2 * daily
    assert "crush" not in " ".join(written)


@pytest.mark.parametrize("condition", ["no-reflection", "no-reflection-or-plans"])
def test_a_view_keeps_secrets_speakers_and_what_is_unread(vectors, condition):
    ann = refused(vectors)
    menu(ann, BO)
    ann.whisper("I have hidden the church silver.")
    last = ann.mind.stream.latest(1)[0]
    for record in (Secret(key="Ann mends nets.", kept=True), Unread(knows=(last.id,), due=None)):
        ann.mind.put(record)
    view = ablation.view(ann.mind, condition)
    assert view.all(Secret) == ann.mind.all(Secret)
    assert view.get(Summary) == Summary(character="Bo is a friend.")
    assert view.get(Opening) is None
    assert [view.stream.get(one).text for one in view.get(Unread).knows] == [last.text]
    assert (BO.name, "refuse") in [(one.speaker, one.act) for one in view.stream.latest(99)]


def test_without_memory_a_story_is_read_once_and_its_secret_is_kept(vectors):
    secret = "I took the church silver."
    ann = Ann(vectors, answers={"read": "secret"}, settings={"memory": "no-memory"}, knows=(secret,)).read()
    ann.hear("Fine weather.", Act(kind="remark"))
    ann.part()
    ann.asked.clear()
    assert ann.read().asked == []
    assert ann.mind.get(Unread).due is None
    assert ann.mind.get(Secret, secret).kept
