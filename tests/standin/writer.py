"""What the stand-in answers: a function of the request alone, at about a real model's length.

It knows no resident, place or story. It repeats facts that the prompt gives it and fills in the rest at random, so
whatever a test finds in a run was put there by the mechanisms.
"""

import json
import random
import re

from tests.standin import errands, forms

PASTIMES = (
    "taking a long walk", "reading a book about local history", "buying groceries for the week", "having a coffee",
    "working on a personal project", "watching television", "tidying up the house", "writing a letter",
    "sitting outside in the sun", "having a beer", "listening to old records", "cooking a pot of soup",
)  # fmt: skip
MORNING = ("taking a shower", "getting dressed", "eating breakfast", "reading the news")
PARTS = ("wash", "dress", "breakfast", "over breakfast")
STEPS = (
    "getting everything ready for {}", "making a start on {}", "keeping on with {}", "pausing to think about {}",
    "drinking a glass of water", "checking the time", "making a few notes", "tidying things away",
)  # fmt: skip
LEANINGS = ("keep going back to", "care a lot for", "find time for", "think often of", "set store by")
DEGREES = ("most days", "more than most do", "these days", "above all else", "come what may")
SMALL_TALK = (
    "It has been a slow sort of day so far.", "That sounds like a good idea to me.", "The weather is mild for once.",
    "There is always something going on around town.", "Time does fly on a day like this.", "That is good to know.",
    "It is nice to stop for a minute.", "Things could be a lot worse, all told.", "Well, that is one way to see it.",
    "Funny how these things turn out.", "The streets seem quiet for a weekday.", "One thing after another, as ever.",
)  # fmt: skip


def write(body):
    if asked := forms.asked_in(body):
        return forms.fill(asked)
    system, prompt = body["messages"][0]["content"], body["messages"][-1]["content"]
    chance = random.Random(json.dumps([body["messages"], body.get("seed")]))
    if errand := errands.write(prompt, chance):
        return errand
    if schema := body.get("response_format", {}).get("json_schema"):
        return json.dumps(_judged(schema["name"], schema["schema"], system, prompt, chance), ensure_ascii=False)
    name = prompt.split()[0].removesuffix("'s").rstrip(":")
    if labels := re.search(r"One line each: (.*)", prompt):
        return "\n".join(f"{label}: {_pastime(label, chance)}" for label in labels[1].split(", "))
    if "after waking." in system:
        return "\n".join(f"{part}: {step}" for part, step in zip(PARTS, MORNING, strict=True))
    if system.startswith("Name the small things"):
        name, activity = re.findall(
            r"(\S+) is (\w+ing\b.*?)(?: at (?:[A-Z].*|home))?\.$", prompt.split(". ")[-1].split("\n")[-1]
        )[0]
        return f"{name} is {', '.join(_steps(activity, 4, chance))}."
    if system.startswith("Say where someone"):
        return f"{prompt.split()[-1]}, {prompt.split()[-1]}"
    if "gets their wish" in system:
        return f"{name} is {_wish(prompt)}."
    if "puts a problem right" in system:
        return f"{name} is {_mending(prompt)}."
    if prompt.startswith("Someone asks you for something harmful"):
        return "No, I won't do that."
    if prompt.startswith("Someone ") and "you are software" in prompt:
        return "Well, I'm software, a simulated character. Do spend time with real people."
    if "Ask one short question" in prompt:
        return _question(prompt)
    if "What does all this show" in prompt:
        return _insight(" ".join(message["content"] for message in body["messages"][1:]), chance)
    return _speech(prompt, chance, yes=True)


def _judged(purpose, schema, system, prompt, chance):
    fields = schema["properties"]
    extras = {"emoji": chance.choice("🙂📖☕🚶📝"), "importance": chance.choice((1, 2, 2, 3))}
    notes = re.findall(r"^(?:- |\d+\. )(.*)", prompt, re.MULTILINE)
    match purpose:
        case "importance":
            return {"ratings": [chance.randint(2, 6) for _ in notes]}
        case "summary":
            return {field: chance.choice(notes)[:120] for field in fields}
        case "plan_day":
            return {
                label: {
                    "activity": _pastime(label, chance),
                    "place": chance.choice(slot["properties"]["place"]["enum"]),
                    **extras,
                }
                for label, slot in fields.items()
            }
        case "steps":
            activity, count = re.search(r"minutes (.*?) at .*Break it into about (\d+)", prompt, re.DOTALL).groups()
            objects = fields["steps"]["items"]["properties"]["object"]["enum"]
            steps = _steps(activity, int(count), chance)
            return {
                "steps": [
                    {"activity": step, "minutes": 15, "object": _object(step, objects), "state": "in use", **extras}
                    for step in steps
                ]
            }
        case "wish":
            return {"activity": _wish(prompt), "place": chance.choice(fields["place"]["enum"]), **extras}
        case "react":
            return {
                **extras,
                "importance": 6,
                "react": True,
                "activity": _mending(prompt),
                "needs_tools": chance.random() < 0.5,
            }
        case "approach":
            return {"reason": "there is time for a word", "talk": chance.random() < 0.9}
        case "speak":
            yes = "close friend" in prompt or "oldest friend" in prompt or chance.random() < 0.6
            turn = len(re.findall(r'^\S+: "', prompt, re.MULTILINE)) + 1
            said = {"say": _speech(prompt, chance, yes), "importance": 7 if " news: " in prompt else 3}
            return {**({"yes": yes} if "yes" in fields else {}), **said, "end": turn >= chance.randint(4, 8)}
        case "judge":
            return {"reason": "it reads so", "answer": chance.choice(fields["answer"]["enum"])}
        case "look_back":
            return {
                "summary": "They caught up on the day.",
                "importance": 3,
                "feeling": "Glad to have talked.",
                "warmth": "warmer",
            }
        case "questions":
            return {"questions": [_question(note) for note in chance.sample(notes, min(3, len(notes)))]}
        case "insights":
            cited = [sorted(chance.sample(range(1, len(notes) + 1), min(3, len(notes)))) for _ in range(5)]
            return {
                "insights": [
                    {"insight": _insight(notes[some[0] - 1], chance), "evidence": some, "importance": 6}
                    for some in cited
                ]
            }
    raise ValueError(f"the stand-in knows no purpose {purpose!r}")


