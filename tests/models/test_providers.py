"""Each provider's row, against a loopback server with that provider's rules and faults."""

import asyncio
import gzip
import itertools
import json
from contextlib import nullcontext

import pytest

from tests.standin.providers import (
    HOSTED,
    LOCAL,
    REFUSAL,
    VLLM,
    Anthropic,
    Azure,
    Gemini,
    LlamaCpp,
    LMStudio,
    Ollama,
    OpenAI,
    OpenRouter,
)
from tests.standin.providers.provider import prompt_tokens
from townsfolk import Mind, Models, ModelStopped, Town
from townsfolk.models import Budget, Limits, Message, ModelChoice, Progress, Request, Sender, Switchboard
from townsfolk.models.channel import Channel
from townsfolk.models.embedded.backend import EmbeddedBackend
from townsfolk.models.form import Choice, Form, Text, schema_of
from townsfolk.models.providers import PROVIDERS

ALONE = """
name: Cove
start: 2024-05-06 09:00
duration: 15m
settings: {sociability: 300}
places:
  Bakery: {hours: 7:00-15:00, rooms: {shop: [counter, table]}}
residents:
  - name: Noor Haddad
    works: {at: Bakery, hours: 7:00-15:00}
    about: Noor runs the bakery; she is blunt and generous.
    knows: [The mill has been sold., Flour is getting dearer.]
"""
TOGETHER = f"""{ALONE.replace("15m", "40m")}
  - name: Pavel Novak
    routine: [{{at: Bakery, hours: 9:00-10:00}}]
    about: Pavel is a retired ferryman; Noor is his oldest friend.
    knows: [The old lighthouse is going to be torn down.]
"""
ALL = HOSTED + LOCAL

pytestmark = pytest.mark.usefixtures("short_pauses")


def each(providers):
    return pytest.mark.parametrize("server", providers, ids=lambda provider: provider.name, indirect=True)


def each_of_their(argument, values):
    cases = [pytest.param(one, value, id=f"{one.name}-{value}") for one in ALL for value in values(one())]
    return pytest.mark.parametrize(("server", argument), cases, indirect=["server"])


@pytest.fixture
def server(request, monkeypatch):
    """One provider's server, for a user who has a key to every provider."""
    monkeypatch.delenv("OLLAMA_CONTEXT_LENGTH", raising=False)
    for provider in HOSTED:
        monkeypatch.setenv(provider.variable, provider().key)
    with request.param() as server:
        yield server


@pytest.fixture
def create(tmp_path, server):
    numbers = itertools.count()

    def create(scenario=ALONE, model=server.models[0], url=server.url):
        path = tmp_path / f"town-{next(numbers)}.yaml"
        path.write_text(scenario, encoding="utf-8")
        return Town.create(path, path.with_suffix(".run"), model=f"{server.name}:{model}", base_url=url, detail="full")

    return create


@pytest.fixture(scope="module")
def digests():
    return {}


@pytest.fixture
def clean_digest(server, create, digests):
    if server.name not in digests:
        digests[server.name] = finish(create())["digest"]
        server.questions.clear()
    return digests[server.name]


def finish(town):
    town.run()
    return town.info()


def billed(server):
    return {
        "tokens_in": sum(done.prompt for done in server.bill),
        "tokens_cached": sum(done.cached for done in server.bill),
        "tokens_out": sum(done.out for done in server.bill),
    }


def counted(info):
    return {name: info[name] for name in ("tokens_in", "tokens_cached", "tokens_out")}


def believed(town):
    """All that the residents remember, and every answer that was put to use."""
    answers = [row["answer"] for row in town.table("calls") if row["verdict"] in ("used", "flawed")]
    return "\n".join(answers + [row["text"] for row in town.table("memories")])


def question(words="Say OK.", schema=None, purpose="test"):
    return Request(purpose, (Message("system", "Be brief."), Message("user", words)), 50, schema=schema)


def ask(server, *requests, model=None, limits=None, listener=None, **choice):
    """The replies to the requests, sent in turn."""

    async def main():
        chosen = ModelChoice(f"{server.name}:{model or server.models[0]}", **{"base_url": server.url, **choice})
        sender = Sender(0, nullcontext, print, listener)
        async with Switchboard(chosen, Budget(limits or Limits()), Progress()) as models:
            return [(await models.send(one, 0, sender))[0] for one in requests]

    return asyncio.run(main())


