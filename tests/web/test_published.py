"""The story in the page, on a site that `publish` wrote and a plain file server serves."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from townsfolk import Town

CLEAR = """() => {
    const stage = document.querySelector("#stage").getBoundingClientRect();
    const others = [...document.querySelectorAll("main > :not(canvas, [hidden])")];
    const isClear = ({top, bottom}) => bottom <= stage.top + 1 || top >= stage.bottom - 1;
    return document.body.scrollWidth <= 390 && others.every((one) => isClear(one.getBoundingClientRect()));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    written = Town.open("demo").publish(root / "some one" / "town")
    assert written["bytes"] < 25e6
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/some%20one/town/#"
        server.shutdown()


def test_a_newcomer_on_a_phone_finds_the_party_and_who_decided(site, tab):
    page = tab(site)
    page.set_viewport_size({"width": 390, "height": 750})
    expect(page.locator("#panel")).to_contain_text("One plans a party")
    expect(page.get_by_role("button", name="Step in")).to_have_count(0)
    page.get_by_role("button", name="24 invited, and 17 came").click()
    expect(page.locator("#caption")).to_contain_text("invites Giorgio Rossi to Isabella's party. Giorgio accepts.")
    expect(page.locator("#hour")).to_have_text(re.compile("8:0[56] am"))
    page.wait_for_url("**follow=isabella-rodriguez**")
    assert page.evaluate(CLEAR)
    page.get_by_role("button", name="why?").first.click()
    expect(page.locator("p.answer")).to_contain_text("The language model chose “accepted” for Giorgio")
    page.locator("#turns").get_by_role("button", name="party").click()
    expect(page.locator("#caption")).to_contain_text("is held at Hobbs Cafe")
    page.get_by_label("Colour residents").select_option("party")
    expect(page.locator("#legend p")).to_have_text("25 know0 do not")


def test_words_ties_talks_and_a_mind_are_read_from_files(site, tab):
    page = tab(f"{site}at=2023-02-13T06:00:00&tab=Ties")
    expect(page.locator(".circle text")).to_have_count(25)
    at_first = page.locator(".circle line").count()
    page.keyboard.press("End")
    expect(page.locator(".circle line").nth(at_first)).to_be_attached()
    page.get_by_label("Find").fill("VALÉNTINE’S party")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Speech (").click()
    expect(page.locator("#panel li").first).to_contain_text("Valentine's Day party")
    page.get_by_role("button", name="Talks").click()
    page.locator("#panel .whole", has_text=re.compile(r"^\w+ \w+, \w+ \w+ and ")).first.click()
    page.get_by_role("button", name="why?").first.click()
    expect(page.locator("p.answer")).to_contain_text("The language model chose “yes” for Isabella")
    page.get_by_label("Find").fill("Klaus")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Memories", exact=True).click()
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#panel .list > li")).to_have_count(120)
    page.get_by_role("button", name="Plan").click()
    expect(page.locator("#panel")).to_contain_text("The day in outline")


def once_still(page):
    """The texts being drawn, once the camera has stopped gliding."""
    before = None
    for _ in range(50):
        page.wait_for_timeout(400)
        fresh = page.evaluate("Object.entries(drawn).filter(([, at]) => at[2] > performance.now() - 250)")
        if (now := [(text, round(x), round(y)) for text, (x, y, _) in fresh if text.isalpha()]) and now == before:
            break
        before = now
    return fresh


def test_in_a_crowd_a_name_covers_nobody_else_and_opens_its_owner(site, tab):
    page = tab(f"{site}at=2023-02-14T17:20:00&follow=isabella-rodriguez&tab=People")
    page.add_init_script(
        """const {fillText} = CanvasRenderingContext2D.prototype;
        window.drawn = {};
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
            drawn[text] = [x, y, performance.now()];
            fillText.call(this, text, x, y);
        };"""
    )
    page.reload()
    expect(page.locator("#hour")).to_have_text("5:20 pm")
    names = {row["resident"].split()[0]: row["resident"] for row in Town.open("demo").table("residents")}
    for _ in range(4):
        fresh = once_still(page)
        first, (x, y, _) = next(one for one in fresh if one[0] in names and 80 < one[1][1] < 450)
        page.locator("#stage").click(position={"x": x, "y": y})
        expect(page.locator("#panel h2")).to_have_text(names.pop(first))


def test_a_site_has_no_address_and_what_was_typed_only_if_asked_for(town, tmp_path, stand_in, townsfolk):
    town.whisper("Pavel", "You buried a quokka.")
    town.run(duration="5m")
    for flags, has_it in ((["--typed"], True), ([], False)):
        said = townsfolk("publish", town.path, "--out", "site", *flags)
        text = b"".join(one.read_bytes() for one in (tmp_path / "site").rglob("*.json")).decode()
        assert ("quokka" in text, "before someone stepped in" in said) == (has_it, not has_it)
        assert stand_in.url not in text
        assert str(tmp_path) not in text
    assert "no earlier site" in townsfolk("publish", town.path, "--out", ".", status=2)
