"""The stand-in's answer to a poll: the option that its notes name most, less what they hold against it."""

import re

from tests.standin.talk import in_own_words

AGAINST = re.compile(r"(?i)\b(?:not|never|stole|lied|bribes?|cheat\w*|hates?|dislikes?|distrusts?)\b|n't")


def choose(notes, options, name, chance):
    notes = [note.replace('"', "") for note in notes if "never heard of" not in note]

    def naming(option):
        return [note for note in notes if re.search(rf"(?i)(?<!\w){re.escape(option.split()[0])}(?!\w)", note)]

    if options[0].isdigit():
        return {"answer": "Somewhere about there.", "choice": chance.choice(options)}
    if not notes:
        return {"answer": "I couldn't honestly say.", "choice": "undecided"}
    best = max(options, key=lambda one: sum(-3 if AGAINST.search(note) else 1 for note in naming(one)))
    return {"answer": in_own_words((naming(best) or notes)[-1], name, chance), "choice": best}
