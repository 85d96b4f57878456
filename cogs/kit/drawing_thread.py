"""Drawing off the event loop, in the language of whoever asks."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from PIL.Image import Image

from render.drawing.png import plain_png

ResultT = TypeVar("ResultT")

# One thread, since a font cannot be shared between several.
_THREAD = ThreadPoolExecutor(1, "drawing")


async def on_drawing_thread(work: Callable[[], ResultT]) -> ResultT:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, work)


async def drawn(draw: Callable[[], Image]) -> bytes:
    return await on_drawing_thread(lambda: plain_png(draw()))
