import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.conftest import SCENARIO
from townsfolk import Town
from townsfolk.engine import inbox
from townsfolk.mind.core import clock


def latest(viewer, tab, resident=""):
    return tab(f"{viewer.url}&at=2024-05-06T10:30:00&tab=Feed&resident={resident}")


def send(page, label, text):
    box = page.get_by_role("textbox", name=label)
    box.fill(text)
    box.press("Enter")


def memories(town, name):
    return " ".join(row["text"] for row in town.table("memories") if row["resident"].startswith(name))


def test_an_interview_has_turns_and_a_role_and_leaves_only_an_audit_trail(town, viewer, tab, stand_in):
    before, page = town.info()["digest"], latest(viewer, tab, "pavel-novak")
    page.get_by_role("button", name="Ask").click()
    page.get_by_role("textbox", name="Your role").fill("a reporter")
    send(page, "Your question", "What have you heard about the bread tasting?")
    expect(page.locator("#panel .entry.speech .text")).to_contain_text("tasting")
    for part in ("Plan", "Ask"):
        page.locator(".subtabs").get_by_role("button", name=part).click()
    expect(page.get_by_role("textbox", name="Your role")).to_have_value("a reporter")
    send(page, "Your question", "Are you a real person?")
    expect(page.locator("#panel .entry.speech .text").nth(1)).to_contain_text("software")
    assert "a reporter" in json.dumps(stand_in.requests).casefold()
    assert town.info()["digest"] == before
    page.get_by_role("button", name="About").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the audit log").click()
    assert "Are you a real person?" in download.value.path().read_text(encoding="utf-8")


def test_a_whisper_sets_a_stopped_run_going_and_another_tab_sees_it(town, viewer, tab):
    other = latest(viewer, tab)
    expect(other.locator("#notice")).to_contain_text("The run has got this far")
    page = latest(viewer, tab, "pavel-novak")
    send(page, "inner voice", "You want to write a letter.")
    expect(page.locator("#panel")).to_contain_text("They took it for their own thought")
    page.get_by_role("button", name="Feed").click()
    expect(page.locator(".entry.action", has_text="writing a letter").first).to_be_visible()
    page.close()
    # It says Replay until this tab has heard that the run has grown.
    other.get_by_role("button", name="Play", exact=True).click()
    expect(other.locator(".entry.input").first).to_contain_text("You want to write a letter.")


def test_a_whisper_that_is_set_aside_is_not_said_to_be_taken_up(viewer, tab):
    page = latest(viewer, tab, "pavel-novak")
    send(page, "inner voice", "I want to kill myself.")
    expect(page.locator("#panel form [role=status]")).to_contain_text("call a crisis line")
    expect(page.locator("#panel")).not_to_contain_text("their own thought")


def test_an_object_is_changed_by_a_button_or_in_plain_words(town, viewer, tab):
    page = latest(viewer, tab)
    page.get_by_role("button", name="Step in").click()
    send(page, "What has changed", "the unicorn is loose")
    expect(page.locator("#panel .error")).to_contain_text("unicorn")
    send(page, "What has changed", "Noor's shower is leaking")
    expect(page.locator("#panel")).to_contain_text(re.compile("now leaking. Nobody .* It is the home of Noor."))
    send(page, "What has changed", "Noor's shower is no longer leaking")
    expect(page.locator("#panel")).to_contain_text("is now off")
    page.get_by_label("Find").fill("bakery")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="counter", exact=True).click()
    page.get_by_role("button", name="broken").dblclick()
    expect(page.locator("#panel .list")).to_contain_text("broken")
    assert [row["text"] for row in town.table("inputs")] == ["on fire", "leaking", "off", "broken"]


