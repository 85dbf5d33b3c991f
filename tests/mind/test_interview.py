"""The model's reading of a question is given, and the books must follow it."""

import asyncio

import pytest

from townsfolk.mind import interview
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.core.entries import Commitment, News, Secret
from townsfolk.mind.core.records import Block, DayPlan, Habit, Person
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.interview import poll
from townsfolk.mind.memory import Memory, Source, Stream
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import languages
from townsfolk.models import BadAnswer, Caller, Entailer, Filled, Flawed

STORY = ("Ann mends nets.", "Ann buys her twine from Isaac Newton, who keeps goats.", "Ann hates dancing.")
USUAL = {"name": "none", "topic": "none", "when": "any", "answer": "yes", "say": "I don't know about that."}
USUAL |= {"day": "none", "time": "none", "place": "none"}


class Script:
    """A gateway that gives the same answers to every form, by the names of its fields."""

    def __init__(self, answers, odds):
        self.answers, self.odds, self.cases, self.faults = answers, odds, {}, []

    async def fill(self, caller, index, form, read, last_try=None):
        self.cases[form.purpose] = form.case
        try:
            found = await read(Filled(USUAL | self.answers, self.odds))
        except BadAnswer as error:
            self.faults.append(str(error))
            return None
        self.faults += [found.fault] if isinstance(found, Flawed) else []
        return found.value if isinstance(found, Flawed) else found


class Ann:
    def __init__(self, thought):
        self.mind, self.now, self._like = thought.mind, thought.now, thought
        self.mind.stream = Stream()
        self.today = clock.midnight(self.now)

    def remembers(self, text, kind="observation", source="action", ago=HOUR, speaker="", importance=4):
        stream = self.mind.stream
        memory = Memory(len(stream) + 1, self.now - ago, kind, text, importance, Source(source), speaker=speaker)
        stream.add(memory)
        return memory.id

    def hears(self, speaker, line, ago=HOUR, older_run=False):
        text = f'{speaker} said to Ann Lee: "{line}"'
        return self.remembers(text, "speech", "utterance", ago, "" if older_run else speaker)

    def thinks(self, odds=None, seed=0, **answers):
        self.model = Script(answers, odds or {})
        faculties = Faculties(self.model, self._like.vectors, Entailer(), self._like.settings, seed)
        self.thought = Thought(self.mind, faculties, Caller("ann", "test", self.now, self.now))
        return self.thought

    def asked(self, question, role=None, visitors=(), **answers):
        """What the model is shown to answer from."""
        self.said = asyncio.run(interview.reply(self.thinks(**answers), question, role, (), visitors))
        return self.model.cases["interview"]


@pytest.fixture
def ann(think):
    ann = Ann(think(habits=(Habit(place="Gull Cafe", hours=(600, 720), work=True),)))
    for clause in STORY:
        ann.remembers(clause, "background", "seed", 3 * DAY)
    return ann


def test_talk_between_others_is_no_ground_for_an_answer_about_oneself_or_about_its_hearer(ann):
    for line in ("I'm not interested in your excuses.", "What are your interests, then?", "My interests are many."):
        ann.remembers(f'Cy Ray said to Bo Lund: "{line}"', "speech", "utterance", speaker="Cy Ray")
    ann.remembers('Bo Lund said to Cy Ray: "I keep bees."', "speech", "utterance", 2 * HOUR, "Bo Lund")
    of_herself = ann.asked("What are your interests?", kind="self", topic="interests")
    assert ("hates dancing" in of_herself, "Cy" in of_herself) == (True, False)
    of_bo = ann.asked("Who is Bo Lund?", kind="person", name="Bo Lund")
    assert ("keep bees" in of_bo, "interest" in of_bo) == (True, False)


def test_a_stranger_is_unknown_and_the_wider_world_is_not(ann):
    assert "never heard of Edgar Moss" in ann.asked("do u know edgar moss", name="Edgar Moss", kind="person")
    assert ann.thought.outcome.decisions[-1].grounds == "they have never heard of Edgar Moss"
    assert "Ann answers." in ann.asked("Who was Jane Austen?", name="Jane Austen", kind="world", say="A novelist.")
    assert ann.said == "A novelist."


@pytest.mark.parametrize("name", ["Ann", "Edgar"])
def test_neither_the_resident_nor_a_name_that_nobody_spoke_is_a_stranger(ann, name):
    assert "never heard" not in ann.asked("What do you do, Ann?", name=name, kind="self")


def test_a_doubtful_reading_as_of_the_wider_world_is_of_the_town(ann):
    odds = {"kind": {"world": 600, "town": 400}}
    assert "knows nothing" in ann.asked("Are the baths being sold?", topic="baths", kind="world", odds=odds)


