"""A run as threads and days, in sentences that are put together from its record. No language model has a part."""

from townsfolk.study.story.story import Day, Story, story_of
from townsfolk.study.story.thread import Moment, Thread
from townsfolk.study.story.tracing import Tracing, traced

__all__ = ["Day", "Moment", "Story", "Thread", "Tracing", "story_of", "traced"]
