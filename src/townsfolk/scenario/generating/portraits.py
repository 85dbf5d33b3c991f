"""One resident's own story: their work, what they are busy with, a secret, a stake in the plot, and tastes."""

from collections.abc import Sequence

from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.plot import Matter
from townsfolk.scenario.generating.sentences import sentence

FIELDS = ("project", "secret", "liking", "dislike", "stake")


async def portray(author: Author, person: Person, people: Sequence[Person], matter: Matter, known: str) -> int:
    """Returns how many lines had to be left out."""
    form = author.form("portrait", me=person, matter=matter)
    if doing := await form.fill("doing", answers.activities):
        person.doing = doing.value[0]
    others = [one.first for one in people if one is not person]
    missing = 0
    # A lead's secret bears on the matter.
    for field in ("guilt" if one == "secret" and person in matter.leads else one for one in FIELDS):
        read = sentence(author, f"portrait.{field}", others=others, known=f"{known} {person.name}", woman=person.woman)
        if line := await form.fill(field, read):
            person.story.append(str(line))
        else:
            missing += 1
    return missing
