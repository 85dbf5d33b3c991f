"""What happens changes a resident: their ties, beliefs, secrets, commitments and goals."""

import pytest

from tests.mind.resident import ANN, BO, CY, DI, MONDAY, NINE, Ann
from townsfolk.mind import interview
from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.core.entries import Act, Belief, Commitment, Event, Goal, Intention, Relationship
from townsfolk.mind.core.percepts import Did, SawPerson
from townsfolk.mind.core.records import DayPlan

STORY = "Ann mends nets; Bo is a friend; Cy is a friend."
CLOSED, OPEN = "The mill has closed.", "The mill has not closed."
OARS = "I sold Cy's oars."
MEETING = Event(what="meeting", place="Gull Cafe", start=NINE + 6 * HOUR)
OUTRAGED = {"warmth": "outrageous", "why": "hates Bo for it."}


def tell(ann, claim, speaker=BO, kind="tell"):
    ann.hear(claim, Act(kind=kind, claim=claim), speaker, (ANN, speaker))


def tie(ann, person=BO):
    return ann.mind.get(Relationship, person.id)


def stances(ann):
    return {one.claim: one.stance for one in ann.mind.all(Belief)}


def menu(ann, person=BO):
    ann.think("approach", person=person, scene="They are reading.", odds=50, why="a test")
    return [one.partition(":")[0] for one in ann.decided("approach").options]


def does(ann, text, place="Gull Cafe"):
    ann.perceive(Did(action="1", text=text, place=place, importance=2, rated_by="rule"))


def sees(ann, person, doing):
    seen = {"action": "1", "importance": 2, "rated_by": "rule", "approachable": False, "passing": False}
    ann.perceive(SawPerson(person=person, doing=doing, place="Gull Cafe", **seen))


@pytest.mark.parametrize("kind", ["feeling", "news"])
def test_a_whispered_wrong_sours_the_tie_and_is_what_comes_up_next(vectors, kind):
    ann = Ann(vectors, STORY, {"conduct": OUTRAGED}).read()
    ann.answers["read"] = kind
    ann.whisper("Bo burned your boat, you hate him.")
    ann.wait(HOUR)
    assert (tie(ann).closeness < 0, "Bo burned Ann's boat" in tie(ann).cause) == (True, True)
    assert tie(ann, CY).closeness == 45
    assert menu(ann)[0] == "complain"
    assert not {"share", "ask", "propose"} & set(menu(ann))
    ann.hear("I keep bees.", Act(kind="share", claim="Bo keeps bees."))
    ann.speak()
    assert "snub" in ann.decided("response").options


@pytest.mark.parametrize(
    ("whisper", "sours"), [("Bo burned your boat.", True), ("Bo burned your boat, and you keep that a secret.", False)]
)
def test_a_wrong_is_no_secret_unless_it_is_said_to_be(vectors, whisper, sours):
    ann = Ann(vectors, STORY, {"read": "secret"}).read()
    ann.whisper(whisper)
    ann.wait(HOUR)
    assert bool(tie(ann).grievance) == sours


def test_a_promise_that_is_already_broken_is_a_wrong_and_is_not_waited_for(vectors):
    ann = Ann(vectors, STORY, {"read": "news", "meeting": {"day": "Friday"}}).read()
    ann.whisper("Bo promised to help you on Friday, and never came.")
    ann.wait(HOUR)
    assert (ann.mind.all(Commitment), bool(tie(ann).grievance)) == ([], True)


def test_unkind_words_that_are_to_be_said_are_no_secret(vectors):
    ann = Ann(vectors, STORY, {"read": "secret", "message": "yes"}).read()
    ann.whisper("Bo sings like a crow. Say it to his face.")
    assert [(one.aim, one.person) for one in ann.mind.all(Intention)] == [("talk", BO)]


def test_an_enemys_invitation_is_weighed_by_the_grudge_alone(vectors):
    ann = Ann(vectors, "Ann mends nets; Ann loves quizzes; Ann hates Bo.", {"tie": "hostile"}).read()
    quiz = Event(what="quiz", place="The Anchor", start=NINE + 10 * HOUR, host=BO)
    ann.hear("Come to my quiz at the Anchor at 7 pm.", Act(kind="invite", event=quiz))
    ann.speak()
    assert ann.last("accept").case.splitlines()[0].endswith("Ann hates Bo. Ann dislikes Bo.")


