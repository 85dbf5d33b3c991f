"""Questions that lean on the turns before them: "When is it?", "Why?", "What's she like?"."""

import re
from collections.abc import Sequence

from townsfolk.mind import unknowns
from townsfolk.mind.books import commitments, ties
from townsfolk.mind.briefs import spelling
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.happenings import best_news, from_memory
from townsfolk.mind.core import estimates
from townsfolk.mind.core.records import Appointment
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import mentions, topics

Turn = tuple[str, str]
"""A question and its answer."""

_HE, _SHE = r"(?i)\b(?:he|him|his)\b", r"(?i)\b(?:she|her)\b"
_HIS_OR_HER = r"(?i)\bhis\b|\bher(?= (?!(?:to|and|at|in|on|for|with|about|an?|the|that|well|much|\w+ly|\w*day)\b)\w)"
_POINTS_BACK = re.compile(
    r"(?i)\b(?:it|its|they|them|their|s?he|him|his|her)\b|\b(?:that|this|there|then)\b(?! \w)|\bis that\b"
)
_POINTS_NOWHERE = re.compile(r"(?i)\bit true\b(?!\?)|^what (?:time|day) is it (?:now|today)|\bhow(?:'s| is) it going")
_BARE = re.compile(
    r"(?i)(?:(?:and|but|so|oh|ok|okay),? )?(?:why(?: not| so)?|when|where|who(?: else| with)?|with whom|"
    r"what (?:else|for|time|day)|at what time|since when|how(?: come| so| long| many| do you know)?|"
    r"really|are you sure|go on|tell me more|"
    r"who(?:'s| is| else is) (?:coming|going|invited)|who told you|"
    r"can I (?:come|join|help)|(?:are|will) you go(?:ing)?|"
    r"what happened(?: next)?|what do you mean)(?: exactly| again| too)?\W*"
)
_ITS_SOURCE = re.compile(r"(?i)\bwho (?:told|invited|asked) you|\b(?:how|where) d(?:o|id) you (?:know|hear|find out)")
_OWN_WORDS = 2
"""A question with more key words than this has a subject of its own."""


def with_names(thought: Thought, question: str, earlier: Sequence[Turn]) -> str:
    """`What's she like?` becomes `What's Ann Lee like?`, if she was spoken of."""
    question = spelling.respelt(thought, question)
    he, she = re.search(_HE, question), re.search(_SHE, question)
    if bool(he) == bool(she) or _people(thought, question):
        return question
    for asked, said in reversed(earlier):
        in_question, in_answer = _people(thought, spelling.respelt(thought, asked)), _people(thought, said)
        # An answer that calls the one asked about "he" has told whom "she" is not.
        other = re.search(_SHE if he else _HE, said) and not re.search(_HE if he else _SHE, said)
        named = [one for one in in_answer if one not in in_question] if other else []
        if name := next(iter([*named, *in_question, *in_answer]), None):
            return _put_in(question, name)
    return question


def _put_in(question: str, name: str) -> str:
    return re.sub(r"(?i)\b(?:s?he|him|her)\b", lambda _: name, re.sub(_HIS_OR_HER, lambda _: f"{name}'s", question))


def _people(thought: Thought, text: str) -> list[str]:
    known = [person.name for person in mentions.people_in(text, ties.known_people(thought))]
    others = [
        name
        for name in unknowns.names_in(text)
        if name not in thought.me.name and estimates.name_kind(thought.vectors, mentions.first_name(name)) == "person"
    ]
    return known or others


def leans_back(question: str) -> bool:
    if _BARE.fullmatch(question):
        return True
    points = _POINTS_BACK.search(question) and not _POINTS_NOWHERE.search(question)
    return bool(points) and not unknowns.names_in(question) and len(topics.key_words(question)) <= _OWN_WORDS


def following(thought: Thought, question: str, before: Brief, said: str) -> Brief:
    """`before` is the brief for the question that began the subject, and `said` what has been answered since."""
    if before.unheard or before.refusal:
        return Brief(question, before.notes, unheard=before.unheard, refusal=before.refusal)
    subject = " ".join(topics.key_words(f"{before.question} {said} {question}"))
    found = from_memory(thought, subject).notes if subject and not before.subject else ()
    # What the answer drew on comes last.
    notes = sorted(
        dict.fromkeys([*found, *before.notes]), key=lambda one: len(topics.stems(one) & topics.stems(subject))
    )
    meant = next((one for one in commitments.upcoming(thought) if topics.stems(one.what) & topics.stems(subject)), None)
    if _ITS_SOURCE.search(question) and (teller := _teller(thought, meant, subject)):
        return Brief(question, (f"{teller} told you about it.",), expected=teller)
    hour = (
        meant.start if meant and re.search(r"(?i)\b(?:when|what time) (?:is|does|will)|^when\W*$", question) else None
    )
    return Brief(question, tuple(notes[-3:]), subject=before.subject, hour=hour)


def _teller(thought: Thought, gathering: Appointment | None, subject: str) -> str | None:
    """The first name of whoever it was first heard from."""
    item = gathering or best_news(thought, subject)
    speaker, said, _ = thought.memory(item.memory).text.partition(" said to ") if item else ("", "", "")
    return mentions.first_name(speaker) if said and speaker != thought.me.name else None
