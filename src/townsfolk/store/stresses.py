"""Lines and posts from before format 5 had a `stress` and no act. The digest covers them, so they stay as saved."""

import json
from typing import Any

_ACTS = {"care": "care", "question": "ask", "news": "tell", "life": "share"}
"""The other stresses were about a gathering, whose time and place are only in the words."""


def as_acts(kind: str, value: str) -> str:
    """The JSON of a record of this kind, or of a thought's arguments."""
    if kind != "post" and '"stress"' not in value:
        return value
    return json.dumps(json.loads(value, object_hook=_with_act), ensure_ascii=False, separators=(",", ":"))


def _with_act(row: dict[str, Any]) -> dict[str, Any]:
    stress, post = row.get("stress"), row.get("post")
    if isinstance(stress, dict) and (kind := _ACTS.get(str(stress.get("kind")))):
        row["act"] = {"kind": kind, "claim": stress.get("text", "") if kind == "tell" else ""}
    # A post with no act is taken to come from outside, and is read with a model.
    if row.get("thought") and isinstance(post, dict) and "stress" not in post:
        post.setdefault("act", {"kind": "remark"})
    return row