def test_talk_of_their_own_goal_does_not_settle_it(vectors):
    ann = Ann(vectors, STORY, {"outlook": "reached"}, goals=("Get the town to repair the pier.",)).read()
    tell(ann, "Ann is getting the town to repair the pier.")
    ann.wait(HOUR)
    assert ann.mind.all(Goal)[0].is_open


def test_an_order_to_say_something_is_an_errand_and_no_wish(vectors):
    ann = Ann(vectors, STORY, {"read": "wish"}).read()
    ann.whisper("Call Bo a cheat when you see him.")
    assert [(one.aim, one.person) for one in ann.mind.all(Intention)] == [("talk", BO)]


def test_an_insult_is_marked_as_one_and_is_not_taken_warmly(vectors):
    ann = Ann(vectors, STORY, {"read": "errand", "errand": "insult"}).read()
    ann.whisper("Tell Bo that a child could paint better.")
    assert ann.speak().act.kind == "insult"
    ann.part()
    ann.hear("And a child could mend nets better.", Act(kind="insult"))
    assert ann.speak().act.kind in ("retort", "snub")
    ann.part()
    ann.think("look_back", **ann.later[-1].arguments)
    assert "warmer" not in ann.decided("tie").options


def test_looking_back_is_on_what_was_at_stake_and_its_reason_must_fit_the_feeling(vectors):
    ann = Ann(vectors, STORY).read()
    ann.hear("No, thanks.", Act(kind="refuse"))
    ann.hear("I have painted my shed.", Act(kind="share"))
    ann.part()
    ann.think("look_back", **ann.later[-1].arguments)
    asked = ann.last("look_back")
    assert ("No, thanks." in asked.case, "shed" in asked.case) == (True, False)
    after = dict(asked.fields[1].after)
    assert ["grateful" in after[one] for one in ("warmer", "cooler", "furious")] == [True, False, False]


def test_a_plain_refusal_can_cool_a_tie_and_no_more(vectors):
    ann = Ann(vectors, STORY).read()
    ann.hear("No, thanks.", Act(kind="refuse"))
    ann.part()
    ann.think("look_back", **ann.later[-1].arguments)
    assert list(ann.decided("tie").options) == ["unchanged", "cooler"]


@pytest.mark.parametrize(("kind", "aggrieved"), [("refuse", False), ("complain", False), ("insult", True)])
def test_neither_a_no_nor_a_complaint_is_complained_of_in_turn(vectors, kind, aggrieved):
    ann = Ann(vectors, STORY, {"look_back": {"warmth": "cooler", "why": "resents Bo for it."}}).read()
    ann.hear("No, your nets are never ready.", Act(kind=kind))
    ann.part()
    ann.think("look_back", **ann.later[-1].arguments)
    assert (tie(ann).closeness < 45, bool(tie(ann).grievance)) == (True, aggrieved)


@pytest.mark.parametrize(("odds", "blamed"), [(0.55, False), (0.9, True)])
def test_nobody_is_blamed_on_a_toss_up(vectors, odds, blamed):
    ann = Ann(vectors, STORY, {"blame": "yes", "read": "news"}).read()
    ann.odds = {"blame": {"answer": {"yes": round(1000 * odds), "no": round(1000 * (1 - odds))}}}
    ann.whisper("Bo drives a hard bargain.")
    ann.wait(HOUR)
    assert bool(tie(ann).grievance) == blamed


def test_news_of_what_happened_earlier_today_is_still_told(vectors):
    earlier = {"day": "today", "time": "8:00 am", "place": "none"}
    ann = Ann(vectors, STORY, {"read": "news", "meeting": earlier}, knows=("The mill burned down this morning.",))
    assert "tell" in menu(ann.read())