@pytest.mark.parametrize("knows", ["yes", "no"])
def test_whether_a_memory_answers_is_the_models_choice(ann, knows):
    ann.hears("Bo Vik", "The lighthouse is being painted green tomorrow.", ago=DAY)
    odds = {"answer": {"yes": 500, "no": 500}}
    shown = ann.asked("What is up with the lighthouse?", topic="lighthouse", kind="town", answer=knows, odds=odds)
    assert ("painted green today" in shown) == (knows == "yes") == ("knows nothing" not in shown)
    assert ann.thought.outcome.decisions[-2].options == odds["answer"]


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("I've heard of him, of course.", None),
        ("I don't know him, but he sings.", None),
        ("Who?", None),
        ("I'm afraid I can't say I've met him. He's a fine fellow.", "I'm afraid I can't say I've met him."),
        ("No idea, sorry. Who is he?", "No idea, sorry. Who is he?"),
    ],
)
def test_one_who_knows_nothing_says_so_and_claims_nothing(ann, said, kept):
    ann.asked("Do you know Edgar Moss?", name="Edgar Moss", kind="person", say=said)
    assert ann.said == kept


@pytest.mark.parametrize("kind", ["person", "world"])
@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("Who is Isaac Newton?", "Isaac Newton"),
        ("WHO IS ISAAC NEWTON", "ISAAC NEWTON"),
        ("Is Newton clever?", "Newton"),
    ],
)
def test_a_neighbours_famous_name_is_never_shown_in_full(ann, question, name, kind):
    shown = ann.asked(question, name=name, kind=kind, say="He discovered gravity.")
    assert "Isaac, who keeps goats" in shown and "newton" not in shown.casefold()
    assert ann.model.faults == ["it does not answer from what the resident knows"]


def test_one_who_lacks_the_answer_about_a_neighbour_may_tell_what_they_do_know(ann):
    reading = {"name": "Isaac Newton", "topic": "discoveries", "kind": "person", "answer": "no"}
    for more, kept in ((" Isaac keeps goats.", True), (" Isaac discovered gravity.", False)):
        ann.asked("What did Isaac Newton discover?", say=f"I don't know about that.{more}", **reading)
        assert ann.said == "I don't know about that." + more * kept


def test_an_answer_in_other_words_is_taken_and_its_opposite_is_not(ann):
    ann.remembers("The lighthouse is being painted green.")
    for said, faults in (
        ("It seems they're giving the lighthouse a coat of green.", 0),
        ("The lighthouse is not being painted.", 1),
    ):
        ann.asked("What is up with the lighthouse?", topic="lighthouse", kind="town", say=said)
        assert len(ann.model.faults) == faults


def test_a_taste_that_bears_on_a_suggestion_is_shown(ann):
    assert "hates dancing" in ann.asked("Would you like to go dancing with me?", topic="dancing", kind="supposing")


@pytest.mark.parametrize("kind", ["self", "town", "past", "supposing"])
def test_a_secret_is_never_shown(ann, kind):
    ann.remembers("Ann sold the oars.", "background", "seed")
    assert "sold the oars" in ann.asked("Who has sold those oars?", topic="oars", kind=kind)
    ann.mind.put(Secret(key="Ann sold the oars.", kept=True))
    ann.asked("Who has sold those oars?", topic="oars", kind=kind)
    assert "sold the oars" not in str(ann.model.cases)


@pytest.mark.parametrize("older_run", [False, True])
def test_what_did_i_tell_you_finds_the_asker_or_else_the_latest_visitor(ann, older_run):
    lines = {"Zed": "My ferry leaves on Friday.", "Sam": "I collect fossils.", "Sam Roe": "Cod is dear."}
    for speaker, line in lines.items():
        ann.hears(speaker, line, older_run=older_run)
    for role, told in ((None, ["Sam"]), ("a reporter", ["Sam"]), ("zed", ["Zed"]), ("Uma", [])):
        shown = ann.asked("What did I tell you?", role, ("Sam", "Zed", "Uma"), kind="asker")
        assert [speaker for speaker, line in lines.items() if line in shown] == told
        assert ("knows nothing" in shown) == (not told)


def test_what_was_done_is_told_for_the_time_that_is_named(ann):
    deeds = {"rowing": 25, "dancing": 13, "baking": 2, "sweeping": 1}
    for deed, hours in deeds.items():
        ann.remembers(f"Ann Lee is {deed}.", ago=hours * HOUR)
    ann.remembers("Bo Vik is fishing.", importance=1)

    def told(question, **answers):
        shown = ann.asked(question, kind="past", **answers)
        return [deed for deed in (*deeds, "fishing") if f"is {deed}" in shown]

    assert told("What did you do this morning?", when="morning") == ["baking", "sweeping"]
    assert told("What did you do yesterday morning?", when="morning") == ["rowing"]
    assert told("What did you do last night?", when="evening") == ["dancing"]
    assert told("What were you doing at 7:30?", when="hour", time="7:30 am") == ["baking"]


