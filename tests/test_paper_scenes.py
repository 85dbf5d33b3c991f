"""The scenes that the paper reports, from their starting facts alone. The stand-in knows none of their outcomes."""

from itertools import pairwise

from tests.towns import doing_at, hour, or_long, rows


def test_1_john_gets_up_hears_of_eddys_composition_and_tells_mei(live):
    town = live("""
        start: 2023-02-13 06:00
        duration: 5h
        settings: {sociability: 1000}
        places:
          Lin House: {kind: home, rooms: {kitchen: [table, stove], bathroom: [shower], bedroom: [bed, bed, closet]}}
          College: {}
        residents:
          - {name: John Lin, home: Lin House, sleeps: 23:00-7:00, routine: [{at: Lin House, hours: 8:00-11:00}],
             about: John is a pharmacist; John loves his son Eddy Lin; John is married to his wife Mei Lin.}
          - {name: Eddy Lin, home: Lin House, sleeps: 23:00-7:30, works: {at: College, hours: 9:00-16:00},
             routine: [{at: Lin House, hours: 8:00-9:00}],
             about: Eddy studies music; Eddy is working on a new music composition; Eddy loves his father John Lin.}
          - {name: Mei Lin, home: Lin House, sleeps: 1:00-9:30,
             about: Mei is a professor; Mei is married to her husband John Lin.}
    """)
    night, *morning = rows(town, "actions", "John")
    assert (night["text"], hour(night, "end")) == ("sleeping", "07:00")
    used = [row["object"].rpartition("/")[2] for row in morning if row["object"] and hour(row) < "08:00"]
    assert {"shower", "table"} <= set(used)

    heard = rows(town, "utterances", "Eddy", "composition", to="John Lin")[0]
    told = rows(town, "utterances", "John", "composition", to="Mei Lin")[0]
    assert "Mei Lin" not in heard["heard_by"]
    assert heard["time"] < told["time"]
    assert "Eddy is working on" in told["text"]


def test_2_sam_tells_tom_of_his_candidacy_and_tom_tells_john(live, detail):
    scenario = """
        start: 2023-02-13 09:00
        duration: 4h
        settings: {sociability: 1000}
        places: {Market: {hours: 8:00-18:00}, Park: {kind: outdoors}}
        residents:
          - {name: Sam Moore, about: Sam is a retired officer; Sam knows Tom Moreno., knows: [I am running for mayor.],
             routine: [{at: Market, hours: 9:00-10:00}, {at: home, hours: 10:00-13:30}]}
          - {name: Tom Moreno, works: {at: Market, hours: 8:00-18:00},
             about: Tom is a grocer; Tom knows Sam Moore; Tom is a friend of John Lin.}
          - {name: John Lin, routine: [{at: home, hours: 8:00-11:00}, {at: Market, hours: 11:00-13:00}],
             about: John is a pharmacist; John is a friend of Tom Moreno.}
    """
    town = live(scenario, detail)
    first, *later = rows(town, "utterances", containing="running for mayor")
    assert (first["resident"], first["heard_by"]) == ("Sam Moore", ["Tom Moreno"])
    passed = next(row for row in later if "John Lin" in row["heard_by"])
    assert passed["resident"] == "Tom Moreno"
    assert "Sam is running for mayor" in passed["text"]
    known = rows(town, "memories", "John", "mayor")[0]
    assert (known["source"], known["source_id"]) == ("utterance", f"{passed['conversation']}/{passed['turn']}")


