"""Drawing off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PIL.Image import Image

from render.png import plain_png

ResultT = TypeVar("ResultT")

# One thread, since a font cannot be shared between several.
_EASEL = ThreadPoolExecutor(1, "drawing")


async def on_easel(work: Callable[[], ResultT]) -> ResultT:
    return await asyncio.get_running_loop().run_in_executor(_EASEL, work)


async def drawn(draw: Callable[[], Image]) -> bytes:
    return await on_easel(lambda: plain_png(draw()))
