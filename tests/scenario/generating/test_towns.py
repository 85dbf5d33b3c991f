import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from tests.scenario.generating import lines
from townsfolk.mind import arrival
from townsfolk.scenario.generating import Unusable, answers
from townsfolk.scenario.layout import lay_out

FEUD = "a fishing village with a feud, 12 people"
KIN = {"wife": {"husband"}, "husband": {"wife"}}
KIN |= dict.fromkeys(("son", "daughter"), frozenset({"mother", "father"}))
KIN |= dict.fromkeys(("mother", "father"), frozenset({"son", "daughter"}))
KIN |= dict.fromkeys(("brother", "sister"), frozenset({"brother", "sister"}))


@pytest.fixture(scope="module")
def village(invent):
    return invent(FEUD).scenario


def tie(one, other):
    """The words between their names: `a rival of`."""
    start = f"{one.name.split()[0]} "
    clauses = [part for part in arrival.clauses(one.about, one.name) if part.startswith(start) and other.name in part]
    return clauses[0].removeprefix(start).partition(f" {other.name}")[0] if clauses else None


def assert_ties_agree(scenario):
    for one, other in permutations(scenario.residents, 2):
        mine, theirs = tie(one, other), tie(other, one)
        if mine and mine.startswith("is the "):
            assert theirs.split()[2] in KIN[mine.split()[2]]
            assert one.home == other.home
        else:
            assert mine == theirs


def test_everyone_has_a_name_of_their_own_work_and_a_secret(village):
    assert len({one.name.split()[0] for one in village.residents}) == 12
    assert len({one.traits for one in village.residents}) == 12
    for one in village.residents:
        secret = next(part for part in arrival.clauses(one.about, one.name) if "secret that" in part)
        assert answers.shows(secret, f"{one.name.split()[0]} has a secret.")  # which keeps it out of small talk
        assert f" at {one.works.at};" in one.about


def test_ties_agree_on_both_sides_and_join_the_whole_town(village):
    assert_ties_agree(village)
    reached = [village.residents[0]]
    for one in reached:
        reached += [other for other in village.residents if other not in reached and tie(one, other)]
    assert len(reached) == 12
    assert all(tie(*pair) for pair in combinations(village.residents, 2) if pair[0].works.at == pair[1].works.at)


def test_a_feud_has_two_rivals_who_meet_and_everyone_knows_of_it(village):
    ((one, other),) = [pair for pair in combinations(village.residents, 2) if tie(*pair) == "is a rival of"]
    assert {(visit.at, visit.hours) for visit in one.routine} & {(v.at, v.hours) for v in other.routine}
    assert all("knows that the feud is a fight over" in resident.about for resident in village.residents)


@pytest.mark.parametrize(
    ("matter", "tie"), [("a strike", "is a rival of"), ("a boat race", "means to win"), ("a flood", "works with")]
)
def test_a_matter_makes_its_leads_rivals_or_allies(invent, matter, tie):
    assert invent(f"a port with {matter}, 2 people").text.count(tie) == 2


def test_news_of_a_resident_is_their_own_to_tell(invent):
    leads = []

    def interfere(purpose, answer):
        if purpose == "plot.stand":
            leads.append(answer.split()[0])
        return f"sank {leads[0]}'s old boat." if purpose == "plot.news" else None

    town = invent("a port with a feud, 2 people", interfere=interfere).scenario
    (teller,) = [one for one in town.residents if one.name.startswith(leads[0])]
    assert "Someone sank my old boat, and it may have to do with the feud." in teller.knows


def test_news_says_what_it_is_about(invent):
    given = {"plot.news": "tried to plug it with a cork."}
    town = invent("a ship with a leak, 2 people", interfere=lambda purpose, answer: given.get(purpose))
    assert "- Someone tried to plug the leak with a cork.\n" in town.text


