import pytest

from townsfolk.mind.briefs import brief_for
from townsfolk.mind.unknowns import claim_in

MEMORIES = (
    "Ann mends nets.",
    "Ann buys her twine from Isaac Newton, who keeps goats.",
    'Bo Vik said to Ann Lee: "The lighthouse is being painted green tomorrow."',
)


@pytest.mark.parametrize(
    ("question", "unheard"),
    [
        ("Do you know Edgar Moss?", "Edgar Moss"),
        ("You went to school with Edgar Moss. What is he like?", "Edgar Moss"),
        ("When did you last speak to Edgar Moss?", "Edgar Moss"),
        ("Have you heard about the robbery at the bank?", "that"),
        ("You'll have heard about the row at the mill, of course. What started it?", "that"),
        ("Where were you when the bridge collapsed?", "that"),
        ("What do you think of the weather?", ""),
        ("Are you going to the wedding?", "that"),
        ("What colour will the lighthouse be?", ""),
        ("Do you know Michał McKay?", "Michał McKay"),
        ("I gather you had Edgar Moss round. What did you talk about?", "Edgar Moss"),
        ("I'm Jo Penn, a reporter. What do you do?", ""),
        ("how much does dwight owe u", "Dwight"),
        ("How's Hope doing?", "Hope"),
        ("I understand there has been a scandal at the school. Might you fill me in?", "that"),
        ("What is the capital of Greece?", ""),
        ("What do you want for Christmas?", ""),
        ("What's an aquifer?", ""),
        ("Do you know Bo Vik?", ""),
        ("Do you like the sea?", ""),
        ("Have you been to Paris?", ""),
        ("I'm from the Gazette. What do you do?", ""),
        ("Your breakfast is burning! What would you do?", ""),
    ],
)
def test_code_tells_what_a_resident_has_never_heard_of(think, question, unheard):
    assert brief_for(think(memories=MEMORIES), question).unheard == unheard


def test_a_famous_name_is_never_shown_in_full(think):
    brief = brief_for(think(memories=MEMORIES), "Did Isaac Newton discover gravity?")
    assert (brief.question, brief.leading) == ("Did Isaac discover gravity?", True)
    assert "keeps goats" in brief.notes[-1]
    assert "Newton" not in " ".join(brief.notes)


def test_what_was_heard_yesterday_is_recalled_with_its_day_put_right(think):
    brief = brief_for(think(memories=MEMORIES, days_ago=1), "When is the lighthouse being painted?")
    assert brief.notes[-1] == "The lighthouse is being painted green today."


def test_an_interviewer_too_is_refused_what_is_against_a_taste(think):
    brief = brief_for(think(memories=["Ann hates dancing."]), "Would you like to go dancing with me?")
    assert brief.refusal == "you hate dancing"


@pytest.mark.parametrize(
    ("sentence", "claims"),
    [
        ("I've heard of him, of course.", True),
        ("I'm sure he's a fine fellow.", True),
        ("I don't know him, but he sings.", True),
        ("I keep to my nets.", False),
    ],
)
def test_one_who_knows_nothing_may_speak_only_of_themselves(sentence, claims):
    assert bool(claim_in(sentence, "Do you know Edgar Moss?")) == claims


def test_a_name_is_known_however_it_is_typed(think):
    for typed in ("whats isaac newton known for", "WHO IS ISAAC NEWTON", "Is Newton clever?"):
        brief = brief_for(think(memories=MEMORIES), typed)
        assert brief.subject == "Isaac"
        assert "newton" not in brief.question.casefold()


@pytest.mark.parametrize(
    ("question", "opening"),
    [("Do you know who is running for mayor?", ("I am",)), ("Do you know who the mayor is running from?", ())],
)
def test_one_who_is_asked_who_and_knows_begins_with_who(think, question, opening):
    assert brief_for(think(memories=["Ann is running for mayor."]), question).begins[:1] == opening
