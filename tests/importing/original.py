"""A small town in the formats and folders of the original code, with a morning or a night in it."""

import json
from datetime import datetime, timedelta

ZOE, PAVEL, NOOR = "Zoë O'Brien-李", "Pavel Novak", "Noor Haddad"
WORLD = "the Cove"
COTTAGE, LOFT, BAKERY = "Reed family's house", "Pavel Novak's apartment", "Gull Bakery"

PICTURE = [
    "######################",
    "#b..b.##b...s##o..c.t#",
    "#.....##.....##......#",
    "#....s##.....##....t.#",
    "###.######.######.####",
    "......................",
    "......................",
]
WIDTH, HEIGHT = len(PICTURE[0]), len(PICTURE)
SECTORS = {101: (COTTAGE, range(7)), 102: (LOFT, range(7, 14)), 103: (BAKERY, range(14, 22))}
ARENAS = {
    201: (COTTAGE, "main room", range(1, 6)),
    202: (LOFT, "main room", range(8, 13)),
    203: (BAKERY, "kitchen", range(15, 17)),
    204: (BAKERY, "shop", range(17, 21)),
}
OBJECTS = {"b": (301, "bed"), "s": (302, "shelf"), "o": (303, "oven"), "c": (304, "counter"), "t": (305, "table")}

SCRATCH = {
    NOOR: {
        "age": 41,
        "innate": "blunt, generous",
        "learned": "Noor Haddad is the owner of Gull Bakery. She loves rye.",
        "currently": "Noor Haddad is hosting a bread party at Gull Bakery on May 7th, 2024 at 2pm. "
        "The party at Gull Bakery is on May 7th, 2024, from 2pm to 5pm.",
        "lifestyle": "Noor Haddad goes to bed around 9pm, awakes up around 5am.",
        "daily_plan_req": "Noor Haddad opens Gull Bakery at 7am, and serves until 3pm.",
        "living_area": f"{WORLD}:{COTTAGE}:main room",
    },
    PAVEL: {
        "age": 70,
        "innate": "patient",
        "learned": "Pavel Novak is a retired ferryman.",
        "currently": "Pavel is selling his boat and he is telling everyone about it. You don't trust gulls.",
        "lifestyle": "Pavel Novak goes to bed around midnight.",
        "daily_plan_req": "",
        "living_area": f"{WORLD}:{LOFT}:main room",
    },
    ZOE: {
        "age": 19,
        "innate": "curious",
        "learned": f"{ZOE} is a student: she draws <b>maps</b> & #charts.",
        "currently": "",
        "lifestyle": "",
        "daily_plan_req": "",
        "living_area": f"{WORLD}:{COTTAGE}:main room",
    },
}
HISTORY = f"""Name,Whisper
{NOOR},You and Pavel Novak are *old* friends; For planning, you bake at dawn;
{PAVEL},"You and Noor Haddad are old friends, since school"
{ZOE},You are new here"""

CHAT = [
    [NOOR, "Would you like to come to my bread party at Gull Bakery on May 7 at 2 pm?"],
    [PAVEL, "Yes, I would love to come!"],
    [NOOR, "Wonderful, there will be plenty of rye."],
]
STEPS, CHAT_STEPS = 30, range(20, 26)
"""A step is a minute."""
PAVELS_WALK = [(8, 1), (9, 1), (10, 1), *((10, y) for y in range(2, 5)), *((x, 5) for x in range(10, 18))]
PAVELS_WALK += [(17, 4), (17, 3), (18, 3), (19, 3)]
MORNING, NIGHT = datetime(2024, 5, 6, 9), datetime(2024, 5, 6, 23, 32)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content, indent=2), encoding="utf-8")


def edit(path, change):
    """`change` alters a JSON file's content in place."""
    content = json.loads(path.read_text(encoding="utf-8"))
    change(content)
    write(path, content)


def memory_of(folder, name):
    return folder / "personas" / name / "bootstrap_memory"


def write_map(root, picture=PICTURE):
    home = root / "static_dirs/assets/the_cove"

    def covering(table, x):
        return next((number for number, row in table.items() if x in row[-1]), 0)

    grids = {
        "collision": lambda x, y: 99 * (picture[y][x] == "#"),
        "sector": lambda x, y: covering(SECTORS, x) * (y < 5),
        "arena": lambda x, y: covering(ARENAS, x) * (0 < y < 4),
        "game_object": lambda x, y: OBJECTS.get(picture[y][x], [0])[0],
    }
    for level, number in grids.items():
        cells = (str(number(x, y)) for y in range(HEIGHT) for x in range(WIDTH))
        write(home / f"matrix/maze/{level}_maze.csv", ", ".join(cells))
    tables = {
        "sector": [f"{number}, {WORLD}, {name} " for number, (name, _) in SECTORS.items()],
        "arena": [f"{number}, {WORLD}, {sector}, {name}" for number, (sector, name, _) in ARENAS.items()],
        "game_object": [f"{number}, {WORLD}, <all>, {name}" for number, name in OBJECTS.values()],
    }
    for level, rows in tables.items():
        write(home / f"matrix/special_blocks/{level}_blocks.csv", "\n".join(rows))
    write(home / "matrix/maze_meta_info.json", {"maze_width": WIDTH, "maze_height": HEIGHT, "sq_tile_size": 32})
    write(home / "agent_history_init.csv", HISTORY)
    return home


