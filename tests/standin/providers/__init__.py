"""Loopback servers that behave as each provider's docs and bug reports say. None was compared with the live service."""

from tests.standin.providers.anthropic import Anthropic
from tests.standin.providers.gemini import Gemini
from tests.standin.providers.local import VLLM, LlamaCpp, LMStudio, Ollama
from tests.standin.providers.openai import Azure, DeepSeek, OpenAI
from tests.standin.providers.openrouter import OpenRouter
from tests.standin.providers.provider import REFUSAL, Provider

HOSTED = (OpenAI, Anthropic, Gemini, Azure, OpenRouter, DeepSeek)
LOCAL = (Ollama, LMStudio, VLLM, LlamaCpp)

__all__ = [
    "HOSTED", "LOCAL", "REFUSAL", "VLLM", "Anthropic", "Azure", "DeepSeek", "Gemini", "LMStudio", "LlamaCpp", "Ollama",
    "OpenAI", "OpenRouter", "Provider",
]  # fmt: skip
