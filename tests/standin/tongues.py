"""The stand-in's answers in French and in Chinese. Like a real model, it gives them only when it is asked to."""

import json
import re

from tests.standin import forms

_WORDS = {
    "French": {
        "activity": ["range des affaires", "lit le journal", "balaie le sol", "écrit une lettre"],
        "wish": "repeint son bateau",
        "react": "éteint le feu",
        "invite": "Viens à ma dégustation {when} à la Boulangerie !",
        "yes": ["Je ne raterais ça pour rien au monde.", "Pourquoi pas, je ne dis jamais non."],
        "no": ["Ce serait avec plaisir, mais je travaille."],
        "help": "Tu peux m'aider à tout préparer ?",
        "say": [
            "Il fait doux.",
            "Le port est bien calme.",
            "Voilà une bonne chose.",
            "Le temps passe vite.",
            "Quel beau ciel !",
            "Ça sent bon ici.",
            "Les mouettes crient fort.",
            "On respire enfin.",
            "La rue se remplit.",
            "Rien ne presse.",
        ],
    },
    "Chinese": {
        "activity": ["整理东西", "正在看报纸", "扫地", "写信"],
        "wish": "给船刷漆",
        "react": "灭火",
        "invite": "{when}来面包店参加我的品尝会吧！",
        "yes": ["我不会错过的。", "当然，没问题。"],
        "no": ["我很想去，可是得上班。"],
        "help": "你能帮我准备一下吗？",
        "say": [
            "天气不错。",
            "港口真安静。",
            "这是件好事。",
            "时间过得真快。",
            "天空好蓝啊！",
            "这里闻起来很香。",
            "海鸥叫得很响。",
            "总算能歇口气。",
            "街上热闹起来了。",
            "慢慢来吧。",
        ],
    },
}
_TASTING = {"when": "", "day": "tomorrow", "time": "2:00 pm"}
_READINGS = {
    "read": {"J'organise|举办": {"answer": "hosting"}, "repeindre|刷漆": {"answer": "wish"}},
    "meeting": {
        "dégustation": {**_TASTING, "place": "La Boulangerie", "what": "dégustation"},
        "品尝会": {**_TASTING, "place": "面包店", "what": "品尝会"},
        "ce soir": {"day": "today", "time": "6:00 pm", "place": "La Boulangerie", "what": "apéro"},
    },
    "hear": {"Ça te dit": {"answer": "invitation"}, "mais je travaille": {"answer": "refusal"}},
    "tie": {"ami|朋友": {"answer": "friendly"}},
    "inquiry": {word: {"name": "none", "topic": word, "kind": "town"} for word in ("dégustation", "品尝会")},
    "knows": {"": {"answer": "yes"}},
    "accept": {"": {"answer": "accepts"}},
    "care": {"": {"answer": "ordinary"}},
}
"""By purpose, what it makes of the texts that the tests have."""


def in_the_language_asked_for(body):
    """An `interfere` for the stand-in."""
    if not (asked := forms.asked_in(body)):
        return None
    given = json.loads(forms.fill(asked))
    if language := re.search(r"Write in (French|Chinese)", f"{asked.task} {asked.case}"):
        texts = [name for name in given if name not in asked.options and not given[name].isdigit()]
        given |= {name: _written(asked, name, _WORDS[language[1]]) for name in texts}
    text = asked.lines[-1] if asked.purpose == "hear" else asked.case
    given |= next((read for sign, read in _READINGS.get(asked.purpose, {}).items() if re.search(sign, text)), {})
    return json.dumps(given, ensure_ascii=False)


def _written(asked, name, words):
    if name != "say":
        return words.get(asked.purpose) or asked.chance.choice(words["activity"])
    if invited := re.search(r"invites \S+ to this.*, (.*)\.", asked.case):
        return words["invite"].format(when=invited[1])
    if " for help" in asked.case:
        return words["help"]
    lines = words["yes" if "says yes" in asked.case else "no" if "says no" in asked.case else "say"]
    return asked.chance.choice([line for line in lines if line not in asked.case] or lines)
