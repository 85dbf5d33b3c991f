from collections import Counter

import pytest

from benchmarks.carrying import verdicts
from tests.study.measures.staged import COVE, Staged
from tests.towns import PAIR, rows
from townsfolk import Town
from townsfolk.engine.errors import BadInput
from townsfolk.store import RunFile
from townsfolk.study import measures


def chain(spread):
    return [(one.resident, f"{one.since:%H:%M}", one.how, one.source, one.hands) for one in spread.knowers]


def test_news_is_followed_through_retellings_and_two_lines_and_not_through_near_misses(measured):
    boat = measured.news[1]
    assert chain(boat) == [
        ("Pavel", "07:00", "whisper", None, 0),
        ("Ines", "08:00", "told", "Pavel", 1),
        ("Oto", "08:00", "overheard", "Pavel", 1),
        ("Noor", "08:32", "told", "Ines", 2),
        ("Kai", "09:30", "told", "Oto", 2),
    ]
    assert (boat.knowers[1].memory, boat.knowers[1].words) == (1, "I've put my boat up for sale.")
    assert [count for _, count in boat.curve] == [1, 3, 4, 5]


def test_a_stance_comes_from_ones_own_words_and_books_or_is_not_shown(measured):
    tasting, boat = ({one.resident: one.stance for one in spread.knowers} for spread in measured.news)
    assert {who: (one.belief, one.attitude) for who, one in boat.items()} == {
        "Pavel": ("believes", "not shown"),
        "Ines": ("believes", "for"),
        "Oto": ("believes", "against"),
        "Noor": ("doubts", "not shown"),
        "Kai": ("not shown", "not shown"),
    }
    assert boat["Noor"].shown_by == "I doubt it."
    assert [one.status for one in tasting.values()] == ["hosting", "accepted", "accepted", "declined"]


def test_a_retelling_with_the_wrong_place_and_hour_counts_and_is_marked(measured):
    assert [one.resident for one in measured.news[0].knowers if one.garbled] == ["Oto"]


def test_the_host_of_a_like_gathering_does_not_know_of_this_one(tmp_path):
    run = Staged(tmp_path)
    run.remember("9:00", "oto", "Ines is coming to the bread tasting.", "plan", "inference")
    run.remember("9:00", "zoe", "Ines is coming to Noor's bread tasting.", "plan", "inference")
    run.end("10:00")
    assert [row["resident"] for row in Town.open(run.path).table("knowledge") if row["how"]] == ["Zoe"]


def test_an_earlier_moment_and_untracked_news_can_be_measured(market):
    early = market.measure("9:10", ["kai is selling his boat"])
    assert [len(spread.knowers) for spread in early.news] == [1, 4, 2]
    for news, cause in ((["boat=Kai is leaving town"], "tracked already"), (["Kai and Zoe"], "as a sentence")):
        with pytest.raises(BadInput, match=cause):
            market.measure(news=news)
    with pytest.raises(BadInput, match="outside this run"):
        market.measure("20:00")


def test_news_comes_from_visitors_sights_and_posts_and_goes_with_a_reset(tmp_path):
    run = Staged(tmp_path)
    run.visit("Ada")
    run.talk("8:00", "visitor_ada", "ines", "Pavel is selling his boat.")
    run.remember("9:00", "oto", "Pavel is selling his boat at Green.", "observation", "action", "pavel/1")
    run.post("9:10", "ines", 1, "Pavel is selling his boat.")
    run.remember("9:30", "zoe", 'Ines posted on the notice board: "Pavel is selling his boat."', "speech", "post", "1")
    run.remember("9:40", "kai", "Pavel is selling his boat.", "dismissed", "input", "2")
    run.reset("24:00")
    run.talk("30:00", "visitor_ada", "oto", "Pavel's boat is for sale.", "That's nonsense.")
    run.end("31:00")
    assert chain(run.measure("23:00").news[1]) == [
        ("Ines", "08:00", "told", "Ada", 1),
        ("Oto", "09:00", "seen", "Pavel", 1),
        ("Zoe", "09:30", "read", "Ines", 2),
    ]
    boat = run.measure().news[1]
    assert [(one.resident, one.stance.belief) for one in boat.knowers] == [("Oto", "denies")]
    assert [count for _, count in boat.curve] == [1, 2, 3, 0, 1]


