import csv
import json
import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from townsfolk.engine.errors import BadInput
from townsfolk.study.ranking import Contest
from townsfolk.web.ranking import RankingPage

MARKUP = "<img src=x onerror=alert(1)> <b>bold</b>"
SAID = {"full": "I run the bakery.", "no-reflection": MARKUP, "no-memory": "Hard to say."}


def answers_in(folder, said=SAID, time="2024-05-06T09:20:00", resident="Noor Haddad"):
    folder.mkdir(exist_ok=True)
    rows = [(time, resident, name, asked, text) for asked in ("Work?", "<i>Why?</i>") for name, text in said.items()]
    with (folder / "answers.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("time", "resident", "condition", "question", "answer"), *rows])
    return [folder / "answers.csv"]


def call(url, route, body=None, **headers):
    address, _, token = url.partition("#token=")
    sent = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", **headers}
    request = Request(f"{address}api/{route}", body and json.dumps(body).encode(), sent)
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return json.load(response)
    except HTTPError as refusal:
        return refusal.code


def begin(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return page


def reload(page):
    page.reload()
    page.get_by_text("Yes, go on").click()


def save(page, count):
    page.get_by_text("Save and go on").click()
    expect(page.locator("#count")).to_have_text(count)


def test_what_the_browser_gets_is_the_same_whichever_condition_gave_which_answer(tmp_path, finished):
    sent = []
    for folder, said in (("one", SAID), ("other", dict(zip(("c", "a", "b"), SAID.values(), strict=True)))):
        with RankingPage(Contest(answers_in(tmp_path / folder, said), finished)) as served:
            first = call(served.url, "next", {"name": "Ana", "mode": "rank"})
            order = [answer["id"] for answer in first["task"]["answers"]]
            second = call(served.url, "ranks", {"name": "Ana", "item": first["task"]["id"], "order": order})
            sent.append([first, second, call(served.url, "next", {"name": "Ben", "mode": "write"})])
    assert sent[0] == sent[1]
    assert (len(order), second["done"], sent[0][2]["task"]["answers"]) == (3, 1, [])


def test_an_acknowledged_ranking_survives_a_kill_and_the_link_still_works(tmp_path, townsfolk):
    answers = answers_in(tmp_path)
    with townsfolk.start("rank", *answers) as process:
        try:
            url = re.search(r"http\S+", process.stdout.readline())[0]
            task = call(url, "next", {"name": "Ana", "mode": "rank"})["task"]
            call(url, "ranks", {"name": "Ana", "item": task["id"], "order": [one["id"] for one in task["answers"]]})
        finally:
            process.kill()
    with RankingPage(Contest(answers)) as served:
        assert served.url.endswith(url.partition("#")[2])
        turn = {"name": " ANA", "mode": "rank"}
        assert call(served.url, "next", turn)["done"] == 1
        assert call(served.url, "next", turn, Authorization="") == 401
        assert call(served.url, "next", turn, Origin="null") == 403
        assert call(served.url, "next", {**turn, "name": " "}) == 400


def test_answers_from_another_run_are_refused(tmp_path, finished):
    for wrong in ({"time": "2024-05-09 10:00"}, {"resident": "Zed Quux"}):
        with pytest.raises(BadInput, match="Name the run that the answers came from"):
            Contest(answers_in(tmp_path, **wrong), finished)


def test_a_rater_orders_by_mouse_button_and_key_and_goes_on_after_a_reload(tmp_path, finished, tab):
    contest = Contest(answers_in(tmp_path), finished)
    with RankingPage(contest) as served:
        page = begin(tab(served.url), "Ana")
        cards, texts = page.locator("#answers li"), page.locator("#answers p")
        expect(cards).to_have_count(3)
        a, b, c = texts.all_text_contents()
        assert {a, b, c} == set(SAID.values())
        cards.nth(0).drag_to(cards.nth(2))
        expect(texts).to_have_text([b, c, a])
        cards.nth(1).get_by_label("More believable").click()
        expect(texts).to_have_text([c, b, a])
        cards.nth(2).press("ArrowUp")
        expect(texts).to_have_text([c, a, b])
        page.keyboard.press("1")
        page.keyboard.press("Control+Enter")
        expect(page.locator("#count")).to_have_text("1 of 2 ranked")
        assert {SAID[name]: rank for name, rank in contest.rankings()[0].ranks.items()} == {a: 1, c: 2, b: 3}

        page.set_viewport_size({"width": 360, "height": 700})
        reload(page)
        expect(page.locator("#count")).to_have_text("1 of 2 ranked")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.locator("main img, main b, main i").count() == 0
        page.get_by_text("Save and go on").click()
        expect(page.get_by_text("That was the last")).to_be_visible()


def test_the_next_person_at_a_browser_is_never_taken_for_the_last(tmp_path, tab):
    contest = Contest(answers_in(tmp_path))
    with RankingPage(contest) as served:
        save(begin(tab(served.url), "Ana"), "1 of 2 ranked")
        page = begin(tab(served.url), "ana")  # a namesake, in a new tab
        page.get_by_text("No, I am someone else").click()
        save(begin(page, MARKUP), "1 of 2 ranked")
        expect(page.get_by_text(f"You are ranking as {MARKUP}")).to_be_visible()
        page.evaluate("link => { location.href = link }", served.url)
        page.get_by_text("No, I am someone else").click()
        save(begin(page, "Ben"), "1 of 2 ranked")
        page.get_by_text("I am someone else").click()
        expect(page.get_by_label("Your name")).to_have_value("")
        expect(begin(page, "Cy").locator("#count")).to_have_text("0 of 2 ranked")
        expect(page.get_by_role("button", name="Back")).to_have_count(0)
    assert sorted(one.rater for one in contest.rankings()) == [MARKUP, "ana", "ben"]


def test_an_unsaved_order_outlasts_a_reload_unless_the_answers_have_changed(tmp_path, tab):
    with RankingPage(Contest(answers_in(tmp_path))) as served:
        page = begin(tab(served.url), "Ana")
        page.locator("#answers li").nth(2).press("1")
        order = (texts := page.locator("#answers p")).all_text_contents()
        reload(page)
        expect(texts).to_have_text(order)
    with RankingPage(Contest(answers_in(tmp_path, SAID | {"full": "I bake."}))):
        page.get_by_text("Save and go on").click()
        expect(page.get_by_role("alert")).to_contain_text("Reload the page")
        reload(page)
        expect(page.get_by_text("I bake.")).to_be_visible()


def test_a_second_writers_draft_outlasts_a_reload_and_back_and_is_used(tmp_path, finished, tab):
    contest = Contest(answers_in(tmp_path), finished)
    with RankingPage(contest) as served:
        page = begin(tab(served.writers_url), "Wen")
        (text := page.get_by_label("Your answer")).fill("Bread.")
        save(page, "1 of 2 written")
        text.fill("Cakes.")
        (item,) = contest.to_write("xia").left
        contest.write("xia", item.id, "Pies.")
        reload(page)
        expect(text).to_have_value("Cakes.")
        page.get_by_role("button", name="Back").click()
        expect(text).to_have_value("Bread.")
        expect(page.get_by_text("your earlier words still count")).to_be_visible()
        page.get_by_text("Save and go on").click()
        expect(text).to_have_value("Cakes.")
        save(page, "2 of 2 written")
        expect(begin(tab(served.writers_url), "Yan").get_by_text("has a person's answer already")).to_be_visible()
    assert {card.text for rater in ("ana", "ben") for card in contest.show(rater, item)} > {"Cakes.", "Pies."}


def test_a_writer_sees_memories_up_to_the_interview_and_no_answers(tmp_path, finished, tab):
    contest = Contest(answers_in(tmp_path), finished)
    with RankingPage(contest) as served:
        page = begin(tab(served.writers_url), "Wen")
        page.get_by_label("Search their memories").fill("tasting")
        expect(page.locator("aside mark").first).to_have_text("tasting")
        page.get_by_label("Search their memories").fill("on fire")  # ten minutes after the interview
        expect(page.get_by_text("No memory matches.")).to_be_visible()
        assert SAID["no-memory"] not in page.content()
        page.get_by_label("Your answer").fill("Bread, mostly.")
        page.get_by_text("Save and go on").click()
        expect(page.locator("#count")).to_have_text("1 of 2 written")
    assert {item.answers.get("human") for item in contest.items().values()} == {"Bread, mostly.", None}
