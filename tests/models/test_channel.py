import asyncio
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from townsfolk.models import Budget, Limits, ModelStopped, Reply, Request, Sender, channel
from townsfolk.models.request import TryLater
from townsfolk.models.servers.complaints import complaint_in

pytestmark = pytest.mark.usefixtures("short_pauses")


class Model:
    """`behave(seed)` is awaited during each call."""

    def __init__(self, behave):
        self.behave = behave
        self.at_once = 0

    def most_cost(self, request):
        return 1.0

    async def complete(self, request, seed, listener):
        self.at_once += 1
        try:
            await asyncio.sleep(0.002)
            await self.behave(seed)
        finally:
            self.at_once -= 1
        return Reply("yes", "", cost=0.25)


def send_all(model, count, concurrency=16, budget=None):
    async def main():
        way = channel.Channel(model, concurrency, budget or Budget(Limits(max_cost=1000)))
        calls = (way.send(Request("test", (), 1), n, Sender(n, nullcontext, print)) for n in range(count))
        return await asyncio.wait_for(asyncio.gather(*calls, return_exceptions=True), 60)

    return asyncio.run(main())


def answered(results):
    return sum(not isinstance(one, Exception) for one in results)


def test_concurrency_backs_off_on_a_rate_limit_and_recovers():
    limited, free = [], []

    async def behave(seed):
        (limited if len(limited) < 150 else free).append(model.at_once)
        if not free and model.at_once > 3:
            raise TryLater("too many", "crowded")

    model = Model(behave)
    assert answered(send_all(model, 300)) == 300
    assert (limited[0], max(free)) == (16, 16)
    assert max(limited[60:]) <= 6


def test_retry_after_holds_back_every_call(monkeypatch):
    sent = []

    async def behave(seed):
        sent.append(asyncio.get_running_loop().time())
        if len(sent) == 1:
            raise TryLater("too many", "crowded", after=0.2)

    assert answered(send_all(Model(behave), 5, concurrency=1)) == 5
    assert sent[1] - sent[0] >= 0.19


def test_one_slow_call_does_not_stall_those_around_it():
    done = []

    async def behave(seed):
        while seed == 0 and len(done) < 29:
            await asyncio.sleep(0.005)
        done.append(seed)

    assert answered(send_all(Model(behave), 30, concurrency=2)) == 30
    assert done[-1] == 0


@pytest.mark.parametrize(("limits", "calls"), [(Limits(max_calls=5), 5), (Limits(max_cost=3.1), 9)])
def test_caps_count_calls_in_flight(limits, calls):
    budget, exposure = Budget(limits), []

    async def behave(seed):
        exposure.append(budget.spent.cost + model.at_once)

    model = Model(behave)
    results = send_all(model, 40, budget=budget)
    assert answered(results) == budget.spent.calls == calls
    assert isinstance(results[-1], ModelStopped)
    assert max(exposure) <= (limits.max_cost or calls)


def test_a_call_that_timed_out_counts_against_a_cost_cap():
    async def behave(seed):
        raise TryLater("no answer", "slow")

    (stop,) = send_all(Model(behave), 1, budget=Budget(Limits(max_cost=2.5)))
    assert "--max-cost" in str(stop)


@pytest.mark.parametrize(
    ("headers", "text", "seconds"),
    [
        ({"retry-after": "7"}, "", 7),
        ({"retry-after": "7", "retry-after-ms": "1500"}, "", 1.5),
        ({}, "Please try again in 250ms.", 0.25),
        ({"retry-after": "soon"}, "", None),
        ({"retry-after": "Sun, 06 Nov 1994 08:49:37 GMT"}, "", 0),
    ],
)
def test_a_wait_is_read_in_every_form(headers, text, seconds):
    assert complaint_in(429, headers, text, None).after == seconds


def test_a_wait_may_be_a_date():
    date = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert 3000 < complaint_in(429, {"retry-after": date}, "", None).after <= 3600
