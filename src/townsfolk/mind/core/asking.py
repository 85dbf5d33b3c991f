"""What holds for every question to a model, whatever it is about: an echo is no answer."""

from typing import TypeVar

from townsfolk.mind.core import answers
from townsfolk.mind.core.thought import Thought
from townsfolk.models import BadAnswer, Reader, Request

T = TypeVar("T")


async def ask(thought: Thought, request: Request, read: Reader[T]) -> T | None:
    """None means that the model gave no usable answer, and the caller must fall back."""
    return await thought.ask(request, lambda answer: read(_after_the_echo(answer, request)))


def _after_the_echo(answer: str, request: Request) -> str:
    """Some servers send the prompt back, with or without an answer after it."""
    answer = answers.without_reasoning(answer).strip()
    for one in filter(None, (request, request.last_try)):
        system, prompt = one.messages[0].content, one.messages[-1].content
        lines = prompt.split("\n")
        _, echoed, rest = f"\n{answer}\n".rpartition(f"\n{lines[-1]}\n")
        if echoed and prompt:
            return rest.strip().removeprefix(one.hint)
        # One line is not enough to go by: a note in the prompt may be the very answer.
        beginnings = (system, f"{lines[0]}\n{lines[1][:10]}" if len(lines) > 1 else "")
        if answer.startswith(tuple(filter(None, beginnings))):
            raise BadAnswer("the answer only repeats the prompt")
    return answer
