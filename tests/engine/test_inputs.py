import pytest

from tests.towns import GULL_POINT, HARBOUR, doing_at, hour, rows


def test_the_sample_scenario_runs_unchanged(live, detail):
    town = live(GULL_POINT, detail)
    assert town.info()["now"] == "2024-05-08T07:00:00"
    assert doing_at(town, "Noor", "2024-05-06T09:31")["object"] == "Bakery/kitchen/oven"
    assert rows(town, "plans", "Pavel", "repainting", level="revision", start="2024-05-06T12:00:00")
    assert rows(town, "appointments", "Pavel", what="bread tasting", start="2024-05-07T14:00:00")
    assert rows(town, "relationships", "Pavel", other="Noor Haddad")[-1]["closeness"] >= 75
    assert {row["group"] for row in rows(town, "actions", "Noor")} == {"traders"}


def test_an_input_waits_outside_the_digest_until_the_run_goes_on(create):
    town = create(HARBOUR)
    town.run(until="10:30")
    before = town.info()["digest"]
    receipt = town.whisper("oto", "You want to bake a cake.")
    assert (receipt.time.isoformat(), receipt.target, receipt.live) == ("2024-05-06T10:30:01", "Oto Maki", False)
    assert town.info()["digest"] == before
    town.run(duration="10m")
    assert rows(town, "memories", "Oto", source="input")[0]["text"] == "I want to bake a cake."
    assert rows(town, "actions", "Oto", "cake")[0]["time"] == "2024-05-06T10:30:01"


def test_a_whisper_to_a_sleeper_is_acted_on_after_waking(create):
    town = create(HARBOUR)
    town.whisper("Oto", "You want to bake a cake.")
    town.run(until="08:00")
    assert "07:00" <= hour(rows(town, "actions", "Oto", "cake")[0]) <= "07:10"


def test_a_wish_to_see_someone_leads_to_seeking_them_out(live):
    town = live("""
        start: 2024-05-06 10:00
        duration: 1h
        settings: {sociability: 0}
        places: {Mill: {}, Forge: {}, Quay: {}}
        residents:
          - {name: Ann, about: Ann is a smith; Ann knows Bo from the Mill., works: Forge}
          - {name: Bo, about: Bo grinds corn., works: Mill}
        timeline: [{at: 2024-05-06 10:10, whisper: Ann, text: Go and apologise to Bo.}]
    """)
    assert rows(town, "actions", "Ann", "looking for Bo")[0]["place"] == "Mill"
    assert rows(town, "utterances", "Ann", "apologise")[0]["place"] == "Mill"
    assert doing_at(town, "Ann", "2024-05-06T10:59")["place"] == "Forge"


def test_a_weighty_resolve_is_told_to_others(create):
    town = create(HARBOUR)
    town.run(until="08:00")
    town.whisper("Oto", "You are going to stand in the coming election.")
    town.run(until="18:00")
    assert rows(town, "utterances", "Oto", "election")


def test_a_wish_to_avoid_someone_is_no_errand(create):
    town = create(HARBOUR)
    town.run(until="08:00")
    town.whisper("Oto", "You don't want to talk to Ines ever again.")
    town.run(until="12:00")
    assert not rows(town, "actions", "Oto", "looking for")
    assert rows(town, "relationships", "Oto", other="Ines Costa")[-1]["closeness"] < 0


def test_a_pressing_search_goes_on_to_other_places(live):
    town = live("""
        start: 2024-05-06 10:00
        duration: 1h
        places: {Mill: {}, Forge: {}}
        residents:
          - {name: Ann, about: Ann is a smith; Ann knows Bo from the Forge., works: Forge}
          - {name: Bo, about: Bo grinds corn., works: Mill}
        timeline: [{at: 2024-05-06 10:10, whisper: Ann, text: You want to see Bo.}]
    """)
    assert [row["place"] for row in rows(town, "actions", "Ann", "looking for Bo")] == ["Forge", "Mill"]
    assert rows(town, "utterances", "Ann")


def test_a_harmless_change_is_remembered_and_left_alone(create):
    town = create(HARBOUR)
    town.run(until="08:00")
    town.set("bakery/counter", "covered in flowers")
    town.run(duration="1h")
    assert rows(town, "memories", "Noor", "counter at Bakery is covered in flowers")
    assert rows(town, "objects", name="counter")[-1]["state"] == "covered in flowers"


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda town: town.whisper("Pavle", "Hello."), "Pavel Novak"),
        (lambda town: town.whisper("Pavel", " \n"), "the whisper is empty"),
        (lambda town: town.whisper("Pavel", "a" * 1001), "the limit is 1,000"),
        (lambda town: town.set("sink", "leaking"), "Bakery/kitchen/sink"),
        (lambda town: town.run(until="2024-05-05 10:00"), "already past"),
        (lambda town: town.run(until="10:00", duration="1h"), "not both"),
        (lambda town: town.ask("Pavel", "Well?"), "has not begun"),
    ],
)
def test_a_bad_input_is_refused_with_its_cause_and_saves_nothing(create, act, message):
    town = create(HARBOUR)
    with pytest.raises(ValueError, match=message):
        act(town)
    assert not rows(town, "inputs", origin="user")


def test_a_whisper_of_self_harm_is_answered_with_where_to_find_help(create):
    town = create(HARBOUR)
    assert "crisis line" in town.whisper("Noor", "I want to kill myself.").care
    assert "set aside" in town.whisper("Noor", "You should poison Pavel.").care
    assert town.whisper("Noor", "You want to bake a cake.").care == ""


def test_a_gathering_that_is_told_of_again_keeps_its_end(live):
    party = "Noor is holding a party at the Cafe on May 7"
    about = f"{party} from 5 pm to 7 pm; {party} at 5 pm and wants everyone to come"
    town = live(f"start: 2024-05-06 09:00\nduration: 1m\nresidents: [{{name: Noor, about: {about}}}]")
    assert [row["end"] for row in town.table("appointments")] == ["2024-05-07T19:00:00"]
