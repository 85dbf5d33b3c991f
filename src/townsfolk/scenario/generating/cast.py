"""A cast from a background: people with work, ties and a plot. It needs no places, so a game can bring its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from townsfolk.scenario.generating import portraits
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.households import Person, draw_people
from townsfolk.scenario.generating.plot import Plot, invent_plot
from townsfolk.scenario.generating.roll import employ, name_people
from townsfolk.scenario.generating.ties import Ties, weave


@dataclass(frozen=True)
class Cast:
    people: list[Person]
    ties: Ties
    plot: Plot
    folk: str
    left_out: int
    """Lines of their stories for which the model had no usable answer."""

    def about(self, person: Person) -> list[str]:
        """The clauses of a scenario's `about`."""
        among = f"one of the {self.folk} and " if self.folk else ""
        where = f" at {person.workplace}" if person.workplace else ""
        led = [matter.crux for matter in self.plot.matters if person in matter.leads]
        return [
            f"{person.first} is {among}{with_article(person.job)}{where}",
            *(tie.clause(person) for tie in self.ties.of(person)),
            *(f"{person.first} knows that t{crux[1:]}" for crux in led),
            *person.story,
        ]


async def invent_cast(author: Author, workplaces: Mapping[str, str] = {}, reserved: Sequence[str] = ()) -> Cast:
    """`workplaces` has each one's kind by its name, the busiest first. Nobody is named after a word of `reserved`."""
    people = draw_people(author)
    ties = Ties(people)
    author.progress.advance("Names and plot", 0, 3)
    await name_people(author, people, [*workplaces, *reserved, author.background.description])
    author.progress.advance("Names and plot", 1, 3)
    await employ(author, people, workplaces)
    author.progress.advance("Names and plot", 2, 3)
    plot = await invent_plot(author, people, ties)
    await weave(author, people, ties)
    left_out = 0
    for done, person in enumerate(people):
        author.progress.advance("Residents", done, len(people))
        matter = next((one for one in plot.matters if person in one.leads), plot.matters[done % len(plot.matters)])
        left_out += await portraits.portray(author, person, people, matter, " ".join([*workplaces, *reserved]))
        author.progress.announce(f"  {person.name}, {person.age}, {person.job}. {''.join(person.story[:1])}")
    author.finish(len(people) * len(portraits.FIELDS), left_out)
    return Cast(people, ties, plot, author.background.folk, left_out)


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' and not noun.startswith(('uni', 'eu')) else 'a'} {noun}"
