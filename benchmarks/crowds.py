"""A town of any size: `smallville` many times over, with other names for the people and places of each copy.

python -m benchmarks.crowds 1000 > city.yaml
"""

import json
import random
import re
import sys
from importlib.resources import files

from ruamel.yaml import YAML

COPY = 25
_PLACE_WORDS = ("Hobbs", "Rose", "Oak", "Willow", "Harvey", "Co-living")
_ONSETS = "b d f g h j k l m n p r s t v z br dr kr st tr".split()  # noqa: SIM905
_CODAS = ("", "l", "n", "r", "s")


def crowd(residents: int, thronged: bool = False) -> str:
    """The text of a scenario. No two residents have a story in common word for word, so no cache is flattered.

    If it is `thronged`, it lasts a morning, which every third resident spends in one cafe.
    """
    source = files("townsfolk.scenario").joinpath("builtin/smallville.yaml").read_text(encoding="utf-8")
    original = YAML(typ="base").load(source)
    words = sorted({word for one in original["residents"] for word in one["name"].split()} - {"Park"})
    words += _PLACE_WORDS
    pattern = re.compile(rf"\b(?:{'|'.join(words)})\b")
    names = iter(_names(len(words) * (residents // COPY)))
    town = {"name": "Crowd", "start": original["start"], "duration": "2d", "residents": [], "places": {}}
    for number in range(residents // COPY):
        renamed = {word: next(names) for word in words}
        copy = json.loads(pattern.sub(lambda found, renamed=renamed: renamed[found[0]], json.dumps(original)))
        town["residents"] += copy["residents"]
        town["places"] |= copy["places"]
        if number == 0:
            town["track"] = copy["track"]
    if thronged:
        town |= {"start": "2023-02-13 08:00", "duration": "3h"}
        for one in town["residents"][2::3]:
            one.pop("works", None)
            one |= {"sleeps": "23:00-7:00", "routine": [{"at": town["track"]["party"]["at"], "hours": "8:00-11:00"}]}
    return json.dumps(town, indent=1)


def _names(count: int) -> list[str]:
    chance, found = random.Random(0), {}
    while len(found) < count:
        syllables = "".join(chance.choice(_ONSETS) + chance.choice("aeiou") for _ in range(3))
        found[(syllables + chance.choice(_CODAS)).title()] = None
    return list(found)


if __name__ == "__main__":
    print(crowd(int(sys.argv[1])))
