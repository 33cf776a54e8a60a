import asyncio

import pytest

from gloaming.server.eager import begin


async def pass_through(gates, passed):
    try:
        for gate in gates:
            await gate.wait()
            passed.append(gate)
    finally:
        passed.append("done")


def test_work_that_need_not_wait_is_done_at_once():
    passed = []
    assert begin(pass_through([], passed)) is None
    assert passed == ["done"]


def test_work_that_waits_goes_on_in_a_task():
    async def scene():
        first, second, passed = asyncio.Event(), asyncio.Event(), []
        task = begin(pass_through([first, second], passed))
        first.set()  # Before the task has started.
        asyncio.get_running_loop().call_later(0.01, second.set)
        await task
        assert passed == [first, second, "done"]

    asyncio.run(scene())


def test_waiting_work_can_be_cancelled():
    async def scene():
        passed = []
        task = begin(pass_through([asyncio.Event()], passed))
        await asyncio.sleep(0)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert passed == ["done"]

    asyncio.run(scene())
