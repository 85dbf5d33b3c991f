import errno
import os

import pytest

from townsfolk.files import output


@pytest.fixture
def full_disk(monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)


def test_a_full_disk_leaves_the_earlier_file_and_no_other(tmp_path, full_disk):
    (tmp_path / "report.html").write_text("earlier")
    with pytest.raises(output.Unwritable, match=r"report\.html: No space left"):
        output.write(tmp_path / "report.html", "later", overwrite=True)
    assert {one.name: one.read_text() for one in tmp_path.iterdir()} == {"report.html": "earlier"}


def test_files_that_belong_together_appear_together(tmp_path):
    (tmp_path / "tiles.png").write_text("theirs")
    with pytest.raises(output.Unwritable, match="already exists"):
        output.write_all({tmp_path / "town.tmj": "{}", tmp_path / "tiles.png": b"ours"})
    assert {one.name: one.read_text() for one in tmp_path.iterdir()} == {"tiles.png": "theirs"}


def test_a_name_that_is_taken_during_the_work_is_not_overwritten(tmp_path):
    with pytest.raises(output.Unwritable, match="exists"), output.drafted(tmp_path / "a.csv") as draft:
        draft.write_text("ours")
        (tmp_path / "a.csv").write_text("theirs")
    assert (tmp_path / "a.csv").read_text() == "theirs"


def test_a_private_file_stays_private_when_it_is_written_again(tmp_path):
    (path := tmp_path / "labels.csv").touch(0o600)
    output.write(path, "é\r\n", overwrite=True)
    assert (path.stat().st_mode & 0o777, path.read_bytes()) == (0o600, "é\r\n".encode())


def test_no_file_of_several_appears_if_the_disk_fills_on_the_first(tmp_path, monkeypatch):
    def fsync(descriptor):
        if os.fstat(descriptor).st_size > 1:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(output.Unwritable, match="large"):
        output.write_all({tmp_path / "large": "xx", tmp_path / "small": "x"})
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["r.html", "R.HTM", "r", "r.v2", "r.txt"])
def test_a_name_that_promises_no_other_format_is_taken(tmp_path, name):
    output.check_ending(tmp_path / name, ".html", ".htm")
    with pytest.raises(output.Unwritable, match=r"Name it .*\.html\.$"):
        output.check_ending(tmp_path / f"{name}.PDF", ".html", ".htm")
