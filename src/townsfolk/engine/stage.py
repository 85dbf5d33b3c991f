"""The world at the current instant. Every change goes through here, and so into the run file."""

from collections import defaultdict

from townsfolk.engine.bodies import Body, Conversation, Machine, ObjectState, Pinned, Shown, Task, View
from townsfolk.engine.census import Census
from townsfolk.engine.setup import Setup
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.intents import Activity, Think
from townsfolk.mind.core.percepts import Percept
from townsfolk.mind.core.records import Plain
from townsfolk.mind.text import languages
from townsfolk.store import RunFile, needs
from townsfolk.store.moments import WORLD, state_at
from townsfolk.store.rows import ActionRow, Instant
from townsfolk.store.visitors import is_visitor
from townsfolk.world import Grid, Tile

TABLE = "table/"
"""The head of the kind under which the rows of a mechanism's table are saved."""
SHOWN = "shown"


class Stage:
    def __init__(self, setup: Setup, run: RunFile, time: Time) -> None:
        self.setup = setup
        self.map = setup.map
        self.grid = Grid(setup.map)
        self.bodies: dict[str, Body] = {}
        self.views: dict[str, View] = {}
        self.objects: dict[str, ObjectState] = {}
        self.conversations: dict[int, Conversation] = {}
        self.posts: dict[int, Pinned] = {}
        self.tasks: dict[int, Task] = {}
        self.machines: dict[str, Machine] = {}
        self.rows: dict[str, dict[str, str]] = defaultdict(dict)
        """What mechanisms have written, as JSON, by kind and key."""
        self._saved: dict[tuple[str, str], str] = {}
        for row in state_at(run, WORLD, time):
            self._saved[row.kind, row.key] = row.value
            match row.kind:
                case "body":
                    if not (body := Body.model_validate_json(row.value)).gone:
                        self.bodies[row.key] = body
                case "view":
                    self.views[row.key] = View.model_validate_json(row.value)
                case "object":
                    self.objects[row.key] = ObjectState.model_validate_json(row.value)
                case "conversation":
                    self.conversations[int(row.key)] = Conversation.model_validate_json(row.value)
                case "post":
                    self.posts[int(row.key)] = Pinned.model_validate_json(row.value)
                case "task":
                    self.tasks[int(row.key)] = Task.model_validate_json(row.value)
                case "machine":
                    self.machines[row.key] = Machine.model_validate_json(row.value)
                case _:
                    self.rows[row.kind][row.key] = row.value
        for key, name in setup.names.items() if setup.settings.needs else ():
            if levels := needs.latest(run, key, name, time):
                self.rows[needs.KIND][name] = levels
        self.waiting = {number for number, task in self.tasks.items() if task.treatment is None}
        self.census = Census()
        for who, body in self.bodies.items():
            self.census.note(who, body, time)
        self.watchers: dict[str, set[str]] = defaultdict(set)
        """Who has each body in view."""
        for resident, view in self.views.items():
            for other in view.people:
                self.watchers[other].add(resident)
        self.rescheduled: set[str] = set(self.bodies)
        """Those whose next event may have changed."""
        self._unsaved: dict[tuple[str, str], Plain] = {}
        self.unusual = {key for key, state in self.objects.items() if state.input is not None}
        self.open(time)

    def open(self, time: Time) -> None:
        """Begin an instant. What follows is gathered during it and is empty again by its end."""
        self.now = time
        self.instant = Instant(time)
        self.percepts: dict[str, list[Percept]] = defaultdict(list)
        self.wishes: list[tuple[str, Think]] = []
        """Thoughts that have been asked for and not yet started."""
        self.stirred: set[str] = set()
        """Residents who must think again about what to do."""
        self.moved: set[str] = set()
        self.changed: set[str] = set()
        """Residents who are doing something new."""
        self.reoffer: set[str] = set()
        """Those for whom what the mechanisms offer may have changed."""

    def close(self) -> Instant:
        for (kind, key), record in self._unsaved.items():
            value = record.model_dump_json(exclude_defaults=True)
            if self._saved.get((kind, key)) != value:
                self._saved[kind, key] = value
                self.instant.put(WORLD, kind, key, value)
        self._unsaved.clear()
        return self.instant

    def where(self, resident: str) -> Tile:
        return self.bodies[resident].at(self.now)

    def place_of(self, resident: str) -> str | None:
        place = self.grid.place_at(self.where(resident))
        return place.name if place else None

    def action_of(self, resident: str) -> str:
        return f"{resident}/{self.bodies[resident].began}"

    def put_body(self, resident: str, body: Body) -> Body:
        self.bodies[resident] = self._unsaved["body", resident] = body
        self.census.note(resident, body, self.now)
        self.rescheduled.add(resident)
        return body

    def change(self, resident: str, **changes: object) -> Body:
        return self.put_body(resident, self.bodies[resident].but(**changes))

    def remove_body(self, visitor: str) -> None:
        self._unsaved["body", visitor] = Body(tile=self.where(visitor), gone=True)
        del self.bodies[visitor]
        self.census.note(visitor, None, self.now)
        self.rescheduled.add(visitor)
        for group in (self.stirred, self.moved, self.changed):
            group.discard(visitor)
        self.moved.update(self.watchers[visitor])

    def tell(self, who: str, percept: Percept) -> None:
        """A visitor has no mind to be told."""
        if not is_visitor(who):
            self.percepts[who].append(percept)

    def put_view(self, resident: str, view: View) -> None:
        for other in self.views[resident].people if resident in self.views else ():
            self.watchers[other].remove(resident)
        for other in view.people:
            self.watchers[other].add(resident)
        self.views[resident] = self._unsaved["view", resident] = view

    def put_object(self, object_id: str, state: ObjectState) -> None:
        if state.input is not None or object_id in self.unusual:
            self.moved.update(self.bodies)  # everyone looks round
        (self.unusual.discard if state.input is None else self.unusual.add)(object_id)
        self.objects[object_id] = self._unsaved["object", object_id] = state

    def put_conversation(self, number: int, conversation: Conversation) -> None:
        self.conversations[number] = self._unsaved["conversation", str(number)] = conversation

    def put_row(self, kind: str, key: str, value: str) -> None:
        if self.rows[kind].get(key) != value:
            self.rows[kind][key] = value
            self.instant.put(WORLD, kind, key, value)

    def put_shown(self, shown: Shown) -> None:
        self.put_row(SHOWN, f"{len(self.rows[SHOWN]) + 1:09}", shown.model_dump_json(exclude_defaults=True))

    def put_post(self, pinned: Pinned) -> None:
        self.posts[pinned.post.number] = self._unsaved["post", str(pinned.post.number)] = pinned

    def put_task(self, number: int, task: Task) -> None:
        (self.waiting.discard if task.treatment else self.waiting.add)(number)
        self.tasks[number] = self._unsaved["task", str(number)] = task

    def put_machine(self, robot: str, machine: Machine) -> None:
        self.machines[robot] = self._unsaved["machine", robot] = machine

    def start_action(self, resident: str, act: Activity) -> None:
        step = act.step
        by = "person" if self.change(resident, act=act, began=self.now).controlled else step.by
        self.changed.add(resident)
        place, text = step.place or self.place_of(resident), languages.current().activity(step.text)
        row = ActionRow(resident, self.now, step.end, text, place, step.object, step.emoji, by, step.thought)
        self.instant.actions[resident] = row
