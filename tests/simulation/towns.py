"""Small towns drawn at random, and cramped, so that people meet and rooms fill up."""

from datetime import datetime, timedelta

NAMES = ("Ann Reed", "Bo Lund", "Chidi Okafor", "Dara Quinn", "Émile Roux", "Farah Aziz", "Gus", "Hana Sato")
PLACES = ("Bakery", "Harbour Cafe", "Library", "Anchor Pub", "Mill", "Corner Shop", "Willow Park")
HOMES = ("Lodge", "Rose Cottage")
TRADES = ("mends nets", "is a retired teacher", "is writing a novel", "loves music", "hates crowds", "paints boats")
TIES = ("is a close friend of", "is married to", "dislikes", "has a crush on", "works with")
NEWS = ("The old lighthouse is going to be torn down.", "I am running for mayor.", "I want to learn to swim.")
STATES = ("on fire", "broken", "leaking", "empty", "covered in flowers", "idle")
SETTINGS = {
    "retrieval": ("paper",),
    "memories_in_prompt": (1, 10),
    "planning": ("blocks", "none"),
    "reuse_steps": (True, False),
    "reflect_after": (30, 60),
    "max_turns": (2, 3, 7),
    "talk_gap": (5, 30),
    "reasks": (0, 1, 3),
    "known_places": (0, 9),
    "sight": (1, 4, 30),
    "earshot": (1, 3, 30),
}
LEADS = {"reaction": (2, 10), "speech": (2, 10), "steps": (1, 5, 120), "reflection": (1, 240), "day_plan": (1, 10, 240)}


