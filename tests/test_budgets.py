from tests.towns import or_long
from townsfolk import Town

CHARACTERS_A_TOKEN = 3


@or_long("detail", "lean", "full")
def test_smallville_lives_a_sociable_day_within_budget(tmp_path, stand_in, detail):
    town = Town.create("smallville", tmp_path / "smallville.run", detail=detail, **stand_in.options)
    town.run(duration="1d")
    info = town.info()
    rate = info["per_resident_day"]
    assert (info["residents"], info["now"]) == (25, "2023-02-14T06:00:00")
    assert rate["conversations"] >= (4 if detail == "lean" else 6)
    assert rate["actions"] >= 50
    assert rate["reflections"] >= 2
    assert info["utterances"] / info["conversations"] >= 4
    assert info["fallbacks"] <= info["calls"] / 500
    if detail == "lean":
        # An embedded model keeps a question's examples in its cache, and computes little but the case.
        cases = sum(len(body["messages"][-1]["content"].rpartition("\n\n")[0]) for body in stand_in.requests)
        assert cases / CHARACTERS_A_TOKEN / 25 <= 7_000
    else:
        assert rate["calls"] <= 80
        assert rate["tokens"] <= 50_000