def test_3_sam_meets_a_stranger_and_later_asks_after_her_project(live):
    town = live("""
        start: 2023-02-13 09:00
        duration: 9h
        settings: {sociability: 1000}
        places: {Park: {kind: outdoors, rooms: {lawn: [bench]}}}
        residents:
          - {name: Sam Moore, traits: sociable, about: Sam is a retired officer.,
             routine: [{at: Park, hours: 9:00-11:50}, {at: home, hours: 11:50-15:00}, {at: Park, hours: 15:00-18:00}]}
          - {name: Latoya Williams, traits: sociable,
             about: Latoya is a photographer; Latoya is working on a photography project about old doors.,
             routine: [{at: Park, hours: 9:00-11:50}, {at: home, hours: 11:50-15:00}, {at: Park, hours: 15:00-18:00}]}
    """)
    assert hour(rows(town, "memories", "Sam", "met Latoya Williams for the first time")[0]) < "12:00"
    mentioned = rows(town, "utterances", "Latoya", "photography project")[0]
    asked = rows(town, "utterances", "Sam", "photography project")[0]
    assert asked["conversation"] > mentioned["conversation"]
    assert "?" in asked["text"]
    closeness = [row["closeness"] for row in rows(town, "relationships", "Sam") if row["talks"]]
    assert 0 < closeness[0] < closeness[-1]


PARTY = """
    start: 2023-02-13 08:00
    duration: 35h
    places: {Cafe: {hours: 7:00-20:00}, Library: {}, Mill: {}}
    residents:
      - {name: Isabella Rodriguez, works: {at: Cafe, hours: 7:00-16:00},
         about: Isabella runs the Cafe; Isabella is a close friend of Maria Lopez.,
         knows: ["I am throwing a party at the Cafe on February 14 from 5 pm to 7 pm."]}
      - {name: Maria Lopez, traits: cheerful and sociable,
         routine: [{at: Cafe, hours: 8:00-9:00}, {at: Library, hours: 10:00-12:00}],
         about: Maria studies; Maria is a close friend of Isabella Rodriguez; Maria has a crush on Klaus Mueller.}
      - {name: Klaus Mueller, traits: cheerful and sociable, routine: [{at: Library, hours: 8:00-13:00}],
         about: Klaus studies; Klaus is a close friend of Maria Lopez.}
      - {name: Tom Moreno, works: {at: Mill, hours: 12:00-21:00}, routine: [{at: Cafe, hours: 9:30-11:00}],
         about: Tom is a miller; Tom is a close friend of Isabella Rodriguez.}
"""


@or_long("detail", "lean", "full")
def test_4_isabella_invites_and_prepares_maria_helps_and_asks_klaus_and_they_come(live, detail):
    town = live(PARTY, detail, seed=1)
    assert rows(town, "utterances", "Isabella", "help me set up", to="Maria Lopez")
    assert rows(town, "utterances", "Maria", "Isabella's party", to="Klaus Mueller")
    for name in ("Isabella", "Maria"):
        preparing = doing_at(town, name, "2023-02-14T16:30")
        assert preparing["place"] == "Cafe"
        assert rows(town, "plans", name, "up", level="revision", start="2023-02-14T16:00:00")
    for name in ("Isabella", "Maria", "Klaus"):
        assert doing_at(town, name, "2023-02-14T17:15")["place"] == "Cafe"
    assert rows(town, "appointments", "Klaus", status="accepted")[0]["inviter"] == "Maria Lopez"

    assert "working" in rows(town, "appointments", "Tom", status="declined")[0]["reason"]
    assert doing_at(town, "Tom", "2023-02-14T17:15")["place"] == "Mill"


FLAT = """
    start: 2023-02-13 {start}
    duration: 2h
    places:
      Flat: {{kind: home, rooms: {{kitchen: [stove, table], bathroom: [shower], bedroom: [bed, closet]}}}}
    residents: [{{name: Isabella Rodriguez, home: Flat, about: Isabella runs a cafe.}}]
    timeline: [{{at: 2023-02-13 {at}, set: {item}, state: {state}}}]
"""


