"""One resident's own story: their work, what they are busy with, a secret, a stake in the plot, and tastes."""

from collections.abc import Sequence

from townsfolk.models import Flawed
from townsfolk.scenario.generating import answers
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.plot import Matter
from townsfolk.scenario.generating.sentences import sentence

FIELDS = ("project", "secret", "liking", "dislike", "stake")


async def portray(author: Author, person: Person, people: Sequence[Person], matter: Matter, known: str) -> int:
    """Returns how many lines had to be left out."""
    form = author.form("portrait", me=person, matter=matter)
    if doing := await form.fill("doing", _read_work):
        person.doing = doing.value
    # Their own name too, which a model gives to whoever else a sentence needs.
    names = [one.first for one in people]
    missing = 0
    # A lead's secret bears on the matter.
    for field in ("guilt" if one == "secret" and person in matter.leads else one for one in FIELDS):
        fewest = 3 if field in ("secret", "guilt") else 1
        read = sentence(author, f"portrait.{field}", others=names, known=known, woman=person.woman, fewest_words=fewest)
        # A second go has the field's next stem.
        if line := await form.fill(field, read) or await form.fill(field, read):
            # A model writes better after the first wording, and a mind is surer of the second.
            person.story.append(str(line).replace("Nobody knows that", "It is a secret that", 1))
        else:
            missing += 1
    return missing


def _read_work(line: str) -> str | Flawed[str]:
    work = answers.activities(line)[0]
    return Flawed(work, "it does not say at what") if work.endswith("ing") else work
