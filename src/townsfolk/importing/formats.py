"""The original's JSON files, under their own field names. What we have no use for is not checked."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, TypeAdapter

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.scenario import limits
from townsfolk.scenario.drawn.limits import SIDE
from townsfolk.scenario.values import CONTROL

_STEPS = 1_000_000
_MEMORIES = 200_000
"""Of one resident."""

_SPOKEN_DATE = re.compile(rf"({'|'.join(clock.MONTHS)}) (\d\d?), (\d{{4}}), (\d\d?:\d\d:\d\d)")
_YEARS = range(1000, 9000)


def _moment(written: object) -> Time:
    text = str(written).strip()
    # Not strptime's %B, which reads the months of the user's own language.
    if spoken := _SPOKEN_DATE.fullmatch(text):
        text = f"{spoken[3]}-{clock.MONTHS.index(spoken[1]) + 1}-{spoken[2]} {spoken[4]}"
    try:
        moment = datetime.strptime(text, "%Y-%m-%d %H:%M:%S")
    except ValueError:
        moment = datetime.min
    if moment.year not in _YEARS:
        raise ValueError("it should be a time such as March 4, 2024, 17:00:00")
    return clock.from_datetime(moment)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(CONTROL.sub(" ", text).split()))


def _folder_name(name: str) -> str:
    if not name.strip(". ") or CONTROL.search(name) or re.search(r"[/\\]", name):
        raise ValueError("it should be the plain name of a folder")
    return name


Moment = Annotated[Time, BeforeValidator(_moment)]
Text = Annotated[
    str,
    Field(max_length=limits.PARAGRAPH_CHARACTERS),
    BeforeValidator(lambda value: "" if value is None else value),
    AfterValidator(tidy),
]
FolderName = Annotated[str, Field(max_length=limits.NAME_CHARACTERS), AfterValidator(_folder_name)]
Transcript = Annotated[tuple[tuple[Text, Text], ...], Field(max_length=1_000)]


class _Record(BaseModel, frozen=True, extra="allow"):
    pass


def unread(file: str, records: Iterable[_Record], *more: str) -> list[str]:
    """A note of the fields that hold something, and that we have no use for. Forks of the original add their own."""
    keys = {key for one in records for key, value in (one.model_extra or {}).items() if value} | {*more}
    return [f"Not carried over from {file}: {', '.join(sorted(map(tidy, keys)))}."] if keys else []


class Meta(_Record, frozen=True):
    curr_time: Moment
    sec_per_step: int = Field(ge=1, le=HOUR)
    maze_name: FolderName
    persona_names: list[FolderName] = Field(min_length=1, max_length=limits.RESIDENTS)
    step: int = Field(ge=0, le=_STEPS)
    block_remaps: dict[str, dict[str, Text]] | None = None
    """A fork's new names for the map's blocks: by level, then by old name."""


class MazeMeta(_Record, frozen=True):
    maze_width: int = Field(ge=1, le=SIDE)
    maze_height: int = Field(ge=1, le=SIDE)


class Scratch(_Record, frozen=True):
    age: int | None = Field(None, ge=0, le=9999)
    innate: Text = ""
    learned: Text
    currently: Text = ""
    lifestyle: Text = ""
    daily_plan_req: Text = ""
    living_area: Text
    f_daily_schedule_hourly_org: list[tuple[Text, int]] = Field([], max_length=DAY // 60)


class Node(_Record, frozen=True):
    node_count: int
    type: Annotated[str, Field(pattern="^(event|chat|thought)$")]
    created: Moment
    description: Text
    poignancy: int | None = None
    keywords: list[str | None] = []
    filling: list[str] | Transcript | str | None = None


class Pose(_Record, frozen=True):
    """A resident at one step."""

    movement: tuple[int, int]
    pronunciatio: Text = ""
    description: Text
    chat: Transcript | None = None


class _StepMeta(BaseModel, frozen=True):
    curr_time: Moment


class Movement(BaseModel, frozen=True):
    persona: dict[str, Pose]
    meta: _StepMeta


META = TypeAdapter(Meta)
MAZE_META = TypeAdapter(MazeMeta)
SCRATCH = TypeAdapter(Scratch)
SPATIAL = TypeAdapter(dict[str, dict[str, object]])
NODES: TypeAdapter[dict[str, Node]] = TypeAdapter(Annotated[dict[str, Node], Field(max_length=_MEMORIES)])
MOVEMENT = TypeAdapter(Movement)
MASTER_MOVEMENT = TypeAdapter(dict[int, dict[str, Pose]])
