"""How often `measure` is right that words carry a piece of news, and about belief and attitude, on labelled samples.

Run it from the project's root: python -m benchmarks.carrying [practice|near_misses|held_out] [--errors]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from townsfolk.mind.text import languages
from townsfolk.models import Referee, SentenceEncoder, Vectors
from townsfolk.study.measures.cast import Cast
from townsfolk.study.measures.judge import Judge
from townsfolk.study.measures.stances import attitude_in, reply_to
from townsfolk.study.measures.words import Words

MARKS = {"believes": "+", "for": "+", "doubts": "~", "denies": "x", "against": "x", None: "-"}


class Case(NamedTuple):
    language: str
    kind: str
    """Empty for words that may carry the news, `r` for a reply to it, and `a` for an attitude."""
    label: str
    verdict: str
    line: str


def verdicts(sample: str, only: str = "") -> Iterator[Case]:
    """`only` is a language."""
    heading, judge = {"language": "en"}, None
    for line in (Path(__file__).parent / "news" / f"{sample}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(("language:", "people:", "places:", "news:")):
            heading.update([line.split(": ", 1)])
            judge = None
        elif line and not line.startswith("#") and only in ("", language := heading["language"]):
            label, _, lines = line.partition(" ")
            *earlier, last = map(_words, lines.split(" | "))
            with languages.speaking(language):
                people = {name.split()[0]: name for name in heading["people"].split(", ")}
                cast = Cast(people, heading["places"].split(", "))
                judge = judge or Judge(heading["news"], cast, Vectors(SentenceEncoder(language)), Referee(language))
                if label[0] == "r":
                    verdict = judge.reads(last, earlier) or reply_to(judge, earlier[-1], last)
                else:
                    verdict = attitude_in(judge, last) if label[0] == "a" else judge.reads(last, earlier)
            yield Case(language, label[:-1], label[-1], MARKS[verdict], f"{line}  ({heading['news']})")


def _words(line: str) -> Words:
    who, text = line.split(": ", 1)
    speaker, _, listener = who.partition(" > ")
    return Words(text, speaker, listener or None, f'{speaker} said to {listener}: "{text}"' if listener else "")


def report(cases: list[Case]) -> None:
    def share(name: str, results: list[bool]) -> None:
        if results:
            print(f"  {name}: {sum(results) / len(results):.0%} ({sum(results)} of {len(results)})")

    plain, replies, attitudes = ([one for one in cases if one.kind == kind] for kind in ("", "r", "a"))
    share("precision", [one.label != "-" for one in plain if one.verdict != "-"])
    share("recall", [one.verdict != "-" for one in plain if one.label != "-"])
    share("belief, in words that carry it", [a == b for _, _, a, b, _ in plain if "-" not in (a, b)])
    share("belief, in a reply", [one.label == one.verdict for one in replies])
    share("  where one is given", [one.label == one.verdict for one in replies if one.verdict != "-"])
    share("attitude", [one.label == one.verdict for one in attitudes])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", nargs="?", default="held_out", choices=["practice", "near_misses", "held_out"])
    parser.add_argument("--errors", action="store_true", help="Print the cases that were misjudged.")
    options = parser.parse_args()
    cases = list(verdicts(options.sample))
    if options.errors:
        print(*(f"[{one.verdict}] {one.line}" for one in cases if one.label != one.verdict), sep="\n")
    for language in dict.fromkeys(one.language for one in cases):
        print(languages.NAMES[language][0])
        report([one for one in cases if one.language == language])


if __name__ == "__main__":
    main()
