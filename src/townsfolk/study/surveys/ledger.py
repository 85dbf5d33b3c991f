"""A survey's answers in the run's audit log, where they are found again and never paid for twice."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Decider
from townsfolk.models import Call, CallId
from townsfolk.models.embedded.weights import in_keys
from townsfolk.store import RunFile, RunFileError, RunJournal, save_interview
from townsfolk.store.interviews import read_interviews


@dataclass(frozen=True)
class Result:
    answer: str | None
    choice: str | None
    value: int | None
    decided_by: Decider
    grounds: str
    fault: str
    odds: dict[str, int] | None = None
    """Of each answer on offer, in thousandths, if the model gave them."""


@dataclass(frozen=True)
class Entry:
    """What an answer is saved under."""

    resident: str
    condition: str
    question: str
    model: str
    thought: str
    """Stands for the question in full, with its answers and its asker."""
    circumstances: str
    """Stands for the mind, the templates and any reranker. A side file may be of another run of the same name."""

    @property
    def key(self) -> str:
        return fingerprint(self.resident, self.condition, in_keys(self.model), self.thought, self.circumstances)


def fingerprint(*parts: object) -> str:
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=10).hexdigest()


class Ledger(RunJournal):
    """As a journal, it answers a prompt that an interrupted survey, or another condition, has had answered."""

    def __init__(self, run: RunFile, time: Time, retry: bool) -> None:
        super().__init__(run)
        self._time = time
        self._results: dict[str, Result] = {}
        self._answers: dict[tuple[CallId, str, str], str] = {}
        self._new: dict[tuple[str, str], list[Call]] = {}
        try:
            for row in read_interviews(run):
                if not (note := row["survey"]) or row["time"] != time:
                    continue
                result = note["result"] and Result(row["answer"], **note["result"])
                if result and retry and result.decided_by == "fallback":
                    continue
                # Without `item`, the rules of care took the question for a person's own words.
                if result and ("item" in note or not result.grounds.startswith("care:")):
                    self._results[note["key"]] = result
                for call in row["calls"]:
                    asked = CallId(row["resident"], note["thought"], call["index"], call["reask"])
                    self._answers[asked, call["fingerprint"], row["model"]] = call["answer"]
        except (KeyError, TypeError) as error:
            raise RunFileError(f"a survey's answer in or beside {run.path} is damaged: {error}.") from error

    def result(self, entry: Entry) -> Result | None:
        return self._results.get(entry.key)

    def calls(self, entry: Entry) -> Sequence[Call]:
        """Those made for it that are not saved yet."""
        return self._new.get((entry.resident, entry.thought), ())

    def save(self, entry: Entry, role: str | None, result: Result | None) -> None:
        """With no result it was cut short, and only its calls are kept."""
        calls = self._new.pop((entry.resident, entry.thought), [])
        if not (result or calls):
            return
        fields = asdict(result) if result else {}
        answer = fields.pop("answer", None)
        note = {"key": entry.key, "result": fields or None, "item": True}
        note |= {"condition": entry.condition, "model": entry.model, "thought": entry.thought}
        path, finished = self._run.path, result is not None
        save_interview(path, self._time, entry.resident, role, entry.question, answer, calls, finished, note)
        if result:
            self._results[entry.key] = result

    def find_answer(self, call: CallId, fingerprint: str, model: str) -> str | None:
        return self._answers.get((call, fingerprint, model))

    def save_call(self, call: Call) -> None:
        self._answers[call.id, call.fingerprint, call.model] = call.reply.text
        self._new.setdefault((call.id.resident, call.id.thought), []).append(call)
