import json

import pytest

from tests.standin.forms import asked_in
from tests.towns import rows
from townsfolk.scenario import ScenarioError, scenario_from_text

HALL = """
start: 2024-05-06 09:00
duration: 3h
settings: {talk: false, planning: none, memory: no-reflection}
places: {Green: {rooms: {green: [bench, notice board]}}, Bakery: {}}
boards:
  notice board: {at: notice board, every: 40m, rules: [No selling], posts: [{by: Warden, text: Keep off the grass.}]}
residents:
  - {name: Noor, about: Noor bakes, knows: [The old lighthouse is going to be torn down.]}
  - {name: Pavel, about: Pavel is a friend of Noor, knows: [I am holding a concert at the Green today at 11:40 am.]}
  - {name: Ines, about: Ines mends nets, confined_to: Bakery}
track: {lighthouse: The old lighthouse is going to be torn down}
"""
ONLINE = """
start: 2024-05-06 09:00
duration: 2h
settings: {talk: false, planning: none, memory: no-reflection}
places: {Green: {}}
boards:
  wall: {at: online, every: 30m, posts: [{by: Warden, text: Keep off the grass.}]}
residents:
  - {name: Noor, traits: warm and chatty, about: Noor bakes}
  - {name: Pavel, about: Pavel rows, knows: [I am holding a concert at the Green today at 3 pm.]}
"""


@pytest.fixture(scope="module")
def town(played):
    return played(HALL)


def test_news_is_traced_through_a_board_to_those_who_go_and_read_it(town):
    known = {row["resident"]: (row["knows"], row["how"], row["source"]) for row in town.table("knowledge")}
    assert known == {"Noor": (True, "seed", None), "Pavel": (True, "read", "Noor"), "Ines": (False, None, None)}
    assert {row["place"] for row in rows(town, "actions", containing="reading the notice board")} == {"Green"}
    assert not town.table("utterances")


def test_news_in_a_post_from_outside_the_town_is_traced_to_its_author(town, tmp_path):
    known = [row for row in town.table("knowledge", news=["grass=Keep off the grass"]) if row["news"] == "grass"]
    assert {(row["how"], row["source"], row["hands"]) for row in known if row["knows"]} == {("read", "Warden", 1)}
    page = town.report(tmp_path / "page.html", news=["Keep off the grass"]).read_text(encoding="utf-8")
    assert "posted it from outside the town" in page


def test_a_post_is_read_once_and_news_is_posted_once(town):
    (post,) = rows(town, "posts", containing="lighthouse")
    assert post["read_by"] == ["Pavel"]
    assert len(rows(town, "memories", "Pavel", source="post", source_id=str(post["post"]))) == 1


def test_a_posted_invitation_is_weighed_and_kept(town):
    assert rows(town, "appointments", "Noor", what="concert", outcome="kept")


def test_a_reply_belongs_to_the_thread_of_what_it_answers(town):
    posts = {row["post"]: row for row in town.table("posts")}
    replies = [row for row in posts.values() if row["reply_to"]]
    assert replies
    for reply in replies:
        assert reply["thread"] == posts[reply["reply_to"]]["thread"]
        assert reply["resident"] in posts[reply["reply_to"]]["read_by"]


def answering(stand_in, **answers):
    """By purpose, what the stand-in chooses wherever it may."""

    def interfere(body):
        asked = asked_in(body)
        chosen = answers.get(asked.purpose) if asked else None
        return json.dumps({"answer": chosen}) if chosen and chosen in asked.options["answer"] else None

    stand_in.interfere = interfere


def prompts_for_posts(town, resident):
    return [row["prompt"] for row in rows(town, "calls", resident, purpose="post")]


def test_the_model_may_choose_to_post_nothing_and_chooses_how_to_respond(live, stand_in):
    answering(stand_in, approach="nothing", respond="disagree")
    town = live(ONLINE)
    written = [row for row in town.table("posts") if not row["planted"]]
    assert written
    assert all(row["reply_to"] for row in written)
    assert {row["choice"] for row in rows(town, "decisions", subject="what to post on the wall")} == {"nothing"}
    assert {row["decided_by"] for row in rows(town, "decisions", subject="response to Warden")} == {"model"}
    assert "disagrees" in prompts_for_posts(town, written[0]["resident"])[0]


@pytest.mark.parametrize(("answer", "direction"), [("accepts", "Noor says yes"), ("refuses", "Noor says no")])
def test_a_reply_to_an_invitation_is_what_was_decided_and_the_host_takes_note(live, stand_in, answer, direction):
    answering(stand_in, accept=answer)
    town = live(ONLINE)
    assert any(direction in prompt for prompt in prompts_for_posts(town, "Noor"))
    assert rows(town, "memories", "Pavel", f"Noor is {'' if answer == 'accepts' else 'not '}coming to the concert")


def test_a_refusal_gives_its_reason_and_no_secret_reaches_the_board(live, stand_in):
    answering(stand_in, accept="refuses")
    secret = "Noor hates concerts; Noor secretly hates concerts because she once stole a violin"
    town = live(ONLINE.replace("Noor bakes", f"Noor bakes; {secret}"))
    prompts = prompts_for_posts(town, "Noor")
    assert any("Noor hates concerts" in prompt for prompt in prompts if "Noor says no" in prompt)
    assert not any("violin" in prompt for prompt in prompts)


def test_a_scenarios_post_is_put_to_the_reader_unless_it_is_dull(live, stand_in):
    answering(stand_in, accept="accepts")
    notice = "{by: Warden, text: Come to the dance at the Green today at 10:50 am.}"
    town = live(ONLINE.replace("posts: [", f"posts: [{notice}, ").replace("2h", "40m"))
    read = [row["prompt"].rpartition("[user]")[2] for row in rows(town, "calls", purpose="hear")]
    assert ["dance" in prompt for prompt in read] == [True, True]
    assert rows(town, "appointments", "Noor", what="dance", status="accepted")


def test_a_fork_goes_on_as_the_run_did(town, tmp_path, stand_in):
    fork = town.fork("2024-05-06 09:45", tmp_path / "fork.run", **stand_in.options)
    fork.run()
    assert fork.info()["digest"] == town.info()["digest"]


def test_other_rules_reach_every_writer_of_an_online_board(played, detail):
    town = played("extends: forum\nduration: 50m\nboards: {street forum: {rules: [Anything goes.]}}", detail)
    prompts = [row["prompt"] for row in rows(town, "calls", purpose="post", reask=0)]
    assert len(prompts) > 3
    assert all("The rules here: Anything goes.\n" in prompt for prompt in prompts)
    assert all("closing Mill Lane to cars" in prompt for prompt in prompts)
    assert not rows(town, "calls", verdict="fallback")


@pytest.mark.parametrize(
    ("board", "cause"), [("{at: pinboard}", "pinboard"), ("{at: online, every: 1m}", "30m"), ("{}", "`at` is missing")]
)
def test_a_bad_board_is_explained(board, cause):
    with pytest.raises(ScenarioError, match=cause):
        scenario_from_text("town.yaml", f"residents: {{Ann: Ann rows}}\nboards: {{wall: {board}}}")
