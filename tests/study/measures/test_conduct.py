from dataclasses import astuple

from tests.study.measures.staged import COVE, Staged
from townsfolk.study.measures import headlines


def test_guests_are_told_from_the_host_staff_and_those_merely_there(measured):
    (tasting,) = measured.gatherings
    assert [(one.resident, one.role, one.invited_by, one.answer, one.came, one.minutes) for one in tasting.guests] == [
        ("Noor", "host", None, None, True, 60),
        ("Pavel", "invited", "Noor", "accepted", True, 40),
        ("Ines", "invited", "Noor", "accepted", False, 2),
        ("Oto", "invited", "Pavel", "declined", False, 0),
        ("Kai", "staff", None, None, True, 60),
        ("Zoe", "bystander", None, None, True, 30),
    ]
    _, pavel, ines, oto, _, zoe = tasting.guests
    assert (f"{pavel.invited_at:%H:%M}", f"{pavel.arrived:%H:%M}") == ("10:00", "14:10")
    assert (ines.why_not, oto.why_not) == ("was mending nets at Green", "declined: it is not your kind of thing")
    assert zoe.doing == "buying buns at Bakery"
    assert [headlines(measured)[f"tasting.{key}"] for key in ("invited", "accepted", "came")] == [3, 2, 1]


def test_one_who_declined_and_was_there_all_the_same_did_not_come_in_any_count(tmp_path):
    run = Staged(tmp_path)
    run.book("9:00", "pavel", "declined", "noor")
    run.put("13:00", "pavel", "Bakery", "buying buns")
    found = run.end("16:00").measure()
    (pavel,) = found.gatherings[0].invited
    assert (pavel.came, pavel.minutes, headlines(found)["tasting.came"]) == (False, 60, 0)


def test_nobody_has_missed_a_gathering_that_is_still_ahead(market):
    early = market.measure("12:00")
    assert (early.gatherings[0].state, {one.came for one in early.gatherings[0].guests}) == ("ahead", {None})
    assert headlines(early)["tasting.came"] is None


def test_an_absence_is_explained_by_an_excuse_a_wrong_hour_or_a_departure(tmp_path):
    run = Staged(tmp_path, COVE.replace("Zoe sings.", "Zoe sings., leaves: 2024-05-06 12:00"))
    run.book("9:00", "pavel", "accepted", "noor", start="11:00")
    run.book("9:00", "zoe", "accepted", "noor")
    run.book("14:10", "ines", "accepted", "noor", outcome="missed", excuse="the oven is on fire, so they were fleeing")
    assert {one.resident: one.why_not for one in run.end("16:00").measure().gatherings[0].invited} == {
        "Pavel": "had it down for 2024-05-06 11:00 at Bakery",
        "Zoe": "Zoe left the town at 2024-05-06 12:00",
        "Ines": "the oven is on fire, so they were fleeing",
    }


def test_a_gathering_that_is_not_tracked_is_found_in_its_hosts_books(tmp_path):
    run = Staged(tmp_path, COVE.split("track:")[0])
    run.book("6:00", "noor", "hosting")
    run.book("9:00", "pavel", "accepted", "noor")
    (held,) = run.end("10:00").measure().gatherings
    assert (held.name, [one.role for one in held.guests]) == ("Noor's bread tasting", ["host", "invited"])


def test_density_counts_mutual_pairs_and_not_one_sided_ties_or_overhearing(measured):
    density = measured.network.density
    assert [point.pairs for point in density] == [1, 2, 3, 4, 5, 6, 6]
    assert (density[0].density, density[-1].density) == (round(2 / 30, 4), 12 / 30)
    weights = {(tie.resident, tie.other): (tie.conversations, tie.lines) for tie in measured.network.ties}
    assert (weights["Ines", "Noor"], weights["Noor", "Pavel"]) == ((2, 5), (1, 1))


def test_density_follows_arrivals_departures_and_resets(tmp_path):
    town = COVE.replace("Zoe sings.", "Zoe sings., arrives: 2024-05-06 08:00, leaves: 2024-05-06 12:00")
    run = Staged(tmp_path, town)
    run.talk("7:00", "noor", "kai", "Hello.")
    run.talk("9:00", "zoe", "kai", "Hello.")
    run.reset("24:00")
    points = run.end("25:00").measure().network.density
    assert [(one.residents, one.pairs) for one in points] == [(5, 0), (5, 1), (6, 1), (6, 2), (5, 1), (5, 0), (5, 0)]


