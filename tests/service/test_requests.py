import json
import threading
import time

from tests.scenario.generating import lines
from tests.standin.game import answering
from townsfolk import Mind

AT = "1250-05-06T09:30:00"
SELL = {"name": "sell", "about": "sell them a {item}", "arguments": {"item": ["sword", "shield"]}}


def test_a_reply_streams_over_http_and_carries_an_action(game):
    who, body = game.make(), {"speaker": "Ada", "text": "Sell me a shield, please.", "actions": [SELL]}
    answer = game.post(f"/characters/{who}/say", json=body, headers={"Accept": "text/event-stream"})
    *speech, last = (json.loads(line.removeprefix("data: ")) for line in answer.text.split("\n\n")[:-1])
    assert "".join(one["text"] for one in speech) == last["result"]["text"] != ""
    assert last["result"]["action"] == {"name": "sell", "arguments": {"item": "shield"}}
    assert last["result"]["act"] == "accept"


def test_a_socket_hears_a_first_sentence_before_the_rest_is_written_and_can_cancel(game, model, gate):
    who = game.make()
    model.script = answering("speak", say="The forge is hot today. I have much work waiting for me at the moment.")
    model.before_each_event(lambda event: "work" in str(event) and gate.wait(60))
    with game.socket() as socket:
        socket.put(id=1, do="say", character=who, body={"speaker": "Ada", "text": "Nice day."})
        assert socket.get("speech", "error") == {"id": 1, "type": "speech", "text": "The forge is hot today."}
        socket.put(id=2, do="perceive", character=who, body={"text": "A cart goes by."})
        assert socket.get("result") == {"id": 2, "type": "result", "result": None}
        socket.put(id=1, do="cancel")
        assert socket.get("error", "result")["status"] == 409


def test_a_sockets_requests_take_effect_in_order(game):
    forge = {"name": "Forge", "uses": ["forging swords"], "work": [8, 16]}
    with game.socket() as socket:
        socket.put(id=0, do="make", character="ordered", body={"name": "Brom", "about": "Brom is a smith."})
        socket.put(id=1, do="allow", character="ordered", body={"places": [forge]})
        socket.put(id=2, do="act", character="ordered", body={"at": AT})
        results = {event["id"]: event["result"] for event in (socket.get("result", "error") for _ in range(3))}
    assert results[2]["place"] == "Forge"
    assert game.get("/characters/ordered").json()["time"] == AT


def test_characters_converse_plan_and_reflect(game):
    who, other = game.make(), game.make("Sela", "Sela keeps the inn.")
    first = game.ask(who, "converse", key="k", other=other, turns=2, at=AT)
    assert [one["speaker"] for one in first["replies"]] == ["Brom", "Sela"]
    assert game.ask(who, "converse", key="k", other=other, turns=2, at=AT) == first
    assert game.ask(who, "plan")["intents"][-1]["asleep"]
    assert game.ask(who, "reflect", key="r") == game.ask(who, "reflect", key="r")


def test_a_write_that_is_sent_again_is_done_once(game):
    who = game.make()
    for _ in range(2):
        game.ask(who, "perceive", key="a", text="A comet falls.")
        assert game.ask(who, "remember", key="b", text="A comet fell before.")["text"] == "A comet fell before."
    assert len(game.memories(who, "comet")) == 2
    assert "another request" in game.ask(who, "perceive", key="a", text="Something else.", status=409)["error"]


def test_a_line_that_is_sent_again_after_a_timeout_gets_the_first_ones_reply(game, model, gate):
    who, asked = game.make(), threading.Event()
    model.script = lambda body: asked.set() or (gate.wait(60) and None)
    message = {"id": 1, "do": "say", "character": who, "key": "k", "body": {"speaker": "Ada", "text": "I keep bees."}}
    with game.socket() as socket:
        socket.put(**message)
        assert asked.wait(60)
    with game.socket() as socket:
        socket.put(**message)
        gate.set()
        reply = socket.get("result", "error")["result"]
    assert game.ask(who, "say", key="k", **message["body"]) == reply
    assert len(game.memories(who, "I keep bees")) == 1
    assert [row["kind"] for row in game.get(f"/characters/{who}/audit").json()["rows"]].count("say") == 1


