import shutil
from datetime import datetime

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser import chromium
from tests.importing import original
from tests.importing.original import BAKERY, CHAT, NOOR, PAVEL, ZOE, edit
from tests.standin.forms import asked_in
from townsfolk import Town
from townsfolk.cli import app
from townsfolk.importing import import_folder
from townsfolk.models import ModelChoice
from townsfolk.web.viewer import Viewer


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    root = tmp_path_factory.mktemp("original")
    return import_folder(original.write_run(root), root / "new/cove.run", detail="lean")


@pytest.fixture
def town(imported, tmp_path, stand_in):
    return Town.open(shutil.copy(imported[0], tmp_path), **stand_in.options)


def rows_of(town, table, resident):
    return [row for row in town.table(table) if row["resident"] == resident]


def test_a_saved_run_and_its_compressed_copy_are_one_run(town, tmp_path):
    folder = original.write_run(tmp_path, compressed=True)
    told = CliRunner().invoke(app, ["import", str(folder), "--out", str(tmp_path / "short.run")]).stdout
    assert "3 residents, 3 places, 4 rooms, 7 objects, 10 memories, 1 conversation." in told
    assert Town.open(tmp_path / "short.run").info()["digest"] == town.info()["digest"]
    assert town.info()["imported"] == {"from": "cove_monday", "until": "2024-05-06T09:30:00"}


def test_each_node_is_one_memory_and_reflections_keep_their_evidence(town):
    memories = rows_of(town, "memories", PAVEL)
    assert [(row["kind"], row["time"][11:16], row["importance"], list(row["evidence"])) for row in memories] == [
        ("plan", "09:00", 5, []),
        ("background", "09:00", 7, []),
        ("observation", "09:17", 3, []),
        ("speech", "09:20", 6, []),
        ("reflection", "09:26", 7, [3, 4]),
        ("reflection", "09:27", 8, [2, 5]),
        ("dismissed", "09:27", 1, []),
    ]
    assert (memories[2]["source"], memories[2]["source_id"]) == ("import", "node_3")
    assert memories[4]["text"] == "Pavel Novak enjoys the bakery"
    assert [row["text"] for row in rows_of(town, "memories", ZOE)] == ["bed is <b>in use</b>"]


def test_a_conversation_is_spoken_once_line_by_line(town):
    lines = town.table("utterances")
    assert [[row["resident"], row["text"]] for row in lines] == CHAT
    assert "2024-05-06T09:20:00" == lines[0]["time"] < lines[1]["time"] < lines[2]["time"] < "2024-05-06T09:26:00"


@pytest.mark.parametrize(
    ("reply", "status"), [(CHAT[1][1], "accepted"), ("I'd love to, but I have a shift.", "declined")]
)
def test_its_ties_and_promises_are_read_once_when_it_goes_on(tmp_path, stand_in, monkeypatch, reply, status):
    monkeypatch.setattr(original, "CHAT", [CHAT[0], [PAVEL, reply], CHAT[2]])
    import_folder(original.write_run(tmp_path, compressed=True), tmp_path / "cove.run")
    town = Town.open(tmp_path / "cove.run", **stand_in.options)
    town.run(duration="1m")
    party, own = (rows_of(town, "appointments", who)[-1] for who in (PAVEL, NOOR))
    assert (party["status"], party["place"], party["start"]) == (status, BAKERY, "2024-05-07T14:00:00")
    assert (own["status"], own["start"]) == ("hosting", party["start"])
    assert rows_of(town, "relationships", PAVEL)[-1]["closeness"] >= 45
    town.run(duration="15m")
    read = [one for one in map(asked_in, stand_in.requests) if one and one.purpose == "meeting"]
    assert sum(CHAT[0][1] in one.case for one in read) == 2  # by its speaker and by its hearer


def test_actions_keep_their_times_and_objects(town):
    assert [(row["time"][11:16], row["text"], row["object"]) for row in rows_of(town, "actions", PAVEL)] == [
        ("09:00", "having breakfast (eating a bun)", f"{BAKERY}/shop/table"),
        ("09:20", "talking with Noor", None),
        ("09:26", "having breakfast (eating a bun)", f"{BAKERY}/shop/table"),
    ]


def test_an_interview_draws_on_what_was_remembered_by_then(town, stand_in):
    for at, knows in (("09:10", False), (None, True)):
        town.ask("Pavel", "What did you see glowing in the oven?", at=at)
        assert ("saffron buns" in str(stand_in.requests)) == knows


