import json
import os
import runpy
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from townsfolk import Action, Deed, Mind, Models, ModelStopped
from townsfolk.cli.download import download
from townsfolk.models import Entailer, ModelChoice, Progress, SentenceEncoder, hub

SAMPLE = Path(__file__).with_name("format-1.mind")
EXAMPLE = Path(__file__).parents[2] / "examples" / "blacksmith.py"
NOON = datetime(1203, 5, 6, 12)


def test_a_loaded_mind_recalls_as_the_saved_one_does(make, tmp_path):
    brom = make()
    for hour, text in enumerate(("A wolf took a lamb.", "The well ran dry.", "A wolf howled.")):
        brom.remember(text, NOON.replace(hour=hour))
    brom.recall("lamb", NOON, k=1)
    brom.save(path := tmp_path / "slot 1.mind").result()
    before = path.read_bytes()
    with Mind.load(path) as loaded:
        assert loaded.recall("wolf", NOON) == brom.recall("wolf", NOON)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_new_description_replaces_the_old_and_keeps_what_was_lived(make, tmp_path):
    with make(autosave=tmp_path / "brom.mind") as brom:
        brom.perceive("Ada paid her debt.")
        brom.describe("Brom is the blacksmith of Emberfall; he loves the rain.")
    with Mind.load(tmp_path / "brom.mind") as brom:
        texts = {one.text for one in brom.recall("rain", k=100)}
    assert texts == {"Brom is the blacksmith of Emberfall.", "Brom loves the rain.", "Ada paid her debt."}


def test_a_mind_saved_in_the_first_format_still_opens(model):
    with Models(**model.options, detail="lean") as models, Mind.load(SAMPLE, models=models) as brom:
        assert brom.act().result().action == Deed("forge", {"item": "sword"})
        assert "Ashen Mine" in brom.say("Ada", "Where is my sister?").result().text


def test_the_first_format_gains_who_said_each_line_and_new_lines_keep_their_acts(model, tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    with Models(**model.options, detail="lean") as models, Mind.load(path, models=models, autosave=True) as brom:
        brom.say("Tom", "Where is Wren?").result()
    with Mind.load(path) as brom:
        brom.recall("anything")
        lines = [(one.speaker, one.act) for one in brom._life.mind.stream.latest(1000) if one.kind == "speech"]
    assert sorted(lines) == [("Ada", ""), ("Brom", ""), ("Brom", "answer"), ("Tom", "")]
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)


def test_a_folder_with_no_entailment_model_has_the_language_model_judge(model, tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "_shipped", [])
    for file in SentenceEncoder().files:
        (tmp_path / file.label).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file.label).symlink_to(hub.fetch(file, Progress()))
    monkeypatch.setattr(Entailer, "prepare", lambda *given: pytest.fail("it was fetched"))
    with Models(**model.options, detail="lean", folder=tmp_path) as models, Mind("Brom", "", models=models) as brom:
        reply = brom.say("Ada", "Let me in.", actions=[Action("open_gate", when=["Let me in."])]).result()
        assert (reply.action, reply.trouble, brom.status.state) == (Deed("open_gate"), "", "ready")
    assert model.asked("entails")


