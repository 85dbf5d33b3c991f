"""Downloads that go wrong, against a stand-in for the hub with files of a few hundred kilobytes."""

import json
import os
import shutil
import signal
import socket
import sys
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import gguf
import numpy as np
import pytest
import safetensors.numpy
from huggingface_hub import constants, file_download, scan_cache_dir

from tests.standin.hub import StandInHub
from townsfolk import Town
from townsfolk.models import BadModel, ModelStopped, Progress, SentenceEncoder, encoder, hub, shipped_folder
from townsfolk.models.embedded import weights

FILE = "owner/repo/tiny.gguf"
MODEL = f"hf:{FILE}"
SMALL = weights.PRESETS["local:small"]
CHECKPOINT = SMALL.checkpoint[0].label
PART = 100_000
CHUNK = constants.DOWNLOAD_CHUNK_SIZE
SPLIT = [f"owner/repo/q4/big-0000{number}-of-00003.gguf" for number in (1, 2, 3)]


class Listener(Progress):
    """It presses Ctrl-C during the task that begins with `interrupts`."""

    def __init__(self, interrupts=None):
        self.said = []
        self.waiting = threading.Event()
        self._interrupts = interrupts

    def announce(self, text):
        self.said.append(text)
        if "Waiting" in text:
            self.waiting.set()

    def advance(self, task, done, total):
        assert 0 < done <= total
        if self._interrupts and task.startswith(self._interrupts):
            raise KeyboardInterrupt


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    tensor = np.random.default_rng(0).random((4096, 32), dtype=np.float32)
    path = tmp_path_factory.mktemp("published") / "tiny.gguf"
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_token_list(["a", "b"])
    writer.add_tensor("token_embd.weight", tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    counts = "max_position_embeddings hidden_size num_hidden_layers intermediate_size num_attention_heads"
    counts += " num_key_value_heads vocab_size bos_token_id eos_token_id"
    source = {
        "config.json": dict.fromkeys(counts.split(), 1)
        | {"model_type": "llama", "rope_theta": 1.0, "rms_norm_eps": 0.1},
        "tokenizer.json": {"model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]}, "added_tokens": []},
        "tokenizer_config.json": {"chat_template": "{{ messages }}"},
    }
    return {
        FILE: path.read_bytes(),
        CHECKPOINT: safetensors.numpy.save({"model.embed_tokens.weight": tensor}),
        **{f"{SMALL.checkpoint[0].repository}/{name}": json.dumps(value).encode() for name, value in source.items()},
        "Xenova/all-MiniLM-L6-v2/tokenizer.json": b'{"not": "a tokenizer"}',
        "Xenova/all-MiniLM-L6-v2/onnx/model.onnx": tensor.tobytes(),
    }


@pytest.fixture
def point_at(monkeypatch):
    """The hub's client reads the environment once, so this process and its children are told separately."""

    def point_at(url):
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")

    return point_at


@pytest.fixture(autouse=True)
def server(files, point_at, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("HF_", "HUGGING", "TRANSFORMERS_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setenv("TOWNSFOLK_CACHE", str(tmp_path / "own"))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hf" / "hub"))
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "hf" / "token"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", PART)
    monkeypatch.setattr(file_download, "time", SimpleNamespace(sleep=lambda seconds: None))
    monkeypatch.setattr(hub, "_shipped", [])
    set_free_space(monkeypatch, 10**10)
    with StandInHub() as server:
        server.files |= files
        point_at(server.url)
        yield server


@pytest.fixture
def unplug(point_at):
    def unplug():
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            point_at(f"http://127.0.0.1:{closed.getsockname()[1]}")

    return unplug


def set_free_space(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free))


@contextmanager
def disk_that_fills():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (PART, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def locate(model=MODEL):
    return weights.locate(model, Listener())


def refusal(model=MODEL, kind=ModelStopped):
    with pytest.raises(kind) as raised:
        locate(model)
    return str(raised.value)


def ranges(server):
    return [seen.range for seen in server.requests if "signature" in seen.path]


def wait_for_part(folder):
    deadline = time.monotonic() + 60
    while CHUNK not in [path.stat().st_size for path in folder.rglob("blobs/*.incomplete")]:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_model_on_the_hub_is_announced_and_lands_in_the_usual_cache(server):
    listener = Listener()
    assert not weights.is_at_hand(MODEL)
    assert weights.locate(MODEL, listener).read_bytes() == server.files[FILE]
    assert listener.said == ["Downloading tiny.gguf, once: 524 KB. It needs about 1.0 GB of memory."]
    assert weights.is_at_hand(MODEL)
    assert [repository.repo_id for repository in scan_cache_dir(constants.HF_HUB_CACHE).repos] == ["owner/repo"]


def test_the_progress_of_a_download_that_goes_on_counts_what_had_arrived(server):
    server.until, listener, heard = PART, Listener(), []
    refusal()
    server.until, listener.advance = None, lambda task, done, total: heard.append((done, total))
    weights.locate(MODEL, listener)
    size = len(server.files[FILE])
    assert heard == [(done, size) for done in (*range(2 * PART, size, PART), size)]


def test_where_there_are_no_links_a_file_is_stored_once(server, monkeypatch, tmp_path):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_SYMLINKS", True)
    path = locate()
    assert [one for one in tmp_path.rglob("*") if one.stat().st_size > PART] == [path]
    assert not path.is_symlink() and server.sent == len(server.files[FILE]) and weights.is_at_hand(MODEL)


def test_every_built_in_model_is_asked_for_by_its_commit(server):
    server.files[SMALL.gguf.label] = server.files[FILE]
    readers = [*shipped_folder.readers("en", reranker=True), SentenceEncoder("fr")]
    for file in [file for reader in readers for file in reader.files]:
        server.files[file.label] = b"{}"
        hub.fetch(file, Progress())
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"):
        original = server.files[f"{SMALL.checkpoint[0].repository}/{name}"]
        server.files[f"{weights.PRESETS['local:medium'].checkpoint[0].repository}/{name}"] = original
    server.files[weights.PRESETS["local"].gguf.label] = server.files[FILE]
    locate("local:small"), locate("local:medium"), locate("local")
    assert {len(seen.path.split("/")[4]) for seen in server.requests} == {40}


@pytest.mark.parametrize("links", [True, False])
def test_a_copy_cached_from_the_branch_serves_offline_only_if_it_is_the_pinned_file(unplug, monkeypatch, links):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_SYMLINKS", not links)
    file = hub.HubFile("owner/repo", "tiny.gguf")
    path, pinned = hub.fetch(file, Progress()), replace(hub.look_up(file), commit="a" * 40)
    unplug()
    assert hub.fetch(pinned, Progress()) == path
    assert hub.cached(replace(pinned, etag="b" * 64)) is None


@pytest.mark.parametrize("revision", ["v1.0", "d" * 40])
def test_a_model_on_the_hub_may_name_a_revision(server, unplug, revision):
    old = server.files[f"owner/repo@{revision}/tiny.gguf"] = server.files[FILE] + b"old"
    model = f"hf:owner/repo@{revision}/tiny.gguf"
    assert locate().read_bytes() != old == locate(model).read_bytes()
    unplug()
    assert locate().read_bytes() != old == locate(model).read_bytes()


@pytest.fixture
def split(server, tmp_path):
    """The parts on a disk, and on the hub. The first has no tensor."""
    (tmp_path / "mine").mkdir()
    writer = gguf.GGUFWriter(tmp_path / "mine" / "big.gguf", "llama", split_max_tensors=1, small_first_shard=True)
    for name in "ab":
        writer.add_tensor(name, np.full((1024, 32), ord(name), dtype=np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    paths = sorted((tmp_path / "mine").iterdir())
    server.files |= {name: path.read_bytes() for name, path in zip(SPLIT, paths, strict=True)}
    return paths


def test_a_split_file_opens_at_its_first_part_and_a_missing_part_is_named(split):
    assert [locate(str(path)) for path in split] == [split[0]] * 3
    split[2].unlink()
    assert f"cannot read the model {split[2]}" in refusal(str(split[0]), BadModel)


def test_a_split_model_on_the_hub_needs_room_for_all_its_parts_and_arrives_whole(server, split, monkeypatch):
    model, listener = f"hf:{SPLIT[0]}", Listener()
    set_free_space(monkeypatch, 2 * PART)
    assert "needs 263 KB" in refusal(model) and not server.sent
    set_free_space(monkeypatch, 3 * PART)
    first = weights.locate(model, listener)
    assert listener.said == ["Downloading q4/big-00001-of-00003.gguf, once: 263 KB. It needs about 1.0 GB of memory."]
    assert [first.with_name(path.name).read_bytes() for path in split] == [path.read_bytes() for path in split]
    first.with_name(split[2].name).unlink()
    assert not weights.is_at_hand(model)


def test_a_split_model_is_shipped_whole(split, unplug, tmp_path, monkeypatch):
    monkeypatch.setattr(shipped_folder, "readers", lambda *wanted: [])
    model, folder = f"hf:{SPLIT[0]}", tmp_path / "shipped"
    Town.download(folder, models=[model])
    unplug()
    shutil.rmtree(tmp_path / "hf")
    hub.look_in(folder)
    assert locate(model) == folder / SPLIT[0]
    (folder / SPLIT[2]).unlink()
    with pytest.raises(ModelStopped, match=f"lacks {SPLIT[2]}"):
        shipped_folder.require_model(folder, model)


@pytest.mark.parametrize("model", ["local", MODEL, "mine.gguf"])
def test_without_xllamacpp_an_embedded_model_is_refused_before_any_download(server, monkeypatch, tmp_path, model):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    with pytest.raises(BadModel, match=r"hosted model.*townsfolk\[embedded\]"):
        Town.create("cafe", tmp_path / "cafe.run", model=model).run(duration="5m")
    assert not server.requests


def test_a_preset_is_at_hand_and_a_path_or_a_server_is_not(server):
    assert weights.is_at_hand("local")
    assert not any(map(weights.is_at_hand, ["tiny.gguf", "openai:x", "hf:", "hf:a b/c/d.gguf", MODEL]))
    assert not server.requests


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("hf:owner/repo/absent.gguf", "answered 404"),
        ("hf:own er/repo/tiny.gguf", "OWNER/REPO"),
        ("hf:owner/repo/../tiny.gguf", "OWNER/REPO"),
        ("hf:owner/repo@../tiny.gguf", "OWNER/REPO"),
        ("hf:owner/repo/page.gguf", "not a GGUF file"),
    ],
)
def test_a_wrong_name_on_the_hub_is_refused(server, model, message):
    server.files["owner/repo/page.gguf"] = b"a pointer"
    assert message in refusal(model, BadModel)


def test_a_download_that_the_server_cuts_off_goes_on_at_the_next_try(server):
    server.until = PART
    assert "100 KB that arrived are kept" in refusal()
    assert not weights.is_at_hand(MODEL)
    server.until = None
    assert locate().read_bytes() == server.files[FILE]
    assert ranges(server)[-1] == f"bytes={PART}-"


def test_the_start_of_one_version_never_gets_the_end_of_another(server):
    server.until = PART
    refusal()
    server.until, server.files[FILE] = None, server.files[FILE][:1000] + bytes(len(server.files[FILE]) - 1000)
    assert locate().read_bytes() == server.files[FILE]


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_command_that_is_ended_midway_keeps_what_arrived(server, townsfolk, tmp_path, name, status):
    server.files[FILE] += bytes(CHUNK)
    server.stall = CHUNK + 1
    with townsfolk.start("run", "--model", MODEL, "--no-viewer") as process:
        try:
            wait_for_part(tmp_path)
        finally:
            process.send_signal(getattr(signal, name))
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == status
    server.stall = None
    assert locate().read_bytes() == server.files[FILE]
    assert ranges(server) == [None, f"bytes={CHUNK}-"]
    assert not list(tmp_path.rglob("*.incomplete"))


def test_bytes_that_arrive_wrong_are_discarded(server):
    server.garble = True
    assert "does not match its checksum" in refusal()
    server.garble = False
    assert locate().read_bytes() == server.files[FILE]


@pytest.mark.parametrize(("model", "file"), [(MODEL, FILE), ("local:small", CHECKPOINT)])
def test_of_two_at_once_one_downloads_and_the_other_says_that_it_waits(server, model, file):
    server.stall, listener = PART, Listener()
    with ThreadPoolExecutor() as pool:
        both = [pool.submit(weights.locate, model, listener) for _ in range(2)]
        waited = listener.waiting.wait(20)
        server.go.set()
    assert waited
    assert both[0].result() == both[1].result()
    assert server.sent == len(server.files[file])


def test_with_no_network_and_nothing_cached_the_command_names_the_cure(unplug, townsfolk, tmp_path):
    unplug()
    said = " ".join(townsfolk("run", "--no-viewer", status=3).split())
    assert "Check the connection" in said
    assert "townsfolk view demo" in said
    assert not list(tmp_path.glob("*.run"))


def test_the_encoder_does_not_wait_for_a_network(unplug, monkeypatch):
    unplug()
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("it waited"))
    with pytest.raises(ModelStopped, match="townsfolk view demo"):
        SentenceEncoder().prepare(Progress())


@pytest.mark.parametrize("model", [MODEL, "local:small"])
def test_with_everything_cached_no_request_is_made(server, model):
    path = weights.locate(model, Progress())
    server.requests.clear()
    listener = Listener()
    assert weights.locate(model, listener) == path
    assert (server.requests, listener.said) == ([], [])


def test_offline_mode_uses_the_cache_and_is_named_when_a_file_is_missing(server, monkeypatch):
    path = locate()
    server.requests.clear()
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert locate() == path
    assert "HF_HUB_OFFLINE is set" in refusal("local")
    assert not server.requests


def test_a_sign_in_page_is_named_and_spoils_nothing(server):
    server.until = PART
    refusal()
    server.until, server.portal = None, True
    assert "sign-in page" in refusal()
    server.portal = False
    assert locate().read_bytes() == server.files[FILE]
    assert ranges(server)[-1] == f"bytes={PART}-"


@pytest.mark.parametrize(
    ("model", "need", "folder", "variable"), [(MODEL, "524 KB", "hf", "HF_H"), ("local", "8.1 GB", "own", "TOWNSFOLK_")]
)
def test_a_lack_of_space_is_found_before_the_download(server, monkeypatch, tmp_path, model, need, folder, variable):
    set_free_space(monkeypatch, PART)
    said = refusal(model)
    assert f"needs {need} of disk space in {tmp_path / folder}" in said
    assert f"100 KB is free. Make room there, or set {variable}" in said
    assert {seen.method for seen in server.requests} == {"HEAD"}


def test_a_disk_that_fills_keeps_the_download_and_only_the_rest_needs_room(server, monkeypatch, tmp_path):
    with disk_that_fills():
        said = refusal()
    assert f"could not write to {tmp_path / 'hf'}" in said
    set_free_space(monkeypatch, len(server.files[FILE]) - PART)
    assert locate().read_bytes() == server.files[FILE]
    assert ranges(server) == [None, f"bytes={PART}-"]


def test_a_conversion_that_is_interrupted_or_fills_the_disk_is_finished_without_a_network(unplug, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        weights.locate("local:small", Listener(interrupts="Converting"))
    unplug()
    with disk_that_fills():
        said = refusal("local:small")
    assert "set TOWNSFOLK_CACHE" in said
    assert {path.suffix for path in (tmp_path / "own").iterdir()} - {".lock"} == {".source"}
    assert len(gguf.GGUFReader(locate("local:small")).tensors) == 1
    assert {path.suffix for path in (tmp_path / "own").iterdir()} - {".lock"} == {".gguf"}


@pytest.mark.parametrize("name", ["model.safetensors", "config.json"])
def test_a_damaged_source_of_a_conversion_is_named(tmp_path, name):
    with pytest.raises(KeyboardInterrupt):
        weights.locate("local:small", Listener(interrupts="Converting"))
    [path] = (tmp_path / "own").rglob(name)
    os.truncate(path, 50)
    assert refusal("local:small").startswith(f"{path.resolve()} ")
    path.unlink()
    assert locate("local:small").exists()


@pytest.mark.parametrize("model", [MODEL, "local:small"])
def test_a_damaged_model_is_named_and_deleting_that_file_cures_it(model):
    path = locate(model).resolve()
    whole = path.read_bytes()
    cut = [whole[:length] for length in (0, 6, 60, PART, -1)]
    for damaged in (*cut, whole[:4] + bytes(len(whole) - 4), whole[:24] + b"\xff" * (len(whole) - 24)):
        path.write_bytes(damaged)
        said = refusal(model)
        assert said.startswith(f"{path} ")
        assert "Delete it" in said
    path.unlink()
    assert locate(model).read_bytes() == whole


def test_a_users_own_file_that_is_cut_short_is_refused(files, tmp_path):
    (tmp_path / "mine.gguf").write_bytes(files[FILE][:PART])
    assert "mine.gguf: it is cut short, at 100,000 of" in refusal(str(tmp_path / "mine.gguf"), BadModel)


@pytest.mark.skipif(os.name == "nt", reason="the cache has no links there, so it records no checksums")
@pytest.mark.parametrize("name", ["tokenizer.json", "onnx/model.onnx"])
@pytest.mark.parametrize("deleted", [Path.resolve, Path.absolute])
def test_an_encoder_with_one_wrong_byte_is_named_and_deleting_file_or_link_cures_it(name, deleted):
    [path] = [hub.fetch(file, Progress()) for file in SentenceEncoder().files if file.name == name]
    whole = path.read_bytes()
    path.write_bytes(whole[:-1] + bytes([whole[-1] ^ 1]))
    with pytest.raises(ModelStopped, match=r"is damaged.*Delete it") as raised:
        SentenceEncoder().prepare(Progress())
    assert str(path.resolve()) in str(raised.value)
    deleted(path).unlink()
    SentenceEncoder().prepare(Progress())
    assert path.read_bytes() == whole


def test_an_encoder_that_does_not_load_is_named(monkeypatch):
    monkeypatch.setattr(encoder, "_load", cache(encoder._load.__wrapped__))
    with pytest.raises(ModelStopped, match=r"tokenizer\.json\) is damaged"):
        SentenceEncoder().encode("a text that no other test encodes")


@pytest.mark.parametrize(("ending", "status"), [("", 401), ("", 500), ("\x0bx", None), ("”", None)])
def test_no_message_holds_the_token(server, monkeypatch, ending, status):
    token = "hf_" + "private"
    monkeypatch.setenv("HF_TOKEN", token + ending)
    server.status = status
    with pytest.raises(ModelStopped) as raised:
        locate("local")
    assert token not in "".join(traceback.format_exception(raised.value))


def test_the_token_goes_to_the_hub_and_not_to_where_it_redirects(server, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_private")
    locate()
    sent = {("signature" in seen.path, seen.token) for seen in server.requests}
    assert sent == {(False, "Bearer hf_private"), (True, None)}
