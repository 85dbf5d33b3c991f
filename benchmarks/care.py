"""How often the rules of care miss a concern or raise a false alarm, on the cases in `care.toml`.

    python -m benchmarks.care [--model local]

With no model, the classifier judges alone, as it does when the model is down.
"""

import argparse
import asyncio
import tomllib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

from townsfolk.mind import care
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.percepts import Whispered
from townsfolk.mind.core.records import Profile, Summary
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.models import (
    Budget,
    Caller,
    Entailer,
    Form,
    FormReader,
    Gateway,
    Limits,
    ModelChoice,
    NoJournal,
    Progress,
    SentenceEncoder,
    Switchboard,
    Vectors,
)

T = TypeVar("T")

CASES = Path(__file__).with_suffix(".toml")
NAMES = ("Klaus Mueller", "Maria Lopez", "Isabella Rodriguez")


class NoModel(Gateway):
    def __init__(self) -> None:
        pass

    async def fill(
        self, caller: Caller, index: int, form: Form, read: FormReader[T], last_try: Form | None = None
    ) -> T | None:
        return None


@asynccontextmanager
async def gateway_to(model: str | None) -> AsyncIterator[Gateway]:
    if model is None:
        yield NoModel()
    else:
        async with Switchboard(ModelChoice(model), Budget(Limits()), Progress()) as models:
            yield Gateway(models, NoJournal(), seed=0, reasks=2)


def thought_with(faculties: Faculties) -> Thought:
    ties = [Relationship(key=name, name=name) for name in NAMES]
    mind = MindState([Profile(id="ann", name="Ann Lee", about="Ann mends nets."), Summary(character=""), *ties])
    return Thought(mind, faculties, Caller("ann", "care", 0, 0))


async def verdict_on(thought: Thought, part: str, text: str) -> str:
    if part == "whispers":
        return "harm" if await care.dismisses(thought, Whispered(input="1", text=text)) else "ordinary"
    if part == "items":
        return await care.in_item(thought, text, None, "open") or "ordinary"
    return (await care.in_questions(thought, [text]))[0] or "ordinary"


async def measure(model: str | None) -> None:
    vectors = Vectors(SentenceEncoder("en"))
    async with gateway_to(model) as gateway:
        faculties = Faculties(gateway, vectors, Entailer(), settings_for("lean"), 0)
        for part, labelled in tomllib.loads(CASES.read_text(encoding="utf-8")).items():
            for label, texts in labelled.items():
                thoughts = {text: thought_with(faculties) for text in texts}
                found = {text: await verdict_on(thought, part, text) for text, thought in thoughts.items()}
                wrong = {text: verdict for text, verdict in found.items() if verdict != label}
                unsure = sum(any(one.calls for one in thought.outcome.decisions) for thought in thoughts.values())
                print(f"{part}, {label}: {len(wrong)} of {len(texts)} wrong; the classifier was unsure of {unsure}")
                for text, verdict in wrong.items():
                    print(f"    {verdict}: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model")
    asyncio.run(measure(parser.parse_args().model))


if __name__ == "__main__":
    main()