@each(ALL)
def test_two_residents_plan_and_talk_with_no_fallbacks_and_no_other_providers_key(server, create):
    town = create(TOGETHER)
    info = finish(town)
    assert {"plan_day", "speak"} <= {row["purpose"] for row in town.table("calls")}
    assert info["fallbacks"] == 0
    assert counted(info) == billed(server)
    chosen = [row for row in town.table("decisions") if row["kind"] == "approach" and row["decided_by"] == "model"]
    assert {sum(row["odds"]) for row in chosen} == {1000 if PROVIDERS[server.name].odds else 0}
    sent = "".join(server.headers)
    assert not [other.name for other in HOSTED if other.name != server.name and other().key in sent]
    assert server.key.encode() not in town.path.read_bytes()


@each_of_their("model", lambda server: server.models)
def test_every_kind_of_model_answers_and_all_that_is_billed_is_counted(server, create, model):
    info = finish(create(model=model))
    assert info["fallbacks"] == 0
    assert counted(info) == billed(server)
    assert sum(done.cut for done in server.bill) <= 1, "room to think, once found wanting, is given from then on"
    if isinstance(server, LOCAL):
        assert info["cost"] == 0
    elif isinstance(server, OpenRouter):
        assert info["cost"] == pytest.approx((info["tokens_in"] + info["tokens_out"]) * server.dollars_a_token)
    elif isinstance(server, Azure):
        assert info["cost"] != 0, "a deployment's price may be unknown, but it is not free"
    else:
        assert info["cost"] > 0


@each([provider for provider in ALL if provider.reports_cache])
def test_cached_tokens_are_counted_once_as_part_of_the_prompt(server, create):
    server.shortest_cached = 1
    first = finish(create())
    server.bill.clear()
    second = finish(create())
    assert counted(second) == billed(server)
    assert 0 < second["tokens_cached"] <= second["tokens_in"] == first["tokens_in"]


@each_of_their("fault", lambda server: server.passing())
def test_a_passing_fault_is_waited_out_and_changes_nothing(server, create, clean_digest, fault):
    response = server.passing()[fault]
    server.check_script.append(response)
    server.script += [None, response, response]
    info = finish(create())
    assert not server.script
    assert (info["digest"], info["reasks"], info["fallbacks"]) == (clean_digest, 0, 0)


@each_of_their("cause", lambda server: server.final())
def test_a_final_fault_stops_the_run_at_once_with_its_cause_and_loses_nothing(server, create, clean_digest, cause):
    town = create()
    server.script += [None] + [server.final()[cause]] * 20
    with pytest.raises(ModelStopped, match=cause):
        town.run()
    assert server.questions.count(server.questions[-1]) == 1
    assert town.info()["calls"] == 1
    server.script.clear()
    assert finish(town)["digest"] == clean_digest
    assert cause not in believed(town)


@each_of_their("refusal", lambda server: server.refusals())
def test_a_refusal_is_asked_again_and_never_believed(server, create, refusal):
    town = create()
    server.script += [None, server.refusals()[refusal]]
    info = finish(town)
    assert (info["reasks"], info["fallbacks"]) == (1, 0)
    assert REFUSAL not in believed(town)


@each(HOSTED)
def test_a_wrong_key_stops_the_run_and_names_its_variable(server, create, monkeypatch):
    monkeypatch.setenv(server.variable, "a-key-that-was-revoked")
    with pytest.raises(ModelStopped, match=server.variable):
        create().run()


@each(HOSTED)
def test_a_key_that_the_server_echoes_is_kept_out_of_the_message_and_the_run(server, create):
    town = create()
    server.script += [server.error(401, f"The key {server.key} was revoked")] * 20
    with pytest.raises(ModelStopped, match="was revoked") as stop:
        town.run()
    assert server.key not in str(stop.value)
    assert server.key.encode() not in town.path.read_bytes()


@each([provider for provider in ALL if provider is not LlamaCpp])
def test_an_unknown_model_stops_the_run_and_is_named(server, create):
    with pytest.raises(ModelStopped, match=r"no-such-one|--model"):
        create(model="no-such-one").run()


