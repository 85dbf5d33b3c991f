"""Acting on a wish: what the activity is, and where and when it can be done."""

from dataclasses import replace

from townsfolk.mind.core import answers, asking, clock, legacy
from townsfolk.mind.core.clock import DAY, MINUTE, Time
from townsfolk.mind.core.legacy import NUMBER, TEXT, one_of, record
from townsfolk.mind.core.records import Intention, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import activities, agenda, budget, placing, urges
from townsfolk.mind.planning.blocks import Idea, make_block
from townsfolk.mind.planning.picturing import picture
from townsfolk.mind.text import languages, mentions, topics
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Flawed

_WORTH_GOING = 20 * MINUTE
"""A place that closes sooner than this is as good as closed."""
_ON_THE_SUBJECT = 450
_NOT_YET = ("craving", "hoping", "wishing", "wanting", "needing", "getting ready", "planning", "thinking of")


async def act_on(thought: Thought, intention: Intention, end: Time) -> None:
    known, soon = thought.mind.all(KnownPlace), thought.now + _WORTH_GOING
    named = thought.mind.get(KnownPlace, mentions.place_in(intention.text, known) or "")
    if named and not named.private and not named.admits(thought.now, soon):
        _put_off(thought, intention, named)
        return
    open_now = [place for place in known if place.admits(thought.now, soon)]
    idea = await _name_activity(thought, intention.text, budget.few_of(open_now))
    unplaced = not thought.model_judges and idea.by != "fallback"
    setting = await picture(thought, idea.text, intention.text) if unplaced else None
    place = named if named in open_now else thought.mind.get(KnownPlace, idea.place or "")
    place = place or placing.place_for(thought, idea.text, thought.now, soon, setting=setting)
    shut = None if place else placing.best_place(thought, idea.text, setting)
    if shut and shut not in open_now:
        _put_off(thought, intention, shut)
        return
    place = place or shut
    while place and end > soon and not place.admits(thought.now, end):
        end -= 5 * MINUTE
    where = place.key if place else thought.me.home
    block = make_block(
        thought, f"wish/{intention.key}", "wish", thought.now, end, replace(idea, setting=setting), where
    )
    agenda.revise(thought, block, intention.text)
    thought.put(intention.but(status="done"))
    doing = languages.current().activity(block.text)
    text = languages.worded("{name} set about {activity}.", name=thought.me.name, activity=doing)
    thought.remember("plan", text, 5, thought.inferred(intention.memory))
    why = "pressing" if intention.pressing else "there is free time"
    thought.decide(intention.text, f"{block.text} at {block.place}", idea.by, why)


def _put_off(thought: Thought, intention: Intention, place: KnownPlace) -> None:
    opens = clock.midnight(thought.now) + (place.hours or (0, 0))[0] * MINUTE
    opens += DAY * (opens <= thought.now)
    thought.put(intention.but(when=opens, fixed=False, searched=(*intention.searched, place.key)))
    choice = f"put off until {clock.say_when(opens, thought.now)}"
    thought.decide(intention.text, choice, "rule", f"{place.key} is closed")


async def _name_activity(thought: Thought, wish: str, places: list[str]) -> Idea:
    # A small model would put "buy milk" in words of its own, and lose the milk.
    if not thought.model_judges and (stated := urges.activity_in(wish)):
        return Idea(stated, "rule")
    name, put = first_name(thought.me.name), wish if thought.model_judges else urges.without_the_way(wish)
    schema = record(activity=TEXT, place=one_of(places), emoji=TEXT, importance=NUMBER)
    tokens = 90 if thought.model_judges else 20
    request = legacy.compose(
        thought, "wish", max_tokens=tokens, schema=schema, temperature=0.4, wish=put, places=places
    )

    def read(answer: str) -> Idea | Flawed[Idea]:
        said = answers.fields(answer) if thought.model_judges else {"activity": answers.clean(answer).split("\n")[0]}
        text, place = answers.activity(said.get("activity"), name), answers.option(said.get("place"), places)
        importance = answers.number(said.get("importance"), 1, 10)
        idea = Idea(text, "model", place, answers.emoji(said.get("emoji")), importance)
        if not topics.stems(text) & topics.stems(wish) and thought.vectors.likeness(text, [wish])[0] < _ON_THE_SUBJECT:
            return Flawed(idea, "it has nothing to do with the wish", 2)
        idle = activities.is_travel(text) or text.startswith(_NOT_YET) or text == "going"
        return Flawed(idea, "it is only the way there") if idle else idea

    return await asking.ask(thought, request, read) or Idea("acting on a wish", "fallback")
