"""Makes `files.tar.xz` and `manual.txt`: what users stored with commit dee708f, and what its manual showed them.

It is a record of how they were made, and runs only against that commit, with its dependencies installed:

    git worktree add ../released dee708f
    PYTHONPATH=../released/src:../released python tests/released/make.py ../stored

It fills that folder with a folder for each case that is missing there, and packs it. A case holds a user's files and
`expected.json`, which is what that commit read from a copy of them. Never make one again so that a test passes: users
can't. They share one archive because they share most of their vectors.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import Counter
from contextlib import chdir, closing, contextmanager, suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import httpx2
import typer

import townsfolk
from tests.importing import original
from tests.scenario.generating import lines
from tests.standin import StandIn
from tests.standin.game import GameStandIn
from tests.towns import HARBOUR, PAIR
from townsfolk import Action, Mind, Models, ModelStopped, Place, Town, cli
from townsfolk.models import ModelChoice
from townsfolk.models.prices import FREE

HERE = Path(__file__).resolve().parent
CHECKOUT = Path(townsfolk.__file__).resolve().parents[2]

TABLES = (
    "memories", "actions", "utterances", "calls", "decisions", "plans", "relationships", "appointments", "needs",
    "inputs", "objects", "residents", "interviews", "audit", "posts", "tasks",
)  # fmt: skip
INFO = (
    "scenario", "detail", "seed", "residents", "start", "now", "end", "calls", "reasks", "fallbacks", "tokens_in",
    "tokens_cached", "tokens_out", "conversations", "utterances", "memories", "interviews", "imported", "digest",
)  # fmt: skip
NEWS = "track: {lighthouse: The old lighthouse is going to be torn down}\n"
TOWN = (
    HARBOUR.replace("20h", "2d").replace("Oto Maki\n", "Oto Maki\n    age: 44\n    attributes: {group: élus}\n") + NEWS
)
SURVEY = {
    "questions": [
        "Is there any news?",
        {"id": "vote", "ask": "Who will you vote for as mayor?", "choices": ["Sam Reed", "Tess Bell"]},
        {"id": "mood", "ask": "How happy are you?", "scale": "1-5"},
    ]
}
EXPERIMENT = """
scenario: town.yaml
seeds: 1-2
conditions:
  control: {}
  told:
    fork: 09:02
    timeline: [{at: 09:02, whisper: Pavel, text: Sam Reed stole money from the harbour fund.}]
surveys:
  - {at: [start, end], questions: [{id: vote, ask: "Who will you vote for as mayor?", choices: [Sam Reed, Tess Bell]}]}