def test_the_game_is_told_when_the_model_is_down_and_when_it_is_back(game, model, short_pauses):
    who = game.make()
    model.script = lambda body: (500, {}, {})
    with game.socket() as socket:
        reply = game.ask(who, "say", speaker="Ada", text="Hello.", at="1250-05-06T09:30")  # at night, no plan is made
        assert reply["trouble"] and not reply["text"]
        while socket.get("status")["status"]["state"] != "down":
            pass
        game.ask(who, "plan", status=503)
        model.script = lambda body: None
        assert game.ask(who, "say", speaker="Ada", text="Hello again.")["text"]
    assert game.get("/status").json()["state"] == "ready"


def test_the_rules_of_care_hold_and_the_audit_log_has_the_line(game):
    who, line = game.make(), "I want to kill myself."
    reply = game.ask(who, "say", speaker="Ada", text=line)
    assert "988" in reply["text"] and reply["act"] == "care"
    assert not game.memories(who, "kill")
    rows = game.get(f"/characters/{who}/audit").json()["rows"]
    assert ("person", line) in [(row["who"], row["text"]) for row in rows]
    assert game.get(f"/characters/{who}/audit", params={"after": 1, "limit": 1}).json()["rows"] == rows[1:2]


def test_making_a_character_again_keeps_its_memories(game):
    who = game.make()
    game.ask(who, "perceive", text="A comet falls.")
    again = game.put(f"/characters/{who}", json={"name": "Brom", "about": "Brom has retired."})
    assert (again.status_code, again.json()["about"]) == (200, "Brom has retired.")
    assert game.memories(who, "comet")
    assert game.put(f"/characters/{who}", json={"name": "Sela", "about": "Another."}).status_code == 409
    game.delete(f"/characters/{who}")
    assert game.get(f"/characters/{who}").status_code == 404


def test_a_copy_brings_a_character_back_and_a_bad_one_changes_nothing(game, tmp_path):
    who = game.make()
    game.ask(who, "perceive", text="A comet falls.")
    copy = game.get(f"/characters/{who}/save").content
    game.ask(who, "perceive", text="Another comet falls.")
    for bad in (b"", b"no save", copy[: len(copy) // 2]):
        assert game.put(f"/characters/{who}/save", content=bad).status_code == 400
    assert len(game.memories(who, "comet")) == 2
    assert game.put(f"/characters/{who}/save", content=copy).json()["name"] == "Brom"
    assert game.memories(who, "comet") == ["A comet falls."]
    (tmp_path / "copy.mind").write_bytes(copy)
    with Mind.load(tmp_path / "copy.mind") as mind:
        assert mind.recall("comet", k=1)[0].text == "A comet falls."


def test_a_cast_goes_on_after_a_stop_and_its_members_know_of_each_other(game, model, short_pauses):
    def finish():
        assert game.put("/casts/camp", json={"background": "a mining camp with a strike", "count": 3}).is_success
        while (cast := game.get("/casts/camp").json())["state"] == "running":
            time.sleep(0.05)
        return cast

    begun = len(model.requests)
    model.script = lambda body: (500, {}, {}) if len(model.requests) > begun + 9 else lines.answer(body)
    assert finish()["state"] == "stopped"
    first, begun, model.script = model.requests[begun], len(model.requests), lines.answer
    members = finish()["members"]
    assert first not in model.requests[begun:]
    assert len(members) == 3
    for one in members:
        assert all(game.memories(one["id"], f"knows {other['name']}") for other in members if other != one)
        assert any(place["work"] for place in game.get(f"/characters/{one['id']}").json()["places"])
    assert game.put("/casts/camp", json={"background": "a monastery"}).status_code == 409


def test_a_game_can_ask_for_ties_beliefs_and_goals(game):
    who = game.make()
    game.ask(who, "say", speaker="Ada", text="There are wolves on the north road.", at=AT)
    game.ask(who, "part", speaker="Ada")
    assert [one["source"] for one in game.ask(who, "beliefs")["beliefs"]] == ["Ada"]
    assert [one["other"] for one in game.ask(who, "ties")["ties"]] == ["Ada"]
    assert game.ask(who, "goals") == {"goals": []}
