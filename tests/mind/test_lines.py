import pytest

from townsfolk.mind.conversation.lines import Situation, read_line
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.conversation.weighing import Answer
from townsfolk.mind.core import clock
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Appointment, Person, Relationship
from townsfolk.models import BadAnswer, Flawed

BO, DI = Person(id="bo", name="Bo Vik"), Person(id="di", name="Di Marsh")
CY = Relationship(key="cy", name="Cy Roe", closeness=20, tie="Ann knows Cy.")
MEMORIES = ("Cy Roe is painting a mural of the harbour.", "Bo Vik is building a kayak.")


def fault(thought, line, move=None, lines=()):
    """Why a line would be asked for again, or None."""
    try:
        read = read_line(thought, line, Situation(move or Move("reply", BO), lines))
    except BadAnswer as bad:
        return str(bad)
    return read.fault if isinstance(read, Flawed) else None


def quiz(thought, status):
    start = clock.midnight(thought.now) + 4 * clock.DAY + 19 * clock.HOUR
    return Appointment(key="q", what="quiz", place="The Anchor", start=start, end=start + 1, status=status, memory=1)


@pytest.mark.parametrize(
    ("fact", "line", "cause"),
    [
        ("I am selling my boat.", "Big news, Bo. I'm selling my boat at last!", None),
        ("I am selling my boat.", "Well, hello! I see you're selling the boat.", "as the listener's"),
        ("I am selling my boat.", "I had a lovely walk this morning.", "leaves out"),
        ("I am selling my boat.", "I am not selling my boat.", "opposite"),
        ("The ferry carries twelve cars.", "The ferry carries 20 cars, you know.", "number"),
        ("My dog is called Biscuit.", "I have a dog, and he is called that.", "leaves out"),
        ("An inspector visits Gull Cafe on Friday at 3 pm.", "An inspector visits Gull Cafe Friday at three.", None),
        ("An inspector visits Gull Cafe on Friday at 3 pm.", "An inspector visits Gull Cafe on Friday.", "the hour"),
        ("An inspector visits Gull Cafe on Friday at 3 pm.", "An inspector visits the Anchor Friday at 3.", "place"),
    ],
)
def test_news_must_be_told_whole_and_of_the_right_person(think, fact, line, cause):
    found = fault(think(), line, Move("tell", BO, fact=fact))
    assert cause in found if cause else found is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Come to my quiz at the Anchor on Friday at 7!", None),
        ("Come to my quiz at the Anchor on Saturday at 7 pm.", "changes the day or the hour"),
        ("Come to my quiz at the Anchor on Friday at 7 am.", "changes the day or the hour"),
        ("Come to my quiz at Gull Cafe on Friday at 7 pm.", "changes the place"),
        ("Come to my quiz on Friday at 7 pm.", "leaves out the place"),
        ("I hear that your quiz is at the Anchor on Friday at 7 pm.", "as the listener's"),
    ],
)
def test_an_invitation_must_keep_its_place_day_and_hour(think, line, cause):
    thought = think()
    found = fault(thought, line, Move("invite", BO, quiz(thought, "hosting")))
    assert cause in found if cause else found is None


def test_a_later_line_may_not_move_the_gathering_or_undo_a_no(think):
    thought = think()
    thought.put(quiz(thought, "declined"))
    lines = [Line(speaker=BO, text="My quiz is at the Anchor on Friday at 7 pm.")]
    assert "changes the day" in fault(thought, "Enjoy the quiz tomorrow, then.", lines=lines)
    assert "turned down" in fault(thought, "Oh, go on then. See you there!", lines=lines)
    assert fault(thought, "Enjoy the quiz on Friday, then.", lines=lines) is None


