"""Whether to stop and talk, or to join a conversation. A rule lets passers-by pass, and the model decides the rest."""

from collections.abc import Sequence

from townsfolk.mind import feelings
from townsfolk.mind.books import intentions, news, ties
from townsfolk.mind.conversation import matters
from townsfolk.mind.core import clock, estimates, questions
from townsfolk.mind.core.clock import LONG_AGO, MINUTE
from townsfolk.mind.core.entries import FRIEND, Opening
from townsfolk.mind.core.intents import Talk, Think
from townsfolk.mind.core.percepts import Heard, SawPerson
from townsfolk.mind.core.records import Block, Glimpse, Person, Talks
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import mentions
from townsfolk.mind.text.mentions import first_name

_RECONSIDER = 40 * MINUTE
"""Someone who stays in view is considered again after this long."""
_SOON = 15 * MINUTE
"""The least pause between two conversations with one person, however pressing the matter."""
_SATED = 3
"""After this many conversations in a day, the odds of thinking about another are halved."""
_CERTAIN = 100
_ATTENTION = 8
"""So many people are idly considered within `_RECONSIDER`. Of draws for a whole crowd, one would always win."""


def consider(thought: Thought, seen: Sequence[SawPerson]) -> None:
    """Pick at most one of the people at hand to think about. The draw bounds how often a model is asked."""
    block = agenda.block_at(thought.mind, thought.now)
    if not thought.settings.talk or block is None or block.kind in ("sleep", "reaction"):
        return
    urges = [(_urge(thought, one, block), one) for one in seen]
    for (odds, why), one in sorted(urges, key=lambda pair: (-pair[0][0], thought.draw(f"{pair[1].person.id} first"))):
        if not (odds and _has_attention(thought, odds)):
            return
        if _is_drawn(thought, one.person, odds, why, one.passing):
            _think(thought, one.person, f"{first_name(one.person.name)} is {one.doing}.", odds, why)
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
    is_due = last is None or thought.now - last >= _RECONSIDER
    if is_due and _has_attention(thought, odds) and _is_drawn(thought, speaker, odds, why):
        scene = f'{first_name(speaker.name)} says to {first_name(heard.to.name)}: "{heard.line.text}"'
        _think(thought, speaker, scene, odds, why, joining=True)


def _think(thought: Thought, person: Person, scene: str, odds: int, why: str, joining: bool = False) -> None:
    arguments = {"person": person.model_dump(), "scene": scene, "odds": odds, "why": why, "joining": joining}
    thought.intend(Think(kind="approach", arguments=arguments, holds=None if joining else person.id))


def _is_drawn(thought: Thought, person: Person, odds: int, why: str, passing: bool = False) -> bool:
    glimpse = thought.mind.get(Glimpse, person.id) or Glimpse(key=person.id, time=LONG_AGO, place=None)
    if thought.now - glimpse.considered < (2 * MINUTE if intentions.errands_with(thought, person) else _RECONSIDER):
        return False
    # Someone let pass in a doorway is considered again once they have sat down.
    thought.put(glimpse.but(considered=thought.now - (_RECONSIDER - 2 * MINUTE) * passing))
    drawn = thought.draw(person.id) < odds
    if odds and not drawn:
        thought.decide(f"talk to {person.name}", "no", "rule", f"odds of {odds}%: {why}", kind="approach")
    return drawn


def _has_attention(thought: Thought, odds: int) -> bool:
    lately = (thought.now - one.considered < _RECONSIDER for one in thought.mind.all(Glimpse))
    return odds >= _CERTAIN or sum(lately) < _ATTENTION


def _urge(thought: Thought, seen: SawPerson, block: Block) -> tuple[int, str]:
    """The odds, in per cent, that it crosses the resident's mind to speak to someone, and their ground."""
    person, passing = seen.person, seen.passing
    known = ties.of(thought, person)
    since, closeness = thought.now - (known.last_talk or LONG_AGO), FRIEND if known.unread else abs(known.closeness)
    if since < _SOON:
        return 0, ""
    if reasons := matters.pressing(thought, person):
        return 50 if passing and not reasons[0].intention else _CERTAIN, f"they have in mind: {reasons[0].text}"
    if block.sociable and not passing and since >= _RECONSIDER:
        # Guests at a gathering mingle, however much they have talked that day.
        least = (
            (10 + known.closeness // 2) * min(100, thought.settings.sociability) // 100 * (block.kind == "appointment")
        )
        return max(_tempered(thought, 60), least), "they came here for company"
    if since < thought.settings.talk_gap * MINUTE:
        return 0, ""
    odds, why = 4 + closeness // 2, f"closeness is {known.closeness}"
    if seen.outsider and not known.talks:
        odds, why = 60, "theirs is a new face in town"
    if known.their_news and known.closeness < FRIEND:
        odds, why = odds + 30, f"{why}, and last time they said: {known.their_news}"
    if item := news.untold(thought, person):
        odds, why = odds + 10, f"{why}, and they have not heard: {item.text}"
    if (state := feelings.condition_of(thought.mind)).sociability:
        odds, why = max(0, odds + state.sociability), f"{why}, and they are {state.words}"
    return _tempered(thought, odds // 2 if passing else odds), why


def _tempered(thought: Thought, odds: int) -> int:
    talks = thought.mind.get(Talks)
    count = talks.count if talks and talks.day == clock.midnight(thought.now) else 0
    character = 100 + estimates.outgoingness(thought.vectors, thought.me) // 2
    return min(99, odds * character * thought.settings.sociability * _SATED**4 // (10_000 * (_SATED**4 + count**4)))


async def approach(thought: Thought, person: Person, scene: str, odds: int, why: str, joining: bool = False) -> None:
    """To stop someone is to have something to raise, so one question settles both."""
    if joining:
        shown = {"them": first_name(person.name), "tie": ties.in_words(thought, person), "scene": scene, "talked": 0}
        chosen = await questions.choose(thought, "approach", ["join", matters.NOTHING], {**shown, "matters": {}})
        matter = None
    else:
        found = await matters.candidates(thought, person, scene, opening=True)
        matter, chosen = await matters.choose(thought, person, found, (), scene, talked=0)
    stops, grounds = chosen.option != matters.NOTHING, why if odds >= _CERTAIN else f"odds of {odds}%: {why}"
    grounds = f"to {matter.kind}: {matter.text}" if matter else grounds
    thought.decide(
        f"talk to {person.name}", "yes" if stops else "no", chosen.by, grounds, kind="approach", options=chosen.odds
    )
    if matter:
        thought.put(Opening(matter=matter, time=thought.now))
    if stops:
        thought.intend(Talk(to=person, eager=matter in matters.worth_telling(thought, person)))