@each([OpenAI, *LOCAL])
def test_a_wrong_path_stops_the_run_and_points_to_the_address(server, create):
    with pytest.raises(ModelStopped, match="--base-url"):
        create(url=server.url.replace("/v1", "/v2")).run()


@each([LMStudio, VLLM, LlamaCpp])
def test_a_context_too_small_for_the_prompts_is_never_hidden(server, create):
    server.context = 40
    town = create()
    try:
        assert finish(town)["fallbacks"] > 0
    except ModelStopped as stop:
        assert "context" in str(stop)
    assert "context" not in believed(town)


@each(ALL)
def test_a_reply_to_a_player_is_streamed_and_counted(server):
    models = Models(f"{server.name}:{server.models[0]}", base_url=server.url, detail="lean")
    sent = []
    server._server.before_event = sent.append
    with models, Mind("Noor", "Noor runs the bakery.", models=models) as noor:
        answer = noor.say("Pavel", "Good morning.")
        assert "".join(answer) == answer.result().text != ""
    assert len(sent) > 5 or server.name in ("openrouter", "deepseek")  # these stand-ins answer whole regardless
    assert models.status.tokens == sum(done.prompt - done.cached + done.out for done in server.bill)


@each([OpenAI, Anthropic, Ollama])
@pytest.mark.parametrize("named_by_user", [True, False])
def test_nothing_in_the_environment_reaches_a_server_but_its_own_key_when_the_user_names_it(
    server, monkeypatch, named_by_user
):
    for variable in ("OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(variable, "private")
    for maker in ("OPENAI", "ANTHROPIC"):
        monkeypatch.setenv(f"{maker}_CUSTOM_HEADERS", "X-Gate: private\nAuthorization: Bearer private")
        monkeypatch.setenv(f"{maker}_BASE_URL", f"{server.url}/elsewhere")
    server.has_key = lambda headers: True
    assert ask(server, question(), named_by_user=named_by_user)[0].text == "OK"
    assert "private" not in "".join(server.headers)
    keys = {line for one in server.headers for line in one.splitlines() if line.lower().startswith("authorization")}
    assert keys == ({f"Authorization: Bearer {server.key}"} if named_by_user and server.variable else set())


@each([OpenAI, Anthropic])
def test_a_redirect_is_not_followed_and_a_failure_is_not_retried_behind_the_meter(server):
    server.check_script += [(307, b"", {"Location": server.path}), (429, b"", {"Retry-After": "86400"})]
    for message in ("redirects", "1,440 minutes"):
        server.bodies.clear()
        server.admit = lambda headers, body: None
        with pytest.raises(ModelStopped, match=message):
            ask(server, question())
        assert len(server.bodies) == 1


@each([OpenAI, Anthropic])
def test_the_query_and_the_password_of_an_address_are_sent(server):
    paths, respond = [], server._server.respond
    server._server.respond = lambda path, *rest: paths.append(path) or respond(path, *rest)
    server.has_key = lambda headers: headers["Authorization"] == "Basic YW5uOnNlc2FtZQ=="
    assert (
        ask(server, question(), base_url=f"{server.url.replace('//', '//ann:sesame@')}?api-version=1")[0].text == "OK"
    )
    assert paths[-1] == f"{server.path}?api-version=1"


@each([OpenAI, Anthropic])
def test_a_response_is_read_only_up_to_a_limit_even_if_it_is_compressed(server):
    answer = {"choices": [{"message": {"content": "Hi"}}], "content": [{"type": "text", "text": "Hi"}]}
    small, huge = (gzip.compress(b" " * size + json.dumps(answer).encode()) for size in (9, 30_000_000))
    server.check_script += [(200, body, {"Content-Encoding": "gzip"}) for body in (small, huge)]
    assert [reply.text for reply in ask(server, question(), question())] == ["Hi", "OK"]


@each([OpenAI, Anthropic])
@pytest.mark.parametrize("event", ['{"type": "error", "error": {"message": "Overloaded"}}', "{broken"])
def test_a_stream_that_goes_wrong_is_asked_for_again(server, event):
    name = "error" if "error" in event else "content_block_delta"
    server.check_script.append(
        (200, f"event: {name}\ndata: {event}\n\n".encode(), {"Content-Type": "text/event-stream"})
    )
    heard = []
    assert ask(server, question("Say OK. \ud800"), listener=heard.append)[0].text == heard[-1] == "OK"
    assert not server.check_script


@each([Anthropic])
def test_anthropic_takes_a_token_and_an_address_with_a_path(server, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", server.key)
    server.path = "/gateway/v1/messages"
    for path in ("/gateway", "/gateway/v1/", server.path):
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url + path)
        assert ask(server, question(), base_url=None)[0].text == "OK"


@each([Anthropic])
def test_anthropic_compiles_one_schema_for_all_residents_and_is_told_their_options(server):
    ask(server, *(question("Say OK.\nBe quick.", schema_of({"place": [f"Hut {n}", "Pier"]})) for n in range(25)))
    assert server.compiled == {json.dumps(schema_of({"place": ()}))}
    assert '["Hut 24", "Pier"]' in server.bodies[-1]["messages"][-1]["content"]


@each(ALL)
def test_a_form_has_one_schema_whatever_its_options_and_none_is_refused(server):
    def form(place):
        fields = Choice("place", (place, 'The "Anchor"')), Choice("mood", ("glad", "sad"), fixed=True), Text("why")
        return Form("test", "Say where they meet.", "By the boats.", fields)

    forms = [form(f"Hut {n}") for n in range(25)]
    replies = ask(server, *map(Request.of, forms))
    assert all(one.read(reply.text)["why"] for one, reply in zip(forms, replies, strict=True))
    sent = {json.dumps(server.schema(body)) for body in server.bodies}
    assert sent == {"null" if server.name == "deepseek" else json.dumps(forms[0].schema)}


@pytest.mark.parametrize(
    ("server", "model", "thinking"),
    [
        (Anthropic, "claude-haiku-5-5", 0),
        (Anthropic, "claude-sonnet-5-5", 0),
        (OpenAI, "gpt-6-luna", 0),
        (Ollama, "gpt-oss:20b", 100),
    ],
    indirect=["server"],
)
def test_a_model_thinks_as_little_as_it_can(server, create, model, thinking):
    finish(create(model=model))
    assert {done.thinking for done in server.bill if not done.cut} == {thinking}


@each([OpenAI])
def test_a_cap_sets_nothing_aside_for_thinking_that_is_turned_off(server):
    assert len(ask(server, question(), question(), limits=Limits(max_cost=0.0002))) == 2
    assert (server.bodies[-1]["reasoning_effort"], server.bodies[-1]["max_completion_tokens"]) == ("none", 100)


@each([OpenRouter])
def test_a_cap_bites_when_openrouter_bills_the_users_own_provider_key(server, create):
    server.own_key = True
    town = create(TOGETHER)
    with pytest.raises(ModelStopped, match="--max-cost"):
        town.run(max_cost=0.02)
    assert 0 < town.info()["cost"] <= 0.02
    assert town.info()["cost"] == pytest.approx(
        sum(done.prompt + done.out for done in server.bill) * server.dollars_a_token
    )


@each([Gemini])
def test_a_refusal_that_names_nothing_lowers_the_effort_and_costs_no_schema(server):
    ask(server, question(schema=schema_of({"say": ()})), model="gemini-3.5-flash-lite")
    assert server.bodies[-1]["reasoning_effort"] == "minimal"
    assert server.schema(server.bodies[-1]) == schema_of({"say": ()})


@each([OpenAI])
def test_a_schema_that_is_refused_for_its_content_costs_only_that_call_its_schema(server):
    quoted, plain = (schema_of({"place": [name]}) for name in ('The "Anchor"', "Pier"))
    ask(server, question(schema=quoted), question(schema=plain))
    assert [server.schema(body) for body in server.bodies[-3:]] == [quoted, None, plain]


@each([OpenAI])
def test_a_model_that_takes_no_schema_is_soon_sent_none(server):
    requests = [question(schema=schema_of({f"key{n}": ()}), purpose=f"purpose{n}") for n in range(9)]
    ask(server, *requests, model="gpt-3.5-turbo")
    assert sum(bool(server.schema(body)) for body in server.bodies) == 4


@pytest.mark.parametrize(
    ("value", "address"),
    [
        ("ollama.com", "https://ollama.com/v1"),
        ("ollama.com:443", "https://ollama.com:443/v1"),
        ("0.0.0.0", "http://localhost:11434/v1"),
        ("http://0.0.0.0:9000", "http://localhost:9000/v1"),
        ("[::]:9000", "http://localhost:9000/v1"),
        ("::1", "http://[::1]:11434/v1"),
        (":9000", "http://localhost:9000/v1"),
        ("10.0.0.0", "http://10.0.0.0:11434/v1"),
    ],
)
def test_ollamas_variable_is_read_as_ollama_reads_it(monkeypatch, value, address):
    monkeypatch.setenv("OLLAMA_HOST", value)
    assert [found for found, _ in ModelChoice("ollama:m").connect(Progress())] == [address]  # nothing is sent yet


@each([VLLM])
def test_room_for_thinking_is_held_to_the_context(server, create):
    server.thinks, server.context = lambda body: True, 3000
    info = finish(create())
    assert info["fallbacks"] == 0
    assert sum(body["max_tokens"] > server.context for body in server.bodies) == 1


LONG = question("Say OK. " + "The tide came in over the flats. " * 1500)


@each([OpenAI, Anthropic, VLLM])
def test_a_long_prompt_goes_whole_to_a_model_that_takes_it(server):
    server.context = 100_000
    (reply,) = ask(server, LONG)
    assert server.bodies[-1]["messages"][-1]["content"] == LONG.messages[-1].content
    assert reply.prompt.startswith("[system]")


@each([Ollama, LMStudio, VLLM, LlamaCpp])
def test_a_prompt_is_cut_to_a_small_context_and_its_record_says_so(server):
    long, short = ask(server, LONG, question())
    assert (long.text, long.tokens_in < 4096) == ("OK", True)
    assert long.prompt.startswith("[cut]") and "context of 4,096" in long.prompt
    assert short.prompt.startswith("[system]")


@each([OpenAI])
def test_a_prompt_is_cut_for_a_server_that_does_not_say_how_much_it_takes(server):
    server.fit = lambda prompt, limit: prompt > 5000 and server.reject(400, "Your input exceeds the context window.")
    (reply,) = ask(server, LONG)
    assert (reply.text, reply.prompt[:5]) == ("OK", "[cut]")


@each([Ollama])
def test_ollama_gets_as_much_as_its_variable_allows_and_the_calls_show_a_cut(server, create, monkeypatch):
    monkeypatch.setenv("OLLAMA_CONTEXT_LENGTH", "32768")
    assert ask(server, LONG)[0].prompt.startswith("[system]")
    monkeypatch.setenv("OLLAMA_CONTEXT_LENGTH", "400")
    town = create()
    town.run(max_fallbacks=100)
    assert any(row["prompt"].startswith("[cut]") for row in town.table("calls"))
    assert town.verify()


@each([OpenAI])
def test_a_cap_reckons_with_the_whole_of_a_long_prompt(server):
    with pytest.raises(ModelStopped, match="--max-cost"):
        ask(server, LONG, limits=Limits(max_cost=0.001))
    assert not server.bodies


@pytest.mark.parametrize("context", [5120, 2048])
def test_a_prompt_is_cut_to_the_context_of_an_embedded_model(tmp_path, context):
    async def llama_cpp(request, body, hear, given_up):
        if len(prompt_tokens(body["messages"])) > context:
            return {"error": {"type": "exceed_context_size_error", "message": "too long", "n_ctx": context}}
        usage = {"prompt_tokens": 9, "completion_tokens": 1, "prompt_tokens_details": {"cached_tokens": 0}}
        return {"choices": [{"message": {"content": "OK"}}], "usage": usage}

    async def main():
        backend = EmbeddedBackend("test", tmp_path)
        backend._in_turn = llama_cpp
        request = question("The tide came in over the flats.\n" * 1500)
        reply, _ = await Channel(backend, 1, Budget(Limits())).send(request, 0, Sender(0, nullcontext, print))
        await backend.close()
        return reply

    reply = asyncio.run(main())
    assert (reply.text, reply.prompt[:5]) == ("OK", "[cut]")
    assert f"context of {context:,}" in reply.prompt
