"""What may be asked of a character. HTTP and WebSocket both serve this one table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel, TypeAdapter

from townsfolk.character.mind import Mind
from townsfolk.character.pending import Pending
from townsfolk.character.results import Intent, Recollection, Reply
from townsfolk.web.service import bodies


@dataclass(frozen=True)
class Kind:
    name: str
    summary: str
    body: type[bodies.Body]
    start: Callable[..., Pending[Any]]
    """Given the mind, the body, and any other mind that the body names."""
    result: Any = None
    waits: bool = False
    """For the model."""
    speaks: bool = False
    keyed: bool = True
    """False if it does no harm twice."""

    @cached_property
    def form(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.result)

    @cached_property
    def own_form(self) -> TypeAdapter[Any]:
        """Of the result as the library gives it."""
        return TypeAdapter(self._list[1]) if self._list else self.form

    def as_json(self, result: object) -> Any:
        return self.form.dump_python(
            self.form.validate_python({self._list[0]: result}) if self._list else result, mode="json"
        )

    @cached_property
    def _list(self) -> tuple[str, Any] | None:
        """A list is sent as the one field of an object, since some engines can read no other JSON."""
        if self.result and issubclass(self.result, BaseModel):
            ((name, field),) = self.result.model_fields.items()
            return name, field.annotation
        return None


def _allow(mind: Mind, body: bodies.Allow) -> Pending[None]:
    actions, places = [one.checked() for one in body.actions], [one.checked() for one in body.places]
    return mind.allow(actions, places, sleeps=body.sleeps)


def _say(mind: Mind, body: bodies.Say) -> Pending[Reply]:
    return mind.say(body.speaker, body.text, actions=[one.checked() for one in body.actions], at=body.at)


def _converse(mind: Mind, body: bodies.Converse, other: Mind) -> Pending[list[Reply]]:
    return mind.converse(other, turns=body.turns, at=body.at)


def _prepare(mind: Mind, body: bodies.Prepare) -> Pending[None]:
    return mind.prepare(body.speaker, body.draft, actions=[one.checked() for one in body.actions])


def _plain(method: Callable[..., Pending[Any]]) -> Callable[[Mind, BaseModel], Pending[Any]]:
    """For a body whose fields are the method's arguments."""
    return lambda mind, body: method(mind, **vars(body))


AUDIT = Kind("audit", "Read the audit log", bodies.Audit, _plain(Mind.audit), bodies.AuditRows, keyed=False)
POSTED = (
    Kind("perceive", "Tell them what they see or hear", bodies.Perceive, _plain(Mind.perceive)),
    Kind("see_person", "Show them what someone is doing", bodies.SeePerson, _plain(Mind.see_person)),
    Kind("see_object", "Show them an object's state", bodies.SeeObject, _plain(Mind.see_object)),
    Kind("remember", "Give them a memory", bodies.Remember, _plain(Mind.note), Recollection),
    Kind("recall", "Search their memories", bodies.Recall, _plain(Mind.search), bodies.Memories, keyed=False),
    Kind("describe", "Change who they are, and keep what they lived", bodies.Describe, _plain(Mind.describe)),
    Kind("allow", "Set the actions and places that intents may hold", bodies.Allow, _allow),
    Kind("act", "Ask what they do now", bodies.Timed, _plain(Mind.act), Intent, keyed=False),
    Kind("say", "Speak to them", bodies.Say, _say, Reply, waits=True, speaks=True),
    Kind("part", "End a conversation", bodies.Part, _plain(Mind.part)),
    Kind("converse", "Have them talk with another", bodies.Converse, _converse, bodies.Replies, True, True),
    Kind("plan", "Plan the rest of the day afresh", bodies.Timed, _plain(Mind.plan), bodies.Intents, waits=True),
    Kind("reflect", "Draw conclusions", bodies.Timed, _plain(Mind.reflect), bodies.Memories, waits=True),
    Kind("ties", "Ask how they stand towards people", bodies.Body, _plain(Mind.ties), bodies.Ties, True, keyed=False),
    Kind("beliefs", "Ask what they believe", bodies.Body, _plain(Mind.beliefs), bodies.Beliefs, True, keyed=False),
    Kind("goals", "Ask what they pursue", bodies.Body, _plain(Mind.goals), bodies.Goals, True, keyed=False),
    Kind("prepare", "Make the next reply come sooner", bodies.Prepare, _prepare, waits=True, keyed=False),
)
KINDS = {kind.name: kind for kind in (*POSTED, AUDIT)}
