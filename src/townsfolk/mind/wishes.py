"""Acting on a wish: the model names the activity, and code finds it a place and an hour."""

import re

from townsfolk.mind import agenda, answers, clock, mentions, placing, prompting, topics
from townsfolk.mind.clock import DAY, MINUTE, Time
from townsfolk.mind.mentions import first_name
from townsfolk.mind.planning import Idea, make_block
from townsfolk.mind.prompting import NUMBER, TEXT, one_of, record
from townsfolk.mind.records import Intention, KnownPlace
from townsfolk.mind.thought import Thought
from townsfolk.models import Flawed

_WORTH_GOING = 20 * MINUTE
"""A place that closes sooner than this is as good as closed."""
_ON_THE_SUBJECT = 450
_WAY_THERE = re.compile(
    r"\b(?:[Gg]o|[Rr]un|[Hh]ead|[Pp]op|[Ww]alk|[Dd]rive)(?: \w+)? (?:in)?to (?:\S+ ){1,4}?(?:and|to) "
)
"""Told to go somewhere and do something, a small model names only the going."""


async def act_on(thought: Thought, intention: Intention, end: Time) -> None:
    known, soon = thought.mind.all(KnownPlace), thought.now + _WORTH_GOING
    named = thought.mind.get(KnownPlace, mentions.place_in(intention.text, known, home=thought.me.home) or "")
    if named and not named.private and not named.admits(thought.now, soon):
        _put_off(thought, intention, named)
        return
    idea = await _name_activity(thought, intention, [place.key for place in known if place.admits(thought.now, soon)])
    place = named if named and named.admits(thought.now, soon) else thought.mind.get(KnownPlace, idea.place or "")
    place = place or placing.place_for(thought, idea.text, thought.now, soon)
    if place is None and (shut := placing.best_place(thought, idea.text)) and not intention.searched:
        _put_off(thought, intention, shut)
        return
    while place and end > soon and not place.admits(thought.now, end):
        end -= 5 * MINUTE
    where = place.key if place else thought.me.home
    block = make_block(thought, f"wish/{intention.key}", "wish", thought.now, end, idea, where)
    agenda.revise(thought, block, intention.text)
    thought.put(intention.but(status="done"))
    thought.remember("plan", f"{thought.me.name} set about {block.text}.", 5, thought.inferred(intention.memory))
    why = "pressing" if intention.pressing else "there is free time"
    thought.decide(intention.text, f"{block.text} at {block.place}", idea.by, why)


def _put_off(thought: Thought, intention: Intention, place: KnownPlace) -> None:
    opens = clock.midnight(thought.now) + (place.hours or (0, 0))[0] * MINUTE
    opens += DAY * (opens <= thought.now)
    thought.put(intention.but(when=opens, pressing=False, fixed=False, searched=(*intention.searched, place.key)))
    thought.decide(
        intention.text, f"put off until {clock.say_when(opens, thought.now)}", "rule", f"{place.key} is closed"
    )


async def _name_activity(thought: Thought, intention: Intention, places: list[str]) -> Idea:
    name, wish = first_name(thought.me.name), intention.text
    schema = record(activity=TEXT, place=one_of(places), emoji=TEXT, importance=NUMBER)
    tokens = 90 if thought.model_judges else 20
    request = prompting.compose(
        thought,
        "wish",
        max_tokens=tokens,
        schema=schema,
        temperature=0.4,
        wish=wish if thought.model_judges else _WAY_THERE.sub("", wish),
        places=places,
    )

    def read(answer: str) -> Idea | Flawed[Idea]:
        said = answers.fields(answer) if thought.model_judges else {"activity": answers.clean(answer).split("\n")[0]}
        text, place = answers.activity(said.get("activity"), name), answers.option(said.get("place"), places)
        idea = Idea(
            text, "model", place, answers.emoji(said.get("emoji")), answers.number(said.get("importance"), 1, 10)
        )
        if not topics.stems(text) & topics.stems(wish) and thought.vectors.likeness(text, [wish])[0] < _ON_THE_SUBJECT:
            return Flawed(idea, "it has nothing to do with the wish", 2)
        return Flawed(idea, "it is only the way there") if placing.is_travel(text) else idea

    return await thought.ask(request, read) or Idea("acting on a wish", "fallback")