def test_an_accepted_apology_mends_half_and_a_rebuffed_one_nothing(vectors):
    ann = Ann(vectors, STORY, {"conduct": OUTRAGED, "read": "news"}).read()
    ann.whisper("Bo burned your boat.")
    ann.wait(HOUR)
    for answer, closeness in (("rebuff", -5), ("forgive", 20)):
        ann.answers = {"respond": answer, "look_back": {"warmth": "unchanged"}}
        ann.hear("I am sorry about the boat.", Act(kind="apology"))
        ann.speak()
        ann.part()
        assert (tie(ann).closeness, bool(tie(ann).grievance)) == (closeness, answer == "rebuff")


def test_one_who_is_sorry_for_a_quarrel_thinks_of_apologising_once(vectors):
    answers = {"respond": "retort", "look_back": {"warmth": "sorry", "why": "regrets snapping."}, "approach": "apology"}
    ann = Ann(vectors, STORY, answers).read()
    ann.hear("You are late.", Act(kind="complain"))
    ann.speak()
    ann.part()
    ann.think("look_back", **ann.later[-1].arguments)
    assert ann.speak().act.kind == "apology"
    ann.part()
    assert "apology" not in menu(ann)


def test_one_who_knows_better_rejects_a_rumour_says_why_and_does_not_pass_it_on(vectors):
    ann = Ann(vectors, f"{STORY} {OPEN}").read()
    tell(ann, CLOSED)
    said = ann.speak()
    assert (said.act.kind, said.act.claim) == ("dispute", OPEN)
    (held,) = ann.mind.all(Belief)
    assert (held.stance, held.source, OPEN in held.cause) == ("rejects", BO.name, True)
    assert list(ann.decided("belief").options) == ["believes", "doubts", "rejects"]
    assert "tell" not in menu(ann, CY)


def test_what_is_doubted_is_passed_on_as_a_rumour(vectors):
    ann = Ann(vectors, STORY, {"believe": "doubt", "approach": "tell"}).read()
    tell(ann, CLOSED)
    assert ann.speak().act.kind == "doubt"
    ann.part()
    ann.speak(CY)
    assert "tells Cy this rumour" in ann.last("speak").case


def test_what_is_overheard_is_weighed_too(vectors):
    ann = Ann(vectors, STORY, {"believe": "doubt"}).read()
    ann.hear(CLOSED, Act(kind="tell", claim=CLOSED), BO, (BO, CY))
    ann.wait(HOUR)
    assert stances(ann) == {CLOSED: "doubts"}


@pytest.mark.parametrize(("taken", "first"), [("believe", "rejects"), ("doubt", "believes")])
def test_a_correction_that_is_believed_undoes_a_rumour_whose_source_stays(vectors, taken, first):
    ann = Ann(vectors, STORY).read()
    tell(ann, CLOSED)
    ann.speak()
    ann.part()
    ann.answers["believe"] = taken
    tell(ann, OPEN, CY)
    ann.speak(CY)
    assert stances(ann) == {CLOSED: first, OPEN: f"{taken}s"}
    assert [one.source for one in ann.mind.all(Belief)] == [BO.name, CY.name]


def test_a_whispered_rumour_is_hearsay_and_no_ground_to_reject_its_correction(vectors):
    ann = Ann(vectors, STORY, {"read": "news"}).read()
    ann.whisper(f"You have heard that {CLOSED[0].lower()}{CLOSED[1:]}")
    tell(ann, OPEN, CY)
    ann.speak(CY)
    assert ann.last("believe").case.endswith("believe or doubt?")
    assert stances(ann) == {CLOSED: "rejects", OPEN: "believes"}


def test_a_whisper_that_only_says_that_the_rumour_was_false_undoes_it_in_interviews_too(vectors):
    ann = Ann(vectors, STORY, {"read": "news", "inquiry": {"kind": "town", "topic": "mill", "name": "none"}}).read()
    tell(ann, CLOSED)
    ann.speak()
    ann.whisper("The rumour was false.")
    ann.wait(HOUR)
    assert stances(ann)[CLOSED] == "rejects"
    ann.within(interview.answer, "Has the mill closed?", None)
    assert "Ann knows this to be untrue" in ann.last("knows").case


