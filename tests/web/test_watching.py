import json
import re
import sqlite3
import threading
from contextlib import closing

from playwright.sync_api import expect

from tests.standin.forms import asked_in
from tests.web.conftest import SCENARIO

EVE = "Eve <img src=x onerror=alert(1)>"


def at(viewer, hour, more=""):
    return f"{viewer.url}&at=2024-05-06T{hour}:00&tab=Feed{more}"


def test_the_story_plays_pauses_and_skips_to_the_next_event(town, viewer, tab):
    page = tab(f"{viewer.url}&tab=Feed")
    expect(page.locator(".entry.speech").last).to_contain_text("bread tasting")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#play")).to_have_text("Play")
    page.keyboard.press("End")
    expect(page.locator("#notice")).to_contain_text("The run has got this far")
    talks = [row["time"][11:16] for row in town.table("utterances") if row["turn"] == 1]
    for hour in (*reversed([one for one in talks if one > "09:30"]), "09:30"):
        page.keyboard.press("p")
        expect(page.locator("#hour")).to_have_text(f"{hour.lstrip('0')} am")
    expect(page.locator(".entry.input")).to_contain_text("The oven at Bakery is now on fire")


def test_scrubbing_shows_the_town_as_it_was_and_a_fire_is_drawn(viewer, tab):
    flames = """async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const canvas = document.querySelector("#stage");
        const {data} = canvas.getContext("2d").getImageData(canvas.width / 2 - 20, canvas.height / 2 - 50, 40, 70);
        return data.filter((red, at) => at % 4 == 0 && red > 235 && data[at + 2] < 90).length;
    }"""
    page = tab(at(viewer, "09:00"))
    expect(page.locator("#hour")).to_have_text("9:00 am")
    page.get_by_label("Find").fill("oven bakery")
    page.keyboard.press("Enter")
    expect(page.locator("#panel .big")).to_have_text("It is off.")
    cold = page.evaluate(flames)
    slider = page.get_by_role("slider", name="Time")
    slider.click(position={"x": slider.bounding_box()["width"] * 32 / 90, "y": 10})
    expect(page.locator("#panel .big")).to_have_text("It is on fire.")
    assert any(page.evaluate(flames) > cold + 200 for _ in range(20))  # it flickers
    slider.press("PageUp")
    expect(page.locator("#panel .list")).to_contain_text("set from outside")
    expect(page.locator("#panel .big")).to_have_text("It is off.")


def test_a_click_on_a_resident_opens_their_mind(viewer, tab):
    page = tab(at(viewer, "10:29", "&resident=noor-haddad"))
    expect(page.locator("#panel h2")).to_have_text("Noor Haddad")
    expect(page.locator("#panel .big")).to_contain_text("Noor Haddad is")
    page.get_by_role("button", name="Feed").click()
    page.locator("#stage").click()  # she is followed, and so in the middle
    expect(page.locator("#panel h2")).to_have_text("Noor Haddad")
    page.get_by_role("button", name="Plan").click()
    expect(page.locator(".plan > .now ol .now")).to_be_visible()
    expect(page.locator("#panel")).to_contain_text("The bread tasting, at Bakery")
    page.get_by_role("button", name="Memories").click()
    page.get_by_role("searchbox", name="Search their").fill("OLDEST friend")
    expect(page.locator("#panel .list > li")).to_have_count(1)
    page.get_by_role("button", name="Reflections").click()
    expect(page.locator(".tree .tree .badge").first).to_be_visible()
    page.locator(".subtabs").get_by_role("button", name="Ties").click()
    expect(page.locator("#panel")).to_contain_text("Pavel is Noor's oldest friend")
    expect(page.locator("#panel")).to_contain_text("counter, oven, sink, table")


def test_a_line_and_an_action_each_have_a_why(town, viewer, tab):
    page = tab(at(viewer, "10:29"))
    page.get_by_role("button", name="Talks").click()
    page.locator("#panel .whole").first.click()
    page.get_by_role("button", name="why?").first.click()
    expect(page.locator("#panel details[open] pre").first).to_contain_text("my bread tasting, Bakery")
    approach = page.locator("#panel .card", has_text="Noor: talk to")
    expect(approach.locator(".options td").first).to_contain_text("invite: ")
    expect(approach.locator(".options td").nth(1)).to_have_text("not given")
    page.get_by_role("button", name="Feed").click()
    steps = {row["text"] for row in town.table("plans") if (row["resident"], row["level"]) == ("Noor Haddad", "step")}
    step = next(row for row in town.table("actions") if row["text"] in steps - {"serving customers"})
    entry = page.locator(".entry.action", has_text=step["text"]).filter(has_text="Noor").first
    entry.get_by_role("button", name="why?").click()
    expect(page.locator("#panel")).to_contain_text("steps of serving customers")
    page.get_by_role("button", name="Back").click()
    page.locator(".entry.reflection").first.get_by_role("button", name="why?").click()
    expect(page.locator("#panel table").first).to_contain_text("score")


