"""A memory as it is put to a small model: short, in the second person, and with its days as seen from now."""

import re

from townsfolk.mind.core.clock import Time
from townsfolk.mind.memory import Memory
from townsfolk.mind.old import statements
from townsfolk.mind.text import times, topics, voice
from townsfolk.mind.text.mentions import first_name

SPEECH = re.compile(r'(.+?) (?:said to|posted on|replied to) .+?: "(.*)"')


def recount(memory: Memory, name: str, now: Time, question: str = "") -> str:
    """Of a line that was heard, only what it stated is kept, about its speaker by name. That may be nothing."""
    me, text = first_name(name), times.as_of(memory.text, memory.time, now)
    if heard := SPEECH.fullmatch(text):
        stated = [voice.about_speaker(one, first_name(heard[1])) for one in statements.statements(heard[2], told=True)]
        stated = [one for one in stated if topics.key_words(one, f"{heard[1]} {name}")]
        bearing = [one for one in stated if topics.stems(one, besides=heard[1]) & topics.stems(question)]
        text = " ".join(stated[stated.index(bearing[0]) :] if bearing else stated)
        return voice.to_resident(text, me) if heard[1] == name else text
    return voice.to_speaker(text.replace(name, me), me)