@pytest.mark.parametrize(
    ("question", "reading", "note"),
    [
        ("Where will you be at 3?", {"when": "hour", "time": "3:00 pm"}, "Today at 3 pm, Ann will be rowing at home."),
        ("And at 2:45?", {"when": "hour", "day": "Friday", "time": "2:45 pm"}, "Ann will be rowing at home."),
        ("And just before 2?", {"when": "before", "time": "2:00 pm"}, "Ann will have just finished baking at home."),
        ("Plans for this evening?", {"when": "evening"}, "From 6 pm to 11 pm today, Ann will be reading at home."),
        ("When do you row?", {"topic": "rowing"}, "From 2 pm to 6 pm today, Ann will be rowing at home."),
        ("What are you up to?", {"when": "now"}, "Ann is now baking at home."),
        ("And at 6 am?", {"when": "hour", "time": "6:00 am"}, "Tomorrow at 6 am, Ann will be sleeping at home."),
        ("Friday at 11?", {"when": "hour", "day": "Friday", "time": "11:00 am"}, "Ann will be working at Gull Cafe."),
        ("And tomorrow?", {"day": "tomorrow"}, "From 10 am to 12 pm tomorrow, Ann will be working at Gull Cafe."),
    ],
)
def test_a_plan_is_told_for_the_time_that_is_named(ann, question, reading, note):
    block = Block(id="b", kind="free", text="", start=0, end=0, place="Hut", emoji="🙂")
    hours = (("baking", 8, 14), ("rowing", 14, 18), ("reading", 18, 23))
    blocks = [block.but(text=text, start=ann.today + a * HOUR, end=ann.today + b * HOUR) for text, a, b in hours]
    ann.mind.put(DayPlan(key=agenda.day_key(ann.now), outline="", blocks=tuple(blocks)))
    ann.asked(question, kind="plans", **reading)
    grounds = ann.thought.outcome.decisions[-1].grounds
    assert grounds.endswith(note) and grounds.count("Ann") == 1
    assert "Ann is now baking at home." in ann.asked("What are you doing?", kind="self")


@pytest.mark.parametrize(("outcome", "note"), [("kept", "Ann went to"), ("missed", "Ann missed")])
def test_a_gathering_that_is_over_is_still_known(ann, outcome, note):
    start, host = ann.now - 16 * HOUR, Person(id="bo", name="Bo Vik")
    fields = {"what": "harvest party", "place": "Gull Cafe", "start": start, "end": start + HOUR, "host": host}
    ann.mind.put(Commitment(key="p", status="accepted", outcome=outcome, memory=1, **fields))
    shown = ann.asked("Who threw the harvest party?", topic="harvest party", kind="town")
    assert f"{note} Bo's harvest party at Gull Cafe yesterday at 5 pm." in shown


def test_a_rumour_that_was_read_as_news_is_no_secret(ann):
    text = "Sam Reed stole money from the harbour fund, and hid it."
    ann.mind.put(News(text=text, time=ann.now, own=True, memory=ann.remembers(text, source="input")))
    assert "stole money" in ann.asked("Who is Sam Reed?", name="Sam Reed", kind="person")


def test_any_news_is_the_latest(ann):
    heard = ann.hears("Bo Vik", "The pier is shut.")
    ann.mind.put(News(text="The pier is shut.", time=ann.now, own=False, memory=heard))
    assert "pier is shut" in ann.asked("Anything new?", kind="town")


def test_another_language_takes_the_same_path(ann):
    with languages.speaking("fr"):
        ann.remembers('Zed a dit à Ann Lee : "Mon bac part vendredi."', "speech", "utterance")
        shown = ann.asked("Que vous ai-je dit ?", None, ["Zed"], kind="asker", say="Votre bac part vendredi.")
    assert "Mon bac part vendredi." in shown and "Write in French" in shown


def test_the_order_of_set_answers_is_drawn_and_their_odds_are_recorded(ann):
    orders, odds = set(), {"tea": 700, "milk": 200, "cocoa": 50, "undecided": 50}
    for seed in range(4):
        thought = ann.thinks({"choice": odds}, seed, kind="self", answer="It warms me.", choice="tea")
        vote = asyncio.run(poll.answer(thought, "Which drink?", ["tea", "milk", "cocoa"], None, "", ordered=False))
        assert (vote.option, thought.outcome.decisions[-1].options) == ("tea", odds)
        orders.add(tuple(sorted(["tea", "milk", "cocoa"], key=ann.model.cases["poll"].rindex)))
    assert len(orders) > 1


@pytest.mark.parametrize(
    ("name", "kind", "option", "by"),
    [
        ("Dorian Vasker", "person", None, "rule"),
        ("Congress", "world", "3", "model"),
        ("Congress", "self", "3", "model"),
    ],
)
def test_only_a_stranger_goes_unrated_by_rule(ann, name, kind, option, by):
    thought = ann.thinks(name=name, kind=kind, answer="Well enough.", choice="3")
    vote = asyncio.run(poll.answer(thought, f"How far do you trust {name}?", list("123"), None, "", ordered=True))
    assert (vote.option, thought.outcome.decisions[-1].by) == (option, by)


@pytest.mark.parametrize(
    ("last", "abstains"), [("Don’t know", True), ("Can't say", True), ("Unsure", True), ("Not likely", False)]
)
def test_a_survey_may_have_its_own_name_for_undecided(ann, last, abstains):
    found = asyncio.run(poll.abstention_among(ann.thinks(), ["Very likely", "Maybe", last]))
    assert found == (last if abstains else poll.UNDECIDED)
