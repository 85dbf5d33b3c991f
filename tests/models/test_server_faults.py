import socket
import threading

import pytest

from tests.towns import HARBOUR
from townsfolk import ModelStopped, Town
from townsfolk.models.servers import backend

pytestmark = pytest.mark.usefixtures("short_pauses")


def error(status, message, headers=None, **fields):
    return status, {"error": {"message": message, **fields}}, headers or {}


def an_hour(town):
    town.run(duration="1h")
    return town.info()


def test_passing_failures_are_waited_out_and_change_nothing(create, stand_in):
    clean = an_hour(create(HARBOUR))
    failures = {}

    def fail_twice(body):
        waiting = [error(429, "slow down", {"Retry-After": "0"}), error(503, "busy"), None]
        return next(failures.setdefault(body["seed"], iter(waiting)))

    stand_in.interfere = fail_twice
    troubled = an_hour(create(HARBOUR))
    assert (troubled["digest"], troubled["calls"]) == (clean["digest"], clean["calls"])


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (error(429, "You exceeded your quota", type="insufficient_quota"), "exceeded your quota"),
        (error(500, "melted"), "melted.*tried 7 times"),
        (error(404, "no such model"), "Check --model"),
        ((403, b"", {}), "answered 403"),
        ((307, b"", {"Location": "/elsewhere"}), "redirects"),
        (error(429, "come back tomorrow", {"Retry-After": "86400"}), "wait of 1,440 minutes"),
        ((200, b"<html>Welcome</html>", {}), "no chat completion"),
    ],
)
def test_a_lasting_failure_stops_the_run_and_never_becomes_an_answer(create, stand_in, response, message):
    town = create(HARBOUR)
    stand_in.interfere = lambda body: response
    with pytest.raises(ModelStopped, match=message):
        town.run()
    assert town.info()["calls"] == 0
    stand_in.interfere = None
    assert an_hour(town)["fallbacks"] == 0


def test_a_closed_port_is_named_with_its_cure(create):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"
        with pytest.raises(ModelStopped, match=f"cannot reach {url}.*--base-url"):
            create(HARBOUR, base_url=url).run()


def test_what_a_server_rejects_is_left_out_from_then_on(create, stand_in):
    def picky(body):
        if "max_tokens" in body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if body.get("response_format", {}).get("type") == "json_schema":
            return error(400, "This response_format type is unavailable")
        return "{}"

    stand_in.interfere = picky
    create(HARBOUR, "full", concurrency=1).run(duration="1h", max_fallbacks=100)
    assert stand_in.requests[-1]["response_format"] == {"type": "json_object"}
    assert "max_completion_tokens" in stand_in.requests[-1]


def test_the_key_goes_only_to_a_server_that_the_user_names_and_is_never_kept(create, stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret-123")
    town = create(HARBOUR)
    an_hour(town)
    assert set(stand_in.keys) == {"Bearer sk-secret-123"}
    assert b"sk-secret" not in town.path.read_bytes()

    stand_in.keys.clear()
    an_hour(Town.open(town.path))
    assert set(stand_in.keys) == {None}

    stand_in.interfere = lambda body: error(401, "Incorrect API key: sk-secret-123")
    with pytest.raises(ModelStopped, match=r"Incorrect API key: \[key\]"):
        an_hour(town)


@pytest.mark.parametrize("duration", ["15m", "12h"])
def test_a_run_of_mostly_fallbacks_stops_and_says_so(create, stand_in, duration):
    stand_in.interfere = lambda body: ""
    town = create(HARBOUR)
    with pytest.raises(ModelStopped, match=r"(?s)no usable answer.*it said nothing.*--max-fallbacks"):
        town.run(duration=duration)
    assert town.info()["fallbacks"] < 25
    town.run(duration="1h", max_fallbacks=100)


def test_a_call_that_hangs_is_given_up_and_asked_again(create, stand_in, monkeypatch):
    clean, over = an_hour(create(HARBOUR)), threading.Event()
    monkeypatch.setattr(backend, "TIMEOUTS", (1.0, 60.0))
    stand_in.requests.clear()
    stand_in.interfere = lambda body: over.wait(60) and None if len(stand_in.requests) == 7 else None
    try:
        assert an_hour(create(HARBOUR, concurrency=1))["digest"] == clean["digest"]
        assert stand_in.requests.count(stand_in.requests[6]) > 1
    finally:
        over.set()
