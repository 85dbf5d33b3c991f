"""Matters and acts: what comes to mind, who chooses, and what listeners take from it."""

import pytest

from tests.mind.resident import ANN, BO, CY, NINE, Ann
from townsfolk.mind.conversation import matters
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Act, Goal, News, Relationship
from townsfolk.mind.core.intents import Talk
from townsfolk.mind.core.percepts import TalkEnded
from townsfolk.mind.text import languages

STORY = "Ann mends nets; Ann is building a kayak; Bo is a friend; Cy is a friend."
MILL = Act(kind="tell", claim="The mill has closed.")


def approached(ann, person=BO):
    return ann.think("approach", person=person, scene="They are reading.", odds=50, why="a test")


def test_the_model_chooses_whether_to_stop_and_what_for(vectors):
    ann = Ann(vectors, STORY, {"approach": "nothing"}, knows=("The mill has closed.",)).read()
    assert not approached(ann).intents
    decision = ann.decided("approach")
    assert list(decision.options) == ["tell: The mill has closed.", "share: Ann is building a kayak.", "nothing"]
    assert decision.by == "model"
    assert "Ann is building a kayak." in [one.memory.text for one in decision.recalled]

    ann.answers["approach"] = "tell"
    assert [type(one) for one in approached(ann).intents] == [Talk]
    asked = len(ann.asked)
    assert ann.speak().act == MILL
    assert [form.purpose for form in ann.asked[asked:]] == ["speak"]


def test_nobody_raises_what_is_settled_between_them(vectors):
    ann = Ann(vectors, STORY, knows=("The mill has closed.",)).read()
    for kind in ("tell", "share"):
        ann.answers["approach"] = kind
        assert ann.speak().act.kind == kind
        ann.part()
    assert approached(ann).decisions[-1].options == {"nothing": None}
    assert len(approached(ann, CY).decisions[-1].options) == 3


@pytest.mark.parametrize(
    ("line", "kind", "options"),
    [
        ("Bo is selling the boat.", "tell", ["believe", "enquire"]),
        ("You broke my oar.", "complain", ["retort", "apologise", "deny"]),
        ("Lovely. And how are the nets?", "encourage", ["answer", "dodge"]),
    ],
)
def test_a_matter_or_a_question_has_its_response_before_any_other_is_raised(vectors, line, kind, options):
    ann = Ann(vectors, STORY, {"respond": options[1]}, knows=("The ferry has sunk.",))
    ann.hear(line, Act(kind=kind, claim=line * (kind == "tell")))
    assert ann.speak().act.kind == options[1]
    assert list(ann.decided("response").options) == options


@pytest.mark.parametrize(("news", "feeling"), [("no", "pleased"), ("yes", "unhappy")])
def test_believed_news_is_answered_as_the_good_or_bad_news_that_it_is_taken_for(vectors, news, feeling):
    ann = Ann(vectors, STORY, {"worry": news})
    ann.hear("The mill has closed.", MILL)
    assert ann.speak().act.kind == "believe"
    assert ann.last("speak").case.endswith(f"Ann is {feeling} about it.")


def test_news_of_the_tellers_own_is_answered_as_good_or_bad_too(vectors):
    ann = Ann(vectors, STORY, {"worry": "yes", "respond": "believe"})
    ann.hear("I heard that the mill has closed.", MILL.but(claim="Bo heard that the mill has closed."))
    assert ann.speak().act.kind == "believe"
    assert ann.last("speak").case.endswith("Ann is unhappy about it.")


def test_nobody_says_that_they_have_heard_of_their_own_doings(vectors):
    news = "Ann is standing for the council."
    ann = Ann(vectors, STORY, knows=("I am standing for the council.",)).read()
    ann.hear(news, Act(kind="tell", claim=news))
    assert ann.speak().act.kind == "believe"
    assert "heard that too" not in ann.last("speak").case


def test_what_is_told_in_part_is_passed_on_without_the_words_that_led_into_it(vectors):
    answers = {"speak": {"say": "By the way, Bo, the mill has closed."}}
    ann = Ann(vectors, STORY, answers, knows=("The mill has closed for a month.",)).read()
    assert ann.speak().act.claim == "The mill has closed."


