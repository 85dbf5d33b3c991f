import csv
import os
import shutil
import textwrap
from pathlib import Path

import pytest

from tests.scenario.files import NOOR, load, mistakes
from townsfolk.scenario import limits

DATA = Path(os.environ.get("TOWNSFOLK_TEST_DATA", Path(__file__).parents[3] / "shared"))
PROSE = "I came to Gull Point with Dr. Amal Haddad in 1999. We bought the old bakery from Pavel Novak and his sister."


def remembered(folder: Path, notes: str, name: str = "noor.md") -> tuple[str, ...]:
    (folder / name).write_text(notes, encoding="utf-8")
    return load(folder, NOOR + f"    memories: {name}").residents[0].memories


def test_sentences_and_files_mix_in_one_list(tmp_path: Path) -> None:
    (tmp_path / "more.txt").write_bytes("J’aime le café.\r\n".encode("cp1252"))
    town = load(tmp_path, NOOR + "    memories: [In May, we moved here, more.txt, I bake.]")
    assert town.residents[0].memories == ("In May, we moved here", "J’aime le café.", "I bake.")


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("I bake.\nI sing.\n", ("I bake.", "I sing.")),
        ("I bake\nI sing\n\n\n    I row\n", ("I bake", "I sing", "I row")),
        ("#1 fan of rye.\n\nI bake.\n---\nYouth\n---\nI row.", ("#1 fan of rye.", "I bake.", "I row.")),
        ("bakes bread\nsings\n", ("bakes bread", "sings")),
        ("---\ntitle: Noor\n---\n# Youth\n\nI **bake** [rye](x.html).\n<!-- hide -->", ("I bake rye.",)),
        (
            "- I bake\n  rye\n  * I `sing`\n1. I row\n\n• I swim\n> I read",
            ("I bake rye", "I sing", "I row", "I swim", "I read"),
        ),
        ("| Who | What |\n|-|-|\n| Pavel | my friend |", ("Pavel, my friend",)),
        *((textwrap.fill(PROSE, width), (PROSE,)) for width in (45, 50, 72, 80)),
        (" ".join([PROSE] * 3), (PROSE[:50], PROSE[51:]) * 3),
        ("我开面包店。\n我喜欢唱歌。", ("我开面包店。", "我喜欢唱歌。")),
        ("我" * 30 + "\n开面包店。", ("我" * 30 + "开面包店。",)),
    ],
)
def test_a_file_is_cut_into_memories(tmp_path: Path, notes: str, expected: tuple[str, ...]) -> None:
    assert remembered(tmp_path, notes) == expected


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("../noor.md", None, "outside"),
        ("noor.md", None, "no file"),
        ("noor.docx", b"", ".txt or .md"),
        ("noor.md", b"# Noor", "no text"),
        ("noor.txt", b"\x89PNG\0\0", "not a text file"),
        pytest.param("noor.txt", b"x" * (limits.NOTES_BYTES + 1), "limit", id="bytes"),
        pytest.param("noor.txt", b"A.\n\n" * (limits.MEMORIES + 1), "limit", id="memories"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(tmp_path: Path, name: str, content: bytes | None, advice: str) -> None:
    if content is not None:
        (tmp_path / name).write_bytes(content)
    (message,) = mistakes(tmp_path, NOOR + f"    memories: {name}")
    assert message.startswith("4: ")
    assert advice in message


def test_history_follows_a_residents_own_memories(tmp_path: Path) -> None:
    (tmp_path / "h.csv").write_text("Name,Whisper\nNoor,You *love* rye; For lunch, you eat 2*3 figs;\n")
    town = load(tmp_path, NOOR + "    memories: I bake.\nhistory: h.csv")
    assert town.residents[0].memories == ("I bake.", "You love rye", "For lunch, you eat 2*3 figs")


@pytest.mark.parametrize(("size", "count"), [("n25", 248), ("n3", 15)])
def test_the_originals_history_files_are_read_whole(tmp_path: Path, size: str, count: int) -> None:
    path = DATA / f"data/original/static_dirs/assets/the_ville/agent_history_init_{size}.csv"
    if not path.exists():
        pytest.skip("the original's files are not here; set TOWNSFOLK_TEST_DATA")
    shutil.copy(path, tmp_path / "h.csv")
    names = [row["Name"] for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines())]
    town = load(tmp_path, "history: h.csv\nresidents:\n" + "".join(f"  {name}: x\n" for name in names))
    memories = [memory for resident in town.residents for memory in resident.memories]
    assert len(memories) == count
    assert not any("*" in memory for memory in memories)
    assert size == "n25" or "For planning, you frequent Hobbs Cafe for studying" in memories
