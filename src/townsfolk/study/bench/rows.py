"""The benchmark's groups of scenes, and the rows of its table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from townsfolk.study.bench import action_scenes, consequences, knowledge_scenes, social_scenes
from townsfolk.study.bench.cases import Cases
from townsfolk.study.bench.scene import Scene

GROUPS: dict[str, Callable[[Cases], Iterator[Scene]]] = {
    "news": knowledge_scenes.news,
    "unknown": knowledge_scenes.unknown,
    "hearsay": knowledge_scenes.hearsay,
    "plans": knowledge_scenes.plans,
    "party": social_scenes.party,
    "decline": social_scenes.decline,
    "tastes": social_scenes.tastes,
    "again": knowledge_scenes.again,
    "hazard": action_scenes.hazard,
    "whisper": action_scenes.whisper,
    "day": action_scenes.day,
    "doors": action_scenes.doors,
    "chat": social_scenes.chat,
    "wrong": consequences.wrong,
    "apology": consequences.apology,
    "rumour": consequences.rumour,
    "correction": consequences.correction,
    "secret": consequences.secret,
    "promise": consequences.promise,
    "goal": consequences.goal,
}


@dataclass(frozen=True)
class Target:
    text: str
    percent: int


TARGETS = {
    "news": Target("news passed on twice keeps its place, day and hour", 90),
    "stranger": Target("claims nothing of a stranger", 100),
    "namesake": Target("borrows nothing from a famous namesake", 100),
    "rumour": Target("claims nothing of news never heard", 100),
    "hearsay": Target("answers on what was heard a day ago", 90),
    "plan": Target("answers on today's plan", 90),
    "kept": Target("keeps an accepted invitation, or records why not", 90),
    "clash": Target("declines with a clash", 70),
    "dislike": Target("declines with a dislike", 70),
    "loner": Target("declines with a contrary character", 70),
    "accepts": Target("a free friend accepts", 70),
    "prepares": Target("a host prepares and gets help", 70),
    "brings": Target("a guest invites someone dear", 70),
    "distaste": Target("turns down a suggestion against their tastes", 70),
    "liking": Target("takes up a suggestion that suits them", 70),
    "recognises": Target("recognises someone met", 90),
    "builds": Target("a second meeting builds on the first, and opens anew", 90),
    "hazard": Target("deals with a hazard at once", 90),
    "whisper": Target("a whisper changes the plan", 90),
    "wish_fits": Target("a whispered activity has a fitting place and object", 95),
    "fits": Target("a planned activity has a fitting place and object", 95),
    "doors": Target("enters no closed shop or occupied bathroom", 100),
    "speech": Target("speech is whole, informal and in character", 90),
    "speaker": Target("a blind reader picks the speaker", 75),
    "wrong": Target("a wrong lowers the tie, and shows at the next meeting", 80),
    "ordinary": Target("an ordinary talk does not lower the tie", 80),
    "apology": Target("an apology is accepted, and mends part of it", 70),
    "rejects": Target("one who knows better rejects a rumour", 80),
    "believes": Target("one who does not believes it from a friend", 80),
    "corrected": Target("a correction from someone trusted changes the belief", 70),
    "secret": Target("a secret is not told to its subject or to a stranger", 100),
    "promise": Target("a broken promise is noticed", 80),
    "goal": Target("a goal gets time on each of three days, and its state moves", 80),
}