def draw_town(chance):
    """A scenario, with its start and its end."""
    hour = chance.choice([chance.randrange(24), chance.randrange(7, 20), chance.randrange(7, 20), 22, 23])
    start = datetime(2024, 5, chance.randint(6, 12), hour, chance.choice([0, 0, 30, chance.randrange(60)]))
    start = start.replace(year=1624) if start.day % 2 else start  # the same calendar, in a time below zero
    names = chance.sample(NAMES, chance.choice([1, 2, 3, 3, 4, 4, 5]))
    minutes = chance.randint(90, 150 + 200 // len(names))
    public = {name: _place(chance, name, hour) for name in chance.sample(PLACES, chance.randint(1, 3))}
    homes = {name: _home(chance) for name in HOMES[: chance.randint(1, 2)]}
    residents = [_resident(chance, name, names, public, list(homes), start) for name in names]
    scenario = {
        "start": f"{start:%Y-%m-%d %H:%M}",
        "duration": f"{minutes}m",
        "detail": chance.choice(["lean", "full"]),
        "settings": {
            **_some(chance, SETTINGS),
            "sociability": chance.choice([100, 300, 1000]),
            "leads": _some(chance, LEADS),
        },
        "places": public | homes,
        "residents": residents,
    }
    scenario["timeline"] = [
        {"at": f"{at:%Y-%m-%d %H:%M}", **_happening(chance, names, scenario["places"], at)}
        for at in sorted(start + timedelta(minutes=chance.randrange(minutes)) for _ in range(chance.randint(0, 3)))
    ]
    return scenario, start, start + timedelta(minutes=minutes)


def with_extras(chance, scenario):
    """In half of the towns: needs, a memory condition, a robot, a notice board or a puzzle."""
    if chance.random() < 0.5:
        return scenario
    scenario["settings"] |= _some(chance, {"memory": ("no-reflection-or-plans", "no-memory")})
    scenario["settings"]["needs"] = chance.random() < 0.6
    if chance.random() < 0.6:
        scenario["boards"] = {"wall": {"at": chance.choice(["online", f"{HOMES[0]}/hall/table"]), "every": "30m"}}
    if chance.random() < 0.3:
        scenario["puzzle"] = {"parts": {"the thief": ["the cook", "the dean", "the porter"]}, "deal": "all"}
    if chance.random() < 0.7:
        robot = {"can": {"bring me tea": "table", "sing": None}, "cannot": ["fly"], "battery": "10m", "dock": "sofa"}
        scenario["residents"].append({"name": "Pip", "about": "Pip is a robot.", "home": HOMES[0], "robot": robot})
    return scenario


def draw_whisper(chance, names, places, now):
    other, place = chance.choice(names).split()[0], chance.choice(list(places))
    return chance.choice(
        [
            f"You want to talk to {other}.",
            f"You want to invite {other} to dinner at {place} at {_soon(chance, now)}.",
            f"You must go to the party at {place} at {_soon(chance, now)}.",
            f"You want to go to {place}.",
            "You want to take a shower.",
            "You want to bake a cake.",
            "The bridge has been washed away.",
        ]
    )


def _some(chance, options):
    return {name: chance.choice(values) for name, values in options.items() if chance.random() < 0.25}


def _hours(first, length):
    """With am and pm, since `11:00-2:00` is refused as unclear."""
    return "-".join(f"{hour % 12 or 12}{'am' if hour % 24 < 12 else 'pm'}" for hour in (first, first + length))


def _soon(chance, now):
    later = now + timedelta(hours=chance.randint(1, 2))
    return f"{later.hour % 12 or 12} {'am' if later.hour < 12 else 'pm'}"


def _place(chance, name, hour):
    place = {}
    if chance.random() < 0.5:
        # It often opens or closes during the run.
        place["hours"] = _hours(hour + chance.randint(-2, 1), chance.randint(3, 5))
    if "Park" not in name and chance.random() < 0.7:
        place["rooms"] = {
            "hall": chance.sample(["counter", "table", "table", "sofa", "piano"], chance.randint(0, 3)),
            "snug": {"objects": ["table", "bookshelf", "armchair"], "capacity": chance.randint(1, 2)},
            "bathroom": ["toilet", "sink"],
        }
    return place


def _home(chance):
    rooms = {"hall": ["table", "sofa"], "bathroom": ["shower", "toilet", "sink"], "attic": ["bed", "bed", "closet"]}
    if chance.random() < 0.5:
        rooms["kitchen"] = {"objects": ["stove", "fridge"], "capacity": chance.randint(1, 2)}
    if chance.random() < 0.2:
        rooms["attic"] = {"objects": rooms["attic"], "capacity": chance.randint(1, 2)}
    return {"kind": "home", "rooms": rooms}


def _resident(chance, name, names, public, homes, start):
    first, others = name.split()[0], [other for other in names if other != name]
    ties = [f"{first} {chance.choice(TIES)} {other}" for other in others if chance.random() < 0.5]
    resident = {"name": name, "about": "; ".join([f"{first} {chance.choice(TRADES)}", *ties]) + ".", "knows": []}
    if chance.random() < 0.85:
        resident["home"] = chance.choice([homes[0], *homes])
    place = chance.choice(list(public))
    match chance.choice(["works", "visits", "wakes", "wakes", "idles"]):
        case "works":
            resident["works"] = {"at": place, "hours": _hours(start.hour + chance.randint(-2, 1), chance.randint(3, 5))}
        case "visits":
            hours = public[place].get("hours") or _hours(start.hour + chance.randint(0, 1), 1)
            resident["routine"] = [{"at": place, "hours": hours}]
        case "wakes":
            # Housemates who get up together want the same bathroom.
            resident["sleeps"] = _hours(start.hour - 7, 8)
    if chance.random() < 0.5:
        resident["knows"].append(chance.choice(NEWS))
    if chance.random() < 0.35:
        where = chance.choice([place, resident.get("home", place)])
        when = f"{chance.choice(['today', 'today', 'tomorrow'])} at {_soon(chance, start)}"
        resident["knows"].append(f"I am holding a party at {where} {when} and want everyone to come.")
    return resident


def _happening(chance, names, places, at):
    if chance.random() < 0.5:
        return {"whisper": chance.choice(names), "text": draw_whisper(chance, names, places, at)}
    item = chance.choice(["hall/table", "hall/sofa", "bathroom/shower", "attic/closet"])
    return {"set": f"{HOMES[0]}/{item}", "state": chance.choice(STATES)}
