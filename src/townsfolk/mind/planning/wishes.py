"""Acting on a wish: the model says what the activity is, and then at which place and object it is done."""

from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.clock import DAY, MINUTE, Time
from townsfolk.mind.core.entries import Intention
from townsfolk.mind.core.questions import Chosen
from townsfolk.mind.core.records import KnownObject, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, placing
from townsfolk.mind.planning.blocks import Idea, idea_fields, idea_in, make_block
from townsfolk.mind.text import languages, mentions
from townsfolk.models import Choice, Filled

_WORTH_GOING = 20 * MINUTE
"""A place that closes sooner than this is as good as closed."""
_MOST_PLACES, _MOST_OBJECTS = 3, 4
"""The model is shown so many places, and so many objects of each."""
_CONTENDING = 120
"""How far a place may be behind the likest, and still be shown. A small model picks wildly among unlikely ones."""
_NOTHING = "none"


async def act_on(thought: Thought, intention: Intention, end: Time) -> None:
    soon, reach = thought.now + _WORTH_GOING, placing.within_reach(thought)
    key = mentions.place_in(intention.text, reach)
    named = [one for one in reach if one.key == key]
    if named and not named[0].admits(thought.now, soon):
        put_off(thought, intention, named[0])
        return
    idea = await activity_for(thought, intention.text)
    place, item, where = await _setting(thought, idea, intention.text, named or reach)
    if not place.admits(thought.now, soon):
        put_off(thought, intention, place, where)
        return
    while end > soon and not place.admits(thought.now, end):
        end -= 5 * MINUTE
    block = make_block(thought, f"wish/{intention.key}", "wish", thought.now, end, idea, place.key)
    agenda.revise(thought, block.but(object=item.id) if item else block, intention.text)
    thought.put(intention.but(status="done"))
    doing = languages.current().activity(block.text)
    text = languages.worded("{name} set about {activity}.", name=thought.me.name, activity=doing)
    thought.remember("plan", text, 5, thought.inferred(intention.memory))
    why = "pressing" if intention.pressing else "there is free time"
    thought.decide(intention.text, f"{block.text} at {block.place}", idea.by, why, kind="plan", options=where.odds)


def put_off(thought: Thought, intention: Intention, place: KnownPlace, where: Chosen | None = None) -> None:
    opens = clock.midnight(thought.now) + (place.hours or (0, 0))[0] * MINUTE
    opens += DAY * (opens <= thought.now)
    thought.put(intention.but(when=opens, fixed=False, searched=(*intention.searched, place.key)))
    choice, odds = f"put off until {clock.say_when(opens, thought.now)}", where.odds if where else None
    thought.decide(intention.text, choice, "rule", f"{place.key} is closed", kind="plan", options=odds)


async def activity_for(thought: Thought, wish: str) -> Idea:
    async def read(filled: Filled) -> Idea:
        return idea_in(thought, filled)

    question = questions.form(thought, "wish", idea_fields(thought), {"wish": wish}, 0.2)
    return await thought.fill(question, read) or Idea("acting on a wish", "fallback")


async def _setting(
    thought: Thought, idea: Idea, wish: str, places: list[KnownPlace]
) -> tuple[KnownPlace, KnownObject | None, Chosen]:
    """The first of the shortlist does if the model gives no answer."""
    activity, vectors = wish if idea.by == "fallback" else idea.text, thought.vectors
    shown = {placing.called(thought, one.key): one for one in _shortlist(thought, activity, places)}
    objects = {
        name: sorted(place.objects, key=lambda item: -placing.fit(vectors, activity, item))[:_MOST_OBJECTS]
        for name, place in shown.items()
    }
    names = dict.fromkeys(item.name for group in objects.values() for item in group)
    fields = Choice("place", tuple(shown)), Choice("object", (*names, _NOTHING))
    question = questions.form(thought, "setting", fields, {"activity": activity, "objects": objects})
    filled = None if idea.by == "fallback" else await thought.answers(question)
    where = questions.chosen(filled, fields[0])
    if filled is None:
        return shown[where.option], placing.object_for(vectors, activity, objects[where.option]), where
    # Every place's objects are on offer at once, so the likeliest may not be at the chosen one.
    odds = filled.odds_of("object")
    item = max(objects[where.option], key=lambda one: odds.get(one.name, 0), default=None)
    return shown[where.option], item if item and odds.get(item.name, 0) > odds.get(_NOTHING, 0) else None, where


def _shortlist(thought: Thought, activity: str, places: list[KnownPlace]) -> list[KnownPlace]:
    """The likest first. Closed places are on it only if no open one comes near them."""
    places = places or [KnownPlace(key=thought.me.home)]
    scores = {one.key: placing.suits(thought, activity, one) for one in places}
    near = [one for one in places if scores[one.key] + _CONTENDING >= max(scores.values())]
    open_now = [one for one in near if one.admits(thought.now, thought.now + _WORTH_GOING)]
    return sorted(open_now or near, key=lambda one: -scores[one.key])[:_MOST_PLACES]
