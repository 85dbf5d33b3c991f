import pytest

from townsfolk.mind import summary
from townsfolk.mind.books import news, ties
from townsfolk.mind.briefs import brief_for
from townsfolk.mind.conversation import moves
from townsfolk.mind.core import clock
from townsfolk.mind.core.percepts import Heard, Line, Stress
from townsfolk.mind.core.records import Appointment, News, Person

ANN, BO, CY = Person(id="ann", name="Ann Lee"), Person(id="bo", name="Bo Vik"), Person(id="cy", name="Cy Roe")


def tell(thought, text, memory=1, as_news=True, idle=False):
    line = Line(speaker=BO, text=text, stress=Stress(kind="news", text=text) if as_news else None, idle=idle)
    heard = Heard(utterance="1/1", conversation="1", line=line, earlier=(), members=(ANN, BO), to=ANN, place=None)
    news.hear(thought, heard, memory)
    return [one.text for one in thought.mind.all(News)]


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("We're selling our boat, my dear.", "Bo is selling Bo's boat."),
        ("I'm standing for mayor of our town, you know.", "Bo is standing for mayor of the town."),
    ],
)
def test_news_is_kept_so_that_anyone_can_retell_it(think, line, kept):
    assert tell(think(), line) == [kept]


def test_what_is_about_nobody_out_of_its_talk_is_no_news(think):
    assert not tell(think(), "She has been seriously ill in hospital.", as_news=False)
    assert tell(think(), "The baker has been seriously ill in hospital.", as_news=False)


def test_weighty_news_is_told_before_later_trifles(think):
    thought = think()
    tell(thought, "The harbour master has died in a fire.", 1)
    tell(thought, "The cafe has some new spoons.", 2)
    assert "died" in news.untold(thought, CY).text


@pytest.mark.parametrize(
    ("clause", "word", "closeness"),
    [
        ("Ann is a friend of Cy Roe, who is Bo's wife.", "your friend", 55),
        ("Ann is a neighbour of Cy Roe and his wife.", "your acquaintance", 35),
        ("Ann is married to her husband Cy Roe.", "your husband", 85),
        ("Ann is Cy's sister.", "your dear friend", 85),
    ],
)
def test_other_peoples_kin_are_not_ones_own(think, clause, word, closeness):
    thought = think()
    ties.read_ties(thought, clause, [CY])
    known = ties.of(thought, CY)
    assert (ties.in_a_word(thought, known), known.closeness) == (word, closeness)


def test_one_speaks_of_what_one_has_in_hand(think):
    memories = ("Ann is late for everything.", "Ann is building a kayak.", "Ann reads the news every day.")
    assert [one.text for one in summary.in_hand(think(memories=memories), lambda _: True)] == [memories[1]]


@pytest.mark.parametrize(("outcome", "note"), [("kept", "You went to"), ("missed", "You missed")])
def test_a_gathering_that_is_over_is_still_known(think, outcome, note):
    start = think().now - 16 * clock.HOUR
    fields = {"what": "harvest party", "place": "Gull Cafe", "start": start, "end": start + clock.HOUR, "host": BO}
    heard = 'Bo Vik said to Ann Lee: "I am throwing a harvest party at Gull Cafe."'
    thought = think(Appointment(key="p", status="accepted", outcome=outcome, memory=1, **fields), memories=[heard])
    brief = brief_for(thought, "Do you know who is throwing a harvest party at Gull Cafe?")
    assert brief.notes[-1] == f"{note} Bo's harvest party at Gull Cafe yesterday at 5 pm."
    assert "Bo is" in brief.begins


@pytest.mark.parametrize("line", ["I bet it was a terrible nightmare.", "I'm sure it was a dreadful accident."])
def test_an_opinion_is_no_news(think, line):
    assert not tell(think(), line, as_news=False)


def test_what_is_said_only_to_keep_a_talk_going_is_not_passed_on(think):
    assert not tell(think(), "The baker has been seriously ill in hospital.", as_news=False, idle=True)


def test_other_peoples_news_is_dropped_once_it_seems_to_be_common_knowledge(think):
    thought = think()
    tell(thought, "The harbour master has died in a fire.")
    news.share(thought, thought.mind.all(News)[0], ["di", "ed", "flo"])
    assert news.untold(thought, CY)
    news.share(thought, thought.mind.all(News)[0], ["gus"])
    assert news.untold(thought, CY) is None


@pytest.mark.parametrize(
    ("line", "stress", "kind"),
    [
        ("Cold out.", None, "tell"),
        ("How are the nets coming along?", None, "reply"),
        ("I am selling my boat.", Stress(kind="news", text="I am selling my boat."), "enquire"),
    ],
)
def test_gossip_waits_until_a_question_or_a_piece_of_news_has_had_its_answer(think, line, stress, kind):
    thought = think(News(key="1", text="The mill has closed.", time=think().now, own=False, memory=1))
    assert moves.choose(thought, [BO], [Line(speaker=BO, text=line, stress=stress)], (), last=False).kind == kind


def test_one_who_has_said_no_says_so_again(think):
    start = clock.midnight(think().now) + 17 * clock.HOUR
    fields = {"what": "quiz", "place": "Gull Cafe", "start": start, "end": start + clock.HOUR, "memory": 1}
    thought = think(Appointment(key="q", status="declined", reason="they will be mending their nets then", **fields))
    lines = [Line(speaker=BO, text="We should go to the quiz at Gull Cafe today at 5 pm. Are you in?")]
    answer = moves.choose(thought, [BO], lines, (), last=False).answer
    assert (answer.yes, answer.reason) == (False, "you will be mending your nets then")