def test_one_who_is_told_what_they_knew_says_so(vectors):
    ann = Ann(vectors, STORY, {"worry": "yes"}, knows=("The mill has closed.",)).read()
    ann.hear("The mill has closed.", MILL)
    assert ann.speak().act.kind == "believe"
    assert ann.last("speak").case.endswith("Ann has heard that too, and is unhappy about it.")


@pytest.mark.parametrize(
    ("whisper", "kept"),
    [
        ("You have heard that the mill has closed.", "The mill has closed."),
        ("You fear that the mill has closed.", "I fear that the mill has closed."),
        ("You bought that old boat.", "I bought that old boat."),
    ],
)
def test_what_someone_has_heard_is_kept_as_the_news_itself(vectors, whisper, kept):
    ann = Ann(vectors, STORY, {"read": "news"})
    ann.whisper(whisper)
    assert [one.text for one in ann.mind.all(News)] == [kept]


@pytest.mark.parametrize(("text", "presses"), [("The mill has closed.", False), ("I have bought the mill.", True)])
def test_news_that_has_got_about_is_no_reason_to_stop_everyone_unless_it_is_of_oneself(vectors, text, presses):
    async def pressing(thought):
        return bool(matters.pressing(thought, BO))

    ann = Ann(vectors, STORY, {"read": "news"}, knows=(text,)).read()
    assert ann.within(pressing)
    ann.mind.put(ann.mind.all(News)[0].but(knowing=tuple("uvwxyz")))
    assert ann.within(pressing) == presses


def test_a_candidacy_that_is_planted_as_news_is_campaigned_for_even_if_it_is_read_as_hosting(vectors):
    ann = Ann(vectors, "Ann mends nets.", {"read": "hosting"}, knows=("I am running for mayor.",)).read()
    assert [(one.text, one.kind) for one in ann.mind.all(Goal)] == [("Ann is running for mayor.", "campaign")]
    ann.answers["approach"] = "tell"
    ann.speak()
    ann.hear("Good for you.", Act(kind="believe"))
    ann.answers |= {"approach": "urge", "speak": {"say": "Can I count on you?"}}
    assert ann.speak().act.kind == "urge"
    assert ann.last("speak").case.endswith("Bo knows that already. Ann asks for Bo's support.")


def test_news_is_related_to_what_it_bears_on_by_its_hearer_or_else_by_its_teller(vectors):
    ann = Ann(vectors, STORY, {"stake": "yes", "worry": "yes"})
    ann.hear(banned := "Kayaks are to be banned.", Act(kind="tell", claim=banned))
    assert ann.speak().act.kind == "relate"
    assert ann.last("speak").case.endswith("unhappy about it, and gives this reason: Ann is building a kayak.")
    ann.part()
    ann.answers["approach"] = "tell"
    ann.speak(CY)
    ann.hear("What a shame.", Act(kind="believe"), CY, (ANN, CY))
    assert ann.speak(CY).act.kind == "relate"
    assert [form.purpose for form in ann.asked].count("stake") == 1


def test_a_new_matter_is_bridged_to_and_the_other_has_the_floor_before_they_part(vectors):
    ann = Ann(vectors, STORY, {"approach": "share"})
    ann.hear("Well put. I am fond of a kayak myself.", Act(kind="agree"))
    said = ann.speak()
    old, new = (form.case for form in ann.asked if form.purpose == "speak")
    assert ("Well put" in old, "tells" in old, "Well put" in new, "kayak" in new) == (True, False, False, True)
    assert said.text == " ".join(one.choice for one in ann.decisions if one.kind == "line")
    ann.answers = {}
    ann.hear("Take a spare paddle.", Act(kind="advise"))
    last_word = ann.speak()
    assert (last_word.act.kind, last_word.ends) == ("part", False)


def test_small_talk_that_does_not_follow_is_not_raised_second(vectors):
    ann = Ann(vectors, STORY, {"approach": "share"})
    ann.hear("Well put.", Act(kind="agree"))
    assert ann.speak().act.kind == "part"


