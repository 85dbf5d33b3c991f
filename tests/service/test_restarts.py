import json
import threading
from contextlib import contextmanager, suppress
from itertools import takewhile

import httpx2
import pytest

from tests.service.conftest import Game
from townsfolk.engine.errors import BadInput


@contextmanager
def command(townsfolk, model):
    with townsfolk.start("serve", "--port", 0, "--json", "--detail", "lean", *model.flags) as process:
        try:
            said = json.loads("".join(takewhile(lambda line: line != "}\n", process.stdout)) + "}")
            with Game(said["url"], said["token"]) as game:
                yield process, game
        finally:
            process.kill()


def test_a_kill_loses_no_acknowledged_write_and_resending_doubles_none(townsfolk, serve, model, gate, tmp_path):
    folder, asked, enough, done = tmp_path / "characters", threading.Event(), threading.Event(), []
    line = {"speaker": "Ada", "text": "I keep bees."}
    model.script = lambda body: asked.set() or (gate.wait(60) and None)

    def write():
        with suppress(httpx2.TransportError):
            for number in range(60):
                game.ask(who, "perceive", key=f"k{number}", text=f"Cart {number} goes by.")
                done.append(number)
                if number == 10:
                    enough.set()

    with command(townsfolk, model) as (process, game), game.socket() as socket:
        who, token = game.make(), game.token
        with pytest.raises(BadInput, match="another service is using"), serve(folder):
            pass
        socket.put(id=1, do="say", character=who, key="line", body=line)
        assert asked.wait(120)
        (writer := threading.Thread(target=write)).start()
        assert enough.wait(120)
        process.kill()
        writer.join()

    gate.set()
    with serve(folder) as game:
        assert game.token == token
        assert {f"Cart {number} goes by." for number in done} <= set(game.memories(who, "Cart"))
        for number in range(len(done) + 1):
            game.ask(who, "perceive", key=f"k{number}", text=f"Cart {number} goes by.")
        assert len(game.memories(who, "Cart")) == len(done) + 1
        assert game.ask(who, "say", key="line", **line)["text"]
        assert len(game.memories(who, "I keep bees")) == 1


def test_a_damaged_file_troubles_only_its_own_character(serve, tmp_path):
    (tmp_path / "character-torn.mind").write_bytes(b"not a database" * 100)
    with serve(tmp_path, token="given") as game:
        assert "damaged" in game.ask("torn", "act", status=409)["error"]
        game.make()
        assert game.delete("/characters/torn").status_code == 204
    with serve(tmp_path) as game:
        assert game.token == "given"
        assert len(game.get("/characters").json()["ids"]) == 1
