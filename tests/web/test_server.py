import http.client
import json
import re
import signal
from urllib.parse import urlsplit

import pytest

from tests.web.conftest import SCENARIO
from townsfolk.store import RunFile
from townsfolk.web import guard


def request(url, route, body=None, **headers):
    address, token = urlsplit(url), url.partition("token=")[2]
    connection = http.client.HTTPConnection(address.hostname, address.port, timeout=60)
    sent = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", **headers}
    connection.request("GET" if body is None else "POST", f"/api/runs/main/{route}", body and json.dumps(body), sent)
    response = connection.getresponse()
    return response.status, json.load(response)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Authorization": ""}, 401),
        ({"Authorization": "Bearer é"}, 401),
        ({"Host": "town.example"}, 403),
        ({"Origin": "http://town.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_request_needs_the_token_and_the_viewers_own_host_and_origin(viewer, headers, status):
    assert viewer.url.startswith("http://127.0.0.1:")
    assert request(viewer.url, "status", **headers)[0] == status


def test_a_link_for_watching_reads_and_changes_nothing(town, viewer):
    url = viewer.watch_url.replace("#watch=", "#token=")
    status, told = request(url, "status")
    assert (status, told["may_act"]) == (200, False)
    assert viewer.url.partition("token=")[2] not in json.dumps(told)
    for route, body in (("audit", None), ("inputs", {"kind": "visit", "text": "Jo"}), ("branches", {"at": 5})):
        assert request(url, route, body)[0] == 403


def test_a_run_that_something_else_is_writing_is_live(town, viewer):
    with RunFile.write(town.path):
        assert request(viewer.url, "status")[1]["phase"] == "running"
    assert request(viewer.url, "status")[1]["phase"] == "stopped"


def test_sizes_and_rates_are_limited(town, viewer):
    whisper = {"kind": "whisper", "target": "Noor"}
    assert request(viewer.url, "inputs", {**whisper, "text": "x" * guard.LARGEST_BODY})[0] == 413
    assert "the limit is 1,000" in request(viewer.url, "inputs", {**whisper, "text": "x" * 1001})[1]["error"]
    assert any(request(viewer.url, "inputs", whisper)[0] == 429 for _ in range(1000))
    assert len(town.table("inputs")) == 1


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("resident?id=nobody&at=0", None, "no such resident"),
        ("scene?start=soon", None, "start: input should be a valid integer"),
        ("inputs", {"kind": "smite"}, "kind: input should be"),
        ("inputs", {"kind": "say", "target": "Noor", "text": "Hello."}, "Noor"),
        ("interviews", {"resident": "Noor", "question": "Well?", "at": 5}, "outside this run"),
        ("go-on", {"duration": "a while"}, "a while"),
        ("branches", {"at": 5}, "1970"),
    ],
)
def test_a_mistake_is_named(viewer, route, body, cause):
    status, said = request(viewer.url, route, body)
    assert 400 <= status < 500
    assert cause in said["error"]


def test_with_no_tab_a_run_prints_its_address_and_runs_to_its_end(townsfolk, stand_in, tmp_path):
    (tmp_path / "town.yaml").write_text(SCENARIO, encoding="utf-8")
    said = townsfolk("run", "town.yaml", "--for", "5m", *stand_in.flags)
    assert re.match(r"Watch at http://127\.0\.0\.1:\d+/#token=", said)
    assert "Watch at" not in townsfolk("resume", "town.run", "--for", "1m", "--no-viewer", *stand_in.flags)


def test_the_demo_needs_no_download_and_is_never_changed(townsfolk, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "nothing"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    process = townsfolk.start("view", "demo")
    try:
        url = process.stdout.readline().split()[-1]
        assert request(url, "town")[1]["model"] == "local"
        assert any(mark["kind"] == "talk" for mark in request(url, "marks")[1])
        assert request(url, "status")[1]["file"] == "demo"
        assert len(request(url, "knowledge")[1]["news"]) == 2
        assert request(url, "story?traced=1")[1]["threads"][0]["title"] == "Isabella's party"
        whisper = {"kind": "whisper", "target": "Klaus", "text": "Go home."}
        assert "Branch from it" in request(url, "inputs", whisper)[1]["error"]
        assert "in use" in townsfolk("view", "demo", "--port", urlsplit(url).port, status=2)
    finally:
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert process.returncode == 0
    assert not list(tmp_path.iterdir())
