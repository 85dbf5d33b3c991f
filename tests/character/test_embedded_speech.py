import json
from itertools import pairwise

from townsfolk import Mind, Models
from townsfolk.character.speech import Speech


def test_an_embedded_model_is_heard_while_it_writes_as_a_server_is(monkeypatch):
    heard, hear = [], Speech._hear
    monkeypatch.setattr(Speech, "_hear", lambda self, answer: heard.append(answer) or hear(self, answer))
    with Models("local:small", patience=600) as models, Mind("Brom", "Brom is a smith.", models=models) as brom:
        answer = brom.say("Ada", "Good morning.")
        assert "".join(answer) == answer.result().text != ""
        calls = {row["kind"]: row for row in brom.audit().result() if row["who"] == "model"}
    assert calls["hear"]["note"] == "used"  # its odds came through a stream
    assert any(later.startswith(earlier) and later != earlier for earlier, later in pairwise(heard))
    assert all(list(json.loads(f'{one}"}}')) == ["say"] for one in heard)