def test_a_third_party_responds_to_the_matter_at_hand(vectors):
    ann, three = Ann(vectors, STORY, {"believe": "doubt"}), (ANN, BO, CY)
    ann.hear("The mill has closed.", MILL, BO, three, CY)
    ann.hear("What a shame.", Act(kind="believe"), CY, three, BO)
    said = ann.speak(BO, CY)
    assert (said.act.kind, said.to) == ("doubt", "bo")


@pytest.mark.parametrize(
    ("about", "knows"),
    [
        ("Ann mends nets; Ann has a secret crush on Bo.", ()),
        ("Ann mends nets; Bo is a friend.", ("I sold Bo's oars.",)),
    ],
)
def test_a_secret_is_in_no_prompt_that_words_are_written_from(vectors, about, knows):
    ann = Ann(vectors, about, {"read": "secret"}, knows=knows).read()
    ann.hear("Do you have a crush on anyone? And who sold my oars?", Act(kind="ask"))
    ann.speak()
    assert not any(word in ann.last("speak").case for word in ("secret crush", "sold Bo's oars"))
    assert not ann.mind.all(News)


def test_only_what_is_told_as_news_is_passed_on_and_a_retelling_is_the_same_news(vectors):
    ann = Ann(vectors, STORY)
    ann.hear("The baker is gravely ill.", Act(kind="believe"))
    ann.hear("The mill has closed.", MILL)
    ann.hear("They shut the mill.", MILL.but(claim="The mill has shut down."), CY, (ANN, CY))
    assert [(one.text, one.knowing) for one in ann.mind.all(News)] == [("The mill has closed.", ("ann", "bo", "cy"))]
    ann.hear("It's still open.", MILL.but(claim="The mill has not closed."))
    assert len(ann.mind.all(News)) == 2


def test_what_someone_dear_shares_is_told_to_another_and_goes_no_further(vectors):
    line = "The new bicycle has a bell."
    answers = {"tie": "loving", "approach": "tell", "speak": {"say": line}}
    ann = Ann(vectors, "Ann mends nets; Ann loves Bo; Ann loves Cy.", answers).read()
    ann.hear(line, Act(kind="share", claim=line))
    ann.lines = []
    approached(ann, CY)
    told = ann.speak(CY).act
    assert (told.kind, told.claim) == ("tell", line)

    hearer = Ann(vectors, STORY)
    hearer.hear(line, told, CY, (ANN, CY))
    hearer.now += clock.MINUTE
    assert hearer.mind.all(News)
    assert not any("bicycle" in option for option in approached(hearer).decisions[-1].options)


def test_weighty_news_comes_before_later_trifles_and_stale_news_not_at_all(vectors):
    ann = Ann(vectors, STORY)
    ann.hear("Oh dear.", Act(kind="tell", claim="The harbour master has died in a fire.", until=NINE + clock.HOUR))
    ann.hear("Oh good.", Act(kind="tell", claim="The cafe has some new spoons."))
    assert "died" in next(iter(approached(ann, CY).decisions[-1].options))
    ann.now += 2 * clock.HOUR
    assert "spoons" in next(iter(approached(ann, CY).decisions[-1].options))


def test_other_peoples_news_is_dropped_once_it_seems_to_be_common_knowledge(vectors):
    ann = Ann(vectors, STORY)
    ann.hear("The mill has closed.", MILL)
    ann.mind.put(ann.mind.all(News)[0].but(knowing=("ann", "bo", "di", "ed", "flo", "gus")))
    assert not any(one.startswith("tell") for one in approached(ann, CY).decisions[-1].options)


def test_what_someone_told_of_their_life_is_asked_after_once(vectors):
    ann = Ann(vectors, STORY, {"approach": "ask"})
    ann.hear("I'm writing a novel.", Act(kind="share", claim="Bo is writing a novel."))
    ann.part()
    ann.now += clock.DAY
    assert "novel" in ann.speak().text
    assert not ann.mind.get(Relationship, "bo").their_news


