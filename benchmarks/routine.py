"""Whether routine drowns what mattered: sixteen things that happened once, among a hundred routine sights a day.

    python -m benchmarks.routine

The texts are model-written. Each question shares its words with the routine, which is worded in a thousand ways.
"""

from random import Random

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.memory import Memory, MemoryKind, Source, SourceKind, Stream
from townsfolk.mind.retrieval.score import FORMULAS, retrieve
from townsfolk.models import SentenceEncoder, Vectors

NAMES = ("Pavel Novak", "Noor Haddad", "Ines Costa")
ACTIVITIES = (
    ("drinking coffee", "sipping a cup of coffee", "having his coffee", "pouring more coffee", "ordering a coffee"),
    ("baking bread", "kneading bread dough", "taking bread out of the oven", "shaping loaves of bread"),
    ("mending nets", "repairing a fishing net", "untangling the nets"),
    ("walking by the harbour", "strolling along the harbour", "watching boats in the harbour"),
    ("reading a book", "reading a novel", "leafing through a book"),
    ("watering the garden", "weeding the garden", "working in the garden"),
    ("sorting letters", "delivering letters", "writing a letter"),
    ("cleaning the oven", "heating the oven", "checking the oven"),
    ("cooking soup", "stirring the soup", "eating soup"),
    ("painting the boat", "cleaning the boat", "tying up the boat"),
)
MANNERS = (
    "",
    " slowly",
    " at the Bakery",
    " at the Green",
    " and humming",
    " before lunch",
    " with care",
    " as usual",
    " in the sun",
    " quietly",
)
EVENTS = {
    "Pavel spilt his coffee over the mayor's will.": "What happened with Pavel and the coffee?",
    "Pavel's doctor has told him to give up coffee.": "Tell me about Pavel and coffee.",
    "Noor's rye loaf won first prize at the county fair.": "What do you know about Noor's bread?",
    "A seal got caught in Ines's net and she cut it free.": "Did anything happen with Ines's nets?",
    "A yacht sank at the harbour mouth.": "What happened at the harbour?",
    "Ines has sold her novel to a publisher.": "How is Ines's book going?",
    "Pavel dug up a Roman coin among his cabbages.": "Did Pavel find anything in the garden?",
    "Noor got a letter saying that her brother is in prison.": "What was in Noor's letter?",
    "The oven at the Bakery is on fire.": "What happened to the oven?",
    "Ines's soup made three people ill.": "Has Ines had any trouble with her cooking?",
    "Someone stole Pavel's boat in the night.": "What about Pavel's boat?",
    "Noor is allergic to walnuts.": "What can Noor not eat?",
    "Pavel is afraid of deep water.": "What should I know about Pavel?",
    "Ines broke her wrist at the Green.": "What has Ines been through at the Green?",
    "Noor is going to sell the Bakery.": "What is Noor doing with the Bakery?",
    "Pavel proposed to Noor.": "Pavel and Noor",
}
"""Each with its question. They happen on the second day."""


def lived(vectors: Vectors, days: int) -> Stream:
    random, stream, events = Random(0), Stream(), list(EVENTS)

    def activity() -> str:
        return random.choice(random.choice(ACTIVITIES))

    def add(time: int, kind: MemoryKind, text: str, source: SourceKind) -> None:
        importance = 4 if kind == "plan" else estimates.importance(vectors, text)
        stream.add(Memory(len(stream) + 1, time, kind, text, importance, Source(source)))

    for day in range(days):
        outline = "; ".join(f"{activity()} at {hour} pm" for hour in range(1, 7))
        add(day * DAY, "plan", f"{NAMES[-1]}'s plan for May {day + 1}: {outline}.", "inference")
        for number in range(100):
            time = day * DAY + 7 * HOUR + number * 500
            add(time, "observation", f"{random.choice(NAMES)} is {activity()}{random.choice(MANNERS)}.", "action")
            if day == 1 and number % 6 == 0 and events:
                add(time, "observation", events.pop(0), "input")
    return stream


def main() -> None:
    vectors = Vectors(SentenceEncoder())
    for days in (2, 30):
        stream = lived(vectors, days)
        found = {
            event: [one.memory.text for one in retrieve(stream, vectors, asked, days * DAY, 10, FORMULAS["balanced"])]
            for event, asked in EVENTS.items()
        }
        counts = (f"{sum(event in best[:k] for event, best in found.items())} in the best {k}" for k in (1, 3, 10))
        print(f"after {days} days, of {len(EVENTS)}:", ", ".join(counts))


if __name__ == "__main__":
    main()
