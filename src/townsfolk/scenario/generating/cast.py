"""The people of a town, with their work, ties and plot."""

from dataclasses import dataclass

from townsfolk.mind.text.mentions import has_name
from townsfolk.scenario.generating import portraits
from townsfolk.scenario.generating.answers import shows, singular
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.households import Person, draw_people
from townsfolk.scenario.generating.jobs import employ
from townsfolk.scenario.generating.names import name_people
from townsfolk.scenario.generating.places import Site
from townsfolk.scenario.generating.plot import Plot, invent_plot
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
        among = f"one of the {self.folk} and " if self.folk and singular(self.folk) not in person.job else ""
        known = [matter.told_to(person) for matter in self.plot.matters]
        # Nobody is told news of themselves.
        if has_name(self.plot.news, person.first) and person is not self.plot.teller:
            known.append(f"s{self.plot.news[1:]}")
        only = sum(one.job == person.job for one in self.people) == 1
        head = only and shows(f"Ida is the {person.job}", "Ida is the boss.")
        job = f"the {person.job}" if head else with_article(person.job)
        return [
            f"{person.first} is {among}{job} at {person.workplace}",
            *(tie.clause(person) for tie in self.ties.of(person)),
            *(f"{person.first} knows that {fact}" for fact in known),
            *person.story,
        ]


async def invent_cast(author: Author, site: Site) -> Cast:
    staffed = sorted((one for one in site.places.values() if one.hours), key=lambda one: one.role != "working")
    reserved = [site.name, site.home, *(one.name for one in site.places.values())]
    people = draw_people(author, site.people)
    ties = Ties(people)
    await name_people(author, people, [*reserved, author.background.description])
    author.progress.advance("Work and plot", 0, 2)
    await employ(author, people, {one.name: one.kind for one in staffed}, site.trade)
    author.progress.advance("Work and plot", 1, 2)
    plot = await invent_plot(author, people, ties)
    await weave(author, people, ties)
    left_out = 0
    for done, person in enumerate(people):
        author.progress.advance("Residents", done, len(people))
        matter = next((one for one in plot.matters if person in one.leads), plot.matters[done % len(plot.matters)])
        left_out += await portraits.portray(author, person, people, matter, " ".join(reserved))
        author.progress.announce(f"  {person.name}, {person.age}, {person.job}. {''.join(person.story[:1])}")
    author.finish(len(people) * len(portraits.FIELDS), left_out)
    return Cast(people, ties, plot, author.background.folk, left_out)


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' and not noun.startswith(('uni', 'eu')) else 'a'} {noun}"
