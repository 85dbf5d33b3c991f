"""The stand-in's answers in French and in Chinese. Like a real model, it gives them only when it is asked to."""

import json
import random
import re

_WORDS = {
    "French": {
        "activity": ["range des affaires", "lit le journal", "balaie le sol", "écrit une lettre"],
        "wish": "repeint son bateau",
        "react": "éteint le feu",
        "invite": "Viens à ma dégustation {when} à la Boulangerie !",
        "yes": ["Oui, avec plaisir.", "Bien sûr, compte sur moi."],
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
        "yes": ["好啊，我一定去。", "当然，没问题。"],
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


def in_the_language_asked_for(body):
    """An `interfere` for the stand-in."""
    prompt = body["messages"][-1]["content"]
    if not (asked := re.search(r"Write in (French|Chinese)", prompt)):
        return None
    words, chance = _WORDS[asked[1]], random.Random(json.dumps([body["messages"], body.get("seed")]))
    form = body.get("response_format", {}).get("json_schema")
    if form is None:
        return chance.choice(words["say"])

    def fill(name, schema):
        if "enum" in schema:
            return chance.choice(schema["enum"])
        match schema["type"]:
            case "object":
                return {key: fill(key, part) for key, part in schema["properties"].items()}
            case "array":
                count = len(re.findall(r"(?m)^\d+\. ", prompt)) if name == "ratings" else 6
                return [fill(name, schema["items"]) for _ in range(count)]
            case "boolean":
                return name not in ("end", "needs_tools")
            case "integer":
                return 2
        if name == "activity":
            return words.get(form["name"]) or chance.choice(words["activity"])
        if name == "say" and (invited := re.search(r"Invite \S+ to (?:dégustation |品尝会 )(.*) at ", prompt)):
            return words["invite"].format(when=invited[1])
        if name == "say" and re.search(r"Ask \S+ (?:to|for) help", prompt):
            return words["help"]
        lines = words["yes" if name == "say" and "Say whether" in prompt else "say"]
        return chance.choice([line for line in lines if line not in prompt] or lines)

    return json.dumps(fill("", form["schema"]), ensure_ascii=False)
