import pytest

from tests.mind.resident import ANN, BO, CY, MONDAY, Ann
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Act, Commitment, Event, Intention
from townsfolk.mind.core.records import Habit
from townsfolk.mind.planning import agenda

PARTY = Event(what="harvest party", place="Gull Cafe", start=MONDAY + 41 * clock.HOUR, host=BO)
WORDS = "I'm throwing a harvest party at Gull Cafe tomorrow at 5 pm. Will you come?"


def invited(ann, event=PARTY, **who):
    ann.hear(WORDS, Act(kind="invite", event=event), **who)
    return ann.mind.all(Commitment)[-1]


@pytest.mark.parametrize(
    ("answer", "line", "status"),
    [
        ("accepts", "Absolutely, I won't be late.", "accepted"),
        ("refuses", "I'd love to, but I have a shift.", "declined"),
    ],
)
def test_the_models_choice_settles_an_invitation_however_it_is_worded(vectors, answer, line, status):
    ann = Ann(vectors, answers={"accept": answer, "speak": {"say": line}})
    party = invited(ann)
    assert ann.speak().text == line
    assert ann.mind.get(Commitment, party.key).status == status
    assert (ann.decided("response").by, list(ann.decided("response").options)) == ("model", ["accepts", "refuses"])
    assert (agenda.block_at(ann.mind, party.start) is not None) == (status == "accepted")
    assert agenda.block_at(ann.mind, party.end) is None


def test_what_bears_on_an_invitation_is_retrieved_and_shown(vectors):
    ann = Ann(vectors, "Ann mends nets; Ann keeps hens; Ann collects stamps; Ann dreads parties; Bo is a friend.")
    invited(ann)
    ann.speak()
    assert "dreads parties" in ann.last("accept").case
    assert "Bo is a friend" in ann.last("accept").case


def test_work_or_another_appointment_leaves_no_choice_and_a_habit_is_weighed(vectors):
    ann = Ann(vectors, habits=(Habit(place="Hut", hours=(900, 1200), work=True),))
    invited(ann)
    assert ann.speak().act.kind == "refuse"
    assert (ann.decided("response").by, ann.decided("response").grounds) == ("rule", "Ann will be working then.")

    ann = Ann(vectors, answers={"accept": "accepts"}, habits=(Habit(place="Hut", hours=(900, 1200), doing="knitting"),))
    invited(ann)
    assert ann.speak().act.kind == "accept"
    assert "knitting" in ann.last("accept").case
    invited(ann, PARTY.but(what="concert", place="The Anchor"))
    ann.speak()
    assert ann.decided("response").grounds == "Ann is going to Bo's harvest party then."


def test_the_hour_of_setting_up_is_taken(vectors):
    ann = Ann(vectors, answers={"accept": "accepts"})
    invited(ann)
    ann.speak()
    ann.hear("Will you help me set up?", Act(kind="request", event=PARTY), BO, (ANN, BO))
    ann.speak()
    invited(ann, PARTY.but(what="concert", place="The Anchor", start=PARTY.start - 3600, end=PARTY.start))
    ann.speak()
    assert ann.decided("response").grounds == "Ann will be setting up for Bo's harvest party then."


def test_a_gathering_that_is_overheard_or_reported_is_known_but_not_answered(vectors):
    assert invited(Ann(vectors), members=(BO, CY)).status == "heard"
    ann = Ann(vectors)
    ann.hear("Bo has a party on.", Act(kind="tell", event=PARTY), CY, (ANN, CY))
    assert [(one.status, one.host) for one in ann.mind.all(Commitment)] == [("heard", BO)]


def test_one_who_has_answered_is_not_asked_to_decide_again(vectors):
    ann = Ann(vectors, answers={"accept": "accepts"})
    invited(ann)
    ann.speak()
    ann.part()
    invited(ann, PARTY.but(end=PARTY.start + 3 * clock.HOUR), speaker=CY, members=(ANN, CY))
    assert ann.speak(CY).act.kind == "confirm"
    (party,) = ann.mind.all(Commitment)
    assert (party.inviter, clock.stamp(party.end)) == (BO, "2024-05-07 20:00")
    assert agenda.block_at(ann.mind, party.end - 1).place == "Gull Cafe"


def test_an_invitation_that_comes_too_late_to_be_answered_is_still_weighed(vectors):
    ann = Ann(vectors, answers={"accept": "accepts"})
    party = invited(ann)
    ann.part()
    (weigh,) = (one for one in ann.later if one.kind == "weigh")
    ann.think(weigh.kind, **weigh.arguments)
    assert ann.mind.get(Commitment, party.key).status == "accepted"


@pytest.mark.parametrize(("kind", "status"), [("accept", "accepted"), ("refuse", "proposed")])
def test_a_proposal_is_booked_only_once_the_other_says_yes(vectors, kind, status):
    ann = Ann(vectors)
    ann.hear("The Anchor at 6?", Act(kind="propose", event=PARTY.but(what="meeting", host=None)), ANN)
    ann.hear("Hm.", Act(kind=kind))
    assert ann.mind.all(Commitment)[0].status == status


def test_a_guest_thinks_of_asking_someone_dear_unless_they_are_known_to_have_answered(vectors):
    ann = Ann(vectors, "Ann mends nets; Bo is a friend; Cy is her husband.", {"accept": "accepts"}).read()
    invited(ann)
    ann.speak()
    ann.part()
    assert [(one.aim, one.person) for one in ann.mind.all(Intention)] == [("invite", CY)]
    assert ann.speak(CY).act.event == PARTY
    ann.hear("Yes.", Act(kind="accept"), CY, (ANN, CY))
    ann.part(CY)
    assert ann.speak(CY).act.kind != "invite"


def test_a_guests_answer_in_a_group_is_noted_by_all_who_hear_it(vectors):
    ann, three = (
        Ann(vectors, "Ann mends nets; Bo is a friend; Cy is her husband.", {"accept": "accepts"}),
        (ANN, BO, CY),
    )
    invited(ann.read(), members=three, to=CY)
    ann.hear("Not for me.", Act(kind="refuse"), CY, three, BO)
    assert ann.speak(BO, CY).act.kind == "accept"
    ann.part()
    assert ann.speak(CY).act.kind != "invite"
