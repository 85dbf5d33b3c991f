"""Things, money and votes."""

import asyncio
import random
from collections import Counter
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from tests.standin import mechanisms, plans
from tests.towns import or_long, rows
from townsfolk.mind.books import deeds
from townsfolk.mind.core.offers import KnownOffer, Offers
from townsfolk.scenario import ScenarioError, editable_copy, load_scenario, scenario_from_text
from townsfolk.scenario.doubts import doubts_about

SHOP = """
start: 2024-05-06 09:00
duration: 1h
settings: {planning: none, sociability: 0}
places: {Bakery: {sells: {loaf: 3}}, Green: {}}
residents:
  - {name: Noor, about: Noor bakes; Pavel is a friend., works: {at: Bakery, hours: 9:00-12:00}, has: {money: 10}}
  - {name: Pavel, about: Pavel rows; Noor is a friend., has: {money: 60, boat: 1}}
"""
VOTE = """
start: 2024-05-06 09:00
duration: 80m
settings: {planning: none, sociability: 0}
places: {Hall: {}, Mill: {}}
votes: {mayor: {options: [Noor, Pavel], at: Hall, from: 9:20, to: 10:00}}
residents:
  - {name: Noor, about: Noor bakes., routine: [{at: Hall, hours: 9:00-11:00}]}
  - {name: Pavel, about: Pavel rows., works: {at: Mill, hours: 9:00-17:00}}
  - {name: Ines, about: Ines is a friend of Noor., routine: [{at: Hall, hours: 9:00-11:00}]}
"""


def whisper(text, to="Pavel"):
    return f'timeline: [{{at: 2024-05-06 09:01, whisper: {to}, text: "{text}"}}]'


def held(town):
    return {(row["resident"], row["thing"]): row["count"] for row in town.table("holdings")}


def moved(town):
    return [(row["resident"], row["count"], row["thing"], row["to"], row["reason"]) for row in town.table("transfers")]


@pytest.fixture
def unwilling(monkeypatch):
    monkeypatch.setitem(mechanisms.ANSWERS, "offer", lambda asked: {"answer": "no"})


def test_one_who_is_told_to_give_money_finds_the_other_and_it_changes_hands(live, unwilling, detail):
    town = live(SHOP + whisper("You must give Noor £50."), detail)
    assert moved(town) == [("Pavel", 50, "money", "Noor", "gift")]
    (line,) = rows(town, "utterances", "Pavel", act="deed")
    assert (line["time"], line["place"]) == (town.table("transfers")[0]["time"], "Bakery")
    assert held(town) == {("Noor", "money"): 60, ("Pavel", "money"): 10, ("Pavel", "boat"): 1}
    assert rows(town, "memories", "Noor", "Noor now has 60 coins.")


def test_a_sum_in_words_is_read_by_the_model(live, unwilling):
    assert moved(live(SHOP + whisper("You must give Noor thirty-five coins.")))[0][1] == 35


def test_a_figure_of_speech_moves_no_money(live, unwilling):
    town = live(SHOP + whisper("You must give Noor a piece of your mind, and no coins."))
    assert rows(town, "calls", purpose="literal")
    assert not moved(town)


def test_nobody_gives_more_than_they_have(live, unwilling):
    town = live(SHOP + whisper("You must give Noor £500."))
    assert not moved(town)
    assert all(rows(town, "memories", name, "Pavel has only 60 coins.") for name in ("Noor", "Pavel"))


def test_goods_are_bought_from_the_keeper_at_their_price(live):
    town = live(SHOP)
    bought = [("Noor", 1, "loaf", "Pavel", "sale"), ("Pavel", 3, "money", "Noor", "payment for loaf")]
    assert moved(town) == [(None, 1, "loaf", "Noor", "stock"), *bought]
    assert town.verify()


def test_a_purchase_in_the_days_plan_is_really_made_and_not_acted_out(live, unwilling, monkeypatch):
    def shopping(asked):
        return {name: "Bakery" if "place" in name else "buying a loaf" for name in asked.leads if "company" not in name}

    monkeypatch.setitem(plans.ANSWERS, "plan_day", shopping)
    town = live(SHOP.replace("planning: none", "planning: blocks"))
    assert ("Noor", 1, "loaf", "Pavel", "sale") in moved(town)
    assert not rows(town, "actions", "Pavel", "buying")


