import pytest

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


def test_a_fork_goes_on_as_the_run_did(town, tmp_path, stand_in):
    fork = town.fork("2024-05-06 09:45", tmp_path / "fork.run", **stand_in.options)
    fork.run()
    assert fork.info()["digest"] == town.info()["digest"]


def test_other_rules_reach_every_writer_of_an_online_board(played, detail):
    town = played("extends: forum\nduration: 50m\nboards: {street forum: {rules: [Anything goes.]}}", detail)
    prompts = [row["prompt"] for row in rows(town, "calls", purpose="post", reask=0)]
    assert len(prompts) > 3
    assert all("The rules here: Anything goes.\n" in prompt for prompt in prompts)


@pytest.mark.parametrize(
    ("board", "cause"), [("{at: pinboard}", "pinboard"), ("{at: online, every: 1m}", "30m"), ("{}", "`at` is missing")]
)
def test_a_bad_board_is_explained(board, cause):
    with pytest.raises(ScenarioError, match=cause):
        scenario_from_text("town.yaml", f"residents: {{Ann: Ann rows}}\nboards: {{wall: {board}}}")