"""
NOON = datetime(1250, 5, 6, 12)


def command(*words):
    return subprocess.run([sys.executable, "-m", "townsfolk", *words], stdout=subprocess.PIPE).stdout


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


@contextmanager
def in_a_copy():
    """Opening a file can change it, and it is to be kept as it was left."""
    with tempfile.TemporaryDirectory() as folder, chdir(shutil.copytree(".", Path(folder, "copy"))):
        yield


def read_run(path):
    with in_a_copy():
        town = Town.open(path)
        info, tables = town.info(), {name: town.table(name) for name in TABLES}
        tables["clues"] = [{"resident": row["resident"], "clue": row["clue"]} for row in town.table("clues")]
        return {"info": {key: info[key] for key in INFO}, "tables": tables}


def create(scenario, path, **options):
    Path("town.yaml").write_text(scenario, encoding="utf-8")
    return Town.create("town.yaml", path, seed=1, **options)


def stopped(detail):
    with StandIn() as model:
        town = create(TOWN, "town.run", detail=detail, **model.options)
        town.run(duration="10m")
        town.whisper("Ines", "You want to see Noor.")
        town.set("Bakery/counter", "covered in flour")
        town.run(until="12:01")
        town.ask("Pavel", "What news have you heard?", role="a reporter")
        survey = town.survey(SURVEY, at="11:00", residents=["Pavel", "Oto"])

        now = town.info()["now"]
        ahead = town.fork(datetime.fromisoformat(now), "ahead.run")
        ahead.run(duration="3h")
        later = [row for row in ahead.table("utterances") if row["time"] > now]
        talk = next(talk for talk, count in Counter(row["conversation"] for row in later).items() if count >= 4)
        second = [row for row in later if row["conversation"] == talk][1]
        town.run(until=datetime.fromisoformat(second["time"]) + timedelta(seconds=1))
        town.whisper("Oto", "The ferry is late today.")
    for path in Path().glob("ahead.run*"):
        path.unlink()
    assert sum(row["conversation"] == talk for row in town.table("utterances")) == 2
    assert query("town.run", "SELECT 1 FROM thoughts, meta WHERE key = 'clock' AND due > CAST(value AS INTEGER)")
    assert query("town.run", "SELECT 1 FROM state WHERE typeof(value) = 'blob'")
    assert detail == "lean" or query("town.run", "SELECT 1 FROM calls WHERE substr(prompt, 1, 1) != x'78'")
    return read_run("town.run") | {"conversation": talk, "survey": {"asked": SURVEY, "rows": survey}}


def lean():
    return stopped("lean")


def full():
    return stopped("full")


def fork():
    with StandIn() as model:
        parent = create(TOWN, "parent.run", detail="lean", **model.options)
        parent.run(until="11:00")
        parent.fork("09:05", "town.run")
    Path("parent.run").unlink()
    assert query("town.run", "SELECT 1 FROM inherited")
    return read_run("town.run")


def killed():
    def kill(body):
        if len(model.requests) >= 30:
            process.kill()

    Path("town.yaml").write_text(TOWN.replace("settings: {", "settings: {needs: true, "), encoding="utf-8")
    with StandIn(interfere=kill) as model:
        words = ["run", "town.yaml", "--out", "town.run", "--detail", "lean", "--no-viewer", *model.flags]
        process = subprocess.Popen([sys.executable, "-m", "townsfolk", *words], stdout=subprocess.DEVNULL)
        assert process.wait() == -9
    expected = read_run("town.run")
    assert expected["tables"]["needs"] and Path("town.run-shm").exists()
    with in_a_copy():
        Path("town.run-wal").unlink()
        assert len(query("town.run", "SELECT 1 FROM calls")) < len(expected["tables"]["calls"])
    return expected


def imported():
    Town.import_original(original.write_run(Path("original")), "town.run")
    shutil.rmtree("original")
    return read_run("town.run")


def built_in(scenario, duration, table):
    with StandIn() as model:
        town = Town.create(scenario, "town.run", seed=1, detail="lean", **model.options)
        town.run(duration=duration)
    assert town.table(table)
    return read_run("town.run")


def board():
    return built_in("forum", "90m", "posts")


def puzzle():
    return built_in("study-group", "3m", "utterances")


def robot():
    return built_in("robot", "40m", "tasks")


@contextmanager
def in_place_of_local():
    """The stand-in answers, and what is stored names the embedded model."""
    connect = ModelChoice.connect
    with StandIn() as model:
        stand_in = ModelChoice(**model.options, given_price=FREE)
        with patch.object(ModelChoice, "connect", lambda choice, progress: connect(stand_in, progress)):
            yield model


def local_run():
    with in_place_of_local():
        town = create(PAIR + NEWS, "town.run", model="local")
        town.run(duration="10m")
        town.survey(SURVEY)
        create(PAIR, "mixed.run", model="local:small", model_for={"speak": "local"}).run(duration="10m")
    return read_run("town.run") | {"mixed": read_run("mixed.run")}


def half_an_experiment(model, /, **options):
    Path("town.yaml").write_text(PAIR.replace("40m", "6m") + NEWS, encoding="utf-8")
    Path("rumour.yaml").write_text(EXPERIMENT, encoding="utf-8")
    with in_a_copy():
        Town.experiment("rumour.yaml", "out", seeds=[1], **options)
    calls = len(model.requests) + 7
    with suppress(ModelStopped):
        Town.experiment("rumour.yaml", "out", max_calls=calls, **options)
    assert Path("out/runs.csv").read_text(encoding="utf-8").count(",finished,") == 2
    with in_a_copy():
        spent = json.loads(command("experiment", "out", "--json"))["spent"]
    return {"runs": {path.name: read_run(path) for path in sorted(Path("out").glob("*.run"))}, "spent": spent}


def experiment():
    with StandIn() as model:
        return half_an_experiment(model, detail="lean", prices={"openai:stand-in": (1, 2)}, **model.options)


def local_experiment():
    with in_place_of_local() as model:
        return half_an_experiment(model, model="local")


def read_mind(path):
    with in_a_copy(), Mind.load(path) as mind:
        audit, memories = mind.audit().result(), mind.recall("anything", at=NOON + timedelta(hours=1), k=100)
    found = [{"text": one.text, "time": one.time.isoformat(), "importance": one.importance} for one in memories]
    return {"audit": [row if isinstance(row, dict) else asdict(row) for row in audit], "memories": found}


def mind():
    """A mind's file names no model, so `local` needs no case of its own."""
    sell = Action("sell", "sell them a {item}", {"item": ["sword", "shield"]}, when=["I'd like to buy a sword."])
    places = [Place("Forge", ["forging swords"], {"anvil": ["forging"]}, work=(8, 16)), Place("Hut", home=True)]
    about = "Brom is the gruff blacksmith of Emberfall; he sells swords and shields."
    with GameStandIn() as model:
        models = Models(**model.options, detail="lean")
        brom = Mind("Brom", about, models=models, autosave="live.mind")
        brom.allow([Action("forge", "forge a {item}", {"item": ["sword", "shield"]})], places).result()
        brom.plan(NOON).result()
        brom.remember("Zoë lent Brom her rowing boat.", at=NOON)
        brom.perceive("A dragon flies over the mill.", at=NOON).result()
        brom.see_person("Ada", "mending a net", place="Forge", at=NOON).result()
        brom.see_object("anvil", "cracked", place="Forge", at=NOON).result()
        brom.reflect(NOON).result()
        brom.act(NOON).result()
        brom.say("Ada", "One shield, please.", actions=[sell], at=NOON).result()
        brom.say("Ada", "My sister Wren is lost in the Ashen Mine.", at=NOON).result()
        brom.save("saved.mind").result()
        # All that a kill would leave of a mind that lives in its file.
        for path in Path().glob("live.mind*"):
            shutil.copy(path, path.name.replace("live", "killed"))
        brom.close().result()
        models.close().result()
    Path("live.mind").unlink()
    assert Path("killed.mind-wal").stat().st_size
    return {name: read_mind(name) for name in ("saved.mind", "killed.mind")}


