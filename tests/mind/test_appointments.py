import asyncio

import pytest

from townsfolk.mind.books import commitments
from townsfolk.mind.books.gatherings import read_gathering
from townsfolk.mind.conversation import weighing
from townsfolk.mind.core import clock
from townsfolk.mind.core.percepts import Heard, Line
from townsfolk.mind.core.records import Appointment, Habit, Intention, Person, Relationship
from townsfolk.mind.perception import observe
from townsfolk.mind.planning import agenda

ANN, BO, CY = (Person(id=name[:3].strip().lower(), name=name) for name in ("Ann Lee", "Bo Vik", "Cy Roe"))
INVITATION = "I'm throwing a harvest party at Gull Cafe tomorrow at 5 pm. Will you come?"


def hear(thought, text, speaker=BO, members=(ANN, BO)):
    to = next(person for person in members if person != speaker)
    line = Line(speaker=speaker, text=text)
    heard = Heard(utterance="1/1", conversation="1", line=line, earlier=(), members=members, to=to, place="Gull Cafe")
    asyncio.run(observe(thought, [heard]))
    return thought.mind.all(Appointment)


@pytest.mark.parametrize(
    ("line", "what", "place", "start", "host"),
    [
        (INVITATION, "harvest party", "Gull Cafe", "2024-05-07 17:00", BO),
        ("Come to my seed swap at the Anchor on Friday at 7!", "seed swap", "The Anchor", "2024-05-10 19:00", BO),
        ("We have a quiz planned here tonight at 8. You'd love it.", "quiz", "Gull Cafe", "2024-05-06 20:00", BO),
        ("There's a bread tasting at the cafe at 2 pm.", "bread tasting", "Gull Cafe", "2024-05-06 14:00", None),
        ("Let's meet at the cafe at noon.", "meeting", "Gull Cafe", "2024-05-06 12:00", None),
    ],
)
def test_an_invitation_is_read_from_the_words_alone(think, line, what, place, start, host):
    (one,) = hear(think(), line)
    assert (one.what, one.place, clock.stamp(one.start), one.host) == (what, place, start, host)
    assert (one.status, one.inviter) == ("invited", BO)


@pytest.mark.parametrize(
    "line",
    [
        "I had a party at Gull Cafe yesterday at 5 pm.",
        "Gull Cafe closes at 5 pm.",
        "You should come to Gull Cafe some time.",
        "I come to the cafe every day at 3 pm.",
    ],
)
def test_talk_of_places_and_times_is_no_invitation(think, line):
    assert not hear(think(), line)


def test_a_gathering_that_is_overheard_or_reported_is_known_but_not_answered(think):
    assert hear(think(), INVITATION, members=(BO, CY))[0].status == "heard"
    (reported,) = hear(think(), "Did you hear that Bo is having a dance at the Anchor tonight at 9?", CY, (ANN, CY))
    assert (reported.status, reported.host) == ("heard", BO)


def test_my_friends_party_is_not_mine(think):
    (one,) = hear(think(), "My friend Bo's throwing a party at the Anchor at 9 pm. Join me?", CY, (ANN, CY))
    assert (one.host, one.inviter) == (BO, CY)


@pytest.mark.parametrize(
    "again", ["Gull Cafe at 5 pm, you said? See you there.", "Come to the party tomorrow at 8 pm."]
)
def test_a_retelling_makes_no_second_appointment(think, again):
    thought = think()
    hear(thought, INVITATION)
    assert [clock.stamp(one.start) for one in hear(thought, again)] == ["2024-05-07 17:00"]


def test_an_accepted_invitation_enters_the_plan_for_its_day_and_hour(think):
    thought = think()
    (one,) = hear(thought, INVITATION)
    commitments.settle(thought, one, True, "free", "rule")
    assert agenda.block_at(thought.mind, one.start).place == "Gull Cafe"
    assert agenda.block_at(thought.mind, one.start - clock.DAY) is None
    assert agenda.block_at(thought.mind, one.end) is None


