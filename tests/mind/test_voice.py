import pytest

from townsfolk.mind.arrival import as_memory, clauses
from townsfolk.mind.core.records import Person
from townsfolk.mind.text import mentions, voice


def test_hearsay_names_its_speaker():
    assert voice.reported("I really miss my boat!", "Ann") == "Ann really misses Ann's boat!"


def test_an_inner_voice_becomes_the_residents_own():
    assert voice.as_own("you are sure that Bo likes you and your cakes") == "I am sure that Bo likes me and my cakes."


def test_you_becomes_i_before_a_verb():
    assert voice.as_own("You want to tell Bo how you feel") == "I want to tell Bo how I feel."
    assert voice.as_own("Suggest to Bo that the two of you eat out") == "Suggest to Bo that the two of us eat out."
    assert voice.as_own("Suggest to Bo that you row together") == "Suggest to Bo that we row together."


def test_a_history_that_speaks_of_two_people_keeps_its_grammar():
    told = as_memory("You and Bo are cousins and you two sometimes row, but you sometimes sulk", "Ann Lee")
    assert told == "Ann and Bo are cousins and the two of them sometimes row, but Ann sometimes sulks."


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("My wife and I are happy.", "Ann's wife and Ann are happy."),
        ("Bo and I go fishing.", "Bo and Ann go fishing."),
        ("Bo likes tea and I like coffee.", "Bo likes tea and Ann likes coffee."),
        ("I no longer drink.", "Ann no longer drinks."),
        ("I rarely lie, and I rely on Bo.", "Ann rarely lies, and Ann relies on Bo."),
        ("I worked in a coal mine with a friend of mine.", "Ann worked in a coal mine with a friend of Ann's."),
        ("I fought in World War I and lost a leg.", "Ann fought in World War I and lost a leg."),
        ('Bo told me "I will never sell my boat".', 'Bo told Ann "I will never sell my boat".'),
        ("I myself built it, and I too am tired.", "Ann built it, and Ann too is tired."),
        ("I'd been ill, and I'd like a rest.", "Ann had been ill, and Ann would like a rest."),
        ("I cut my hand last week.", "Ann cut Ann's hand last week."),
        ("I cut hair.", "Ann cuts hair."),
        ("I get up at six and walk the dog.", "Ann gets up at six and walks the dog."),
        ("I want to go home and walk the dog.", "Ann wants to go home and walk the dog."),
        ("I sing at home and in the street.", "Ann sings at home and in the street."),
    ],
)
def test_a_memory_in_the_first_person_keeps_its_grammar_and_its_meaning(written, kept):
    assert as_memory(written, "Ann Lee") == kept


def test_each_clause_of_a_story_stands_alone():
    told = clauses(
        "Noor runs the bakery; she is blunt. Dr. Pavel is her oldest friend; Bo likes her a lot", "Noor Haddad"
    )
    assert told == [
        "Noor runs the bakery.",
        "Noor is blunt.",
        "Dr. Pavel is Noor's oldest friend.",
        "Bo likes her a lot.",
    ]


def test_a_shared_first_name_names_nobody():
    people = [Person(id=name, name=name) for name in ("John Lin", "John Roe", "Zoë O'Brien-李", "Ann Lee")]
    assert [one.name for one in mentions.people_in("John and Zoë met Anna.", people)] == ["Zoë O'Brien-李"]
    assert mentions.has_name("I met Ann O'Brien.", "Ann O’Brien")
    assert [one.name for one in mentions.people_in("John Roe came.", people)] == ["John Roe"]


@pytest.mark.parametrize(
    ("name", "story", "called"),
    [
        ("Lim Bee Hoon", "Bee Hoon sells fish.", "Bee Hoon"),
        ("Sato Haruki", "Haruki, 40, runs the inn.", "Haruki"),
        ("Ann Lee", "Ann Lee mends nets.", "Ann"),
        ("Ann Lee", "Lee's Bakery is hers.", "Ann"),
        ("Father Brown", "Brown is the priest.", "Father Brown"),
    ],
)
def test_people_are_called_as_their_story_calls_them(name, story, called):
    with mentions.calling({name: mentions.called_in(story, name)}):
        assert mentions.first_name(name) == called
    assert mentions.first_name("Lim Bee Hoon") == "Lim"


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("We found a bell in our field.", "Ann and others found a bell in their field."),
        ("We're moving, and I can't wait.", "Ann and others are moving, and Ann can't wait."),
        ("Our roof has fallen in on us.", "Ann's roof has fallen in on them."),
    ],
)
def test_news_in_the_plural_stays_its_first_tellers(said, kept):
    assert voice.about_speaker(said, "Ann") == kept
