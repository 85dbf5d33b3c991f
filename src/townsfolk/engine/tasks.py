"""What residents ask of a robot, from the asking to its end."""

from townsfolk.engine import talk
from townsfolk.engine.bodies import Task
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.intents import Ask, Remark
from townsfolk.mind.core.percepts import Treated, Treatment
from townsfolk.scenario.scenario import Ability


def ask(stage: Stage, resident: str, asked: Ask, thought: str) -> None:
    place = stage.place_of(resident)
    # One whose memory was reset may ask while an earlier wish still stands.
    for number in waiting_for(stage, asked.robot, resident):
        stage.put_task(number, stage.tasks[number].but(treatment="left"))
    if place is None or asked.robot not in stage.bodies or stage.place_of(asked.robot) != place:
        stage.tell(resident, Treated(robot=stage.setup.person(asked.robot), what=asked.what, treatment="unheard"))
        return
    said = talk.call_out(stage, resident, Remark(to=asked.robot, text=asked.text), thought) if asked.text else None
    about = {"robot": asked.robot, "asker": resident, "what": asked.what, "place": place, "conversation": said}
    stage.put_task(
        len(stage.tasks) + 1, Task.model_validate({**about, "asked": stage.now, "due": stage.now + asked.patience})
    )
    stage.stirred.add(asked.robot)


def waiting_for(stage: Stage, robot: str, asker: str | None = None) -> list[int]:
    """Oldest first."""
    return [n for n in sorted(stage.waiting) if stage.tasks[n].robot == robot and asker in (None, stage.tasks[n].asker)]


def ability_for(stage: Stage, task: Task) -> Ability | None:
    """None also while its object is out of order."""
    ability = _built_for(stage, task)
    return None if ability and ability.object in stage.unusual else ability


def _built_for(stage: Stage, task: Task) -> Ability | None:
    return next((one for one in stage.setup.robots[task.robot].can if one.what == task.what), None)


def is_there(stage: Stage, task: Task) -> bool:
    return task.asker in stage.bodies and stage.place_of(task.asker) == task.place


def reassure(stage: Stage, number: int) -> None:
    """It makes the asker wait half as long again, once."""
    task = stage.tasks[number]
    if not task.reassured:
        stage.put_task(number, task.but(reassured=True, due=task.due + (task.due - task.asked) // 2))


def lapse(stage: Stage) -> None:
    for number in sorted(stage.waiting):
        if (task := stage.tasks[number]).due <= stage.now:
            close(stage, number, "ignored" if is_there(stage, task) else "left")


def close(stage: Stage, number: int, treatment: Treatment) -> None:
    task = stage.tasks[number]
    stage.put_task(number, task.but(treatment=treatment))
    if task.robot in stage.bodies:
        stage.stirred.add(task.robot)
    if task.asker in stage.bodies:
        treated = Treated(
            robot=stage.setup.person(task.robot),
            what=task.what,
            treatment=treatment,
            waited=stage.now - task.asked,
            patience=task.due - task.asked,
            reassured=task.reassured,
            possible=_built_for(stage, task) is not None,
            conversation=task.conversation,
            action=stage.action_of(task.robot if task.robot in stage.bodies else task.asker),
        )
        stage.tell(task.asker, treated)