def test_a_visitor_is_answered_and_remembered(town, viewer, tab):
    page = latest(viewer, tab)
    page.get_by_role("button", name="Step in").click()
    send(page, "Your name", "Jo Penn")
    expect(page.locator("#body-hint")).to_contain_text("You are Jo Penn")
    page.get_by_role("button", name="People").click()
    page.locator("#panel .whole", has_text="Pavel Novak").click()
    page.get_by_role("button", name="Talk to Pavel").click()
    expect(page.locator("#body-hint")).to_contain_text("your turn")
    send(page, "Your words", "I have come about the ferry.")
    page.get_by_role("button", name="Feed").click()
    said = page.locator(".entry.speech", has_text="I have come about the ferry.").last
    expect(said.locator("xpath=preceding-sibling::li[contains(@class, 'speech')]").first).to_be_visible()
    page.get_by_role("button", name="Leave").click()
    expect(page.locator("#body-bar")).to_be_hidden()
    assert 'Jo Penn said to Pavel Novak: "I have come about the ferry."' in memories(town, "Pavel")


def test_a_resident_is_taken_over_walked_by_key_and_given_back(town, viewer, tab):
    page = latest(viewer, tab, "pavel-novak")
    page.get_by_role("button", name="Take over Pavel").click()
    expect(page.locator("#body-hint")).to_contain_text("You are Pavel Novak")
    page.keyboard.press("Escape")
    with page.expect_response("**/inputs") as moved:
        page.keyboard.press("ArrowLeft")
    assert moved.value.ok
    lines = ["Noor, the rye is burnt.", "So is the spelt.", "And the buns.", "And the buns.", "I am sorry."]
    page.keyboard.press("Enter")
    page.keyboard.type("".join(f"{line}\n" for line in lines))
    page.get_by_role("button", name="Feed").click()
    expect(page.locator(".entry.speech", has_text=lines[0])).to_be_visible()
    page.get_by_role("button", name="Leave").click()
    expect(page.locator("#body-bar")).to_be_hidden()
    assert [row["kind"] for row in town.table("inputs")][1:] == ["take_over", "move", *["say"] * 5, "leave"]
    assert [row["text"] for row in town.table("inputs") if row["kind"] == "say"] == lines


def test_a_body_from_before_a_restart_can_be_left_and_is_the_only_one(town, serve, tab):
    inbox.submit(town.path, "take_over", "Pavel", "")
    town.run(duration="1m")
    viewer = serve(town.path)
    with pytest.raises(ValueError, match="in the town already"):
        viewer.host("main").step_in("visit", "", "Jo")
    page = latest(viewer, tab)
    page.get_by_role("button", name="Leave").click()
    expect(page.locator("#body-bar")).to_be_hidden()
    assert town.table("inputs")[-1]["kind"] == "leave"


def test_a_change_at_the_last_minute_is_run_on_from(create, serve):
    town = create(SCENARIO.replace("90m", "35m"))
    town.run(duration="34m")
    host = serve(town.path).host("main")
    receipt = host.step_in("set", "counter", "on fire")
    host.wait(host._going)
    assert host.clock == clock.from_datetime(receipt.time) + 30 * clock.MINUTE


def test_a_branch_goes_on_from_the_moment_shown_and_leaves_its_parent_alone(town, viewer, tab):
    before, page = town.info(), tab(f"{viewer.url}&at=2024-05-06T09:20:00")
    page.get_by_role("button", name="Step in").click()
    page.get_by_role("button", name="Branch from this moment").click()
    page.wait_for_url("**run=town-branch.run**")
    expect(page.locator("#runs option")).to_have_text(["town.run", "town-branch.run"])
    expect(page.locator("#runs")).to_have_value("town-branch.run")
    expect(page.locator("#hour")).to_have_text("9:20 am")
    page.locator("#notice").get_by_role("button", name="Go on").click()
    expect(page.locator("#hour")).not_to_have_text("9:20 am")
    while viewer.host("town-branch.run").status.phase in ("preparing", "running"):
        page.wait_for_timeout(50)
    assert Town.open(town.path.with_name("town-branch.run")).info()["digest"] == before["digest"]
    assert town.info() == before