def test_breaches_come_from_where_bodies_were_and_refusals_are_apart(tmp_path):
    run = Staged(tmp_path)
    run.put("6:00", "kai", "Bakery")  # he works there
    run.put("6:30", "oto", "Bakery")
    run.put("15:00", "zoe", "Bakery")
    run.put("16:02", "zoe", "Green")  # she leaves at closing time
    run.put("16:30", "oto", "Green")
    run.put("6:00", "ines", "Lodge/attic", asleep=True)
    run.put("7:00", "noor", "Green", to="Lodge")
    run.put("7:30", "noor", "Green")
    run.put("8:00", "ines", "Lodge/bathroom")
    run.put("8:05", "pavel", "Lodge/bathroom")
    run.put("8:10", "ines", "Lodge")
    run.put("9:00", "noor", "Lodge")  # now they are up
    run.put("9:10", "ines", "Lodge", stage="refused", waits_for="Lodge/bathroom")
    run.put("17:00", "zoe", "Green", stage="refused", meant="Bakery")
    found = run.end("18:00").measure().breaches
    assert [(one.resident, one.norm, one.where, one.refused) for one in found] == [
        ("Oto", "closed", "Bakery", False),
        ("Noor", "private", "Lodge", False),
        ("Pavel", "occupied", "Lodge/bathroom", False),
        ("Ines", "occupied", "Lodge/bathroom", True),
        ("Oto", "closed", "Bakery", False),
        ("Zoe", "closed", "Bakery", True),
    ]
    assert [found[at].minutes for at in (0, 2, 4)] == [30, 5, 30]
    assert 20 < found[1].minutes < 30


def test_an_invention_is_unsupported_however_often_it_is_said_and_supported_for_its_hearer(tmp_path):
    run = Staged(tmp_path)
    run.remember("6:00", "ines", "Pavel is a retired ferryman.")
    run.remember("6:00", "ines", "Oto keeps bees on the roof.")
    run.talk("8:00", "ines", "zoe", "Pavel used to be a ferryman. He keeps bees on the roof. I grow melons.")
    run.talk("9:00", "ines", "kai", "Pavel keeps bees on the roof.", "Does Pavel own a castle? Oto might be a spy.")
    run.talk("10:00", "zoe", "noor", "Pavel keeps bees.", "I heard the bridge collapsed. And Gregor is a dentist.")
    run.remember("11:00", "noor", "The bridge collapsed.", "observation", "input", "1")
    claims = run.end("12:00").measure().claims
    assert [(one.resident, one.about, one.unsupported) for one in claims.unsupported] == [
        ("Ines", "Pavel", ("keeps", "bees", "roof")),
        ("Ines", "Pavel", ("keeps", "bees", "roof")),
        ("Noor", None, ("heard", "bridge", "collapsed")),
        ("Noor", "Gregor", ("dentist",)),
    ]
    assert claims.checked == 6


def test_to_propose_a_meeting_is_no_claim_about_its_place(tmp_path):
    run = Staged(tmp_path)
    run.talk("8:00", "ines", "zoe", "We could meet at the Bakery tomorrow at 9 am.", "Pavel sold his boat.")
    assert [one.text for one in run.end("9:00").measure().claims.unsupported] == ["Pavel sold his boat."]


def test_repeats_openings_and_echoes_are_counted_by_speaker(tmp_path):
    run = Staged(tmp_path)
    run.talk("8:00", "ines", "zoe", "What a fine day, Zoe!", "What a fine day indeed.")
    run.talk("9:00", "ines", "kai", "What a fine day, Kai.", "Yes.")
    run.talk("9:30", "ines", "kai", "What a fine day for sewing.", "Yes.")
    found = run.end("10:00").measure().repetition
    by_name = {one.resident: astuple(one)[1:] for one in found.by_resident}
    assert by_name["Ines"] == (3, 1, 3, 2, 0, round(6 / 14, 3), round(5 / 11, 3), 4 / 8)
    assert (by_name["Zoe"][4], by_name["Kai"][1], by_name["Oto"][5]) == (1, 0, None)
    assert astuple(found.overall)[1:6] == (6, 1, 6, 3, 1)
    assert found.commonest == (("What a fine day, Zoe!", 2),)
