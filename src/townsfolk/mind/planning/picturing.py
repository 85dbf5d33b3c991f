"""Asking a model what kind of place and object an activity takes. A small one knows, but picks badly from a list."""

from townsfolk.mind.core import answers, asking, legacy
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning.placing import Setting
from townsfolk.models import BadAnswer


async def picture(thought: Thought, activity: str, wish: str = "") -> Setting | None:
    def read(answer: str) -> Setting:
        where, _, what = answers.text(answers.clean(answer).split("\n")[0], 80).lower().rstrip(".").partition(",")
        if not (where.strip() and what.strip()):
            raise BadAnswer("it does not name both a place and an object")
        return Setting(where.strip(), what.strip(), wish)

    request = legacy.compose(thought, "setting", max_tokens=12, temperature=0.1, activity=activity)
    return await asking.ask(thought, request, read)
