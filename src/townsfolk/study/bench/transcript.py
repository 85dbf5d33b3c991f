"""A scene in words, with its verdicts."""

from collections.abc import Iterable, Iterator

from townsfolk.mind.text.mentions import first_name
from townsfolk.study.bench.scene import Trial
from townsfolk.study.bench.takes import Take


def transcript(take: Take, trials: Iterable[Trial]) -> str:
    verdicts = ", ".join(f"{trial.row} {'passed' if trial.passed else 'FAILED'}" for trial in trials)
    planted = [f"{first_name(one.name)} knows: {text}" for one in take.setup.scenario.residents for text in one.knows]
    planted += [
        f"{first_name(one.name)}'s secret: {text}" for one in take.setup.scenario.residents for text in one.secrets
    ]
    story = [f"{time[5:10]} {time[11:16]}  {text}" for time, text in sorted(_events(take), key=lambda one: one[0])]
    asked = [
        f"{first_name(row['resident'])} is asked: {row['question']}\n  {row['answer'] or '(no usable answer)'}"
        for row in take.rows("interviews")
    ]
    return "\n".join([f"== {take.name}  {verdicts}".rstrip(), *planted, *story, *asked, *take.trespasses(), "", ""])


def _events(take: Take) -> Iterator[tuple[str, str]]:
    for row in take.rows("inputs"):
        yield row["time"], f"[{row['object'] or 'A voice to ' + first_name(row['resident'])}: {row['text']}]"
    for row in take.rows("utterances"):
        yield row["time"], f'{first_name(row["resident"])}: "{row["text"]}"'
    for row in take.rows("decisions"):
        if row["subject"].startswith(("invitation to ", "help with ", "suggestion by ", "going to ")) or (
            row["kind"] in ("tie", "belief", "commitment", "goal") and not row["subject"].startswith("tie to ")
        ):
            yield row["time"], f"[{first_name(row['resident'])}, {row['subject']}: {row['choice']}; {row['grounds']}]"
    seen = set()
    for row in take.rows("actions"):
        action = row["resident"], row["text"], row["object"] or row["place"]
        if (row["decided_by"] != "rule" or take.rows("inputs")) and action not in seen:
            seen.add(action)
            yield row["time"], f"{first_name(action[0])} is {action[1]} ({action[2]})"
