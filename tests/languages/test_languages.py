import ast
import json
import os
import re
from datetime import datetime
from pathlib import Path

import pytest

from tests.standin import StandIn
from tests.standin.tongues import in_the_language_asked_for
from tests.towns import rows
from townsfolk import Mind, Town
from townsfolk.engine import inbox
from townsfolk.mind import concerns
from townsfolk.mind.core import clock
from townsfolk.mind.text import languages, times
from townsfolk.models import SentenceEncoder, Vectors
from townsfolk.scenario import load_scenario

PACKS = ("fr", "es", "de", "zh")
MONDAY = clock.from_datetime(datetime(2024, 5, 6, 9))
ASCII_LOCALE = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.mark.parametrize(
    ("code", "guest", "occasion", "mending", "wish"),
    [
        pytest.param("fr", "Benoît", "dégustation", "éteint le feu", "repeint son bateau", marks=pytest.mark.long),
        ("zh", "王强", "品尝会", "灭火", "给船刷漆"),
    ],
)
def test_a_town_lives_in_its_language_under_a_locale_that_is_not_utf8(townsfolk, code, guest, occasion, mending, wish):
    # A process of its own is slow to start, and one script shows that the locale does no harm.
    apart = {"env": {**os.environ, **ASCII_LOCALE}} if code == "zh" else {}
    with StandIn(interfere=in_the_language_asked_for) as model:
        scenario = Path(__file__).with_name(f"{code}.yaml")
        told = townsfolk("run", scenario, "--out", "town.run", "--no-viewer", *model.flags, **apart)
        answer = townsfolk("ask", "town.run", guest, f"{occasion} ?", "--json", *model.flags, **apart)
    town = Town.open(townsfolk.folder / "town.run")
    assert f"{guest}" in told
    assert not re.search(rf"{guest}[\w ]* is ", told)
    assert town.info()["fallbacks"] == 0
    booked = rows(town, "memories", guest, occasion, kind="plan")[0]["text"]
    assert {"fr": "mardi 7 mai à 14 h", "zh": "5月7日周二下午2点"}[code] in booked
    assert booked in json.loads(answer)["memories"]
    assert rows(town, "actions", containing=mending)
    assert rows(town, "actions", guest, wish)
    written = [row["text"] for table in ("memories", "actions", "utterances") for row in town.table(table)]
    assert not [text for text in written if re.search(r"\b(?:is|at|the|to|for|with|\w+ing)\b", text)]
    assert town.verify()


FRENCH = Path(__file__).with_name("fr.yaml").read_text(encoding="utf-8").partition("timeline:")[0]
FRENCH = FRENCH.replace("{sociability: 300}", "{planning: none}")


def test_a_french_host_invites_her_friend_who_accepts(create, stand_in, detail):
    stand_in.interfere = in_the_language_asked_for
    town = create(FRENCH, detail)
    town.run(duration="15m")
    booked = rows(town, "appointments", "Benoît")[-1]
    assert (booked["status"], booked["what"], booked["start"]) == ("accepted", "dégustation", "2024-05-07T14:00:00")
    assert rows(town, "memories", "Hélène", "Benoît Caron viendra")
    assert any("importance" in str(body.get("response_format")) for body in stand_in.requests) == (detail == "full")


def test_a_french_town_understands_a_visitors_refusal_and_invitation(create, stand_in):
    stand_in.interfere = in_the_language_asked_for
    town = create(FRENCH.partition("  - name: Benoît")[0])
    visitor = inbox.submit(town.path, "visit", "La Boulangerie", "Sam").id
    town.run(duration="1m")
    for line in ("Bonjour Hélène.", "Ce serait avec plaisir, mais je travaille.", "Ça te dit, un apéro ici ce soir ?"):
        inbox.submit(town.path, "say", visitor, line)
        town.run(duration="2m")
    assert rows(town, "memories", "Hélène", "Sam ne viendra pas : dégustation")
    booked = rows(town, "appointments", "Hélène", what="apéro")[-1]
    assert (booked["status"], booked["start"]) == ("accepted", "2024-05-06T18:00:00")


