"""These run the real `local:small`, which the first of them downloads."""

import asyncio
import json
import re
from types import SimpleNamespace

import psutil
import pytest

from tests.towns import rows
from townsfolk import Models, Town
from townsfolk.character.models import exchange_of
from townsfolk.models import BadModel, Choice, Form, Message, ModelChoice, ModelStopped, Progress, Request, Text, hub
from townsfolk.models.embedded import backend as embedded
from townsfolk.models.embedded import weights
from townsfolk.models.embedded.slots import Slots
from townsfolk.models.form import Entry, Example


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Beside other tests, two are slower than one."""
    monkeypatch.setenv("TOWNSFOLK_THREADS", "1")


def test_the_small_model_runs_the_cafe_for_real(townsfolk, tmp_path):
    info = json.loads(townsfolk("run", "--model", "local:small", "--for", "3m", "--json"))
    assert (info["detail"], info["cost"], info["now"]) == ("lean", 0, "2023-02-13T08:03:00")
    assert rows(Town.open(tmp_path / "cafe.run"), "utterances")


def test_a_gguf_file_follows_opening_and_grammar_and_its_crash_is_reported_and_survived():
    path = weights.locate("local:small", Progress())
    messages = (Message("system", "Be brief."), Message("user", "Count to three."))
    request = Request("test", messages, 12, opening="One,", grammar='root ::= " " [a-z]+ "!"')

    async def main():
        ((_, backend),) = ModelChoice(str(path)).connect(Progress())
        try:
            assert re.fullmatch(r"One, [a-z]+!?", (await backend.complete(request, 1)).text)
            assert (await backend.complete(request, 1)).tokens_cached > 0
            backend._process._child.kill()
            with pytest.raises(ModelStopped, match=r"process of the embedded model .* ended"):
                await backend.complete(request, 2)
            assert (await backend.complete(request, 3)).text.startswith("One,")
        finally:
            await backend.close()

    asyncio.run(main())


@pytest.mark.parametrize("gpu", [False, True])
def test_a_form_is_filled_field_by_field_and_its_examples_are_read_once(monkeypatch, gpu):
    """With `gpu`, calls go at once as they would there, though on this machine's processor."""
    monkeypatch.setattr(embedded, "has_gpu", lambda: gpu)
    places = ("Old Mill", "Old Pier", "Bakery")
    hours = tuple((one, 'root ::= " " [1-9] " pm"') for one in places)
    fields = Choice("place", places, "Place:"), Text("hour", 6, "Hour:", 'root ::= " never"', after=hours)
    shown = Entry("place", "Place:", "Town Hall"), Entry("hour", "Hour:", "3 pm")
    examples = (Example("To the Town Hall at 3 pm.", shown),)
    forms = [Form("test", "Say where the speaker goes.", f"To the {one} at 5 pm.", fields, examples) for one in places]

    async def main():
        choice = ModelChoice("local:small")
        ((_, backend),) = choice.connect(Progress())
        assert choice.calls_at_once == (4 if gpu else 1)
        try:
            replies = await asyncio.gather(*(backend.complete(Request.of(form), 0) for form in forms))
            await backend.complete(Request("speak", (Message("system", "You are Ann."), Message("user", "Hi")), 2), 0)
            return replies, await backend.complete(Request.of(forms[0]), 0)
        finally:
            await backend.close()

    replies, again = asyncio.run(main())
    for form, place, reply in zip(forms, places, replies, strict=True):
        filled = form.read(reply.text)
        assert (filled["hour"], sum(filled.odds["place"].values())) == ("5 pm", 1000)
        # This model is small enough to mix up the two that begin alike, but their odds must follow the line.
        others = [form.read(one.text).odds["place"][place] for one in replies if one is not reply]
        assert filled.odds["place"][place] > max(others)
    assert again.tokens_cached > 40


def test_examples_outlast_conversations_in_a_full_cache():
    slots, question = Slots(4, 1000), Request("steps", (Message("system", "Name steps."),), 1, shared=1)

    def ask(request):
        slot, emptied = slots.take(request, 300)
        slot.busy = False
        return slot.number, emptied

    def talk(name, purpose="speak"):
        return ask(Request(purpose, (Message("system", name),), 1))

    assert [ask(question), talk("Ann"), talk("Bo"), talk("Ann")] == [(0, []), (1, []), (2, []), (1, [])]
    assert [talk("Cy"), talk("Ann", "interview"), ask(question)] == [(3, [2]), (2, [1]), (0, [])]


def test_a_machine_that_lacks_the_memory_is_told_of_the_smaller_model_before_any_download(
    monkeypatch, tmp_path, caplog
):
    monkeypatch.setenv("TOWNSFOLK_CACHE", str(tmp_path))
    monkeypatch.setattr(hub, "cached", lambda *file: None)
    monkeypatch.setattr(weights, "fetch", lambda model, progress: [tmp_path])
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=3e9, available=2e9))
    with pytest.raises(BadModel, match=r"needs about 3\.5 GB of memory, and this machine has 3\.0 GB.*local:medium"):
        weights.locate("local", Progress())
    assert weights.locate("local:medium", Progress()) == tmp_path
    assert "2.0 GB is free" in caplog.text


def test_a_shipped_folder_with_only_the_medium_model_gives_that_as_local(monkeypatch, tmp_path):
    monkeypatch.setattr(hub, "_shipped", [])
    (tmp_path / "SmolLM2-1.7B-Instruct-4bit.gguf").touch()
    assert exchange_of(Models(folder=tmp_path)).choice.model == "local:medium"
    (tmp_path / "SmolLM3-3B-4bit.gguf").touch()
    assert exchange_of(Models(folder=tmp_path)).choice.model == "local"


def test_size_and_memory_are_stated_before_a_download(tmp_path, monkeypatch):
    said = []

    class Listener(Progress):
        def announce(self, text):
            said.append(text)

    monkeypatch.setenv("TOWNSFOLK_CACHE", str(tmp_path))
    monkeypatch.setattr(hub, "cached", lambda *file: None)
    monkeypatch.setattr(hub, "look_up", lambda file: file)
    monkeypatch.setattr(hub, "fetch", lambda file, progress: said.append("download"))
    weights.locate("local", Listener())
    assert said == [
        "Downloading SmolLM3-3B, once: 1.9 GB. It needs about 3.5 GB of memory to run.",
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