def test_a_tie_told_with_full_names_is_put_to_the_resident_by_first_names(town, stand_in):
    town.ask("Pavel", "What do you think of Noor?")
    prompt = stand_in.requests[-1]["messages"][-1]["content"]
    assert "Pavel and Noor are old friends" in prompt
    assert PAVEL not in prompt


def test_it_goes_on_by_the_originals_schedule_and_the_rest_can_be_verified(town):
    town.run(until="10:20")
    now = [row for row in rows_of(town, "actions", ZOE) if row["time"] >= "2024-05-06T10:00"]
    assert now[-1]["place"] == BAKERY
    assert any("whittling a spoon" in row["text"] for row in rows_of(town, "plans", ZOE))
    verification = town.verify()
    assert verification
    assert verification.answers > 0


def test_a_fork_from_the_middle_of_a_conversation_carries_it_on(town, tmp_path):
    branch = town.fork("2024-05-06 09:20:30", tmp_path / "branch.run")
    branch.run(duration="5m")
    first, second, *_ = branch.table("utterances")
    assert [first["resident"], first["text"]] == CHAT[0]
    assert (second["resident"], second["conversation"]) == (PAVEL, first["conversation"])
    assert second["text"] != CHAT[1][1]


@pytest.mark.parametrize("steps", [28, 30], ids=["saved at midnight", "saved after it"])
def test_a_run_that_reaches_midnight_wakes_to_a_new_day(tmp_path, stand_in, steps):
    import_folder(original.write_run(tmp_path, True, original.NIGHT, steps), tmp_path / "cove.run", detail="lean")
    town = Town.open(tmp_path / "cove.run", **stand_in.options)
    # After midnight, what a resident is `currently` about is no longer true of the start.
    assert ("bread party" in rows_of(town, "residents", NOOR)[0]["about"]) == (steps == 28)
    town.run(until=datetime(2024, 5, 7, 7, 10))
    last = rows_of(town, "actions", NOOR)[-1]
    assert last["time"] >= "2024-05-07T06:00"
    assert "sleep" not in last["text"]


def test_someone_left_in_a_wall_is_moved_out_and_goes_on(tmp_path, stand_in):
    folder = original.write_run(tmp_path, steps=10)
    edit(folder / "movement/9.json", lambda step: step["persona"][PAVEL].update(movement=[13, 4]))
    made = import_folder(folder, tmp_path / "cove.run", detail="lean")
    assert any("moved to the nearest" in note for note in made.notes)
    town = Town.open(tmp_path / "cove.run", **stand_in.options)
    town.run(until="10:10")
    assert rows_of(town, "actions", PAVEL)[-1]["place"] == BAKERY


def test_the_viewer_shows_its_conversation_and_a_tree_of_reflections(town, stand_in):
    with Viewer() as viewer, chromium() as browser:
        viewer.add(town.path, ModelChoice("openai:stand-in", stand_in.url))
        page, faults = browser.new_page(viewport={"width": 900, "height": 560}, reduced_motion="reduce"), []
        page.on("pageerror", faults.append)
        page.goto(f"{viewer.url}&at=2024-05-06T09:29:00&resident=pavel-novak")
        page.get_by_role("button", name="Reflections").click()
        expect(page.locator(".tree .tree").first).to_contain_text("old friends", timeout=30_000)
        page.get_by_role("button", name="Talks").click()
        expect(page.locator("#panel")).to_contain_text(CHAT[0][1], timeout=30_000)
    assert not faults


def test_what_a_recording_holds_and_its_run_does_not_is_named(imported, tmp_path):
    folder = original.write_run(tmp_path, start=original.NIGHT)
    shutil.copy(folder / "movement/29.json", folder / "movement/30.json")
    odd = {"mood": "glum", "pronunciatio": "💤" * 20, "description": "dozing @ the Cove:Mill:loft:hay"}
    odd |= {"movement": [1, 1], "chat": [[ZOE, "Is anyone there?"]]}
    edit(folder / "movement/3.json", lambda step: step["persona"].update({ZOE: odd, "Ida Berg": odd}))
    edit(original.memory_of(folder, ZOE) / "scratch.json", lambda own: own.update(currently="She naps. " * 40))
    notes = " ".join(import_folder(folder, tmp_path / "cove.run").notes)
    named = ["after the last save", "mood", "Emoji", "Mill:loft:hay", "Ida Berg", "are left out: 1.", "passes midnight"]
    named += ["first 300 characters"]
    assert [name for name in named if name not in notes] == []
    assert [name for name in named if name in " ".join(imported.notes)] == []
    assert "In Pavel Novak's node_6, " in notes
