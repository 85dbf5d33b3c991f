"""Reacting to people: whether to stop and talk, or to join a conversation within earshot."""

from townsfolk.mind.books import commitments, goals, news, ties
from townsfolk.mind.core import answers, asking, clock, estimates, prompts
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.intents import Talk, Think
from townsfolk.mind.core.percepts import Heard, SawPerson
from townsfolk.mind.core.prompts import FLAG, TEXT, record
from townsfolk.mind.core.records import FRIEND, Glimpse, Person, Talks
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import needs
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import mentions
from townsfolk.models import BadAnswer

_RECONSIDER = 40 * MINUTE
"""Someone who stays in view is considered again after this long."""
_SOON = 15 * MINUTE
"""The least pause between two conversations with one person, however pressing the matter."""
_SATED = 4
"""After this many conversations in a day, the wish for another is halved."""
_CERTAIN = 100


def consider(thought: Thought, seen: list[SawPerson]) -> None:
    """Pick at most one of the people in view. The draw also bounds how often a model is asked."""
    block = agenda.block_at(thought.mind, thought.now)
    if not thought.settings.talk or block is None or block.kind in ("sleep", "reaction"):
        return
    urges = [(_urge(thought, one, block.sociable), one) for one in seen if one.approachable]
    for (odds, why), one in sorted(urges, key=lambda pair: (-pair[0][0], pair[1].person.id)):
        if odds and _is_drawn(thought, one.person, odds, why, one.passing):
            _approach(thought, one.person, f"{one.person.name} is {one.doing}.", odds, why, holds=one.person.id)
            return


def consider_joining(thought: Thought, heard: Heard, importance: int) -> None:
    block = agenda.block_at(thought.mind, thought.now)
    if not (heard.joinable and thought.settings.talk) or block is None or block.kind in ("sleep", "reaction"):
        return
    speaker = heard.line.speaker
    closeness = max(ties.of(thought, person).closeness for person in heard.members)
    if mentions.people_in(heard.line.text, [thought.me.person]):
        odds, why = 80, "their own name was spoken"
    else:
        odds, why = max(0, closeness) // 6 + 10 * (importance >= news.NEWSWORTHY), "the talk caught their ear"
    odds, last = _tempered(thought, odds), ties.of(thought, speaker).last_talk
    if (last is None or thought.now - last >= _RECONSIDER) and _is_drawn(thought, speaker, odds, why):
        _approach(thought, speaker, f'{speaker.name} says to {heard.to.name}: "{heard.line.text}"', odds, why)


def _approach(thought: Thought, person: Person, scene: str, odds: int, why: str, holds: str | None = None) -> None:
    arguments = {"person": person.model_dump(), "scene": scene, "odds": odds, "why": why}
    thought.intend(Think(kind="approach", arguments=arguments, holds=holds))


def _is_drawn(thought: Thought, person: Person, odds: int, why: str, passing: bool = False) -> bool:
    glimpse = thought.mind.get(Glimpse, person.id) or Glimpse(key=person.id, time=0, place=None)
    if thought.now - glimpse.considered < (2 * MINUTE if odds >= _CERTAIN else _RECONSIDER):
        return False
    # Someone let pass in a doorway is considered again once they have sat down.
    thought.put(glimpse.but(considered=thought.now - (_RECONSIDER - 2 * MINUTE) * (passing and odds < _CERTAIN)))
    drawn = thought.draw(person.id) < odds
    if odds and not drawn:
        thought.decide(f"talk to {person.name}", "no", "rule", f"odds of {odds}%: {why}")
    return drawn


def _urge(thought: Thought, seen: SawPerson, gathered: bool) -> tuple[int, str]:
    """The odds, in per cent, of speaking to someone, and their ground."""
    person, passing = seen.person, seen.passing
    known = ties.of(thought, person)
    since = thought.now - (known.last_talk or 0)
    errand = goals.errand_with(thought, person)
    if errand and since >= _SOON:
        return _CERTAIN, errand.text
    hosted = commitments.to_invite_to(thought, person)
    item = news.untold(thought, person)
    if since >= _SOON and known.closeness < 0 and item and item.own:
        return 20 if passing else 50, f"they do not get on, but have not heard: {item.text}"
    if since < _SOON or known.closeness < 0:
        return 4 * (since >= thought.settings.talk_gap * MINUTE), "they do not get on"
    if hosted:
        return 50 if passing else 95, f"they have not heard of {commitments.title(thought, hosted[0])}"
    if item and item.own:
        return 35 if passing else 70, f"they have not heard: {item.text}"
    if gathered and not passing and since >= _RECONSIDER:
        least = (10 + known.closeness // 2) * min(100, thought.settings.sociability) // 100
        return max(_tempered(thought, 60), least), "they came here for company"
    if since < thought.settings.talk_gap * MINUTE:
        return 0, ""
    odds, why = 3 + known.closeness * 2 // 5, f"closeness is {known.closeness}"
    if seen.outsider and not known.talks:
        odds, why = 60, "theirs is a new face in town"
    if known.their_news and known.closeness < FRIEND:
        odds, why = odds + 30, f"{why}, and last time they said: {known.their_news}"
    if item:
        odds, why = odds + 8, f"{why}, and they have not heard: {item.text}"
    if lift := needs.wish_for_company(thought):
        odds, why = max(0, odds + lift), f"{why}, and they are {needs.in_words(thought.mind, thought.now)}"
    return _tempered(thought, odds // 2 if passing else odds), why


def _tempered(thought: Thought, odds: int) -> int:
    talks = thought.mind.get(Talks)
    count = talks.count if talks and talks.day == clock.midnight(thought.now) else 0
    character = 100 + estimates.outgoingness(thought.vectors, thought.me) // 2
    return min(99, odds * character * thought.settings.sociability * _SATED**3 // (10_000 * (_SATED**3 + count**3)))


async def approach(thought: Thought, person: Person, scene: str, odds: int, why: str) -> None:
    subject, grounds = f"talk to {person.name}", f"odds of {odds}%: {why}"
    if not thought.model_judges or odds >= _CERTAIN:
        thought.decide(subject, "yes", "rule", grounds)
        thought.intend(_talk(thought, person))
        return
    block = agenda.block_at(thought.mind, thought.now)
    request = prompts.compose(
        thought,
        "approach",
        max_tokens=70,
        schema=record(reason=TEXT, talk=FLAG),
        scene=scene,
        why=why,
        doing=agenda.step_at(thought.mind, block, thought.now).text if block else "idle",
        other=ties.of(thought, person),
        stranger=ties.is_stranger(thought, person),
        memories=thought.recall(scene, 3, lambda memory: memory.kind != "plan"),
    )

    def read(answer: str) -> tuple[bool, str]:
        said = answers.fields(answer)
        talk = answers.flag(said.get("talk"))
        if talk is None:
            raise BadAnswer("it says neither yes nor no")
        return talk, answers.text(said.get("reason") or "no reason given")

    verdict = await asking.ask(thought, request, read)
    talk, reason = verdict or (True, grounds)
    thought.decide(subject, "yes" if talk else "no", "model" if verdict else "fallback", reason)
    if talk:
        thought.intend(_talk(thought, person))


def _talk(thought: Thought, person: Person) -> Talk:
    item = news.untold(thought, person)
    errand = goals.errand_with(thought, person) or commitments.to_invite_to(thought, person)
    return Talk(to=person, eager=bool(errand or item or commitments.to_mention_to(thought, person)))
