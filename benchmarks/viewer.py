"""Time the viewer in Chromium on two days of `smallville`, as the stand-in lives them. Leave the machine idle.

Run it from the project's root: python -m benchmarks.viewer [RUN]
"""

import argparse
import math
import random
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from tests.browser import chromium
from tests.standin import StandIn
from townsfolk import Town
from townsfolk.models import ModelChoice
from townsfolk.store import RunFile
from townsfolk.web.viewer import Viewer

# The clock on the page is written once the town of that moment has been drawn.
SEEK = """async (part) => {
    const [slider, clock] = ["#timeline input", "#clock"].map((selector) => document.querySelector(selector));
    const [before, began] = [clock.textContent, performance.now()];
    slider.valueAsNumber = Number(slider.min) + part * (slider.max - slider.min);
    slider.dispatchEvent(new Event("input"));
    while (clock.textContent === before && performance.now() - began < 20_000) await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""
# How many frames, in how many seconds, and the longest. The view is panned by so many presses of a key in each.
FRAMES = """async (presses) => {
    const [canvas, times] = [document.querySelector("#stage"), [performance.now()]];
    while (times.at(-1) - times[0] < 3000) {
        for (let n = 0; n < presses; n++) {
            const key = times.length % 120 < 60 ? "ArrowRight" : "ArrowLeft";
            canvas.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        }
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
    }
    const gaps = times.slice(1).map((time, n) => time - times[n]);
    return [gaps.length, (times.at(-1) - times[0]) / 1000, Math.max(...gaps)];
}"""
TAB = """async (name) => {
    const began = performance.now();
    [...document.querySelectorAll("#tabs button")].find((tab) => tab.textContent === name).click();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""
FIND = """() => ["a", "an", "bed"].map((value) => {
    const [input, began] = [Object.assign(document.querySelector("#search input"), {value}), performance.now()];
    input.dispatchEvent(new InputEvent("input"));
    input.value = "";
    return performance.now() - began;
})"""
REQUESTS = """() => performance.getEntriesByType("resource").filter((one) => one.name.includes("/api/"))
    .map((one) => [one.name.split(/[/?]/).at(-2), one.responseStart - one.requestStart, one.decodedBodySize])"""


class Work:
    """The CPU of the page's thread and of the server, which other work on the machine sways less than it does time."""

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._before = 0.0, time.process_time()

    def since(self, times: float = 1) -> str:
        """Since it was last asked, for each of so many times."""
        metrics = {one["name"]: one["value"] for one in self._session.send("Performance.getMetrics")["metrics"]}
        now = metrics["TaskDuration"], time.process_time()
        page, server = (1000 * (late - early) / times for late, early in zip(now, self._before, strict=True))
        self._before = now
        return f"(CPU: page {page:.0f} ms, server {server:.0f} ms)"


def measure(path: Path) -> None:
    with RunFile.read(path) as run:
        hours = (run.clock - run.meta("scenario")["start"]) / 3600
    with Viewer() as viewer, chromium() as browser:
        viewer.add(path, ModelChoice())
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script("performance.setResourceTimingBufferSize(10000)")
        page.set_default_timeout(120_000)
        work, began = Work(page), time.monotonic()
        page.goto(viewer.url)
        page.wait_for_selector("#clock", state="visible")
        print(f"opened in {time.monotonic() - began:.2f} s", work.since())
        page.get_by_role("button", name="Pause").click()
        page.wait_for_timeout(6000)
        _seek(page, hours)
        for name in ("People", "Ties", "Talks", "Step in", "Feed"):
            work.since()
            print(f"{name} opened in {page.evaluate(TAB, name):.0f} ms", work.since())
        print(f"a letter in Find takes {statistics.median(page.evaluate(FIND)):.0f} ms")
        page.evaluate(SEEK, min(hours - 0.4, 10) / hours)
        _play(page, work)
        _report(page.evaluate(REQUESTS))


def _seek(page: Page, hours: float) -> None:
    """To the start of some hours that the page has not seen."""
    later, times = range(2, math.ceil(hours)), []
    for hour in random.Random(0).sample(later, min(12, len(later))):
        times.append(page.evaluate(SEEK, (hour + 0.03) / hours))
        page.wait_for_timeout(1500)
    print(f"{len(times)} moments reached in {statistics.median(times):.0f} ms at the median, {max(times):.0f} at worst")


def _play(page: Page, work: Work) -> None:
    page.get_by_label("Speed").select_option("15")
    page.get_by_role("button", name="Play").click()
    page.locator("#stage").focus()
    views = (("close up", "", 0), ("panning", "", 1), ("zooming out", "-----", 0), ("the whole town", "0", 0))
    for view, keys, presses in views:
        for key in keys:
            page.keyboard.press(key)
        work.since()
        count, seconds, longest = page.evaluate(FRAMES, presses)
        print(f"{view}: {count / seconds:.0f} frames a second, the longest {longest:.0f} ms", work.since(count))


def _report(requests: list[tuple[str, float, int]]) -> None:
    for route in sorted({one[0] for one in requests}):
        _, times, sizes = zip(*(one for one in requests if one[0] == route), strict=True)
        print(f"/{route}: {statistics.median(times):.0f} ms at the median, {max(sizes) / 1000:,.0f} KB at most")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", type=Path, help="a run of over two hours to open, in place of making one")
    with tempfile.TemporaryDirectory() as scratch:
        if (run := parser.parse_args().run) is None:
            with StandIn() as model:
                run = Path(scratch) / "smallville.run"
                Town.create("smallville", run, detail="lean", **model.options).run()
        measure(run)
