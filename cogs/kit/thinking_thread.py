"""The computer's work on hints and reviews, off the event loop and apart from the drawing of boards."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

ResultT = TypeVar("ResultT")

# One thread, so that however many people ask, tables keep their share of the interpreter.
_THREAD = ThreadPoolExecutor(1, "thinking")


async def on_thinking_thread(work: Callable[[], ResultT]) -> ResultT:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, work)
