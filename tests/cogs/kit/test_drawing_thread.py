import asyncio
import threading

import pytest

from cogs.kit import drawing_thread
from cogs.kit.drawing_thread import here_if_quick, on_drawing_thread


@pytest.fixture
def is_drawn_here(monkeypatch):
    """Draws a picture of a kind, which takes so many seconds by a clock of its own."""
    now = [0.0]
    monkeypatch.setattr(drawing_thread, "thread_time", lambda: now[0])
    monkeypatch.setattr(drawing_thread, "_WAS_QUICK", {})

    async def draw(kind, seconds=0.005):
        def work():
            now[0] += seconds
            return threading.current_thread()

        return await here_if_quick(kind, work) is threading.current_thread()

    return draw


async def test_each_kinds_first_picture_has_the_thread(is_drawn_here):
    assert [await is_drawn_here(kind) for kind in "aabb"] == [False, True, False, True]


async def test_slow_pictures_do_not_hold_up_the_event_loop_twice_running(is_drawn_here):
    found = [await is_drawn_here("a", seconds) for seconds in (0.005, 1, 1, 0.005, 0.005)]
    assert found == [False, True, False, False, True]


async def test_a_quick_picture_waits_for_one_that_is_being_drawn_and_does_not_follow_it_to_the_thread(is_drawn_here):
    await is_drawn_here("a")
    begun, may_end = threading.Event(), threading.Event()
    slow = asyncio.create_task(on_drawing_thread(lambda: begun.set() or may_end.wait()))
    await asyncio.to_thread(begun.wait)
    quick = asyncio.create_task(is_drawn_here("a"))
    was_drawn, _waiting = await asyncio.wait([quick], timeout=0.02)
    may_end.set()
    assert not was_drawn
    assert await asyncio.gather(slow, quick) == [True, True]