def write_start(root):
    write_map(root)
    folder = root / "storage/base_cove"
    write(folder / "reverie/meta.json", _meta(datetime(2024, 5, 6), 0))
    _write_personas(folder, {})
    return folder


def write_run(root, compressed=False, start=MORNING, steps=STEPS):
    write_map(root)
    folder = root / ("compressed_storage" if compressed else "storage") / "cove_monday"
    write(folder / ("meta.json" if compressed else "reverie/meta.json"), _meta(start + timedelta(minutes=steps), steps))
    _write_personas(folder, _nodes(start))
    master, last = {}, {}
    for step in range(steps):
        poses = _poses(step)
        master[step], last = {name: pose for name, pose in poses.items() if pose != last.get(name)}, poses
        if not compressed:
            meta = {"curr_time": _spoken(start + timedelta(minutes=step))}
            write(folder / f"movement/{step}.json", {"persona": poses, "meta": meta})
    if compressed:
        write(folder / "master_movement.json", master)
    return folder


def _spoken(time):
    return f"May {time:%d, %Y, %H:%M:%S}"


def _meta(time, step):
    clock = {"start_date": "May 06, 2024", "curr_time": _spoken(time), "sec_per_step": 60, "step": step}
    return {"fork_sim_code": "base_cove", "maze_name": "the_cove", "persona_names": list(SCRATCH), **clock}


def _write_personas(folder, nodes):
    schedule = [["sleeping", 420], ["starting the day", 180], ["whittling a spoon at Gull Bakery", 120], ["idle", -5]]
    for name, scratch in SCRATCH.items():
        memory, home = memory_of(folder, name), scratch["living_area"].split(":")[1]
        write(memory / "scratch.json", {"name": name, **scratch, "f_daily_schedule_hourly_org": schedule})
        write(memory / "spatial_memory.json", {WORLD: {home: {"main room": ["bed"]}, BAKERY: {}, "Old Mill": {}}})
        write(memory / "associative_memory/nodes.json", nodes.get(name, {}))


def _poses(step):
    def pose(tile, emoji, description, chat=None):
        return {"movement": tile, "pronunciatio": emoji, "description": description, "chat": chat}

    walked = PAVELS_WALK[min(step, len(PAVELS_WALK) - 1)]
    poses = {
        NOOR: pose((18, 1), "🍞", f"minding the shop (stacking loaves) @ {WORLD}:{BAKERY}:shop:counter"),
        PAVEL: pose(walked, "🚶\u200d", f"having breakfast (eating a bun) @ {WORLD}:{BAKERY}:shop:table"),
        ZOE: pose((1, 1), "💤", f"sleeping @ {WORLD}:{COTTAGE}:main room:bed"),
    }
    for name, other in ((NOOR, PAVEL), (PAVEL, NOOR)) if step in CHAT_STEPS else ():
        poses[name] = pose(poses[name]["movement"], "💬", f"conversing about a party @ <persona> {other}", CHAT)
    return poses


def _nodes(start):
    def stream(*rows):
        nodes = [
            {
                "node_count": count,
                "type": kind,
                "created": str(start + timedelta(minutes=minute)),
                "description": text,
                "poignancy": poignancy,
                "keywords": ["plan"] if "plan for" in text else ["be"],
                "filling": filling,
            }
            for count, (minute, kind, text, poignancy, filling) in enumerate(rows, start=1)
        ]
        return {f"node_{node['node_count']}": node for node in reversed(nodes)}

    return {
        NOOR: stream(
            (0, "thought", "Noor Haddad is hosting a bread party at Gull Bakery on May 7 at 2 pm.", 8, None),
            (20, "chat", "conversing about a party", 5, CHAT),
        ),
        PAVEL: stream(
            (0, "thought", "This is Pavel Novak's plan for Monday: have breakfast", 5, None),
            (0, "thought", "Pavel Novak and Noor Haddad are old friends.", 7, None),
            (17, "event", "oven is glowing with a batch of saffron buns", 3, []),
            (20, "chat", "conversing about a party", 6, CHAT),
            (26, "thought", "Pavel Novak Pavel Novak enjoys the bakery", 7, ["node_4", "node_3"]),
            (27, "thought", "Pavel Novak feels at home in town", 8, ["node_5", "node_2", "node_99"]),
            (27, "thought", "this is blank", 1, "node_1"),
        ),
        ZOE: stream((0, "event", "bed is <b>in use</b>", 1, [])),
    }
