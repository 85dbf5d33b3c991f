"""The marks of a script, which nobody says aloud: speakers' labels, stage directions and emphasis."""

import re
from collections.abc import Iterable

from townsfolk.mind.text.mentions import first_name

_SPAN = re.compile(
    r"(?<![\w*])(?P<mark>\*{1,3}|_{1,3})(?P<marked>[^\s*_](?:[^*_\n]*[^\s*_])?)(?P=mark)(?![A-Za-z*_])|"
    r"[(（\[【](?P<bracketed>[^()（）\[\]【】\n]+)[)）\]】]"
)
_BETWEEN_SENTENCES = re.compile(r'(?:(?<![.…])[.!?。！？]["»」]? *|\n[ "]*)\Z')
"""After dots, a sentence may yet go on."""
_LABEL_END = r"\*{0,2}(?: ?\([^()\n]{1,30}\))?\*{0,2}[:：](?:\*{1,2}(?!\S))?"


def has_words(text: str) -> bool:
    return any(char.isalpha() for char in text)


def turn_of(speaker: str, text: str, others: Iterable[str]) -> str:
    """The speaker's first turn, without its label. It is empty if the text holds only the turns of `others`."""
    me = re.escape(first_name(speaker))
    # The speaker's own label may say more: `Ann Lee:`, `Ann says to Bo: "`.
    text = re.sub(rf'^\W*{me}\b(?:(?: \w+){{1,2}}|[^:"\n]{{1,30}}(?=: *")):', lambda _: f"{speaker}:", text)
    names = {one for name in (speaker, *others) for one in (name, first_name(name))}
    label = rf"\*{{0,2}}(?<!\w)({'|'.join(map(re.escape, sorted(names)))}){_LABEL_END}"
    labels: list[re.Match[str]] = []
    for found in re.finditer(label, text, re.IGNORECASE):
        before = text[: found.start()].rstrip(" ")
        # `I told Bo: no` has no label. In mid-sentence, only a script's own spelling of a name is one.
        if not re.search(r"[\w,;]\Z", before) or (labels and found[1] not in names):
            labels.append(found)
    ends = [*(found.start() for found in labels), len(text)]
    own = {speaker.casefold(), first_name(speaker).casefold()}
    turns = [text[one.end() : end] for one, end in zip(labels, ends[1:], strict=True) if one[1].casefold() in own]
    first = text[: ends[0]].strip()
    turns = turns if labels and first.endswith(":") else [first, *turns]
    return next((turn.strip() for turn in turns if has_words(_SPAN.sub("", turn))), turns[-1] if turns else "")


def spoken(text: str) -> str:
    """Without directions, and with emphasis as plain words. What could be either stays as it was written."""
    said, at = "", 0
    for span in _SPAN.finditer(text):
        said += text[at : span.start()]
        said, at = said + _reading(span, said, text[span.end() :]), span.end()
    return (said + text[at:]).strip()


def is_only_marks(text: str) -> bool:
    return not has_words(_SPAN.sub("", text))


def is_open(text: str) -> bool:
    """Whether a mark has yet to be closed."""
    return bool(re.search(r"[*_(（\[【]", _SPAN.sub("", text)))


def _reading(span: re.Match[str], before: str, after: str) -> str:
    words, follows = span["marked"] or span["bracketed"], after.lstrip(" ")[:1]
    first = not any(char.isalnum() for char in before)
    opens = first or bool(_BETWEEN_SENTENCES.search(before[-40:]))
    goes_on = follows.islower() or bool(follows and follows in ",;:.!?…")
    if span[0][0] in "[【":
        return "" if opens or not (goes_on or follows.isalnum()) else span[0]
    if span["bracketed"]:
        return "" if first or (opens and not goes_on and not words[0].isupper()) else span[0]
    # A sentence begins with a capital, so small letters between two sentences are part of neither.
    if opens and not goes_on and words[0].islower() and len(span["mark"]) == 1:
        return ""
    inside = words[0].isupper() and goes_on if opens else goes_on or bool(follows and before.rstrip()[-1].isalnum())
    return words if inside or len(span["mark"]) > 1 else f"*{words}*"
