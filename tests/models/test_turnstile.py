import asyncio

from townsfolk.models.turnstile import Turnstile


def test_the_call_that_is_due_earliest_goes_first():
    served = []

    async def call(turnstile, due):
        async with turnstile.turn(due):
            served.append(due)
            await asyncio.sleep(0)

    async def main():
        turnstile = Turnstile(1)
        tasks = [asyncio.create_task(call(turnstile, due)) for due in (60, 15, 30, 1)]
        await asyncio.sleep(0)
        tasks[1].cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    asyncio.run(main())
    assert served == [1, 30, 60]