def test_the_seed_decides_the_town(invent):
    texts = [invent("a farm, 2 people", seed).text for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


def test_a_crew_has_no_families_and_its_trouble_makes_allies(invent):
    given = {"setting": '{"people": "singles", "air": "no"}'}
    crew = invent(
        "a space station with a leak, 5 people", interfere=lambda purpose, answer: given.get(purpose)
    ).scenario
    assert len({one.home for one in crew.residents}) == 5
    assert sum(" works with " in one.about for one in crew.residents) == 2
    assert all(place.kind != "outdoors" for place in crew.places)


def test_names_that_look_alike_or_suit_the_other_sex_are_passed_over(invent):
    given = {"names.woman": "Olaf, Agnes, Agnetha, Gwen", "names.man": "Freya, Kenji, Kenzo, Dmitri"}
    town = invent("a camp, 4 people", interfere=lambda purpose, answer: given.get(purpose)).scenario
    assert {one.name[:3] for one in town.residents} == {"Agn", "Gwe", "Ken", "Dmi"}


def test_a_made_up_family_or_a_copy_of_the_example_is_left_out_and_counted(invent):
    given = {"portrait.project": "a boat for a niece.", "portrait.liking": "the owner's parrot to pay a debt."}
    town = invent("a farm, 2 people", interfere=lambda purpose, answer: given.get(purpose))
    assert town.left_out == 4
    assert "niece" not in town.text and "parrot" not in town.text


@pytest.mark.parametrize(("description", "left_out"), [("an inn with a feud", 2), ("an inn with a murder", 0)])
def test_nobody_is_killed_unless_the_description_says_so(invent, description, left_out):
    given = {"portrait.guilt": "hiding the body in a barrel."}
    town = invent(f"{description}, 2 people", interfere=lambda purpose, answer: given.get(purpose))
    assert (town.left_out, town.text.count("the body")) == (left_out, 2 - left_out)


def test_furniture_is_singular_and_jobs_suit_whoever_holds_them(invent):
    given = {"place.objects": "benches, market hall, shelves", "town.trade": "fishermen", "jobs.jobs": "fishermen"}
    town = invent("a camp, 2 people", interfere=lambda purpose, answer: given.get(purpose))
    assert "main room: [bench, shelf, table, table]" in town.text
    assert {one.about.split()[3] for one in town.scenario.residents} == {"fisherman", "fisherwoman"}


def test_a_model_that_writes_no_stories_is_stopped(invent):
    with pytest.raises(Unusable, match="lines of the residents' stories"):
        invent("a farm, 2 people", interfere=lambda purpose, answer: "" if purpose.startswith("portrait.") else None)


ODD = (
    "", "null", "No", "true", "Home", "home", "house", "~", "1e3", "12:30", "- a\n- b", "key: value", "# note", "&a *a",
    "!!python/object", '{"name": "Ada"}', "[b]x[/b]", "\x1b[2J", "\u202eabc", "a\u2028b", "\ud83d", "李明",
    "Zoë, Åsa, Éloi", "a small,",
    "O'Brien's", "a/b", "bedroom", "bed", "bathroom", "main room", "table, tables, table 2", "May, June, Will", "²³ ½",
    "Mill", "mill", "Mill Mill", "St. Mill", "x" * 39, "very " * 900, "it's 100% & $5", "singing", "İstanbul", "ßßß",
    "Supercalifragilistic Expialidocious Inn", "antidisestablishmentarianismworkshops", "her husband", "---", "a; b",
)  # fmt: skip
DESCRIPTIONS = (
    "a port with a feud", "a college with an election and a flood", 'a "town": {odd} #1, where [b]it[/b] rains',
    "a village at Noël", "a convent", "a bunker with a leak, a strike, a race and a wedding", "null",
)  # fmt: skip


def check_arbitrary_answers(invent, seed):
    """Whether a town came of it."""
    chance = random.Random(seed)
    share, count = chance.choice((0.1, 0.3, 0.6, 0.95)), chance.choice((2, 2, 3, 5))
    pool = chance.sample((*ODD, *lines.KINDS), chance.choice((3, 30)))

    def interfere(purpose, answer):
        if chance.random() > share:
            return None
        cut, odd = chance.randrange(len(answer)), chance.choice(pool)
        return chance.choice((odd, odd, answer[:cut], answer[:cut] + odd + answer[cut:]))

    try:
        town = invent(f"{chance.choice(DESCRIPTIONS)}, {count} people", seed, interfere)
    except Unusable as stop:
        assert "--seed" in str(stop)
        return False
    assert len(town.scenario.residents) == count
    assert town.text.replace("\n", "").isprintable()
    assert len({one.name.split()[0] for one in town.scenario.residents}) == count
    assert_ties_agree(town.scenario)
    visits = Counter((visit.at, visit.hours) for one in town.scenario.residents for visit in one.routine)
    assert min(visits.values()) > 1
    lay_out(town.scenario.places)
    return True


def test_arbitrary_answers_give_a_sound_town_or_a_clear_stop(invent):
    assert sum(check_arbitrary_answers(invent, seed) for seed in range(4)) >= 2
