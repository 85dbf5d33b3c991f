from datetime import datetime, timedelta

NOON = datetime(1203, 5, 6, 12)


def test_a_game_sees_what_a_character_believes_and_who_told_them(make):
    brom = make(about="Brom is a smith; The old mine has not collapsed.")
    assert brom.say("Ada", "The old mine has collapsed.", at=NOON).result().act == "dispute"
    brom.say("Tom", "There are wolves on the north road.").result()
    assert [(one.stance, one.source) for one in brom.beliefs().result()] == [("rejects", "Ada"), ("believes", "Tom")]


def test_a_players_broken_promise_lowers_the_tie(make):
    brom = make()
    brom.say("Ada", "I'll bring you the iron today at 3 pm.", at=NOON).result()
    brom.part("Ada").result()
    (before,) = brom.ties().result()
    brom.perceive("The sun sets.", at=NOON + timedelta(hours=8))
    (after,) = brom.ties().result()
    assert (after.other, after.closeness < before.closeness) == ("Ada", True)
    assert after.cause.startswith("Ada broke a promise to Brom")


def test_a_goal_comes_from_the_description(make):
    goals = make(about="Brom is a smith; Brom is building a waterwheel.").goals().result()
    assert [(one.text, one.state) for one in goals] == [("Brom is building a waterwheel.", "new")]