@contextmanager
def served(**options):
    with Town.serve("characters", Models(**options)) as (address, token):
        headers, hooks = {"Authorization": f"Bearer {token}"}, {"response": [httpx2.Response.raise_for_status]}
        with httpx2.Client(base_url=f"{address}/api", headers=headers, event_hooks=hooks, timeout=600) as game:
            yield game


def cast(game, name, order):
    game.put(f"/casts/{name}", json=order)
    while (state := game.get(f"/casts/{name}").json()["state"]) == "running":
        time.sleep(0.05)
    return state


def half_a_cast(game, model):
    begun, order = len(model.requests), {"background": "a monastery with a missing bell", "count": 2}
    model.interfere = lambda body: (401, {}, {}) if len(model.requests) > begun + 9 else lines.answer(body)
    assert cast(game, "abbey", order) == "stopped"
    return order


def write_token():
    Path("characters").mkdir()
    Path("characters/token").write_text("a-token-for-tests-only")
    Path("characters/token").chmod(0o600)


def local_service():
    write_token()
    with in_place_of_local() as model, served(model="local") as game:
        return {"order": half_a_cast(game, model)}


def service():
    write_token()
    at = {"at": NOON.isoformat()}
    line = {"speaker": "Ada", "text": "My sister Wren is lost in the Ashen Mine.", **at}
    with GameStandIn() as model, served(**model.options) as game:
        game.put("/characters/brom", json={"name": "Brom", "about": "Brom is the gruff blacksmith of Emberfall."})
        game.post("/characters/brom/perceive", json={"text": "A dragon flies over the mill.", **at})
        Path("slot.mind").write_bytes(game.get("/characters/brom/save").content)
        reply = game.post("/characters/brom/say", json=line, headers={"Idempotency-Key": "first"}).json()
        model.script = lines.answer
        assert cast(game, "camp", {"background": "a mining camp with a strike", "count": 3}) == "done"
        order = half_a_cast(game, model)
    with in_a_copy(), GameStandIn() as model, served(**model.options) as game:
        ids = game.get("/characters").json()["ids"]
        paths = ["/characters", "/casts/camp", *(f"/characters/{id}{part}" for id in ids for part in ("", "/audit"))]
        shown = {path: game.get(path).json() for path in paths}
        anything = {"query": "anything", "k": 100, **at}
        memories = {id: game.post(f"/characters/{id}/recall", json=anything).json()["memories"] for id in ids}
    return {
        "shown": shown,
        "memories": {id: [one["text"] for one in found] for id, found in memories.items()},
        "keyed": {"line": line, "text": reply["text"]},
        "order": order,
        "slot": read_mind("slot.mind"),
    }


