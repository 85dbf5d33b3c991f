import httpx2
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks
from websockets.exceptions import ConnectionClosed, InvalidStatus

from townsfolk.engine.errors import BadInput
from townsfolk.web.service import limits

ORIGIN = "http://localhost:5173"


def test_nothing_is_done_without_the_token(game):
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        answer = httpx2.get(f"{game.url}/api/characters?token={game.token}", headers={"Origin": ORIGIN, **headers})
        assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (401, "*")
    with game.socket("wrong") as socket:
        assert socket.get("error", "status")["status"] == 401
        with pytest.raises(ConnectionClosed):
            socket.recv(60)
    assert game.get("/status", headers={"Host": "game.example"}).status_code == 403


def test_named_origins_are_the_only_ones_let_in(serve, tmp_path):
    with serve(tmp_path, origins=[f"{ORIGIN}/"]) as game:
        assert game.get("/status", headers={"Origin": ORIGIN}).headers["Access-Control-Allow-Origin"] == ORIGIN
        assert game.get("/status", headers={"Origin": "http://localhost:1"}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"), game.socket(origin="http://localhost:1"):
            pass


@pytest.mark.parametrize("name", ["..", "%2e%2e", "..%2fx", "a%5cb", "A", "a.b", "a%00", "a%0a", "x" * 65, "é"])
def test_an_odd_id_makes_no_file(game, name):
    before = game.get("/characters").json()
    assert game.put(f"/characters/{name}", json={"name": "Brom", "about": "A smith."}).status_code in (400, 404)
    assert game.get("/characters").json() == before


def test_a_body_is_read_in_chunks_and_under_any_label_but_not_past_a_limit(game):
    route = f"/characters/{game.make()}/perceive"
    assert game.post(route, content=iter([b'{"text": "[[[[[[[[[[[[', b'Rain."}'])).status_code == 204
    assert game.post(route, content=iter([b" " * limits.LARGEST_BODY, b"{}"])).status_code == 413
    assert "nested" in game.post(route, content=b"[" * 100_000).json()["error"]
    assert "not JSON" in game.post(route, content=b"{").json()["error"]
    assert game.post(route, json={"text": "Rain.", "at": "noon"}).json()["error"].startswith("at: give a time")
    assert game.post(route, content=rb'{"text": "Rain.", "\ud800": 1}').status_code == 400


def test_a_socket_outlives_bad_messages(game):
    with game.socket() as socket:
        for message in ("{", "[]", "[" * 999, '{"id": 1, "do": "fly"}', '{"id": 1, "do": "act"}', b"\xff"):
            socket.send(message)
            assert socket.get("error", "result")["status"] == 400
        socket.put(id=1, do="act", character="nobody")
        assert socket.get("error")["status"] == 404


def test_what_is_past_a_count_or_the_rate_is_refused(serve, tmp_path, monkeypatch, model, gate):
    for name, value in {"RATE": (6, 0.001), "CHARACTERS": 1, "WAITING_FOR_MODEL": 1}.items():
        monkeypatch.setattr(limits, name, value)
    model.script = lambda body: gate.wait(60) and None
    with serve(tmp_path) as game, game.socket() as socket:
        who = game.make()
        assert game.put("/characters/more", json={"name": "Sela", "about": "One too many."}).status_code == 409
        for number in range(2):
            socket.put(id=number, do="plan", character=who)
        assert "waiting for the model" in socket.get("error")["error"]
        answers = [game.get("/status") for _ in range(3)]
        assert [one.status_code for one in answers] == [200, 200, 429]
        assert answers[-1].headers["Retry-After"] == "1"


def test_a_page_gives_away_neither_hidden_files_nor_the_token(serve, tmp_path):
    (page := tmp_path / "page").mkdir()
    for name in ("index.html", ".env"):
        (page / name).write_text(name)
    with pytest.raises(BadInput, match="anyone may read"), serve(page / "characters", page=page):
        pass
    with serve(tmp_path / "characters", page=page) as game:
        assert httpx2.get(game.url).text == "index.html"
        for path in (".env", "%2e%2e/characters/token"):
            assert httpx2.get(f"{game.url}/{path}").status_code == 404


def test_made_up_requests_get_only_the_answers_that_the_description_has(game):
    schema, who = schemathesis.openapi.from_url(f"{game.url}/openapi.json"), game.make()
    wanted = [not_a_server_error, checks.status_code_conformance, checks.response_schema_conformance]
    operations = [one.ok() for one in schema.get_all_operations()]
    assert len(operations) > 20
    for operation in sorted(operations, key=lambda one: one.method == "delete"):

        @seed(1)
        @settings(
            max_examples=2,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(**{"path_parameters": {"id": who}} if "{id}" in operation.path else {}))
        def ask(case):
            case.call_and_validate(headers={"Authorization": f"Bearer {game.token}"}, checks=wanted, timeout=120)

        ask()