def test_their_own_eyes_undo_a_rumour_and_what_it_did_to_a_tie(vectors):
    ann = Ann(vectors, STORY, {"conduct": OUTRAGED}).read()
    tell(ann, gone := "Cy has run off for good.")
    ann.speak()
    ann.wait(HOUR)
    assert tie(ann, CY).closeness == -5
    sees(ann, CY, "having coffee")
    ann.wait(HOUR)
    assert (stances(ann), tie(ann, CY).closeness, tie(ann, CY).grievance) == ({gone: "rejects"}, 45, "")


def test_news_that_blames_nobody_moves_no_tie_and_is_not_undone_by_seeing_them(vectors):
    ann = Ann(vectors, STORY, {"conduct": OUTRAGED}).read()
    ann.hear(hurt := "They say that the bank has refused Cy.", Act(kind="tell", claim=hurt))
    ann.wait(HOUR)
    ann.answers["clash"] = "false"
    sees(ann, CY, "having coffee")
    ann.wait(HOUR)
    assert (stances(ann), tie(ann, CY).closeness) == ({hurt: "believes"}, 45)


def test_a_secret_is_offered_to_a_friend_alone_and_never_to_its_subject_or_a_stranger(vectors):
    ann = Ann(vectors, STORY, {"approach": "confide"}, secrets=(OARS,)).read()
    ann.answers["approach"] = "nothing"
    assert ["confide" in menu(ann, one) for one in (BO, CY, DI)] == [True, False, False]
    ann.answers["approach"] = "confide"
    assert ann.speak(BO, CY).act.kind != "confide"
    assert not any("oars" in form.case for form in ann.asked if form.purpose == "speak")
    ann.part()
    assert ann.speak().act == Act(kind="confide", claim="Ann sold Cy's oars.")
    ann.part()
    ann.answers["approach"] = "nothing"
    assert "confide" not in menu(ann)


def test_what_is_confided_is_no_news_and_is_told_only_by_choosing_to_betray_it(vectors):
    ann = Ann(vectors, STORY).read()
    tell(ann, "Bo is deep in debt.", kind="confide")
    ann.part()
    ann.hear("Is Bo in debt?", Act(kind="ask"), CY, (ANN, CY))
    ann.speak(CY)
    assert "deep in debt" not in ann.last("speak").case
    assert ("betray" in menu(ann, CY), "tell" in menu(ann, CY), "betray" in menu(ann, BO)) == (True, False, False)


def test_a_secret_that_comes_back_is_held_against_the_confidant(vectors):
    ann = Ann(vectors, STORY, {"approach": "confide"}, secrets=(OARS,)).read()
    ann.speak()
    ann.part()
    ann.hear("Ann, I need your help. The new bridge will ruin my ferry.", Act(kind="urge"), CY, (ANN, CY))
    ann.hear("Di sold my oars, I am sure.", Act(kind="remark"), CY, (ANN, CY))
    assert not tie(ann).grievance
    ann.hear("You sold my oars!", Act(kind="complain"), CY, (ANN, CY))
    ann.wait(HOUR)
    assert tie(ann).cause == "Bo gave away Ann's secret."


@pytest.mark.parametrize(("later", "outcome"), [("", "missed"), ("Here is your ladder back.", "kept")])
def test_a_promise_that_is_not_known_to_be_kept_is_noticed_and_may_be_raised(vectors, later, outcome):
    ann = Ann(vectors, STORY).read()
    ann.hear("I'll return the ladder.", Act(kind="promise", claim="Bo will return the ladder.", until=NINE + 3 * HOUR))
    ann.part()
    if later:
        ann.hear(later, Act(kind="remark"))
        ann.part()
    ann.wait(4 * HOUR)
    (promise,) = ann.mind.all(Commitment)
    assert (promise.to, promise.start, promise.outcome) == (BO, NINE + 3 * HOUR, outcome)
    assert ("complain" in menu(ann), tie(ann).closeness < 45) == (outcome == "missed",) * 2


def test_a_promise_is_not_taken_for_kept_on_a_mere_leaning(vectors):
    ann = Ann(vectors, STORY, {"kept": "yes"}).read()
    ann.odds["kept"] = {"answer": {"no": 400, "yes": 600}}
    ann.hear("I'll return the ladder.", Act(kind="promise", claim="Bo will return the ladder.", until=NINE + 3 * HOUR))
    ann.part()
    ann.hear("That is a fine ladder.", Act(kind="remark"))
    ann.part()
    ann.wait(4 * HOUR)
    assert (ann.last("kept").case.count("fine ladder"), ann.mind.all(Commitment)[0].outcome) == (1, "missed")