def test_5_a_burning_stove_wakes_its_owner_who_turns_it_off(live, detail):
    town = live(FLAT.format(start="02:00", at="02:30", item="stove", state="burning"), detail)
    asleep, dealing, *_, back = rows(town, "actions")
    assert (asleep["text"], back["text"]) == ("sleeping", "sleeping")
    assert (dealing["time"], dealing["object"]) == ("2023-02-13T02:30:00", "Flat/kitchen/stove")
    states = [(row["state"], row["resident"]) for row in rows(town, "objects", name="stove")]
    assert states == [("off", None), ("burning", None), ("off", "Isabella Rodriguez")]


def test_5_a_leaking_shower_is_mended_with_tools_from_another_room_once_it_is_seen(live):
    town = live(FLAT.format(start="06:00", at="06:10", item="shower", state="leaking"))
    assert hour(rows(town, "memories", containing="shower at Flat is leaking")[0]) == "07:00"
    fetching, mending = next(pair for pair in pairwise(rows(town, "actions")) if "tools" in pair[0]["text"])
    assert (fetching["object"], mending["object"]) == ("Flat/bedroom/closet", "Flat/bathroom/shower")
    after = next(row for row in rows(town, "objects", name="shower") if row["time"] >= mending["end"])
    assert after["state"] != "leaking"


def test_6_a_resident_waits_outside_an_occupied_bathroom(live, detail):
    scenario = """
        start: 2023-02-13 06:50
        duration: 70m
        settings: {sociability: 0}
        places: {Dorm: {kind: home, rooms: {lounge: [table], bathroom: [shower], bedroom: [bed, closet]}}}
        residents:
          - {name: Ayesha Khan, home: Dorm, about: Ayesha studies.}
          - {name: Wolfgang Schulz, home: Dorm, about: Wolfgang studies.}
    """
    town = live(scenario, detail)
    (waiting,) = rows(town, "actions", containing="waiting for the bathroom")
    showers = rows(town, "objects", name="shower")[1:]
    users = [row["resident"] for row in showers]
    assert users[2:] == [waiting["resident"]] * 2
    assert waiting["resident"] not in users[:2]
    assert showers[1]["time"] <= waiting["end"] <= showers[2]["time"]


def test_6_one_who_is_addressed_stops_to_talk_and_then_carries_on(live, detail):
    scenario = """
        start: 2023-02-13 09:00
        duration: 1h
        places: {Library: {rooms: {hall: [desk, desk]}}}
        residents:
          - {name: Ayesha Khan, about: Ayesha studies., routine: [{at: Library, hours: 9:00-11:00}]}
          - {name: Klaus Mueller, about: Klaus studies., works: {at: Library, hours: 9:00-11:00, doing: writing}}
        settings: {sociability: 0}
        timeline: [{at: 2023-02-13 09:02, whisper: Ayesha, text: You want to ask Klaus about his paper.}]
    """
    town = live(scenario, detail)
    before, talking, after, *_ = rows(town, "actions", "Klaus")
    assert (before["text"], talking["text"]) == ("writing", "talking with Ayesha")
    assert after["text"] != talking["text"]
    assert "about his paper" in rows(town, "utterances")[0]["text"]
    assert rows(town, "utterances", "Klaus")


def test_7_klaus_draws_a_conclusion_from_many_small_observations_and_builds_on_it(live, detail):
    scenario = """
        start: 2023-02-13 08:00
        duration: 12h
        settings: {reflect_after: 15}
        places: {Library: {}}
        residents:
          - {name: Klaus Mueller, about: Klaus studies., works: {at: Library, hours: 8:00-20:00, doing: doing research}}
    """
    town = live(scenario, detail)
    memories = {row["id"]: row for row in rows(town, "memories")}
    insights = rows(town, "memories", kind="reflection")
    assert all(row["source"] == "inference" and max(row["evidence"]) < row["id"] for row in insights)
    grounds = [[memories[number] for number in row["evidence"]] for row in insights if "research" in row["text"]]
    assert any(sum(row["kind"] == "observation" and row["importance"] <= 3 for row in some) >= 2 for some in grounds)
    if detail == "full":
        assert any(memories[number]["kind"] == "reflection" for row in insights for number in row["evidence"])
