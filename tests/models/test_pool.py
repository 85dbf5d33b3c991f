"""One model on several servers."""

import asyncio
import socket
from collections import Counter
from contextlib import contextmanager, nullcontext

import pytest
from typer.testing import CliRunner

from tests.standin import StandIn
from tests.towns import PAIR
from townsfolk import ModelStopped, Town
from townsfolk.cli import app, flags
from townsfolk.models import BadModel, Budget, Limits, Progress, Reply, Request, Sender, pool
from townsfolk.models.request import TryLater
from townsfolk.store import RunFile

pytestmark = pytest.mark.usefixtures("short_pauses")
RESIDENTS = [f"r{number}" for number in range(24)]
CLOSED = TryLater("closed.", "unreachable")


class Server:
    """It answers with its name, unless `fault(seed)` gives an error or something to wait for."""

    def __init__(self, name):
        self.name = name
        self.fault = lambda seed: None
        self.at_once = self.most_at_once = 0

    def most_cost(self, request):
        return 1.0

    async def complete(self, request, seed, listener):
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            await asyncio.sleep(0.001)
            if isinstance(fault := self.fault(seed), Exception):
                raise fault
            await (fault or asyncio.sleep(0))
        finally:
            self.at_once -= 1
        return Reply(self.name, "", cost=1.0)

    async def close(self):
        pass


class Farm(Progress):
    def __init__(self, **limits):
        self.a, self.b, self.c = self.servers = [Server(name) for name in "abc"]
        self.budget, self.told = Budget(Limits(**{"max_cost": 1000, **limits})), []
        self.pool = pool.Pool([(one.name, one) for one in self.servers], 2, self.budget, self)

    def warn(self, text):
        self.told.append(text)

    async def ask(self, residents=RESIDENTS):
        """Who answered each, or why nobody did."""
        calls = (
            self.pool.send(Request("test", (), 1), n, Sender(n, nullcontext, self.warn, resident=one))
            for n, one in enumerate(residents)
        )
        outcomes = await asyncio.wait_for(asyncio.gather(*calls, return_exceptions=True), 30)
        return [one if isinstance(one, Exception) else one[0].text for one in outcomes]


@contextmanager
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"


@pytest.mark.parametrize(
    "fault", [CLOSED, TryLater("broke."), TryLater("full.", "crowded"), ModelStopped("no such model.")], ids=str
)
def test_only_a_lost_servers_residents_move_and_it_gets_them_back(fault, monkeypatch):
    monkeypatch.setattr(pool, "RESTS", (0,))
    farm = Farm()

    async def main():
        before = await farm.ask()
        assert Counter(before) == {"a": 8, "b": 8, "c": 8}
        assert [one.most_at_once for one in farm.servers] == [2, 2, 2]
        assert await farm.ask(RESIDENTS[::-1]) == before[::-1]
        farm.b.fault = lambda seed: fault
        for _ in range(3):
            moves = Counter(zip(before, await farm.ask(), strict=True))
            assert moves == {("a", "a"): 8, ("c", "c"): 8, ("b", "a"): 4, ("b", "c"): 4}
        farm.b.fault = lambda seed: None
        while await farm.ask() != before:
            pass
        await farm.pool.close()

    asyncio.run(asyncio.wait_for(main(), 30))
    lost, back = (text for text in farm.told if not text.startswith("full. Trying again"))
    assert f"is lost: {fault}" in lost
    assert back.startswith("b answers again")


def test_calls_that_hang_or_queue_at_a_lost_server_go_elsewhere_at_once():
    farm = Farm()
    farm.a.fault = lambda seed: TryLater("no answer.", "slow") if seed == 3 else asyncio.Event().wait()
    assert Counter(asyncio.run(farm.ask())) == {"b": 12, "c": 12}
    assert farm.a.at_once == 0


def test_a_run_does_not_stop_with_its_last_server_if_another_has_come_back():
    farm = Farm()

    async def main():
        farm.a.fault = farm.b.fault = lambda seed: CLOSED
        assert set(await farm.ask()) == {"c"}
        farm.a.fault, farm.c.fault = lambda seed: None, lambda seed: CLOSED
        assert set(await farm.ask()) == {"a"}

    asyncio.run(main())


def test_a_server_that_fails_now_and_then_is_kept():
    farm, failed = Farm(), set()
    farm.a.fault = lambda seed: None if seed in failed else failed.add(seed) or TryLater("broke.")
    assert Counter(asyncio.run(farm.ask())) == {"a": 8, "b": 8, "c": 8}
    assert not farm.told


def test_calls_for_nobody_go_to_each_server_in_turn():
    assert asyncio.run(Farm().ask([""] * 4)) == ["a", "b", "c", "a"]


@pytest.mark.parametrize("limits", [{"max_calls": 10}, {"max_cost": 10}])
def test_a_cap_holds_across_servers_and_loses_none_of_them(limits):
    farm = Farm(**limits)
    stops = [one for one in asyncio.run(farm.ask()) if isinstance(one, ModelStopped)]
    assert (farm.budget.spent.calls, len(stops), farm.told) == (10, 14, [])


def test_a_town_outlives_one_server_and_stops_resumably_with_the_last(create, live, stand_in, caplog):
    def die(body):
        if len(other.requests) > 1:
            other.__exit__()
            raise ConnectionAbortedError

    with StandIn(interfere=die) as other:
        town = create(PAIR, base_url=[stand_in.url, other.url])
        stand_in.interfere = lambda body: (502, {"error": "gone"}, {}) if len(stand_in.requests) > 4 else None
        with pytest.raises(ModelStopped, match="all 2 servers are lost") as stop:
            town.run()
    assert f"{stand_in.url} answered 502" in str(stop.value)
    assert f"cannot reach {other.url}" in str(stop.value)
    assert ["is lost" in text for text in caplog.messages] == [True]
    stand_in.interfere = None
    Town.open(town.path).run()
    assert town.info()["digest"] == live(PAIR).info()["digest"]


def test_a_mistyped_address_is_named_and_the_run_goes_on(stand_in, tmp_path):
    (tmp_path / "town.yaml").write_text(PAIR)
    with closed_port() as wrong:
        run = ["run", f"{tmp_path}/town.yaml", "--out", f"{tmp_path}/town.run", "--no-viewer", "--for", "5m"]
        result = CliRunner().invoke(app, [*run, *stand_in.flags, "--base-url", f"{wrong}?key=secret-query"])
    assert result.exit_code == 0
    assert result.stderr.count(f"check its address: cannot reach {wrong}.") == 1
    with RunFile.read(tmp_path / "town.run") as saved:
        assert saved.meta("base_url") == [stand_in.url, wrong]


def test_every_address_is_checked_and_offered_again(create, stand_in):
    with pytest.raises(BadModel, match="Number 2 of the 2 given is not"):
        create(PAIR, base_url=[stand_in.url, "localhost:8000"])
    again = flags.Models(base_url=["http://me:word@one/v1", "http://two"]).again
    assert again == ["--base-url", "http://one/v1", "--base-url", "http://two"]
