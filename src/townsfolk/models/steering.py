"""A request as llama.cpp takes it, embedded or as a server: with an opening and a grammar."""

from typing import Any

from townsfolk.models.request import Request


def steered(request: Request, seed: int) -> dict[str, Any]:
    # A space keeps what people typed from being read as one of the model's control tokens.
    messages = [{"role": part.role, "content": part.content.replace("<|", "< |")} for part in request.messages]
    if request.opening:
        messages.append({"role": "assistant", "content": request.opening.replace("<|", "< |")})
    body: dict[str, Any] = {
        "messages": messages,
        "max_tokens": request.max_tokens,
        "temperature": request.temperature,
        "min_p": 0.1,
        "seed": seed,
    }
    if request.grammar and not request.schema:
        body["grammar"] = request.grammar
    return body
