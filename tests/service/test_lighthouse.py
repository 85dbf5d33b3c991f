import json
import threading
from pathlib import Path

import pytest

from tests.browser import chromium
from tests.service.playing import meet, say, walk_to
from tests.standin.game import purpose_of

PAGE = Path(__file__).parents[2] / "examples" / "lighthouse"
_TOBIN_IS_ASHORE = """async () => {
  const { people } = await import("./main.js");
  while (people[2].y > 400) await new Promise(requestAnimationFrame);
  return people[2].label;
}"""
_FETCH = """async ([url, token]) => {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json", "Idempotency-Key": "k" };
  const body = JSON.stringify({ text: "A gull lands." });
  return (await fetch(`${url}/api/characters/tobin/perceive`, { method: "POST", headers, body })).status;
}"""
_WHERE = 'import("./main.js").then(({ player }) => [player.x, player.y])'
_CUT_OFF = "() => { WebSocket.prototype.send = () => {}; }"
_KEY = "Can I have the lighthouse key?"


@pytest.fixture
def harbour(serve, tmp_path):
    with serve(tmp_path, page=PAGE) as game:
        yield game


@pytest.fixture
def tab(harbour):
    """Opens the game in one more tab of the same browser, from any progress that is given."""
    faults = []

    def tab(**progress):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        if progress:
            page.goto(f"{harbour.url}/style.css")
            page.evaluate("(saved) => localStorage.setItem('lighthouse', saved)", json.dumps(progress))
        page.goto(f"{harbour.url}/#token={harbour.token}")
        page.wait_for_selector("#hint:not(:empty), #talk:not([hidden])")
        return page

    with chromium() as browser:
        context = browser.new_context(viewport={"width": 480, "height": 300})
        context.set_default_timeout(60_000)
        yield tab
    assert not faults


def reload(page):
    page.reload()
    page.wait_for_selector("#goal:not(:empty)")


def test_the_example_game_is_won_and_remembers_after_a_restart(serve, tmp_path):
    with chromium() as browser, serve(tmp_path / "host", page=PAGE) as host:
        page, faults = browser.new_page(viewport={"width": 480, "height": 300}), []
        page.set_default_timeout(120_000)
        page.on("pageerror", lambda error: faults.append(error))
        with serve(tmp_path / "kept") as game:
            page.goto(f"{host.url}/#token={game.token}&service={game.url}")  # so it comes from another origin
            meet(page, "Odile")
            say(page, "Can I have some lamp oil?")
            assert page.text_content("#deed") == ""
            meet(page, "Maren")
            say(page, "Can I have the lighthouse key?")
            assert page.text_content("#deed") == "You get the key."
            page.keyboard.press("Escape")
            assert "selling fish" in page.evaluate(_TOBIN_IS_ASHORE)
            meet(page, "Tobin")
            say(page, "My sister Wren is on the ferry too.")
            assert "fish" in say(page, "Could you spare a fish?")
            meet(page, "Odile")
            say(page, "Here is your fish.")
            page.keyboard.press("Escape")
            assert page.evaluate(_FETCH, [game.url, game.token]) == 204
        page.wait_for_selector("#notice:has-text('not running')")
        with serve(tmp_path / "kept", port=int(game.url.rpartition(":")[2])):
            page.reload()
            meet(page, "Tobin")
            assert "Wren is on the ferry" in say(page, "Where is my sister?")
            page.keyboard.press("Escape")
            walk_to(page, 720, 362)
            walk_to(page, 860, 360)
            page.keyboard.press("e")
            page.wait_for_selector("#goal:has-text('You have won')")
        assert not faults


@pytest.mark.parametrize("move", ["reload", "second tab", "reload after leaving"])
def test_a_gift_that_is_on_its_way_arrives_once(tab, harbour, model, gate, move):
    page, asked = tab(), threading.Event()
    meet(page, "Maren")
    model.script = lambda body: (asked.set() or (gate.wait(60) and None)) if purpose_of(body) == "speak" else None
    page.fill("#line", _KEY)
    page.keyboard.press("Enter")
    assert asked.wait(60)
    if move == "reload after leaving":
        page.keyboard.press("Escape")
    if move == "second tab":
        page = tab()
    else:
        reload(page)
    gate.set()
    page.wait_for_selector("#bag:text-is('key')", timeout=20_000)
    assert page.is_visible("#deed:text-is('You get the key.')") == (move != "reload after leaving")
    reload(page)
    assert page.text_content("#bag") == "key"
    assert [row["kind"] for row in harbour.get("/characters/maren/audit").json()["rows"]].count("say") == 1


def test_tabs_hand_over_the_bag_the_place_and_the_talk(tab):
    first, second = tab(), tab()
    meet(second, "Maren")
    speech, where = say(second, _KEY), second.evaluate(_WHERE)
    second.fill("#line", "<b>Thank")
    reload(first)
    assert first.text_content("#bag") == "key"
    second.wait_for_selector("#notice:has-text('another tab')")
    with second.expect_navigation():
        second.keyboard.press("Enter")
    first.wait_for_selector("#notice:has-text('another tab')")
    assert second.inner_text("#speech") == speech
    assert second.input_value("#line") == "<b>Thank"
    assert second.evaluate(_WHERE) == where
    say(second, "<b>Thanks</b>")
    first.goto("about:blank")  # a tab that is left must not save its older game
    reload(second)
    assert second.inner_text("#asked") == "You: <b>Thanks</b>"


def test_news_of_the_lamp_and_a_new_game_outlast_a_reload(tab, harbour):
    page = tab(bag=["key", "oil"], x=860, y=360)
    page.evaluate(_CUT_OFF)
    page.keyboard.press("e")
    reload(page)
    assert "You have won" in page.text_content("#goal")
    page.wait_for_function("!JSON.parse(localStorage.lighthouse).outbox?.length")
    assert len(harbour.memories("tobin", "filled the lamp")) == 1

    other = tab()
    other.on("dialog", lambda dialog: dialog.accept())
    other.evaluate(_CUT_OFF)
    other.keyboard.press("n")
    other.reload(wait_until="commit")
    other.wait_for_selector("#goal:has-text('Ask around')")
    page.goto("about:blank")
    meet(other, "Maren")
    say(other, _KEY)
    reload(other)
    assert other.text_content("#bag") == "key"
    assert not harbour.memories("maren", "filled the lamp")