@pytest.mark.parametrize("damage", ["text", "empty", "half", "page", "newer", "absent"])
def test_a_damaged_or_newer_file_is_named_and_left_alone(tmp_path, damage):
    whole, path = SAMPLE.read_bytes(), tmp_path / "brom.mind"
    contents = {"text": b"name: Brom\n", "empty": b"", "half": whole[: len(whole) // 2]}
    path.write_bytes((contents | {"page": whole[:-4096] + b"\xff" * 4096}).get(damage, whole))
    if damage == "newer":
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(ValueError, match=r"brom.* (is damaged|is not a saved mind|was saved by a newer|no such)"):
        Mind.load(path.with_suffix(".gone") if damage == "absent" else path).recall("anything")
    assert path.read_bytes() == before


def test_a_file_has_one_mind_in_it(make, tmp_path):
    path = tmp_path / "brom.mind"
    with make(autosave=path) as brom:
        brom.perceive("It rains.").result()
        brom.save(path).result()
        with pytest.raises(ValueError, match="in use"):
            make(autosave=path)
        with pytest.raises(ValueError, match="in use"):
            make().save(path).result()
    with pytest.raises(ValueError, match="holds the mind of Brom"):
        make("Sela", autosave=path)


def test_a_downloaded_folder_needs_no_network_or_cache_and_a_kill_loses_nothing(tmp_path, capsys):
    download(tmp_path / "fetched", ["local:small"], "en", as_json=True)
    assert len(json.loads(capsys.readouterr().out)["files"]) == 6
    folder = (tmp_path / "fetched").rename(tmp_path / "shipped")
    notice = (folder / "LICENSES.txt").read_text(encoding="utf-8")
    assert all(part in notice for part in ("SmolLM2-360M-Instruct", "all-MiniLM-L6-v2", "nli-", "TERMS AND CONDITIONS"))
    game = """if True:
        import os, townsfolk
        from townsfolk.models import Progress
        from townsfolk.models.embedded import weights
        models = townsfolk.Models("local:small", folder="shipped")
        brom = townsfolk.Mind("Brom", "Brom is a smith.", models=models, autosave="brom.mind")
        brom.perceive("A wolf took a lamb.").result()
        print(weights.locate("local:small", Progress()).parent.name, flush=True)
        os.kill(os.getpid(), 9)
    """
    empty = {name: str(tmp_path / "none") for name in ("HF_HOME", "HF_HUB_CACHE", "TOWNSFOLK_CACHE")}
    offline = {**os.environ, **empty, "HF_HUB_OFFLINE": "1", "TOWNSFOLK_THREADS": "1"}
    played = subprocess.run([sys.executable, "-c", game], cwd=tmp_path, env=offline, capture_output=True, text=True)
    shutil.rmtree(folder)
    assert (played.stdout.strip(), played.stderr) == ("shipped", "")
    with Mind.load(tmp_path / "brom.mind") as brom:
        assert brom.recall("wolf", k=1)[0].text == "A wolf took a lamb."


def test_a_folder_that_lacks_a_model_says_how_to_add_it(tmp_path):
    mind = Mind("Brom", "Brom is a smith.", models=Models(folder=tmp_path))
    with pytest.raises(ModelStopped, match=r"lacks .* townsfolk download --to"):
        mind.perceive("It rains.").result()
    assert mind.status.state == "down"


def test_the_example_remembers_after_a_restart(model, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in ("My sister Wren is lost in the Ashen Mine.", "Where is my sister?"):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["", line, *model.options.values()])
        game = runpy.run_path(str(EXAMPLE))
        game["brom"].close().result()
        game["models"].close().result()
    assert "Ashen Mine" in capsys.readouterr().out
    assert [path.name for path in tmp_path.iterdir()] == ["brom.mind"]


def test_a_save_replaces_no_file_of_another_kind(make, create, tmp_path):
    (page := tmp_path / "page.html").write_text("<p>A report</p>")
    for path in (page, create("residents: {Ann: Ann rows}").path):
        before = path.read_bytes()
        with pytest.raises(ValueError, match="not a saved mind"):
            make().save(path).result()
        assert path.read_bytes() == before


def texts_in(path):
    with Mind.load(path) as mind:
        return {one.text for one in mind.recall("anything", k=1000)}


def test_a_copy_of_a_live_file_holds_all_that_was_acknowledged(make, tmp_path):
    with make(autosave=tmp_path / "brom.mind") as brom:
        brom.remember("A wolf took a lamb.")
        assert "A wolf took a lamb." in texts_in(shutil.copy(tmp_path / "brom.mind", tmp_path / "copy.mind"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["brom.mind", "copy.mind"]


@pytest.mark.parametrize("log", ["wal", "journal"])
def test_a_log_left_by_a_kill_is_laid_over_its_own_file_and_never_over_a_backup(make, tmp_path, log):
    path, killed, restored = (tmp_path / f"{name}.mind" for name in ("brom", "killed", "restored"))
    with make(autosave=path) as brom:
        brom.remember("The well ran dry.")
        brom.remember("A wolf took a lamb.")
        brom.save(restored).result()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        stamp = db.execute("PRAGMA schema_version").fetchone()[0]
        # So small a cache spills the unfinished change into the file.
        begin = "journal_mode = WAL" if log == "wal" else f"cache_size = 1; BEGIN; PRAGMA schema_version = {stamp}"
        db.executescript(f"PRAGMA {begin}; UPDATE memories SET text = 'Later.'; UPDATE audit SET note = zeroblob(1e5)")
        db.execute("INSERT INTO audit VALUES (NULL, 0, '', '', zeroblob(1e6), '', '')")
        shutil.copy(path, killed)
        for one in (killed, restored):
            shutil.copy(f"{path}-{log}", f"{one}-{log}")
    assert ("Later." if log == "wal" else "A wolf took a lamb.") in texts_in(killed)
    assert "A wolf took a lamb." in texts_in(restored)


def test_nothing_of_a_draft_is_kept_although_its_calls_count(model, tmp_path, monkeypatch):
    with Models(**model.options, detail="lean") as models:
        with Mind("Brom", "Brom is a smith.", models=models, autosave=tmp_path / "brom.mind") as brom:
            brom.say("Ada", "Good day.").result()
            calls = brom.status.calls
            monkeypatch.setattr(ModelChoice, "embedded", True)  # no server is sent a draft
            sent, model.interfere = len(model.requests), lambda body: "xyzzy"
            brom.prepare("Ada", "My password is xyzzy").result()
            assert "xyzzy" in str(model.requests[-1])
            more = len(model.requests) - sent
            assert brom.status.calls == calls + more
            assert [row["kind"] for row in brom.audit().result()[-more:]] == ["warm"] * more
            assert not any(b"xyzzy" in path.read_bytes() for path in tmp_path.iterdir())
        monkeypatch.undo()


def test_drafts_that_a_save_holds_are_erased_when_a_mind_lives_in_it(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO audit VALUES (NULL, 0, 'model', 'warm', 'x', 'My password is xyzzy', 'used')")
        rows = db.execute("SELECT count(*) FROM audit").fetchone()[0]
    with Mind.load(path, autosave=True) as brom:
        assert len(brom.audit().result()) == rows
    assert b"xyzzy" not in path.read_bytes()
