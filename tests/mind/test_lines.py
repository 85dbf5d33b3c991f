import pytest

from townsfolk.mind.lines import read_line
from townsfolk.mind.moves import Move
from townsfolk.mind.records import News, Person
from townsfolk.models import Flawed


@pytest.mark.parametrize(
    ("line", "carries"),
    [
        ("Big news, Bo. I'm selling my boat next week!", True),
        ("Well, hello! I see you're selling the boat.", False),
        ("I had a lovely walk this morning.", False),
    ],
)
def test_a_line_must_tell_its_news_and_of_the_right_person(think, line, carries):
    item = News(text="I am selling my boat.", time=0, own=True, memory=1)
    move = Move("tell", Person(id="bo", name="Bo Vik"), news=item)
    assert isinstance(read_line(think(), line, move, [], None), Flawed) != carries