@pytest.mark.parametrize(
    ("likeness", "at", "weighed"), [(350, None, True), (350, "Bakery", False), (500, "Bakery", True)]
)
def test_a_planned_activity_must_be_more_like_an_offer_than_a_wish_must(monkeypatch, likeness, at, weighed):
    offers = [KnownOffer(key=name, mechanism="shop", name=name, about=name, at="Bakery", takes=60) for name in "ab"]
    mind, menus = {Offers: Offers(open=tuple(offers))}, []
    thought = SimpleNamespace(mind=mind, vectors=SimpleNamespace(likeness=lambda _, texts: [likeness] * len(texts)))

    async def settle(thought, purpose, options, *_):
        menus.append(sorted(options))
        return "other"

    monkeypatch.setattr(deeds.questions, "settle", settle)
    asyncio.run(deeds.meant_by(thought, "getting bread", 1, [], at))
    assert menus == [["a", "b", "other"]] * weighed


def test_one_who_haggles_does_not_also_buy_at_the_full_price(live):
    town = live(SHOP.replace("money: 60", "money: 9"))
    assert [one[1] for one in moved(town) if one[0] == "Pavel"] == [2]
    assert not rows(town, "decisions", subject="whether to buy 1 loaf from Noor for 3 coins")


def test_a_shop_with_no_keeper_serves_people_itself_and_a_counted_stock_runs_out(live):
    assert held(live(SHOP.replace("at: Bakery", "at: Green")))["Bakery", "money"] == 3
    assert rows(live(SHOP.replace("money: 10", "loaf: 0")), "memories", "Pavel", "Noor has no loaf.")


def test_one_who_is_short_is_refused_borrows_and_owes(live, monkeypatch):
    willing = lambda asked: {"answer": "yes" if "borrow" in asked.lines[-1] else "no"}  # noqa: E731
    monkeypatch.setitem(mechanisms.ANSWERS, "offer", willing)
    town = live(SHOP.replace("money: 60", "money: 1") + whisper("Buy a loaf."))
    assert rows(town, "utterances", "Noor")[0]["act"] == "refuse"
    assert moved(town) == [("Noor", 2, "money", "Pavel", "loan")]
    debts = {(row["resident"], row["what"], row["by"], row["to"]) for row in town.table("commitments")}
    assert debts == {(name, "Pavel owes Noor 2 coins.", "Pavel", "Noor") for name in ("Noor", "Pavel")}


def test_a_loan_is_settled_only_after_an_hour(live, monkeypatch):
    willing = lambda asked: {"answer": "no" if "buy" in asked.lines[-1] else "yes"}  # noqa: E731
    monkeypatch.setitem(mechanisms.ANSWERS, "offer", willing)
    town = live(SHOP.replace("1h", "3h") + whisper("You must lend Noor £50."))
    lent, repaid = town.table("transfers")
    assert (lent["reason"], repaid["reason"]) == ("loan", "repayment")
    assert datetime.fromisoformat(repaid["time"]) - datetime.fromisoformat(lent["time"]) >= timedelta(hours=1)


OWING = SHOP.replace("{sells: {loaf: 3}}", "{}").replace("boat: 1}", "boat: 1}, owes: {Noor: 20}")


def test_a_debt_that_is_paid_is_a_commitment_kept_and_is_paid_once(live):
    town = live(OWING)
    assert moved(town) == [("Pavel", 20, "money", "Noor", "repayment")]
    assert {row["resident"] for row in rows(town, "commitments", outcome="kept")} == {"Noor", "Pavel"}


@pytest.mark.parametrize("seed", [0, 1])
def test_two_who_sit_in_one_room_settle_up_at_once(live, seed):
    text = OWING.replace("Pavel rows;", "Pavel rows; Pavel hums;" * seed).replace("owes:", "works: Bakery, owes:")
    assert live(text.replace("1h", "10m")).table("transfers")


def test_the_time_to_pay_begins_when_both_are_there_and_namesakes_hear_no_ids(live, unwilling):
    text = OWING.replace("owes:", "arrives: 9:30, owes:") + "  - {name: Pavel, about: Pavel digs., has: {coins: 5}}"
    town = live(text)
    assert [row["due"] for row in town.table("debts")] == ["2024-05-07T09:30:00"]
    assert rows(town, "memories", "Pavel (pavel-2)", "Pavel now has 5 coins.")
    assert not rows(town, "memories", containing="(pavel")


def test_a_debt_that_falls_due_is_held_against_the_debtor(live, unwilling):
    town = live(OWING + "mechanisms: {things: {hours_to_pay: 0.25}}")
    assert rows(town, "commitments", "Noor", outcome="missed")
    assert "owes Noor 20" in rows(town, "relationships", "Noor")[-1]["cause"]


