"""These run the real `local:small`, which the first of them downloads."""

import asyncio
import json
import re

import pytest

from tests.towns import rows
from townsfolk import Town
from townsfolk.models import BadModel, Message, ModelChoice, ModelStopped, Progress, Request, hub
from townsfolk.models.embedded import weights


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Beside other tests, two are slower than one."""
    monkeypatch.setenv("TOWNSFOLK_THREADS", "1")


def test_the_small_model_runs_the_cafe_for_real(townsfolk, tmp_path):
    info = json.loads(townsfolk("run", "--model", "local:small", "--for", "20m", "--json"))
    assert (info["detail"], info["cost"], info["now"]) == ("lean", 0, "2023-02-13T08:20:00")
    assert info["tokens_cached"] > 0
    assert rows(Town.open(tmp_path / "cafe.run"), "utterances")


def test_a_gguf_file_follows_opening_and_grammar_and_its_crash_is_reported_and_survived():
    path = weights.locate("local:small", Progress())
    messages = (Message("system", "Be brief."), Message("user", "Count to three."))
    request = Request("test", messages, 12, opening="One,", grammar='root ::= " " [a-z]+ "!"')

    async def main():
        ((_, backend),) = ModelChoice(str(path)).connect(Progress())
        try:
            assert re.fullmatch(r"One, [a-z]+!?", (await backend.complete(request, 1)).text)
            backend._child.kill()
            with pytest.raises(ModelStopped, match=r"process of the embedded model .* ended"):
                await backend.complete(request, 2)
            assert (await backend.complete(request, 3)).text.startswith("One,")
        finally:
            await backend.close()

    asyncio.run(main())


def test_size_and_memory_are_stated_before_a_download(tmp_path, monkeypatch):
    said = []

    class Listener(Progress):
        def announce(self, text):
            said.append(text)

    monkeypatch.setenv("TOWNSFOLK_CACHE", str(tmp_path))
    monkeypatch.setattr(hub, "cached", lambda file: None)
    monkeypatch.setattr(hub, "look_up", lambda file: file)
    monkeypatch.setattr(hub, "fetch", lambda file, progress: said.append("download"))
    weights.locate("local", Listener())
    assert said == [
        "Downloading SmolLM2-1.7B-Instruct, once: 1.1 GB. It needs about 3 GB of memory to run.",
        "download",
    ]


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("gpt-4", "unknown model"),
        ("hf:owner/file.gguf", "OWNER/REPO"),
        ("absent.gguf", "cannot read"),
        ("openai:x", "key in OPENAI_API_KEY"),
        ("gemini:x", "key in GEMINI_API_KEY or GOOGLE_API_KEY"),
        ("azure:x", "AZURE_OPENAI_ENDPOINT"),
        ("antropic:x", "Did you mean anthropic:x"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused(model, message):
    with pytest.raises(BadModel, match=message):
        ModelChoice(model).connect(Progress())
