"""Drawing and long thinking in other processes, or on threads if the host wants none.

Jobs go over plain pipes: `ProcessPoolExecutor`'s own threads cost a sixth of a move's CPU time, and its workers import
the whole bot.
"""

import asyncio
import logging
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar

from cogs.kit.drawing_thread import here_if_quick, on_drawing_thread
from cogs.kit.thinking_thread import on_thinking_thread
from engines.text.language import in_force
from render import files
from render.drawing.canvas import Canvas

log = logging.getLogger(__name__)

ResultT = TypeVar("ResultT")
ArgumentsP = ParamSpec("ArgumentsP")

LENGTH_BYTES = 4
"""Before each job and each answer."""
_PATIENCE_SECONDS = 60
_LARGEST_READ = 2**20


class WorkerDied(Exception): ...


class _Worker:
    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> asyncio.subprocess.Process:
        pipe = asyncio.subprocess.PIPE
        self._process = await asyncio.create_subprocess_exec(
            *self._command, stdin=pipe, stdout=pipe, limit=_LARGEST_READ
        )
        return self._process

    async def ask(self, job: bytes) -> bytes:
        process = self._process or await self.start()
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                process.stdin.write(len(job).to_bytes(LENGTH_BYTES) + job)
                return await process.stdout.readexactly(int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES)))
        except (asyncio.IncompleteReadError, OSError, RuntimeError) as error:
            log.warning("A worker has died or hangs, and is replaced")
            await self.stop()
            raise WorkerDied from error

    async def stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


class Workers:
    def __init__(self, count: int, command: Sequence[str]) -> None:
        self.all = [_Worker(command) for _ in range(count)]
        self._idle = list(self.all)
        self._turns = asyncio.Semaphore(count)

    async def run(self, job: bytes) -> bytes:
        """A job that was lost with its worker is tried once more."""
        async with self._turns:
            # The one that was used last has the warmest caches.
            worker = self._idle.pop()
            try:
                with suppress(WorkerDied):
                    return await worker.ask(job)
                return await worker.ask(job)
            finally:
                self._idle.append(worker)


_WORKERS = ContextVar[Workers | None]("workers", default=None)


@asynccontextmanager
async def employing(count: int, command: Sequence[str]) -> AsyncIterator[None]:
    """For this task, and the tasks that it starts. The command starts one, as `bot/worker.py` is."""
    workers = Workers(count, command)
    token = _WORKERS.set(workers if count else None)
    try:
        for worker in workers.all:
            await worker.start()
        yield
    finally:
        _WORKERS.reset(token)
        for worker in workers.all:
            await worker.stop()


async def draw(work: Callable[ArgumentsP, ResultT], *args: ArgumentsP.args, **kwargs: ArgumentsP.kwargs) -> ResultT:
    return await _run(partial(work, *args, **kwargs), on_drawing_thread)


async def draw_board(draw: Callable[ArgumentsP, Canvas], *args: ArgumentsP.args, **kwargs: ArgumentsP.kwargs) -> bytes:
    return await _run(partial(files.board, partial(draw, *args, **kwargs)), partial(here_if_quick, draw))


async def think(work: Callable[ArgumentsP, ResultT], *args: ArgumentsP.args, **kwargs: ArgumentsP.kwargs) -> ResultT:
    return await _run(partial(work, *args, **kwargs), on_thinking_thread)


async def _run(
    work: Callable[[], ResultT], on_thread: Callable[[Callable[[], ResultT]], Awaitable[ResultT]]
) -> ResultT:
    if (workers := _WORKERS.get()) is None:
        return await on_thread(work)
    try:
        job = pickle.dumps((in_force().code, work))
    except (pickle.PicklingError, AttributeError):
        # A game may well be made of lambdas.
        return await on_thread(work)
    # A job that is given up must still be answered, or the next would get its answer.
    outcome: tuple[ResultT, str | None] = pickle.loads(await asyncio.shield(workers.run(job)))
    result, failure = outcome
    if failure:
        raise RuntimeError(f"A worker's job failed:\n{failure}")  # not shown
    return result
