"""What a resident brings to a question from outside the story: the few facts that bear on it, in plain words."""

from collections.abc import Sequence

from townsfolk.mind import unknowns
from townsfolk.mind.briefs import spelling
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.follow_ups import Turn, following, leans_back, with_names
from townsfolk.mind.briefs.happenings import from_memory
from townsfolk.mind.briefs.oneself import about_oneself
from townsfolk.mind.briefs.people import about_person, person_in
from townsfolk.mind.briefs.plans import about_plans
from townsfolk.mind.briefs.supposing import about_reaction
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.old import tastes
from townsfolk.mind.text import cues, languages, times, topics

__all__ = ["Brief", "Turn", "brief_for"]


def brief_for(thought: Thought, question: str, earlier: Sequence[Turn] = ()) -> Brief:
    if not languages.english():
        return _as_it_stands(thought, question, earlier)
    if not earlier:
        return _on_its_own(thought, spelling.respelt(thought, question))
    asked = [with_names(thought, text, earlier[:number]) for number, (text, _) in enumerate([*earlier, (question, "")])]
    if not leans_back(asked[-1]):
        return _on_its_own(thought, asked[-1])
    began = max((number for number, text in enumerate(asked) if not leans_back(text)), default=0)
    said = " ".join(answer for _, answer in earlier[began:])
    return following(thought, asked[-1], _on_its_own(thought, asked[began]), said)


def _as_it_stands(thought: Thought, question: str, earlier: Sequence[Turn]) -> Brief:
    """Code cannot tell what a question in another language is after, so the model gets more to choose from."""
    asked = " ".join([*(before for before, _ in earlier[-1:]), question])
    recalled = thought.recall(asked, thought.settings.memories_in_prompt + 3)
    notes = [times.as_of(memory.text, memory.time, thought.now) for memory in reversed(recalled)]
    return Brief(question, tuple(notes), dated=True)


def _on_its_own(thought: Thought, question: str) -> Brief:
    taste = tastes.bearing_on(thought, question) if cues.SUGGESTING.search(question) else None
    if taste and not taste.liked:
        return Brief(question, refusal=taste.text)
    if not unknowns.names_in(question) and (
        own := about_oneself(thought, question) or about_reaction(thought, question)
    ):
        return own
    unheard = unknowns.gap(thought, question)
    if unheard in (None, unknowns.SOMETHING) and (person := person_in(thought, question)):
        return about_person(thought, question, person)
    if unheard:
        return Brief(spelling.without_titles(question), unheard=unheard)
    of_them = cues.SECOND_PERSON.search(question) or not topics.key_words(question)
    return (about_plans(thought, question) if of_them else None) or from_memory(thought, question)