def test_a_yes_may_not_be_taken_back(think):
    move = Move("answer_suggestion", BO, answer=Answer(True, "free"))
    assert "takes back" in fault(think(), "I'd love to, but I have nets to mend.", move)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Cy is painting a mural of the harbour.", None),
        ("How is your kayak coming along?", None),
        ("I once sailed to Norway in a bathtub.", None),
        ("Cy would love that, I hope.", None),
        ("Cy is expecting twins.", "fact about Cy"),
        ("Cy, my old boss, is painting a mural of the harbour.", "the speaker's boss"),
        ("I saw Cy. He has bought a racehorse.", "fact about Cy"),
        ("Did you hear that the lighthouse has been sold?", "makes up a fact"),
        ("How is your greenhouse coming along?", "Bo's greenhouse"),
        ("My friend Edgar told me a joke.", "Edgar"),
        ("We could eat at the Golden Goose.", "Golden"),
    ],
)
def test_what_is_said_of_others_must_rest_on_a_memory(think, line, cause):
    found = fault(think(CY, memories=MEMORIES), line)
    assert cause in found if cause else found is None


@pytest.mark.parametrize(
    ("line", "to", "cause"),
    [
        ("Morning! Let me know if you need anything.", BO, "assistant"),
        ("Ann smiles and nods slowly.", BO, "by name"),
        ("Bo is a fine sailor, you know.", BO, "someone else"),
        ("Well, it is nice to meet you.", BO, "as a stranger"),
        ("So, what's your name?", BO, "name that is known"),
        ("So, what's your name?", DI, None),
        ("It is good to see you again.", DI, "as a friend"),
        ("The herring are running early this year, then.", BO, "repeats"),
        ("Hello there, I'm Ann and I mend nets.", DI, None),
    ],
)
def test_a_line_must_be_a_residents_own_speech(think, line, to, cause):
    found = fault(think(), line, Move("reply", to), [Line(speaker=to, text="The herring are running early this year.")])
    assert cause in found if cause else found is None


def test_a_false_sentence_is_cut_from_the_line_that_is_kept_in_reserve(think):
    line = "My nets are nearly done. Cy is expecting twins."
    read = read_line(think(CY, memories=MEMORIES), line, Situation(Move("reply", BO)))
    assert read.value.text == "My nets are nearly done."


def test_the_listeners_name_is_used_once(think):
    thought = think()
    earlier = [Line(speaker=thought.me.person, text="Morning, Bo."), Line(speaker=BO, text="Morning.")]
    assert read_line(thought, "Cold out, Bo.", Situation(Move("reply", BO), earlier)).text == "Cold out."


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("What a lovely evening!", "time of day"),
        ("Good afternoon, Bo.", "time of day"),
        ("Good morning! It will be a lovely evening.", None),
        ("We have a band, a band playing, a band, a band!", "runs on"),
        ("I was thinking of our neighbour, Mrs. Gull.", "Gull"),
        ("I was thinking of Mr. Roe.", None),
        ("That's a big job, Dad.", None),
        ("Do bring your dancing shoes!", None),
    ],
)
def test_slips_of_a_small_model_are_caught_and_manners_of_speaking_are_not(think, line, cause):
    found = fault(think(CY), line)
    assert cause in found if cause else found is None


def test_the_same_names_do_not_make_the_same_news(think):
    move = Move("tell", BO, fact="I am standing for harbour master of Portmoor.")
    assert "leaves out" in fault(think(), "I have been living in Portmoor for twenty years.", move)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Come to Cy's quiz at the Anchor on Friday from 7 pm to 9 pm!", None),
        ("Come to Cy's quiz at the Anchor on Friday at 7 pm!", None),
        ("Come to Cy's quiz at the Anchor on Friday from 7 pm to 11 pm!", "changes the day or the hour"),
        ("Come to Cy's quiz at the Anchor on Friday. It's from 7 pm to 9 pm!", None),
        ("Come to the quiz at the Anchor on Friday at 7 pm!", "whose"),
        ("We're hosting Cy's quiz at the Anchor on Friday at 7 pm, so come!", "a guest for the host"),
    ],
)
def test_a_guest_keeps_a_gatherings_host_and_its_end(think, line, cause):
    thought = think(CY, memories=["Cy Roe is holding a quiz at the Anchor on Friday from 7 pm to 9 pm."])
    one = quiz(thought, "accepted")
    found = fault(thought, line, Move("invite", BO, one.but(host=CY.person, end=one.start + 2 * clock.HOUR)))
    assert cause in found if cause else found is None