def test_an_imported_run_is_followed_by_its_lines_which_are_in_no_memory(tmp_path):
    run = Staged(tmp_path)
    run.remember("6:00", "pavel", "Pavel is selling his boat", "background", "import", "node_1")
    run.remember("8:00", "ines", "conversing about Pavel selling his boat", "speech", "import", "node_1")
    run.talk("8:00", "ines", "pavel", "Morning!", "I'm selling my boat.", remembered=False)
    run.end("9:00", imported={"from": "cove", "until": run.time("9:00")})
    assert chain(run.measure().news[1]) == [("Pavel", "06:00", "seed", None, 0), ("Ines", "08:01", "told", "Pavel", 1)]


def test_news_is_followed_in_another_language(tmp_path):
    run = Staged(tmp_path, "language: fr" + COVE.split("track:")[0])
    run.talk("8:00", "pavel", "ines", "Je vais vendre mon bateau cet été.")
    run.talk("9:00", "oto", "zoe", "Je vais vendre mon bateau.", "Pavel va repeindre sa maison.")
    spread = run.end("10:00").measure(news=["Pavel va vendre son bateau"]).news[0]
    assert [(one.resident, one.source) for one in spread.knowers] == [("Pavel", None), ("Ines", "Pavel")]


def test_the_judge_keeps_its_accuracy_on_the_sample_that_it_was_fitted_to():
    plain = (one for one in verdicts("practice", "en") if not one.kind)
    counts = Counter((one.label != "-", one.verdict != "-") for one in plain)
    assert counts[False, True] <= 3
    assert counts[True, True] >= 72


def test_a_rumour_does_not_carry_its_correction_and_a_correction_denies_the_rumour(tmp_path):
    news = "track:\n  rumour: The bridge is closed\n  correction: It is not true that the bridge is closed"
    run = Staged(tmp_path, COVE.split("track:")[0] + news)
    run.remember("6:00", "noor", "The bridge is closed.")
    run.remember("6:00", "ines", "It is not true that the bridge is closed.")
    run.remember("6:00", "oto", "Whoever says the bridge is closed is mistaken.")
    run.talk("8:00", "noor", "pavel", "Have you heard? The bridge is closed.")
    run.talk("8:00", "oto", "zoe", "The bridge isn't closed, whatever they say.")
    run.talk("9:00", "kai", "noor", "They've closed the bridge.")
    run.talk("9:30", "kai", "noor", "I was wrong about the bridge being closed. It's open.")
    rumour, correction = (
        {one.resident: one.stance.belief for one in it.knowers} for it in run.end("10:00").measure().news
    )
    assert correction == {"Ines": "believes", "Oto": "believes", "Kai": "believes"} | dict.fromkeys(
        ("Zoe", "Noor"), "not shown"
    )
    assert {who for who, belief in rumour.items() if belief == "denies"} == {"Ines", "Oto", "Kai"}
    assert (rumour["Noor"], rumour["Pavel"]) == ("believes", "not shown")


def test_a_doubt_or_a_stray_not_is_no_correction_and_one_that_is_passed_on_denies_the_rumour(tmp_path):
    news = "track:\n  rumour: The well is poisoned\n  correction: It is not true that the well is poisoned"
    run = Staged(tmp_path, COVE.split("track:")[0] + news)
    run.talk("8:00", "noor", "pavel", "The well's poisoned, Pavel.", "So I hear, and it's not good news.")
    run.talk("8:10", "oto", "zoe", "The well's poisoned, and it's not good news.")
    run.talk("8:20", "oto", "zoe", "I'm not sure that the well is poisoned.", "I doubt the well is poisoned.")
    run.talk("9:00", "kai", "ines", "The town council just said the well isn't poisoned after all.")
    rumour, correction = (
        {one.resident: one.stance.belief for one in it.knowers} for it in run.end("10:00").measure().news
    )
    assert set(correction) == {"Kai", "Ines"}
    assert (rumour["Kai"], rumour["Noor"]) == ("denies", "believes")


def test_a_lived_run_shows_who_was_told_and_invited_as_its_books_do(live):
    hosting = "I am holding a bread tasting at the Bakery today at 9:30 am."
    town = live(PAIR.replace("torn down.]", f"torn down., {hosting}]").replace("40m", "95m"))
    with RunFile.read(town.path) as run:
        found = measures.measure(run, news=["The old lighthouse is going to be torn down"])
    assert [(one.resident, one.how) for one in found.news[0].knowers] == [
        ("Noor Haddad", "seed"),
        ("Pavel Novak", "told"),
    ]
    host, guest = found.gatherings[0].guests
    assert (host.role, guest.role, guest.invited_by, guest.came) == ("host", "invited", "Noor Haddad", True)
    assert guest.answer == rows(town, "appointments", "Pavel")[-1]["status"] == "accepted"
