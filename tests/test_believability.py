"""The mechanisms behind the benchmark's rows, in whole runs."""

import json

from tests.towns import doing_at, rows

FRIENDS = """
    start: 2024-05-06 09:00
    duration: {duration}
    settings: {{sociability: 1000, planning: none}}
    places: {{Cafe: {{hours: 7:00-17:00}}, Shop: {{hours: 8:00-12:00}}, Green: {{kind: outdoors}}}}
    residents:
      - {{name: Ann Lee, about: Ann mends nets; Ann is a close friend of Bo Vik; Ann knows Cy Roe., knows: ["{knows}"],
         routine: [{{at: Cafe, hours: 9:00-10:00, days: Mon}}]}}
      - {{name: Bo Vik, about: Bo builds boats; Bo is a friend of Cy Roe; {clause}., knows: [{plans}],
         routine: [{{at: Cafe, hours: 9:00-10:00, days: Mon}}, {{at: Green, hours: 10:00-11:00, days: Tue}}]}}
      - {{name: Cy Roe, about: Cy paints., routine: [{{at: Green, hours: 10:00-11:00, days: Tue}}]}}
    timeline: [{timeline}]
"""


def friends(knows="My roof leaks.", clause="Bo keeps bees", plans="", timeline="", duration="1h"):
    return FRIENDS.format(knows=knows, clause=clause, plans=plans, timeline=timeline, duration=duration)


def test_news_that_is_passed_on_a_day_later_names_its_day_afresh(live, detail):
    town = live(friends("An inspector is coming to the Shop tomorrow at 3 pm.", duration="27h"), detail)
    assert rows(town, "utterances", "Bo", "Shop today at 3 pm", to="Cy Roe")
    assert not rows(town, "appointments")


def test_an_invented_fact_is_asked_for_again_and_never_spoken(live, stand_in, detail):
    def gossip(body):
        prompt, line = body["messages"][-1]["content"], "My roof leaks. Cy has eloped with a juggler."
        if "roof leaks" in prompt and "tells Bo" in prompt:
            return json.dumps({"say": line})
        return None

    stand_in.interfere = gossip
    town = live(friends(), detail)
    first, second, third = [call for call in rows(town, "calls", "Ann") if "juggler" in call["answer"]][:3]
    assert [call["verdict"] for call in (first, second, third)] == ["reasked", "reasked", "flawed"]
    assert "makes up a fact about Cy" in first["fault"]
    assert rows(town, "utterances", "Ann")[0]["text"] == "My roof leaks."
    assert not rows(town, "memories", containing="juggler")


def test_a_suggestion_against_a_taste_is_turned_down_and_the_asker_lets_go(live):
    voice = "{at: 2024-05-06 09:00, whisper: Ann, text: Ask Bo to go dancing with you.}"
    town = live(friends(clause="Bo hates dancing", timeline=voice))
    (decision,) = rows(town, "decisions", "Bo", subject="suggestion by Ann Lee")
    assert (decision["choice"], decision["decided_by"]) == ("turned down", "model")
    assert "Bo hates dancing" in decision["grounds"]
    assert [row["act"] for row in rows(town, "utterances")].count("propose") == 1


def test_a_guest_is_told_when_a_party_ends_and_stays_until_then(live, detail):
    town = live(friends("I am throwing a party at the Cafe today from 1 pm to 4 pm.", duration="8h"), detail)
    assert rows(town, "utterances", "Ann", "from 1 pm to 4 pm")
    assert doing_at(town, "Bo", "2024-05-06T15:45")["place"] == "Cafe"


def test_an_engagement_of_ones_own_clashes_and_the_host_asks_no_help(live, detail):
    party = "I am throwing a party at the Cafe tomorrow at 3 pm."
    town = live(friends(party, plans='"I sit my pilot exam tomorrow at 3 pm."'), detail)
    assert "pilot exam" in rows(town, "appointments", "Bo", status="declined")[0]["reason"]
    assert not rows(town, "utterances", containing="help")


def test_an_invitation_is_kept_or_its_excuse_is_recorded(live):
    kept = live(friends("I am throwing a party at the Cafe today at 3 pm.", duration="7h"))
    assert rows(kept, "appointments", "Bo")[-1]["outcome"] == "kept"

    shut_out = live(friends("I am throwing a party at the Shop today at 3 pm.", duration="8h"))
    last = rows(shut_out, "appointments", "Bo")[-1]
    assert (last["status"], last["outcome"]) == ("accepted", "missed")
    assert "Shop is closed" in last["excuse"]


def test_a_danger_in_another_room_is_noticed_and_a_fault_is_not(live):
    scenario = """
        start: 2024-05-06 09:00
        duration: 30m
        places: {Hall: {rooms: {floor: [bench], kitchen: [urn, sink]}}}
        residents: [{name: Ann Lee, about: Ann mends nets., routine: [{at: Hall, hours: 9:00-10:00, doing: waiting}]}]
        settings: {planning: none}
        timeline: [{at: 09:05, set: Hall/sink, state: dripping}, {at: 09:20, set: urn, state: spraying scalding water}]
    """
    town = live(scenario)
    assert doing_at(town, "Ann", "2024-05-06T09:20:00")["object"] == "Hall/kitchen/urn"
    assert all(row["time"] >= "2024-05-06T09:20" for row in rows(town, "memories", containing="dripping"))


def test_a_wish_for_a_closed_shop_waits_until_it_opens(live):
    voice = "{at: 2024-05-06 19:00, whisper: Cy, text: You want to buy candles at the Shop.}"
    town = live(friends(timeline=voice, duration="24h"))
    assert rows(town, "decisions", "Cy", choice="put off until tomorrow at 8 am", grounds="Shop is closed")
    assert doing_at(town, "Cy", "2024-05-06T19:30")["place"] != "Shop"
    assert doing_at(town, "Cy", "2024-05-07T08:30")["place"] == "Shop"


def test_a_claim_about_a_stranger_never_reaches_the_interviewer(live, stand_in):
    town = live(friends(duration="1m"))
    line = json.dumps({"say": "I don't know him well. He is the vicar."})
    stand_in.interfere = lambda body: line if "[say]" in body["messages"][-1]["content"] else None
    assert town.ask("Ann", "Do you know Edgar Moss?").text == "I don't know him well."
