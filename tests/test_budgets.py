from townsfolk import Town


def test_smallville_lives_a_sociable_day_within_budget(tmp_path, stand_in, detail):
    town = Town.create("smallville", tmp_path / "smallville.run", detail=detail, **stand_in.options)
    town.run(duration="1d")
    info = town.info()
    rate = info["per_resident_day"]
    assert (info["residents"], info["now"]) == (25, "2023-02-14T06:00:00")
    assert rate["conversations"] >= 6
    assert rate["actions"] >= 60
    assert rate["reflections"] >= 2
    assert info["utterances"] / info["conversations"] >= (3.9 if detail == "lean" else 5)
    assert info["fallbacks"] == 0
    if detail == "lean":
        assert rate["computed_tokens"] <= 3_000
    else:
        assert rate["calls"] <= 80
        assert rate["tokens"] <= 50_000
