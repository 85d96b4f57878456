"""Drawing off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PIL.Image import Image

from render.canvas import to_png

# One thread, since a font cannot be shared between several.
_EASEL = ThreadPoolExecutor(1, "drawing")


async def drawn(draw: Callable[[], Image]) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_EASEL, lambda: to_png(draw()))
