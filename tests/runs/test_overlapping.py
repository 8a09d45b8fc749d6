import asyncio


async def test_a_run_that_ends_late_does_not_blur_the_record_that_a_later_run_began(deployment, models):
    await deployment.add_cases("Hi")
    asked, release = asyncio.Event(), asyncio.Event()

    async def slow_and_wrong(call):
        asked.set()
        await release.wait()
        return "No."

    models.agent = slow_and_wrong
    earlier = await deployment.spawn("run", "handoff", "--attempts", "11")
    await asked.wait()
    models.agent = lambda call: "A callback."
    assert (await deployment.run()).each("grade") == {"Hi": "pass"}
    models.agent = lambda call: "No."
    release.set()
    await earlier.communicate()

    assert (await deployment.run()).each("change") == {"Hi": "regressed"}
