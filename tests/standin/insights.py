"""The stand-in's answers in reflection. It joins the ends of two notes, in words of its own."""

import re

_VIEWS = (
    "{name} suspects that {one} has more than a little to do with {other}.",
    "{name} is not sure that {one} will leave any room for {other}.",
    "{name} would never have guessed how much {one} owes to {other}.",
    "{name} half hopes that {one} may yet lead to {other}.",
    "{name} cannot help weighing {one} against {other}.",
)


def _gist(note):
    return " ".join(re.sub(r'[".!?…]', "", note).split()[-5:])


def _notes(asked):
    return re.findall(r"(?m)^\d+\. (.*)", asked.case)


def _questions(asked):
    return {
        field: f"What is to be made of {_gist(note)}?" for field, note in zip(asked.leads, _notes(asked), strict=True)
    }


def _insights(asked):
    name, notes, said = (
        re.search(r"What does this mean for (.*?)\?", asked.case)[1],
        _notes(asked),
        dict.fromkeys(asked.leads, ""),
    )
    for number in range(1, sum(field.startswith("insight") for field in asked.leads) + 1):
        cited = sorted({asked.chance.randrange(len(notes)), max(len(notes) - 2, 0), len(notes) - 1})
        view = asked.chance.choice(_VIEWS).format(name=name, one=_gist(notes[cited[-1]]), other=_gist(notes[cited[0]]))
        evidence = " and ".join(str(at + 1) for at in cited)
        said |= {f"insight{number}": view, f"evidence{number}": evidence, f"importance{number}": 6}
    return said


def _summary(asked):
    name = re.search(r"(?m)^Sum up (.*?)\.", asked.case)[1]
    return {"occupation": f"{name} is seldom idle.", "progress": f"{name} cannot complain of how things are going."}


ANSWERS = {"questions": _questions, "insights": _insights, "summary": _summary}
