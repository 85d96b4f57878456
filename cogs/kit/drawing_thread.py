"""Drawing, in the language of whoever asks: off the event loop, unless it is known to be quick."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from time import thread_time
from typing import TypeVar

from PIL.Image import Image

from render.drawing.png import plain_png

ResultT = TypeVar("ResultT")

_QUICK_SECONDS = 0.03
_THREAD = ThreadPoolExecutor(1, "drawing")
# Fonts and caches serve one picture at a time.
_DRAWING = threading.Lock()
_WAS_QUICK: dict[Hashable, bool] = {}


async def on_drawing_thread(work: Callable[[], ResultT]) -> ResultT:
    def alone() -> ResultT:
        with _DRAWING:
            return work()

    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, alone)


async def here_if_quick(kind: Hashable, work: Callable[[], ResultT]) -> ResultT:
    """If the last of its kind was, once nothing else is being drawn. A thread adds a fifth to a move's CPU time."""

    def timed() -> ResultT:
        # By the clock, a thread that shares the interpreter with a busy loop would never seem quick again.
        started, result = thread_time(), work()
        _WAS_QUICK[kind] = thread_time() - started < _QUICK_SECONDS
        return result

    if _WAS_QUICK.get(kind) and _DRAWING.locked():
        # If it joined the thread's queue, so would the next, and a busy bot would never get back here.
        await on_drawing_thread(lambda: None)
    if not (_WAS_QUICK.get(kind) and _DRAWING.acquire(blocking=False)):
        return await on_drawing_thread(timed)
    try:
        return timed()
    finally:
        _DRAWING.release()


async def drawn(draw: Callable[[], Image]) -> bytes:
    return await on_drawing_thread(lambda: plain_png(draw()))