def test_a_clash_with_work_or_another_appointment_settles_it(think):
    thought = think(habits=(Habit(place="Hut", hours=(900, 1200), work=True),))
    assert weighing.weigh(thought, hear(thought, INVITATION)[0]).reason == "you will be working then"

    thought = think()
    commitments.settle(thought, hear(thought, INVITATION)[0], True, "free", "rule")
    both = hear(thought, "Come to my concert at the Anchor tomorrow at 5:30 pm.")
    answer = weighing.weigh(thought, both[1])
    assert (answer.yes, answer.reason) == (False, "you are going to Bo's harvest party then")


def test_friends_mostly_accept_and_recluses_and_enemies_mostly_decline(think):
    def acceptances(*records, **profile):
        thoughts = [think(*records, seed=seed, **profile) for seed in range(40)]
        return sum(weighing.weigh(thought, hear(thought, INVITATION)[0]).yes for thought in thoughts)

    assert acceptances(traits="cheerful") >= 32
    assert acceptances(Relationship(key="bo", name=BO.name, closeness=15), traits="shy, hates parties") <= 14
    assert acceptances(Relationship(key="bo", name=BO.name, closeness=-40), traits="cheerful") <= 10


def test_a_proposal_is_booked_only_once_the_other_says_yes(think):
    thought = think()
    assert hear(thought, "Want to meet at the Anchor at 6 pm?", ANN)[0].status == "proposed"
    assert hear(thought, "Sure, sounds good.")[0].status == "accepted"


def test_a_promise_becomes_an_intention(think):
    thought = think(Relationship(key=CY.id, name=CY.name, closeness=20))
    (one,) = hear(thought, INVITATION)
    commitments.settle(thought, one, True, "free", "rule")
    hear(thought, "I'll ask Cy about the chairs.", ANN)
    hear(thought, "I'll bake a plum cake!", ANN)
    asking, baking = thought.mind.all(Intention)
    assert (asking.aim, asking.person) == ("talk", CY)
    assert (baking.text, clock.stamp(baking.when)) == ("I promised to bake a plum cake.", "2024-05-07 14:00")


@pytest.mark.parametrize(
    ("knows", "what"),
    [
        ("I'm putting on a sled race at Gull Cafe on Saturday at 11 am.", "sled race"),
        ("I shall be leading a walk at Gull Cafe on Friday at 10:30, open to all.", "walk"),
        ("I've booked the Anchor for a sewing bee on Thursday at seven and need plenty of hands.", "sewing bee"),
        ("My card night is at the Anchor on Sunday at 7 pm, and I want a good crowd.", "card night"),
        ("I am having a check-up at Gull Cafe on Friday at 3 pm.", None),
        ("There is a dance at the Anchor on Friday at 8 pm, and I want everyone to know.", None),
    ],
)
def test_a_resident_hosts_what_they_hold_and_nothing_else(think, knows, what):
    thought = think()
    read_gathering(thought, knows, 1)
    assert [one.what for one in thought.mind.all(Appointment) if one.status == "hosting"] == ([what] if what else [])


@pytest.mark.parametrize(
    ("line", "due"),
    [
        ("I'll mend your net on Monday, June 3, at 4 pm.", "2024-06-03 16:00"),
        ("On June 3, I will mend your net.", "2024-06-03 00:00"),
        ("I promise to mend your net in four weeks.", "2024-06-03 00:00"),
        ("I'll bake you a pie on June 3 at 4 pm.", "2024-06-03 16:00"),
        ("I'll mend your net, but I am away on Friday.", None),
    ],
)
def test_a_promise_is_due_on_the_day_that_it_names(think, line, due):
    thought = think()
    (party,) = hear(thought, INVITATION)
    thought.put(party.but(status="accepted"))
    hear(thought, line, ANN)
    assert [clock.stamp(one.when) for one in thought.mind.all(Intention)] == [due] * bool(due)


def test_a_later_telling_gives_a_gathering_its_name_and_its_end(think):
    thought = think()
    start = clock.midnight(thought.now) + clock.DAY + 17 * clock.HOUR
    vague = Appointment(
        key="v", what="get-together", place="Gull Cafe", start=start, end=start + clock.HOUR, status="heard", memory=1
    )
    (one,) = hear(think(vague), "I'm throwing a harvest party at Gull Cafe tomorrow from 5 pm to 8 pm.")
    assert (one.what, clock.stamp(one.end)) == ("harvest party", "2024-05-07 20:00")
