"""Taking stock of a goal, after time has been given to it or something has been learnt that bears on it."""

from townsfolk.mind.conversation import lines
from townsfolk.mind.core import answers, questions
from townsfolk.mind.core.clock import LONG_AGO, MINUTE, Time
from townsfolk.mind.core.entries import Goal
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Block, DayPlan
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import languages, prose
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, BadAnswer, Choice, Filled, Text

_TO_FINISH, _TO_DROP = 4, 2
"""Days of advance, and stalls in a row, before those are on offer. A small model finishes a novel in an afternoon."""
_UNCHANGED = "unchanged"
_AFTER = {
    "possible": [_UNCHANGED, "advancing", "stalled"],
    "reached": ["finished"],
    "impossible": ["stalled", "dropped"],
}
"""The states that are open, by what news does to a goal. Offered them all, a small model calls a defeat an advance.

It also takes a setback for the end, so to give up is a further choice.
"""


def foreseen(mind: MindState, settings: Settings, now: Time) -> list[tuple[Time, Think]]:
    found = []
    for goal in (one for one in mind.all(Goal) if one.is_open):
        block = _block_for(mind, goal, now)
        if goal.learnt or block:
            begin = block.end - settings.leads.look_back * MINUTE if block and not goal.learnt else LONG_AGO
            arguments = {"key": goal.key, "day": now}
            found.append((begin, Think(kind="review", subject=goal.key, arguments=arguments)))
    return found


def _block_for(mind: MindState, goal: Goal, day: Time) -> Block | None:
    plan = mind.get(DayPlan, agenda.day_key(day))
    return next((one for one in plan.blocks if one.goal == goal.key and one.end > goal.worked), None) if plan else None


def basis(mind: MindState, key: str, day: Time) -> object:
    return mind.get(Goal, key)


async def review(thought: Thought, key: str, day: Time) -> None:
    goal = thought.mind.get(Goal, key)
    assert goal
    if goal.learnt:
        cause = notes.of(thought, thought.memory(goal.learnt))
        shown = {"goal": goal.text, "news": cause}
        options = _AFTER[await questions.settle(thought, "outlook", list(_AFTER), shown, goal.text, cause)]
    elif block := _block_for(thought.mind, goal, day):
        (worked, cause), goal = _spent(thought, block), goal.but(worked=block.end)
        options = ["advancing"] * worked + ["stalled"] + ["finished"] * (worked and goal.advances >= _TO_FINISH)
        options += ["dropped"] * (goal.stalls >= _TO_DROP)
    else:
        return
    state, name = (
        Choice("state", tuple(options), drawn=not goal.learnt, ends=(_UNCHANGED,)),
        first_name(thought.me.name),
    )
    question = questions.form(thought, "goal", [state, Text("progress", 28)], {"goal": goal, "cause": cause}, 0.4)

    async def read(filled: Filled) -> tuple[Filled, str]:
        if filled["progress"].endswith(CUT):
            raise BadAnswer("the account is unfinished")
        said = filled["progress"] and answers.text(filled["progress"], 200).removeprefix(f"{name} ")
        account = said and prose.as_sentence(f"{name} {said}")
        if fault := account and await lines.unsupported(thought, account, question.case):
            raise BadAnswer(fault)
        return filled, account

    filled, account = await thought.fill(question, read) or (None, "")
    chosen, evidence = questions.chosen(filled, state), (goal.memory, goal.learnt or goal.memory)
    goal = goal.but(learnt=0)
    if chosen.option != _UNCHANGED:
        advanced, stalled = chosen.option == "advancing", chosen.option == "stalled"
        goal = goal.but(state=chosen.option, progress=account or cause, cause=cause, time=thought.now, told=())
        goal = goal.but(advances=goal.advances + advanced, stalls=(goal.stalls + 1) * stalled)
        thought.remember("plan", goal.progress, 5 if goal.is_open else 8, thought.inferred(*evidence))
    thought.put(goal)
    choice = f"{chosen.option}: {account}" if account else chosen.option
    thought.decide(goal.text, choice, chosen.by, cause, kind="goal", options=chosen.odds)


def _spent(thought: Thought, block: Block) -> tuple[bool, str]:
    """Whether any of a block went as it was planned, and what it was spent on."""
    stretches = [one for _, _, one in agenda.stretches(thought.mind, block.start, block.end)]
    worked = block in stretches
    doing = languages.current().activity((block if worked or not stretches else stretches[0]).text)
    text = languages.worded("{name} is {activity}.", name=first_name(thought.me.name), activity=doing)
    return worked, f"Time was given to it: {text}" if worked else f"There was no time for it: {text}"
