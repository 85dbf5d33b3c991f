"""The providers that can be named in a MODEL, each as a row of data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Provider:
    title: str
    address: str
    """The usual one. Empty if every customer has their own."""
    keys: tuple[str, ...]
    """The variables that may hold its key."""
    price_list: str = ""
    """Its name in genai-prices. A provider with none is a server of one's own, and needs no key."""
    address_variable: str = ""
    path: str = "/v1"
    """For an address that is given without one."""
    dialect: Literal["chat", "messages"] = "chat"
    """OpenAI's chat completions, or Anthropic's messages."""
    key_header: str = "Authorization"
    formats: tuple[str, ...] = ("json_schema", "json_object")
    """Ways of asking for JSON, the best first."""
    efforts: tuple[str, ...] = ()
    """Values of `reasoning_effort` to try from the first call, for a provider whose models think unless told not to."""
    extra: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """Further options, each with the values to try."""
    without: tuple[str, ...] = ()
    odds: bool = True
    """Whether it may give the probabilities of tokens."""
    steerable: bool = False
    """Like an embedded model, it takes an answer's opening, a grammar and words to avoid."""
    context: int | None = None
    """In tokens, for a server that drops part of a longer prompt without a word. The others refuse it."""
    context_variable: str = ""
    concurrency: int = 8
    start: str = ""
    """How to start it."""
    fetch: str = ""
    """How to come by a model that it lacks."""


_NO_THINKING = {"chat_template_kwargs": [{"enable_thinking": False}]}

PROVIDERS = {
    "openai": Provider("OpenAI", "https://api.openai.com/v1", ("OPENAI_API_KEY",), "openai", "OPENAI_BASE_URL"),
    "anthropic": Provider(
        "Anthropic",
        "https://api.anthropic.com/v1",
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        "anthropic",
        "ANTHROPIC_BASE_URL",
        dialect="messages",
        odds=False,
        extra={"thinking": [{"type": "disabled"}, {"type": "between_tools"}]},
    ),
    "gemini": Provider(
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        "google",
        path="/v1beta/openai",
        efforts=("none", "minimal", "low"),
        without=("seed",),
        odds=False,
    ),
    "azure": Provider(
        "Azure OpenAI",
        "",
        ("AZURE_OPENAI_API_KEY",),
        "azure",
        "AZURE_OPENAI_ENDPOINT",
        path="/openai/v1",
        key_header="api-key",
        fetch="Name the deployment, not the model behind it.",
    ),
    "openrouter": Provider(
        "OpenRouter", "https://openrouter.ai/api/v1", ("OPENROUTER_API_KEY",), "openrouter", path="/api/v1"
    ),
    "deepseek": Provider(
        "DeepSeek",
        "https://api.deepseek.com",
        ("DEEPSEEK_API_KEY",),
        "deepseek",
        path="",
        formats=("json_object",),
        extra={"thinking": [{"type": "disabled"}]},
        without=("seed",),
    ),
    "ollama": Provider(
        "Ollama",
        "http://localhost:11434/v1",
        ("OLLAMA_API_KEY",),
        address_variable="OLLAMA_HOST",
        efforts=("none", "low"),
        context=4096,
        context_variable="OLLAMA_CONTEXT_LENGTH",
        concurrency=2,
        start="Start it with: ollama serve",
        fetch="`ollama list` shows its models, and `ollama pull NAME` fetches one.",
    ),
    "lmstudio": Provider(
        "LM Studio",
        "http://localhost:1234/v1",
        ("LM_API_TOKEN",),
        formats=("json_schema",),
        odds=False,
        concurrency=2,
        start="Start it with: lms server start",
        fetch="`lms ls` shows its models, and `lms load NAME` loads one.",
    ),
    "vllm": Provider(
        "vLLM",
        "http://localhost:8000/v1",
        ("VLLM_API_KEY",),
        extra=_NO_THINKING,
        concurrency=32,
        start="Start it with: vllm serve NAME",
    ),
    "llamacpp": Provider(
        "llama.cpp's server",
        "http://localhost:8080/v1",
        ("LLAMA_API_KEY",),
        extra=_NO_THINKING,
        steerable=True,
        concurrency=4,
        start="Start it with: llama-server -m FILE.gguf",
    ),
}
