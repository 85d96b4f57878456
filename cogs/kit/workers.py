"""Drawing and long thinking in other processes, where the host has asked for any. Otherwise threads do it."""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, ParamSpec, TypeVar

from cogs.kit.drawing_thread import on_drawing_thread
from cogs.kit.thinking_thread import on_thinking_thread
from engines.text.language import LANGUAGES, in_force, nearest, speaking

log = logging.getLogger(__name__)

ResultT = TypeVar("ResultT")
ArgumentsP = ParamSpec("ArgumentsP")


class Workers:
    def __init__(self, count: int, set_up: Callable[[], None]) -> None:
        self._count, self._set_up = count, set_up
        self._pool = self._started()

    def _started(self) -> ProcessPoolExecutor:
        # A fork would take the parent's sockets and locks along.
        pool = ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _begin, (self._set_up,))
        for _ in range(self._count):
            pool.submit(int)
        return pool

    async def run(self, job: bytes) -> Any:
        """A job that was lost with its worker is tried once more."""
        try:
            return await self._attempt(job)
        except BrokenProcessPool:
            return await self._attempt(job)

    async def _attempt(self, job: bytes) -> Any:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(_do, in_force().code, job))
        except BrokenProcessPool:
            if pool is self._pool:
                log.warning("A worker has died. The workers are started anew.")
                self._pool = self._started()
            raise

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)


_WORKERS = ContextVar[Workers | None]("workers", default=None)


@contextmanager
def employing(count: int, set_up: Callable[[], None]) -> Iterator[None]:
    """For this task, and the tasks that it starts. Each worker calls `set_up` first."""
    token = _WORKERS.set(workers := Workers(count, set_up) if count else None)
    try:
        yield
    finally:
        _WORKERS.reset(token)
        if workers:
            workers.stop()


async def draw(work: Callable[ArgumentsP, ResultT], *args: ArgumentsP.args, **kwargs: ArgumentsP.kwargs) -> ResultT:
    return await _run(partial(work, *args, **kwargs), on_drawing_thread)


async def think(work: Callable[ArgumentsP, ResultT], *args: ArgumentsP.args, **kwargs: ArgumentsP.kwargs) -> ResultT:
    return await _run(partial(work, *args, **kwargs), on_thinking_thread)


async def _run(
    work: Callable[[], ResultT], on_thread: Callable[[Callable[[], ResultT]], Awaitable[ResultT]]
) -> ResultT:
    if (workers := _WORKERS.get()) is None:
        return await on_thread(work)
    try:
        job = pickle.dumps(work)
    except (pickle.PicklingError, AttributeError):
        # A game may well be made of lambdas.
        return await on_thread(work)
    result: ResultT = await workers.run(job)
    return result


def _begin(set_up: Callable[[], None]) -> None:
    # Ctrl+C reaches the whole group, and the bot still needs its workers while it stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    set_up()


def _end_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)


def _do(language: str, job: bytes) -> object:
    with speaking(nearest(language, LANGUAGES)):
        return pickle.loads(job)()
