"""A request as llama.cpp takes it, embedded or as a server: with an opening, a grammar, and words to avoid."""

from typing import Any

from townsfolk.models.request import Request

_SHUNNED = -9.0
"""Added to the logits of a word to avoid. It is no ban, since a rare word shares its tokens with others."""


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
    if request.avoid:
        body["logit_bias"] = [[word if word.istitle() else f" {word}", _SHUNNED] for word in request.avoid]
    if request.fresh and not request.schema:
        body |= {"dry_multiplier": 0.8, "dry_allowed_length": 2, "dry_penalty_last_n": 200}
    if request.grammar and not request.schema:
        body["grammar"] = request.grammar
    return body
