"""What a resident brings to a question from outside the story: the few facts that bear on it, in plain words."""

import re

from townsfolk.mind import cues, questions, tastes, topics, unknowns
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.happenings import from_memory
from townsfolk.mind.briefs.people import about_person, person_in
from townsfolk.mind.briefs.plans import about_plans
from townsfolk.mind.thought import Thought

__all__ = ["Brief", "brief_for"]


def brief_for(thought: Thought, question: str) -> Brief:
    question = questions.respelt(thought, question)
    taste = tastes.bearing_on(thought, question) if cues.SUGGESTING.search(question) else None
    if taste and not taste.liked:
        return Brief(question, refusal=taste.text)
    unheard = unknowns.gap(thought, question)
    if unheard in (None, unknowns.SOMETHING) and (person := person_in(thought, question)):
        return about_person(thought, question, person)
    if unheard:
        # A grammar would take the full stop of a title for the end of the answer.
        return Brief(re.sub(r"\b(?:Mrs?|Ms|Dr)\b\.? ", "", question), unheard=unheard)
    of_them = cues.SECOND_PERSON.search(question) or not topics.key_words(question)
    return (about_plans(thought, question) if of_them else None) or from_memory(thought, question)
