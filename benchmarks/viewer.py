"""Time the viewer in Chromium on two days of `smallville`, as the stand-in lives them. Leave the machine idle.

Run it from the project's root: python -m benchmarks.viewer
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

from tests.browser import chromium
from tests.standin import StandIn
from townsfolk import Town
from townsfolk.models import ModelChoice
from townsfolk.web.viewer import Viewer

# The clock on the page is written once the town of that moment has been drawn.
SEEK = """async (part) => {
    const [slider, clock] = ["#timeline input", "#clock"].map((selector) => document.querySelector(selector));
    const [before, began] = [clock.textContent, performance.now()];
    slider.valueAsNumber = Number(slider.min) + part * (slider.max - slider.min);
    slider.dispatchEvent(new Event("input"));
    while (clock.textContent === before) await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def measure(path: Path) -> None:
    with Viewer() as viewer, chromium() as browser:
        viewer.add(path, ModelChoice())
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        began = time.monotonic()
        page.goto(viewer.url)
        page.wait_for_selector("#clock", state="visible")
        print(f"opened in {time.monotonic() - began:.2f} s (target: under 2)")
        page.get_by_role("button", name="Pause").click()
        page.wait_for_timeout(6000)
        # One moment in each hour. The feed fetches the hours before it too, so the worst is what counts.
        hours = random.Random(0).sample(range(2, 48), 46)
        times = []
        for hour in hours:
            times.append(page.evaluate(SEEK, (hour + 0.5) / 48))
            page.wait_for_timeout(400)
    print(f"{len(times)} moments reached in {statistics.median(times):.0f} ms at the median, {max(times):.0f} at worst")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", type=Path, help="a two-day run to open, in place of making one")
    with tempfile.TemporaryDirectory() as scratch:
        if (run := parser.parse_args().run) is None:
            with StandIn() as model:
                run = Path(scratch) / "smallville.run"
                Town.create("smallville", run, detail="lean", **model.options).run()
        measure(run)