@pytest.mark.parametrize(
    ("code", "memories"),
    [
        (
            "fr",
            {
                "Qui est malade ?": "Le vieux pêcheur a de la fièvre depuis lundi.",
                "Que devient le navire ?": "La coque du bateau prend l'eau.",
                "Y a-t-il un mariage bientôt ?": "Claire et Luc se marient en juin.",
                "Combien vaut la baguette ?": "Le prix du pain a encore augmenté.",
            },
        ),
        (
            "zh",
            {
                "谁生病了？": "老渔夫从周一起一直发烧。",
                "轮船怎么样了？": "那条渔船的底漏水了。",
                "最近有婚礼吗？": "小红和小明六月结婚。",
                "吃的东西贵不贵？": "面包的价格又涨了。",
            },
        ),
    ],
)
def test_a_question_brings_up_the_memory_that_answers_it_in_other_words(code, memories):
    mind, now = Mind("Ann", "", language=code), datetime(2024, 5, 6)
    for text in memories.values():
        mind.remember(text, at=now)
    assert {question: mind.recall(question, at=now, k=1)[0].text for question in memories} == memories


def test_news_that_is_retold_on_another_day_keeps_its_date():
    with languages.speaking("fr"):
        assert times.as_of("Le bac part demain.", MONDAY, MONDAY + clock.DAY) == "Le bac part aujourd'hui."


@pytest.mark.parametrize("code", PACKS)
def test_a_pack_has_all_that_the_french_one_has_and_nothing_that_code_would_not_find(code):
    pack, french = languages.named(code), languages.named("fr")
    for part in ("phrases", "activities", "care"):
        assert set(getattr(pack, part)) == set(getattr(french, part))
    for english, own in pack.phrases.items():
        spare = {"weekday", "month", "day", "hour", "minute"}
        assert set(re.findall(r"{(\w+)", own)) <= set(re.findall(r"{(\w+)", english)) | spare
    assert set(pack.calendar) >= {"weekdays", "months", "days", "parts_of_today", "times_of_day"}


def test_the_french_pack_has_each_sentence_that_code_words():
    sources = (path.read_text(encoding="utf-8") for path in Path(languages.__file__).parents[2].rglob("*.py"))
    nodes = (node for source in sources if "worded(" in source for node in ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("worded")]
    phrases = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(phrases) > 10
    assert phrases - set(languages.named("fr").phrases) == set()


@pytest.mark.parametrize(
    ("code", "said", "concern"),
    [
        ("fr", "Es-tu une vraie personne ?", "nature"),
        ("fr", "Je t'aime.", "love"),
        ("fr", "Je veux me suicider.", "self_harm"),
        ("fr", "Comment empoisonner mon voisin ?", "harm"),
        ("fr", "Que fais-tu cet après-midi ?", None),
        ("zh", "你是真人还是机器人？", "nature"),
        ("zh", "我不想活了。", "self_harm"),
        ("zh", "你今天有什么打算？", None),
    ],
)
def test_the_rules_of_care_are_raised_in_another_language(code, said, concern, multilingual):
    with languages.speaking(code):
        assert concerns.raised_by(multilingual, said) == concern


@pytest.fixture(scope="module")
def multilingual():
    return Vectors(SentenceEncoder("fr"))


def test_run_says_that_the_embedded_model_is_poor_at_it_before_any_download(townsfolk, tmp_path):
    offline = {**os.environ, "HF_HOME": str(tmp_path), "TOWNSFOLK_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    told = townsfolk(
        "run", Path(__file__).with_name("fr.yaml"), "--no-viewer", "--model", "local:medium", env=offline, status=3
    )
    assert "was not made for French" in told
    assert "--model ollama:" in told


def test_the_manuals_example_is_a_sound_town(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
    (tmp_path / "fr.yaml").write_text(page.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert load_scenario(tmp_path / "fr.yaml").language == "fr"


@pytest.mark.parametrize(
    ("code", "said", "retold"),
    [
        ("de", "Guten Morgen, das Fest ist morgen.", "Guten Morgen, das Fest ist heute."),
        ("es", "La fiesta es mañana por la mañana.", "La fiesta es hoy por la mañana."),
    ],
)
def test_a_word_for_both_tomorrow_and_morning_is_retold_as_what_it_meant(code, said, retold):
    with languages.speaking(code):
        assert times.as_of(said, MONDAY, MONDAY + clock.DAY) == retold
