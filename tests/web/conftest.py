import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.standin import StandIn
from townsfolk import Town
from townsfolk.models import ModelChoice
from townsfolk.web.viewer import Viewer

SCENARIO = """
name: Gull <b>Point</b>
start: 2024-05-06 09:00
duration: 90m
settings: {reflect_after: 30, sociability: 0}
places:
  Bakery: {rooms: {shop: [counter, table], kitchen: [oven, sink]}}
residents:
  - name: Noor Haddad
    works: {at: Bakery, hours: 7:00-15:00, doing: serving customers}
    about: Noor runs the bakery; Pavel is her oldest friend.
    knows: [I am holding a bread tasting at the Bakery on May 7 at 2 pm and want everyone to come.]
  - name: Pavel Novak
    routine: [{at: Bakery, hours: 9:00-15:00, doing: reading the paper}]
    about: Pavel is a retired ferryman; Pavel is painting his boat.
  - name: Eve <img src=x onerror=alert(1)>
    about: Eve keeps bees.
timeline:
  - {at: 2024-05-06 09:30, set: oven, state: on fire}
"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    (folder / "town.yaml").write_text(SCENARIO, encoding="utf-8")
    with StandIn() as model:
        town = Town.create(folder / "town.yaml", folder / "town.run", detail="lean", **model.options)
        town.run()
    return town.path


@pytest.fixture
def town(finished, tmp_path, stand_in):
    return Town.open(shutil.copy(finished, tmp_path), **stand_in.options)


@pytest.fixture
def serve(stand_in):
    with ExitStack() as stack:

        def serve(path):
            viewer = stack.enter_context(Viewer())
            viewer.add(path, ModelChoice("openai:stand-in", stand_in.url))
            return viewer

        yield serve


@pytest.fixture
def viewer(town, serve):
    return serve(town.path)


@pytest.fixture
def tab(browser):
    """Opens an address. No tab may throw, show a dialog, or ask anything of another origin."""
    context, faults = browser.new_context(viewport={"width": 1000, "height": 620}, reduced_motion="reduce"), []

    def tab(url):
        page, origin = context.new_page(), url.partition("/#")[0]
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda sent: sent.url.startswith(f"{origin}/") or faults.append(sent.url))
        page.goto(url)
        return page

    yield tab
    context.close()
    assert not faults