def test_a_reply_shows_its_options_as_text_with_their_odds_and_who_chose_what(town, viewer, tab):
    with closing(sqlite3.connect(town.path)) as db, db:
        options = json.dumps(["<img src=x onerror=alert(1)>", "refuses"])
        db.execute("UPDATE decisions SET options = ?, odds = '[875,125]' WHERE kind = 'response'", (options,))
        db.execute("UPDATE decisions SET decided_by = 'rule' WHERE kind = 'response'")
    page = tab(at(viewer, "10:29"))
    page.get_by_role("button", name="Talks").click()
    page.locator("#panel .whole").first.click()
    page.get_by_role("button", name="why?").nth(1).click()
    expect(page.locator("p.answer")).to_contain_text(re.compile("A rule chose “accepted”.* model gave the words.$"))
    response = page.locator("#panel .card", has_text=": invitation to")
    expect(response.locator(".options td")).to_have_text([json.loads(options)[0], "87.5%", "refuses", "12.5%"])
    expect(response.locator(".badge").first).to_have_text("rule")
    expect(response).to_contain_text("Memories retrieved")
    expect(page.locator("#panel .card").first).to_contain_text("Noor: talk to")


def test_a_reload_and_a_second_tab_keep_the_view(viewer, tab):
    page = tab(at(viewer, "09:40", "&resident=pavel-novak"))
    page.get_by_role("button", name="Plan").click()
    page.get_by_role("button", name="Following").click()
    page.wait_for_url(lambda url: "token" not in url and url.endswith("part=Plan&follow="))
    other = tab(page.url)
    page.reload()
    for one in (page, other):
        expect(one.locator("#hour")).to_have_text("9:40 am")
        expect(one.locator("#panel h2")).to_have_text("Pavel Novak")
        expect(one.locator(".subtabs [aria-current=true]")).to_have_text("Plan")
        expect(one.get_by_role("button", name="Follow")).to_have_attribute("aria-pressed", "false")


def test_markup_in_a_name_or_a_line_is_shown_as_text(create, stand_in, serve, tab):
    line = "Well, live &amp; learn."

    def reply(body):
        if (asked := asked_in(body)) and asked.purpose == "speak" and not asked.leads["say"].startswith("Eve"):
            return json.dumps({"say": line})
        return None

    stand_in.interfere = reply
    town = create(SCENARIO)
    town.whisper("Eve", "You saw a <script>alert(2)</script>.")
    town.run(duration="10m")
    page = tab(at(serve(town.path), "09:10"))
    for text in (EVE, line, "<script>alert(2)</script>"):
        expect(page.locator("#panel")).to_contain_text(text)
    expect(page.locator("h1")).to_have_text("Gull <b>Point</b>")
    page.get_by_role("button", name=EVE).first.click()
    expect(page.locator("#panel h2")).to_have_text(EVE)
    assert page.locator("#panel img, #panel script, h1 b").count() == 0


def test_the_page_says_who_is_thinking_and_offers_the_recording(create, stand_in, serve, tab):
    answer = threading.Event()
    stand_in.interfere = lambda body: answer.wait(120) and None
    viewer = serve(create(SCENARIO).path)
    viewer.host("main").go_on(duration="5m")
    page, other = tab(f"{viewer.url}&tab=Feed"), tab(viewer.url)
    expect(page.locator("#curtain")).to_contain_text("is planning the day")
    other.get_by_role("button", name="Watch a recording").click()
    expect(other.locator("#simulated")).to_contain_text("A recording")
    other.get_by_label("The run that is shown").select_option("main")
    expect(other.locator("#curtain")).to_contain_text("The town is waking up")
    other.close()
    answer.set()
    expect(page.locator(".entry.speech").first).to_be_visible()


def test_what_is_spent_and_a_passing_outage_are_shown(viewer, tab):
    page = tab(at(viewer, "10:30"))
    expect(page.locator("#notice")).to_contain_text("The run has got this far")
    expect(page.locator("#spent")).to_be_hidden()
    with page.expect_response("**/status?*") as asked:
        status = asked.value.json() | {"phase": "running", "note": "It answered 429. Waiting 20 s."}
    page.route("**/status?*", lambda route: route.fulfill(json=status))
    for cost, told in ((0.0123, " · $0.012"), (None, " · cost unknown"), (0, "")):
        status["spent"] = {"calls": 12, "tokens": 3400, "cost": cost}
        expect(page.locator("#spent")).to_have_text(f"12 calls · 3.4K tokens{told}")
    expect(page.locator("#notice")).to_have_text("It answered 429. Waiting 20 s.")
    status |= {"note": "", "waited": 47}
    expect(page.locator("#notice")).to_contain_text("The model openai:stand-in has not answered for 40 seconds.")


def test_an_outage_a_wrong_token_and_a_closed_server_are_explained(viewer, stand_in, tab):
    wrong = tab(f"{viewer.url}x")
    expect(wrong.locator("#curtain")).to_contain_text("The token is missing or old")
    wrong.close()
    stand_in.interfere = lambda body: (401, {"error": {"message": "no such key"}}, {})
    page = tab(at(viewer, "10:30"))
    page.get_by_role("button", name="Step in").click()
    page.get_by_role("textbox", name="inner voice").fill("You are craving a coffee.")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text("The run stopped, with nothing lost")
    viewer.__exit__()
    expect(page.locator("#notice")).to_contain_text("no longer running")
