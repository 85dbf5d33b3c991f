from tests.maps import FLAG, HEIGHT, RESIDENTS, WIDTH, plus, save, tiles
from townsfolk import Town

# The light of the hour tints every colour a little.
SHOWS = """([red, green, blue]) => {
    const canvas = document.querySelector("#stage");
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
        count += Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) < 30;
    return count > 2000;
}"""


def test_a_drawn_town_is_shown_in_its_own_art(tmp_path, stand_in, serve, tab):
    def rows(first):
        return {(x, y): FLAG for x in range(WIDTH) for y in range(first, HEIGHT, 2)}

    drawn = plus(tiles("Flags", rows(0), tintcolor="#ff0000"), tiles("Roofs", rows(1), tintcolor="#0000ff"))
    scenario = save(tmp_path, drawn, RESIDENTS.replace("09:00", "12:00"))
    town = Town.create(scenario, tmp_path / "town.run", detail="lean", **stand_in.options)
    town.run()
    page = tab(f"{serve(town.path).url}&at=2024-05-06T12:10:00")
    for below_and_above in ([255, 0, 0], [0, 0, 255]):
        assert page.wait_for_function(SHOWS, arg=below_and_above, polling=200)
    assert not page.evaluate(SHOWS, [128, 186, 91])  # our grass