def ranks():
    questions = ["Is there any news?", "What do you think of {companion}?", "What are your plans for today?"]
    Path("questions.txt").write_text("\n".join(questions))
    with StandIn() as model:
        create(PAIR, "town.run", detail="lean", **model.options).run()
        command("survey", "town.run", "questions.txt", "--condition", "all", "--out", "answers.csv", *model.flags)
        with Town.ranking_page(["answers.csv"], run="town.run") as link:
            address, token = link.split("#token=")
            page = httpx2.Client(base_url=f"{address}api", headers={"Authorization": f"Bearer {token}"})
            task = page.post("/next", json={"name": "Wim", "mode": "write"}).json()["task"]
            page.post("/answers", json={"name": "Wim", "item": task["id"], "text": "Ça va, thanks."}).raise_for_status()
            done = {}
            for name, left in (("Ana", 0), ("Ben", 2)):
                turn = page.post("/next", json={"name": name, "mode": "rank"}).json()
                while turn["done"] + left < turn["total"]:
                    order = [card["id"] for card in sorted(turn["task"]["answers"], key=lambda card: card["text"])]
                    turn = page.post("/ranks", json={"name": name, "item": turn["task"]["id"], "order": order}).json()
                done[name] = {"done": turn["done"], "total": turn["total"]}

        def judge(body):
            labels = re.findall(r"^\W*([A-E])[.:)] ", body["messages"][-1]["content"], re.MULTILINE)
            return json.dumps({"ranking": " ".join(labels)})

        model.interfere = judge
        assert len(Town.ranking(["answers.csv"], judge="openai:stand-in", base_url=model.url)) == 2
    with in_a_copy():
        command("rank", "answers.csv", "--export", "ranks.csv")
        return {"export": Path("ranks.csv").read_text(encoding="utf-8-sig"), "raters": done, "token": token}


def manual():
    """The programs and files of each page, by language and number; then the options of each command."""
    parts = []
    for page in (CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))):
        numbers = Counter()
        for language, text in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8")):
            if language in ("python", "yaml", "csv", "markdown") or re.search(r"(?m)^(townsfolk|ask) ", text):
                numbers[language := language or "sh"] += 1
                parts.append(f"=== {page.stem} {language} {numbers[language]}\n{text}")
    for path in sorted(CHECKOUT.glob("examples/*.py")):
        parts.append(f"=== {path.stem} python 1\n{path.read_text(encoding='utf-8')}")
    parts.append("=== commands options 1\n")
    for name, one in typer.main.get_command(cli.app).commands.items():
        options = [word for option in one.params for word in option.opts if word.startswith("--")]
        parts.append(" ".join([name, *options]) + "\n")
    (HERE / "manual.txt").write_text("".join(parts), encoding="utf-8")


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def save(make, folder):
    with tempfile.TemporaryDirectory() as draft, chdir(draft):
        Path("expected.json").write_text(json.dumps(make(), default=datetime.isoformat), encoding="utf-8")
        shutil.copytree(".", folder)


if __name__ == "__main__":
    assert HERE.parents[1] != CHECKOUT, __doc__
    stored = Path(sys.argv[1]).resolve()
    manual()
    runs = (lean, full, fork, killed, imported, board, puzzle, robot, local_run)
    with tarfile.open(HERE / "files.tar.xz", "w:xz", preset=9) as archive:
        for make in (*runs, experiment, local_experiment, mind, service, local_service, ranks):
            if not (folder := stored / make.__name__).exists():
                save(make, folder)
            archive.add(folder, folder.name, filter=anonymous)
