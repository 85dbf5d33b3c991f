"""A town too large to show all at once."""

import json

from playwright.sync_api import expect

from tests.study.measures.staged import Staged

INN = {"kind": "home", "rooms": {"hall": ["bed"] * 10}}
TOWN = {
    "start": "2024-05-06 06:00",
    "places": {"Green": {"kind": "outdoors"}, **{f"Inn {n}": INN for n in range(11)}},
    "residents": [
        {"name": name, "about": "A guest.", "home": f"Inn {n // 10}"}
        for n, name in enumerate(["Zoë", "Far", *(f"Guest {number:03}" for number in range(100))])
    ],
}
SIDE = 300
DOTS = """() => {
    const canvas = document.querySelector("#stage");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff34b1f2);
}"""


def test_a_crowd_is_listed_by_the_page_told_of_nearby_and_seen_from_afar(tmp_path, serve, tab):
    run = Staged(tmp_path, json.dumps(TOWN))
    green = run.tile("Green")
    run.tile = {"Green": green, "Field": (SIDE // 2, SIDE // 2)}.get
    for who in run.setup.people:
        run.put("6:00", who, "Field" if who == "far" else "Green", conversation=1 if who == "far" else None)
    run.talk("6:10", "far", "guest-000", "Hello from the field.", "Hello from the green.")
    wide = run.setup.map.model_dump(mode="json")
    wide["terrain"] = [row.ljust(SIDE, ".") for row in [*wide["terrain"], *[""] * SIDE][:SIDE]]
    page = tab(f"{serve(run.end('6:20', map=wide).path).url}&at=2024-05-06T06:20:00&tab=Feed")

    expect(page.locator(".entry.speech .text")).to_have_text(["Hello from the field."])
    page.get_by_role("button", name="Whole town").click()
    expect(page.locator(".entry.speech")).to_have_count(2)

    page.get_by_role("button", name="People").click()
    expect(page.locator("#panel li")).to_have_count(40)
    page.get_by_role("button", name="Show more (62 left)").click()
    expect(page.locator("#panel li")).to_have_count(80)
    page.get_by_label("Filter people").fill("zoe")
    expect(page.locator("#panel li b")).to_have_text(["Zoë"])

    page.locator("#whole").click()
    assert any(page.evaluate(DOTS) for _ in range(200))  # the gold of one who is talking
    page.locator("#stage").click()
    expect(page.locator("#panel h2")).to_have_text("Far")
