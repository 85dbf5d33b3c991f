import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.study.measures.staged import COVE, Staged, market_day
from townsfolk import Town
from townsfolk.cli import app
from townsfolk.engine.errors import BadInput
from townsfolk.files.output import Unwritable
from townsfolk.store import RunFile
from townsfolk.study.report import report


def command(*arguments):
    return CliRunner().invoke(app, ["report", *map(str, arguments)], catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return market_day(tmp_path_factory.mktemp("market")).path


@pytest.fixture
def read(browser, tmp_path):
    """Opens a run's report on a phone. It may ask for nothing else, and may not be wider than the screen."""
    page, asked = browser.new_page(viewport={"width": 360, "height": 640}), []
    page.on("request", lambda sent: asked.append(sent.url))

    def read(path, *options):
        out = tmp_path / "new folder" / "report.html"
        command(path, "--out", out, *options)
        page.goto(out.as_uri())
        assert set(asked) == {out.as_uri()}
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        return page

    yield read
    page.close()


def test_the_report_shows_who_told_whom_who_came_and_each_day(market, read):
    page = read(market)
    expect(page.locator(".tiles")).to_contain_text("5 of 6 know: Pavel is selling his boat")
    boat = page.locator("#news .tree").nth(1)
    expect(boat.locator("> li > div")).to_contain_text("Pavel had it from an inner voice")
    ines, oto = boat.locator("> li > ul > li").all()
    expect(ines.locator("q").first).to_have_text("I've put my boat up for sale.")
    expect(ines.locator("li")).to_contain_text("Noor was told by Ines")
    expect(oto).to_contain_text("Oto overheard Pavel, in the same words")
    expect(page.locator("#gatherings tr", has_text="mending nets")).to_contain_text("did not come")
    expect(page.locator("#network path[class]")).to_have_count(6)
    page.get_by_text("What each of them did").click()
    expect(page.locator(".diaries > div", has_text="Zoe").get_by_text("buying buns")).to_be_visible()
    expect(page.get_by_role("img", name="How many knew it over time. 5 of 6")).to_be_visible()
    assert page.locator("svg:not([aria-label]):not([role=img] > svg)").count() == 0


def test_it_can_be_of_an_earlier_moment_and_of_other_news(market, read):
    page = read(market, "--at", "8:15", "--news", "Kai is moving abroad")
    expect(page.locator(".tiles")).to_contain_text("3 of 6 know: Pavel is selling his boat")
    expect(page.locator(".tiles")).to_contain_text("0 of 6 know: Kai is moving abroad")
    expect(page.locator("#gatherings")).to_contain_text("It had not begun")
    expect(read(market, "--at", "6:00").locator("#conduct")).to_contain_text("Nobody spoke")


def test_markup_stays_text_and_any_script_shows(tmp_path, read):
    eve = "<img src=x onerror=alert(1)>"
    people = f'  - {{name: "{eve}", about: Eve knits.}}\n  - {{name: 王小明, about: He reads.}}\ntrack:'
    run = Staged(tmp_path, COVE.replace("name: Cove", "name: </title><b>Cove").replace("track:", people))
    ids = {name: key for key, name in run.setup.names.items()}
    run.visit("Sam")
    run.talk("8:00", *run.setup.visitors, ids[eve], 'Pavel is selling his boat. "><script>x</script> {{ 7*7 }}')
    run.talk("8:10", ids[eve], ids["王小明"], "Pavel is selling his boat. مرحبا")
    run.put("8:00", ids[eve], "Green", '"><script>knitting')
    page = read(run.end("9:00").path)
    expect(page.locator("h1")).to_have_text("</title><b>Cove")
    expect(page.locator("#news .tree")).to_contain_text(f"Sam is a visitor {eve} was told by Sam")
    expect(page.locator("#news .tree")).to_contain_text("<script>x</script> {{ 7*7 }}")
    expect(page.locator("svg text", has_text="王小明")).to_be_visible()
    assert page.locator("img, script").count() == 0


def test_a_large_town_gets_counts_in_place_of_a_drawing(tmp_path, read):
    names = [f"{first}{last}" for first in ("Ba", "Do", "Fi", "Gu", "Ke", "Lo", "Mi") for last in "bdfgklmnpr"]
    people = "".join(f"  - {{name: {name}, about: {name} walks., home: {name[:2]} House}}\n" for name in names)
    homes = "".join(f"  {name[:2]} House: {{kind: home}}\n" for name in names[::10])
    run = Staged(tmp_path, COVE.replace("residents:\n", f"{homes}residents:\n{people}"))
    for number, (teller, hearer) in enumerate(zip(["pavel", *names], names, strict=False)):
        run.talk(f"7:{number}", teller.lower(), hearer.lower(), "Pavel is selling his boat.")
        run.put("7:00", hearer.lower(), "Green")
    page = read(run.end("9:00").path)
    expect(page.locator("#news .tree li")).to_have_count(60)
    expect(page.locator("#news")).to_contain_text("And 11 more")
    expect(page.locator("#network")).to_contain_text("too large to draw")
    assert 0 < page.locator(".lane").count() <= 40


def test_boards_robots_and_costs_get_sections(mill, read):
    page, info = read(mill.path), mill.info()
    expect(page.locator("#boards")).to_contain_text("Be <b>kind</b>.")
    expect(page.locator("#boards .tree li")).to_have_count(len(mill.table("posts")))
    expect(page.locator("#robots .stacked tbody tr")).to_have_count(len(mill.table("tasks")))
    expect(page.locator("#costs")).to_contain_text(f"{info['calls']} calls, with {info['tokens_in']:,} tokens in")


def test_a_puzzle_shows_its_clues_and_answers(tmp_path, read):
    run = Staged(tmp_path, (files("townsfolk.scenario") / "builtin/study-group.yaml").read_text(encoding="utf-8"))
    puzzle = run.setup.scenario.puzzle
    clue = puzzle.clues[0]
    hearer = next(one for one in run.setup.people if one not in clue.holders)
    run.talk("21:30", clue.holders[0], hearer, clue.text)
    page = read(run.end("22:00").path)
    expect(page.locator("#puzzle tr", has_text=clue.text)).to_contain_text(run.setup.names[hearer])
    expect(page.locator("#puzzle").get_by_text("never")).to_have_count(len(puzzle.clues) - 1)
    expect(page.locator("#puzzle")).to_contain_text("Nobody had answered")


def test_the_same_run_gives_the_same_page_and_only_a_report_is_written_over(market, tmp_path):
    before, out = market.read_bytes(), market.with_suffix(".html")
    assert json.loads(command(market, "--json")) == {"report": str(out)}
    assert "Wrote" in command(market)
    with RunFile.read(market) as run:
        assert report(run) == out.read_text(encoding="utf-8")
    (mine := tmp_path / "mine.html").write_text("<p>Mine</p>")
    for taken, cause in ((mine, "not an earlier report"), (tmp_path, "is a folder"), (market, r"Name it .*\.html")):
        with pytest.raises(Unwritable, match=cause):
            Town.open(market).report(taken)
    assert market.read_bytes() == before
    with pytest.raises(BadInput, match="has not begun"):
        command(Town.create("cafe", tmp_path / "new.run").path)
