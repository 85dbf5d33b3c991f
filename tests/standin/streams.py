"""A whole answer as the events in which OpenAI or Anthropic would stream it."""

import re


def events(reply):
    return _message(reply) if "content" in reply else _chat(reply)


def _pieces(text):
    return re.findall(r"\s*\S{1,5}|\s+", text or "")


def _chat(reply):
    choice = reply["choices"][0]
    asides = {name: value for name, value in choice["message"].items() if name != "content"}
    for delta in (asides, *({"content": piece} for piece in _pieces(choice["message"]["content"]))):
        yield {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]}
    yield {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}
    yield {"choices": [], "usage": reply["usage"]}


def _message(reply):
    yield {
        "type": "message_start",
        "message": {**reply, "content": [], "usage": {**reply["usage"], "output_tokens": 1}},
    }
    yield {"type": "ping"}
    for index, block in enumerate(reply["content"]):
        empty = {**block, "text": ""} if "text" in block else block
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        for piece in _pieces(block.get("text")):
            yield {"type": "content_block_delta", "index": index, "delta": {"type": "text_delta", "text": piece}}
        yield {"type": "content_block_stop", "index": index}
    usage = {"output_tokens": reply["usage"]["output_tokens"]}
    yield {"type": "message_delta", "delta": {"stop_reason": reply["stop_reason"]}, "usage": usage}
    yield {"type": "message_stop"}
