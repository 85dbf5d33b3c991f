"""The embedded model, from its first download, through the browser. It takes about ten minutes on two cores."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.conftest import Command
from tests.service.playing import meet, say, walk_to
from tests.web.test_stepping_in import send
from townsfolk.models.hub import OWN_CACHE

pytestmark = pytest.mark.real
GAME = Path(__file__).parents[2] / "examples" / "lighthouse"
TOWN = """
start: 2024-05-06 09:00
duration: 15m
places: {Bakery: {rooms: {shop: [counter, table]}}, Green: {kind: outdoors}}
residents:
  - name: Noor Haddad
    works: {at: Bakery, hours: 7:00-15:00, doing: serving customers}
    about: Noor runs the bakery; Pavel is her oldest friend.
    knows: [I am holding a bread tasting at the Bakery on May 7 at 2 pm and want everyone to come.]
  - name: Pavel Novak
    routine: [{at: Bakery, hours: 9:00-15:00, doing: reading the paper}]
    about: Pavel is a retired ferryman.
"""


@pytest.fixture(scope="module")
def launch(tmp_path_factory):
    """Starts the command on a machine that has no model yet, and gives its process and its link."""
    folder = tmp_path_factory.mktemp("newcomer")
    (folder / "town.yaml").write_text(TOWN, encoding="utf-8")
    env = os.environ | {"HF_HUB_CACHE": str(folder / "hub"), OWN_CACHE: str(folder / "models")}

    @contextmanager
    def launch(*arguments):
        process = Command(folder).start(*arguments, env=env)
        try:
            yield process, next(line for line in process.stdout if "#token=" in line).split()[-1]
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate(timeout=120)

    expect.set_options(timeout=1_800_000)
    yield launch
    expect.set_options(timeout=30_000)


def test_a_newcomer_watches_visits_asks_and_whispers_through_an_outage(launch, tab):
    with launch("run", "town.yaml") as (_, url):
        page = tab(f"{url}&tab=Feed")
        page.set_default_timeout(1_800_000)
        expect(page.locator("#curtain")).to_contain_text(re.compile(r"Downloading.*\d+%"))
        expect(page.locator(".entry.speech", has_text="tasting").first).to_be_visible()

        page.get_by_role("button", name="Step in").click()
        send(page, "Your name", "Jo")
        expect(page.locator("#body-hint")).to_contain_text(re.compile("You are|your turn"))
        send(page, "Your words", "Noor, I have come about the ferry.")
        page.get_by_role("button", name="Feed").click()
        said = page.locator(".entry.speech", has_text="come about the ferry").last
        expect(said.locator("xpath=preceding-sibling::li[contains(@class, 'speech')]").first).to_be_visible()
        page.get_by_role("button", name="Leave").click()
        expect(page.locator("#body-bar")).to_be_hidden()

    # With no terminal, `run` ends when its model fails. `view` stays.
    with launch("view", "town.run") as (process, url):
        page = tab(url)
        page.set_default_timeout(1_800_000)
        page.get_by_role("button", name="Latest").click()
        page.get_by_label("Find").fill("Pavel")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Ask", exact=True).click()
        send(page, "Your question", "What event has Noor invited you to?")
        expect(answer := page.locator("#panel .entry.speech .text")).to_be_visible()
        assert re.search("tasting|Bakery", answer.text_content(), re.IGNORECASE)

        page.get_by_role("button", name="Now", exact=True).click()
        model = int(subprocess.check_output(["pgrep", "-P", str(process.pid), "-f", "embedded"]))
        os.kill(model, signal.SIGSTOP)
        send(page, "inner voice", "You want to go for a walk on the Green.")
        expect(page.locator("#notice")).to_contain_text("has not answered")
        expect(page.locator("#panel")).not_to_contain_text("their own thought")
        os.kill(model, signal.SIGKILL)
        expect(page.locator("#notice")).to_contain_text("The run stopped, with nothing lost")
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#panel")).to_contain_text("They took it for their own thought")


def test_the_example_game_is_won(launch, tab):
    with launch("serve", "--port", "0", "--page", GAME) as (_, url):
        page = tab(url)
        page.set_default_timeout(1_800_000)
        page.wait_for_selector("#hint:not(:empty), #goal:not(:empty)")
        for who, line, gift in (
            ("Maren", "Can I have the lighthouse key?", "key"),
            ("Tobin", "Could you spare a fish?", "fish"),
            ("Odile", "Here is your fish.", "oil"),
        ):
            meet(page, who)
            assert say(page, line)
            assert gift in page.text_content("#bag")
        page.keyboard.press("Escape")
        walk_to(page, 720, 362)
        walk_to(page, 860, 360)
        page.keyboard.press("e")
        expect(page.locator("#goal")).to_contain_text("You have won")