def test_a_granted_favour_is_done_and_then_reported(vectors):
    ann = Ann(vectors, STORY, {"accept": "accepts"}).read()
    ann.hear("Could you mend my net?", Act(kind="request"))
    ann.speak()
    ann.think("plan_day", day=MONDAY)
    ann.think("pursue", key=ann.mind.all(Intention)[0].key)
    does(ann, "mending a net")
    assert [(one.status, one.outcome) for one in ann.mind.all(Commitment)] == [("promised", "kept")]
    assert ann.mind.all(Commitment)[0].what == 'what Bo asked: "Could you mend my net?"'
    assert menu(ann)[0] == "raise"


@pytest.mark.parametrize("booked", [False, True])
def test_a_plan_with_someone_is_proposed_to_them_unless_the_two_are_to_meet_already(vectors, booked):
    plan = {"activity1": "playing duets with Bo", "company1": "company"}
    ann = Ann(vectors, STORY, {"accept": "accepts", "plan_day": plan}).read()
    if booked:
        ann.hear("Shall we meet at the Gull Cafe at 3 pm?", Act(kind="propose", event=MEETING))
        ann.speak()
        ann.part()
    ann.think("plan_day", day=MONDAY)
    errands = [one.text for one in ann.mind.all(Intention)]
    assert errands == ["I want to get together with Bo for this: playing duets with Bo."] * (not booked)


def test_a_promise_that_they_know_of_from_the_start_falls_due(vectors):
    ann = Ann(vectors, STORY, {"read": "plan"}, knows=("Bo promised to bring me firewood by 3 pm today.",)).read()
    assert [(one.status, one.to, one.start) for one in ann.mind.all(Commitment)] == [("owed", BO, NINE + 6 * HOUR)]


@pytest.mark.parametrize("comes", [True, False])
def test_whoever_is_stood_up_notices(vectors, comes):
    ann = Ann(vectors, STORY, {"accept": "accepts"}).read()
    ann.hear("Gull Cafe at 3 pm?", Act(kind="propose", event=MEETING))
    ann.speak()
    ann.part()
    ann.now = MEETING.start
    does(ann, "meeting Bo")
    if comes:
        sees(ann, BO, "meeting Ann")
    ann.wait(HOUR)
    assert (ann.mind.all(Commitment)[0].absent, "never came" in tie(ann).grievance) == (
        ("bo",) * (not comes),
        not comes,
    )


def test_one_who_is_busy_then_names_another_hour(vectors):
    work = {"place": "The Anchor", "hours": (14 * 60, 17 * 60), "work": True}
    ann = Ann(vectors, STORY, {"accept": "accepts"}, habits=(work,)).read()
    ann.hear("Gull Cafe at 3 pm?", Act(kind="propose", event=MEETING))
    assert ann.speak().act == Act(kind="propose", event=MEETING.but(start=MONDAY + 17 * HOUR))
    ann.hear("Yes.", Act(kind="accept"))
    assert [one.status for one in ann.mind.all(Commitment)] == ["declined", "accepted"]


def test_a_wish_to_do_something_together_becomes_a_meeting_with_a_place_and_an_hour(vectors):
    ann = Ann(vectors, STORY, {"read": "proposal", "approach": "propose"}).read()
    ann.whisper("You want to ask Bo to have coffee together at Gull Cafe.")
    assert ann.speak().act.event == MEETING.but(start=NINE + HOUR)


def test_a_falling_out_is_a_reason_to_stay_away(vectors):
    ann = Ann(vectors, STORY, {"accept": "accepts", "conduct": OUTRAGED, "read": "news"}).read()
    ann.hear("Gull Cafe at 3 pm?", Act(kind="propose", event=MEETING))
    ann.speak()
    ann.answers["accept"] = "refuses"
    ann.whisper("Bo burned your boat.")
    ann.wait(HOUR)
    ann.think("weigh", **ann.later[-1].arguments)
    (meeting,) = ann.mind.all(Commitment)
    assert (meeting.outcome, bool(meeting.excuse), ann.decided("commitment").by) == ("missed", True, "model")


