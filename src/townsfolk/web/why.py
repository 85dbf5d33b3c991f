"""Why a resident did or said something: the decisions behind it, with the memories retrieved and the calls made."""

import json

from townsfolk.engine.setup import Setup
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.state import MindState
from townsfolk.mind.planning import agenda
from townsfolk.store import RunFile, moments
from townsfolk.store.rows import ActionRow, DecisionRow, UtteranceRow
from townsfolk.store.visitors import visitors_of
from townsfolk.web import scenes
from townsfolk.web.scenes import Json

_SCORES = ("score", "recency", "importance", "relevance")


def of_action(run: RunFile, resident: str, time: Time, books: MindState | None = None) -> Json | None:
    """Its own decision comes first, then that of the block which it is a step of. `books` are as it began."""
    action = _action_at(run, resident, time)
    if action is None:
        return None
    if action.decided_by == "policy":
        decisions = []
    elif action.thought:
        block = agenda.block_at(books or moments.books_at(run, resident, action.time), action.time)
        thoughts = dict.fromkeys([action.thought, block.thought if block else ""])
        decisions = [one for thought in thoughts for one in _decisions(run, resident, thought)]
    else:
        decisions = _approach(run, resident, action.time)
    return _why(run, action.time, action.text, action.decided_by, decisions)


def of_line(run: RunFile, resident: str, time: Time) -> Json | None:
    query = "SELECT * FROM utterances WHERE resident = ? AND time = ?"
    line = next(map(UtteranceRow._make, run.db.execute(query, (resident, time))), None)
    if line is None:
        return None
    decisions = _decisions(run, resident, line.thought)
    by = _writer(decisions, line.text) if line.thought else "person"
    # An action that no thought planned begins when its resident enters a conversation, and lasts to the end of it.
    if line.thought and (action := _action_at(run, resident, time)) and not action.thought:
        decisions = _approach(run, resident, action.time) + decisions
    return _why(run, line.time, line.text, by, decisions)


def of_post(run: RunFile, setup: Setup, resident: str, number: int) -> Json | None:
    own = (one for one in scenes.posts(run, setup, setup.scenario.start, run.clock + 1) if one["number"] == number)
    if (post := next((one for one in own if one["thought"] and one["resident"] == resident), None)) is None:
        return None
    decisions = _decisions(run, resident, post["thought"])
    return _why(run, post["time"], post["text"], _writer(decisions, post["text"]), decisions)


def of_moment(run: RunFile, resident: str, time: Time) -> Json:
    """All that they decided at one time, such as a reflection or the answer to an invitation."""
    query = "SELECT * FROM decisions WHERE resident = ? AND time = ?"
    decisions = list(map(DecisionRow._make, run.db.execute(query, (resident, time))))
    return _why(run, time, "", decisions[0].decided_by if decisions else "", decisions)


def _action_at(run: RunFile, resident: str, time: Time) -> ActionRow | None:
    query = "SELECT * FROM actions WHERE resident = ? AND time <= ? ORDER BY time DESC"
    return next(map(ActionRow._make, run.db.execute(query, (resident, time))), None)


def _writer(decisions: list[DecisionRow], text: str) -> str:
    """Who chose the words, which need not be who chose what they were to do. That decision is the last, if any."""
    own = [one for one in decisions if one.choice == text] or decisions
    return own[-1].decided_by if own else "model"


def _decisions(run: RunFile, resident: str, thought: str) -> list[DecisionRow]:
    query = "SELECT * FROM decisions WHERE resident = ? AND thought = ? ORDER BY number"
    return list(map(DecisionRow._make, run.db.execute(query, (resident, thought))))


def _approach(run: RunFile, resident: str, time: Time) -> list[DecisionRow]:
    """The decision to speak, by whichever of the two made it."""
    query = "SELECT * FROM decisions WHERE time = ? AND subject LIKE 'talk to %' AND choice = 'yes'"
    found = list(map(DecisionRow._make, run.db.execute(query, (time,))))
    if not found:
        return []
    query = "SELECT json_extract(value, '$.name') FROM state WHERE owner = ? AND kind = 'profile'"
    name = visitors_of(run).get(resident) or run.db.execute(query, (resident,)).fetchone()[0]
    return [one for one in found if one.resident == resident or one.subject == f"talk to {name}"]


def _why(run: RunFile, time: Time, text: str, by: str, decisions: list[DecisionRow]) -> Json:
    return {"time": time, "text": text, "by": by, "decisions": [_decision(run, one) for one in decisions]}


def _decision(run: RunFile, row: DecisionRow) -> Json:
    text = "SELECT text FROM memories WHERE resident = ? AND id = ?"
    recalled = [
        {"text": run.db.execute(text, (row.resident, number)).fetchone()[0], **dict(zip(_SCORES, scores, strict=True))}
        for number, *scores in json.loads(row.recalled)
    ]
    asked = "SELECT prompt, answer, verdict, fault FROM calls WHERE resident = ? AND thought = ? AND number = ?"
    calls = [
        {"prompt": run.packer.unpack(prompt).splitlines(), "answer": answer, "verdict": verdict, "fault": fault}
        for number in json.loads(row.calls)
        for prompt, answer, verdict, fault in run.db.execute(asked, (row.resident, row.thought, number))
    ]
    told = {name: getattr(row, name) for name in ("time", "resident", "subject", "choice", "grounds", "kind")}
    options = [{"text": text, "odds": odds} for text, odds in row.menu]
    return {**told, "by": row.decided_by, "options": options, "recalled": recalled, "calls": calls}