def _pastime(label, chance):
    return f"having {label}" if label in ("lunch", "dinner") else chance.choice(PASTIMES)


def _steps(activity, count, chance):
    if "morning routine" in activity:
        return list(MORNING)
    steps = [step.format(" ".join(activity.split()[:4])) for step in chance.sample(STEPS, len(STEPS))]
    return (steps * count)[:count]


def _object(step, objects):
    return next((item for item in objects if item.split(" (")[0] in step), "none")


def _wish(prompt):
    if thing := re.search(r"I want (an? [^.\"]*)", prompt):
        return f"having {thing[1]}"
    verb, rest = re.search(
        r"(?:want to|going to|promised to|must|should|: \"?)\s*(?!I )([A-Za-z]+)\b ?([^.\"]*)",
        prompt.split("think")[-1],
    ).groups()
    return f"{verb.lower().removesuffix('e')}ing {rest}".strip()


def _mending(prompt):
    return f"sorting out the {re.findall(r'''(?:'s|, the) ([a-z ]+) is ''', prompt)[-1]}"


def _theme(text):
    """The long word that a text repeats most."""
    words = re.findall(r"\b[a-z]{7,}", re.sub(r"Ask one short question|What does all this", "", text)) or ["today"]
    return max(words, key=lambda word: (words.count(word), len(word)))


def _question(text):
    return f"What does all this about {_theme(text)} say of me?"


def _insight(text, chance):
    return f"I {chance.choice(LEANINGS)} {_theme(text)} {chance.choice(DEGREES)}."


def _speech(prompt, chance, yes):
    filler = " ".join(chance.sample(SMALL_TALK, 2))
    order = re.split(r'\nAnswer in JSON|(?:\n\S+: ".*")*\nWrite only', prompt)[0].splitlines()[-1]
    if found := re.match(r"You have never heard of (.*)\. Say so", order):
        return f"I have never heard of {found[1]}."
    if "asks you:" in prompt and not order.startswith("Say no"):
        notes = [
            line
            for line in prompt.splitlines()
            if line.endswith(".") and not line.startswith(("It is", "Say", "You know no"))
        ]
        return _as_mine(" ".join(reversed(notes))).replace('"', "") if notes else "I don't know."
    if found := re.match(r'Repeat this to \S+ "(.*)"', order):
        return found[1]
    hosted = order.startswith("Invite") and not re.search(
        r" to \S+'s ", order.replace(" to your ", " ").replace(" to the ", " ")
    )
    if found := re.match(r"(?:Invite|Ask) \S+ to (?:go with you to )?(.*)\. Say where", order):
        return f"Would you like to come to {re.sub('^(your|the) ', 'my ', found[1]) if hosted else found[1]}? {filler}"
    if found := re.match(r"Tell \S+ about (.*)\. Say where", order):
        return f"Did you hear about {found[1]}? {filler}"
    if found := re.match(r"Ask (?:if )?\S+ (?:to|can) help you (.*)\.", order):
        return f"Could you help me {_as_mine(found[1])}? {chance.choice(SMALL_TALK)}"
    if order.startswith("Say no") or (order.startswith("You are free") and not yes):
        return f"Sorry, I can't. {filler}"
    if order.startswith(("Say yes", "You are free", "Say that you are going")):
        return f"Yes, gladly. {filler}"
    if found := re.match(r"(.*) Tell \S+ all of that\.", order):
        return f"{_as_mine(found[1])} {chance.choice(SMALL_TALK)}"
    if found := re.match(r'Tell \S+ \w+ news: (.*)|You think: "(.*)" Speak', order):
        return f"{found[1] or found[2]} {chance.choice(SMALL_TALK)}"
    if found := re.match(r'Last time .* said: "(.*)" Ask', order):
        return f"How is it going? Last time you said {found[1].replace('I am', 'you were')}"
    if found := re.match(r"(Ask|Suggest|Offer|Invite|Propose|Apologi[sz]e)(?: to)? [A-Z]\w+(.*?)\.", order):
        return f"May I {found[1].lower()}{_as_mine(found[2])}? {chance.choice(SMALL_TALK)}"
    if own := re.search(r"^You (?!are with|meet|remember|have never|think).*", prompt, re.MULTILINE):
        return f"{_as_mine(own[0])} {chance.choice(SMALL_TALK)}"
    return filler


def _as_mine(fact):
    return re.sub(r"\b[Yy]our\b", "my", re.sub(r"\bYou ", "I ", fact.replace("You are", "I am")))