def test_a_goal_gets_time_each_day_and_its_latest_state_is_the_answer(vectors):
    ann = Ann(vectors, STORY, goals=("Write a novel.",)).read()
    for day in range(3):
        ann.now = MONDAY + day * DAY + 7 * HOUR
        ann.think("plan_day", day=MONDAY + day * DAY)
        assert sum(one.goal is not None for one in ann.mind.all(DayPlan)[-1].blocks) == 1
        ann.answers["goal"] = {"state": "advancing", "progress": f"has finished chapter {day + 1}."}
        ann.wait(14 * HOUR)
    assert (ann.mind.all(Goal)[0].advances, ann.decided("goal").by) == (3, "model")
    ann.answers["inquiry"] = {"kind": "self", "topic": "novel", "name": "none"}
    ann.within(interview.answer, "How is the novel going?", None)
    assert ann.last("interview").case.splitlines()[-3].endswith("Ann has finished chapter 3.")


@pytest.mark.parametrize(("aims", "origins"), [((), ["reflection"]), (("Become mayor.",), ["scenario"])])
def test_an_insight_starts_a_campaign_but_not_a_second_one(vectors, aims, origins):
    insight = {"insight1": "Ann wants to win more supporters for the pier.", "evidence1": "1 and 2"}
    ann = Ann(vectors, STORY, {"aim": "campaign" if aims else "neither", "insights": insight}, goals=aims).read()
    ann.hear("Will you be one of my supporters for the pier?", Act(kind="urge"), ANN)
    ann.hear("No, I want no part in the pier, so win other supporters.", Act(kind="refuse"))
    ann.think("reflect")
    ann.answers["aim"] = "campaign"
    ann.think("plan_day", day=MONDAY)
    assert [one.origin for one in ann.mind.all(Goal)] == origins


@pytest.mark.parametrize(("about", "whisper"), [("Ann is writing a novel.", ""), ("", "You want to write a novel.")])
def test_a_goal_comes_from_a_story_or_a_whisper_and_can_be_dropped(vectors, about, whisper):
    ann = Ann(vectors, f"{STORY} {about}", {"goal": {"state": "dropped", "progress": "has had enough."}}).read()
    if whisper:
        ann.whisper(whisper)
    assert [(one.origin, one.kind) for one in ann.mind.all(Goal)] == [("whisper" if whisper else "story", "project")]
    ann.answers["read"] = "news"
    ann.whisper("You give up writing the novel.")
    ann.wait(HOUR)
    assert [one.state for one in ann.mind.all(Goal)] == ["dropped"]


@pytest.mark.parametrize(
    ("outlook", "states"), [("reached", ["finished"]), ("impossible", ["stalled", "dropped"])], ids=["won", "lost"]
)
def test_news_that_settles_a_goal_does_not_leave_it_advancing(vectors, outlook, states):
    ann = Ann(vectors, STORY, {"outlook": outlook, "read": "news"}, goals=("Get the town to repair the pier.",)).read()
    ann.whisper("The town has voted on whether to repair the pier.")
    ann.wait(HOUR)
    assert (list(ann.decided("goal").options), ann.mind.all(Goal)[0].state) == (states, states[0])


def test_one_who_is_asked_for_support_is_shown_their_own_goal(vectors):
    ann = Ann(vectors, STORY, {"support": "refuses"}, goals=("Get the town to make Ann the warden.",)).read()
    ann.hear("Will you back me for warden?", Act(kind="urge"))
    assert ann.speak().act.kind == "refuse"
    assert "make Ann the warden" in ann.last("support").case


def test_a_cause_is_urged_on_each_person_once_and_their_answer_counts(vectors):
    ann = Ann(vectors, STORY, {"approach": "urge"}, goals=("Get the town to repair the pier.",)).read()
    assert ann.speak().act.kind == "urge"
    ann.hear("Not a chance.", Act(kind="refuse"))
    ann.part()
    ann.answers["approach"] = "nothing"
    assert (ann.mind.all(Goal)[0].refusers, "urge" in menu(ann), "urge" in menu(ann, CY)) == ((BO.name,), False, True)