def test_a_quarrel_is_looked_back_on_and_an_ordinary_talk_is_not(vectors):
    ann = Ann(vectors, STORY, {"look_back": {"warmth": "furious", "why": "resents being called a thief."}}).read()
    ann.hear("Cold out.", Act(kind="remark"))
    ann.part()
    assert not ann.later
    ann.hear("You are a thief.", Act(kind="complain"))
    ann.part()
    before = ann.mind.get(Relationship, "bo").closeness
    ann.think("look_back", **ann.later[0].arguments)
    after = ann.mind.get(Relationship, "bo")
    assert (after.closeness, after.feeling) == (before - 50, "Ann resents being called a thief.")


def test_two_whose_story_says_that_they_have_never_met_are_strangers_and_tell_what_they_do(vectors):
    story = "Ann mends nets; Ann fears that her eyes are failing; Ann has never met Bo."
    ann = Ann(vectors, story, {"approach": "share", "tie": "strangers"}).read()
    approached(ann)
    assert list(ann.decided("approach").options) == ["share: Ann mends nets.", "nothing"]
    assert (ann.mind.get(Relationship, BO.id).closeness, ann.mind.get(Relationship, BO.id).tie) == (0, "")


def test_one_who_is_asked_more_about_news_than_they_know_can_only_guess_or_shrug(vectors):
    ann = Ann(vectors, STORY, {"approach": "tell"}, knows=("The mill has closed.",)).read()
    approached(ann)
    ann.speak()
    ann.hear("Why is that?", Act(kind="enquire"))
    ann.speak()
    assert list(ann.decided("response").options) == ["guess", "shrug"]


def test_a_response_is_written_for_the_new_matter_and_not_for_the_word_on_the_old(vectors):
    ann = Ann(vectors, STORY, {"respond": "believe"}).read()
    ann.hear("It shuts for six weeks.", Act(kind="answer"), ANN)
    ann.hear("Six weeks is a long time. By the way, the mill has closed.", MILL)
    ann.speak()
    assert all("mill" in form.case and "Six weeks" not in form.case for form in ann.asked[-2:])


def test_no_example_is_about_the_residents_namesake(vectors):
    ann = Ann(vectors, STORY, {"approach": "share"}).read()
    approached(ann)
    ann.speak()
    examples = [str(one) for form in ann.asked for one in form.examples]
    assert any("Una" in one for one in examples)
    assert not any("Ann" in one for one in examples)


def test_news_that_the_speaker_only_heard_is_told_without_saying_so(vectors):
    said = {"say": "The council is shutting the bridge for repairs."}
    ann = Ann(vectors, STORY, {"speak": said}, knows=("I heard that the council will shut the bridge for repairs.",))
    approached(ann.read())
    assert ann.speak().act.kind == "tell"
    assert not any(call.fault for call in ann.calls)


def test_a_bystander_to_a_quarrel_does_not_look_back_on_it(vectors):
    ann = Ann(vectors, STORY).read()
    ann.hear("You broke my oar.", Act(kind="complain"), BO, (ANN, BO, CY), CY)
    ann.perceive(TalkEnded(conversation="1", others=(BO, CY), lines=ann.lines))
    assert not [one for one in ann.later if one.kind == "look_back"]
    ann.hear("And you lost my net.", Act(kind="complain"), CY, (ANN, BO, CY), ANN)
    ann.perceive(TalkEnded(conversation="1", others=(BO, CY), lines=ann.lines))
    (thought,) = (one for one in ann.later if one.kind == "look_back")
    assert [one["id"] for one in thought.arguments["others"]] == [CY.id]


def test_in_another_language_hearsay_is_passed_on_without_a_further_quotation(vectors):
    heard, retold = 'Cy a dit : "The mill has closed."', "Cy a dit : The mill has closed."
    with languages.speaking("fr"):
        ann = Ann(vectors, "Bo is a friend; Cy is a friend.", {"approach": "tell", "speak": {"say": retold}}).read()
        ann.hear("The mill has closed.", Act(kind="tell", claim=heard), CY, (ANN, CY))
        ann.part(CY)
        assert ann.speak().act.claim == heard