@or_long("seed", 1, 2, 3)
def test_nothing_is_made_or_lost_by_a_transfer_whatever_the_model_answers(live, monkeypatch, seed):
    chance, names = random.Random(seed), ["Noor", "Pavel", "Ines", "Oto"]
    for purpose in ("offer", "argument", "means"):
        monkeypatch.setitem(mechanisms.ANSWERS, purpose, lambda asked: {})
    people, whispers = [], []
    for name in names:
        other = chance.choice([one for one in names if one != name])
        goods = f"has: {{money: {chance.randint(0, 20)}, boat: {chance.randint(0, 2)}, loaf: 1}}, owes: {{{other}: 7}}"
        job = "works" if name == "Noor" else "routine"
        people.append(
            f"{{name: {name}, about: {other} is a friend., {job}: {{at: Bakery, hours: 9:00-12:00}}, {goods}}}"
        )
        for minute in (5, 35):
            verb, count = chance.choice(["give", "lend", "sell", "borrow"]), chance.randint(1, 9)
            whispers.append(f"{{at: 9:{minute:02}, whisper: {name}, text: You must {verb} {other} {count} coins.}}")
    head = SHOP.partition("residents")[0].replace("1h", "90m")
    town = live(f"{head}residents: [{', '.join(people)}]\ntimeline: [{', '.join(whispers)}]")
    expected = Counter(
        {(row["resident"], row["thing"]): row["count"] for row in rows(town, "holdings", time="2024-05-06T09:00:00")}
    )
    assert len(moved(town)) >= 4
    for giver, count, thing, taker, _ in moved(town):
        expected[giver, thing] -= count
        expected[taker, thing] += count
        assert expected[giver, thing] >= 0
    assert held(town) == dict(expected)


def test_a_vote_is_campaigned_for_cast_in_secret_at_its_place_and_becomes_news(live):
    town = live(VOTE)
    ballots = town.table("ballots")
    assert {row["resident"]: row["choice"] for row in ballots} == {"Noor": "Noor", "Pavel": "Pavel", "Ines": "Noor"}
    assert all("09:20" <= row["time"][11:16] < "10:00" for row in ballots)
    assert [row["resident"] for row in rows(town, "memories", containing="Ines voted for")] == ["Ines"]
    assert rows(town, "memories", "Noor", "Ines cast a ballot")
    assert {row["resident"] for row in rows(town, "goals", state="new")} == {"Noor", "Pavel"}
    result = 'Noor won the vote on "mayor": Noor 2, Pavel 1.'
    assert {row["resident"] for row in rows(town, "beliefs", claim=result)} == {"Noor", "Pavel", "Ines"}


@pytest.mark.parametrize(
    ("scenario", "old", "new", "cause"),
    [
        (SHOP, "money: 60", "money: -5", "not a whole number"),
        (SHOP, "loaf: 3", "loaf: 2.50", "not a whole number"),
        (SHOP, "{loaf: 3}", "[loaf]", "each with a price"),
        (OWING, "Noor: 20", "Pavel: 20", "the resident's own name"),
        (OWING, "Noor: 20", "Zed: 20", "Zed"),
        (VOTE, "[Noor, Pavel]", "[Noor]", "at least two"),
        (VOTE, "to: 10:00", "to: 2024-05-06 09:10", "Move `to` later"),
        (VOTE, "Hall: {}", "Hall: {hours: 14:00-16:00}", "nobody could vote"),
    ],
)
def test_a_mistake_is_named(scenario, old, new, cause):
    with pytest.raises(ScenarioError, match=cause):
        scenario_from_text("town.yaml", scenario.replace(old, new))


def test_a_vote_that_closes_after_the_end_is_noted():
    late, timely = (scenario_from_text("town.yaml", VOTE.replace("80m", length)) for length in ("30m", "1h"))
    assert (["closes" in one for one in doubts_about(late)], doubts_about(timely)) == ([True], [])


def test_debts_and_votes_go_with_what_is_removed_and_smallville_has_none():
    text = "extends: market\nremove: {residents: [Otto], places: [Corn Hall]}"
    assert {name: options["owes"] for name, options in scenario_from_text("less.yaml", text).mechanisms.items()} == {
        "things": {}
    }
    assert scenario_from_text("copy.yaml", editable_copy("market")) == load_scenario("market")
    assert not load_scenario("smallville").mechanisms


def test_a_column_of_things_fills_the_field_and_is_exported_as_it_was(create, tmp_path):
    (tmp_path / "people.csv").write_text(
        'name,about,has\nNoor,Noor bakes,"money: £1,200, boat: 1"\nPavel,Pavel rows,a cough\n'
    )
    town = create("residents: [people.csv]")
    town.run(duration="1m")
    assert held(town) == {("Noor", "money"): 1200, ("Noor", "boat"): 1}
    assert [row["has"] for row in town.table("residents")] == ["money: £1,200, boat: 1", "a cough"]
