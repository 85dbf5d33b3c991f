"""What the stand-in answers: a function of the request alone, at about a real model's length.

It knows no resident, place or story. It retells facts that the prompt gives it and fills in the rest at random, so
whatever a test finds in a run was put there by the mechanisms.
"""

import json
import random

from tests.standin import forms, talk


def write(body):
    if asked := forms.asked_in(body):
        return forms.fill(asked)
    chance = random.Random(json.dumps([body["messages"], body.get("seed")]))
    schema = body.get("response_format", {}).get("json_schema", {})
    if schema.get("name") == "judge":
        options = schema["schema"]["properties"]["answer"]["enum"]
        return json.dumps({"reason": "it reads so", "answer": chance.choice(options)})
    return talk.small_talk(chance)
