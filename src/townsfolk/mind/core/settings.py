"""Everything that can be tuned about minds and their pace, and the two presets of `detail`."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Detail = Literal["lean", "full"]
MemoryCondition = Literal["full", "no-reflection", "no-reflection-or-plans", "no-memory"]
"""The paper's four conditions."""


class Leads(BaseModel):
    """Game minutes from the start of each kind of thought to the moment that it is due."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    reaction: int = Field(1, ge=1, le=10)
    speech: int = Field(1, ge=1, le=10)
    look_back: int = Field(10, ge=1, le=15)
    steps: int = Field(15, ge=1, le=120)
    reflection: int = Field(30, ge=1, le=240)
    day_plan: int = Field(60, ge=1, le=240)


class Settings(BaseModel):
    """The defaults are those of `full`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    judge: Literal["model", "encoder"] = "model"
    """Who rates importance, and picks objects and emoji."""
    retrieval: Literal["balanced", "paper"] = "balanced"
    recency_weight: float | None = Field(None, ge=0, le=100)
    importance_weight: float | None = Field(None, ge=0, le=100)
    relevance_weight: float | None = Field(None, ge=0, le=100)
    """Each in place of the one that `retrieval` has."""
    decay: float = Field(0.995, ge=0, le=1)
    """Recency is this to the power of the game hours since a memory was last retrieved."""
    temperature: float | None = Field(None, ge=0, le=2)
    """In place of each question's own, for all that have one. Readings and ratings stay at 0."""
    memory: MemoryCondition = "full"
    """What residents do without for the whole run."""
    memories_in_prompt: int = Field(6, ge=1, le=30)
    planning: Literal["steps", "blocks", "none"] = "steps"
    """How far the model plans a day. With `none`, a resident keeps to their routine and otherwise stays at home."""
    reuse_steps: bool = False
    reflect_after: int = Field(150, ge=10)
    """The sum of importance that brings on a reflection."""
    questions: int = Field(2, ge=0, le=5)
    """In each reflection. With none, insights are drawn straight from the one thing that mattered most."""
    insights: int = Field(3, ge=1, le=8)
    daily_summary: bool = True
    """Whether the model sums up each day what a resident does and how it is going."""
    max_turns: int = Field(12, ge=2, le=40)
    talk_gap: int = Field(180, ge=5, le=1440)
    """Minutes before two residents with nothing pressing to say will talk again."""
    sociability: int = Field(100, ge=0, le=1000)
    """Scales the chance of starting a conversation, in per cent."""
    talk: bool = True
    """Whether residents ever speak to each other."""
    needs: bool = False
    """Whether they have energy, hunger, company and mood."""
    reasks: int = Field(2, ge=0, le=5)
    known_places: int = Field(3, ge=0, le=600)
    """How many of the public places nearest to their home everyone knows from the start."""
    daily_reset: bool = False
    """Whether residents forget all but their starting story each midnight."""
    sight: int = Field(12, ge=1, le=30)
    """In tiles."""
    earshot: int = Field(6, ge=1, le=30)
    """In tiles."""
    leads: Leads = Leads()

    def but(self, own: Mapping[str, Any]) -> "Settings":
        return self.model_copy(update=own) if own else self

    @property
    def reflects(self) -> bool:
        return self.memory == "full"

    @property
    def remembers(self) -> bool:
        return self.memory != "no-memory"

    @property
    def plans(self) -> bool:
        return self.memory in ("full", "no-reflection")


OF_THE_TOWN = ("max_turns", "reasks", "known_places", "daily_reset", "sight", "earshot", "leads", "judge")
"""One resident cannot have their own."""

_PRESETS: dict[Detail, dict[str, Any]] = {
    "full": {},
    "lean": {
        "judge": "encoder",
        "memories_in_prompt": 2,
        "reuse_steps": True,
        "questions": 0,
        "insights": 1,
        "daily_summary": False,
        "max_turns": 9,
    },
}


def settings_for(detail: Detail, overrides: Mapping[str, Any] | None = None) -> Settings:
    settings = Settings.model_validate({**_PRESETS[detail], **(overrides or {})})
    return settings if settings.plans else settings.model_copy(update={"planning": "none"})
