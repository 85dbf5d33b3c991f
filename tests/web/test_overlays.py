"""Who knows what, needs, notice boards and robots."""

import re

from playwright.sync_api import expect

from tests.engine.test_market import SHOP
from tests.study.measures.staged import Staged
from townsfolk.web import knowledge

PURPLE = """() => {
    const canvas = document.querySelector("#stage");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff7e18b0);
}"""


def test_residents_are_marked_by_who_knows_as_the_clock_moves_and_the_run_grows(tmp_path, serve, tab, monkeypatch):
    run, tracings, trace = Staged(tmp_path), [], knowledge.traced
    monkeypatch.setattr(knowledge, "traced", lambda *given: tracings.append(given) or trace(*given))
    for who in run.setup.people:
        run.put("6:00", who, "Green")
    run.remember("7:00", "pavel", "I want to sell my boat.", "observation", "input", "1")
    run.talk("8:00", "pavel", "ines", "I've put my boat up for sale.")
    viewer = serve(run.end("8:30").path)
    page = tab(f"{viewer.url}&at=2024-05-06T06:00:00&resident=ines")
    page.get_by_label("Colour residents").select_option("boat")
    expect(page.locator("#legend p")).to_have_text("0 know6 do not")
    expect(page.locator(".known > li").last).to_contain_text("Ines does not know this")
    assert not page.evaluate(PURPLE)
    page.locator("#live").click()
    expect(page.locator("#legend p")).to_have_text("2 know4 do not")
    expect(page.locator(".known > li").last).to_contain_text("Mon 8:00 am Ines was told by Pavel")
    assert any(page.evaluate(PURPLE) for _ in range(200))  # the town is drawn apart from the panels
    assert len(tracings) == 1

    run._rows.clear()
    run.talk("9:00", "ines", "kai", "Pavel is selling his boat.")
    run.end("9:30")
    expect(page.get_by_role("slider")).to_have_attribute("max", str(run.time("9:30")))
    page.locator("#live").click()
    expect(page.locator("#legend p")).to_have_text("3 know3 do not")


def test_a_panel_shows_needs_or_a_battery_and_tasks_and_a_call_is_speech(mill, serve, tab):
    task = next(row for row in mill.table("tasks") if row["outcome"] == "done")
    needs = mill.table("needs")[-1]
    page = tab(f"{serve(mill.path).url}&at={task['time']}&resident=pavel-novak")
    expect(page.locator("#panel div.card")).to_contain_text(re.compile("“.*coffee.*”"))
    page.get_by_label("Find").fill("Pip")
    page.keyboard.press("Enter")
    expect(page.locator(".tasks li").first).to_contain_text("waiting")
    charge = page.get_by_role("meter", name="Battery").get_attribute("value")
    page.locator("#live").click()
    expect(page.locator(".tasks li").last).to_contain_text("done")
    expect(page.get_by_role("meter", name="Battery")).not_to_have_attribute("value", charge)
    page.get_by_label("Find").fill("Pavel Novak")
    page.keyboard.press("Enter")
    for need in ("energy", "hunger", "company", "mood"):
        expect(page.get_by_role("meter", name=need)).to_have_attribute("value", str(needs[need]))


def test_a_deed_is_in_the_feed_and_a_mechanism_shows_its_tables_as_they_were(live, serve, tab):
    town = live(SHOP.replace("loaf", "<b>loaf"))
    page = tab(f"{serve(town.path).url}&tab=Feed&at=2024-05-06T09:00:00")
    page.get_by_role("button", name="things").click()
    expect(page.locator(".state").first).to_contain_text("Pavelmoney60")
    page.locator("#live").click()
    expect(page.locator(".state").first).to_contain_text("Pavel<b>loaf1Pavelboat1Pavelmoney57")
    page.get_by_role("button", name="Feed").click()
    expect(page.locator(".entry.deed")).to_contain_text("Pavel bought 1 <b>loaf from Noor for 3 coins.")
    page.locator(".entry.deed").get_by_role("button", name="why?").click()
    expect(page.locator("#panel")).to_contain_text("goes ahead")
    page.get_by_label("Find").fill("Pavel")
    page.keyboard.press("Enter")
    expect(page.locator("#panel")).to_contain_text("money: 57")


def test_a_board_shows_its_threads_as_they_were_and_a_post_has_a_why(mill, serve, tab):
    posts = mill.table("posts")
    page = tab(f"{serve(mill.path).url}&tab=Feed&at=2024-05-06T09:00:00")
    expect(page.locator(".entry.post")).to_contain_text("Council posts on wall")
    page.get_by_label("Find").fill("notice board bakery")
    page.keyboard.press("Enter")
    expect(page.locator("#panel .story")).to_have_text("Be <b>kind</b>.")
    expect(page.locator(".threads .text")).to_have_text(["A <i>new</i> lane"])
    page.get_by_role("button", name="Talks").click()
    page.get_by_role("button", name="wall").click()
    page.locator("#live").click()
    expect(page.locator(".threads .post")).to_have_count(len(posts))
    expect(page.locator(".threads ol .post")).to_have_count(sum(bool(row["reply_to"]) for row in posts))
    post = page.locator(".post", has=page.get_by_role("button", name="why?")).first
    words = post.locator(".text").text_content()
    post.get_by_role("button", name="why?").click()
    expect(page.locator("#panel .big")).to_contain_text(f"Pavel Novak posted: “{words}”")
    expect(page.locator("#panel details[open] pre").first).to_contain_text("Be <b>kind</b>.")
